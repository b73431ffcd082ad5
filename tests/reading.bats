#!/usr/bin/env bats
# The reader passes no unfinished board, and takes no text for a board that it is not.
load helpers

OK='ok: 4x4, 5 tiles, hole at 1,1'

# Prints the operands of tile-gen for seeded boards with no hole, one and several.
requests() {
    rows 2 2x3 3x2 4x3 3x4 2x6 6x7 '4 1 1' '8 2 2' '5x8 2 3' '7 3 3' '32 9 20' \
        '4x6 --hole 0,0 --hole 0,1 --hole 1,0' '3x3 --hole 0,0 --hole 0,1 --hole 0,2' '2x4 --hole 0,0 --hole 0,2'
    awk 'function pick(bound) { return (seed = seed * 16807 % 2147483647) % bound }
        BEGIN {
            for (seed = 24; made++ < 24;) {
                printf "%dx%d", rows = 3 + pick(5), cols = 3 + pick(5)
                first = pick(rows * cols)
                for (i = 3 + rows * cols % 3; i--;) {
                    cell = (first + 2 * i) % (rows * cols)
                    printf " --hole %d,%d", cell / cols, cell % cols
                }
                print ""
            }
        }'
}

# same_or_refused EXPECTED COMMAND...: it prints that, or stops with status 2 and names an option.
same_or_refused() {
    local code=0
    "${@:2}" >printed 2>message || code=$?
    case $code in
    0) same "${*:2}: $(cat printed)" "${*:2}: $1" ;;
    *) same "${*:2}: $code $(cat printed)" "${*:2}: 2 " && has "$(cat message)" ' -' ;;
    esac
}

# tile-check gives the reason for status 2 in its verdict, where the other tools give a message.
check_input() {
    tile-check >verdict || { local code=$? && cat verdict >&2 && return $code; }
    cat verdict
}

# Saves the file `board` in each format, as FORMAT.out.
write_every_format() {
    for format in ascii unicode ansi grid list corners svg ppm-plain; do
        tile-render -f $format board >$format.out
    done
    tile-render -f corners --base 1 board >corners-from-1.out
    tile-render -f ansi --axes --labels board >labelled.out
    for format in numbers classic; do
        tile-gen -f $format --fill board >$format.out 2>/dev/null
    done
}

@test "what one tool writes as text, the others read as the same board, or refuse with an option" {
    seed=0 boards=0
    while read -r request; do
        # shellcheck disable=SC2086 # operands and options
        tile-gen --random --seed $((++seed)) $request >board 2>/dev/null || { same $? 1 && continue; }
        write_every_format
        stats=$(tile-stats <board) tiling=$(cat board) verdict=$(tile-check <board)
        holes=$(tile-stats --field holes board)
        for file in *.out; do
            same_or_refused "$stats" tile-stats <"$file"
            same_or_refused "$tiling" tile-render -f tiling "$file"
            case $holes:$file in
            [01]:* | *:list* | *:corners* | *:svg* | *:ppm*) same_or_refused "$verdict" check_input <"$file" ;;
            *) gives 1 'give --board' tile-check "$file" ;;
            esac
        done
        for file in {ascii,unicode,ansi,grid,labelled,numbers,classic}.out; do
            same "$(tile-stats <"$file")" "$stats"
            same "$(tile-render --board board -f tiling "$file")" "$tiling"
        done
        boards=$((boards + 1))
    done < <(requests)
    [ $boards -ge 20 ]
}

# blank_each_tile FIRST SIZE ROW COL: writes the tiling with labels from FIRST, once for each tile
# with that tile at 0, to blank.LABEL.
blank_each_tile() {
    tile-gen --random --seed "$3" -f numbers "${@:2}" | awk -v first="$1" -v format="${FIELD:-%d}" '
        { line[NR] = $0 }
        END {
            for (tile = 1; tile <= NR * NR / 3; close(file)) {
                file = "blank." (tile + first - 1)
                for (row = 1; row <= NR; row++)
                    for (col = 1; col <= split(line[row], cell, " "); col++) {
                        label = !cell[col] ? -1 : cell[col] == tile ? 0 : cell[col] + first - 1
                        printf format "%s", label, (col < NR ? " " : "\n") >file
                    }
                tile++
            }
        }'
}

