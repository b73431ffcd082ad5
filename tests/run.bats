#!/usr/bin/env bats
# --run and --explain: cases, records and processes. learn.bats has the rest. oracle/student.c has the habits and the bugs.
# shellcheck disable=SC2016 # the programs under test expand their own variables
load helpers

# Whether no process is left whose number is in the file "pids". A zombie has ended.
all_gone() {
    local pid tries=0
    [ -s pids ]
    while read -r pid; do
        while ps -o stat= -p "$pid" | grep -qv Z; do
            ((++tries < 50)) || return 1
            sleep 0.1
        done
    done <pids
}

@test "by default a program gets every hole up to 16 and a sample beyond, once each" {
    gives 0 'ok: 372 of 372 cases passed' tile-check --run 'tee -a asked | student' --input '{n} {row} {col}'
    same "$(sort -u asked | cut -d ' ' -f 1 | sort -n | uniq -c | xargs)" '4 2 16 4 64 8 256 16 16 32 16 64'
    for hole in '0 0' '0 63' '63 0' '63 63' '31 32' '32 0'; do
        grep -qx "64 $hole" asked
    done
}

@test "--sizes, --size and --hole narrow the cases" {
    same "$(record cases --run student --sizes 4,2^3)" 80
    same "$(record cases --run student --size 32)" 16
    same "$(record cases --run student --hole 5,2)" 4
    same "$(record passed,cases --run 'tee asked | student' --input '{n} {row} {col}' -s 8 --hole 5,2) $(cat asked)" '1|1 8 5 2'
}

@test "any right tiling passes, and a program that ignores the hole fails unless it is not told one" {
    same "$(record status --run 'tile-gen --random {n} {row} {col}' --size 8)" ok
    same "$(record status,passed,cases,size,row,col,kind --run 'student fixed-hole' --sizes 2,4)" 'invalid|2|20|2|0|1|hole'
    same "$(record status,passed,cases --run 'student fixed-hole' --input '{n} 0 0')" 'ok|6|6'
    same "$(record status,kind --run 'tile-gen --blank {n} | tr . "#"')" 'invalid|hole'
}

@test "the report's command repeats the failure, with the options that matter" {
    cp "$(command -v student)" "it's"
    run -1 tile-check --run '{} exponent arguments from-1 column-first crash-at-8' --unique --sizes 4,8 "it's"
    has "$output" '4x4   16 of  16'
    has "$output" 'signal: the program was ended by signal 11'
    repeat=$(grep '^    tile-check' <<<"$output")
    has "$repeat" '--size 8 --hole 1,1 --unique'
    gives 2 "it's: unreadable: 0 of 1 case passed" sh -c "$repeat"
}

@test "--explain draws any small wrong board, and names a step only in the recursion's" {
    grid | sed '2s/1 3/9 3/' >out
    run -1 tile-check --explain out
    has "$output" "$(rows '1 | 2 | # | 9!| 3 |   | 2 | # | 1 | 3 |' '  +---+---+---+---+   +---+---+   +---+')"
    has "$(tile-check --explain --json out)" '"step":"The first step that differs: the tile at the centre of the board'
    tile-gen --random --seed 1 -f numbers 16 0 0 | sed '9s/^ *[0-9]*/999/' >other
    run -1 tile-check --explain other
    has "$output" '999!'
    [[ $output != *step* ]] || false
    gives 1 'a!' tile-check --explain <(board aaa bbb)
    same "$(tile-check --explain <(grid) | wc -l | xargs)" 1
}

@test "a right board with a stray status fails, and the offered command passes" {
    run -1 tile-check --run 'student; echo oops >&2; exit 3' --size 2
    has "$output" 'ended with status 3, after a right board'
    has "$output" '    oops'
    gives 0 'ok: 4 of 4' sh -c "$(grep '^    tile-check' <<<"$output" | sed 1d)"
    printf '#!/bin/sh\nstudent arguments "$@" && exit 255\n' >stray
    chmod +x stray
    has "$(record kind,message --run ./stray -s 2)" "exit|the program ended with status 255, after a right board. To judge only the boards, whatever the status, use --run './stray {n} {row} {col}; true'"
    tile-check -q --run './stray {n} {row} {col}; true' -s 2
}

