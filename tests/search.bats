#!/usr/bin/env bats
# tile-gen --fill, --count, --all and --random.
load helpers

small_regions() {
    for seed in {1..25}; do
        region random5 7 "$seed" && region random12 8 "$seed" && region random20 9 "$seed"
    done
    for seed in {1..8}; do region greedy 10 "$seed"; done
}

# Of the file `regions`, just those with a count above 0 get a right tiling, and the rest `reasons`.
fill_agrees_with_count() {
    tile-gen --count --fill regions >counts
    tile-gen --fill regions >filled 2>reasons || [ $? = 1 ]
    flatten <regions | paste - counts | awk '$2 { print $1 }' >possible
    flatten <filled | tr a-p '[.*]' | cmp - possible
    same "$(naive <filled | cut -f1 | sort -u)" ok
}

transpose() {
    awk 'NR == 1 { print $1, $3, $2; cols = $3; next }
         { for (i = 1; i <= cols; i++) out[i] = out[i] substr($0, i, 1) }
         END { for (i = 1; i <= cols; i++) print out[i] }'
}

mirror() {
    awk 'NR == 1 { print; next } { s = ""; for (i = length; i; i--) s = s substr($0, i, 1); print s }'
}

@test "--fill and --count agree with exhaustive counting on small regions" {
    small_regions >regions
    exhaust <regions >counts
    tile-gen --count --fill regions | cmp - counts
    tile-gen --fill regions >filled 2>reasons || [ $? = 1 ]
    same "$(naive <filled | cut -f1 | tally)" "$(grep -cv '^0$' counts) ok"
    same "$(grep -c 'no tiling' reasons)" "$(grep -c '^0$' counts)"
    flatten <regions | paste - counts | awk '$2 { print $1 }' >possible
    flatten <filled | tr a-p '[.*]' | cmp - possible
}

@test "--fill tiles each family of large regions and keeps their holes" {
    tile-gen --random --seed 1 60 >shuffled
    for family in random1 random3 greedy sparse removed disc aztec; do
        region "$family" 60 2 <shuffled >region
        tile-gen --fill region >filled
        same "$(naive <filled | cut -f1)" ok
        tile-check -q --board region filled
    done
}

@test "--fill keeps the tiles that are there" {
    same "$(board ..ZZ '.#.Z' .... .... | tile-gen --fill -)" "$(tile-gen 4 1 1)"
    refuses 1 'no tiling' tile-gen --fill <(board .ZZ. '.#Z.' .... ....)
    refuses 1 'is not a tile' tile-gen --fill <(board ZZZ ...)
}

@test "a region needs no header, and may be saved as people save files" {
    tile-gen 4 1 1 >expected
    rows .... '.#..' .... .... >plain
    tile-gen --fill plain | cmp - expected
    { printf '\357\273\277My region\r\n\r\n' && sed $'s/$/\r/' plain; } | tile-gen --fill - | cmp - expected
    sed 's/./&;/g; s/;$//' plain | tile-gen --fill - | cmp - expected
    refuses 2 'remove the empty lines' tile-gen --fill <(sed G plain)
    refuses 2 'a title or a row' tile-gen --fill <(rows a.b ... ...)
    refuses 2 'write # for a hole' tile-gen --fill <(rows .,,.,. .,.,,.)
    gives 1 'empty lines part it into 2 boards' tile-gen --fill <(sed 2G plain)
}