@test "any one tile left at 0 fails, but for the last of a count from 1" {
    for request in '4 1 1' '4 3 0' '5 2 2' '7 4 1' '8 2 5' '8 7 7'; do
        echo "$request" >task
        last=$((${request%% *} ** 2 / 3))
        for first in 1 2; do
            rm -f blank.*
            # shellcheck disable=SC2086 # three numbers
            FIELD=$([ "${request##* }" = 5 ] && echo %02d || echo %d) blank_each_tile $first $request
            for ((label = first; label < last + first; label++)); do
                expected=$((first == 1 && label == last ? 0 : 1))
                gives $expected "$([ $expected = 0 ] && echo 'taking 0' || echo '--empty-mark none')" tile-check "blank.$label"
                gives $expected '' tile-check --judge dmoj task "blank.$label" /dev/null
            done
            gives 0 ok tile-check --empty-mark none "blank.$first"
        done
    done
}

@test "the hole's mark is no part of the count, and other numbers make 0 a label" {
    gives 1 '"0" stands among' tile-check <(grid | relabel 0 99 | relabel 3 0)
    gives 1 '"0" stands among' tile-check <(tile-gen -f classic 4 1 1 | relabel 4 0)
    gives 0 "$OK, taking 0" tile-check <(grid | relabel 0 6 | relabel 5 0)
    gives 0 "$OK, taking 0" tile-check <(grid | relabel 0 X | relabel 3 0 | relabel 5 7)
}

@test "0 on several tiles is a rotation code only if each label has a rotation of its own" {
    gives 0 'taking 0' tile-check --split "$FIXTURES/cases/rotation-codes-from-0.txt"
    gives 1 '--empty-mark none' tile-check --guess <(rows '2 2 0 0' '2 -1 1 0' '0 1 1 0' '0 0 0 0')
    gives 1 '--empty-mark none' tile-check --guess <(rows '2 2 3 3' '2 1 1 3' '0 1 0 X' '0 0 0 0')
}

@test "whole numbers may be in exponent form, as numpy.savetxt and %e write them" {
    for format in '%.18e ' '%.18e,' '%e\t' '%16.7E' '%f '; do
        save() { awk -v format="$format" '{ for (i = 1; i <= NF; i++) printf format, $i; print "" }'; }
        gives 0 "$OK" tile-check <(grid | save)
        gives 0 'ok: 32x32, 341 tiles, hole at 0,9' tile-check <(tile-gen -f numbers 32 0 9 | relabel 0 -1 | save)
        gives 1 '"0" stands among' tile-check <(grid | relabel 0 -1 | relabel 2 0 | save)
    done
}

@test "a separator is never a cell, however many empty columns a sheet has" {
    for separator in ',' ';' "$TAB" '|'; do
        for padding in 1 4 30; do
            empty=$(printf "%${padding}s" '' | tr ' ' "$separator")
            gives 0 "$OK" tile-check <(grid | tr ' ' "$separator" | sed "s/\$/$empty/")
            gives 0 "$OK" tile-check <(grid | tr ' ' "$separator" | sed "s/^/$empty/")
            gives 0 'ok: 2x2' tile-check <(rows '1 1' '1 0' | tr ' ' "$separator" | sed "s/\$/$empty/")
        done
    done
    gives 1 'invalid: 2x4' tile-check <(rows 9,2,7,4,,,,,, 5,6,3,8,,,,,,)
    gives 2 'no board found' tile-check <(rows '"aabb",' '"a#cb",' '"dcce",' '"ddee",')
    gives 0 "$OK" tile-check <(rows 'aa;;' 'a#[;' ',[[e' ',,ee')
}

@test "--guess takes a line for a whole grid only where it is no row" {
    for side in 4 16 64; do
        for rule in ---- '' '+--+--+'; do
            gives 0 "ok: ${side}x$side" tile-check --guess <(tile-gen -f numbers $side 3 3 | awk -v rule="$rule" '{ print; print rule }')
        done
    done
    gives 0 "$OK" tile-check --guess <(echo Before: && grid | tr 1-5 . | xargs && echo After: && grid | xargs)
}

