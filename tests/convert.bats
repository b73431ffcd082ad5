#!/usr/bin/env bats
# tile-render's conversions.
load helpers

@test "grid, list and corners give the tiles in reading order" {
    tile-gen 4 1 1 >board
    same "$(tile-render -f grid board)" "$(rows '1 1 2 2' '1 0 3 2' '4 3 3 5' '4 4 5 5')"
    same "$(tile-render -f list board)" "$(rows '0 0 0 1 1 0' '0 2 0 3 1 3' '1 2 2 1 2 2' '2 0 3 0 3 1' '2 3 3 2 3 3')"
    same "$(tile-render -f corners --base 1 board)" "$(rows '1 1 4' '1 4 3' '3 3 1' '4 1 2' '4 4 1')"
}

@test "a canonical board converted there and back has the same bytes" {
    for size in 2 2x3 3x2 7x10 64 6x130; do
        tile-gen --random --seed 1 "$size" >board
        for format in tiling grid list corners; do
            tile-render -f $format board | tile-render --from $format -s "$size" -f tiling | cmp - board
        done
    done
}

@test "a board with several holes comes back with --board" {
    region greedy 20 1 | tile-gen --fill - >board
    for format in grid list corners; do
        tile-render -f $format board | tile-render --from $format --board board -f tiling | cmp - board
    done
}

@test "bad pieces get capitals that no touching piece has" {
    same "$(board xxxy zzyy | tile-render -f tiling)" "$(board AAAc BBcc)"
}

@test "a wrong board keeps its faults as a tiling" {
    tile-gen --random --seed 1 7 3 3 | mutate 4 300 >boards
    naive stats <boards >expected
    tile-render -f tiling boards | naive stats | cmp - expected
}

@test "a wrong board never converts into a valid grid or list" {
    { tile-gen 2x3 && tile-gen 4 1 1; } | mutate 5 20 | awk '/^tiling/ { close(f); f = "board" ++n } { print >f }'
    for file in board*; do
        [[ $(naive <"$file") == invalid* ]] || continue
        size=$(awk '{ print $2 "x" $3; exit }' "$file")
        for format in grid list corners; do
            code=0
            tile-render -f $format "$file" >"out.$format" 2>/dev/null || code=$?
            ((code == 1)) || gives 1 "invalid: $size," tile-check --from $format -s "$size" "out.$format"
        done
    done
    [ -e out.grid ]
}

@test "faults that no format can hold are refused" {
    gives 1 'not converted' tile-render --from list -s 2 -f tiling <(rows '0 0 0 1 1 0' '0 0 0 1 1 0')
    gives 1 'not converted' tile-render -f tiling <(board aacc 'a#fc' iffk iikkk)
    gives 1 'not converted' tile-render -f tiling <(rows 'tiling 4 3' aab abb)
    gives 1 'not converted' tile-render -f grid --hole 0,0 <(grid)
    refuses 1 'would be read as the hole' tile-render -f list <(board .a aa)
    refuses 2 'this window cuts a piece' tile-render -f grid <(tile-gen --window 1,1,4 8)
}
