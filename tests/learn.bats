#!/usr/bin/env bats
# What --run learns of a program, and what it says. oracle/student.c has the habits, and slips.c the bugs.
# shellcheck disable=SC2016 # the programs under test expand their own variables
load helpers

# pin FORM: the options for one of student's forms, written out independently of the probes.
pin() {
    local size='{n}' row='{row}' items=' ' within=' ' count='' hole request
    [[ $1 != *k* ]] || size='{k}'
    [[ $1 != *u* ]] || row='{row-up}'
    [[ $1 != *[lt]* ]] || items='\n'
    [[ $1 != *l* ]] || within='\n'
    [[ $1 != *m* ]] || within=,
    [[ $1 != *n* ]] || count="{count}$items"
    [[ $1 != *n*q* ]] || count='{count}\n'
    [[ $1 == *c* ]] && hole="{col}$within$row" || hole="$row$within{col}"
    [[ $1 == *s* ]] && request="$hole$items$size" || request="$size$items$hole"
    # shellcheck disable=SC2001 # a pattern of bash would be greedy
    [[ $1 != *z* ]] || request+="\\n$(sed 's/{[a-z-]*}/0/g' <<<"$request")"
    [[ $1 == *a* ]] && printf "%s" "--run 'student $1 $count$request'" || printf "%s" "--input '$count$request'"
    [[ $1 != *1* ]] || printf ' --base 1'
}

finds() {
    same "$1: $(record 2,5 --run "student $1" -s 8 --hole 1,3)" "$1: ok| $(pin "$1")"
}

# on_own_terms COMMAND: what it ignores, and its status when it is tested as the record suggests.
on_own_terms() {
    local found
    found=$(record 2,14,15 --run "$1" --sizes 2,4,8)
    eval "echo \"\${found%|*}|\$(record 2 --run \"\$1\" ${found##*|})\""
}

@test "the probes find each common form, and print the options that pin it" {
    for form in {,k}{,1}{,c}{,u}{-,l,t,a,z,zl,zt}; do
        finds "$form"
    done
}

@test "the probes find each rarer choice, and seeded mixes of all" {
    for form in s n sn m nq nl nt sl st sa na ma sz nz mt ml; do
        finds "$form"
    done
    # shellcheck disable=SC2013 # each line is one word
    for form in $(awk 'BEGIN {
        for (seed = 7; made++ < 40; print form) {
            form = "-"
            for (i = 1; i <= 7; i++)
                if ((seed = seed * 16807 % 2147483647) % 2) form = form substr("snmk1cu", i, 1)
            split(":l:t:q:z:zl:zt:a", places, ":")
            form = form places[1 + (seed = seed * 16807 % 2147483647) % 8]
        }
    }'); do
        finds "$form"
    done
}

@test "no probe sends a number above 4 until the size follows it" {
    tile-check -q --run 'tee -a asked | student k' --size 2
    same "$(awk '$1 > 4' asked)" ''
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
        same "$(record 2,3 --run "$program" --sizes 2,4)" 'ok|20'
    done
}

@test "a program that spins on input that it cannot read is still understood" {
    program='f() { [ $# = 3 ] && [ $1 -lt $3 -o $3 = 8 -o $3 = 4 -o $3 = 2 ] || sleep 60; tile-gen $3 $1 $2; }; f $(head -n 1)'
    same "$(record 2,5 --run "$program" -s 8 --hole 1,3 --time-limit 0.3)" "ok| --input '{row} {col} {n}'"
}