@test "under --guess with --size, just that many cells may have a line each" {
    gives 0 "$OK" tile-check --guess -s 4 <(echo The board: && grid | tr ' ' '\n')
    gives 0 "$OK" tile-check --guess -s 4 <(grid | sed G | tr ' ' '\n')
    gives 0 'ok: 32x32' tile-check --guess -s 32 <(tile-gen -f numbers 32 9 9 | tr ' ' '\n')
    gives 1 'invalid: 4x4' tile-check --guess -s 4 <(grid | tr ' ' '\n' | sed '$s/5/4/')
    gives 2 'no board found' tile-check --guess -s 4 <(grid | tr ' ' '\n' && echo 5)
    gives 2 'no board found' tile-check --guess -s 4 <(grid | tr ' ' '\n' | sed 1d)
}

@test "an array of tiles is a list, however it is nested or broken into lines" {
    tile-gen 4 1 1 | tile-render -f list | sed 's/\(.\) \(.\) \(.\) \(.\) \(.\) \(.\)/[[\1,\2],[\3,\4],[\5,\6]]/' >each
    echo "[$(paste -s -d , each)]" >one-line
    sed 's/^/{"tiles": /; s/$/}/' one-line >keyed
    sed 's/.*/[&]/' one-line >deeper
    awk '{ gsub(/[[,]/, "&\n  "); gsub(/]/, "\n  ]"); print }' one-line >pretty
    for file in each one-line keyed deeper pretty; do
        gives 0 "$OK, assuming --from list" tile-check --guess $file
        gives 0 "$OK, assuming --from list" tile-check --guess -s 4 $file
        gives 2 '--from list' tile-stats $file
    done
    gives 1 'cell 9,9 is off' tile-check --guess <(echo '[[[9,9],[5,7],[0,3]],[[0,0],[0,1],[1,1]]]')
    gives 0 'ok: 3x2' tile-check --from grid <(echo '[[[1,1],[1,2],[2,2]]]')
}

@test "the tiles of a list all have the same count of numbers" {
    gives 2 'differ in length' tile-check --guess <(echo '[[1, 2, 2, 2], [1, 1, 2]]')
    gives 2 'differ in length' tile-check --from list -s 2x3 <(echo '[[[0,0],[0,1]],[[1,0],[0,2],[1,1],[1,2]]]')
    gives 2 'the line has 7 numbers' tile-check --from list -s 2x3 <(rows '0 0 0 1 1 0' '9 0 2 1 1 1 2')
}

@test "a line that starts as the tiles do is one of them" {
    for pair in '(0,1) (1,0) (1,1)/(0,0) (0,1)' 'Tile 1: 0 1 1 0 1 1/Tile 2: 0 0' '0 1 1 0 1 1/0 0 0 1'; do
        gives 2 'line 2: the line starts as the tiles do' tile-check --from list -s 2 <(rows "${pair%/*}" "${pair#*/}")
        gives 2 'line 1: the line starts as the tiles do' tile-check --from list -s 2 <(rows "${pair#*/}" "${pair%/*}")
    done
    gives 2 'starts as the tiles do' tile-check --from corners -s 2 <(rows '1 1 1' '0 0 4 again')
    gives 0 'ok: 2x2' tile-check --from list -s 2 <(rows '2 0 0' '0 1 1 0 1 1' 'Hole: 0 0' 1)
}

@test "a narrow grid is not taken for a list, and --from grid settles it" {
    gives 0 'ok: 2x3' tile-check <(rows '3 3 1' '3 1 1')
    gives 1 'invalid: 2x3' tile-check <(rows '1 1 2' '1 1 2')
    gives 0 'ok: 9000x3' tile-check <(awk 'BEGIN { while (n++ < 2250) print "1 1 4\n1 4 4\n3 3 2\n3 2 2" }')
    gives 2 'give --from grid' tile-check <(rows '0 0 4' '1 2 1')
    gives 1 'invalid: 2x3' tile-check --from grid <(rows '0 0 4' '1 2 1')
}

@test "coloured cells all have one width" {
    gives 1 'invalid: 2x3' tile-check <(printf '\033[41m    \033[42m  \033[0m\n\033[42m      \033[0m\n')
    gives 1 'invalid: 2x3' tile-check <(printf '\033[31m■ ■ \033[32m■\033[0m\n\033[32m■ ■ ■\033[0m\n')
}

