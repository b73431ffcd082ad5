#!/usr/bin/env bats
# Ways of printing, right and wrong, in the seeded combinations of oracle/printing.awk.
load helpers

# verdicts WHAT SEED SIDE ROW COL: prints "FILE STATUS SIZE" for each output. PRINTING_SEED draws others.
verdicts() {
    rm -rf out && mkdir out
    tile-gen -f numbers "${@:3}" |
        awk -f "$ROOT/tests/oracle/printing.awk" dir=out what="$1" seed=$(($2 + 100 * ${PRINTING_SEED:-0}))
    judged tile-check --tsv --guess --size "$3" --hole "$4,$5" out/* | awk -F '\t' 'NR > 1 { print $1, $3, $4 "x" $5 }'
}

# marks LAYOUT PROMPT [FAULT]: the cases of each size that such a program passes.
marks() {
    record sizes --sizes 2,4 --run "read n r c; tile-gen -f numbers \$n \$r \$c |
        awk -f '$ROOT/tests/oracle/printing.awk' layout=$1 prompt=$2 seed=$2 fault=\$([ \$n = 2 ] || echo ${3:-})"
}

@test "every prompt may stand before every layout, lists and the 2x2 included" {
    seed=0
    for request in '2 0 0' '2 0 1' '2 1 0' '2 1 1' '4 0 0' '4 0 3' '4 2 1' '8 0 1' '8 7 7'; do
        # shellcheck disable=SC2086 # three numbers
        verdicts prompts $((seed += 1)) $request >all
        empty "$(grep -v ' ok ' all | sed "s/^/$request: /")"
        same "$(grep -c . all)" $((22 * 21))
    done
}

@test "no fault of printing passes in any layout, and a board with unfilled cells keeps its size" {
    seed=0
    for request in '4 0 0' '4 0 1' '4 3 0' '4 2 1' '8 0 0' '8 5 2' '8 7 3'; do
        # shellcheck disable=SC2086 # three numbers
        verdicts faults $((seed += 1)) $request >all
        side=${request%% *}
        empty "$(grep ' ok ' all | sed "s/^/$request: /")"
        empty "$(grep unfilled all | grep -v "invalid ${side}x$side" | sed "s/^/$request: /")"
        same "$(grep -c . all)" $((16 * 12 - 1 + 6 * 4))
    done
}

@test "a program gets its marks whatever its prompt, and none for a board that is misprinted" {
    prompt=1
    for layout in packed named-rows numbered-lists both-axes framed-bars tuples numbered-tiles table-of-tiles \
        tuple-of-tiles corners; do
        same "$layout: $(marks $layout $((prompt += 2)))" "$layout: 2:4/4 4:16/16"
    done
    for fault in fields.garbage-below framed-brackets.unfilled-half corners.no-last-tile; do
        same "$fault: $(marks "${fault%.*}" 4 "${fault#*.}")" "$fault: 2:4/4 4:0/16"
    done
}

@test "a row of garbage is a row, however its numbers run together" {
    for garbage in '   0   04113   0' '857743392874520608' '   0857743392  -1874520608'; do
        gives 1 '5x4' tile-check --size 4 <(grid | sed 's/ *\(.\)/   \1/g' && echo "$garbage")
    done
    gives 0 'ok: 2x2' tile-check <(rows '1 1' '0 1' 1234567)
}

@test "a cell with a frame is a cell though it is blank, and a sheet's empty columns are none" {
    gives 1 'invalid: 4x4' tile-check <(rows '[p][p][ ][ ]' '[p][*][ ][ ]' '[ ][ ][ ][r]' '[ ][ ][r][r]')
    gives 1 'invalid: 2x3' tile-check <(rows '| p | p |   |' '| p | * |   |')
    gives 0 'ok: 4x4' tile-check <(grid | tr ' ' , | sed 's/.*/,&,,/')
}

