#!/usr/bin/env bats
# tile-check on the tiling format: verdicts, faults and output forms.
load helpers

# Valid boards with widths on both sides of 8, 16, 32, 64, 128 and 256 cells.
boards_at_boundaries() {
    for cols in 2 3 7 8 9 15 16 17 31 32 33 63 64 65 127 128 129 191 192 193 255 256 257 513; do
        tile-gen --random --seed "$cols" "6x$cols"
    done
}

verdicts() {
    { tile-check --tsv "$@" || [ $? = 1 ]; } | sed 1d | cut -f3,6
}

@test "a right board gets one line that says what was read" {
    same "$(tile-gen 8 2 2 | tile-check)" 'stdin: ok: 8x8, 21 tiles, hole at 2,2'
    same "$(tile-gen 8 2 2 | tile-check --base 1)" 'stdin: ok: 8x8, 21 tiles, hole at 3,3'
    same "$(board '#aa' '#a#' | tile-check)" 'stdin: ok: 2x3, 1 tile, 3 holes'
}

@test "the plain kernel runs everywhere, and one that is missing is named" {
    same "$(kernels | sed 1q)" plain
    gives 0 'there is no kernel "mmx" here' env TILE_KERNEL=mmx tile-gen 2
    [ -n "${INSTRUMENTED:-}" ] || [[ $(uname -m) != x86_64 ]] || (($(kernels | grep -c .) > 1))
}

@test "a dozen lines make a checker with lib/tile alone" {
    tile-gen 7 3 3 | mutate 8 40 | awk '/^tiling/ { close(f); f = "board" ++n } { print >f }'
    for file in board*; do
        same "$(checker <"$file" && echo ok || echo invalid)" "$(naive <"$file" | cut -f1)"
    done
    tile-gen 512 | checker
    run -2 checker </dev/null
}

@test "every kernel agrees with the naive checker on seeded mutations" {
    boards_at_boundaries | mutate 1 150 >boards
    naive <boards >expected
    same "$(cut -f1 expected | sort -u | xargs)" 'invalid ok'
    for kernel in $(kernels); do
        TILE_KERNEL=$kernel verdicts boards | cmp - expected
    done
}

@test "rows on both sides of the input buffer's sizes are judged rightly" {
    for cols in 65535 65536 65537 262080 262145; do tile-gen "6x$cols"; done | mutate 2 3 >boards
    naive <boards >expected
    verdicts boards | cmp - expected
}

@test "every kernel reads large grids of numbers alike" {
    tile-gen -f numbers 512 500 7 >good
    sed '400s/^[0-9]*/7/' good >bad
    tr ' ' '\t' <good >tabs
    for kernel in $(kernels); do
        same "$(TILE_KERNEL=$kernel verdicts good bad tabs | xargs)" 'ok 87381 invalid 87380 ok 87381'
    done
}

@test "each fault says what is there and where, in reading order" {
    board aaabb 'cddbb' 'e#..f' eeeef >wrong
    run -1 tile-check wrong
    same "$output" "$(
        rows 'wrong:2: cell 0,0: "a" is 3 cells in a straight line, not an L' \
            'wrong:2: cell 0,3: "b" is a 2x2 square, not an L' \
            'wrong:3: cell 1,0: "c" is a lone cell, not an L of 3' \
            'wrong:3: cell 1,1: "d" is a piece of 2 cells, not an L of 3' \
            'wrong:4: cell 2,0: "e" is a piece of 5 cells, not an L of 3' \
            'wrong:4: cell 2,2: 2 cells from here on are uncovered' \
            'wrong:4: cell 2,4: "f" is a piece of 2 cells, not an L of 3' \
            'wrong: invalid: 4x5, 7 faults, hole at 2,1'
    )"
}

@test "--max-faults limits the list, never the count" {
    board abababab babababa >wrong
    same "$(tile-check wrong | grep -c cell)" 10
    run -1 tile-check --max-faults 0 wrong
    same "$output" 'wrong: invalid: 2x8, 16 faults, no hole'
}

@test "a board cut short is invalid, even where its rows are right" {
    gives 1 'it has 2 of its 4 rows' tile-check <(rows 'tiling 4 3' aab abb)
    gives 1 'it has 0 of its 4 rows' tile-check <(rows 'tiling 4 3')
    gives 1 'ok: 2x2, 1 tile, hole at 0,0 (board 2)' tile-check <(rows 'tiling 4 3' aab abb && tile-gen 2)
}

@test "a ragged, surplus or strange row is one fault" {
    gives 1 'invalid: 4x4, 1 fault' tile-check <(board aacc 'a#f' iffk iikk)
    gives 1 'the row has 5 characters' tile-check <(board aacc 'a#fc' iffk iikkk)
    gives 1 '1 row more than the 2' tile-check <(rows 'tiling 2 3' aab abb ccd)
    gives 1 'a blank (byte 0x20) is not a label' tile-check <(board aacc 'a fc' iffk iikk)
}