@test "a size above a region is a title, unless its digits make a tile with the row below" {
    for side in 4 8 10 11 22 100; do
        tile-gen --blank $side 1 1 | sed 1d >plain
        tile-gen --fill plain >expected
        for size in "$side $side" "$side,$side" "$side" "$side $side 1"; do
            { echo "$size" && cat plain; } | tile-gen --fill - | cmp - expected
            { echo "$size" && sed 's/./& /g' plain; } | tile-gen --fill - | cmp - expected
        done
        { echo "$side $side" && tr '#.' 10 <plain; } | tile-gen --hole-mark 1 --empty-mark 0 --fill - | cmp - expected
    done
    same "$(rows '2 2' '2 .' '. .' | tile-gen --fill -)" "$(board aa ae ee)"
    same "$(rows '2 2' '. 2' '. .' | tile-gen --fill -)" "$(board aa ea ee)"
    same "$(rows '2 2' '# .' '. .' | tile-gen --fill -)" "$(tile-gen 2)"
    same "$(rows '4 4' '. . 4 4' '. # . 4' '. . . .' '. . . .' | tile-gen --fill -)" "$(tile-gen 4 1 1)"
    rows 2 '4 4' '#...' .... .... .... '3 4' .... .... .... '0 0' >contest
    same "$(tile-gen --count --fill contest | xargs)" "$(tile-gen --count 4) $(tile-gen --count 3x4)"
    gives 1 'no tile can reach cell 0,0' tile-gen --fill <(rows '. 2 .' '2 2' '. . .')
    refuses 1 'is not a tile' tile-gen --fill <(rows 111 ... ...)
}

@test "--hole adds holes to a region" {
    rows '#...' .... .... .... >corner
    tile-gen --blank --hole none 4 >whole
    same "$(tile-gen --fill whole --hole 1,2)" "$(tile-gen 4 1 2)"
    same "$(tile-gen --fill corner --hole 0,0)$(tile-gen --fill corner --hole none)" "$(tile-gen 4)$(tile-gen 4)"
    same "$(tile-gen --base 1 --fill corner --hole 1,4 --hole 4,1 --hole 4,4 --count)" 3
    refuses 1 'no tiling' tile-gen --fill corner --hole 1,1
    refuses 1 'a given tile covers the hole 0,2' tile-gen --fill <(board ..ZZ ...Z .... ....) --hole 0,2
    refuses 2 'the hole 4,0 is off the 4x4 board' tile-gen --fill corner --hole 4,0
}

@test "what a drawn region leaves out is outside it, with a warning" {
    holes() { tile-gen --fill "$@" 2>warning | flatten | tr a-p '[.*]'; }
    same "$(holes <(rows . .. ... ...))" '.##/..#/.../.../'
    has "$(cat warning)" 'outside the region'
    same "$(holes <(rows '   ..' '  ....' '  ....' '   ..'))" '#..#/..../..../#..#/'
    same "$(holes <(rows '  . .' '. . . .' '. . . .' '  . .'))" '#..#/..../..../#..#/'
    same "$(holes <(rows X..X .... .... X..X) --hole-mark X)$(cat warning)" '#..#/..../..../#..#/'
    same "$(holes <(rows 1001 0000 0000 1001) --hole-mark 1 --empty-mark 0)" '#..#/..../..../#..#/'
}

@test "--fill and --board read a region with no header alike" {
    small_regions | awk '/^tiling/ { close(f); f = "region" ++n; next } { print >f }'
    filled=0
    for file in region*; do
        tile-gen --fill "$file" >tiled 2>/dev/null || continue
        tile-check -q --board "$file" tiled
        filled=$((filled + 1))
    done
    ((filled > 20)) || false
    tile-gen 4 1 1 | tile-check -q --board <(echo Done. && grid)
}

@test "several holes are written as # in a grid" {
    same "$(rows '#..' '#.#' | tile-gen -f numbers --fill -)" "$(rows '# 1 1' '# 1 #')"
}

@test "no tiling comes with the reason and the place" {
    refuses 1 'no tile can reach cell 0,2' tile-gen --fill <(rows '.#.' '..#')
    refuses 1 'the room at cell 1,1 has 4 cells' tile-gen --base 1 --fill <(rows '..#....' '..#....')
    refuses 1 'the 5x1 window at 0,0 cannot be covered' tile-gen --fill <(tile-gen --blank 5x200 2 1)
}

@test "a door that lets the wrong number of cells through is a proof too" {
    awk 'BEGIN { for (r = 0; r < 40; r++) { s = ""
                     for (c = 0; c < 81; c++) s = s (c == 40 && r != 20 || c > 40 && r == 0 && c < 43 || r == 0 && c == 0 ? "#" : ".")
                     print s } }' >door
    sed '1s/^#/./; 40s/.$/#/' door >wrong
    gives 0 'ok: 40x81' tile-check <(tile-gen --fill door)
    refuses 1 'no tiling' tile-gen --time-limit 20 --fill wrong
}

