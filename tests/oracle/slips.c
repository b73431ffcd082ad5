/*
 * The textbook's recursion with one slip, in both usual shapes, and an oracle for its marks.
 *
 *   slips                           lists the slips, a line each
 *   slips SLIP MARK SIDE ROW COL    is the program; its hole is MARK, and its labels are above that
 *   slips SLIP MARK                 prints how many of the 84 boards up to 8x8 are right
 *
 * A SLIP is five words:
 *
 * SHAPE    branch: an if and an else for each quarter; case: a case for each place of the hole
 * QUARTER  that whose branch or case has the slip, from 0 in reading order; 4 for all of them
 * LINE     test; write0 to write3, for that quarter's cell; call0 to call3; own, for the call that
 *          gets the real hole
 * TOKEN    row or col of a cell or a hole; top or left of a call's square; size; line; and in a
 *          test, row-sign, col-sign and "and"
 * CHANGE   see coordinate() below; a size is halved again, a line is left out, and the rest flip
 *
 * The oracle does not read labels to tell what was filled: it knows which cells were written.
 */
#include "board.h"

enum { MARGIN = 64 }; /* writes off the board land there, unseen */
enum { EVERY_QUARTER = 4 };

static struct {
    const char *shape, *line, *token, *change;
    long quarter;
} slip;

static long counter, cells[6 * MARGIN][6 * MARGIN];
static bool written[6 * MARGIN][6 * MARGIN];

/*
 * The variables of one call, by axis: rows first. `owner` is the quarter whose
 * lines are running.
 */
typedef struct {
    long origin[2], hole[2], half, owner;
    char line[16];
} Scope;

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static bool slips_at(const Scope *scope, const char *token)
{
    return (slip.quarter == scope->owner || slip.quarter == EVERY_QUARTER) &&
           is(slip.line, scope->line) && is(slip.token, token);
}

/* origin + halves * half + offset, as the program has it. */
static long coordinate(const Scope *scope, const char *token, int axis, long halves, long offset)
{
    const char *change = slips_at(scope, token) ? slip.change : "";
    long origin = is(change, "no-origin") ? 0 : scope->origin[is(change, "swap") ? !axis : axis];
    if (is(change, "old-hole"))
        return scope->hole[axis];
    return origin + (is(change, "half") ? !halves : halves + is(change, "size")) * scope->half +
           offset + is(change, "plus") - is(change, "minus");
}

static long real_hole(const Scope *scope, const char *token, int axis)
{
    const char *change = slips_at(scope, token) ? slip.change : "";
    return scope->hole[is(change, "swap") ? !axis : axis] + is(change, "plus") -
           is(change, "minus");
}

static bool has_hole(Scope *scope, long quarter)
{
    snprintf(scope->line, sizeof scope->line, "test");
    bool in_rows = (scope->hole[0] >= coordinate(scope, "row", 0, 1, 0)) == quarter / 2;
    bool in_cols = (scope->hole[1] >= coordinate(scope, "col", 1, 1, 0)) == quarter % 2;
    in_rows ^= slips_at(scope, "row-sign");
    in_cols ^= slips_at(scope, "col-sign");
    return slips_at(scope, "and") ? in_rows || in_cols : in_rows && in_cols;
}

static void write_cell(Scope *scope, long quarter, long label)
{
    snprintf(scope->line, sizeof scope->line, "write%ld", quarter);
    long row = MARGIN + coordinate(scope, "row", 0, 1, quarter / 2 - 1);
    long col = MARGIN + coordinate(scope, "col", 1, 1, quarter % 2 - 1);
    if (slips_at(scope, "line"))
        return;
    cells[row][col] = label;
    written[row][col] = true;
}

static void cover(long top, long left, long row, long col, long size);

static void call(Scope *scope, long quarter, bool is_own)
{
    snprintf(scope->line, sizeof scope->line, is_own ? "own" : "call%ld", quarter);
    if (slips_at(scope, "line"))
        return;
    cover(coordinate(scope, "top", 0, quarter / 2, 0), coordinate(scope, "left", 1, quarter % 2, 0),
          is_own ? real_hole(scope, "row", 0) : coordinate(scope, "row", 0, 1, quarter / 2 - 1),
          is_own ? real_hole(scope, "col", 1) : coordinate(scope, "col", 1, 1, quarter % 2 - 1),
          slips_at(scope, "size") ? scope->half / 2 : scope->half);
}

