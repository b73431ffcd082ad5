# What every test file loads. A test starts in an empty folder, with the tools and oracles on PATH.
# In bash 3.2, which macOS has, a failed [[ ]] or (( )) does not end a test, so `|| false` follows each.
# shellcheck disable=SC2034,SC2154 # bats sets and reads these variables
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
FIXTURES=$ROOT/tests/fixtures
PATH=${BIN:-$ROOT/bin}:${BUILD:-$ROOT/build}/oracle:$PATH
TAB=$'\t'
# In another locale, the BSDs' sed and tr refuse bytes that are no UTF-8.
export LC_ALL=C

# No test waits for ever. TEST_SECONDS is for a slow machine.
start_watchdog() {
    WATCHDOG=$("$ROOT/tests/watchdog" $$ "${TEST_SECONDS:-300}" </dev/null >&2 3>&- & echo $!)
}

setup() {
    start_watchdog
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" || return
}

teardown() {
    # shellcheck disable=SC2046 # a list of numbers
    kill "$WATCHDOG" $(jobs -p) 2>/dev/null || :
    ! cat "$BATS_TEST_TMPDIR/.crashes" 2>/dev/null
}

# same ACTUAL EXPECTED. Two empty strings are not the same: they are what two crashes leave.
same() {
    [[ $1 == "$2" && -n $2 ]] || { printf 'expected: %s\n     got: %s\n' "$2" "$1" && return 1; }
}

empty() {
    same "[$1]" '[]'
}

# has TEXT PART
has() {
    [[ $1 == *"$2"* ]] || { printf 'expected: ...%s...\n     got: %s\n' "$2" "$1" && return 1; }
}

# gives STATUS PART COMMAND...: the command ends so, and PART is in its output or its messages.
gives() {
    local text code=0
    text=$("${@:3}" 2>&1) || code=$?
    same "$code: $text" "$1: $text" && has "$text" "$2"
}

# refuses STATUS PART COMMAND...: there is no output, and one line on stderr with PART in it.
refuses() {
    local text code=0
    text=$("${@:3}" 2>&1 >refused.out) || code=$?
    same "$code: $text" "$1: $text" && has "$text" "$2" &&
        [[ $text != *$'\n'* ]] && [ ! -s refused.out ]
}

rows() {
    printf '%s\n' "$@"
}

# board ROW...: the rows under a header.
board() {
    rows "tiling $# ${#1}" "$@"
}

# The 4x4 board with its hole at 1,1, as a plain grid.
grid() {
    rows '2 2 3 3' '2 0 1 3' '4 1 1 5' '4 4 5 5'
}

# relabel PATTERN LABEL: each cell of a plain grid that matches gets that label.
relabel() {
    awk -v old="^($1)\$" -v new="$2" '{ for (i = 1; i <= NF; i++) if ($i ~ old) $i = new; print }'
}

# judged COMMAND...: runs a tool that may find fault with its input. Any status above 2 fails the
# test, at the latest in teardown, since a status can be lost in $(...) or <(...).
judged() {
    local code=0
    "$@" || code=$?
    [ $code -le 2 ] || { echo "status $code from: $*" | tee -a "$BATS_TEST_TMPDIR/.crashes" && return 1; }
}

# record NAME,NAME... OPTION...: those fields of each program's row, parted by "|".
record() {
    judged tile-check --tsv "${@:2}" | awk -F '\t' -v names="$1" '
        NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; count = split(names, name, ","); next }
        { for (i = 1; i <= count; i++) printf "%s%s", $column[name[i]], (i < count ? "|" : "\n") }
        END { if (NR < 2) print "no record" }'
}

# await COMMAND...: repeats it until it succeeds, for at most 30 s.
await() {
    for _ in {1..1500}; do
        ! "$@" || return 0
        sleep 0.02
    done
    false
}

# ends_by SIGNAL PID
ends_by() {
    local code=0
    wait "$2" || code=$?
    [ $code -gt 128 ] && same "$(kill -l $code)" "$1"
}

# Prints "COUNT LINE" for each different line.
tally() {
    sort | uniq -c | awk '{ $1 = $1; print }'
}

# Prints each board on one line.
flatten() {
    awk '/^tiling/ { if (NR > 1) print ""; next } { printf "%s/", $0 } END { print "" }'
}

needs() {
    for program; do
        command -v "$program" >/dev/null || skip "needs $program"
    done
}

# Whether `ulimit -v` can hold the tools. Sanitizers and emulators need address space of their own.
can_limit_memory() {
    [ -z "${INSTRUMENTED:-}" ] &&
        (ulimit -v 32768 && ! dd if=/dev/zero of=/dev/null bs=67108864 count=1) 2>/dev/null
}

# limit_memory KIB: for the rest of the test.
limit_memory() {
    can_limit_memory || skip 'needs ulimit -v, which macOS, OpenBSD and instrumented builds lack'
    ulimit -S -v "$1"
}

# Prints the kernels that this processor runs.
kernels() {
    for kernel in plain sse2 avx2 neon; do
        [ -n "$(TILE_KERNEL=$kernel tile-gen 1 2>&1 >/dev/null)" ] || echo $kernel
    done
}

# exec_with_signals COMMAND... &: background jobs ignore INT and QUIT, and under nohup HUP as well.
# A shell cannot undo that.
exec_with_signals() {
    # shellcheck disable=SC2016 # this is Perl
    exec perl -e '$SIG{HUP} = $SIG{INT} = $SIG{QUIT} = "DEFAULT"; exec @ARGV' "$@"
}

can_jail() {
    "$ROOT/tools/class/jail" "$ROOT/README.md" true 2>/dev/null
}

# macOS has a javac that only offers to install one.
has_jdk() {
    javac -version >/dev/null 2>&1
}