@test "a picture is refused by name, and a title like its first line is not" {
    for picture in ppm:PPM ppm-plain:PPM svg:SVG; do
        tile-gen 5 0 0 | tile-render -f "${picture%:*}" --cell 4 >picture
        refuses 2 "a picture (${picture#*:})" tile-stats picture
        refuses 2 "a picture (${picture#*:})" tile-gen --fill picture
    done
    refuses 2 'a picture (PPM)' tile-stats <(rows P2 '# by hand' '2 2 255' '1 1' '1 0')
    gives 0 "$OK" tile-check <(echo P3 && grid)
}

@test "a region's row with words beside it is refused, wherever it stands" {
    for note in 's/$/ <- hole/' 's/$/ x/' 's/$/<- here/' 's/^/Board: /' 's/$/ (row 2)/'; do
        for row in 1 2 4; do
            refuses 2 'words beside' tile-gen --count --fill <(rows '#...' .... .... .... | sed "$row$note")
        done
    done
    refuses 2 'words beside' tile-gen --count --fill <(rows '. . . is it' '. . .' '. . .')
    refuses 2 'give each row a line' tile-gen --count --fill <(echo '["...", "..."]')
    for title in 'My shape, no. 2.' 'Loading...' '# a comment'; do
        same "$(rows "$title" ... ... 'The end' | tile-gen --count --fill -)" 2
    done
}

@test "a region has the size that is stated above it, either way round" {
    for size in '3 6' '6 3' 3,6; do
        same "$(rows "$size" ...... '' ...... '' ...... '' ... ... | tile-gen --count --fill - | xargs)" '8 2'
    done
    same "$(rows '3 2' .. .. .. '2 6' ...... ...... | tile-gen --count --fill - | xargs)" '2 4'
    refuses 2 'the region is 2x6, and the line above it says 4x6' tile-gen --count --fill <(rows '4 6' ...... ......)
    refuses 2 'the region is 2x6' tile-gen --count --fill <(rows '4 6' ...... ...... 'The end')
    refuses 2 'the region is 4x3' tile-gen --count --fill <(rows '2 3' ... ... ... ...)
    refuses 2 'the region is 2x6' tile-check --board <(rows '4 6' ...... ......) /dev/null
}

@test "a board is found after any flood of one line, and between two" {
    for line in 'hello there' '0 ms' 1 '3: a b'; do
        flood() { awk -v line="$line" 'BEGIN { while (n++ < 500) print line }'; }
        gives 0 "$OK" tile-check <(flood && echo && grid && echo && flood)
    done
    gives 1 ':503: cell 2,0' tile-check <(line='hello there' && flood && grid | sed '4s/5/4/')
}

@test "a line that is mostly cells is no prompt" {
    gives 0 'ok: 2x2' tile-check --size 2 <(rows 'Board: 11' 10)
    run judged tile-check <(rows '7 7 7 7 7 7 7 7 2 2 3 3 9 9 8 8 11' 21)
    [ "$status" = 0 ] && [[ $output != *ok:* ]] || false
    gives 0 "$OK" tile-check <(printf 'Side (a power of 2): ' && grid)
}

@test "a prompt may stand before the column numbers, and before a row with a word for its hole" {
    for prompt in 'Side: ' 'Side (a power of 2): ' 'n='; do
        gives 0 "$OK" tile-check <(printf '%s' "$prompt" && echo 0 1 2 3 && grid)
        gives 1 'invalid: 5x4' tile-check <(printf '%s' "$prompt" && echo 0 1 2 3 && grid | sed 1p)
    done
    gives 0 'hole at 0,1' tile-check --size 4 <(printf 'Side: ' && tile-gen -f numbers 4 0 1 | relabel 0 Gap)
}

@test "a prompt may be stuck to the bracket of the first cell" {
    for prompt in 'Side:' '请输入棋盘大小和位置：'; do
        gives 0 "$OK" tile-check <(printf '%s' "$prompt" && grid | sed 's/ *\([0-9]\)/[  \1]/g')
        gives 1 'invalid: 4x4' tile-check <(printf '%s' "$prompt" && grid | sed '1s/3/4/; s/ *\([0-9]\)/[  \1]/g')
    done
}