static void cover(long top, long left, long row, long col, long size)
{
    if (size < 2)
        return;
    Scope scope = {{top, left}, {row, col}, .half = size / 2};
    long label = ++counter;
    for (; is(slip.shape, "branch") && scope.owner < 4; scope.owner++) {
        bool is_own = has_hole(&scope, scope.owner);
        if (!is_own)
            write_cell(&scope, scope.owner, label);
        call(&scope, scope.owner, is_own);
    }
    while (scope.owner < 3 && !has_hole(&scope, scope.owner))
        scope.owner++;
    for (long quarter = 0; scope.owner < 4 && quarter < 4; quarter++)
        if (quarter != scope.owner)
            write_cell(&scope, quarter, label);
    for (long quarter = 0; scope.owner < 4 && quarter < 4; quarter++)
        call(&scope, quarter, quarter == scope.owner);
}

static void solve(long mark, long side, long row, long col)
{
    for (long r = MARGIN; r < MARGIN + side; r++)
        for (long c = MARGIN; c < MARGIN + side; c++)
            cells[r][c] = written[r][c] = 0;
    cells[MARGIN + row][MARGIN + col] = mark;
    counter = mark > 0 ? mark : 0;
    cover(0, 0, row, col, side);
}

/* Whether the cell was written, and lies in a box with just two more of its label. */
static bool is_in_a_tile(long side, long row, long col)
{
    for (long box = 0; box < 4; box++) {
        long alike = 0;
        for (long part = 0; part < 4; part++) {
            long r = row - box / 2 + part / 2, c = col - box % 2 + part % 2;
            alike += r >= MARGIN && r < MARGIN + side && c >= MARGIN && c < MARGIN + side &&
                     written[r][c] && cells[r][c] == cells[row][col];
        }
        if (alike == 3)
            return written[row][col];
    }
    return false;
}

static long count_right_boards(long mark)
{
    long right = 0;
    for (long side = 2; side <= 8; side *= 2)
        for (long hole = 0; hole < side * side; hole++) {
            solve(mark, side, hole / side, hole % side);
            bool is_right = true;
            for (long i = 0; i < side * side; i++)
                is_right &= i == hole ? !written[MARGIN + i / side][MARGIN + i % side]
                                      : is_in_a_tile(side, MARGIN + i / side, MARGIN + i % side);
            right += is_right;
        }
    return right;
}

static void list_line(const char *shape, long quarter, const char *line)
{
    static const char *const tokens[] = {"row", "col", "top", "left"};
    static const char *const changes[] = {"plus", "minus", "swap",    "no-origin",
                                          "half", "size",  "old-hole"};
    bool is_call = *line == 'c' || *line == 'o';
    for (size_t token = 0; token < (is_call ? 4 : 2); token++) {
        size_t count = token > 1 || !is_call ? 6 : *line == 'o' ? 3 : 7;
        for (size_t change = 0; change < count; change++)
            printf("%s %ld %s %s %s\n", shape, quarter, line, tokens[token], changes[change]);
    }
    if (is_call)
        printf("%s %ld %s size half\n", shape, quarter, line);
    if (*line != 't')
        printf("%s %ld %s line out\n", shape, quarter, line);
    for (size_t i = 0; *line == 't' && i < 3; i++)
        printf("%s %ld test %s flip\n", shape, quarter,
               (const char *[]){"row-sign", "col-sign", "and"}[i]);
}

static void list_slips(const char *shape)
{
    char line[16];
    for (long owner = 0; owner < 4; owner++) {
        if (is(shape, "branch") || owner < 3) /* the last case is an else */
            list_line(shape, owner, "test");
        list_line(shape, owner, "own");
        for (long i = 0; i < 8; i++) {
            snprintf(line, sizeof line, "%s%ld", i < 4 ? "write" : "call", i % 4);
            if ((i % 4 == owner) == is(shape, "branch"))
                list_line(shape, owner, line);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc == 1) {
        list_slips("branch");
        list_slips("case");
        return 0;
    }
    if (argc != 7 && argc != 10)
        return 1;
    slip.shape = argv[1], slip.quarter = number(argv[2]);
    slip.line = argv[3], slip.token = argv[4], slip.change = argv[5];
    if (argc == 7)
        return printf("%ld\n", count_right_boards(number(argv[6]))) < 0;
    long side = number(argv[7]), row = number(argv[8]), col = number(argv[9]);
    if (side > MARGIN || row >= side || col >= side)
        return 1;
    solve(number(argv[6]), side, row, col);
    for (long i = 0; i < side * side; i++)
        printf("%4ld%c", cells[MARGIN + i / side][MARGIN + i % side], (i + 1) % side ? ' ' : '\n');
    return 0;
}
