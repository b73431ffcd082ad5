#!/usr/bin/env bats
# The README, the manual, --help and the completion tell the truth, and the same truth.
load helpers

TOOLS='tile-gen tile-check tile-render tile-stats'

# Runs a page's examples. Those that need a program which is not here make the test a skip.
examples_hold() {
    local absent=
    for program in "${@:2}"; do
        command -v "$program" >/dev/null || absent+=${absent:+|}$program
    done
    awk -v promised=promised -v absent="$absent" -f "$ROOT/tests/oracle/examples.awk" "$ROOT/$1" >examples
    mkdir -p home
    cd home || return
    HOME=$PWD sh ../examples >../printed 2>&1 </dev/null || :
    grep -q '^\$ tile-' ../promised
    diff ../promised ../printed
    [ -z "$absent" ] || skip "some examples need $absent"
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
    rows '#!/bin/sh' 'exec student k1 shared-counter' >home/a.out
    chmod +x home/a.out
    examples_hold README.md
    cmp example.svg "$ROOT/man/example.svg"
}

@test "tile-gen(1)'s examples hold" {
    examples_hold man/tile-gen.1
}

@test "tile-check(1)'s examples and recipes hold" {
    examples_hold man/tile-check.1 jq parallel
}

@test "tile-check(1)'s checker for DMOJ scores a right answer and a wrong one" {
    needs python3
    sed -n '/^# checker.py/,/^\.Ed/p' "$ROOT/man/tile-check.1" | sed '$d' >checker.py
    mkdir dmoj
    rows 'def CheckerResult(passed, points, feedback): return passed, points, feedback[:7]' >dmoj/result.py
    grid >output
    for case in "2 2 2:(True, 5, 'ok: 4x4')" "2 1 1:(False, 0, 'invalid')"; do
        same "$(python3 -c "import checker
print(checker.check(open('output', 'rb').read(), b'', b'${case%%:*}', 5, extra=1))")" "${case#*:}"
    done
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
    examples_hold man/tiling.7 rsvg-convert
    [ -s worksheet.pdf ]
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
        taken=$("$tool" "$option" '?' 2>&1 | sed 's/.* one of //; s/,//g' | tr ' ' '\n') || true
        same "$(completions "$tool" "$option" '')" "$taken"
        for value in $taken; do
            grep -Eq "Cm (.* , )?$value( |$)" "$ROOT/man/$tool.1"
        done
    done
}

@test "the completion offers files only where a file can stand" {
    same "$(completions tile-check --json '')" FILES
    same "$(completions tile-gen --fill '')" FILES
    same "$(completions tile-gen 8 '')$(completions tile-render --cell '')" ''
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
    done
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
