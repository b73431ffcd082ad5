#!/usr/bin/env bats
# Grids as other programs print them: lenient about layout, never about content.
load helpers

OK='ok: 4x4, 5 tiles, hole at 1,1'

# reads_as_grid FORMAT: printf's output is the board of grid(), with and without --size.
reads_as_grid() {
    # shellcheck disable=SC2059 # the escapes are wanted
    printf -- "$1" >out
    same "$(tile-check out)" "out: $OK" && same "$(tile-check -s 4 --hole 1,1 out)" "out: $OK"
}

# never_passes ROW...: all the rows are read, and the board is invalid, with and without --size.
never_passes() {
    rows "$@" >out
    local size
    size=$(awk 'NR == 2 { cols = NF } END { print NR "x" cols }' out)
    gives 1 "invalid: $size," tile-check out && gives 1 "invalid: $size," tile-check -s 4 out
}

# Prints each dressed file whose verdict differs from that of the same cells written cleanly.
disagreements() {
    judged tile-check --tsv "$@" dressed/* | awk -F '\t' -v lax="$(($# == 0))" '
        NR > 1 && (!($1 in status) || $3 != "ok") { status[$1] = lax && $3 != "ok" ? "not ok" : $3 }
        END {
            for (file in status) {
                clean = file
                sub(/\/.*\./, "/clean.", clean)
                if (status[file] != status[clean] || (file ~ /\.0$/ && status[file] != "ok"))
                    print file, status[file]
                wrong += status[file] != "ok"
            }
            if (wrong < NR / 2) print "too few corruptions"
        }'
}

@test "in every layout, seeded corruptions get the verdict of the same cells written cleanly" {
    mkdir dressed
    for request in '4 1 1' '4 3 3' '8 0 0' '8 7 2' '7 3 3' '32 5 31'; do
        read -r size row col <<<"$request"
        tile-gen -f numbers "$size" "$row" "$col" |
            awk -v dir=dressed -v cases=$((size < 32 ? 28 : 10)) -v seed=$((size + row + 11)) \
                -f "$ROOT/tests/oracle/dress.awk"
        empty "$(disagreements -s "$size" --hole "$row,$col")"
        empty "$(disagreements)"
        rm dressed/*
    done
}

@test "in every layout, junk, a blank row, a second board or unwritten tiles never pass" {
    mkdir dressed
    for request in '8 0 0' '8 5 6' '16 9 3'; do
        read -r size row col <<<"$request"
        tile-gen -f numbers "$size" "$row" "$col" |
            awk -v dir=dressed -v cases=22 -v seed=$((size + row)) -v spoil=1 -f "$ROOT/tests/oracle/dress.awk"
        for options in --last "--last --split" "--last -s $size --hole $row,$col" --guess "--guess -s $size"; do
            # shellcheck disable=SC2086 # several options
            run tile-check --tsv $options dressed/*
            same "${#lines[@]} $(grep "${TAB}ok$TAB" <<<"$output")" "$((1 + $(find dressed -type f | wc -l))) "
        done
    done
}

@test "in every layout, damage to the last board never passes, alone or with --last, --split or --guess" {
    mkdir dressed
    for request in '8 0 1' '8 5 6' '16 9 3'; do
        read -r size row col <<<"$request"
        tile-gen --random --seed "$row" -f numbers "$size" "$row" "$col" |
            awk -v dir=dressed -v cases=24 -v seed=$((size + col)) -v damage=1 -f "$ROOT/tests/oracle/dress.awk"
        for option in --from=auto --last --split --guess; do
            judged tile-check --tsv $option -s "$size" --hole "$row,$col" dressed/* |
                awk -F '\t' 'NR > 1 && $3 != "ok" { print $1 }' | uniq >failed
            same "$option $(rows dressed/* | comm -23 - failed)" "$option "
        done
    done
}

@test "each kind of output and of bug in the fixtures gets its verdict" {
    cd "$FIXTURES/cases"
    sed 1d ../cases.tsv | tr '|\t' '/|' | while IFS='|' read -r file options expected why; do
        code=0
        # shellcheck disable=SC2086 # several options
        tile-check -q $options "$file" 2>/dev/null || code=$?
        [[ $expected == *$code* ]] || same "$file ($why): $code" "$file ($why): $expected"
    done
}

@test "all three readers see the same board" {
    printf 'n? [[2, 2, 3, 3], [2, -1, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]\n' >out
    same "$(tile-render -f tiling out)" "$(tile-gen 4 1 1)"
    same "$(tile-stats <out)" "$(tile-gen 4 1 1 | tile-stats)"
}

@test "arrays are read as Python, numpy and Node print them" {
    reads_as_grid 'array([[2, 2, 3, 3],\n       [2, 0, 1, 3],\n       [4, 1, 1, 5],\n       [4, 4, 5, 5]])\n'
    reads_as_grid '(2, 2, 3, 3)\n(2, 0, 1, 3)\n(4, 1, 1, 5)\n(4, 4, 5, 5)\n'
    reads_as_grid '2.0 2.0 3.0 3.0\n2.0 -1.0 1.0 3.0\n4.0 1.0 1.0 5.0\n4.0 4.0 5.0 5.0\n'
    reads_as_grid "[\n$(grid | sed 's/\(.\) \(.\) \(.\) \(.\)/  [\\n    \1, \2,\\n    \3, \4\\n  ],/')\n]\n"
    tile-gen -f numbers 32 9 9 | awk '{ for (i = 1; i <= NF; i++) printf("%s%4d%s", i == 1 ? " [" : "", $i, i == NF ? "]\n" : i == 18 ? "\n  " : "") }' >wrapped
    gives 0 'ok: 32x32' tile-check wrapped
    reads_as_grid "$(grid | sed 's/^/[1] /')\n"
    gives 2 'no board found' tile-check -s 2 --hole 0,1 <(echo '[[1], [1, 1]]')
    gives 2 'MATLAB' tile-check <(rows 'Columns 1 through 3' '' '2 2 3' '2 0 1')
    gives 2 'set_printoptions' tile-check <(rows '[[2 2 ... 3 3]' ' [2 0 ... 1 3]' ' [4 4 ... 5 5]]')
}

@test "titles, prompts, echoes and timings are text" {
    cells=$(grid)
    for before in '4\n1 1\n' 'Case #1:\n' '* * * TILING * * *\n' '--- 4 x 4 ---\n' '4 x 4\n' 'Введите размер: ' \
        'Enter x y ' '1. Run\n2. Exit\nChoice: ' 'Hole at (1, 1)\n' 'sep=;\n' '\033[H\033[2J'; do
        reads_as_grid "$before$cells\n"
    done
    for after in '\n5\n' '\n0.0012\n' '\nreal\t0m0.002s\n' '\nAgain? (y/n) ' ' Press any key . . .'; do
        reads_as_grid "$cells$after"
    done
    reads_as_grid 'AABB\nA#CB\nDCCE\nDDEE\n0:00:00.000123\n'
}

@test "index headers may be letters, stand below, or end in an arrow" {
    reads_as_grid '4 2 2 3 3\n3 2 0 1 3\n2 4 1 1 5\n1 4 4 5 5\n  a b c d\n'
    reads_as_grid '0 -> 2 2 3 3\n1 -> 2 0 1 3\n2 -> 4 1 1 5\n3 -> 4 4 5 5\n'
    reads_as_grid 'A: 2 2 3 3\nB: 2 0 1 3\nC: 4 1 1 5\nD: 4 4 5 5\n'
    gives 0 'ok: 2x2' tile-check <(rows '0 | 0 1' '1 | 1 1')
}

@test "a row with a damaged index is still a row" {
    gives 1 'the row has 3 cells' tile-check <(rows '0: 2 2 3 3' '1: 2 0 1 3' '2: 4 1 1 5' '3:: 4 4 5')
    gives 2 'no board found' tile-check -s 2 <(printf '0: 2 \313\337\n1:: 3 3\n2 2 2 2  13 ')
}

@test "labels may be any characters, and lines may end in CR" {
    reads_as_grid '🟥🟥🟩🟩\n🟥⬛🟦🟩\n🟩🟦🟦🟥\n🟩🟩🟥🟥\n'
    reads_as_grid '**++\n*#-+\n=--~\n==~~\n'
    reads_as_grid '2 2 3 3\r2 0 1 3\r4 1 1 5\r4 4 5 5\r'
}

@test "fixed-width fields may run together" {
    tile-gen -f numbers 32 3 20 | awk '{ for (i = 1; i <= NF; i++) printf "%3d", $i; print "" }' >tight
    grep -q '[0-9]\{9\}' tight
    gives 0 'ok: 32x32, 341 tiles, hole at 3,20' tile-check tight
}

@test "in fixed-width fields the hole may be blank or off the alignment" {
    for layout in '%4d:    ' '%-4d:    ' '%3d:   ' '%3d: X ' '%4d: X  ' '%6d:      '; do
        for request in '32 1 1' '32 20 0' '32 31 31' '16 0 15'; do
            read -r size row col <<<"$request"
            tile-gen -f numbers "$size" "$row" "$col" |
                awk -v cell="${layout%:*}" -v hole="${layout#*:}" \
                    '{ for (i = 1; i <= NF; i++) printf $i ? cell : hole, $i; print "" }' >out
            gives 0 "hole at $row,$col" tile-check out
        done
    done
}

@test "a cell in brackets of its own may be blank" {
    gives 0 'hole at 0,0' tile-check <(tile-gen -f numbers 4 | sed 's/ //g; s/./[&]/g; s/0/ /')
}

@test "cells are not taken for indices where that is in doubt" {
    gives 1 'invalid: 3x2' tile-check <(rows '1 1' '2 3' '3 3')
    gives 1 'invalid: 3x3' tile-check <(rows '1 2 3' '4 4 5' '4 5 5')
    gives 1 'invalid: 3x3' tile-check <(rows '1 7 7' '2 7 8' '3 8 8')
    gives 1 'invalid: 4x5' tile-check <(rows '2 2 2 3 3' '1 2 0 1 3' '2 4 1 1 5' '3 4 4 5 5')
    gives 1 'invalid: 5x2' tile-check <(rows 20 13 22 23 33)
    gives 0 'ok: 2x3' tile-check -s 2x3 <(rows '1 2 3' '4 4 5' '4 5 5')
    gives 0 'ok: 3x2' tile-check -s 3x2 <(rows '1 7 7' '2 7 8' '3 8 8')
}

@test "no surplus row or column of small numbers is dropped, unless it counts up or down" {
    for cells in '0 1/1 1' '1 1 2/1 2 2' '2 2/2 3/3 3' '2 2 3 3/2 0 1 3/4 1 1 5/4 4 5 5'; do
        awk -v cells="$cells" '
            function save(text, rows, cols,    file) {
                file = rows "x" cols "." files++ "." digits
                print text >file
                close(file)
            }
            BEGIN {
                rows = split(cells, row, "/"); cols = split(row[1], unused, " "); gsub("/", "\n", cells)
                for (n = 0; n < 256; n++) {
                    digits = line = left = ""
                    for (i = 1; i <= 4; i++) digits = digits int(n / 4 ^ (i - 1)) % 4
                    for (i = 1; i <= cols; i++) line = line substr(digits, i, 1) " "
                    for (i = 1; i <= rows; i++) left = left substr(digits, i, 1) " " row[i] "\n"
                    if (n < 4 ^ cols) save(line "\n" cells, rows + 1, cols)
                    if (n < 4 ^ cols) save(cells "\n" line, rows + 1, cols)
                    if (n < 4 ^ rows) save(left, rows, cols + 1)
                }
            }'
    done
    judged tile-check --tsv ./*x* >verdicts
    same "$(awk -F '[\t.]' '$6 == "ok" && $2 != "/" $7 "x" $8 { print $2, $4 }' verdicts | sort)" \
        "$(rows '/4x5 0123' '/4x5 3210' '/5x4 0123')"
}

@test "a board with a header is judged even after a grid" {
    gives 1 'invalid: 2x2, 4 faults, no hole (board 2)' tile-check <(grid && board ab cd)
    gives 1 'cut short' tile-check <(grid && rows '' 'tiling 4 4')
}

@test "the hole is the one cell in no tile, whatever its mark" {
    for mark in -1 X '*' 9 '#' . MS '~' None; do
        reads_as_grid "$(grid | sed "s/0/$mark/")"
    done
}

@test "no other cell may carry the hole's mark" {
    never_passes '0 0 3 3' '0 7 1 3' '4 1 1 5' '4 4 5 0'
    never_passes '2 2 3 3' '2 5 1 3' '4 1 1 5' '4 4 5 5'
    never_passes '2 2 3 3' '2 0 1 3' '4 1 1 0' '4 4 0 0'
}

@test "the hole's mark is checked far above the hole on a large grid" {
    tile-gen -f numbers 512 511 511 | sed 's/ 0$/ 9/' >far
    gives 1 'cell 511,511' tile-check far
}

@test "several holes are invalid unless --board lists them" {
    rows '# 1 1 2' '# 1 2 2' >two
    gives 1 'a second hole; if the board has several, give --board' tile-check two
    gives 0 '2 holes' tile-check --board <(board '#...' '#...') two
    tr '#' 0 <two | tile-check -q --board <(board '#...' '#...')
}

@test "#, . and negative numbers never label a tile, and 0 may" {
    for label in '#' . -1 -7 None '<nil>' False; do
        never_passes "$label $label 3 3" "$label X 1 3" '4 1 1 5' '4 4 5 5'
    done
    gives 0 "$OK, taking 0 for a tile" tile-check <(rows '0 0 3 3' '0 X 1 3' '4 1 1 2' '4 4 2 2')
}

@test "a line of one repeated mark is a rule" {
    reads_as_grid "- - - -\n$(grid)\n====\n"
}

@test "a line of labels beside a board is a row if it has more than half the width" {
    never_passes '7 8 9' "$(grid)"
    never_passes "$(grid)" '7 8 9'
    never_passes "$(grid)" '0 0 0 0'
    never_passes "$(grid)" '-1 -1 -1 -1'
    reads_as_grid "7 8\n$(grid)\n7 8\n"
}

@test "a surplus row of words or of a narrow board is not taken for text" {
    never_passes 'red red tan tan' 'red sky sky tan' 'ash sky oak oak' 'ash ash oak gap' 'ash ash oak gap'
    gives 1 'invalid: 3x2, 2 faults, no hole' tile-check <(rows '*B' '*B' BB)
    gives 1 'invalid: 3x3' tile-check <(rows 'aa aa bb' 'aa bb bb' 'cc dd ee')
    gives 1 'invalid: 3x3' tile-check <(rows aab abb --+)
    gives 1 'an echo of the input' tile-check <(echo 4 1 1 && grid)
}

@test "a line of empty fields is an empty line, unless that row is to be all holes" {
    for empty in ',,,' ';;;' '"","","",""'; do
        reads_as_grid "My board,,,\n$empty\n$(grid | tr ' ' ,)\n$empty\n$empty\n"
    done
    gives 0 "$OK" tile-check -s 4 <(grid | tr ' ' , | awk '1; NR == 2 { print ",,," }')
    gives 1 'the board is 3x4, not 4x4' tile-check -s 4 <(grid | tr ' ' , | sed '4s/[0-9]//g')
    rows 'Title,,' ,, ,, 1,1,2 1,2,2 ,, 3,3,4 3,4,4 ,, ,, >sheet
    gives 0 'ok: 7x3, 4 tiles, 9 holes' tile-check --hole-mark '' --board <(board '###' ... ... '###' ... ... '###') sheet
}

@test "column numbers are told from a row above a board of any height" {
    for side in 7 64 65 67 128; do
        tile-gen -f numbers $side 2 2 | awk 'NR == 1 { for (i = 0; i < NF; i++) printf "%d ", i; print "" } 1' >out
        gives 0 "ok: ${side}x$side" tile-check out
    done
}

@test "a narrower board that touches another is not passed over" {
    gives 1 'the row has 8 cells, and the board is 4 wide' tile-check <(grid | sed '4s/5$/9/' && tile-gen -f numbers 8)
    gives 1 'the board is 8x7, not 8x8' tile-check --guess -s 8 <(tile-gen 8 | tile-render -f list && echo && tile-gen 8 | sed '1d; s/.$//; s/./& /g')
}

@test "part of a row near the end is a board that was cut off, unless it could be an echo" {
    tile-gen -f numbers 8 2 5 >first
    for last in '7 7' '7 7 9' '1 2 3 4 5' '[[7, 7, 9' $'7 7 9\nKilled'; do
        gives 1 'not 8x8' tile-check --last -s 8 --hole 2,5 <(cat first && rows Next: "$last")
    done
    for last in '2 5' '8 2 5' '0 0 0' 'Tiles: 21 21' 'Hole = [5, 5]' '3 31'; do
        gives 0 'ok: 8x8, 21 tiles, hole at 2,5' tile-check --last -s 8 --hole 2,5 <(cat first && rows "$last")
    done
}

@test "a variable's value is a title, even above a board that is three wide" {
    gives 0 'ok: 2x3' tile-check <(rows 'n = 8' '1 2 2' '1 1 2')
    never_passes 'n 2 8' '1 2 2' '1 1 2'
    never_passes '1 = 8' '1 2 2' '1 1 2'
}

@test "a prompt before the first row is words, but hides no cell" {
    reads_as_grid "Size and hole: $(grid)"
    reads_as_grid "> > > $(grid)"
    never_passes "> > > 9 $(grid)"
    never_passes "Size and hole: 9 $(grid)"
}

@test "text or a wider gap ends a board, and with --size any gap after the last row" {
    same "$({ grid && echo Next: && grid && echo && grid; } | tile-check | grep -c "$OK")" 3
    { grid | sed G && grid | sed G; } >spaced
    same "$(tile-check -s 4 spaced | grep -c "$OK")" 2
    gives 1 'an empty line or a rule ends a board' tile-check <(grid | sed 2G)
}

@test "a single cell is a board only with -s 1" {
    gives 2 'no board found' tile-check <(echo 0)
    gives 0 'ok: 1x1' tile-check -s 1 <(echo 0)
}

@test "--last skips the picture before, but not a last board that is cut short" {
    { rows '0 0 0 0' '0 X 0 0' '0 0 0 0' '0 0 0 0' '' && grid | tr 0 X; } >both
    gives 1 'use --last' tile-check both
    gives 0 "$OK" tile-check --last both
    gives 1 'invalid: 2x4, 1 fault, hole at 1,1 (board 2)' tile-check --last -s 4 <(grid && echo && grid | sed 2q)
}

@test "--split cuts a piece only if there is exactly one way" {
    rows '2 2 3 3' '2 0 1 3' '1 1 1 5' '1 1 5 5' >shared
    gives 1 'use --split' tile-check shared
    gives 0 'hole at 1,1, after splitting' tile-check --split shared
    gives 1 'cannot be split' tile-check --split <(board aaaabb a..abb aaaaaa | tr . c)
    gives 2 'several ways' tile-check --split <(board aaabb aaab#)
    gives 1 'lone cell' tile-check --split <(board aaabb aaabc)
    gives 1 'the board is unfilled' tile-check --split <(rows '1 1 1 1' '1 0 1 1' '1 1 1 1' '1 1 1 1')
}

@test "UTF-16 and binary input are refused as such" {
    gives 2 'this is UTF-16' tile-check <(printf '\377\3760\0 \0001\0\n\0')
    gives 2 'binary data' tile-check <(printf '\177ELF\2\1\1\0\0\0')
}

@test "a sign or a mark is never taken for a separator" {
    gives 1 'invalid: 2x2, 3 faults, hole at 0,0' tile-check <(rows '0 1' '1 -1')
    gives 1 'invalid: 2x2, 2 faults, hole at 0,1' tile-check <(rows '1,-1' '1,X')
    reads_as_grid "$(grid | sed 's/ / \& /g; s/$/ \\\\\\\\/')\n"
    reads_as_grid "$(grid | sed 's/0/\&/')\n"
}

@test "a frame of stars or bars is no part of the board" {
    reads_as_grid "***********\n$(grid | sed 's/.*/* & */')\n***********\n"
    reads_as_grid '+----+\n|aabb|\n|a#cb|\n|dcce|\n|ddee|\n+----+\n'
}