@test "a 2x2 is read as the 8x8 was, in every layout" {
    mkdir dressed
    for request in '2 0 '{0,1} '2 1 '{0,1} '8 0 0' '8 2 5' '8 7 3'; do
        # shellcheck disable=SC2086 # three numbers
        tile-gen -f numbers $request | awk -v dir=dressed -v cases=1 -v seed=1 -f "$ROOT/tests/oracle/dress.awk"
        for file in dressed/*.0; do mv "$file" "${file%.0}-${request// /-}"; done
    done
    for file in dressed/*-8-0-0; do
        record 1,2 --run "cat ${file%-8-0-0}-{n}-{row}-{col}" -s 2
    done >verdicts
    same "$(grep -v 'ok$' verdicts)" ''
    codes='tile-gen {n} {row} {col} | sed "1d; s/[a-p]/L& /g; s/#/MS /" | tr a-p A-P'
    same "$(record 2 --run "$codes" -s 2)" ok
}

@test "what is unfilled at 8x8 is unfilled at 4x4, and the command that repeats a failure agrees" {
    run -1 tile-check --run 'student - no-centre' --sizes 2,4
    has "$output" '"0" is what this program leaves in the unfilled cells of an 8x8 board'
    gives 1 'invalid: 0 of 1 case' sh -c "$(grep '^    tile-check' <<<"$output")"
    same "$(record 3,6 --run 'slips no-call 4' --sizes 2,4)" '4|4'
}

@test "a board of another size is reported at the size that it has" {
    has "$(record 10 --run 'printf "%s\n" "-1 1 0" "1 1 0" "0 0 0" # {n}' -s 2)" 'the board is 3x3, not 2x2'
    has "$(record 10 --run 'printf "%s\n" "-1 1" "1 1" "0 0" # {n}' -s 2)" 'the board is 3x2, not 2x2'
    has "$(record 10 --run 'tile-gen 8 | tile-render -f list # {n}' -s 4)" 'the board is 8x8, not 4x4'
}

@test "a program that ignores its input fails, is told so first, and gets terms of its own" {
    same "$(on_own_terms 'student - fixed-hole')" 'invalid|hole|ok'
    same "$(on_own_terms 'student 1 random-hole')" 'invalid|hole|ok'
    same "$(on_own_terms 'student oka')" 'invalid|hole|ok'
    same "$(on_own_terms 'student oz')" 'invalid|hole|ok'
    same "$(on_own_terms 'student h1m')" 'invalid|size|ok'
    same "$(on_own_terms 'student x')" 'invalid|input|ok'
    same "$(on_own_terms 'student x random-hole')" 'invalid|input|ok'
    same "$(on_own_terms 'student x shared-counter')" 'invalid|input|invalid'
    same "$(on_own_terms 'tile-gen --random 4 3 2; :')" 'invalid|input|ok'
    run -1 tile-check --run 'student x' --input '{n} {row} {col}' --sizes 2,4,8
    same "${lines[0]}" 'student x: it prints the same 8x8 board whatever it is given.'
    has "${lines[1]}" 'are right'
    same "${lines[${#lines[@]} - 1]}" 'student x: invalid: 1 of 84 cases passed; it ignores the input'
    [[ $output != *mirror* && $output != *branch* ]] || false
    gives 1 'are wrong, such as this' tile-check --run 'student x shared-counter' -s 2
}

@test "the options in a record's input give the same marks, even where a number has no place" {
    for form in oka oz h x; do
        found=$(record 2-5 --run "student $form" --sizes 4,8)
        same "$(eval "record 2-4 --run 'student $form' --sizes 4,8 ${found##*|}")" "${found%|*}"
    done
}

@test "ignoring only the row is an ordinary bug, and a program that passes ignores nothing" {
    same "$(record 2,14,16 --run 'read n r c; tile-gen $n 0 $c' --sizes 2,4)" 'invalid||'
    run -0 tile-check --run 'student x' -s 8 --hole 1,1
    [[ $output != *whatever* ]] || false
}

@test "a reason for a misplaced hole is given only if all the boards bear it out" {
    run -1 tile-check --run 'student c' --input '{n} {row} {col}' --size 4
    has "$output" 'the program may swap row and column'
    [[ $output != *ROW,COL* && $output != *step* && $output != *branch* ]] || false
    same "$(record 10 --run 'tile-gen {n} $(({row} | 1)) {col}' -s 2)" 'cell 1,0: the hole is here, not at 0,0'
}

@test "the last line names every excuse, and a record counts them" {
    gives 0 'passed, taking the column first, counting rows from the bottom' tile-check --run 'student cu' -s 4
    run -0 tile-check --run 'student c' --input '{n} {col} {row}' -s 4
    [[ $output != *first* ]] || false
    from_zero='tile-gen -f numbers {n} {row} {col} | awk "{ for (i = 1; i <= NF; i++) \$i--; print }"'
    gives 0 '20 of 20 cases passed, taking 0 for a tile' tile-check --run "$from_zero" --sizes 2,4
    last_digit='tile-gen -f numbers {n} {row} {col} | awk "{ for (i = 1; i <= NF; i++) \$i = \$i ? 1 + \$i % 4 : 0; print }"'
    run tile-check --run "$last_digit" --sizes 2,4
    has "${lines[${#lines[@]} - 1]}" ', 15 of them after splitting'
    same "$(record 11-13 --run "$last_digit" --sizes 2,4)" '2:4/4 4:16/16|15|0'
}

@test "the first step that differs is named, and a shared counter only where the labels show one" {
    step() { record 6-8,10 --run "student - $1" --sizes 2,4,8,16 | sed 's/|[^|]*\. The first step that differs: /|/'; }
    has "$(step shared-counter)" '4|0|0|the tile at the centre of the board should cover 1,2, 2,1 and 2,2. They have three different labels'
    has "$(step no-base-case)" '4|0|0|the tile at the centre of the top left 2x2 quarter should cover 0,1, 1,0 and 1,1. They are not covered'
    has "$(step no-centre)" '4|0|0|the tile at the centre of the board'
    has "$(step wrong-corner)" '16|0|0|the tile at the centre of the top right 8x8 quarter should cover 3,11, 3,12 and 4,12.'
}

@test "of one-line slips, nine in ten get their branch named, none a wrong one, and none a counter" {
    names=('top left' 'top right' 'bottom left' 'bottom right') named=0 tried=0
    for slip in $(slips); do
        for branch in 0 1 2 3; do
            IFS='|' read -r verdict message name < <(record 2,10,16 --run "slips $slip $branch" --sizes 2,4,8)
            same "$slip $verdict ${name:-${names[branch]}}" "$slip invalid ${names[branch]}"
            [[ $message != *counter* ]] || false
            tried=$((tried + 1)) named=$((named + (${#name} > 0)))
        done
    done
    ((tried == 80 && 10 * named >= 9 * tried))
    gives 1 "$(rows 'In all 3 failures at 2x2, the cell that goes wrong is the one in the top right' \
        'quarter: look at that branch.')" tile-check --run 'slips no-cell 1' -s 2
}

@test "a bug that is in no one branch gets none" {
    for program in 'student - '{shared-counter,no-base-case,no-centre,crash-at-8} $'student 1; exit 3'; do
        same "$program: $(record 16 --run "$program" --sizes 2,4,8)" "$program: "
    done
    for slip in $(slips); do
        same "$slip: $(record 2,16 --run "slips $slip 4" --sizes 2,4,8)" "$slip: invalid|"
    done
    same "$(record 2,16 --run 'slips half 4' --sizes 2,4)" 'invalid|'
    same "$(record 2,16 --run 'slips no-call 1' -s 4 --hole 0,0)" 'invalid|'
}

@test "a failure at 4x4 is shown after at most 35 runs, in each common form" {
    for form in {-,k1c}{,l,t,a,z,zl,zt}; do
        : >runs
        tile-check --run "echo >>runs; student $form shared-counter" --sizes 2,4 >report || :
        has "$(cat report)" 'The smallest failure is 4x4'
        (($(wc -l <runs) < 35))
    done
}

@test "with no board, the program's own error comes before the one that our input caused" {
    run -2 tile-check --run 'student t >/dev/null || exit; echo "index 7 is no integer" >&2; exit 1'
    same "$(grep -A 1 'standard error' <<<"$output" | grep '^  ' | xargs)" 'index 7 is no integer bad input'
    [[ $output != *menu* ]] || false
    gives 2 'a command was not found' tile-check -q --run ./missing
    : >data
    gives 2 'chmod +x' tile-check -q --run ./data
}

@test "a mark that the 8x8 boards have shown to mean unfilled gets no hint that would excuse it" {
    run -1 tile-check --run 'slips no-call 3' -s 4
    has "$output" 'unfilled cells of an 8x8 board'
    [[ $output != *--empty-mark* ]] || false
}

@test "a menu that asks again is not left with a count for its explanation" {
    gives 1 'offer a menu' tile-check -s 4 --run 'echo 1: tile, 2: quit; student n; exit 1'
}

@test "rows that run together get their raw output, and no guess at a step" {
    run -1 tile-check -s 8 --hole 0,0 --run 'tile-gen -f numbers {n} {row} {col} | sed "2,\$s/ 1/1/"'
    has "$output" 'Its output:'
    [[ $output != *'first step'* ]] || false
}

@test "a menu gets a command that answers it" {
    menu='echo 1: tile, 2: quit; read choice; [ "$choice" = 3 ] && student l'
    run -2 tile-check --run "$menu"
    has "$output" "$(rows '    4 1 3' '    0 0 0' 'Its output:' '    1: tile, 2: quit')"
    sh -c "$(grep '^    tile-check' <<<"$output" | sed "s/'1/'3/") --size 4"
}

@test "JSON holds the same report as the text" {
    needs jq
    run -1 tile-check --run 'slips size 3' --sizes 2,4
    same "$({ tile-check --run 'slips size 3' --sizes 2,4 --json || :; } | jq -j .report)" "$output"
}
