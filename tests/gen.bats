#!/usr/bin/env bats
# tile-gen on 2^k squares: formats, requests and bad input.
load helpers

@test "a 4x4 board has canonical labels" {
    same "$(tile-gen 4 1 1)" "$(board aacc 'a#fc' iffk iikk)"
}

@test "a 1x1 board is its hole" {
    same "$(tile-gen 1)" "$(board '#')"
    same "$(tile-gen -f numbers 1 0 0)" 0
}

@test "numbers counts the tiles in order of placement" {
    same "$(tile-gen -f numbers 4 1 1)" "$(grid)"
}

@test "classic is the textbook program's output, for every hole up to 32x32" {
    awk 'BEGIN { for (n = 1; n <= 32; n *= 2) for (i = 0; i < n * n; i++) print n, int(i / n), i % n }' >requests
    textbook <requests >expected
    tile-gen -f classic <requests | cmp - expected
    same "$(tile-gen <requests | naive | cut -f1 | tally)" "1365 ok"
    same "$(tile-gen <requests | tile-check --tsv | sed 1d | cut -f3 | tally)" "1365 ok"
}

@test "boards copied from blocks equal the plain recursion" {
    rows '64 63 0' '128 63 64' '128 127 127' '256 100 37' '512 191 320' >requests
    textbook <requests >expected
    tile-gen -f classic <requests | cmp - expected
    tile-render -f tiling expected >canonical
    tile-gen <requests | cmp - canonical
}

@test "the hole may be given in three ways, and counted from 1" {
    tile-gen 8 2 5 >expected
    tile-gen 2^3 2,5 | cmp - expected
    tile-gen --hole 2^1,5 8x8 | cmp - expected
    tile-gen --base 1 8 3 6 | cmp - expected
}

@test "with no hole given, there is one at 0,0 only if the area needs it" {
    gives 0 'hole at 0,0' tile-check <(tile-gen 8)
    gives 0 'no hole' tile-check <(tile-gen 6)
}

@test "--blank covers nothing" {
    same "$(tile-gen --blank 2 1 0)" "$(board .. '#.')"
    same "$(tile-gen --blank -f numbers 2 1 0)" "$(rows '. .' '0 .')"
}

@test "requests are words with any white space, up to a size of 0" {
    printf '2\r\n0\t0 4\n\n1 1 0 0 0 8 0 0' | tile-gen >got 2>messages
    same "$(cat got)" "$(tile-gen 2 0 0 && tile-gen 4 1 1)"
    [ ! -s messages ]
}

@test "a bad request is reported with its line, and the next is served" {
    rows '2 0 0' '4 9 9' '2 1 1' >requests
    gives 2 'stdin:2: the hole 9,9 is off the 4x4 board' tile-gen <requests
    same "$(tile-gen <requests 2>/dev/null | grep -c tiling)" 2
}

@test "an empty line parts numbered boards" {
    same "$(echo 2 0 0 2 1 1 | tile-gen -f numbers)" "$(rows '0 1' '1 1' '' '1 1' '1 0')"
}

@test "a side of 3 has no tiling, and suggests 2^3" {
    refuses 1 'write 2^3' tile-gen 3
}

@test "bad operands get one line that names the cause" {
    refuses 2 'off the 8x8 board' tile-gen 8 8 0
    refuses 2 'negative' tile-gen 8 -1 0
    refuses 2 'too large' tile-gen 99999999999999999999999
    refuses 2 'too large' tile-gen 2^63
    refuses 2 'too small' tile-gen 0
    refuses 2 'not a whole number' tile-gen eight
    refuses 2 'at most 2^24 columns' tile-gen 2^25
    refuses 2 'too many operands' tile-gen 8 1 1 1
    refuses 2 'is not one of tiling, numbers, classic' tile-gen -f png 8
    refuses 2 'only one of' tile-gen --count --all 6
    refuses 2 '--seed goes with --random' tile-gen --seed 1 6
}

@test "two bare numbers are taken for a rectangle that lacks its x" {
    refuses 2 'write 6x9' tile-gen 6 9
}

@test "each bad request gets a message with its line, though its numbers have a line each" {
    run -2 tile-gen < <(rows 4 9 9 8 8 0 4 1 1)
    has "$output" 'stdin:1: the hole 9,9'
    has "$output" 'stdin:4: the hole 8,0'
    has "$output" 'tiling 4 4'
}

@test "a board or a list of sizes in place of requests gets one message, which says what to type" {
    refuses 2 'use tile-gen --fill -' tile-gen < <(tile-gen --blank 64)
    refuses 2 'use tile-gen --count --fill -' tile-gen --count < <(rows '#..#' .... .... '#..#')
    refuses 2 'use xargs -n 1 tile-gen --count' tile-gen --count < <(seq 2 9)
    refuses 2 'use xargs -n 1 tile-gen --count' tile-gen --count < <(rows 6x6 6x9)
    run -2 tile-gen --count < <(rows 2 9 9 2 1 1 4 9 9)
    same "${#lines[@]} ${lines[1]}" '3 1'
}
