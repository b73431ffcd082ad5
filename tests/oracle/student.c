/*
 * student [WORD...] [NUMBER...]: the exercise as a student might hand it in, for --run to test.
 *
 * With no words it is right, and reads "SIDE ROW COL". Each word is a habit or a bug:
 *
 *   where   arguments
 *   which   size-only, hole-only (of an 8x8), no-input
 *   order   size-last, count (of cases, first)
 *   lines   number-lines insists on a line for each number, item-lines on one for the count, the
 *           size and the hole, and count-line on one for the count; comma wants one within the hole
 *   size    exponent
 *   hole    column-first, rows-up (from the bottom), from-1
 *   end     until-0 goes on until a size of 0
 *   bugs    fixed-hole, random-hole, shared-counter, no-base-case, no-centre, wrong-corner,
 *           crash-at-8, hang-top-right, slow
 */
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <unistd.h>

#include "board.h"

static char **words; /* up to the first number */
static long side, counter, *cells;

static bool is_word(const char *argument)
{
    return argument && *argument >= 'a';
}

static bool has(const char *wanted)
{
    for (char **word = words; is_word(*word); word++)
        if (strcmp(*word, wanted) == 0)
            return true;
    return false;
}

static void tile(long top, long left, long size, long row, long col)
{
    long half = size / 2, label = ++counter;
    for (long part = 0; part < 4; part++) {
        long down = part / 2, right = part % 2;
        long r = top + half - 1 + down, c = left + half - 1 + right;
        bool lacks = (row >= top + half) == down && (col >= left + half) == right;
        if (has("wrong-corner") && size == 8 && left == 8 && !top && part == 1)
            r--;
        if (!lacks && !(has("no-centre") && size > 2))
            cells[r * side + c] = has("shared-counter") ? counter : label;
        if (half > (has("no-base-case") ? 2 : 1))
            tile(top + down * half, left + right * half, half, lacks ? row : r, lacks ? col : c);
    }
}

/* Work for the benchmark to share between cores. */
static void compute(void)
{
    for (volatile long i = 0; i < 20000000; i++)
        continue;
}

/* Differs from run to run, but is the same in each test: the runs are counted in a file here. */
static long draw(void)
{
    int file = open("draws", O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (file < 0 || write(file, "x", 1) != 1)
        abort();
    uint32_t count = (uint32_t)lseek(file, 0, SEEK_CUR);
    close(file);
    return (long)(count * 2654435761u >> 16);
}

static void answer(const long given[3])
{
    if (given[0] < 1 || given[0] > (has("exponent") ? 8 : 256))
        exit(1);
    side = has("exponent") ? 1L << given[0] : given[0];
    long row = given[has("column-first") ? 2 : 1] - has("from-1"),
         col = given[has("column-first") ? 1 : 2] - has("from-1");
    row = has("fixed-hole") ? 0 : has("rows-up") ? side - 1 - row : row;
    col = has("fixed-hole") ? 0 : col;
    if (has("random-hole")) {
        long mixed = draw();
        row = mixed % side;
        col = mixed / side % side;
    }
    if (side < 2 || row < 0 || row >= side || col < 0 || col >= side)
        exit(1);
    if (has("crash-at-8") && side == 8)
        raise(SIGSEGV);
    while (has("hang-top-right") && row < side / 2 && col >= side / 2)
        compute();
    if (has("slow"))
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
    bool has_size = !has("hole-only") && !has("no-input"),
         has_hole = !has("size-only") && !has("no-input");
    char between = has("number-lines") || has("item-lines") ? '\n' : ' ';
    if (has_size && !has("size-last"))
        given[0] = take_number(text, has_hole ? between : '\n');
    if (has_hole) {
        given[1] = take_number(text, has("comma") ? ',' : has("number-lines") ? '\n' : ' ');
        given[2] = take_number(text, has_size && has("size-last") ? between : '\n');
    }
    if (has_size && has("size-last"))
        given[0] = take_number(text, '\n');
}

int main(int argc, char **argv)
{
    static char input[4097];
    words = argv + 1;
    int first_number = 1;
    while (is_word(argv[first_number]))
        first_number++;
    for (int i = first_number; has("arguments") && i < argc; i++)
        snprintf(strchr(input, 0), 99, "%s%c", argv[i], i + 1 < argc ? ' ' : '\n');
    if (!has("arguments") && !fread(input, 1, sizeof input - 1, stdin) && !has("no-input"))
        return 1;
    const char *text = input;
    if (has("count") &&
        take_number(
            &text, has("number-lines") || has("item-lines") || has("count-line") ? '\n' : ' ') != 1)
        return 1;
    do {
        long given[3] = {has("exponent") ? 3 : 8, 1, 1};
        printf("Enter the board: ");
        take_request(&text, given);
        if (has("until-0") && !given[0])
            break;
        answer(given);
    } while (has("until-0"));
    return 0;
}