@test "the last of a prompt's words may be stuck to the first label, and is then no word for the hole" {
    for prompt in 'n: x: y:' 'Enter x y:' 'Введите размер:'; do
        gives 0 "$OK" tile-check <(printf '%s' "$prompt" && grid)
        gives 1 'invalid: 4x4' tile-check <(printf '%s' "$prompt" && grid | sed '1s/2/3/')
    done
}

@test "a prompt and the first row of a 2x2 are not taken for a whole grid on one line" {
    guess=(tile-check --guess --size 2 --hole '1,0')
    for prompt in 'Row ? Column ? ' 'Enter x y '; do
        gives 0 'ok: 2x2' "${guess[@]}" <(rows "${prompt}1 1" '0 1')
        gives 1 'invalid: 2x2' "${guess[@]}" <(rows "${prompt}1 1" '0 2')
    done
    gives 0 'ok: 2x2' "${guess[@]}" <(rows 'Board: 1 1 0 1' '1 tile')
}

@test "a prompt may be stuck to a symbol, and a prompt's own last character is no cell" {
    for prompt in 'Side:' '请输入：' '边长？' '请输入： ' '边长 '; do
        gives 0 'hole at 0,1' tile-check --size 2 <(rows "${prompt}■ X" '■ ■')
        gives 1 'invalid: 2x2' tile-check --size 2 <(rows "${prompt}■ X" '■ X')
    done
}

@test "a wrong board with axes has the size of a right one" {
    rows ' 1 2 3 4' '1 2 2 4 3' '2 2 1 1 3' '3 3 4 1 5' '4 -1 4 5 5' | tr ' ' '\t' >wrong
    gives 1 'invalid: 4x4' tile-check wrong
}

@test "rows may be tuples, and pairs are rows only if the board should be that narrow" {
    gives 0 "$OK" tile-check <(grid | sed 's/ /, /g; s/.*/(&)/')
    gives 0 "$OK" tile-check <(printf 'Side: ' && grid | sed 's/.*/<&>/')
    gives 0 'ok: 2x2' tile-check --guess --size 2 --hole 0,0 <(rows '(-1, 1)' '(1, 1)')
    gives 1 'invalid: 2x2' tile-check --guess --size 2 --hole 0,0 <(rows '(-1, 1)' '(1, 2)')
    gives 0 'ok: 2x2' tile-check --size 2 <(rows '<_, 1>' '<1, 1>')
    gives 0 'from list' tile-check --guess --size 2 --hole 0,0 <(rows '(0, 1)' '(1, 0)' '(1, 1)')
}

@test "a tile left at 0 is seen where each label has brackets of its own" {
    gives 1 uncovered tile-check <(grid | relabel 0 X | relabel 3 0 | sed 's/[0-9X]/(&)/g')
}

@test "a legend or a Markdown fence is no row of a region, and a row with a remark is" {
    for text in '. = free, # = hole' 'free ., hole #' '#: wall' '```' '```text'; do
        same "$text: $(rows "$text" '#..#' .... .... '#..#' '```' | tile-gen --count --fill -)" "$text: 3"
    done
    refuses 2 'words beside' tile-gen --count --fill <(rows '### <- wall' ... ...)
}

@test "a picture is known by how its file begins" {
    refuses 2 'picture (PPM)' tile-stats <(tile-gen 5 0 0 | tile-render -f ppm-plain --cell 4 | sed 's/^255$/15/')
    gives 0 "$OK" tile-check <(echo 'Wrote <svg> to out.svg' && grid)
    gives 0 "$OK" tile-check <(echo P3 && grid)
}

@test "a large mark for the hole, and narrow rows, take memory only as the input does" {
    awk 'BEGIN { while (n++ < 500000) print "1 1" }' >narrow
    rows '0 0 1 1' '0 99999999 2 1' '3 2 2 4' '3 3 4 4' >marked
    limit_memory 20000
    gives 0 "$OK" tile-check marked
    ulimit -S -v 200000
    gives 1 invalid tile-check --guess narrow
}