@test "the board and the ending are two facts, and the smallest wrong board is shown whatever the status" {
    program='slips case 3 own line out -1 {n} {row} {col}; exit 1'
    same "$(record passed,right_boards,size,kind --run "$program" --sizes 2,4)" '0|16|2|exit'
    run -1 tile-check --run "$program" --sizes 2,4
    has "$output" 'The smallest case without a right board is 4x4 with the hole at 2,2'
    has "$output" 'divide and conquer'
    has "${lines[${#lines[@]} - 1]}" '0 of 20 cases passed; the board was right in 16 of the 20'
    has "$(record message --run "$program" --sizes 2,4)" 'The smallest wrong board is 4x4: cell 2,3'
}

@test "a right board before a flood gets a command that cuts the flood off" {
    run -1 tile-check --run 'tile-gen -f numbers {n} {row} {col}; yes Again:' --size 4
    has "$output" '| head'
    gives 0 'ok: 16 of 16' sh -c "$(grep '^    tile-check.*head' <<<"$output")"
}

@test "a case that does not fix the hole passes only if 16 runs do, and counts as one" {
    program='echo >>runs{n}; tile-gen {n} | sed "$(($(wc -l <runs{n}) == $WRONG_RUN ? 2 : 99))s/.\$/Z/"'
    same "$(WRONG_RUN=0 record status,passed,cases --run "$program" --sizes 32,64 -j 2) $(grep -c '' runs32)" 'ok|2|2 16'
    rm runs*
    same "$(WRONG_RUN=16 record status,passed,right_boards --run "$program" --size 32)" 'invalid|0|0'
}

@test "a program that cannot start is told so in the first line, after one try" {
    : >data
    for case in './missing:was not found' './data:chmod +x' './data {n} {row} {col}:chmod +x'; do
        : >tries
        run -2 tile-check --run "echo >>tries; ${case%:*}"
        has "${lines[0]}" 'cannot start'
        has "${lines[0]}" "${case#*:}"
        same "$(grep -c '' tries)" 1
    done
    gives 2 "give --run ./NAME or --run 'python3 NAME'" tile-check --run data
    gives 2 'gone: cannot start: No such file' tile-check --run 'sh {}' gone
}

@test "a loop, a flood, a closed output or a child left behind is a named failure, and nothing survives" {
    while IFS='|' read -r kind program; do
        : >pids
        same "$(record status,passed,kind --run "echo \$\$ >>pids; student; $program" --input '{n} {row} {col}' \
            --sizes 2,8 --time-limit "$([ "$kind" = output ] && echo 60 || echo 0.3)" -j 3 | cut -d '|' -f 2,3)" "0|$kind"
        all_gone
        [ "$(wc -l <pids)" -le 20 ] # two samples, and the 2x2 beside others and alone; each with a child
    done <<'END'
timeout|trap '' TERM INT; while :; do :; done
timeout|exec >&- 2>&-; sleep 60
timeout|sleep 60 & echo $! >>pids
output|yes
output|yes >&2
END
}

# Root can kill anything, so the tool runs as nobody, and its program becomes root as sudo does.
@test "a program that cannot be killed stops the test with one message, and does not hang it" {
    needs cc setpriv
    [ "$(id -u)" = 0 ] && [ -z "${INSTRUMENTED:-}" ] || skip 'needs root, and tools that run by themselves'
    shared=$(mktemp -d) # where nobody can reach it
    rows '#include <stdio.h>' '#include <unistd.h>' \
        'int main(void) { return setuid(0) || puts("root") < 0 || fflush(stdout) || sleep(20); }' >stays.c
    cc -o "$shared/stays" stays.c
    cp "$(command -v tile-check)" "$shared"
    chmod -R a+rx "$shared" && chmod u+s "$shared/stays"
    run setpriv --reuid 65534 --regid 65534 --clear-groups \
        "$shared/tile-check" --run "$shared/stays {n} {row} {col}" --time-limit 0.3 3>&-
    rm -r "$shared"
    [[ $output != *'ended with status 1'* ]] || skip 'needs a temporary folder that honours setuid'
    same "$status ${#lines[@]}" '2 2'
    has "$output" 'could not be ended'
    pkill -f "^$shared/stays"
}

@test "a process that leaves its group ends that program's test, and the next program is still tested" {
    needs perl
    rows 'read -r n r c; [ $n$r$c = $1 ] || exec tile-gen $n $r $c' \
        'perl -e "setpgrp; sleep 60" & echo $! >>pids; wait' >leaves
    for hole in 413 402 none; do echo "exec sh leaves $hole" >$hole; done
    same "$(record status,passed,not_run --run 'sh {}' --sizes 2,4,8 --time-limit 0.5 413 402 none 3>&- | xargs)" \
        'unreadable|0|84 unreadable|16|67 ok|84|0'
    same "$(grep -c . pids)" 2
    xargs kill <pids
}