@test "rooms, doors and corridors are decided as the count decides them" {
    for seed in {1..12}; do
        rooms 2 2 7 "$seed" 2 && rooms 2 3 6 "$seed" 3 && rooms 1 5 9 "$seed" 4 && rooms 2 2 6 "$seed" 1 3 2
    done >regions
    fill_agrees_with_count
    grep -q 'doors and corridors' reasons
}

@test "four 12x12 rooms with a door in each wall have no tiling" {
    awk 'BEGIN { for (r = 0; r < 25; r++) { s = ""
                     for (c = 0; c < 25; c++) s = s ((r == 12 || c == 12) && (r + c) % 13 != 4 || r + c == 0 ? "#" : ".")
                     print s } }' >four
    refuses 1 'doors and corridors cannot be covered' tile-gen --time-limit 60 --fill four
}

@test "large grids and rings of rooms, and long corridors, are decided" {
    # The areas of 9x9 rooms divide by 3, so each takes no door or three; a ring has two.
    refuses 1 'doors and corridors' tile-gen --time-limit 60 --fill <(rooms -4 4 9 1)
    refuses 1 'narrow enough to try every way' tile-gen --time-limit 60 --fill <(tile-gen --blank 3x2001)
    refuses 1 'narrow enough to try every way' tile-gen --time-limit 60 --fill <(tile-gen --blank 3001x3)
    for region in 'rooms 3 3 30 1' 'rooms 5 5 24 4' 'tile-gen --blank 5x3000' 'rooms 6 6 8 4 36'; do
        $region >region
        tile-gen --time-limit 60 --fill region | tile-check -q --board region
    done
}

@test "small mazes are decided as the count decides them" {
    for seed in {1..10}; do
        maze 15 3 "$seed" && maze 15 3 "$seed" 2 1 && maze 17 2 "$seed" 4 && maze 17 2 "$seed" 8 1
    done >regions
    fill_agrees_with_count
    grep -q 'narrow enough' reasons
}

@test "large mazes are decided, with and without loops" {
    # CaDiCaL finds no tiling of these three either.
    for maze in '3 1' '3 2 0 1' '2 1 10 1'; do
        # shellcheck disable=SC2086 # the numbers are words
        refuses 1 'narrow enough' tile-gen --time-limit 60 --fill <(maze 120 $maze)
    done
    for maze in '3 3 3 1' '2 2 10 1' '4 1' '5 1 5'; do
        # shellcheck disable=SC2086
        maze 120 $maze >region
        tile-gen --time-limit 60 --fill region | tile-check -q --board region
    done
}

@test "a sweep that stalls among scattered holes starts again" {
    for seed in 104 211; do
        region greedy 50 "$seed" >region
        tile-gen --fill region | tile-check -q --board region
    done
}

@test "a door between two fields of scattered holes is settled by looking one tile ahead" {
    joined() {
        paste -d '#' <(region greedy 50 "$1" | sed 1d) <(region greedy 50 $(($1 + 1)) | sed 1d) |
            awk 'NR == 3 { sub(/\.\.\./, "..#") }
                 NR > 25 && !door && substr($0, 49, 5) == "..#.." { door = $0 = substr($0, 1, 50) "." substr($0, 52) } 1'
    }
    refuses 1 'each tile that could cover cell' tile-gen --fill <(joined 10)
    joined 6 >region
    tile-gen --fill region | tile-check -q --board region
}

@test "the time limit is for each board, and the next is served" {
    rows '27x27 0 0' '25 0 0' '4 1 1' >requests
    run -3 --separate-stderr tile-gen --count --time-limit 0.2 <requests
    same "$(xargs <<<"$output")" '0 1'
    same "${stderr:-}" 'tile-gen: stdin:2: gave up at the time limit of 0.2 s, while counting'
    { tile-gen --blank 12 && tile-gen --blank 2x3; } >regions
    run -3 --separate-stderr tile-gen --all --time-limit 0.05 --fill regions
    same "$(grep -c 'tiling 2 3' <<<"$output")" 2
}

