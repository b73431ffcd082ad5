#!/usr/bin/env bats
# Each sentence of a --run report is true, and each command that it suggests does what it says.
# shellcheck disable=SC2016 # the programs under test expand their own variables
load helpers

# prose OPTION...: the report, on one line.
prose() {
    judged tile-check "$@" | tr '\n' ' '
}

lacks() {
    [[ -n $1 && $1 != *"$2"* ]] || { printf 'expected no: %s\n        got: %s\n' "$2" "$1" && return 1; }
}

# obeys OPTION...: runs each command of that report, holds it to the words before it, and prints its kind.
obeys() {
    local line before='' wanted=0 code
    judged tile-check "$@" >report
    while IFS= read -r line; do
        [[ $line != Besides* ]] || wanted=1
        [[ $line == '    tile-check '* ]] || { before+=" $line" && continue; }
        code=0
        sh -c "$line" >result 2>errors </dev/null || code=$?
        empty "$(cat errors)" || return
        case $before in
        *'To repeat it:') has "$(tail -n 1 result)" ': 0 of 1 case passed' && echo repeat ;;
        *'own terms:') same "$line: $code" "$line: $wanted" && echo terms ;;
        *'the status:' | *'that off:') same "$line: $code" "$line: 0" && echo ending ;;
        *'offer a menu'*) has "$(tail -n 1 result)" 'cases passed' && echo menu ;;
        *) same "$before" 'words that this test knows' ;;
        esac || return
        before=''
    done <report
}

@test "every command that a report suggests is valid shell, and does what the report says" {
    cp "$(command -v student)" $'odd \t\'name\\'
    {
        for habits in {,'from-1 exponent arguments '}{shared-counter,no-base-case,no-centre,wrong-corner,crash-at-8} \
            fixed-hole 'size-only until-0' 'hole-only comma' no-input 'no-input shared-counter'; do
            obeys --run "student $habits" --sizes 2,4,8
        done
        for slip in 'branch 2 call2 top swap 0' 'case 3 own line out -1'; do
            obeys --run "slips $slip {n} {row} {col}" --sizes 2,4,8 --unique
        done
        for ending in '; exit 1' ' && exit 3 # {n}' $'\nexit 1' ' || :; false' '; yes Again: # more'; do
            obeys --run "tile-gen -f numbers 4 {row} {col}$ending" --input '{n}' --size 4
        done
        obeys --run 'exec sh -c "student; exit 1"' --size 2
        obeys --run '{} no-centre' --size 4 $'odd \t\'name\\'
        obeys --run 'echo 1: tile, 2: quit; read choice; [ "$choice" = 3 ]'
    } >obeyed
    same "$(tally <obeyed | xargs)" '6 ending 1 menu 24 repeat 5 terms'
}

@test "one run that refutes it is enough to drop the claim that a program ignores its input" {
    for side in 2 8 32; do
        program="read n r c; [ \$n = $side ] && tile-gen \$n \$r \$c || tile-gen \$n 0 0"
        same "$side: $(record ignores,branch --run "$program" --sizes 4,32)" "$side: |"
        lacks "$(prose --run "$program" --sizes 4,32)" whatever
    done
    same "$(record ignores --run 'tile-gen $(({n} == 32 ? 32 : 4)) $(({row} % 4)) $(({col} % 4))' --sizes 4,32)|" '|'
    two_sizes='read k; read x y; [ "$k" = 1 ] && n=2 || n=4; tile-gen -f numbers $n $((n - y)) $((x - 1))'
    same "$(record passed,ignores --run "$two_sizes" --sizes 2,4)" '20|'
}

@test "where the form is a guess, the report says so first and blames nothing" {
    program='read n r c; slips branch 1 write1 line out 0 $n $r $c | sed "s/[0-9]* *$/0/; s/^ *[0-9]*/0/"'
    run -1 tile-check --run "$program" --sizes 2,4,8
    has "${lines[0]}" 'the marks rest on a guess'
    has "${lines[1]}" 'with --input, and --base 1'
    for words in quarter cause 'first step'; do
        lacks "$output" "$words"
    done
    has "$(record branch,message --run "$program" --sizes 2,4,8)" '|the form of input is a guess'
    lacks "$(prose --run 'read n r c; tile-gen $n $r $c | tile-render -f corners' --size 4)" guess
}

@test "a layout of the program's own is shown, with a pointer to the filter" {
    program='read n r c; tile-gen $n $r $c | tile-render -f corners | sed "s/ [0-9]$/ UL/"'
    report=$(prose --run "$program" --size 4)
    has "$report" 'Its output:     1 1 UL'
    has "$report" 'add a filter, as tiling-input(7) shows'
    lacks "$report" 'its boards'
    lacks "$(prose --run 'student no-centre' --size 4)" filter
}

