/*
 * student [FORM [BUG] [NUMBERS...]]: the exercise as a student might hand it in, for --run to test.
 *
 * FORM has a letter for each habit: k takes the exponent, c the column first, u counts rows from
 * the bottom, 1 counts from 1, a takes arguments, l insists on one number a line, t on the size
 * alone on the first line, z goes on until a size of 0. "-" is none of these. BUG is one of those
 * named below.
 */
#include <signal.h>

#include "board.h"

static const char *form, *bug = "";
static long side, counter, *cells;

static bool has(char habit)
{
    return strchr(form, habit);
}

static bool has_bug(const char *name)
{
    return strcmp(bug, name) == 0;
}

static void tile(long top, long left, long size, long row, long col)
{
    long half = size / 2, label = ++counter;
    for (long part = 0; part < 4; part++) {
        long down = part / 2, right = part % 2;
        long r = top + half - 1 + down, c = left + half - 1 + right;
        bool lacks = (row >= top + half) == down && (col >= left + half) == right;
        if (has_bug("wrong-corner") && size == 8 && left == 8 && !top && part == 1)
            r--;
        if (!lacks && !(has_bug("no-centre") && size > 2))
            cells[r * side + c] = has_bug("shared-counter") ? counter : label;
        if (half > (has_bug("no-base-case") ? 2 : 1))
            tile(top + down * half, left + right * half, half, lacks ? row : r, lacks ? col : c);
    }
}

/* Work for the benchmark to share between cores. */
static void compute(void)
{
    for (volatile long i = 0; i < 20000000; i++)
        continue;
}

static void answer(const long given[3])
{
    side = has('k') ? 1L << given[0] : given[0];
    long row = given[has('c') ? 2 : 1] - has('1'), col = given[has('c') ? 1 : 2] - has('1');
    row = has_bug("fixed-hole") ? 0 : has('u') ? side - 1 - row : row;
    col = has_bug("fixed-hole") ? 0 : col;
    if (side < 2 || side > 256 || row < 0 || row >= side || col < 0 || col >= side)
        exit(1);
    if (has_bug("crash-at-8") && side == 8)
        raise(SIGSEGV);
    if (has_bug("slow"))
        compute();
    cells = zeroed(side * side, sizeof *cells);
    cells[row * side + col] = -1;
    counter = 0;
    tile(0, 0, side, row, col);
    for (long i = 0; i < side * side; i++)
        printf("%ld%c", cells[i], (i + 1) % side ? '\t' : '\n');
    free(cells);
}

/* Reads a line that must have `count` numbers, as Python's input().split() would. */
static void read_line(long *numbers, int count)
{
    char line[99];
    int found = 0;
    printf("Enter %d number%s: ", count, count > 1 ? "s" : "");
    if (!fgets(line, sizeof line, stdin))
        exit(1);
    for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n"))
        if (found++ < count)
            numbers[found - 1] = number(word);
    if (found != count)
        exit(1);
}

static void read_request(long given[3])
{
    for (int done = 0, count; done < 3; done += count) {
        count = has('l') || (has('t') && !done) ? 1 : 3 - done;
        read_line(given + done, count);
    }
}

int main(int argc, char **argv)
{
    long given[3] = {0};
    form = argc > 1 ? argv[1] : "-";
    bug = argc % 3 == 0 ? argv[2] : "";
    for (int i = 0; has('a') && argc > 4 && i < 3; i++)
        given[i] = number(argv[argc - 3 + i]);
    do {
        if (!has('a'))
            read_request(given);
        if (has('z') && !given[0])
            break;
        answer(given);
    } while (has('z'));
    return 0;
}