@test "the time limit is status 3, never a no" {
    region greedy 300 1 >region
    refuses 3 'gave up at the time limit' tile-gen --time-limit 0.000001 --fill region
    refuses 3 'while counting' tile-gen --time-limit 0.001 --count 21
    refuses 2 'not a number of seconds' tile-gen --time-limit soon 6
}

@test "--count reproduces the known counts" {
    grep -v '^#' "$FIXTURES/counts.tsv" | while read -r size hole count; do
        same "$size $(tile-gen --count --hole "$hole" "$size")" "$size $count"
    done
}

@test "a region, its transpose and its mirror image have one count, past 64 bits" {
    { echo tiling 13 60 && region random1 60 5 | sed -n 2,14p; } >strip
    awk 'NR > 1 { n += gsub(/\./, ".") } { line[NR] = $0 }
         END { for (; n % 3; n--) sub(/\./, "#", line[2]); for (i = 1; i <= NR; i++) print line[i] }' strip >region
    count=$(tile-gen --count --fill region)
    [ "${#count}" -gt 60 ]
    same "$(transpose <region | tile-gen --count --fill -)" "$count"
    same "$(mirror <region | tile-gen --count --fill -)" "$count"
}

@test "a wide count is the same for any kernel and any number of threads" {
    tile-gen --blank 18 >symmetric
    tile-gen --blank 19 0 0 >lopsided
    for kernel in $(kernels); do
        for threads in 1 2 5; do
            same "$(cat symmetric lopsided | TILE_KERNEL=$kernel TILE_THREADS=$threads tile-gen --count --fill - | xargs)" \
                '15105645789047859299613180380516 121029680640950522448468414773779200'
        done
    done
}

@test "the counter starts no more threads than its affinity mask or TILE_THREADS allows" {
    command -v taskset >/dev/null || skip "needs Linux's taskset and /proc"
    [ -z "${INSTRUMENTED:-}" ] || skip 'sanitizers and emulators have threads of their own'
    most_threads() {
        "$@" tile-gen --count --time-limit 0.5 24x99 2>/dev/null &
        while awk '/^State:.*Z/ { exit 1 } /^Threads:/ { print $2 }' /proc/$!/status 2>/dev/null; do :; done |
            sort -n | sed -n '$p'
    }
    core=$(awk '/^Cpus_allowed_list:/ { print $2 + 0 }' /proc/self/status)
    same "$(most_threads taskset -c "$core")" 1
    (($(TILE_THREADS=3 most_threads taskset -c "$core") > 1)) || false
}

@test "a symmetric room, counted by halves, has the sum of the counts with each tile in its corner" {
    for size in 12x13 12x14 13x15 14x15; do
        tile-gen --blank $size | sed '4s/^\(....\)./\1#/; 5s/^\(....\)../\1##/' >half
        tile-render --rotate 180 -f tiling half | paste -d '\n' half - | awk '
            NR % 2 { mine = $0; next }
            { for (i = 1; i <= length; i++) printf("%s", substr(mine, i, 1) == "#" ? "#" : substr($0, i, 1)); print "" }' >region
        sum=0
        for corner in '2s/^../ZZ/; 3s/^./Z/' '2s/^../ZZ/; 3s/^../.Z/' '2s/^./Z/; 3s/^../ZZ/'; do
            sum=$((sum + $(sed "$corner" region | tile-gen --count --fill -)))
        done
        same "$(tile-gen --count --fill region)" "$sum"
        ((sum > 1000000)) || false
    done
}

@test "with too little memory for its limbs, a count is made from residues, or refused at once" {
    exact=$(tile-gen --count 20x21 && tile-gen --count 20 3 4)
    limit_memory 42000
    same "$(tile-gen --count 20x21 && tile-gen --count 20 3 4)" "$exact"
    refuses 2 'too wide to count here' tile-gen --count 24
}