@test "0 is unfilled wherever the count starts, and so is the only label of another kind" {
    for first in 2 10 100; do
        for lost in 1 3 5; do
            gives 1 'lack one' tile-check <(grid | awk -v first=$first -v lost=$lost '
                { for (i = 1; i <= NF; i++) $i = !$i ? "X" : $i == lost ? 0 : $i + first - 1 } 1')
        done
    done
    for pair in 'A B C D:□' '■ ▲ ● ◆:-' '■ ▲ ● ◆:o' 'T1 T2 T3 T4:E' 'A B C D:99' '@ % & +:0'; do
        read -r a b c d <<<"${pair%:*}"
        gives 1 'unlike every other label' tile-check <(grid | relabel 0 '#' | relabel 1 "$a" | relabel 2 "$b" |
            relabel 3 "${c/&/\\&}" | relabel 4 "$d" | relabel 5 "${pair#*:}")
    done
    gives 0 'ok: 4x4' tile-check <(grid | tr 1-4 A-D)
}

@test "a first corner that repeats the request is an echo only if the list is whole without it" {
    tile-gen 4 1 1 | tile-render -f corners | grep -vx '2 2 1' >rest
    corners=(tile-check --from corners --size 4)
    gives 0 'ok: 4x4' "${corners[@]}" <(echo 'Size and hole: 2 2 1' && cat rest)
    gives 0 'ok: 4x4' "${corners[@]}" --hole 1,1 <(rows 'Size and hole: 4 1 1' '2 2 1' && cat rest)
    gives 0 'ok: 4x4' "${corners[@]}" --hole 1,1 <(rows '4 1 1' '2 2 1' && cat rest)
    gives 0 'ok: 4x4' tile-check --guess <(rows 'Size and hole: 4 1 1' '2 2 1' && cat rest)
    gives 1 'overlap' "${corners[@]}" --hole 1,1 <(rows 'Size (2-64) 2 2 1' '2 2 1' && cat rest)
    gives 1 'overlap' tile-check --from corners --size 2 --hole 0,0 --base 0 <(rows '1 1 1' '1 1 1')
    gives 1 'no shape 0' tile-check --from corners --size 2 --hole 0,0 <(rows '2 0 0' '2 0 0' '1 1 1')
}

@test "a prompt hides no tile and no cell" {
    gives 2 'the line has' tile-check --from list --size 2 <<<'T1: (0,0) (0,0) (0,0) T2: (0,1) (1,0) (1,1)'
    gives 2 'the line has 8' tile-check --from list --size 2 <<<'Tile (0,0) (0,1) (1,0) (1,1)'
    gives 1 'the row has 7 cells' tile-check <(printf 'Size: 2 2 X ' && grid)
    gives 1 'the row has 6 cells' tile-check <(rows 'n=a#aabb' 'a#cb' dcce ddee)
}

@test "a surplus first row or tile is not lost, however the text before it ends" {
    guess=(tile-check -q --guess --size 4 --hole '1,1')
    for text in '*** 4 x 4 ***' 'Board 4 x 4 ' 'Board 4x4 ' 'Lab v1.2 ' 'Board, ' '"Board" ' '[Board] ' '$ '; do
        for format in numbers letters corners; do
            case $format in
            numbers) tile-gen -f numbers 4 1 1 ;;
            letters) tile-gen 4 1 1 | sed 1d ;;
            corners) tile-gen 4 1 1 | tile-render -f corners ;;
            esac >right
            if "${guess[@]}" <(printf %s "$text" && sed 1p right); then
                same "$text before $format passes" 'it fails'
            fi
        done
    done
}

@test "the hole counts among the cells of a surplus row that has no separators" {
    for surplus in 'BB#' 'B#C' '■BB' 'BB0'; do
        gives 1 '5x4' tile-check --size 4 <(rows 'n: BB#C' BACC DAAE DDEE "$surplus")
    done
    gives 0 'ok: 4x4' tile-check --size 4 <(rows 'n: BB#C' BACC DAAE DDEE 'OK!')
}

@test "a last board of tuples that lacks a column is a board, and not some places" {
    grid | sed 's/ /, /g; s/.*/(&)/' >tuples
    gives 1 'invalid: 4x3' tile-check --last <(cat tuples && echo Then: && sed 's/, .)/)/' tuples)
    gives 0 'ok: 4x4' tile-check --last <(cat tuples && rows Holes: '(1, 1)' '(1, 1)')
}