@test "CRLF, a BOM, trailing blanks, blank lines between boards and no last newline are fine" {
    printf '\357\273\277tiling 2 2 \r\n#a\t\r\naa\r\n\r\n\ntiling 1 1\n#' >saved
    same "$(tile-check saved)" "$(rows 'saved: ok: 2x2, 1 tile, hole at 0,0' 'saved: ok: 1x1, 0 tiles, hole at 0,0 (board 2)')"
}

@test "a malformed header is trouble, and names its cause" {
    gives 2 'unknown key "colour"' tile-check <(rows 'tiling 2 2 colour=red' '#a' aa)
    gives 2 'columns: 1000000000000000000 is too large' tile-check <(rows 'tiling 2 1000000000000000000')
    gives 2 'is negative' tile-check <(rows 'tiling -2 2')
    gives 2 'needs both at= and of=' tile-check <(rows 'tiling 2 2 at=0,0' '#a' aa)
    gives 2 'does not fit' tile-check <(rows 'tiling 2 2 at=7,7 of=8x8' '#a' aa)
}

@test "--size, --hole and --board must match" {
    tile-gen 8 2 5 >good
    tile-check -q -s 2^3 --hole 2,5 good
    gives 1 'the board is 8x8, not 16x16' tile-check -s 16 good
    gives 1 'the board should have none' tile-check --hole none good
    gives 1 'should be here, but it is covered' tile-check --hole 0,0 <(tile-gen 6)
    gives 0 'ok: 8x8, 21 tiles, hole at 2,5' tile-check --board <(tile-gen --blank 8 2 5) good
    gives 1 'the hole is here, not at 7,7' tile-check --board <(tile-gen --blank 8 7 7) good
    refuses 2 'off the 8x8 board' tile-check -s 8 --hole 8,8 good
}

@test "a board's verdict does not depend on the board before it" {
    board aa 'a#' >small
    board aabb aabb >narrow
    board aacc 'a#fc' iffk >short
    board abcc 'd#fc' iffk iikk >lone
    board aacc 'a#fc' 'i..k' iikk >gap
    board aacc '#afc' iffk iikk >moved
    tile-gen 4 1 1 >right
    verdict() { judged tile-check -s 4 --hole 1,1 --tsv "$1" | sed -n '$p' | cut -f 3-8; }
    for second in small lone gap moved right; do
        alone=$(verdict $second)
        [[ $alone == ok* || $alone == invalid* ]] || false
        for first in small narrow short lone gap moved right; do
            same "$(verdict <(cat $first $second))" "$alone"
        done
    done
}

@test "a hole in another convention's place gets a hint" {
    tile-gen 8 2 4 >good
    gives 1 'transposed' tile-check --hole 4,2 good
    gives 1 'try --base 1' tile-check --hole 3,5 good
    gives 1 'counts rows from the top' tile-check --hole 5,4 good
    gives 1 'counts columns from the left' tile-check --hole 2,3 good
}

@test "every file gets a verdict, and the highest status wins" {
    tile-gen 2 >good
    board aaa >wrong
    : >empty
    run -2 tile-check --max-faults 0 good missing wrong empty
    same "$(cut -d: -f1,2 <<<"$output" | xargs)" 'good: ok missing: unreadable wrong: invalid empty: unreadable'
    has "$output" 'empty: unreadable: no board found'
    run -1 tile-check -q wrong good
    empty "$output"
}

@test "--json has every field, and keeps names and labels as text" {
    board '"""' >$'a\t"b'
    run -1 tile-check --json $'a\t"b'
    same "$output" '{"file":"a\u0009\"b","board":1,"status":"invalid","rows":1,"cols":3,"tiles":0,"holes":0,"fault_count":1,"faults":[{"kind":"shape","row":0,"col":0,"line":2,"message":"\"\"\" is 3 cells in a straight line, not an L"}],"hole_row":null,"hole_col":null}'
    gives 2 '"status":"unreadable","rows":null' tile-check --json /dev/null
}

@test "--tsv has a header and eleven fields a row, none of them a formula" {
    tile-gen 2 >'=good'
    board aaa >$'wr\tong'
    run -1 tile-check --tsv '=good' $'wr\tong'
    same "$(tr '\t' '|' <<<"$output")" "$(
        rows 'file|board|status|rows|cols|tiles|holes|fault_count|faults|hole_row|hole_col' './=good|1|ok|2|2|1|1|0||0|0' \
            'wr\x09ong|1|invalid|1|3|0|0|1|line 2: cell 0,0: "a" is 3 cells in a straight line, not an L||'
    )"
}

@test "--unique and --max-labels look at the labels" {
    rows '1 1 2 2' '1 0 3 2' '2 3 3 1' '2 2 1 1' >coloured
    tile-check -q --max-labels 3 coloured
    gives 1 'one label more than the 2 allowed' tile-check --max-labels 2 coloured
    gives 1 '"2" labels an earlier tile too' tile-check --unique coloured
    grid | tile-check -q --unique
}
