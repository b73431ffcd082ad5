#!/usr/bin/env bats
# tile-gen on any rectangle, and windows in all four tools.
load helpers

# Prints "yes" or "no" and a request for every rectangle up to 24x24 with every hole.
by_the_theorems() {
    awk 'function tileable(m, n, r, c) {
             if (m > n) return tileable(n, m, c, r)
             if ((m * n - 1) % 3) return 0
             if (m == 1) return n == 1
             if (m == 2) return c % 3 != 2
             if (m == 5 && n == 5) return r % 2 == 0 && c % 2 == 0
             return m != 5 || r != 2 || (c != 1 && c != n - 2)
         }
         BEGIN { for (m = 1; m <= 24; m++) for (n = 1; n <= 24; n++) for (i = 0; i < m * n; i++)
                     print tileable(m, n, int(i / n), i % n) ? "yes" : "no", m "x" n, int(i / n), i % n }'
}

# crop ROW COL ROWS COLS: those rows and characters of the board on standard input.
crop() {
    sed -n "$(($1 + 2)),$(($1 + $3 + 1))p" | cut -c "$(($2 + 1))-$(($2 + $4))"
}

@test "every rectangle up to 24x24 with every hole is tiled exactly when the theorems say" {
    by_the_theorems >table
    sed -n 's/^yes //p' table >possible
    sed -n 's/^no //p' table >impossible
    tile-gen <possible >boards
    same "$(naive <boards | cut -f1 | tally)" "$(grep -c . possible) ok"
    awk '/^tiling/ { size = $2 "x" $3; row = -1; next }
         { row++ } /#/ { print size, row, index($0, "#") - 1 }' boards | cmp - possible
    run -1 tile-gen <impossible
    same "$(grep -c 'has no tiling' <<<"$output")" "$(grep -c . impossible)"
    same "${#lines[@]}" "$(grep -c . impossible)"
}

@test "every rectangle up to 24x24 with no hole is tiled unless it is 1 wide or 3 by odd" {
    for m in {1..24}; do
        for n in {1..24}; do
            ((m * n % 3)) || echo "${m}x$n $((m > 1 && n > 1 && !(m == 3 && n % 2) && !(n == 3 && m % 2)))"
        done
    done >table
    # shellcheck disable=SC2016 # the inner shell expands it
    cut -d' ' -f1 table | xargs sh -c 'for size; do tile-gen "$size" || [ $? = 1 ] || exit; done' - >boards 2>reasons
    same "$(awk '/^tiling/ { print $2 "x" $3, 1 }' boards)" "$(grep '1$' table)"
    same "$(naive <boards | cut -f1 | sort -u)" ok
}

@test "large and thin rectangles are right" {
    rows '2x30002 1 15001' '30002x2 3 0' '5x9998 2 9995' '5x9998 2 7' '9998x5 5005 2' \
        '1001x1001 500 77' '4x30001 3 30000' >requests
    same "$({ tile-gen <requests && tile-gen 9999x5 && tile-gen 2x30000; } | naive | cut -f1 | tally)" "9 ok"
}

@test "having no tiling is status 1, with a reason that a student can follow" {
    refuses 1 '35 cells are left, and 35 is not a multiple of 3' tile-gen 6 0 0
    refuses 1 '60001 cells are left' tile-gen 2x30001 0 0
    refuses 1 'on a 5x5 board the hole must be in an even row and column' tile-gen 5 1 1
    refuses 1 'an odd row and column' tile-gen --base 1 5 2 2
    refuses 1 'its length must be even' tile-gen 3x7
    refuses 1 'move the hole by one column' tile-gen 2x5 0 2
    refuses 1 'one cell from an end' tile-gen 8x5 6 2
    refuses 1 '1 cell wide' tile-gen 1x6
    refuses 1 '64 cells are to be covered' tile-gen --hole none 8
}

@test "other rectangles are numbered in reading order" {
    tile-gen 7x10 3 4 | tile-render -f grid >expected
    tile-gen -f numbers 7x10 3 4 | cmp - expected
}

@test "a window's rows are those of the whole board" {
    for whole in '256 100 37' '200x200 77 130' '5x200 2 61' '199x202 198 0' 201x203; do
        # shellcheck disable=SC2086 # a size and a hole
        tile-gen $whole >all
        for window in '0 0 5 7' '1 57 3 80' '4 199 1 1' '2 3 2 190' '60 63 130 66'; do
            read -r row col height width <<<"$window"
            [[ $whole != 5x* || $row -lt 5 ]] || continue
            # shellcheck disable=SC2086
            tile-gen --window "$row,$col,${height}x$width" $whole >part
            same "$(sed 1d part)" "$(crop "$row" "$col" "$height" "$width" <all)"
            tile-check -q part
        done
    done
}

@test "a window's numbers are those of the whole board" {
    tile-gen -f numbers 256 100 37 | sed -n 61,140p | cut -d' ' -f31-200 >expected
    tile-gen -f numbers --window 60,30,80x170 256 100 37 | cmp - expected
}

@test "windows reach to a side of 2^62" {
    gives 0 'ok: 32x64 window at 1099511627776,1099511627776 of 1152921504606846976x' \
        tile-check <(tile-gen --window 2^40,2^40,32x64 2^60 5 7)
    gives 0 'ok: 4x4 window' tile-check <(tile-gen --window 4611686018427387900,0,4 2^62 5 7)
    gives 0 'hole at 2305843009213693952,7' \
        tile-check <(tile-gen --window 2305843009213693950,0,9 4611686018427387901x2^62 2^61 7)
}

@test "numbers in a window are refused where they cannot be known" {
    refuses 2 'do not fit in 64 bits' tile-gen -f numbers --window 2^40,2^40,2 2^60
    refuses 2 'numbered in reading order' tile-gen -f classic --window 1,1,2 7
    refuses 2 'does not fit in the 8x8 board' tile-gen --window 7,7,2 8
    same "$(tile-gen -f numbers --window 0,0,2 2^60)" "$(rows '0 60' '60 60')"
}

@test "a piece on a cut edge is right only if it could be part of a tile" {
    gives 0 'ok: 2x2 window at 2,2 of 8x8' tile-check <(rows 'tiling 2 2 at=2,2 of=8x8' ab cd)
    gives 1 'cell 0,0: "a" is a lone cell' tile-check <(rows 'tiling 2 2 at=0,0 of=8x8' ab cd)
    gives 1 'straight line' tile-check <(rows 'tiling 1 3 at=2,2 of=8x8' aaa)
    gives 1 'cell 3,3' tile-check <(rows 'tiling 3 3 at=2,2 of=8x8' abc def ghi)
}

@test "a window does not pass for a whole board" {
    tile-gen --window 0,0,4 8 1 1 >window
    tile-gen 4 1 1 >whole
    echo 4 1 1 >task
    for option in --size=4 --hole=1,1 --board=whole --task=task; do
        gives 1 'this is a window' tile-check "$option" window
    done
}

@test "tile-stats and tile-render understand a window" {
    tile-gen --window 3,3,8 64 5 5 >window
    same "$(tile-stats --field bad_pieces window) $(tile-stats --field recursive window)" '0 no'
    tile-render -f tiling window | cmp - window
    tile-gen 64 5 5 | tile-render -f tiling --window 3,3,8 | cmp - window
    same "$(tile-render window | grep -c '!')" 0
}