@test "a process that leaves its group but ends within the time limit stops nothing" {
    needs perl
    program='read -r n r c; [ "$c" ] || exit; read -r rest && perl -e "setpgrp; sleep 3"; tile-gen $n $r $c'
    same "$(record status,passed --run "$program" --size 2 --time-limit 4)" 'ok|4'
}

@test "a program that hangs on some holes keeps the marks of the others, at every size" {
    program='[ $((2 * {row} < {n} && 2 * {col} < {n})) = 1 ] && exec sleep 60; tile-gen {n} {row} {col}'
    same "$(record sizes,not_run --run "$program" --sizes 2,4,8 --time-limit 0.5)" '2:3/4 4:12/16 8:48/64|0'
}

@test "a lower limit does not carry over to a size that is rightly slower" {
    program='case {n}{row} in 20 | 40) exec sleep 60 ;; 32*) sleep 0.5 ;; esac; tile-gen {n} {row} {col}'
    same "$(record sizes --run "$program" --sizes 2,4,32 --time-limit 1.5 -j 16)" '2:2/4 4:12/16 32:16/16'
}

@test "a size is given up only when a spread of its holes all pass a limit, and the next is still run" {
    program='case {n}.{row}.{col} in $RIGHT | 2.* | 16.*) exec tile-gen {n} {row} {col} ;; esac; yes'
    same "$(RIGHT=none record sizes,not_run --run "$program" --sizes 2,8,16)" '2:4/4 8:0/64 16:256/256|48'
    same "$(RIGHT=8.4.0 record sizes,not_run --run "$program" --sizes 2,8,16)" '2:4/4 8:1/64 16:256/256|0'
    RIGHT=none gives 1 '260 of 324 cases passed; 48 not run' tile-check --run "$program" --sizes 2,8,16
}

@test "a program need not read its input, has no terminal, and leaves no detached child" {
    same "$(record status --run 'tile-gen {n} {row} {col}' --input "$(printf '%4000s' '')" -s 2)" ok
    same "$(record kind --run 'tile-gen {n} && read key </dev/tty' -s 2)" exit
    tile-check -q --run 'sleep 60 >/dev/null 2>&1 & echo $! >>pids; tile-gen {n}' -s 2
    all_gone
}

@test "an interrupt takes every running program with it" {
    needs perl
    for signal in TERM HUP ALRM USR1 USR2; do
        : >pids
        exec_with_signals tile-check --run 'sleep 60 & echo $! >>pids; wait # {row} {col}' -j 2 --size 2 \
            --input '' --time-limit 1 3>&- &
        await awk 'END { exit NR < 2 }' pids
        kill -$signal $!
        ends_by $signal $!
        all_gone
    done
}

@test "the report comes as it is known, and an interrupt says what was done" {
    program='[ {n}{row}{col} = 1612 ] && touch waiting && sleep 60; slips branch 2 call2 line out -1 {n} {row} {col}'
    tile-check --run "$program" --time-limit 60 >report 3>&- &
    await test -e waiting
    has "$(cat report)" 'The smallest failure is 4x4'
    has "$(cat report)" '8x8    0 of  64'
    kill $!
    ends_by TERM $!
    has "$(tail -n 2 report)" '16x16    0 of 256  (238 not run)'
    has "$(tail -n 1 report)" 'interrupted after 102 of 372 cases, of which 8 passed'
}

@test "a case that times out beside others is run again alone" {
    program='mkdir busy || sleep 60; sleep 0.05; rmdir busy; tile-gen {n} {row} {col}'
    same "$(record status,passed --run "$program" --size 4 -j 8 --time-limit 1)" 'ok|16'
}

@test "time that tile-check spends stopped does not count against a program" {
    tile-check --run '[ -e once ] || { touch once; sleep 0.2; }; tile-gen 512 {row} {col}' \
        --size 512 --hole 1,1 --time-limit 1 >report 3>&- &
    await test -e once
    kill -STOP $! && sleep 1.5 && kill -CONT $!
    wait $!
}

@test "-j uses no more jobs than the limit on open files allows" {
    ulimit -n 64
    same "$(record status,passed --run 'sleep 0.1; tile-gen {n} {row} {col}' --size 8 -j 256)" 'ok|64'
}

@test "a status of 139 is a signal only where sh reports it, and a command may start with a dash" {
    printf '#!/bin/sh\ntile-gen 2 && exit 139\n' >-stray
    chmod +x ./-stray
    same "$(record kind,right_boards --run './-stray {n}' -s 2)" 'exit|1'
    same "$(PATH=$PATH:$PWD record kind --run='-stray {n}' -s 2)" signal
}

