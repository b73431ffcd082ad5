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
    mkdir -p .local/share/tiling && cp -R "$ROOT/tools/class" .local/share/tiling
    HOME=$PWD sh ../examples >../printed 2>&1 </dev/null || :
    grep -q '^\$ tile-' ../promised
    sed "s/$TAB\$//" ../printed | diff ../promised - # a page cannot show an empty last field
    [ -z "$absent" ] || skip "some examples need$missing"
}

jail_if_possible() {
    can_jail || export TILING_JAIL=no
}

# take_script NAME: saves that script of tiling-grading(7).
take_script() {
    awk -v promised=/dev/null -v absent=. -f "$ROOT/tests/oracle/examples.awk" "$ROOT/man/tiling-grading.7" | sh
    [ -x "$1" ]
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
    mkdir home/class && cp -R "$FIXTURES"/class/[12] home/class
    jail_if_possible
    examples_hold README.md python3 {cc,jq,python3}+class/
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

@test "tiling-grading(7)'s recipes hold" {
    mkdir home
    cp -R "$FIXTURES/class" home
    mkdir home/class/4
    echo 'int main(void) { return }' >home/class/4/tiles.c
    has_jdk || jdk=a-JDK
    jail_if_possible
    examples_hold man/tiling-grading.7 parallel pnmpad {cc,jq,python3,"${jdk:-javac}"}+class/grade
    # problemtools takes a folder for a program if it has these two, and looks no higher.
    same "$(find output_validator* -type f | sort | xargs -n 1 dirname | uniq | xargs)" \
        'output_validator/tiling output_validators/tiling'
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

# words_of COMMAND...: the different words of a formatted page.
words_of() {
    "$@" | sed $'s/.\b//g' | tr -cs 'A-Za-z_' '\n' | sort -u
}

@test "groff runs no words together that mandoc keeps apart" {
    needs groff mandoc
    for page in "$ROOT"/man/*.[157]; do
        empty "$(comm -23 <(words_of groff -mandoc -Tascii -P-c -rLL=2000n "$page") \
            <(words_of mandoc -Tascii "$page" | sort - <(echo BSD)))"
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
