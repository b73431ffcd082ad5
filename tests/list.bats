#!/usr/bin/env bats
# Tile lists and corner lists.
load helpers

tiles() {
    rows '0 0 0 1 1 0' '0 2 0 3 1 3' '1 2 2 1 2 2' '2 0 3 0 3 1' '2 3 3 2 3 3'
}

list() {
    tile-check --from list -s 4 "$@"
}

corners() {
    tile-check --from corners -s 4 "$@"
}

@test "a list may come in any order and punctuation, with running numbers and text" {
    rows 'Size 4, hole 1 1' 'Tile 1: (3,3) (2,3) (3,2)' '2. [2, 0]-[3, 0]-[3, 1]' '3: 1-2, 2-1, 2-2' \
        '4;0;2;0;3;1;3' '5 1 0 0 1 0 0' '5 tiles' >out
    same "$(list out)" 'out: ok: 4x4, 5 tiles, hole at 1,1'
}

@test "an overlap names both lines" {
    gives 1 ':6: cell 0,0: an overlap: the tile on line 1 covers it already' list <(tiles && tiles | sed 1q)
}

@test "a gap, a cell off the board and a wrong shape are faults" {
    gives 1 'uncovered' list <(tiles | sed 3d)
    gives 1 ":5: the tile's cell 3,4 is off the 4x4 board" list <(tiles | sed '5s/2 3 3 2/3 4 2 3/')
    gives 1 'cell -1,0 is off' list <(tiles | sed '1s/1 0$/-1 0/')
    gives 1 'straight line' tile-check --from list -s 1x3 <(echo 0 0 0 1 0 2)
    gives 1 'do not hang together' list <(tiles | sed '1s/1 0$/3 3/')
    gives 1 'names one cell twice' list <(tiles | sed '1s/1 0$/0 0/')
}

@test "a line with five numbers is trouble" {
    gives 2 'line 2: the line has 5 numbers' list <(tiles | sed '2s/ 3$//')
}

@test "a list needs --size, and a list read as a grid gets a hint" {
    refuses 2 'give --size' tile-check --from list /dev/null
    gives 2 'use --from list' tile-check <(tiles)
    gives 2 'use --from list' tile-check <(tiles | sed 's/\(.\) \(.\)/(\1,\2)/g')
}

@test "a list that counts from 1 gets a hint, and passes with --base 1" {
    tiles | tr 0-3 1-4 >out
    gives 1 'try --base 1' list out
    gives 0 'hole at 2,2' list --base 1 --hole 2,2 out
}

@test "corners name the bend and the missing cell" {
    rows 5 'the tiles:' '0 0 4' '0 3 3' '2 2 1' '3 0 2' '3 3 1' >out
    same "$(tile-render --from corners -s 4 -f tiling out)" "$(tile-gen 4 1 1)"
    gives 1 'there is no shape 5' corners <(sed '3s/4/5/' out)
    gives 1 'is off the 4x4 board' corners <(sed '3s/4/1/' out)
    gives 2 'not three whole numbers' corners <(sed '3s/4//' out)
}

@test "a list may be in floating point, on one line, or have a line for each cell" {
    gives 0 'ok: 4x4, 5 tiles, hole at 1,1' list <(tiles | sed 's/[0-9]/&.0/g')
    gives 0 'ok: 4x4, 5 tiles, hole at 1,1' list <(tiles | sed 's/\(.\) \(.\)/\1.\2/g')
    gives 0 'ok: 4x4, 5 tiles, hole at 1,1' list <(tiles | sed 's/.*/[&],/' | tr -d '\n')
    gives 0 'ok: 4x4, 5 tiles, hole at 1,1' list <(rows '1 1' '' && tiles | xargs -n 2)
    gives 2 'do not come to whole tiles' list <(tiles | xargs -n 2 && echo 1 1)
    gives 2 'whole' list <(tiles | sed 's/[0-9]/&.0/g; 1s/0$/5/')
}

@test "brackets group a tile's numbers, whatever parts them" {
    for text in '[[1 2 2 2] [1 1 2]]' '[[1;2;2;2];[1;1;2]]' '{0 1 1} {0 1 1}'; do
        run tile-check --from list --size 2 <<<"$text"
        same "$text: $status" "$text: 2"
    done
    gives 0 'ok: 2x2' tile-check --from list --size 2 <<<'[[0 1] [1 0] [1 1]]'
}

@test "a short tile is no text, though each tile is named by another letter" {
    gives 2 'no whole tile' tile-check --from list --size 2 <(rows 'A: (0,1) (1,0) (1,1)' 'B: (0,0) (0,1)')
}

@test "the first tile may follow a prompt that has numbers" {
    for prompt in 'Side (a power of 2): ' 'Side (2 to 64)? Row (0-3): ' 'n = '; do
        gives 0 'ok: 4x4' list <(printf '%s' "$prompt" && tiles)
        gives 1 'invalid: 4x4' list <(printf '%s' "$prompt" && tiles | sed '1s/1 0$/1 2/')
    done
    gives 0 'ok: 4x4' corners --hole 1,1 <(printf 'Side: ' && tile-gen 4 1 1 | tile-render -f corners)
}

@test "bare lines, which are read in bulk, get the verdict of the same tiles with commas" {
    for format in list corners; do
        tile-gen 16 5 9 | tile-render -f $format >tiles
        for edit in '' 40d 40p '40s/^[0-9]*/16/' '40s/ [0-9]*$//' '40s/$/ 1 2 3/' '40s/^/0/' '40s/^/-/' 40G; do
            run tile-check --from $format -s 16 < <(sed "$edit" tiles | sed 's/ /, /g')
            gives "$status" "$output" tile-check --from $format -s 16 < <(sed "$edit" tiles)
        done
    done
}

@test "a narrow grid is found below a long list, and is the answer" {
    tile-gen 256 | tile-render -f list >out
    gives 0 'ok: 256x256, 21845 tiles' tile-check --guess out
    { echo && tile-gen -f numbers 4; } >>out
    gives 0 'ok: 4x4, 5 tiles' tile-check --guess out
}

@test "a title with six numbers or more is no tile" {
    for title in 'Pick from 2, 4, 8, 16, 32, 64:' 'Sizes (2, 4, 8, 16) and hole (1, 1)' 'Columns r1,c1,r2,c2,r3,c3'; do
        gives 0 'ok: 4x4' list <(echo "$title" && tiles)
    done
    gives 1 'do not hang together' list <(echo 'Tile (0,0) (0,1) (3,3)' && tiles | sed 1d)
}

@test "a first corner that repeats the request is an echo only if the board is whole without it" {
    tile-gen 4 1 1 | tile-render -f corners >out
    gives 0 'ok: 4x4' corners --hole 1,1 <(echo 4 1 1 && cat out)
    gives 0 'ok: 4x4' corners --hole 1,1 <(echo 1 1 && cat out)
    # "2 1 2" is the exponent and the hole of this board, and also one of its tiles.
    tile-gen 4 1 2 | tile-render -f corners | grep -v '^2 1 2$' >others
    gives 0 'ok: 4x4' corners --hole 1,2 <(echo 2 1 2 && cat others)
    gives 0 'ok: 4x4' corners --hole 1,2 <(echo 2 1 2 && cat others && echo 2 1 2)
    gives 1 'an overlap' corners --hole 1,2 <(echo 2 1 2 && echo 2 1 2 && cat others)
}

@test "a short line is held against the tiles just above it, also after bare ones" {
    gives 2 'is no whole tile' list <(tiles | sed '1,2s/^/Tile: /' && echo 2 3 3 2)
}
