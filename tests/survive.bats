#!/usr/bin/env bats
# Hostile input and unusual pipes: a clear message and the right status, never a signal.
load helpers

# Runs a command in 256 MiB and 10 s of processor time, as far as those can be limited. Nothing
# may start before the command: bash 3.2 closes the descriptors of <(...) once it has forked.
confined() {
    sh -c "$LIMITS"' exec "$@"' - "$@"
}

setup_file() {
    export LIMITS=
    [ -n "${INSTRUMENTED:-}" ] || LIMITS='ulimit -t 10;'
    ! can_limit_memory || LIMITS+=' ulimit -v 262144;'
}

# repeat COUNT TEXT
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count--) printf "%s", text }'
}

megabytes_of() {
    dd if=/dev/zero bs=1048576 count="$1" 2>/dev/null | tr '\0' "$2"
}

@test "a lying header costs nothing" {
    rows 'tiling 4611686018427387904 16777216' aa >liar
    gives 1 'cut short' confined tile-check liar
    gives 1 'cut short' confined tile-stats liar
    gives 1 'no row to draw' confined tile-render -f ppm liar
    gives 2 'over the limit' confined tile-check --last liar
    gives 2 'over the limit' confined tile-gen --fill liar
    gives 1 'cut short' confined tile-check --split <(rows 'tiling 16384 16384' aa)
    gives 1 'too much of the board is missing' confined tile-render -f svg <(rows 'tiling 4096 4096' a)
    gives 2 'over the limit' confined tile-check --from list --task <(echo '2^32 0 0') <(echo 5 5 5 6 6 5)
    repeat 5000 'tiling 1 16777216\n' >headers
    ! can_limit_memory || ulimit -S -v 65536
    same "$(judged tile-check headers | grep -c invalid)" 5000
    gives 1 'cut short' tile-check --last headers
}

@test "a long line of brackets takes linear time" {
    gives 2 'no board found' confined tile-check <(repeat 1000000 ']]x' && echo ')')
}

@test "a line of 1 GiB with no newline is refused" {
    gives 2 'the line is too long' confined tile-check <(megabytes_of 1024 a)
}

@test "random bytes are no board" {
    awk 'BEGIN { for (x = 1; i++ < 200000;) printf "%c", 1 + (x = x * 16807 % 2147483647) % 255 }' >noise
    for command in tile-check tile-stats tile-render 'tile-gen --fill' 'tile-check --from list -s 8'; do
        # shellcheck disable=SC2086 # a command and its options
        run confined $command noise
        [[ $status == [12] || ($command == tile-[sr]* && $status == 0) ]] || false
        [ -n "$output" ]
    done
    gives 2 'binary data' confined tile-check "$BUILD/oracle/naive"
}

@test "a label of a megabyte is refused" {
    label=$(megabytes_of 1 7)
    gives 2 'the limit is 32' confined tile-check <(rows "0 $label" "$label $label")
}

@test "a coordinate of 10^18 is off the board" {
    gives 1 'cell 1000000000000000000,0 is off' \
        confined tile-check --from list -s 2 <(echo 1000000000000000000 0 0 1 1 1)
    gives 1 'is off' confined tile-check --from corners -s 2 <(echo 0 99999999999999999999999 1)
}

@test "labels near 2^63 and 2^64 are told apart" {
    for stem in 922337203685477580 1844674407370955161; do
        grid | tr 1-5 5-9 | sed "s/[5-9]/$stem&/g" >huge
        gives 0 'ok: 4x4, 5 tiles, hole at 1,1' confined tile-check --unique huge
        gives 1 'labels an earlier tile' confined tile-check --unique <(sed "s/${stem}9/${stem}6/g" huge)
    done
}

@test "a checkerboard of a million faults lists ten" {
    { echo tiling 1000 1000 && repeat 500 "$(repeat 500 ab)\n$(repeat 500 ba)\n"; } >checkers
    run -1 confined tile-check checkers
    same "${#lines[@]} ${lines[10]}" '11 checkers: invalid: 1000x1000, 1000000 faults, no hole'
}

@test "one piece that snakes through 4096x4096 is one fault" {
    long=$(repeat 4096 a) wall=$(repeat 4095 '#')
    { echo tiling 4096 4096 && for _ in {1..1024}; do rows "$long" "${wall}a" "$long" "a$wall"; done; } >snake
    gives 1 'invalid: 4096x4096, 1 fault' confined tile-check snake
}

@test "100,000 small boards are all judged" {
    repeat 100000 '4 1 1\n' >requests
    same "$(confined tile-gen <requests | confined tile-check | grep -c ': ok')" 100000
    [ -z "${INSTRUMENTED:-}" ] || return 0
    same "$(confined tile-gen -f numbers <requests | confined tile-stats --field tiles | grep -c 5)" 100000
}

@test "a large board streams through every tool in little memory" {
    limit_memory 32768
    gives 0 '22369621 tiles' tile-check <(tile-gen 8192)
    same "$(tile-gen 8191x8194 | tile-stats --field bad_pieces)" 0
    same "$(tile-gen 8192 | tile-render -f ppm --fit 2048 | pixels 9999)" 2048x2048
}

