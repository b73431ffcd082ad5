#!/usr/bin/env bats
# --problem and --judge.
load helpers

# problem NAME TASK FILE
problem() {
    tile-check --problem "$1" --task <(echo "$2") "$3"
}

# Outputs for the task "4 1 1": accepted, wrong, and two that cannot be read.
contestants() {
    echo '4 1 1' >input
    : >answer
    grid >right
    tile-gen -f numbers 4 0 0 >wrong
    : >empty
    printf '\0\1\2' >binary
}

@test "classic wants one board for each task, and allows prompts" {
    { echo Sizes? && echo 2 0 0 4 1 1 | tile-gen -f classic; } >out
    gives 0 'hole at 1,1 (board 2)' problem classic '2 0 0 4 1 1 0 0 0' out
    gives 1 'the output ends before' problem classic '2 0 0 4 1 1 8 0 0' out
    gives 1 'a further board follows' problem classic '2 0 0' out
    gives 0 'board 2' problem classic '4 1 1 4 1 1' <(grid && grid)
}

@test "luogu-p1228 wants corners from 1 and nothing else" {
    tile-gen 8 2 5 | tile-render --base 1 -f corners | sort -r >out
    gives 0 'hole at 3,6' problem luogu-p1228 '3 3 6' out
    gives 1 'transposed' problem luogu-p1228 '3 6 3' out
    gives 1 'extra text' problem luogu-p1228 '3 3 6' <(echo 21 && cat out)
}

@test "timus-1401 wants hole 0 and each number once" {
    gives 0 'ok: 4x4, 5 tiles, hole at 2,2' problem timus-1401 '2 2 2' <(grid)
    gives 1 'this problem wants 0' problem timus-1401 '2 2 2' <(grid | tr 0 X)
    gives 1 'not a number from 1 to 5' problem timus-1401 '2 2 2' <(grid | tr 5 6)
    gives 1 'labels an earlier tile' problem timus-1401 '2 2 2' <(grid | tr 5 2)
    gives 1 'extra text' problem timus-1401 '2 2 2' <(grid && echo Done.)
}

@test "boj-14601 counts X,Y from the bottom left, and wants hole -1" {
    tile-gen -f numbers 4 3 1 | sed 's/0/-1/' >out
    gives 0 'ok: 4x4, 5 tiles, hole at 4,2' problem boj-14601 '2 2 1' out
    gives 1 'invalid: 4x4, 1 fault, hole at 4,2' problem boj-14601 '2 1 2' out
    gives 1 'not a number from 1 to 19000' problem boj-14601 '2 2 1' <(sed s/5/19001/g out)
}

@test "cses-2423 checks YES by the rows and NO by the theorem" {
    gives 0 '3x3, no tiling' problem cses-2423 '2 2 3 3 3' <(rows YES AAB ABB NO)
    gives 1 'the answer is NO, but the board has a tiling' problem cses-2423 '1 2 3' <(rows NO)
    gives 1 'straight line' problem cses-2423 '1 2 3' <(rows YES AAA BBB)
    gives 1 'letters from A to Z' problem cses-2423 '1 2 3' <(rows YES aab abb)
    gives 1 'extra text' problem cses-2423 '1 3 3' <(rows NO NO)
    gives 2 'expected YES or NO' problem cses-2423 '1 2 3' <(rows maybe)
}

@test "an answer file that is missing is unreadable under every problem" {
    for name in classic luogu-p1228 timus-1401 boj-14601 cses-2423; do
        gives 2 'missing: unreadable: cannot open' problem "$name" "$([ $name = classic ] && echo 2 1 1 || echo 1 2 2)" missing
    done
}

@test "a bad task file is trouble" {
    refuses 2 'off the 4x4 board' problem classic '4 9 9' /dev/null
    refuses 2 'the task ends before' problem timus-1401 '2 1' /dev/null
    refuses 2 'binary data' tile-check --problem timus-1401 --task <(printf '2 1 1\n\0') /dev/null
    refuses 2 'give --task' tile-check --problem classic
}

@test "testlib: 0, 1, 2, and 3 for the checker's own failure" {
    contestants
    refuses 0 'ok: 4x4' tile-check --judge testlib input right answer
    refuses 1 'the hole is here' tile-check --judge testlib input wrong answer
    refuses 2 'no board found' tile-check --judge testlib input empty answer
    refuses 2 'binary' tile-check --judge testlib input binary answer
    refuses 3 'cannot open' tile-check --judge testlib missing right answer
    refuses 3 'takes INPUT OUTPUT ANSWER' tile-check --judge testlib input
    run -1 tile-check --judge testlib input wrong answer report
    empty "$output"
    has "$(cat report)" 'the hole is here'
}

@test "kattis: 42 or 43, and the message in the feedback folder" {
    contestants
    mkdir feedback
    run -42 tile-check --judge kattis input answer feedback/ <right
    has "$(cat feedback/judgemessage.txt)" 'ok: 4x4'
    for contestant in wrong empty binary; do
        run -43 tile-check --judge kattis input answer feedback/ <"$contestant"
    done
    has "$(cat feedback/judgemessage.txt)" binary
    run -43 tile-check --judge kattis input answer feedback --max-labels 3 <right
    run -2 tile-check --judge kattis missing answer feedback/ <right
}

