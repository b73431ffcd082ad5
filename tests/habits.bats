#!/usr/bin/env bats
# Ordinary programs get the marks that are due, in seeded combinations of the habits in oracle/habits.awk.
load helpers

RIGHT='branch 4 test none none'

# draw SEED COUNT: prints that many combinations, a line each. HABITS_SEED draws others.
draw() {
    awk -v seed="$(($1 + 100 * ${HABITS_SEED:-0}))" -v count="$2" '
        function pick(name, list,    choices, length_) {
            length_ = split(list, choices, " ")
            printf "%s=%s ", name, choices[1 + (seed = seed * 16807 % 2147483647) % length_]
        }
        BEGIN {
            while (count--) {
                pick("labels", "count place 10 100 256")
                pick("hole", "-1 X MS Gap 9999")
                pick("layout", "blanks fields tuples table columns axes")
                pick("prompt", "none line open numbered")
                pick("above", "none title blank log")
                pick("below", "none total log")
                print ""
            }
        }'
}

# program SLIP HABITS: the command of such a program. It reads a side, a row and a column.
program() {
    echo "read n r c; slips $1 -1 \$n \$r \$c | awk -f '$ROOT/tests/oracle/habits.awk' $2"
}

@test "a right program passes, whatever its habits, and is accused of nothing" {
    tried=0
    while read -r habits; do
        run tile-check --run "$(program "$RIGHT" "$habits")" --sizes 2,4,32
        has "${lines[0]}" "takes its input as with --input '{n} {row} {col}'"
        same "$habits: $status ${#lines[@]}" "$habits: 0 5"
        tried=$((tried + 1))
    done < <(draw 1 40)
    same $tried 40
}

# Where a count wraps, no reader can tell a tile 0 from one that was left out.
@test "a program with a slip gets the oracle's marks, whatever its habits" {
    tried=0
    slips=('branch 2 call2 top swap' 'branch 3 call3 line out' 'case 3 own line out' 'case 1 call2 line out')
    while read -r habits; do
        slip=${slips[tried++ % 4]}
        # shellcheck disable=SC2086 # five words
        same "$slip $habits: $(record passed,ignores --run "$(program "$slip" "$habits")" --sizes 2,4,8)" \
            "$slip $habits: $(slips $slip -1)|"
    done < <(draw 2 16 | sed 's/labels=[0-9][0-9]*/labels=count/')
    same $tried 16
}

@test "no board with a surplus or a missing row passes, under any kind of text" {
    changes=({surplus,missing}-{first,last} right)
    turn=0
    for text in layout={columns,axes,tuples} prompt={line,open,numbered} above={title,blank,log} below={total,log}; do
        for change in "${changes[@]}"; do
            habits="$(draw $((turn += 1)) 1) $text rows=$change"
            [ "$change" = right ] && due=3 || due=0
            same "$habits: $(record passed --run "$(program "$RIGHT" "$habits")" --input '{n} {row} {col}' \
                --sizes 2,4,8 --hole 1,1)" "$habits: $due"
        done
    done
}

@test "nor does one pass where only a small board has such a row" {
    while read -r habits; do
        for change in {surplus,missing}-{first,last}; do
            command=$(program "$RIGHT" "$habits rows=\$([ \$n = 4 ] && echo $change)")
            same "$habits $change: $(record sizes --run "$command" --input '{n} {row} {col}' --sizes 4,8 --hole 1,1)" \
                "$habits $change: 4:0/1 8:1/1"
        done
    done < <(draw 3 8)
}

@test "a wrong program that counts from 1 is tested from 1, as its 2x2 boards show" {
    # shellcheck disable=SC2016 # for the program's shell
    command='read n r c; [ $r -gt 0 -a $c -gt 0 ] && slips branch 4 own line out 0 $n $((r - 1)) $((c - 1))'
    same "$(record input,passed --run "$command" --sizes 2,4,8)" \
        " --input '{n} {row} {col}' --base 1|$(slips branch 4 own line out 0)"
}

@test "a list of tiles may follow a prompt with a number in it" {
    for format in list corners; do
        command="printf 'Side (a power of 2): '; read n r c; tile-gen \$n \$r \$c | tile-render -f $format"
        same "$format: $(record passed --run "$command" --sizes 4,8)" "$format: 80"
    done
}

@test "a word for the hole may be stuck to a prompt" {
    for prompt in 'Enter size:' 'n=' 'Side (a power of 2)?'; do
        command="printf '$prompt'; read n r c; tile-gen -f numbers \$n \$r \$c | sed -E 's/(^| )0( |\$)/\\1Gap\\2/'"
        same "$prompt $(record passed --run "$command" --sizes 2,4,8)" "$prompt 84"
    done
}

@test "a word for the hole may fill its field, whatever the word" {
    cat >fields.awk <<'END'
{ for (i = 1; i <= NF; i++) printf "%4s", $i ? $i : word; print "" }
END
    for word in hole Hole HOLE None; do
        command="printf 'n? '; read n r c; tile-gen -f numbers \$n \$r \$c | awk -v word=$word -f fields.awk"
        same "$word $(record passed --run "$command" --sizes 2,4,8)" "$word 84"
    done
}