@test "an echo of the request is text only above a board that is whole without it" {
    gives 0 "$OK" tile-check -s 4 --hole 1,1 <(echo 2 1 1 && grid)
    gives 1 '5x4' tile-check -s 4 --hole 1,1 <(echo 4 1 2 && grid)
    gives 1 'the row has 3 cells' tile-check -s 4 --hole 1,1 <(echo 4 1 1 && grid | sed 1d)
    gives 0 'ok: 2x2, 1 tile, hole at 1,1' tile-check -s 2 --hole 1,1 <(rows 'Hole: 1 1' '1 1' '1 0')
    gives 1 3x2 tile-check -s 2 --hole 1,1 <(rows '1 1' '1 1' '1 0')
}

@test "a stray empty line is passed over only if the parts make the expected square" {
    gives 0 "$OK" tile-check -s 4 <(grid | sed '1G; 3G')
    gives 1 'invalid: 3x4, 1 fault, no hole (board 2)' tile-check -s 4 <(grid | sed '2G; 4p')
    gives 1 'invalid: 2x4, 1 fault, no hole (board 2)' tile-check -s 4 <(grid | awk '1; NR == 2 { print "-------" }')
}

@test "with --last, each further --size rows are a board, even a single one" {
    gives 0 'board 2' tile-check --last -s 4 <(grid | tr 1-5 . && grid)
    gives 1 '1x2, not 2x2' tile-check --last -s 2 <(rows AA 'A*' 'A*')
}

