# What every test file loads. A test starts in an empty folder, with the tools and oracles on PATH.
# shellcheck disable=SC2034,SC2154 # bats sets and reads these variables
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
FIXTURES=$ROOT/tests/fixtures
PATH=${BIN:-$ROOT/bin}:${BUILD:-$ROOT/build}/oracle:$PATH
TAB=$'\t'

setup() {
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" || return
}

# same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || { printf 'expected: %s\n     got: %s\n' "$2" "$1" && return 1; }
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
        same "$text" "${text%%$'\n'*}" && [ ! -s refused.out ]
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
