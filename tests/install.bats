#!/usr/bin/env bats
# The tarball, and what a packager does with it. The tests share one unoptimised build.
load helpers

# Runs a command as on a fresh machine: without make's and bats's variables. Its `make` is GNU's,
# which the BSDs call gmake.
afresh() {
    env -i PATH="$BATS_FILE_TMPDIR/gnu:${PATH//$BATS_LIBEXEC:/}" HOME="$BATS_FILE_TMPDIR/home" \
        CFLAGS=-O0 MAKEFLAGS='-s -j4' TESTS=tests/convert.bats "$@"
}

is_main_build() {
    [ "${BIN:-$ROOT/bin}" -ef "$ROOT/bin" ]
}

setup_file() {
    is_main_build || return 0
    cd "$BATS_FILE_TMPDIR" || return
    mkdir gnu && ln -s "$(command -v "${MAKE:-make}")" gnu/make
    afresh make -C "$ROOT" dist BUILD="$PWD"
    tar -xzf tiling-*.tar.gz
    cd tiling-*/ || return
    awk '/^```/ { inside = $0 == "```sh"; next } inside' README.md >../commands
    afresh sh -e ../commands >../printed
}

setup() {
    start_watchdog
    is_main_build || skip 'the tarball is the same for every build'
    cd "$BATS_FILE_TMPDIR"/tiling-*/ || return
}

@test "in the tarball, the README's commands draw a board, pass the tests and install" {
    has "$(cat ../printed)" '|###|'
    has "$(cat ../printed)" ' passed, 0 failed'
    same "$(../home/.local/bin/tile-gen --count 6)" 162
}

@test "install puts each file under DESTDIR and PREFIX, and uninstall takes all away" {
    stage="$BATS_TEST_TMPDIR/a stage"
    afresh make install DESTDIR="$stage" PREFIX=/usr
    same "$(cd "$stage" && find . -type f | sort)" "$(rows ./usr/bin/tile-{check,gen,render,stats} \
        ./usr/share/bash-completion/completions/tile-{check,gen,render,stats} \
        ./usr/share/tiling/class/{build,cells,check-setup,grade,jail,languages,mark,marks.jq,to-gradescope} \
        ./usr/share/man/man1/tile-{check,gen,render,stats}.1 \
        ./usr/share/man/man5/tiling.5 ./usr/share/man/man7/tiling{,-grading,-input}.7 | sort)"
    afresh make uninstall DESTDIR="$stage" PREFIX=/usr
    empty "$(find "$stage" -type f)"
}

@test "a changed header rebuilds what includes it and nothing else, with a short line for each" {
    same "$(afresh MAKEFLAGS= make | grep -c '^  [A-Z]')" 0
    touch -t 203701010000 tools/tile-stats/stats.h
    rebuilt=$(afresh MAKEFLAGS= make 2>/dev/null)
    touch -r Makefile tools/tile-stats/stats.h
    same "$rebuilt" "$(rows '  CC   build/tools/tile-stats/'{main,stats,where}.o '  LINK bin/tile-stats')"
}

@test "CC, CFLAGS, CPPFLAGS and LDFLAGS are honoured, and changing them rebuilds" {
    commands=$(afresh make -n V=1 CC=my-cc CFLAGS=-my-c CPPFLAGS=-my-cpp LDFLAGS=-my-ld)
    same "$(grep -c '^my-cc .* -my-cpp -my-c .* -c ' <<<"$commands")" "$(find lib tools -name '*.c' | grep -c .)"
    same "$(grep -c '^my-cc -my-c -my-ld -o bin/' <<<"$commands")" 4
    has "$(afresh MAKEFLAGS= make V=1 CPPFLAGS=-DCHANGED build/lib/tile/row.o)" '-DCHANGED'
}

@test "install compiles nothing after a build with other flags, and builds first on a clean tree" {
    # shellcheck disable=SC2016 # it is for the linker
    flags=(LDFLAGS='-L. -Wl,-rpath,\$$ORIGIN' CPPFLAGS="-DSAID='a  b'")
    there=(BIN=other/bin BUILD=other PREFIX="$BATS_TEST_TMPDIR")
    same "$(afresh MAKEFLAGS= make -n install "${there[@]}" | grep -c ' -o other/bin/')" 4
    afresh make "${there[@]}" "${flags[@]}"
    cp -R other/bin "$BATS_TEST_TMPDIR/built"
    empty "$(afresh MAKEFLAGS= make install "${there[@]}" | grep '^  [A-Z]')"
    diff -r "$BATS_TEST_TMPDIR/built" "$BATS_TEST_TMPDIR/bin"
    has "$(afresh MAKEFLAGS= make "${there[@]}" other/lib/tile/row.o)" '  CC '
}

@test "the installed script grades a mixed class, with no tool of ours on the PATH" {
    needs cc c++ python3 jq
    has_jdk || skip 'needs a JDK'
    grade=$BATS_FILE_TMPDIR/home/.local/share/tiling/class/grade
    cd "$BATS_TEST_TMPDIR"
    cp -R "$FIXTURES/class" .
    mkdir class/{4,5,6,7,8}
    right=class/1/tiles.c
    echo 'int main(void) { return }' >class/4/tiles.c
    sed 's/int main/void main/; s/return 1;/return;/; s/return 0;/puts("Done");/' $right >class/5/tiles.c
    sed 's|side / 2|side > 2 ? 2 : 1|' $right >class/6/tiles.c
    sed 's/<stdio.h>/<cstdio>/; s/return 0;/auto again = getchar(); return getchar() != 110;/' $right >class/7/tiles.cpp
    sed 's/return 0;/return 1;/' $right >class/8/tiles.c
    echo 'See the source.' >class/1/notes.txt
    can_jail || export TILING_JAIL=no
    PATH=${PATH#*:*:} "$grade" class out >marks
    same "$(cut -f 1,2 marks | xargs -n 2)" "$(rows 'class/1/notes.txt 0' 'class/1/tiles.c 10' 'class/2/tiles.py 3' \
        'class/3/Tromino.java 10' 'class/4/tiles.c 0' 'class/5/tiles.c 10' 'class/6/tiles.c 5' 'class/7/tiles.cpp 10' \
        'class/8/tiles.c 0')"
    has "$(grep class/8 marks)" '340 right boards ended badly'
    has "$(cat out/1/feedback.txt)" 'ok: 340 of 340'
    has "$(cat out/6/feedback.txt)" '8x8    0 of  64'
    same "$(jq -c '[.file, .mark, .input]' out/7/record.json)" '["class/7/tiles.cpp",10,"--input '\''{n} {row} {col}\\nn'\''"]'
}
