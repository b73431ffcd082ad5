#!/usr/bin/env bats
# tile-render's pictures.
load helpers

BLACK=000000 WHITE=ffffff RED=c41020 OUTLINE=333a44

# Names the colours of a picture's cells A, B, C... as they appear, and the hole #.
lettered() {
    pixels "$1" | awk -v hole=$BLACK 'BEGIN { name[hole] = "#" }
        NR > 1 { for (i = 1; i <= NF; i++) {
                     if (!($i in name)) name[$i] = sprintf("%c", 65 + n++)
                     printf "%s", name[$i] }
                 print "" }'
}

@test "ascii outlines each tile and fills the hole" {
    tile-gen 4 1 1 | tile-render | cmp - "$FIXTURES/four.txt"
}

@test "unicode draws the same outlines" {
    same "$(tile-gen 2 | tile-render -f unicode)" "$(rows '┌───┬───┐' '│###│   │' '├───┘   │' '│       │' '└───────┘')"
}

@test "text marks bad pieces and uncovered cells, and still exits 0" {
    board aaa '.#b' >wrong
    run -0 tile-render wrong
    same "${lines[1]}${lines[3]}" '| !   !   ! || . |###| ! |'
    same "$(tile-render -f unicode wrong | tr -cd '!')$(tile-render -f ansi wrong | tr -cd '!')" '!!!!!!!!'
}

@test "--labels and --axes show the input's labels and places" {
    run -0 tile-render --labels --axes --base 1 --window 2,2,2 <(grid)
    same "$(xargs <<<"${lines[0]}")" '2 3'
    same "${lines[2]}/${lines[4]}" '2 |###| 1 |/3 | 1   1 |'
}

@test "a marked cell that is in no piece has no label" {
    rows '2 2 3 3' '2 1 1 3' '4 1 5 None 9' '4 4 5 5' >ragged
    for format in ascii ansi svg; do
        run -0 tile-render --labels -f $format ragged
        [[ $output == *5* && $output != *None* ]]
    done
}

@test "only ansi has escapes, and no label can add one" {
    printf '\233 \233 \a \a\n\233 0 1 \a\n4 1 1 5\n4 4 5 5\n' >hostile
    for format in ascii unicode svg; do
        same "$(tile-render --labels -f $format hostile | LC_ALL=C tr -cd '\033\007\233')" ''
    done
    tile-render --labels -f ansi hostile >out
    has "$(cat out)" $'\033[0m'
    same "$(LC_ALL=C tr -cd '\007\233' <out)" ''
}

@test "ppm has the hole black, uncovered cells white, and bad pieces red with a cross" {
    board '#.aa' 'bb.a' | tile-render -f ppm --cell 16 >picture
    same "$(pixels 16 8 2 <picture | cut -d' ' -f1,2 | xargs)" "64x32 $BLACK $WHITE $RED $RED"
    same "$(pixels 16 <picture | sed -n 3p | cut -d' ' -f1,2)" "$WHITE $WHITE"
}

@test "ppm has an outline between pieces and none inside one" {
    tile-gen 4 1 1 | tile-render -f ppm --cell 8 >picture
    walls() { pixels 8 "$@" <picture | sed "1d; s/$OUTLINE/|/g; s/[0-9a-f]\{6\}/./g; s/ //g" | xargs; }
    same "$(walls 4 0)" '|.|. |||| ||.| |.|.'
    same "$(walls 0 4)" '|||| .||. ||.| .||.'
}

@test "under distinct, touching tiles never share a colour" {
    for seed in 1 2 3; do
        { echo tiling 60 60 && tile-gen --random --seed $seed 60 | tile-render -f ppm --cell 4 | lettered 4; } >colours
        same "$(naive <colours)" "ok${TAB}1200"
    done
}

@test "orientation colours by shape, and level by depth" {
    same "$(tile-gen 4 1 1 | tile-render -f ppm --color-by orientation | lettered 32 | xargs)" 'AABB A#CB DCCC DDCC'
    same "$(tile-gen 8 0 0 | tile-render -f ppm --color-by level | lettered 32 | sed -n 2,5p | xargs)" \
        'AABAABBA ABBAAABA AAAACAAA AAACCAAA'
}

@test "with no options a cell is up to 32 pixels and no side is over 4096" {
    for expected in 4:128x128 256:4096x4096 6x3000:3000x6 6x9000:4096x3; do
        same "$(tile-gen "${expected%:*}" | tile-render -f ppm | pixels 5000 | sed 1q)" "${expected#*:}"
    done
}

@test "--fit averages the cells of each pixel" {
    same "$(board '##..' '#...' | tile-render -f ppm --fit 2 | pixels 1 | xargs)" "2x1 404040 $WHITE"
}

