#!/usr/bin/env bats
# The scripts of tools/class. install.bats grades a mixed class through the installed ones.
# shellcheck disable=SC2016 # the programs under test expand their own variables
load helpers

PATH=$ROOT/tools/class:$PATH

needs_jail() {
    can_jail || skip 'needs bubblewrap, and a machine that allows it'
}

# hand_in STUDENT FILE <SOURCE
hand_in() {
    mkdir -p "class/$1"
    cat >"class/$1/$2"
}

# path_without PROGRAM...: prints a PATH on which these programs cannot start, nor any named before.
path_without() {
    mkdir -p broken
    for program; do
        rows '#!/bin/sh' 'exit 127' >"broken/$program" && chmod +x "broken/$program"
    done
    echo "$PWD/broken:$PATH"
}

@test "what cannot be run gets a line with 0 and the reason, and feedback" {
    needs cc jq
    echo 'int main(void) { return }' | hand_in a tiles.c
    echo 'fn main() {}' | hand_in b tiles.rs
    mkdir class/c
    for name in one two; do hand_in d $name.c </dev/null; done
    mkdir class/e && ln -s "$FIXTURES/class/1/tiles.c" class/e
    same "$(TILING_JAIL=no grade class/ out)" "$(tr '|' '\t' <<'END'
class/a/tiles.c|0|it does not compile
class/b/tiles.rs|0|there is no rule for a file with the suffix .rs, so the folder has no source
class/c|0|the folder has no source
class/d/one.c|0|the folder has several sources (2), and should have one
class/d/two.c|0|the folder has several sources (2), and should have one
class/e/tiles.c|0|it is a link or a folder, and no file
END
    )"
    has "$(cat out/a/feedback.txt)" 'tiles.c:1:'
    same "$(to-gradescope out/[ac]/record.json | jq -c '[.tests[] | .name, .score, .max_score]')" \
        '["class/a/tiles.c",0,340,"class/c",0,340]'
}

@test "the notes name what a teacher should look at" {
    needs jq
    notes() { judged tile-check --run "read n r c; $1" --sizes 2,8 --json | jq -r --arg name x -f "$ROOT/tools/class/marks.jq" | jq -r '"\(.mark) \(.notes)"'; }
    board='tile-gen -f numbers $n $r $c'
    same "$(notes "$board")" '10 '
    same "$(notes "$board; [ \$n = 2 ]")" '5 64 right boards ended badly'
    same "$(notes "[ \$n = 8 ] && exec yes; $board")" '5 48 cases were not run'
    same "$(notes "$board | awk '{ for (i = 1; i <= NF; i++) \$i--; print }'")" '10 0 was taken for a tile in 68 cases'
    same "$(notes "$board | sed 's/[0-9]* *$/0/; s/^ *[0-9]*/0/'")" '0 the form of input is a guess'
}

@test "names stay text in a spreadsheet, and students whose names are not UTF-8 keep their own feedback" {
    needs python3 jq
    mkdir -p -- =class/$'a\tb\033'
    mkdir -- =class/$'\325\305' =class/$'\300\356' || skip 'this file system takes only UTF-8'
    echo 'first(' >=class/$'\325\305'/x.py
    echo 'second(' >=class/$'\300\356'/x.py
    same "$(TILING_JAIL=no grade '=class' out | cut -f 1)" \
        "$(rows './=class/a\x09b\x1b' './=class/\xc0\xee/x.py' './=class/\xd5\xc5/x.py')"
    has "$(cat out/$'\325\305'/feedback.txt)" 'first('
    has "$(cat out/$'\300\356'/feedback.txt)" 'second('
}

@test "nobody is marked if the jail, a compiler or jq cannot start, and the message says what to do" {
    needs jq
    hand_in a tiles.c <"$FIXTURES/class/1/tiles.c"
    PATH=$(path_without bwrap setpriv) gives 2 'Install bubblewrap' grade class out
    PATH=$(path_without) gives 2 'set TILING_JAIL=no' grade class out
    TILING_JAIL=no PATH=$(path_without cc) gives 2 'Install a C compiler' grade class out
    PATH=$(path_without jq) gives 2 'install the package jq' grade class out
    [ ! -e out ]
}

@test "folders that are no class, or no place for the results, are refused" {
    needs jq
    gives 2 usage grade class
    gives 2 'must hold a folder for each student' grade class out
    mkdir -p class/a
    TILING_JAIL=no gives 2 'would pass for a student' grade class class/out
    [ ! -e class/out ]
}

@test "a source that includes a teacher's file does not get it into its feedback" {
    needs cc jq
    needs_jail
    open=$(mktemp -d) # where nobody can reach it too
    echo 'the answers are here' >"$open/answers" && chmod -R a+rX "$open"
    echo "#include \"$open/answers\"" | hand_in a tiles.c
    grade class out && TILING_JAIL=no grade class open
    rm -r "$open"
    has "$(cat open/a/feedback.txt)" 'the answers are here'
    has "$(cat out/a/feedback.txt)" 'No such file'
    run -1 grep -r 'the answers are here' out
}

