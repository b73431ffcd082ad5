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
        [[ $output == *5* && $output != *None* ]] || false
    done
}

@test "only ansi has escapes, and no label can add one" {
    printf '\233 \233 \a \a\n\233 0 1 \a\n4 1 1 5\n4 4 5 5\n' >hostile
    for format in ascii unicode svg; do
        empty "$(tile-render --labels -f $format hostile | tr -cd '\033\007\233')"
    done
    tile-render --labels -f ansi hostile >out
    has "$(cat out)" $'\033[0m'
    empty "$(tr -cd '\007\233' <out)"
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
    same "$(board ...... ..##.. ..#... ...... | tile-render --window 1,2,2x4 -f ppm --fit 2 | pixels 1 | xargs)" "2x1 404040 $WHITE"
}

@test "a pixel's mean is right however many cells it has" {
    for size in 8x7 88x87 128x128 8x12001; do
        # The first quarter of the rows is holes, inside a rim, and the rest is uncovered.
        tile-gen --blank "$((${size%x*} + 2))x$((${size#*x} + 2))" --hole none |
            sed "3,$((${size%x*} / 4 + 2)) { s/./#/g; s/^#/./; s/#\$/./; }" >striped
        same "$(tile-render --window "1,1,$size" -f ppm --fit 1 striped | pixels 1 | xargs)" '1x1 bfbfbf'
    done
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

@test "a step shows the cuts into quarters so far" {
    same "$(tile-gen 4 0 0 | tile-render --step 1)" "$(rows '+---+---+-------+' '|###| . | .   . |' '+---+   +---+   |' \
        '| .   . |   | . |' '+---+---+   +---+' '| . |       | . |' '|   +---+---+   |' '| .   . | .   . |' '+-------+-------+')"
    tile-gen 16 0 0 >board
    cuts() { tile-render -f ppm --cell 8 "$@" board | pixels 8 4 0 | sed -n "$((line + 2))p" | tr ' ' '\n' | grep -n $OUTLINE | cut -d: -f1 | xargs; }
    line=14
    same "$(cuts --step 0)/$(cuts --step 1)/$(cuts --step 2)" '1/1 9/1 5 9 13'
    same "$(cuts --steps tile --step 2)" '1 9'
}

@test "a board that is nearly the recursion's steps in its order, with wrong pieces in their turn" {
    tile-gen 8 0 0 | sed '9s/.$/Z/' >wrong
    same "$(tile-render --steps level -f tiling wrong | tile-stats --tsv | cut -f 5,6 | xargs)" 'tiles bad_pieces 0 0 1 0 5 0 20 3'
}

@test "an animated SVG shows each step in turn, and the finished board without animation" {
    tile-gen 8 2 2 >board
    tile-render --steps level -f svg board >animated
    same "$(awk '/<animate/ { split($0, t, "0;"); time = t[3] + 0 } /^<path/ { paths[time]++ }
        END { for (time in paths) print time, paths[time] }' animated | sort -n | cut -d' ' -f2 | xargs)" '1 4 16'
    needs rsvg-convert pngtopnm
    same "$(rsvg-convert animated | pngtopnm | pixels 32)" "$(tile-render -f ppm board | pixels 32)"
}

@test "a frame outlines what its step has just placed, in PPM and in SVG" {
    tile-gen 8 2 2 >board
    # The cells with black just inside their top or their left side.
    outlined() {
        cat >frame
        { pixels 32 16 "${1:-2}" <frame && pixels 32 "${1:-2}" 16 <frame; } |
            awk -v black=$BLACK '/x/ { row = 0; next } { for (i = 1; i <= NF; i++) if ($i == black) print row "," i - 1; row++ }' |
            sort -u | grep -v 2,2 | xargs
    }
    same "$(tile-render --steps tile --step 1 -f ppm board | outlined)" '3,4 4,3'
    same "$(tile-render --steps tile --step 2 -f ppm board | outlined)" '1,1 1,2 2,1'
    empty "$(tile-render -f ppm board | outlined)"
    needs rsvg-convert pngtopnm
    # There the line lies across the tile's edge, and so also in the cells to its right and below.
    same "$(tile-render --steps tile --step 2 -f svg board | rsvg-convert | pngtopnm | outlined 1)" '1,1 1,2 1,3 2,1 3,1'
    empty "$(tile-render --steps tile -f svg board | rsvg-convert | pngtopnm | outlined 1)"
}

@test "a grid that a stray empty line breaks gets one warning, which names --size" {
    tile-gen -f numbers 8 2 2 | sed '3G; 5G' >parted
    tile-render parted >drawn 2>warning
    same "$(grep -c -e --size warning)" 1
    has "$(cat warning)" 'parted:5: an empty line'
    same "$(tile-render --size 8 parted 2>&1)" "$(tile-gen 8 2 2 | tile-render)"
    empty "$(tile-gen -f numbers --all 2x6 | tile-render 2>&1 >drawn)"
    empty "$({ grid | relabel 5 4 && echo && grid; } | tile-render 2>&1 >drawn)"
}

@test "nest colours by the Ls round the hole, and by level where there is none in view" {
    same "$(tile-gen 8 1 5 | tile-render -f ppm --color-by nest | lettered 32 | sed -n '1,2p;4,5p' | xargs)" \
        'AAAABBCC AAAAB#CC AAAACCCC AAAAAAAA'
    tile-gen --window 8,8,8 32 >window
    cmp <(tile-render -f ppm --color-by nest window) <(tile-render -f ppm --color-by level window)
}

@test "label gives each label one colour, and none prints dark lines on white" {
    same "$(rows 'R R G G' 'R X B G' 'G B B R' 'G G R R' | tile-render -f ppm --color-by label | lettered 32 | xargs)" 'AABB A#CB BCCA BBAA'
    same "$(tile-gen 4 | tile-render -f ppm --color-by none | pixels 1 | sed 1d | tr ' ' '\n' | sort -u | xargs)" "$BLACK $WHITE"
}

@test "in steps, none shades the tiles that are placed, close up and from afar" {
    shades() { pixels "$1" | sed "1d; s/$BLACK/#/g; s/$WHITE/./g; s/d8d8d8/x/g; s/ //g" | xargs; }
    tile-gen 4 >board
    same "$(tile-render -f ppm --color-by none --step 1 board | shades 32)" '#... ..x. .xx. ....'
    has "$(tile-gen 1024 | tile-render -f ppm --color-by none --step 2 --fit 256 | pixels 1)" d8d8d8
    needs rsvg-convert pngtopnm
    same "$(tile-render -f svg --color-by none --step 1 board | rsvg-convert | pngtopnm | shades 32)" '#... ..x. .xx. ....'
}

@test "in SVG, --cell is the cell's side whatever stands round the board, and --fit bounds it all" {
    measure() { sed 1q | tr -c '0-9.\n' ' ' | awk '{ printf "%.1f %.1f %d\n", $(NF - 5) / $(NF - 1), $(NF - 4) / $NF, $(NF - 5) }'; }
    for size in 4 2x12 64; do
        tile-gen $size >board
        for extras in '' --axes '--axes --color-by level' '--axes --color-by orientation'; do
            # shellcheck disable=SC2086 # options
            draw() { tile-render -f svg -o picture.svg $extras "$@" board && measure <picture.svg; }
            same "$(draw --cell 40 | cut -d ' ' -f 1,2), $(draw | cut -d ' ' -f 1,2)" '40.0 40.0, 32.0 32.0'
            (($(draw --fit 192 | cut -d ' ' -f 3) <= 192)) || false
        done
    done
}

@test "--labels numbers canonical tiles in their order of placement" {
    cmp <(tile-gen 16 3 9 | tile-render --labels) <(tile-gen -f numbers 16 3 9 | tile-render --labels)
    same "$(tile-gen 2x3 | tile-render --labels | tr -cd 0-9 | fold -w1 | tally | xargs)" '3 1 3 2'
    has "$(board xxy xyy | tile-render --labels)" '| x   x | y |'
}

@test "a region's outside is background, and its inner holes and a single hole stay black" {
    board '##...' '#....' '..#..' '....#' >region
    same "$(tile-render -f ppm region | pixels 32 | sed "1d; s/$BLACK/#/g; s/$WHITE/./g; s/ //g" | xargs)" '..... ..... ..#.. .....'
    same "$(tile-gen 2 | tile-render -f ppm | pixels 32 | sed -n 2p | cut -d' ' -f1)" $BLACK
    needs rsvg-convert pngtopnm
    same "$(tile-render -f svg region | rsvg-convert | pngtopnm | pixels 32)" "$(tile-render -f ppm region | pixels 32)"
}

@test "an uncovered cell has a dot in every scheme, and a label on red is white" {
    tile-gen 4 | sed '5s/.$/./' >wrong
    for scheme in distinct orientation level nest none label; do
        tile-render -f ppm --color-by $scheme wrong | pixels 32 | sed -n 5p | grep -Eq " ($BLACK|$OUTLINE)\$"
    done
    same "$(grid | tile-render -f svg --labels --hole 0,0 | grep -c 'fill="#ffffff">2<')" 3
}

@test "from afar, the lines are the outlines of the smaller board" {
    tile-gen 1024 700 330 | tile-render -f ppm --fit 192 --color-by none >far
    tile-gen 32 21 10 | tile-render -f ppm --cell 6 --color-by none >near
    marks() { pixels 6 3 0 | sed "1d; s/$WHITE/./g; s/[0-9a-f]\{6\}/|/g; s/ //g" | sed 15q; }
    same "$(marks <far)" "$(marks <near)"
    has "$(marks <far)" '|.|.|.|'
}

@test "from afar, the hole is ringed and nested, and a fault keeps its red ring, in PPM and SVG" {
    tile-gen 1024 700 330 >right
    for edit in '500s/./Z/500' '500s/././500'; do
        sed "$edit" right >wrong
        tile-render -f ppm --fit 256 wrong | pixels 1 | sed -n 2,200p | tr ' ' '\n' | grep -c $RED >count
        (($(cat count) > 50)) || false
        has "$(tile-render -f svg wrong)" "stroke=\"#$RED\""
    done
    tile-render -f svg right >picture
    same "$(grep -c '<circle cx="330.5" cy="700.5"' picture) $(grep -c $RED picture)" '2 0'
    (($(wc -c <picture) < 1000000)) || false
    same "$(tile-render -f ppm --fit 256 right | pixels 128 67 67 | sed 1d | tr ' ' '\n' | sort | uniq -c | sort -n | awk '{ print $1 }' | xargs)" '1 3'
}

@test "from afar, another tiling is averaged, and its SVG stays small" {
    tile-gen --random --seed 1 512 >other
    (($(tile-render -f ppm --fit 128 other | pixels 1 | tr ' ' '\n' | sort -u | wc -l) > 200)) || false
    tile-render -f svg --fit 512 other >picture
    (($(wc -c <picture) < 4000000)) || false
    same "$(grep -c stroke-opacity picture)" 0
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

@test "-o chooses the format by its suffix, and refuses those that other programs write" {
    tile-gen 4 >board
    tile-render -o a.ppm board && tile-render -f ppm board | cmp - a.ppm
    tile-render -o a.svg board && tile-render -f svg board | cmp - a.svg
    refuses 2 'tile-render -f ppm board | pnmtopng > a.png' tile-render -o a.png board
    for suffix in mp4 eps tex html pdf GIF docx; do
        refuses 2 ': tile-render -f ' tile-render -o a.$suffix board
    done
    same "$(ls a.*)" "$(rows a.ppm a.svg)"
    tile-render -f svg -o a.html board && cmp a.html a.svg
}

@test "the pipeline that -o offers makes the file, with every frame and at an odd size" {
    needs ffmpeg ffprobe rsvg-convert pnmtopng
    tile-gen 5 >board
    offered() { judged tile-render --cell 9 "$@" board 2>&1 | sed 's/.*: tile-render /tile-render /' | sh 2>log; }
    for file in 'a b.gif' a.mp4; do
        offered --steps tile -o "$file"
        same "$(ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 "$file")" 9
    done
    offered -o a.tex && offered -o a.png && offered -o a.eps
    same "$(for file in a.pdf a.png a.eps; do dd if=$file bs=4 count=1; done 2>/dev/null)" $'%PDF\211PNG%!PS'
}

@test "--separate writes a numbered file for each frame or board, or none at all" {
    mkdir out && cd out
    tile-gen 8 2 2 >../board
    tile-render --steps level --separate -o step.svg ../board
    same "$(echo ./*)" './step-01.svg ./step-02.svg ./step-03.svg ./step-04.svg'
    tile-render --step 1 -f svg ../board | cmp - step-02.svg
    rm ./*
    tile-gen --all 6 | tile-render --separate -f list -o tiles
    same "$(echo ./* | awk '{ print NF, $1, $NF }')" '162 ./tiles-001 ./tiles-162'
    rm ./*
    gives 2 'cannot open' tile-render --separate -o a.svg ../board ../board missing
    empty "$(ls)"
    refuses 2 'needs -o' tile-render --separate ../board
}

@test "a signal leaves no draft of -o behind" {
    needs perl
    mkdir out
    mkfifo input
    ulimit -c 0
    for signal in INT QUIT PIPE TERM HUP ALRM; do
        exec_with_signals tile-render -o out/a.svg input 3>&- &
        exec 5<>input
        await compgen -G 'out/*'
        kill -$signal $!
        ends_by $signal $!
        exec 5>&-
        same "$signal $(ls out)" "$signal "
    done
}

@test "a failure leaves the file of -o as it was, and nothing beside it" {
    mkdir out && echo precious >out/a.svg
    gives 2 'holds one board' tile-render -o out/a.svg <(tile-gen 2 && tile-gen 2)
    gives 2 'cannot open' tile-render -o out/a.svg missing
    same "$(ls out) $(cat out/a.svg)" 'a.svg precious'
}

@test "binary output to a terminal is refused" {
    script -qec true /dev/null </dev/null || skip 'needs the script command of util-linux'
    tile-gen 2 >board
    gives 2 'would garble the terminal' script -qec 'tile-render -f ppm board' /dev/null </dev/null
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

@test "-f with a format that other programs write gives the pipeline" {
    refuses 2 'tile-render --cell 9 -f ppm | pnmtopng > board.png' tile-render -f png --cell 9
}

@test "uncovered cells are one area, and a cut a wall, also where a word of 64 cells ends" {
    same "$(tile-gen --blank 128 | tile-render --window 5,62,1x4 | sed -n 2p)" '  .   .   .   .'
    same "$(tile-gen 128 | tile-render --step 1 --window 5,62,1x2 | sed -n 2p)" '  .   . |'
}

# Prints the pixels of a square picture that differ from their mirror image in its diagonal.
asymmetries() {
    pixels 1 | awk 'NR > 1 { for (i = 1; i <= NF; i++) at[NR - 1, i] = $i "" }
        END { for (r = 1; r < NR; r++) for (c = 1; c < r; c++) if (at[r, c] != at[c, r]) print r, c
              if (NR < 20) print "no picture" }'
}

@test "averages and a fault's ring are the same down as across" {
    empty "$(tile-gen 32 9 9 | tile-render -f ppm --color-by level --fit 25 | asymmetries)"
    tile-gen 128 | sed '66s/./Z/65' >wrong
    empty "$(tile-render -f ppm --color-by level --cell 1 wrong | asymmetries)"
}

@test "each label of an SVG stands in its own cell" {
    same "$(tile-gen 2 | tile-render -f svg --labels | sed -n 's/<text transform="translate(\([0-9. ]*\)).*/\1/p' | xargs)" \
        '1.50 0.66 0.50 1.66 1.50 1.66'
}