@test "a large grid is read in little memory, under --guess and past a stray empty line too" {
    tile-gen -f numbers 2048 5 7 >numbers
    tile-gen -f colors 2048 5 7 >letters
    limit_memory 16384
    for file in numbers letters; do
        gives 0 'ok: 2048x2048, 1398101 tiles, hole at 5,7' tile-check <(cat $file)
        gives 0 'ok: 2048x2048, 1398101 tiles, hole at 5,7' tile-check --guess $file
    done
    for row in 1 1000; do
        sed ${row}G numbers >parted
        gives 0 'ok: 2048x2048, 1398101 tiles, hole at 5,7' tile-check -s 2048 parted
    done
    sed '1000G; 2000d' numbers >parted
    gives 1 'the board is 1000x2048, not 2048x2048' tile-check -s 2048 parted
}

@test "output to a full disk is status 2, however small" {
    [ -w /dev/full ] || skip 'needs /dev/full'
    tile-gen 2 >board
    full() { "$@" >/dev/full; }
    for command in 'tile-gen 1' 'tile-gen 2^20' 'tile-gen --count 6' 'tile-gen --all 12' 'tile-gen --help' \
        'tile-check board' 'tile-stats board' 'tile-render board' 'tile-render -f ppm -o /dev/full board'; do
        # shellcheck disable=SC2086 # a command and its operands
        refuses 2 'No space left' full $command
    done
}

@test "a closed pipe ends each tool silently, even if the signal was ignored" {
    trap '' PIPE
    repeat 20000 'tiling 1 1\n#\n' >boards
    for command in 'tile-gen 2^20' 'tile-check boards' 'tile-stats boards' 'tile-render boards'; do
        same "$($command 2>messages | sed 1q | grep -c .) $(cat messages)" '1 '
    done
}

@test "input that arrives a byte at a time gives the same result" {
    { printf '\357\273\277' && tile-gen 8 | sed $'s/$/\r/'; } >first
    { echo 'Größe: 4' && grid && echo && grid | sed 2d; } >second
    for file in first second; do
        same "$(dd if=$file bs=1 2>/dev/null | tile-check)" "$(tile-check <$file)"
    done
}

@test "a surplus row gives the same status whether it comes at once or late" {
    arrive() { board '#a' aa && sleep "$1" && rows ab 'tiling 2 2' '#a' "$2"; }
    for command in tile-check 'tile-check --last' tile-stats tile-render 'tile-render -f tiling'; do
        for ending in aa $'aa\n?'; do
            statuses=
            for pause in 0 0.25; do
                # shellcheck disable=SC2086 # a command and its options
                run $command <(arrive $pause "$ending")
                statuses+=$status
            done
            [[ $statuses == [012][012] ]] || false
            same "$command: ${statuses:1}" "$command: ${statuses:0:1}"
        done
    done
}

# answers_at_once INPUT COMMAND...: all its output comes while its input is still open.
answers_at_once() {
    local expected line
    expected=$("${@:2}" <<<"$1")
    rm -f to from && mkfifo to from
    "${@:2}" 3>&- <to >from &
    exec 5>to 6<from
    echo "$1" >&5
    same "$(while read -r _; do IFS= read -r -t 20 line <&6 && echo "$line"; done <<<"$expected")" "$expected"
    exec 5>&- 6<&-
    wait $!
}

@test "each tool answers as a coprocess, while the stream is still open" {
    answers_at_once '4 1 1' tile-gen
    for command in tile-check 'tile-check --json' tile-stats tile-render 'tile-render -f ansi'; do
        # shellcheck disable=SC2086 # a command with its options
        answers_at_once "$(tile-gen 4 1 1)" $command
    done
}

@test "output and messages keep their order, on a terminal as in one file" {
    tile-gen 2 >right
    { tile-gen 4 | tile-render --step 1 -f grid && echo && tile-gen -f numbers 4; } >steps
    run -1 tile-check steps
    has "${lines[${#lines[@]} - 1]}" 'use --last'
    board ab '#b' >wrong
    for command in 'tile-stats --field tiles' tile-render; do
        expected=$(for file in right missing wrong right; do $command $file 2>&1 || :; done | grep .)
        same "$($command right missing wrong right 2>&1 | grep .)" "$expected"
        script -qec true /dev/null </dev/null || continue # it needs the script of util-linux
        expected=$(grep -n missing: <<<"$expected")
        same "$(script -qec "$command -- right missing wrong right" /dev/null </dev/null | tr -d '\r' | grep . | grep -n missing:)" "$expected"
    done
}

@test "the end of a named pipe is the end of the input" {
    mkfifo pipe
    for command in 'tile-render -f tiling' 'tile-gen --fill'; do
        tile-gen 2 3>&- >pipe &
        same "$($command pipe | tile-check)" 'stdin: ok: 2x2, 1 tile, hole at 0,0'
    done
}

@test "long work shows progress on a terminal, and only there" {
    script -qec true /dev/null </dev/null || skip 'needs the script command of util-linux'
    tile-gen --time-limit 1.5 --count 21x9000 2>messages 3>&- &
    gives 3 'tile-gen: counting: ' script -qec 'tile-gen --time-limit 1.5 --count 21x9000' /dev/null </dev/null
    code=0
    wait $! || code=$?
    same $code 3
    same "$(cat messages)" 'tile-gen: gave up at the time limit of 1.5 s, while counting'
}
