#!/usr/bin/env bats
# What one filter writes, the others read, turn and select.
load helpers

# Writes board1, board2...: right, wrong and unfinished boards with one hole or none.
seeded_boards() {
    {
        for size in 2 2x3 3x2 4 6x3 5 8 7x10; do tile-gen --random --seed 3 "$size"; done | tee right
        mutate 11 6 <right
        board AAA AAA
        tile-gen 8 2 5 | tile-render --steps level -f tiling
        tile-gen --random --seed 5 6 | tile-render --steps level -f tiling
    } | tile-stats --where 'holes<=1' | awk '/^tiling/ { close(f); f = "board" ++n } { print >f }'
}

# Prints the verdict on a file, without what depends on its layout.
verdict() {
    judged tile-check --tsv "$@" | awk -F '\t' '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        { print $at["status"], $at["rows"], $at["cols"] }'
}

@test "a drawing or a grid reads back with the same verdict, and a right board as the same bytes" {
    seeded_boards
    [ -e board40 ]
    for file in board*; do
        expected=$(verdict "$file")
        for form in {ascii,unicode,ansi}{,' --axes',' --labels',' --axes --labels'} grid; do
            # shellcheck disable=SC2086 # the options are words
            tile-render -f $form "$file" >drawn 2>/dev/null || { same "$form $?" 'grid 1' && continue; }
            same "$file $form $(verdict drawn)" "$file $form $expected"
            [[ $expected != ok* ]] || tile-render -f tiling drawn | cmp - "$file"
        done
    done
}

@test "a turn moves each cell where it should, with its label" {
    rows 'a a b' 'a b b' 'c c d' 'c d d' >grid
    cells() { tile-render --labels "$@" grid | tr -cd 'a-d\n' | xargs; }
    same "$(cells --rotate 90)" 'ccaa dcba ddbb'
    same "$(cells --rotate 180)" 'ddc dcc bba baa'
    same "$(cells --rotate 270)" 'bbdd abcd aacc'
    same "$(cells --flip lr)/$(cells --flip tb)" 'baa bba dcc ddc/cdd ccd abb aab'
    same "$(cells --flip transpose)" 'aacc abcd bbdd'
    same "$(cells --rotate 90 --flip lr)" "$(cells --flip tb --rotate 270)"
    same "$(cells --rotate 90 --flip lr)" 'ddbb dcba ccaa'
    same "$(cells --flip lr --flip tb)/$(cells --rotate 90 --rotate 90)" 'ddc dcc bba baa/ddc dcc bba baa'
}

@test "four quarter turns, or a flip twice, change nothing, and a turn keeps the figures" {
    seeded_boards
    { cat board*[!s] && tile-gen --random --seed 1 70x33 && tile-gen --window 3,6,9x7 64 5 8; } >boards
    turned() { tile-render -f tiling "$@"; }
    turned boards >plain
    turned --rotate 90 boards | turned --rotate 90 | turned --rotate 90 | turned --rotate 90 | cmp - plain
    turned --rotate 270 boards | turned --rotate 180 | turned --rotate 270 | cmp - plain
    figures() { tile-stats --tsv | cut -f 3-6,11-13; }
    for way in lr tb transpose; do
        turned --flip $way boards | turned --flip $way | cmp - plain
        same "$(turned --flip $way boards | figures)" "$(figures <boards)"
    done
}

@test "a turned window is the window of the turned board, in every format" {
    tile-gen --window 3,6,9x7 64 5 8 | tile-render --rotate 90 -f tiling | cmp - <(tile-gen --window 6,52,7x9 64 8 58)
    tile-gen --random --seed 2 7x9 >board
    tile-render --window 1,2,3x4 -f tiling board | tile-render --rotate 90 -f tiling |
        cmp - <(tile-render --rotate 90 --window 2,3,4x3 -f tiling board)
    for format in ascii unicode ansi ppm ppm-plain svg tiling grid list corners; do
        tile-gen 16 3 9 | tile-render --rotate 90 -f $format | cmp - <(tile-gen 16 9 12 | tile-render -f $format)
    done
    tile-gen 8 1 2 | tile-render --flip tb --labels | cmp - <(tile-gen 8 6 2 | tile-render --labels)
}

@test "what is expected of a board is checked before it is turned, and its faults stay" {
    tile-gen 4 0 1 >board
    tile-render --hole 0,1 --rotate 90 -f grid board | tile-check --hole 1,3
    gives 1 'not converted' tile-render --hole 1,3 --rotate 90 -f grid board
    gives 1 'cannot be turned' tile-render --flip lr <(head -n 3 board)
    refuses 2 '90, 180, 270' tile-render --rotate 45 board
}

