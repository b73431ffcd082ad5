/*
 * slips SLIP BRANCH SIDE ROW COL: the textbook's recursion, with a slip in one line of one branch.
 *
 * BRANCH is a quarter, from 0 in reading order, or 4 for a slip in all of them. SLIP names the
 * value that is wrong: see value() below. With no arguments, it lists the slips. One more,
 * "half", comes before the branches.
 */
#include "board.h"

enum { MARGIN = 64, EVERY_BRANCH = 4 }; /* writes off the board land in the margin, unseen */

static const char *const slips[] = {"test-row",   "test-col",    "origin-row", "origin-col",
                                    "own-origin", "size",        "own-size",   "cell-row",
                                    "cell-col",   "hole-row",    "hole-col",   "old-hole",
                                    "no-call",    "no-own-call", "no-cell",    "own-swap",
                                    "own-shift",  "shift",       "forgot-top", "cell-forgot-left"};
static const char *slip;
static long branch, counter, cells[3 * MARGIN][3 * MARGIN];

static long value(const char *name, long quarter, long right, long wrong)
{
    return (branch == quarter || branch == EVERY_BRANCH) && !strcmp(slip, name) ? wrong : right;
}

static void cover(long top, long left, long row, long col, long size)
{
    if (size < 2)
        return;
    long half = strcmp(slip, "half") ? size / 2 : size - 1, label = ++counter;
    for (long q = 0; q < 4; q++) {
        long down = q / 2, right = q % 2;
        long r = top + half - 1 + down, c = left + half - 1 + right;
        long other_r = r + 1 - 2 * down, other_c = c + 1 - 2 * right;
        long q_top = top + down * half, q_left = left + right * half;
        /* <= for <, or > for >= */
        if ((row >= top + half + value("test-row", q, 0, 1)) == down &&
            (col >= left + half + value("test-col", q, 0, 1)) == right) {
            if (value("no-own-call", q, 1, 0))
                cover(value("own-origin", q, q_top, top + !down * half),
                      q_left - value("own-shift", q, 0, 1), value("own-swap", q, row, col),
                      value("own-swap", q, col, row), value("own-size", q, half, half / 2));
            continue;
        }
        if (value("no-cell", q, 1, 0))
            cells[value("cell-row", q, r, other_r)]
                 [value("cell-col", q, c, other_c) -
                  value("cell-forgot-left", q, 0, left - MARGIN)] = label;
        if (value("no-call", q, 1, 0))
            cover(value("origin-row", q, q_top, top + !down * half) -
                      value("forgot-top", q, 0, top - MARGIN),
                  value("origin-col", q, q_left, left + !right * half) - value("shift", q, 0, 1),
                  value("old-hole", q, value("hole-row", q, r, q_top + down * (half - 1)), row),
                  value("old-hole", q, value("hole-col", q, c, q_left + right * (half - 1)), col),
                  value("size", q, half, half / 2));
    }
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 1 && i < sizeof slips / sizeof *slips; i++)
        puts(slips[i]);
    if (argc != 6)
        return argc > 1;
    slip = argv[1];
    branch = number(argv[2]);
    long side = number(argv[3]), row = number(argv[4]), col = number(argv[5]);
    if (side > MARGIN || row >= side || col >= side)
        return 1;
    cells[MARGIN + row][MARGIN + col] = -1;
    cover(MARGIN, MARGIN, MARGIN + row, MARGIN + col, side);
    for (long i = 0; i < side * side; i++)
        printf("%3ld%c", cells[MARGIN + i / side][MARGIN + i % side], (i + 1) % side ? ' ' : '\n');
    return 0;
}
