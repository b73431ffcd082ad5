#!/usr/bin/env bats
# tile-stats.
load helpers

@test "the fields of a 4x4 board, with an empty line between boards" {
    expected=$(printf '%s\t%s\n' rows 4 cols 4 holes 1 uncovered 0 tiles 5 bad_pieces 0 \
        nw 1 ne 1 sw 1 se 2 blocks 0 seams 0 recursive yes file stdin board 1 hole_row 1 hole_col 1)
    same "$(echo 4 1 1 4 1 1 | tile-gen | tile-stats)" "$expected"$'\n\n'"${expected/board${TAB}1/board${TAB}2}"
}

@test "--json, --tsv and --field" {
    board aab abb >brick
    same "$(tile-stats --json brick)" \
        '{"rows":2,"cols":3,"holes":0,"uncovered":0,"tiles":2,"bad_pieces":0,"nw":1,"ne":0,"sw":0,"se":1,"blocks":1,"seams":0,"recursive":"no","file":"brick","board":1,"hole_row":null,"hole_col":null}'
    same "$(tile-stats --tsv brick | tr '\t' ' ')" "$(
        rows 'rows cols holes uncovered tiles bad_pieces nw ne sw se blocks seams recursive file board hole_row hole_col' \
            '2 3 0 0 2 0 1 0 0 1 1 0 no brick 1  '
    )"
    same "$(tile-stats --field tiles brick brick)" "$(rows 2 2)"
    refuses 2 'is not one of rows, cols' tile-stats --field colour brick
    refuses 2 'only one of' tile-stats --json --tsv brick
    refuses 2 'for several, use --tsv' tile-stats --field rows --field cols brick
}

@test "every figure agrees with the naive count, on right and wrong boards" {
    for size in 6x6 4x63 6x64 6x65 12x129 6x257; do
        tile-gen "$size" && tile-gen --random --seed 3 "$size"
    done | mutate 3 40 >boards
    naive stats <boards >expected
    for kernel in $(kernels); do
        TILE_KERNEL=$kernel tile-stats --tsv boards | sed 1d | cut -f1-12 | cmp - expected
    done
}

@test "exactly one tiling of a board is the recursive one" {
    same "$(tile-gen --all 8 2 5 | tile-stats --field recursive | grep -c yes)" 1
    same "$(rows '1 0 0' '128 64 63' '512 9 400' | tile-gen | tile-stats --field recursive | tally)" '3 yes'
    same "$(tile-gen --blank 2 | tile-stats --field recursive)" no
}

@test "classic boards from one stream are counted apart" {
    same "$(printf '2 0 0\n4 1 1\n8 2 2\n0 0 0\n' | tile-gen -f classic | tile-stats --field tiles | xargs)" '1 5 21'
}

@test "a board of the wrong size is counted, and is status 1" {
    gives 1 'the board is 4x4, not 8x8' tile-stats -s 8 <(grid)
    gives 1 'cut short' tile-stats <(rows 'tiling 4 3' aab abb)
    refuses 2 'no board found' tile-stats /dev/null
}

@test "a row says which board it is of, though a file is unreadable or has two" {
    tile-gen 8 2 5 >first
    echo nothing >bad
    { tile-gen 4 1 3 && tile-gen 6 && tile-gen 4x5 --hole 0,0 --hole 3,4; } >second
    same "$(judged tile-stats --tsv first bad second 2>/dev/null | cut -f 14- | tr '\t\n' ', ')" \
        'file,board,hole_row,hole_col first,1,2,5 second,1,1,3 second,2,, second,3,, '
    same "$(judged tile-check --tsv first bad second | cut -f 1,2,10- | tr '\t\n' ', ')" \
        'file,board,hole_row,hole_col first,1,2,5 bad,1,, second,1,1,3 second,2,, second,3,, '
    has "$(tile-stats --json <second)" '"file":"stdin","board":2,"hole_row":null,"hole_col":null}'
    has "$(tile-check --json second)" '"faults":[],"hole_row":null,"hole_col":null}'
}

@test "the hole's place counts from --base, and is that on the whole board for a window" {
    for tool in tile-stats tile-check; do
        has "$(tile-gen --window 8,16,4x4 32 9 18 | $tool --json --base 1)" '"hole_row":10,"hole_col":19}'
        has "$(tile-gen --window 8,16,4x4 32 9 18 | judged $tool --json --hole 9,18)" '"hole_row":9,"hole_col":18}'
        has "$(tile-gen --window 0,0,4x4 32 9 18 | $tool --json)" '"hole_row":null'
    done
}

@test "--where tests the new numbers, of which an empty one passes nothing" {
    { tile-gen 4 1 3 && tile-gen 6 && tile-gen 8 2 5; } >boards
    same "$(tile-stats --where 'hole_row!=1' boards)" "$(tile-gen 8 2 5)"
    same "$(tile-stats --where board=2 boards)" "$(tile-gen 6)"
    refuses 2 'file is no number' tile-stats --where file=1 boards
}

@test "a file's name stays text" {
    name=$'=a"\t\033'
    tile-gen 2 >"$name"
    has "$(tile-stats --json "$name")" '"file":"=a\"\u0009\u001b"'
    same "$(tile-stats --tsv "$name" | sed 1d | cut -f 14)" './=a"\x09\x1b'
}

@test "--where takes each field that its message lists" {
    tile-gen 4 >board
    run tile-stats --where 'nothing=1' board
    fields=$(sed 's/.*the fields are //; s/,//g' <<<"$output")
    has "$fields" 'seams recursive board'
    for field in $fields; do
        [ "$field" = recursive ] && value=no || value=99
        gives 0 'tiling 4 4' tile-stats --where "$field!=$value" board
    done
}

@test "numbers of every length are written whole" {
    for number in 9999 10000 99999999 100000000 123456789012345678 4000000000000009001; do
        same "$(tile-gen --window $number,0,1x2 2^62 $number 0 | tile-stats --field hole_row)" $number
    done
}
