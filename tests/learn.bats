#!/usr/bin/env bats
# What --run learns of a program, and what it says. oracle/student.c has the habits, and slips.c the bugs.
# shellcheck disable=SC2016 # the programs under test expand their own variables
load helpers

# pin HABIT...: the options for one of student's forms, written out independently of the probes.
pin() {
    local all=" $* " size='{n}' row='{row}' items=' ' within=' ' count='' hole request
    [[ $all != *' exponent '* ]] || size='{k}'
    [[ $all != *' rows-up '* ]] || row='{row-up}'
    [[ $all != *'-lines '* ]] || items='\n'
    [[ $all != *' number-lines '* ]] || within='\n'
    [[ $all != *' comma '* ]] || within=,
    [[ $all != *' count '* ]] || count="{count}$items"
    [[ $all != *' count '*'count-line '* ]] || count='{count}\n'
    [[ $all == *' column-first '* ]] && hole="{col}$within$row" || hole="$row$within{col}"
    [[ $all == *' size-last '* ]] && request="$hole$items$size" || request="$size$items$hole"
    # shellcheck disable=SC2001 # a pattern of bash would be greedy
    [[ $all != *' until-0 '* ]] || request+="\\n$(sed 's/{[a-z-]*}/0/g' <<<"$request")"
    [[ $all == *' arguments '* ]] && printf "%s" "--run 'student $* $count$request'" || printf "%s" "--input '$count$request'"
    [[ $all != *' from-1 '* ]] || printf ' --base 1'
}

# finds 'HABIT...'
finds() {
    local habits
    read -r -a habits <<<"$1"
    same "$1: $(record status,input --run "student ${habits[*]}" -s 8 --hole 1,3)" "$1: ok| $(pin "${habits[@]}")"
}

# Where the numbers go, in each common form.
COMMON=(' ' number-lines item-lines arguments until-0 'until-0 number-lines' 'until-0 item-lines')

# on_own_terms COMMAND: what it ignores, and its status when it is tested as the record suggests.
on_own_terms() {
    local found
    found=$(record status,ignores,own_terms --run "$1" --sizes 2,4,8)
    eval "echo \"\${found%|*}|\$(record status --run \"\$1\" ${found##*|})\""
}

@test "the probes find each common form, and print the options that pin it" {
    for meaning in ' '{,'exponent '}{,'from-1 '}{,'column-first '}{,'rows-up '}; do
        for place in "${COMMON[@]}"; do
            finds "$meaning$place"
        done
    done
}

@test "the probes find each rarer choice, and seeded mixes of all" {
    for habits in size-last count 'size-last count' comma 'count '{count-line,number-lines,item-lines} \
        'size-last '{number,item}-lines {size-last,count,comma}' arguments' {size-last,count}' until-0' \
        'comma '{item,number}-lines; do
        finds "$habits"
    done
    awk 'function pick(bound) { return (seed = seed * 16807 % 2147483647) % bound }
        BEGIN {
            split("size-last count comma exponent from-1 column-first rows-up", choices, " ")
            split(":number-lines:item-lines:count-line:until-0:until-0 number-lines:until-0 item-lines:arguments", places, ":")
            for (seed = 7; made++ < 40;) {
                for (i = 1; i <= 7; i++)
                    if (pick(2)) printf "%s ", choices[i]
                print places[1 + pick(8)]
            }
        }' >mixes
    while read -r habits; do
        finds "$habits"
    done <mixes
}

@test "no sample is asked for twice, and none depends on --size or --hole" {
    for options in '-s 32 --hole 9,9' '-s 64 --hole 0,40'; do
        : >asked
        # shellcheck disable=SC2086 # several options
        tile-check -q --run 'input=$(cat); echo $input >>asked; echo "$input" | student' $options
        sed '$d' asked >"samples ${options##* }"
        empty "$(sort asked | uniq -d)"
    done
    cmp samples*
    grep -qx '16 2 5' asked
}

@test "no probe sends a number above 4 until the size follows it" {
    tile-check -q --run 'tee -a asked | student exponent' --size 2
    empty "$(awk '$1 > 4' asked)"
    run -2 tile-check -q --run 'tr -cs 0-9 "[\n*]" >>numbers; :'
    same "$(sort -n numbers | tail -n 1)" 4
}