@test "a board that could not be split is not called wrong, and a sample is judged as a case is" {
    rows 'tile-gen -f numbers "$@" | awk "{ for (i = 1; i <= NF; i++) \$i = \$i ? 1 + (\$i > 2) + (\$i > 9) : -1 } 1"' >few
    report=$(prose --run 'sh few {n} {row} {col}' --size 8 --split)
    has "$report" 'could not be judged'
    lacks "$report" 'wrong'
    lacks "$(prose --run 'sh few {n} {row} {col}' --size 2 --split)" 'no right board'
    lacks "$(prose --run 'tile-gen {n} {row} {col} | tile-render -f corners' --size 4)" Outside
}

@test "a cause is one possibility, and a count from 0 is named where the hole is 0 too" {
    has "$(record message --run 'student shared-counter' --size 4)" 'or later calls may overwrite them'
    from_zero='tile-gen -f numbers {n} {row} {col} | awk "{ for (i = 1; i <= NF; i++) \$i -= \$i > 0 } 1"'
    has "$(record message --run "$from_zero" --sizes 2,4)" 'the counter may start at 0'
    lacks "$(record message --run 'slips branch 3 call3 line out 0' --sizes 2,4)" counter
}

@test "an error at the end of a probe's short input does not come first" {
    rows 'printf "Exponent: "; read k; case $k in "" | *[!0-9]*) echo "bad number" >&2; exit 1 ;; esac' \
        'printf "Hole: "; read r c more || { echo "no more input, though a hole was asked for" >&2; exit 1; }' \
        '[ -n "$c" ] && [ -z "$more" ] || { echo "bad number" >&2; exit 1; }' 'echo "index is a float" >&2; exit 1' >broken
    run -2 tile-check --run 'sh broken'
    same "$(grep -A 1 'standard error' <<<"$output" | sed -n 2p)" '    index is a float'
}

@test "what was seen comes first, and a program that prints one board has no form to guess" {
    run -1 tile-check --run 'tile-gen -f numbers 4 1 1 #' --sizes 2,4
    has "${lines[0]}" 'the same 4x4 board'
    lacks "$output" 'a guess'
    same "$(record form,ignores --run 'tile-gen -f numbers 4 1 1 #' --sizes 2,4)" '|input'
}

@test "a crash is a crash, and needs no filter" {
    # shellcheck disable=SC2016 # for the program's shell
    program='printf "Side? "; read -r n r c; [ "$n" -le 8 ] || exit 1; tile-gen -f numbers $n $r $c'
    run -0 tile-check --run "$program" --sizes 2,4
    has "$output" 'it gave no right board for 16x16'
    run -2 tile-check --run "$program" --input '{n} {row} {col}' --size 16 --hole 2,5
    has "$output" 'ended with status 1'
    for words in filter 'no board found' judged; do
        lacks "$output" "$words"
    done
}

@test "with no board from any probe, the report names --input and the command for files" {
    for program in 'echo Five numbers; kill -SEGV $$' 'echo Saved.'; do
        run -2 tile-check --run "$program" --size 4
        has "${output//$'\n'/ }" "with --input. If it reads and writes files, use a command such as 'cat >in.txt;"
    done
}

@test "judging only the last of several full boards is named, and passing over an unfinished one is not" {
    full='tile-gen -f numbers {n} {row} {col}'
    gives 0 'ok: 20 of 20 cases passed, judging only the last of several boards' \
        tile-check --run "tile-gen -f numbers {n} 0 0; echo; $full" --sizes 2,4
    same "$(record passed,passed_last --run "$full | sed 's/[1-9][0-9]*/_/g'; echo; $full" --sizes 2,4)" '20|0'
    same "$(record passed,passed_last --run "$full | sed 's/[1-9][0-9]*/0/g'; echo; $full" --sizes 2,4)" '20|0'
}

@test "a 2x2 whose tile is whole but never turns blames no quarter" {
    same "$(record passed,branch --run 'echo {n} {row} {col} | awk "{ print \$2 + \$3 ? 0 : 9, 7; print 7, 7 }"' --size 2)" '1|'
}

@test "the command that repeats a failure keeps a backslash, also beside a byte that cannot be shown" {
    name=$'a\\n\tb'
    echo 'exec student shared-counter' >"$name"
    tile-check --run 'sh {}' --sizes 4 "$name" >report || :
    gives 1 ': 0 of 1 case passed' sh -c "$(sed -n '/To repeat it:/,$p' report | grep -m 1 '^ *tile-check ')"
}