@test "one bad cell still shows when a large board is averaged" {
    tile-gen 1024 | sed '500s/./Z/500' | tile-render -f ppm --fit 256 | pixels 1 >colours
    [ "$(tr ' ' '\n' <colours | grep -c $RED)" -gt 50 ]
    same "$(tile-gen 1024 | tile-render -f ppm --fit 256 | pixels 1 | grep -c $RED)" 0
}

@test "--window shows the same colours as the whole picture" {
    tile-gen --random --seed 1 6x150 >whole
    tile-render -f ppm --cell 5 whole | pixels 5 | sed -n 3,5p | cut -d' ' -f61-130 >expected
    tile-render -f ppm --cell 5 --window 1,60,3x70 whole | pixels 5 | sed 1d | cmp - expected
    refuses 2 'does not fit' tile-render --window 5,5,2 whole
}

@test "ppm-plain has the pixels of ppm, in lines of at most 70 characters" {
    tile-gen 4 | tile-render -f ppm-plain --cell 4 >plain
    same "$(sed 3q plain | xargs) $(awk 'length > 70' plain)" 'P3 16 16 255 '
    same "$(awk 'NR > 3 { for (i = 1; i <= NF; i++) printf "%02x", $i }' plain)" \
        "$(tile-gen 4 | tile-render -f ppm --cell 4 | pixels 1 | sed 1d | tr -d ' \n')"
}

@test "svg has one path for each piece, a cross on each bad cell, and escaped labels" {
    same "$(tile-gen 8 | tile-render -f svg | grep -c '<path')" 21
    board '<<&' '<#&' | tile-render -f svg --labels >picture
    same "$(grep -c '<path' picture) $(grep -c '<polyline' picture)" '2 2'
    same "$(grep -c '>&#60;</text>' picture) $(grep -c '>&#38;</text>' picture)" '3 2'
}

@test "--steps follows the recursion, by level or by tile" {
    tile-gen 8 2 2 >board
    same "$(tile-render --steps level -f tiling board | tile-stats --field tiles | xargs)" '0 1 5 21'
    same "$(tile-render --steps tile -f ppm board | pixels 999 | grep -c x)" 22
    same "$(tile-gen 4 1 1 | tile-render --steps tile --step 3 -f tiling)" "$(board aacc 'a#fc' .ff. ....)"
    refuses 2 "past this board's last step, 3" tile-render --step 4 board
}

@test "--steps takes other tilings in reading order" {
    same "$(board aabccd abbcdd | tile-render --steps tile --step 3 -f tiling)" "$(board aabdd. abbd..)"
}

@test "over 1 GiB of frames needs --cell or --fit" {
    refuses 2 'give --cell or --fit' tile-render --steps tile -f ppm <(tile-gen 64)
}

@test "several boards make a stream, and formats of one image say so" {
    echo 2 0 0 4 0 0 | tile-gen >two
    same "$(tile-render -f ppm two | pixels 999 | xargs)" '64x64 128x128'
    same "$(tile-render two | grep -c '###')" 2
    for format in svg ppm-plain list corners; do
        gives 2 'holds one board' tile-render -f $format two
    done
}

@test "-o chooses the format by its suffix, and refuses those that need Netpbm" {
    tile-gen 4 >board
    tile-render -o a.ppm board && tile-render -f ppm board | cmp - a.ppm
    tile-render -o a.svg board && tile-render -f svg board | cmp - a.svg
    refuses 2 'tile-render -f ppm | pnmtopng > a.png' tile-render -o a.png board
    [ ! -e a.png ]
}

@test "a failure leaves the file of -o as it was, and nothing beside it" {
    mkdir out && echo precious >out/a.svg
    gives 2 'holds one board' tile-render -o out/a.svg <(tile-gen 2 && tile-gen 2)
    gives 2 'cannot open' tile-render -o out/a.svg missing
    same "$(ls out) $(cat out/a.svg)" 'a.svg precious'
}

@test "binary output to a terminal is refused" {
    script -qec true /dev/null </dev/null || skip 'needs the script command of util-linux'
    gives 2 'would garble the terminal' script -qec 'tile-gen 2 | tile-render -f ppm' /dev/null </dev/null
}

@test "Netpbm reads the pictures, pixel for pixel" {
    needs pamfile pnmtopng pngtopnm ppmtoppm
    tile-gen 16 3 9 >board
    tile-render -f ppm board >raw
    pnmtopng raw | pngtopnm | cmp - raw
    tile-render -f ppm-plain board | ppmtoppm | cmp - raw
    same "$(tile-render --steps level -f ppm board | pamfile -allimages | grep -c '512 by 512')" 5
}

@test "an XML parser and an SVG renderer read the SVG, with the colours of the PPM" {
    needs xmllint rsvg-convert pngtopnm
    board '<<&' "<\"'" | tile-render -f svg --labels --axes | xmllint --noout -
    tile-gen --random --seed 1 8 2 2 >board
    same "$(tile-render -f svg board | rsvg-convert | pngtopnm | pixels 32)" "$(tile-render -f ppm board | pixels 32)"
}