@test "the report is the same for any number of jobs, even when some cases hang" {
    program='case {row}{col} in 11 | 13 | 21) sleep 60 ;; 02) sleep 0.1; exit 1 ;; esac; tile-gen {n} {row} {col}'
    run -1 tile-check --run "$program" --size 4 --time-limit 1 -j 2
    has "$output" '12 of  16'
    has "$output" 'hole at 0,2'
    same "$(tile-check --run "$program" --size 4 --time-limit 1 -j 16)" "$output"
}

@test "a class gets a record each, whatever its files are called or print" {
    echo student >'right $(touch owned)'
    rows 'student no-base-case; printf "\033[2J\0\377" >&2' >-wrong
    rows 'printf "\033]0;title\a"' >$'\033[31m'
    set -- 'right $(touch owned)' -wrong missing $'\033[31m'
    for command in 'sh {}' 'sh "{}"' "sh '{}'"; do
        same "$(record status,passed,cases --run "$command" -s 4 -- "$@" | xargs)" 'ok|16|16 invalid|0|16 unreadable|0|16 unreadable|0|16'
    done
    run -2 tile-check --run 'sh {}' -s 4 -- "$@"
    has "$output" '\x1b[2J\x00\xff'
    [[ $output != *$'\033'* && ! -e owned ]] || false
    same "${lines[${#lines[@]} - 3]}" '-wrong: invalid: 0 of 16 cases passed'
    same "$(tile-check --run 'sh {}' -s 2 --json "$1" | sed 's/,"report.*//')" \
        '{"file":"right $(touch owned)","status":"ok","passed":4,"cases":4,"input":"--input '\''{n} {row} {col}'\''","size":null,"row":null,"col":null,"kind":null,"message":null,"sizes":[{"size":2,"passed":4,"cases":4}],"passed_split":0,"passed_zero":0,"ignores":null,"own_terms":null,"branch":null'
    has "$(tile-check --run 'sh {}' -s 2 --json "$1")" 'passed\u000a","right_boards":4,"not_run":0,"form":"found","passed_last":0}'
}

@test "names that are not UTF-8 stay apart in JSON" {
    grid >$'\325\305' || skip 'this file system takes only UTF-8'
    has "$(tile-check --json $'\325\305')" '{"file":"\\xd5\\xc5",'
}

@test "a record's place is counted from --base, not as the program counts" {
    same "$(record row,col --run 'student from-1 crash-at-8' -s 8)" '0|0'
    same "$(record row,col --run 'student crash-at-8' -s 8 --base 1)" '1|1'
    has "$(record message --run 'student from-1 no-centre' -s 4)" 'cell 1,2: 3 cells'
    gives 1 'cell 2,3: 3 cells' tile-check --run 'student from-1 no-centre' -s 4
}

@test "a program that echoes a hole of its own is judged under --base 1" {
    rows '[ $# = 1 ] || exit 1' 'echo $1 1 1; tile-gen -f numbers $1 1 1' >fixed
    same "$(record status,passed --run 'sh fixed' --base 1 --size 4 --hole 2,2)" 'ok|1'
}

@test "options that do not fit --run are refused" {
    refuses 2 'power of two' tile-check --run student --sizes 4,6
    refuses 2 'power of two' tile-check --run student --size 4x8
    refuses 2 'off the board at every size' tile-check --run student --hole 99,0
    refuses 2 'needs {} where' tile-check --run python3 a.py
    refuses 2 'no files are named' tile-check --run 'sh {}'
    refuses 2 'needs both {col}' tile-check --run student --input '{n} {row}'
    refuses 2 '--jobs goes with --run' tile-check -j 2
    refuses 2 '--input goes with' tile-check --input '{n}'
    refuses 2 'sets its own cases' tile-check --run student --task task
}

@test "after five hangs the limit is ten times what was needed, and whole again at a new size" {
    limits() { rows "$@" | patience | xargs; }
    same "$(limits '4 0.1' '4 99'{,,,,} '4 0.2' '4 99')" '5 5 5 5 5 5 1 2'
    same "$(limits '4 0.001' '4 99'{,,,,} '4 99' '8 0.4' '8 99')" '5 5 5 5 5 5 0.3 5 4'
    same "$(limits '4 0.1' '4 99'{,,,,} '8 99'{,,,})" '5 5 5 5 5 5 5 5 5 1'
}