@test "unfilled cells are uncovered, on a board too large to hold as well" {
    tile-gen -f numbers 512 7 7 | relabel 0 -1 >large
    gives 1 '"0" is on several tiles' tile-check <(relabel '5000|80000' 0 <large)
    gives 1 '"?" is unlike every other label' tile-check <(relabel 80000 '?' <large)
    gives 1 '"0" stands among numbers that count' tile-check <(relabel 80000 0 <large)
    gives 0 'taking 0 for a tile' tile-check <(relabel 87381 0 <large)
    gives 0 'ok: 512x512, 87381 tiles, hole at 7,7' tile-check --empty-mark none <(relabel '5000|80000' 0 <large)
    same "$(tile-stats --field uncovered "$FIXTURES/cases/centre-tiles-left-at-0.txt")" 15
    gives 1 '--empty-mark none' tile-check "$FIXTURES/cases/gap-of-dashes.txt"
}

@test "--split is neither suggested nor guessed where labels are meant to be unique" {
    tile-gen -f numbers 8 0 0 | relabel 3 2 >merged
    run -1 tile-check merged
    [[ $output == *'6 cells'* && $output != *--split* ]] || false
    gives 1 'invalid: 8x8, 1 fault, hole at 0,0' tile-check --guess merged
    gives 0 'after splitting' tile-check --split merged
    gives 1 'invalid: 4x4, 1 fault, hole at 2,1' tile-check --guess --max-labels 4 "$FIXTURES/cases/rotation-codes.txt"
}