@test "a Java file need not have the name of its class, or be in UTF-8, and a C file may have a header" {
    needs cc
    has_jdk || skip 'needs a JDK'
    can_jail || export TILING_JAIL=no
    main='public static void main(String[] words) { System.out.println("ran"); }'
    rows 'class Helper {}' "class Main { $main }" | hand_in a 'Homework 3.java'
    rows $'// \325\305' "public final class Tiles { $main }" | hand_in b answer.java
    rows $'\357\273\277package a.b;' "class Test { ${main/ran/test} } public class Tiles { $main }" | hand_in c Tiles.java
    echo '#define WORD "ran"' | hand_in d word.h
    rows '#include <stdio.h>' '#include "word.h"' 'void main() { puts(WORD); }' | hand_in d -tiles.c
    for source in class/*/*.{java,c}; do
        rm -rf built && build "$source" built 2>/dev/null
        same "$source: $(built/program; echo $?)" "$source: $(rows ran 0)"
    done
}

@test "progress is shown on a terminal" {
    needs jq python3
    mkdir -p class/{a,b}
    shown=$(TILING_JAIL=no python3 -c 'import pty; pty.spawn(["grade", "class", "out"])' </dev/null)
    has "$shown" 'grade: 2 of 2 students'
}

@test "cells reads any size and scale, and notices any cell that is painted over" {
    needs pnmcrop pamscale pnmpad pnmpaste
    shot() { tile-render -f ppm --cell "$1" | pnmpad -white -left 11 -top 30 -right 2 -bottom 7; }
    for case in '2 1 0 50' '4 0 0 9' '16 15 3 12' '64 9 40 7'; do
        read -r side row col pixels <<<"$case"
        tile-gen "$side" "$row" "$col" | shot "$pixels" | cells "$side" >labels
        gives 0 "ok: ${side}x$side" tile-check --split --size "$side" --hole "$row,$col" labels
    done
    tile-gen 4 1 1 | shot 20 >right
    for cell in 0 1 2 3 4 {6..15}; do
        ppmmake rgb:80/80/80 18 18 | pnmpaste - $((12 + cell % 4 * 20)) $((31 + 20 * (cell / 4))) right | cells 4 >labels
        gives 1 'invalid: 4x4' tile-check --split --size 4 --hole 1,1 labels
    done
}

@test "the jail runs C and Python, with /tmp and /dev/null, and without the grader's files or variables" {
    needs cc /usr/bin/python3
    needs_jail
    cc -o right "$FIXTURES/class/1/tiles.c"
    gives 0 'ok: 20 of 20' tile-check --run 'jail {} /program' --sizes 2,4 right
    gives 1 'invalid: 8 of 20' tile-check --run 'jail {} python3 /program' --sizes 2,4 "$FIXTURES/class/2/tiles.py"
    # shellcheck disable=SC2016 # for the shell in the jail
    rows 'for file in /tmp/new /dev/null /new /dev/new /usr/new; do (: >$file) 2>/tmp/log && echo $file; done' \
        'test -e "$1" || echo hidden "${MARKS:-unset}"' >look
    same "$(MARKS=secret jail look sh /program "$PWD/look" | xargs)" '/tmp/new /dev/null hidden unset'
}

@test "a crash in the jail is reported as a signal, and another status as it is" {
    needs_jail
    rows 'kill -SEGV $$' >crashes
    rows 'exit 3' >fails
    same "$(record kind --run 'jail {} sh /program {n}' --size 2 crashes fails | xargs)" 'signal exit'
}

@test "numpy finds its libraries in the jail" {
    needs_jail
    /usr/bin/python3 -c 'import numpy' || skip 'needs numpy'
    echo 'import numpy; print(numpy.ones(3).dot(numpy.ones(3)))' >sums.py
    same "$(jail sums.py python3 /program)" 3.0
    same "$(jail sums.py printenv OPENBLAS_NUM_THREADS)" 1
}

@test "in the jail, not even root's program can remount, change its file or own a device" {
    needs_jail
    # shellcheck disable=SC2016 # for the shell in the jail
    rows 'for place in /program /usr; do mount -o remount,rw,bind $place && echo remounted; done' \
        'echo : >>/program' 'chmod u+r /dev/null && echo owner' 'echo tried' >escape
    cp escape before
    same "$(jail escape sh /program 2>/dev/null)" tried
    cmp escape before
}

@test "the jail works with a bubblewrap that has no --size" {
    needs_jail
    old=$(mktemp -d) # where nobody can reach it too
    rows '#!/bin/sh' 'case "$*" in --help) exit ;; *--size*) exit 1 ;; esac' "exec $(command -v bwrap) \"\$@\"" >"$old/bwrap"
    chmod -R a+rx "$old"
    echo 'echo inside' >greet
    said=$(PATH=$old:$PATH jail greet sh /program 2>&1; rm -r "$old")
    same "$said" inside
}