@test "rooms are counted apart and multiplied" {
    awk 'BEGIN { for (r = 0; r < 6; r++) print "......#......#......#......#......" }' >rooms
    same "$(tile-gen --count --fill rooms)" $((162 ** 5))
}

@test "a region too wide to count is refused with the memory that it would need" {
    refuses 2 'would need 22.0 GiB of memory; the limit is 8 GiB' tile-gen --count 32
    refuses 2 'too wide to count' tile-gen --count 2^40
    refuses 2 'too wide to count' tile-gen --count --fill <(region disc 80 1)
}

@test "--all gives each of the 30355 tilings of 8x8 with a corner hole once" {
    tile-gen --all 8 >all
    same "$(flatten <all | sort -u | grep -c '^#')" 30355
    same "$(naive <all | cut -f1 | tally)" "30355 ok"
}

@test "--all gives the same tilings either way round" {
    tile-gen --all 5x9 >wide
    same "$(flatten <wide | sort -u | grep -c .) $(naive <wide | cut -f1 | tally)" '384 384 ok'
    same "$(tile-gen --all 9x5 | tile-render --flip transpose -f tiling | flatten | sort)" "$(flatten <wide | sort)"
}

@test "--all lists as many tilings of a region as there are" {
    region random5 8 4 >region
    tile-gen --all --fill region >tilings
    same "$(flatten <tilings | sort -u | grep -c .)" "$(exhaust <region)"
}

@test "--all stops at --limit or a closed pipe, however large the board" {
    same "$(tile-gen --all -n 50 60 | flatten | sort -u | grep -c .)" 50
    same "$(tile-gen --all 30 2>&1 | head -n 1)" 'tiling 30 30'
}

@test "--random is uniform over the 162 tilings of 6x6" {
    # With 161 degrees of freedom, 99.9% of fair samples lie between 108 and 227.
    tile-gen --random --seed 1 -n 16200 6 | flatten | tally >counts
    awk '{ sum += ($1 - 100) ^ 2 / 100 } END { print NR, sum; exit !(NR == 162 && sum > 108 && sum < 227) }' counts
}

@test "--random reaches every tiling of a region that is swept sideways" {
    same "$(tile-gen --random --seed 2 -n 3000 4x7 1 2 | flatten | sort -u)" \
        "$(tile-gen --all 4x7 1 2 | flatten | sort)"
}

@test "--random gives right tilings, exact or shuffled, and keeps given tiles" {
    region greedy 50 1 >region
    { tile-gen --random 12x100 && tile-gen --random -n 2 100 9 9 && tile-gen --random --fill region; } >boards
    same "$(naive <boards | cut -f1 | tally)" '4 ok'
    tile-gen --blank 60 | sed '2s/^../ZZ/; 3s/^./Z/' | tile-gen --random --fill - >kept
    same "$(sed -n 2p kept | cut -c1-2) $(sed -n 3p kept | cut -c1)" 'aa a'
}

@test "--random says once that it shuffles, and nothing when it is exact" {
    rows '64 0 0' '64 1 1' | tile-gen --random -n 2 >boards 2>warning
    same "$(grep -c tiling boards) $(grep -c . warning)" '4 1'
    has "$(cat warning)" 'not uniform'
    empty "$(tile-gen --random 12x30 2>&1 >boards)"
}

@test "shuffling breaks up the bricks that it starts from" {
    # At rest, about 23 tiles in 100 start a 2x3 block; a wall of bricks has 50.
    blocks=$(tile-gen --random --seed 1 120 | tile-stats --field blocks)
    ((blocks > 1000 && blocks < 1300)) || false
}

@test "a seed gives the same bytes on every platform, and no seed gives fresh ones" {
    same "$(tile-gen --random --seed 7 12x30 | cksum)" '1880136945 385'
    same "$(tile-gen --random --seed 7 64 5 5 | cksum)" '2248626215 4173'
    same "$(region greedy 40 1 | tile-gen --fill - | cksum)" '1129444785 1653'
    [ "$(tile-gen --random 12)" != "$(tile-gen --random 12)" ]
}