@test "--guess says what it assumed" {
    cd "$FIXTURES/cases"
    gives 0 'assuming --from grid --last (board 6)' tile-check --guess every-step.txt
    gives 0 '"split":true,"assumed":"--from grid --split",' tile-check --guess --json rotation-codes.txt
    gives 0 'assuming --from corners --size 4x4 --base 1' tile-check --guess corners-from-1.txt
    gives 0 'assuming --from list' tile-check --guess list-numpy-3d.txt
    gives 0 'assuming --from outline' tile-check --guess outline-plus.txt
    gives 1 'a piece of 6 cells' tile-check --guess outline-missing-wall.txt
    gives 1 'invalid: 4x4, 2 faults, hole at 2,1' tile-check --guess <(sed 's/4 4 5 5/4 4 4 5/' list-beside-grid.txt)
}

@test "--hole-mark and --empty-mark name the only marks" {
    gives 0 "$OK" tile-check --hole-mark 0 <(grid)
    gives 1 'lone cell' tile-check --hole-mark X <(grid)
    gives 1 '3 cells from here on are uncovered' tile-check --empty-mark 5 <(grid)
    gives 0 "$OK" tile-check --empty-mark none <(grid | sed 's/5/-5/g; s/3/./g')
    refuses 2 'must differ' tile-check --hole-mark 0 --empty-mark 0
}