@test "cms: a score on stdout, one line on stderr, and status 0" {
    contestants
    for result in right:1.0 wrong:0.0 empty:0.0 binary:0.0; do
        tile-check --judge cms input answer "${result%:*}" >score 2>message
        same "$(cat score) $(grep -c . message)" "${result#*:} 1"
    done
}

@test "dmoj: 0 or 1, and the message on stdout" {
    contestants
    same "$(tile-check --judge dmoj input right answer)" 'ok: 4x4, 5 tiles, hole at 1,1'
    gives 1 'the hole is here' tile-check --judge dmoj input wrong answer
    gives 1 'no board found' tile-check --judge dmoj input empty answer
    gives 1 'a further board' tile-check --judge dmoj input <(grid && echo && grid) answer
}

@test "the named exercises take only plain numbers parted by white space" {
    gives 0 'ok: 4x4, 5 tiles, hole at 2,2' problem timus-1401 '2 2 2' <(grid | sed $'s/ /\t /g; s/$/ \r/')
    gives 1 'invalid: 4x4, 7 faults, hole at 2,2' problem timus-1401 '2 2 2' <(tile-gen 4 1 1)
    for edit in 's/ /,/g' 's/ //g' 's/[0-9]/&.0/g' 's/.*/[&]/' $'s/^/\033[1m/'; do
        run problem timus-1401 '2 2 2' <(grid | sed "$edit")
        [[ $status == [12] ]] || false
    done
}

@test "--input describes a setter's own task file, counted from --base" {
    tile-gen -f numbers 4 3 0 >first
    { cat first && echo && tile-gen -f numbers 2 0 1; } >both
    task() { tile-check --task <(printf '%b' "$1") --input "${@:2}"; }
    gives 0 'hole at 4,1' task '2\r\n1 1\r\n' '{k}\n{col} {row-up}' --base 1 first
    gives 0 'board 2' task '2\n4 3 0\n2 0 1\n' '{count}\n{n} {row} {col}' both
    gives 0 'board 2' task '4;3;0\n\n2;0;1\n0 0 0\n' '{n} {row} {col}' both
    gives 0 'ok: 4x4, 5 tiles, hole at 3,0' task 'n=4 (0,3)' 'n={n} ({col},{row})' first
    gives 0 'ok: 4x4, 5 tiles, hole at 3,0' task 4 '{n}' first
    gives 1 '3 faults, 4 holes' task 2 '{n}' <(board '##' '##')
    gives 1 'the output ends before' task '2 4 3 0 2 0 1' '{count} {n} {row} {col}' first
    refuses 2 "the hole's row, 0, is not from 1 to 4" task '4 0 1' '{n} {row} {col}' --base 1 first
    refuses 2 '"7" follows the task' task '1 4 3 0 7' '{count} {n} {row} {col}' first
    refuses 2 '--input has "n" where the task has "4' task '4 3 0' 'n={n} {row} {col}' first
    refuses 2 '{size} is not one of' task 4 '{size}' first
    refuses 2 'needs {n} or {k}' task '3 0' '{row} {col}' first
    echo 2 4 1 >input
    gives 0 'ok: 4x4, 5 tiles, hole at 4,1' tile-check --judge dmoj --input '{k} {row} {col}' --base 1 input first first
}

@test "a message quotes the task's hole as it was written" {
    gives 1 'not where the input'\''s "0 2" puts it, counting from 0' \
        tile-check --base 1 --task <(echo 4 0 2) <(grid)
    gives 1 'not where the input'\''s "1 1" puts it' problem boj-14601 '2 1 1' <(grid | sed s/0/-1/)
}

@test "testlib's own options are taken, and -appes makes the report XML" {
    contestants
    grid | sed '1s/3 3/< </; 2s/3$/5/' >markup
    for result in 0:right:accepted 1:wrong:wrong-answer 1:markup:wrong-answer 2:empty:presentation-error; do
        IFS=: read -r code file outcome <<<"$result"
        run "-$code" tile-check --judge testlib --testset tests --group 1 input "$file" answer report -appes
        has "$(cat report)" "?><result outcome = \"$outcome\">"
        ! command -v xmllint || xmllint --noout report
    done
    tile-check --judge testlib input right answer report -appes --testset tests --group 1
    has "$(cat report)" '<result outcome = "accepted">'
    run -3 tile-check --judge testlib missing right answer report -APPES
    has "$(cat report)" '<result outcome = "fail">missing: cannot open'
}

@test "cms may name the task's type, and its message is ASCII whatever was printed" {
    contestants
    grid | sed 's/5/°/g; 1s/3 3/° °/' >degrees
    tile-check --judge cms input answer degrees batch >score 2>message
    same "$(cat score)" 0.0
    has "$(cat message)" '\xc2\xb0'
    empty "$(tr -d ' -~\n' <message)"
}

@test "options after the operands count, even under POSIXLY_CORRECT" {
    contestants
    mkdir feedback
    POSIXLY_CORRECT=1 run -43 tile-check --judge kattis input answer feedback --max-labels 3 <right
    cp right ./--json
    same "$(POSIXLY_CORRECT=1 tile-check right --tsv wrong -- --json | cut -f 1 | xargs)" 'file right wrong ./--json'
}
