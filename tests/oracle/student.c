/*
 * student [FORM [BUG] [NUMBERS...]]: the exercise as a student might hand it in, for --run to test.
 *
 * FORM has a letter for each habit, and "-" is none of them. BUG is one of those named below.
 *
 *   where   a takes arguments
 *   which   o reads only the size, h only the hole (of an 8x8), and x nothing
 *   order   s has the size last, and n a count of cases first
 *   lines   l insists on a line for each number, t on one for the count, the size and the hole, and
 *           q on one for the count; m wants a comma within the hole
 *   size    k takes the exponent
 *   hole    c takes the column first, u counts rows from the bottom, and 1 counts from 1
 *   end     z goes on until a size of 0
 */
#include <signal.h>
#include <unistd.h>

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
    if (given[0] < 1 || given[0] > (has('k') ? 8 : 256))
        exit(1);
    side = has('k') ? 1L << given[0] : given[0];
    long row = given[has('c') ? 2 : 1] - has('1'), col = given[has('c') ? 1 : 2] - has('1');
    row = has_bug("fixed-hole") ? 0 : has('u') ? side - 1 - row : row;
    col = has_bug("fixed-hole") ? 0 : col;
    if (has_bug("random-hole")) {
        long mixed = (long)((unsigned long)getpid() * 2654435761u >> 8 & 0xffff);
        row = mixed % side;
        col = mixed / side % side;
    }
    if (side < 2 || row < 0 || row >= side || col < 0 || col >= side)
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

/* Exits unless the next byte is this one, as strict as Python's int(input()) and split() are. */
static void expect(const char **text, char byte)
{
    if (*(*text)++ != byte) {
        fputs("bad input\n", stderr);
        exit(1);
    }
}

static long take_number(const char **text, char after)
{
    char *end;
    long value = strtol(*text, &end, 10);
    if (**text < '0' || **text > '9')
        expect(text, '0');
    *text = end;
    expect(text, after);
    return value;
}

/* What is not read stays as it is in `given`. */
static void take_request(const char **text, long given[3])
{
    bool has_size = !has('h') && !has('x'), has_hole = !has('o') && !has('x');
    char between = has('l') || has('t') ? '\n' : ' ';
    if (has_size && !has('s'))
        given[0] = take_number(text, has_hole ? between : '\n');
    if (has_hole) {
        given[1] = take_number(text, has('m') ? ',' : has('l') ? '\n' : ' ');
        given[2] = take_number(text, has_size && has('s') ? between : '\n');
    }
    if (has_size && has('s'))
        given[0] = take_number(text, '\n');
}

int main(int argc, char **argv)
{
    static char input[4097];
    form = argc > 1 ? argv[1] : "-";
    bug = argc > 2 && argv[2][0] >= 'a' ? argv[2] : "";
    for (int i = *bug ? 3 : 2; has('a') && i < argc; i++)
        snprintf(strchr(input, 0), 99, "%s%c", argv[i], i + 1 < argc ? ' ' : '\n');
    if (!has('a') && !fread(input, 1, sizeof input - 1, stdin) && !has('x'))
        return 1;
    const char *text = input;
    if (has('n') && take_number(&text, has('l') || has('t') || has('q') ? '\n' : ' ') != 1)
        return 1;
    do {
        long given[3] = {has('k') ? 3 : 8, 1, 1};
        printf("Enter the board: ");
        take_request(&text, given);
        if (has('z') && !given[0])
            break;
        answer(given);
    } while (has('z'));
    return 0;
}