@test "an outline that is cut short or has a further column is invalid" {
    tile-gen 4 1 1 | tile-render >drawn
    # shellcheck disable=SC2016 # these are for sed
    for edit in '$d' '8,$d' '4s/$/   |/' '2s/ |/  /' '2s/| /|!/' '2s/| /|./'; do
        gives 1 "invalid: $([ "$edit" = '8,$d' ] && echo 3 || echo 4)x4," tile-check <(sed "$edit" drawn)
    done
    gives 1 'invalid: 1x4, 1 fault, no hole (board 2)' tile-check --last <(cat drawn && echo && sed 3q drawn)
}

@test "colours decide only where the cells are otherwise alike" {
    cd "$FIXTURES/cases"
    gives 1 'invalid: 4x4, 1 fault, hole at 2,1' tile-check <(sed 's/35m/33m/g' colour-foreground.txt)
    gives 1 'invalid: 5x4, 2 faults, hole at 2,1' tile-check <(sed '$p' colour-background.txt)
    gives 1 'invalid: 5x4, 1 fault, hole at 2,1' tile-check <(cat colour-foreground.txt && echo '■ ■ ■ ■')
    gives 0 'hole at 2,1' tile-check <(printf '\033[1;34mThe result\033[0m\n' && cat colour-background.txt)
    gives 0 'hole at 2,1' tile-check <(sed 's/\[4\([1-5]\)m/[48;2;\10;0;9m/g' colour-background.txt)
}

