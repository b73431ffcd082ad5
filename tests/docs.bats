#!/usr/bin/env bats
# The README, the manual, --help and the completion tell the truth, and the same truth.
load helpers

TOOLS='tile-gen tile-check tile-render tile-stats'

# examples_hold PAGE PROGRAM[+WORD]...: runs the page's examples. If a program is not here, those that
# name it, or the word, are left out, and the test ends as a skip.
examples_hold() {
    local absent='' missing=''
    for need in "${@:2}"; do
        command -v "${need%+*}" >/dev/null || { absent+=${absent:+|}${need#*+} && missing+=" ${need%+*}"; }
    done
    awk -v promised=promised -v absent="$absent" -f "$ROOT/tests/oracle/examples.awk" "$ROOT/$1" >examples
    mkdir -p home
    cd home || return
    HOME=$PWD sh ../examples >../printed 2>&1 </dev/null || :
    grep -q '^\$ tile-' ../promised
    diff ../promised ../printed
    [ -z "$absent" ] || skip "some examples need$missing"
}

# take_script NAME: saves that script of tiling-grading(7).
take_script() {
    awk -v promised=/dev/null -v absent=. -f "$ROOT/tests/oracle/examples.awk" "$ROOT/man/tiling-grading.7" | sh
    [ -x "$1" ]
}

needs_jail() {
    needs bwrap
    bwrap --unshare-all --ro-bind / / true 2>/dev/null || skip 'this machine does not allow bubblewrap'
    take_script jail
}

# completions TOOL WORD...: what Tab offers for the last word.
completions() (
    # shellcheck source=tools/completion.bash
    . "$ROOT/tools/completion.bash"
    # shellcheck disable=SC2317 # _tile calls it
    compopt() { echo FILES; }
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _tile "$1" "${*: -1}" "${*: -2:1}"
    rows "${COMPREPLY[@]}" | grep . || true
)

# Both print a line for each option, such as "-f --to" or "--seed".
options_in_help() {
    "$1" --help | awk '/^  -., --/ { print substr($1, 1, 2), $2 } /^      --/ { print $1 }' | sort
}

options_in_manual() {
    sed -n '/^\.Sh OPTIONS/,/^\.Sh [^O]/p' "$ROOT/man/$1.1" |
        awk '/^\.It Fl/ { print($4 == "," ? "-" $3 " -" $6 : "-" $3) }' | sort
}

@test "the README's examples hold, and its picture is what its command draws" {
    mkdir home
    cp "$FIXTURES/class/2/tiles.py" home
    examples_hold README.md python3
    cmp example.svg "$ROOT/man/example.svg"
}

@test "the README quotes the recursion as it is" {
    quote() { sed -n '/^void recursion_cover(/,/^}/p' "$ROOT/$1"; }
    same "$(quote README.md)" "$(quote lib/tile/recursion.c)"
    has "$(quote README.md)" 'place(context'
}

@test "tile-gen(1)'s examples hold" {
    examples_hold man/tile-gen.1
}

@test "tile-check(1)'s examples hold" {
    examples_hold man/tile-check.1
}

@test "tiling-input(7)'s examples hold" {
    examples_hold man/tiling-input.7
}

@test "tiling-grading(7)'s recipes hold, and each student gets feedback" {
    mkdir home
    cp -R "$FIXTURES/class" home
    mkdir home/class/{4,5,6,7}
    echo 'int main(void) { return }' >home/class/4/tiles.c
    sed 's/int main/void main/; s/return 1;/return;/; s/return 0;/puts("Done");/' home/class/1/tiles.c >home/class/5/tiles.c
    sed 's|side / 2|side > 2 ? 2 : 1|' home/class/1/tiles.c >home/class/6/tiles.c
    sed 's/<stdio.h>/<cstdio>/' home/class/1/tiles.c >home/class/7/tiles.cpp
    javac -version 2>/dev/null >&2 || jdk=a-JDK # macOS has a javac that only offers to install one
    examples_hold man/tiling-grading.7 jq parallel pnmpad+cells {cc,c++,python3,"${jdk:-javac}"}+class/
    has "$(cat built/class/1/*/feedback.txt)" 'ok: 340 of 340'
    has "$(cat built/class/3/*/feedback.txt)" "'./launch {} {k} {row} {col}' --base 1"
    has "$(cat built/class/4/*/feedback.txt)" 'tiles.c:1:'
    # problemtools takes a folder for a program if it has these two, and looks no higher.
    same "$(find output_validator* -type f | sort | xargs -n 1 dirname | uniq | xargs)" \
        'output_validator/tiling output_validators/tiling'
}

@test "in the class recipe, a file of another kind fails with a message that names its suffix" {
    take_script build
    echo 'fn main() {}' >tiles.rs
    gives 2 'no rule for .rs files' tile-check --run './launch {}' tiles.rs
    has "$(./build tiles.rs)" 'no rule for .rs files'
    gives 2 'no rule for .rs files' tile-check --run './launch {}' tiles.rs
}

@test "the recipe for screenshots reads any size and scale, and notices any cell that is painted over" {
    needs pnmcrop pamscale pnmpad pnmpaste
    take_script cells
    shot() { tile-render -f ppm --cell "$1" | pnmpad -white -left 11 -top 30 -right 2 -bottom 7; }
    for case in '2 1 0 50' '4 0 0 9' '16 15 3 12' '64 9 40 7'; do
        read -r side row col pixels <<<"$case"
        tile-gen "$side" "$row" "$col" | shot "$pixels" | ./cells "$side" >labels
        gives 0 "ok: ${side}x$side" tile-check --split --size "$side" --hole "$row,$col" labels
    done
    tile-gen 4 1 1 | shot 20 >right
    for cell in 0 1 2 3 4 {6..15}; do
        ppmmake rgb:80/80/80 18 18 | pnmpaste - $((12 + cell % 4 * 20)) $((31 + 20 * (cell / 4))) right | ./cells 4 >labels
        gives 1 'invalid: 4x4' tile-check --split --size 4 --hole 1,1 labels
    done
}

@test "the jail runs C and Python, with /tmp and /dev/null, and without the grader's files or variables" {
    needs cc /usr/bin/python3
    needs_jail
    cc -o right "$FIXTURES/class/1/tiles.c"
    gives 0 'ok: 20 of 20' tile-check --run './jail {} /program' --sizes 2,4 right
    gives 1 'invalid: 8 of 20' tile-check --run './jail {} python3 /program' --sizes 2,4 "$FIXTURES/class/2/tiles.py"
    # shellcheck disable=SC2016 # for the shell in the jail
    rows 'for file in /tmp/new /dev/null /new /dev/new /usr/new; do (: >$file) 2>/tmp/log && echo $file; done' \
        'test -e "$1" || echo hidden "${MARKS:-unset}"' >look
    same "$(MARKS=secret ./jail look sh /program "$PWD/look" | xargs)" '/tmp/new /dev/null hidden unset'
}

@test "a crash in the jail is reported as a signal, and another status as it is" {
    needs_jail
    rows 'kill -SEGV $$' >crashes
    rows 'exit 3' >fails
    same "$(record kind --run './jail {} sh /program {n}' --size 2 crashes fails | xargs)" 'signal exit'
}

@test "numpy finds its libraries in the jail" {
    needs_jail
    /usr/bin/python3 -c 'import numpy' || skip 'needs numpy'
    echo 'import numpy; print(numpy.ones(3).dot(numpy.ones(3)))' >sums.py
    same "$(./jail sums.py python3 /program)" 3.0
}

@test "in the jail, not even root's program can remount, change its file or own a device" {
    needs_jail
    # shellcheck disable=SC2016 # for the shell in the jail
    rows 'for place in /program /usr; do mount -o remount,rw,bind $place && echo remounted; done' \
        'echo : >>/program' 'chmod u+r /dev/null && echo owner' 'echo tried' >escape
    cp escape before
    same "$(./jail escape sh /program 2>/dev/null)" tried
    cmp escape before
}

@test "the jail works with a bubblewrap that has no --size" {
    needs_jail
    old=$(mktemp -d) # where nobody can reach it too
    rows '#!/bin/sh' 'case "$*" in --help) exit ;; *--size*) exit 1 ;; esac' "exec $(command -v bwrap) \"\$@\"" >"$old/bwrap"
    chmod -R a+rx "$old"
    echo 'echo inside' >greet
    said=$(PATH=$old:$PATH ./jail greet sh /program 2>&1; rm -r "$old")
    same "$said" inside
}

@test "the checker for DMOJ scores a right answer and a wrong one, and keeps the whole message" {
    needs python3
    take_script checker.py
    mkdir dmoj
    rows 'def CheckerResult(passed, points, feedback, extended_feedback):' \
        '    return f"{passed} {points} {feedback} / {extended_feedback}"' >dmoj/result.py
    grid >output
    score() { python3 -c "import checker; print(checker.check(open('output', 'rb').read(), b'', b'$1', 5, extra=1))"; }
    same "$(score '2 2 2')" 'True 5 ok / ok: 4x4, 5 tiles, hole at 2,2'
    has "$(score '2 1 1')" 'False 0 invalid / invalid: '
}

@test "tile-render(1)'s examples hold, and make their files" {
    examples_hold man/tile-render.1 pnmtopng ffmpeg rsvg-convert
    for file in slide.svg animated.svg contact.png board.png steps.gif steps.mp4 far.ppm near.svg; do
        [ -s $file ]
    done
}

@test "tile-stats(1)'s examples hold" {
    examples_hold man/tile-stats.1
}

@test "tiling(5)'s examples hold" {
    examples_hold man/tiling.5
}

@test "tiling(7)'s recipes hold, and the bands' recipe notices a wrong band" {
    examples_hold man/tiling.7 rsvg-convert parallel
    [ -s worksheet.pdf ]
    same "$(tile-gen --all 6 | flatten | grep -c '^aa..../a')" 90
    { ./band 4096 1024 37 0 && sed 1d <(sort -n edges); } >mixed && mv mixed edges
    same "$(sed -n '/^\$ sort -n edges/,/END/{s/^\$ //;p;}' "$ROOT/man/tiling.7" | sh)" '3 of 4 agree'
    printf '#!/bin/sh\n"%s" "$@" | sed 9s/i/Z/\n' "$(command -v tile-gen)" >tile-gen
    chmod +x tile-gen
    PATH=$PWD:$PATH run -1 ./band 4096 100 37 0
}

@test "--help, the manual and the completion have the same options" {
    for tool in $TOOLS; do
        has "$(options_in_help "$tool")" '-h --help'
        same "$(options_in_manual "$tool")" "$(options_in_help "$tool")"
        same "$(completions "$tool" -- | sort)" "$(options_in_help "$tool" | sed 's/.* //' | sort)"
    done
}

@test "the completion offers the values that the tools take, and the manual names each" {
    for pair in tile-gen:--to tile-render:--{to,color-by,steps,rotate,flip} tile-check:--{from,problem,judge} tile-stats:--field; do
        tool=${pair%:*} option=${pair#*:}
        taken=$(judged "$tool" "$option" '?' 2>&1 | sed 's/.* one of //; s/,//g' | tr ' ' '\n')
        same "$(completions "$tool" "$option" '')" "$taken"
        for value in $taken; do
            grep -Eq "Cm (.* , )?$value( |$)" "$ROOT/man/$tool.1"
        done
    done
}

@test "the completion offers files only where a file can stand" {
    same "$(completions tile-check --json '')" FILES
    same "$(completions tile-gen --fill '')" FILES
    empty "$(completions tile-gen 8 '')$(completions tile-render --cell '')"
    same "$(completions tile-render --to = u)" unicode
}

@test "the completion needs nothing that bash 3.2 lacks" {
    # shellcheck disable=SC2016 # for the inner shell
    offered=$(bash -c 'enable -n compopt mapfile readarray 2>/dev/null; . "$1"; complete -p tile-gen
        COMP_WORDS=(tile-render --to=u) COMP_CWORD=1; _tile tile-render u tile-render; echo "${COMPREPLY[@]}"
        COMP_WORDS=(tile-check "") COMP_CWORD=1; _tile tile-check "" tile-check' - "$ROOT/tools/completion.bash" 2>&1)
    same "$offered" "$(rows 'complete -o default -F _tile tile-gen' unicode)"
}

@test "each tool has --version, and refuses a bad option in one line" {
    for tool in $TOOLS; do
        same "$("$tool" --version)" "$tool $(sed -n 's/^VERSION = //p' "$ROOT/Makefile")"
        refuses 2 'unknown or ambiguous option --nonsense' "$tool" --nonsense
        refuses 2 'unknown option -Z' "$tool" -Z
        refuses 2 '--base needs a value' "$tool" --base
        refuses 2 '--help takes no value' "$tool" --help=1
    done
    refuses 2 'tile-gen: -f needs a value' tile-gen 4 -f
}

@test "the examples in --help run" {
    mkdir submissions
    tile-gen -f numbers 8 2 2 >submissions/one.txt
    ln -s "$(command -v student)" my-program
    # shellcheck disable=SC2317 # the examples call it
    command -v pnmtopng >/dev/null || pnmtopng() { cat; }
    for tool in $TOOLS; do
        "$tool" --help | sed -n '/^Examples/,/^$/s/^  //p' >examples
        grep -q "$tool" examples
        # shellcheck source=/dev/null
        . ./examples >printed
    done
}