@test "a program may echo its input, print a list, a drawing or a demonstration, or refuse a closing 0" {
    for program in 'read k c r; echo $k $c $r; tile-gen --base 1 -f numbers 2^$k $r $c' \
        'read n r c; echo $n $r $c; tile-gen -f numbers $n $r $c' \
        'read n r c; tile-gen $n $r $c | tile-render -f list' \
        'read n r c; tile-gen $n $r $c | tile-render' \
        'set -- $(cat); [ $# = 3 ] && tile-gen "$@"' \
        'read n r c; tile-gen $n $r $c; [ "$(cat)" = 0 ]' \
        'f() { [ $# = 3 ] && tile-gen "$@" || tile-gen 8 3 4; }; f'; do
        same "$(record status,passed --run "$program" --sizes 2,4)" 'ok|20'
    done
}

@test "a program that spins on input that it cannot read is still understood" {
    program='f() { [ $# = 3 ] && [ $1 -lt $3 -o $3 = 8 -o $3 = 4 -o $3 = 2 ] || sleep 60; tile-gen $3 $1 $2; }; f $(head -n 1)'
    same "$(record status,input --run "$program" -s 8 --hole 1,3 --time-limit 0.3)" "ok| --input '{row} {col} {n}'"
}

@test "a 2x2 is read as the 8x8 was, in every layout" {
    mkdir dressed
    for request in '2 0 '{0,1} '2 1 '{0,1} '8 0 0' '8 2 5' '8 7 3'; do
        # shellcheck disable=SC2086 # three numbers
        tile-gen -f numbers $request | awk -v dir=dressed -v cases=1 -v seed=1 -f "$ROOT/tests/oracle/dress.awk"
        for file in dressed/*.0; do mv "$file" "${file%.0}-${request// /-}"; done
    done
    for file in dressed/*-8-0-0; do
        record file,status --run "cat ${file%-8-0-0}-{n}-{row}-{col}" -s 2
    done >verdicts
    empty "$(grep -v 'ok$' verdicts)"
    codes='tile-gen {n} {row} {col} | sed "1d; s/[a-p]/L& /g; s/#/MS /" | tr a-p A-P'
    same "$(record status --run "$codes" -s 2)" ok
}

@test "what is unfilled at 8x8 is unfilled at 4x4, and the command that repeats a failure agrees" {
    run -1 tile-check --run 'student no-centre' --sizes 2,4
    has "$output" '"0" labels no tile on this program'\''s other boards'
    gives 1 'invalid: 0 of 1 case' sh -c "$(grep '^    tile-check' <<<"$output")"
    same "$(record passed,size --run 'slips branch 3 call3 line out -1' --sizes 2,4)" '8|4'
}

@test "a counter that sticks on large boards costs no marks on the small ones" {
    cat >sticks <<'EOF'
tile-gen -f numbers "$2" "$3" "$4" | awk -v last="$1" '{ for (i = 1; i <= NF; i++) if ($i > last) $i = last } 1'
EOF
    same "$(record passed,size --run 'sh sticks 5 {n} {row} {col}' --sizes 2,4,8)" '20|8'
}

@test "a board of another size is reported at the size that it has" {
    has "$(record message --run 'printf "%s\n" "-1 1 0" "1 1 0" "0 0 0" # {n}' -s 2)" 'the board is 3x3, not 2x2'
    has "$(record message --run 'printf "%s\n" "-1 1" "1 1" "0 0" # {n}' -s 2)" 'the board is 3x2, not 2x2'
    has "$(record message --run 'tile-gen 8 | tile-render -f list # {n}' -s 4)" 'the board is 8x8, not 4x4'
}

@test "a program that ignores its input fails, is told so first, and gets terms of its own" {
    same "$(on_own_terms 'student fixed-hole')" 'invalid|hole|ok'
    same "$(on_own_terms 'student from-1 random-hole')" 'invalid|hole|ok'
    same "$(on_own_terms 'student size-only exponent arguments')" 'invalid|hole|ok'
    same "$(on_own_terms 'student size-only until-0')" 'invalid|hole|ok'
    same "$(on_own_terms 'student hole-only from-1 comma')" 'invalid|size|ok'
    same "$(on_own_terms 'student no-input')" 'invalid|input|ok'
    same "$(on_own_terms 'student no-input random-hole')" 'invalid|input|ok'
    same "$(on_own_terms 'student no-input shared-counter')" 'invalid|input|invalid'
    same "$(on_own_terms 'tile-gen --random 4 3 2; :')" 'invalid|input|ok'
    run -1 tile-check --run 'student no-input' --input '{n} {row} {col}' --sizes 2,4,8
    same "${lines[0]}" 'student no-input: it printed the same 8x8 board whatever it was given.'
    has "${lines[1]}" 'are right'
    same "${lines[${#lines[@]} - 1]}" 'student no-input: invalid: 1 of 84 cases passed; it ignores the input'
    [[ $output != *mirror* && $output != *branch* ]] || false
    gives 1 'not all the boards that were looked at are tilings' tile-check --run 'student no-input shared-counter' -s 2
}

@test "a program that ignores the hole is not called right if its last tile is left at 0" {
    rows 'tile-gen -f numbers $1 0 0 | awk -v last=$(($1 * $1 / 3)) -f blank.awk' >fixed
    echo '{ for (i = 1; i <= NF; i++) $i = !$i ? -1 : ($i == last && last > 1) ? 0 : $i; print }' >blank.awk
    run -1 tile-check --run 'sh fixed {n} {row} {col}' --sizes 2,4
    has "${lines[1]}" 'not all the boards that were looked at are tilings'
    has "${lines[2]}" '"0" labels no tile'
}

@test "the options in a record's input give the same marks, even where a number has no place" {
    for form in 'size-only exponent arguments' 'size-only until-0' hole-only no-input; do
        found=$(record status,passed,cases,input --run "student $form" --sizes 4,8)
        same "$(eval "record status,passed,cases --run 'student $form' --sizes 4,8 ${found##*|}")" "${found%|*}"
    done
}

@test "ignoring only the row is an ordinary bug, and a program that passes ignores nothing" {
    same "$(record status,ignores,branch --run 'read n r c; tile-gen $n 0 $c' --sizes 2,4)" 'invalid||'
    run -0 tile-check --run 'student no-input' -s 8 --hole 1,1
    [[ $output != *whatever* ]] || false
}

@test "a reason for a misplaced hole is given only if all the boards bear it out" {
    run -1 tile-check --run 'student column-first' --input '{n} {row} {col}' --size 4
    has "$output" 'the program may swap row and column'
    [[ $output != *ROW,COL* && $output != *step* && $output != *branch* ]] || false
    same "$(record message --run 'tile-gen {n} $(({row} | 1)) {col}' -s 2)" "cell 1,0: the hole is here, not where the input's \"0 0\" puts it"
}

@test "the last line names every excuse, and a record counts them" {
    gives 0 'passed, taking the column first, counting rows from the bottom' tile-check --run 'student column-first rows-up' -s 4
    run -0 tile-check --run 'student column-first' --input '{n} {col} {row}' -s 4
    [[ $output != *'column first'* ]] || false
    from_zero='tile-gen -f numbers {n} {row} {col} | awk "{ for (i = 1; i <= NF; i++) \$i--; print }"'
    gives 0 '20 of 20 cases passed, taking 0 for a tile' tile-check --run "$from_zero" --sizes 2,4
    last_digit='tile-gen -f numbers {n} {row} {col} | awk "{ for (i = 1; i <= NF; i++) \$i = \$i ? 1 + \$i % 4 : 0; print }"'
    run -0 tile-check --run "$last_digit" --sizes 2,4
    has "${lines[${#lines[@]} - 1]}" ', 15 of them after splitting'
    same "$(record sizes,passed_split,passed_zero --run "$last_digit" --sizes 2,4)" '2:4/4 4:16/16|15|0'
}

@test "the first step that differs is named, and a shared counter only where the labels show one" {
    step() { record size,row,col,message --run "student $1" --sizes 2,4,8,16 | sed 's/|[^|]*\. The first step that differs: /|/'; }
    has "$(step shared-counter)" '4|0|0|the tile at the centre of the board should cover 1,2, 2,1 and 2,2. They have three different labels'
    has "$(step no-base-case)" '4|0|0|the tile at the centre of the top left 2x2 quarter should cover 0,1, 1,0 and 1,1. They are not covered'
    has "$(step no-centre)" '4|0|0|the tile at the centre of the board'
    has "$(step wrong-corner)" '16|0|0|the tile at the centre of the top right 8x8 quarter should cover 3,11, 3,12 and 4,12.'
}

# SLIPS_STRIDE=1 tries them all, which takes minutes.
@test "a program with one slip gets the oracle's marks, and never the name of a wrong branch" {
    names=('top left' 'top right' 'bottom left' 'bottom right') marks=(-1 0 1) tried=0 named=0
    slips | awk -v stride="${SLIPS_STRIDE:-7}" 'NR % stride == 0 || /line out/' >chosen
    while read -r shape quarter change; do
        program="slips $shape $quarter $change ${marks[tried++ % 3]}"
        IFS='|' read -r passed branch message < <(record passed,branch,message --run "$program {n} {row} {col}" --sizes 2,4,8)
        same "$program: $passed ${branch:-${names[quarter]}}" "$program: $($program) ${names[quarter]}"
        [[ $message != *counter* ]] || false
        named=$((named + (${#branch} > 0)))
    done <chosen
    [ $tried -gt 100 ] && [ $((4 * named)) -gt $tried ]
}

@test "a branch is an observation, and a hole and a cell that disagree are both given" {
    run -1 tile-check --run 'slips branch 1 write1 line out -1' -s 2
    has "${output//$'\n'/ }" 'In all 3 wrong answers at 2x2, one cell of the first wrong tile is unlike the other two, and it is in the top right quarter. The usual cause'
    found=$(record branch,message --run 'slips case 1 write2 line out -1' --sizes 2,4)
    empty "${found%%|*}"
    has "$found" 'the hole is in the top right quarter'
    has "$found" 'it is in the bottom left quarter'
    program='tile-gen {n} {row} {col} | sed "$(({row} % 4 / 2 && {col} % 4 < 2 ? 2 : 99))s/a/Z/"'
    has "$(record message --run "$program" -s 8)" 'the hole is in the bottom left quarter of its 4x4 square'
    same "$(record status,branch --run 'slips branch 1 call1 line out -1' -s 8)" 'invalid|'
}

@test "a bug that is in no one branch gets none" {
    for program in 'student '{shared-counter,no-base-case,no-centre,crash-at-8} 'student from-1; exit 3' \
        'slips branch 4 '{'own line out','own size half','test row plus','own top swap'}' -1'; do
        same "$program: $(record status,branch --run "$program" --sizes 2,4,8)" "$program: invalid|"
    done
    same "$(record status,branch --run 'slips branch 1 call1 line out -1' -s 4 --hole 0,0)" 'invalid|'
}

@test "a failure at 4x4 is shown after at most 35 runs, in each common form" {
    for meaning in '' 'exponent from-1 column-first'; do
        for place in "${COMMON[@]}"; do
            : >runs
            gives 1 'The smallest failure is 4x4' tile-check --run "echo >>runs; student $meaning $place shared-counter" --sizes 2,4
            [ "$(wc -l <runs)" -lt 35 ]
        done
    done
}

# Prints pairs of lines of text that could pass for rows of a small board. N is the side.
seeded_text() {
    awk 'function pick(bound) { return (seed = seed * 16807 % 2147483647) % bound }
        BEGIN {
            count = split("N N 0 1 1 2 21 2021 a b y n T R O ? / - : = x tiles Lab Size", words, " ")
            for (seed = 25; made++ < 60;) {
                line = words[1 + pick(count)]
                for (i = pick(6); i >= 0; i--) line = line " " words[1 + pick(count)]
                print line
            }
        }'
}

@test "text above and below a board changes no mark, at any size" {
    programs=('slips branch 4 test none none -1' 'slips case 3 own line out -1' 'slips branch 2 call2 top swap 0')
    turn=0
    while read -r above && read -r below; do
        bare="${programs[turn++ % 3]} {n} {row} {col}"
        options=(--sizes '2,4,8,32')
        ((turn % 5 != 0)) || options=(--size 16)
        same "$above / $below: $(record sizes --run "echo '${above//N/{n\}}'; $bare; echo '${below//N/{n\}}'" "${options[@]}")" \
            "$above / $below: $(record sizes --run "$bare" "${options[@]}")"
    done < <(seeded_text)
    same $turn 30
}

@test "the form is found despite such text, and only the lines that the samples predict are cut off" {
    program='read k r c; echo T R O M I N O; tile-gen --base 1 -f numbers 2^$k $r $c; printf "$k $k"'
    same "$(record status,input --run "$program" --sizes 2,4,8)" "ok| --input '{k} {row} {col}' --base 1"
    same "$(record passed --run 'tile-gen -f numbers {n} {row} {col}; [ {n} != 2 ] || echo 1 1' -s 2)" 0
    same "$(record passed --run 'echo 7 7; tile-gen -f numbers {n} {row} {col} | sed 1p' -s 2)" 0
    gives 1 'output:3: cell 0,1' tile-check --run 'echo 7 7; echo; slips branch 2 write2 line out -1 {n} {row} {col}' -s 2
}

@test "a word may mark the hole, even on a 2x2" {
    for word in Gap hole; do
        same "$(record passed --run "student | sed s/-1/$word/" --sizes 2,4)" 20
        same "$(record passed --run "tile-gen -f numbers {n} {row} {col} | sed -E 's/(^| )0/\\1$word/'" --sizes 2,4)" 20
    done
}

@test "0 is a tile only for a program that counts from 0 or reuses its labels" {
    relabelled() { echo "slips $1 -1 {n} {row} {col} | awk '{ for (i = 1; i <= NF; i++) if (\$i > 0) \$i = $2; print }'"; }
    same "$(record passed,passed_zero --run "$(relabelled 'branch 4 test none none' '$i - 1')" --sizes 2,4)" '20|20'
    same "$(record passed --run "$(relabelled 'branch 4 test none none' '($i + 3) % 6')" --sizes 2,4)" 20
    same "$(record passed --run "$(relabelled 'case 3 own line out' '3 * $i')" --sizes 2,4)" 16
    same "$(record passed --run 'slips case 3 own line out -1' -s 4 --hole 3,3)" 0
    same "$(record passed --run 'slips case 3 own line out -1' -s 4 --hole 3,3 --empty-mark none)" 1
}

@test "a wrong sample is mentioned, though no case asks for it" {
    run -0 tile-check --run 'student wrong-corner' --sizes 2,4
    has "$output" 'no right board for 16x16 with the hole at 2,5'
    gives 1 '0 of 1 case' sh -c "$(grep '^    tile-check' <<<"$output")"
    run -0 tile-check --run student --sizes 2,4
    same "${#lines[@]}" 4
}

@test "the reader's own reason is kept when no board comes back" {
    has "$(record status,message --run 'echo tiling 4 x 4; student' -s 4)" 'header: columns'
    gives 2 'NUL byte' tile-check --run 'printf "\0"; student' -s 4
    gives 2 MATLAB tile-check --run 'echo Columns 1 through 3; student # {n}' -s 4
}

@test "labels that outgrow their fields are said to run together, and no size is made up" {
    program='tile-gen -f numbers {n} {row} {col} | awk "{ for (i = 1; i <= NF; i++) printf \"%2d\", \$i; print \"\" }"'
    run -1 tile-check --run "$program" --sizes 16,32
    has "${output//$'\n'/ }" 'run together. The 341 tiles need numbers of 3 digits, and so fields of 4'
    same "$(grep -o '32x[0-9]*' <<<"$output" | sort -u)" 32x32
}

@test "the quoted output is the board that was judged" {
    run -1 tile-check -s 4 --run 'tile-gen -f numbers --blank {n} {row} {col}; echo After:; tile-gen -f numbers {n} {row} {col} | sed \$d'
    has "$output" "$(rows 'Its output, from line 6:' '    0 2 3 3')"
}

@test "with no board, the program's own error comes before the one that our input caused" {
    run -2 tile-check --run 'student item-lines >/dev/null || exit; echo "index 7 is no integer" >&2; exit 1'
    same "$(grep -A 1 'standard error' <<<"$output" | grep '^  ' | xargs)" 'index 7 is no integer bad input'
    [[ $output != *menu* ]] || false
}

@test "a mark that the 8x8 boards have shown to mean unfilled gets no hint that would excuse it" {
    run -1 tile-check --run 'slips branch 3 call3 line out -1' -s 4
    has "$output" 'other boards'
    [[ $output != *--empty-mark* ]] || false
}

@test "a menu that asks again is not left with a count for its explanation" {
    gives 1 'offer a menu' tile-check -s 4 --run 'echo 1: tile, 2: quit; student count; exit 1'
}

@test "rows that run together get their raw output, and no guess at a step" {
    run -1 tile-check -s 8 --hole 0,0 --run 'tile-gen -f numbers {n} {row} {col} | sed "2,\$s/ 1/1/"'
    has "$output" 'Its output:'
    [[ $output != *'first step'* ]] || false
}

@test "a menu gets a command that answers it" {
    menu='echo 1: tile, 2: quit; read choice; [ "$choice" = 3 ] && student number-lines'
    run -2 tile-check --run "$menu"
    has "$output" "$(rows '    4 1 3' '    0 0 0' 'Its output:' '    1: tile, 2: quit')"
    sh -c "$(grep '^    tile-check' <<<"$output" | sed "s/'1/'3/") --size 4"
}

@test "JSON holds the same report as the text" {
    needs jq
    run -1 tile-check --run 'slips branch 3 call3 size half -1' --sizes 2,4
    same "$(judged tile-check --run 'slips branch 3 call3 size half -1' --sizes 2,4 --json | jq -j .report)" "$output"
}

@test "a program that asks whether to go on is told no, however it takes the end of its input" {
    ask='tile-gen -f numbers $n $r $c; printf "Again? (y/n) "'
    for habit in 'read -r answer || exit 1' 'read -r answer || :'; do
        program="answer=y; until [ \"\$answer\" = n ]; do read -r a b d && [ \"\$d\" ] && n=\$a r=\$b c=\$d; $ask; $habit; done"
        same "$(record passed,input --run "$program" --sizes 2,4)" "20| --input '{n} {row} {col}\\nn'"
    done
    rows "[ \$# = 3 ] || exit 1; n=\$1 r=\$2 c=\$3; $ask; read -r answer" >arguments
    same "$(record passed,input --run 'sh arguments' --sizes 2,4)" "20| --run 'sh arguments {n} {row} {col}' --input n"
}

@test "a program that holds its board back until it has its answer is found too" {
    program='read -r n r c; read -r answer; [ "$answer" != 0 ] || exec sleep 60; [ "$answer" = n ] && tile-gen $n $r $c'
    same "$(record passed --run "$program" --size 2 --time-limit 0.3)" 4
}

@test "a program that reads to the end of its input is never sent an n" {
    program='set -- $(tee -a sent); [ $# = 3 ] && tile-gen -f numbers "$@"'
    same "$(record passed --run "$program" --sizes 2,4)" 20
    [ -s sent ] && ! grep -q n sent
}

@test "a board that is right as a saved file passes, though its text is not where the samples had it" {
    rows 'read -r n r c' '[ "$n" = 2 ] || echo Board' 'tile-gen -f numbers "$n" "$r" "$c"' '[ "$n" != 2 ] || echo done' >program
    same "$(record status,passed --run 'sh program' --sizes 2,4)" 'ok|20'
}

@test "tiles may be named by the place of their first cell, which gives most boards a tile 0" {
    by_place='{ for (i = 1; i <= NF; i++) { if (!($i in first)) first[$i] = (NR - 1) * NF + i - 1; $i = $i ? first[$i] : -1 } } 1'
    same "$(record status,passed --run "tile-gen -f numbers | awk '$by_place'" --sizes 2,4,8)" 'ok|84'
}