@test "a prompt may end in a comma after a word or a letter, and takes no cell with it" {
    for text in 'Enter n, ' 'Enter size, '; do
        gives 0 'ok: 4x4' tile-check <(printf %s "$text" && grid | tr ' ' ,)
        gives 0 'ok: 4x4' tile-check <(printf %s "$text" && grid | awk '{ print NR - 1 ": " $0 }')
    done
    gives 0 'ok: 2x2' tile-check --size 2 <(rows 'Enter size A,A' A,-1)
    gives 1 'the row has 5 cells' tile-check <(printf 'Size: X, ' && grid | sed 's/ /, /g')
}

@test "a prompt may end in a word that starts with a digit, and before packed rows in any blank" {
    for text in 'Board 4x4 ' 'Side 2^k '; do
        gives 0 'ok: 4x4' tile-check <(printf %s "$text" && tile-gen -f numbers 4 1 1)
        gives 0 'ok: 4x4' tile-check --guess <(printf %s "$text" && tile-gen 4 1 1 | tile-render -f corners)
    done
    for text in 'Board, ' '[Board] ' 'Board | ' '$ '; do
        gives 0 'ok: 4x4' tile-check <(printf %s "$text" && tile-gen 4 1 1 | sed 1d)
    done
}

@test "a 2x2 is read under its column numbers, its place or a prompt" {
    guess=(tile-check --guess --size 2 --hole '0,0')
    gives 0 'ok: 2x2' "${guess[@]}" <(rows 'Row 0: 0 1' 'Row 1: 1 1')
    gives 0 'ok: 2x2' "${guess[@]}" <(rows '(1, 1)' 'X 1' '1 1')
    gives 0 'ok: 2x2' "${guess[@]}" <(rows '0 1' 'X 1' '1 1' 'Hole 0 0')
    gives 0 'ok: 2x2' "${guess[@]}" <(rows 'Hole? 0' 1 1 1)
    gives 0 'ok: 2x2' "${guess[@]}" <(rows 'Size: Board 2x2' 'X 2 ' '2 2 ')
    gives 1 '3x2' tile-check --size 2 <(rows '0 1' 'X 1' '1 1')
}

@test "a refusal names the option that would read the text" {
    gives 1 'use --last' tile-check <(grid | relabel '[345]' . && echo && grid)
    gives 2 'use --from list' tile-check <<<'[((0,1),(1,0),(1,1)), ((0,2),(0,3),(1,3)), ((2,0),(3,0),(3,1))]'
}

@test "a right 8x8 that counts from 1 shows that 0 is unfilled, whatever the 2x2 has" {
    # shellcheck disable=SC2016 # for the program's shell
    command='read n r c; tile-gen -f numbers $n $r $c | sed "s/^0 /X /; s/ 0/ X/" | tr $((n == 2 ? 1 : 0)) 0'
    same "$(record sizes --run "$command" --sizes 2,4)" '2:0/4 4:16/16'
}

@test "a prompt may repeat the size and the hole, though two of them are alike" {
    gives 0 'ok: 4x4' tile-check <(printf 'Input 4 1 1 : ' && tile-gen -f numbers 4 1 1)
}

@test "a tile left at 0 is noticed though the count passes over the hole's number" {
    gives 0 'ok: 4x4' tile-check <(rows '1 1 2 2' '1 3 4 2' '5 4 4 6' '5 5 6 6')
    gives 1 '"0" stands among numbers that count' tile-check <(rows '1 1 2 2' '1 3 4 2' '0 4 4 6' '0 0 6 6')
}

@test "the character after the hole's mark is no tile among letters" {
    gives 1 'unlike every other label' tile-check --from grid <(rows 'a a b b' 'a # c b' '$ c c d' '$ $ d d')
}

@test "a sentence above a 2x2 may give the hole's column first" {
    gives 0 'ok: 2x2' tile-check --size 2 --hole 0,1 <(rows 'The hole is at 1 0' '1 0' '1 1')
}

@test "a last block that is a column off is a wrong answer, and no table after a right one" {
    gives 1 'invalid: 2x3' tile-check --guess <(rows '1 1' '1 0' '' '1 0 1' '2 1 3')
}

@test "a banner of marks round a word is no row, though with the echo before it it is as wide" {
    gives 0 'ok: 8x8' tile-check <(echo 'Enter: 8 0 0 * Board * * *' && tile-gen -f numbers 8)
}