@test "a coloured line that starts a board is its first row, whatever its glyphs" {
    printf '\033[41mab\033[42mcd\033[0m\n\033[41m  \033[43m  \033[0m\n' >odd
    run -1 bash -c 'set -o pipefail; tile-check --from color odd | head'
    has "$output" 'invalid: 2x2'
}

@test "the fast path takes wide rows, and gives the labels that the plain one does" {
    mkdir dressed
    tile-gen -f numbers 128 100 3 | awk -v dir=dressed -v cases=7 -v seed=6 -f "$ROOT/tests/oracle/dress.awk"
    for layout in clean tabs commas quoted pipes python json numpy packed words codes colons; do
        for kernel in $(kernels); do
            (($(TILE_KERNEL=$kernel both-paths dressed/$layout.*) > 7 * 100)) || false
        done
    done
    both-paths dressed/*
}

@test "wide rows get the same verdict with any separator" {
    tile-gen 128 100 3 | mutate 6 12 | awk '/^tiling/ { close(f); f = "board" ++n } { print >f }'
    for file in board*; do
        for separator in '' ' ' ',' '|'; do
            sed "1d; s/[^a-p#]/./g; s/./&$separator/g" "$file" | judged tile-check --tsv | sed 1d | cut -f 3-8
        done | sort -u >verdicts
        same "$(grep -c . verdicts)" 1
    done
}

@test "a row of dots on top of a board of words is a row too many, and no board of its own" {
    rows '. . . .' 'red red blue blue' 'red hole gold blue' 'teal gold gold pink' 'teal teal pink pink' >out
    gives 1 invalid tile-check --last --size 4 out
    gives 0 'ok: 4x4' tile-check --last --size 4 <(sed 1d out)
}