@test "--where writes the boards that pass every test" {
    tile-gen --all 6x9 >all
    same "$(tile-stats --where seams=0 all | tile-stats --field seams | tally)" '216 0'
    tile-stats --tsv all >figures
    for sign in = == '!=' '<' '<=' '>' '>='; do
        same "$(tile-stats --where "blocks $sign 5" --where 'nw>3' all | grep -c tiling)" \
            "$(awk "NR > 1 && \$11 ${sign/#=*/==} 5 && \$7 > 3" figures | grep -c .)"
    done
    tile-gen --all 4 1 1 | tile-stats --where recursive=yes | cmp - <(tile-gen 4 1 1)
    refuses 1 '' tile-stats --where 'recursive!=yes' <(tile-gen 4)
}

@test "--where writes any layout as a tiling, keeps a wrong board wrong, and streams" {
    grid | tile-stats --where tiles=5 | cmp - <(tile-gen 4 1 1)
    same "$(board xxxy zzyy | tile-stats --where 'bad_pieces>0')" "$(board AAAc BBcc)"
    gives 1 'not converted' tile-stats --where rows=4 <(board aacc 'a#fc' iffk iikkk)
    same "$(tile-gen --all 30 | tile-stats --where rows=30 | head -n 1)" 'tiling 30 30'
}

@test "a malformed test is refused with the list of fields" {
    for test in seam=0 seams seams= 'seams=>1' seams=x seams=-1 recursive=1 =0 ''; do
        refuses 2 'blocks, seams, recursive' tile-stats --where "$test" /dev/null
    done
    refuses 2 'only one of' tile-stats --where seams=0 --json
}

@test "-f colors is the divide-and-conquer tiling in three colours, whole or in windows" {
    for request in '2 1 0' '4 1 1' '8 2 5' '256 77 130'; do
        # shellcheck disable=SC2086 # three operands
        tile-gen -f colors $request >colors && tile-gen $request >board
        tile-check --max-labels 3 colors
        tile-render -f tiling colors | cmp - board
        same "$(tr -d 'RGB \n' <colors)" X
    done
    same "$(tile-gen -f colors --window 75,127,5x6 256 77 130)" "$(sed -n 76,80p colors | cut -d ' ' -f 128-133)"
    same "$(tile-gen -f colors --window 2^50,0,2x4 2^60 5 5 | tr -cd RGB | wc -c | xargs)" 8
    refuses 2 'no such square' tile-gen -f colors 6
    refuses 2 'three colours are not enough' tile-gen -f colors --random 8
}

@test "every --hole counts" {
    same "$(tile-gen --count --hole 0,0 --hole 3,4 4x5)" 8
    same "$(tile-gen --blank --base 1 --hole 2,3 --hole 1,1 2x3)" "$(board '#..' '..#')"
    tile-gen --hole 1,1 --hole 1,1 4 | cmp - <(tile-gen 4 1 1)
    tile-gen --hole 3,4 --hole 0,0 -f numbers 4x5 >two
    tile-check --hole 3,4 --hole 0,0 two
    gives 1 'invalid: 4x5, 1 fault, 2 holes' tile-check --hole 3,3 --hole 0,0 two
    refuses 1 'not a multiple of 3' tile-gen --hole 0,0 --hole 1,1 4
    refuses 2 'does not go with' tile-gen --hole none --hole 1,1 4
    refuses 2 'does not go with' tile-gen --window 0,0,2 --hole 0,0 --hole 3,4 4x5
    refuses 2 'one hole' tile-check --run true --hole 0,0 --hole 1,1
}

@test "a region with no free cell says so" {
    gives 0 'no cell is free' tile-gen --fill <(rows '##' '##')
    same "$(rows ... ... | tile-gen --count --fill - 2>&1)" 2
}

@test "a format of the other tool gets the pipeline that makes it" {
    names() { judged "$1" -f '?' 2>&1 | sed 's/.* one of //; s/,//g'; }
    has "$(names tile-render) $(names tile-gen)" 'corners tiling'
    for format in $(names tile-render); do
        [ "$format" != tiling ] || continue
        refuses 2 "tile-gen 4 1 2 | tile-render -f $format" tile-gen -f "$format" 4 1 2
    done
    for format in $(names tile-gen); do
        [ "$format" = tiling ] || refuses 2 "$format is a format of tile-gen" tile-render -f "$format"
    done
}

@test "following a hint leaves an unfinished board unfinished" {
    tile-gen 4 1 1 | tile-render --step 1 -f tiling >unfinished
    for format in numbers classic; do
        advised=$(judged tile-render -f $format unfinished 2>&1 | sed 's/.*, -f \([a-z]*\) .*/\1/')
        gives 1 '12 cells from here on are uncovered' tile-check <(tile-render -f "$advised" unfinished)
    done
}

@test "the pipeline that -o offers keeps two files apart" {
    grid | sed 2q >top
    grid | sed 1,2d >bottom
    offered=$(judged tile-render -o a.pnm top bottom 2>&1 | sed 's/.*: //; s/ |.*//')
    same "$(sh -c "$offered" | pixels 999 | grep -c x)" 2
}

@test "a window that cuts no piece converts to any format" {
    tile-gen 8 1 1 >board
    for format in grid list corners; do
        tile-render --window 0,0,4 -f $format board | cmp - <(tile-gen 4 1 1 | tile-render -f $format)
        tile-gen --window 0,0,4 8 1 1 | tile-render -f $format | cmp - <(tile-gen 4 1 1 | tile-render -f $format)
        refuses 2 'cuts a piece' tile-render --window 4,4,4 -f $format board
    done
}

@test "a refused window is not called board 2" {
    same "$(tile-gen --window 0,0,4 8 | tile-check --split)" \
        'stdin: unreadable: line 1: --split needs a whole board, not a window'
}

@test "a tool that reads from a terminal says what it is waiting for" {
    needs script
    script -qec true /dev/null </dev/null || skip 'needs the script of util-linux'
    for command in tile-check tile-render tile-stats 'tile-gen --fill -' 'tile-check --task - /dev/null'; do
        has "$(judged script -qec "$command" /dev/null </dev/null)" 'waiting for'
    done
    same "$(grid | tile-check 2>&1)" 'stdin: ok: 4x4, 5 tiles, hole at 1,1'
}
