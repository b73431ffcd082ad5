#!/usr/bin/env bats
# The colours that carry meaning: who can tell them apart, and the legend that explains them.
load helpers

# Prints how many colours it read, and how far apart any five in a row are.
apart() {
    awk -v span=5 -f "$ROOT/tests/oracle/apart.awk"
}

# top_row FORMAT SCHEME: the colours of the tiles along a board's first row, without repeats.
top_row() {
    if [ "$1" = ppm ]; then
        tile-render -f ppm --cell 4 --color-by "$2" | pixels 4 | sed -n 2p | tr ' ' '\n'
    else
        tile-render -f ansi --color-by "$2" | sed -n 1p | tr m '\n' | sed -n 's/.*48;5;//p'
    fi | grep -Ev '^(000000|16)$' | uniq
}

orientations() {
    for hole in {0,1},{0,1}; do tile-gen 2 "$hole" | top_row "$1" orientation; done
}

# The tiles at the centres of ever larger sub-boards.
levels() {
    for k in {0..23}; do
        tile-gen --window $(((1 << k) - 1)),$(((1 << k) - 1)),2 2^30 0 0 | top_row "$1" level | tail -n 1
    done
}

nests() {
    tile-gen --window 0,0,4x8192 8192 0 0 | top_row "$1" nest
}

# Prints the colour and the text of each entry of the legend.
legend() {
    tile-render -f svg "$@" | awk -F '[<>"#]' '/^<polygon/ { colour = $4; getline; print colour, $(NF - 2) }'
}

@test "the measure of colours agrees with what is known of two palettes" {
    same "$(rows e69f00 56b4e9 009e73 f0e442 0072b2 d55e00 cc79a7 | awk -v span=7 -f "$ROOT/tests/oracle/apart.awk")" '7 17'
    read -r _ distance < <(rows d62728 2ca02c | apart)
    ((distance < 10)) || false
}

@test "any five colours in a row stay 15 apart under red-green blindness, in pictures and terminals" {
    for format in ppm ansi; do
        for scheme in orientations:4 levels:24 nests:13; do
            read -r count distance < <("${scheme%:*}" $format | apart)
            echo "$format $scheme: $count colours, $distance apart"
            same "$count" "${scheme#*:}"
            ((distance >= 15)) || false
        done
    done
}

@test "under --axes, an SVG's legend pairs each colour with its meaning" {
    tile-gen 16 0 0 >board
    same "$(legend --axes --color-by level board)" "$(paste -d' ' <(levels ppm | sed -n 1,4p) <(rows 2 4 8 16))"
    same "$(legend --axes --color-by nest board | sort)" "$(paste -d' ' <(top_row ppm nest <board) <(rows 2 4 8 16) | sort)"
    same "$(legend --axes --color-by orientation board | sort)" "$(paste -d' ' <(orientations ppm) <(rows se sw ne nw) | sort)"
    same "$(tile-gen 1024 | legend --axes | sed -n '1s/.* //p')" 1024
    empty "$(legend --color-by level board)$(legend --axes board)"
}
