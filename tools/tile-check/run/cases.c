#include "cases.h"

#include <stdlib.h>

#include "cli/cli.h"
#include "tile/base/memory.h"
#include "tile/parse.h"
#include "tile/recursion.h"

enum { LARGEST_EXHAUSTED = 16 };

static Sides side_of(Size size, const char *option)
{
    if (!is_power_square(size) || size.rows > LARGEST_SIDE)
        cli_fail("%s: --run tries squares whose side is a power of two, up to %d; " SIZE_FORMAT
                 " is not one",
                 option, LARGEST_SIDE, SIZE_ARGS(size));
    return size.rows;
}

Sides sides_named(const char *list)
{
    Sides sides = 0;
    do {
        Span word = {list, strcspn(list, ", ")};
        Size size;
        Error error;
        if (!parse_size(word, "--sizes", &size, &error))
            cli_fail("%s", error.text);
        sides |= side_of(size, "--sizes");
        list += word.length + strspn(list + word.length, ", ");
    } while (*list);
    return sides;
}

static void add_case(Cases *cases, uint64_t side, bool has_hole, Cell hole)
{
    cases->at = reserve(cases->at, &cases->capacity, cases->count + 1, sizeof *cases->at);
    cases->at[cases->count++] = (Request){{side, side}, has_hole, hole};
}

/* The corners, a cell on each edge, the centre, and one deep inside each quarter. */
static Cell spread_hole(uint64_t side, size_t index)
{
    uint64_t last = side - 1, half = side / 2, third = side / 3, fifth = side / 5;
    const Cell holes[SPREAD] = {
        {0, 0},
        {0, half - 1},
        {0, last},
        {fifth, third},
        {third, last - fifth},
        {half - 1, half - 1},
        {half - 1, half},
        {half - 1, last},
        {half, 0},
        {half, half - 1},
        {half, half},
        {last - third, fifth},
        {last - fifth, last - third},
        {last, 0},
        {last, half},
        {last, last},
    };
    return holes[index];
}

static void add_side(Cases *cases, uint64_t side, const Expected *only, bool with_holes)
{
    if (only->hole_count) {
        if (size_has((Size){side, side}, *only->holes))
            add_case(cases, side, true, *only->holes);
    } else if (!with_holes) {
        add_case(cases, side, false, (Cell){0, 0});
    } else if (side > LARGEST_EXHAUSTED) {
        for (size_t i = 0; i < SPREAD; i++)
            add_case(cases, side, true, spread_hole(side, i));
    } else {
        for (uint64_t i = 0; i < side * side; i++)
            add_case(cases, side, true, (Cell){i / side, i % side});
    }
}

/* Orders the cases from `first` up to `end`, which have one size. */
static void order_size(Cases *cases, size_t first, size_t end)
{
    enum { STRIDE = 7 }; /* through the spread, so that the first few are in different quarters */
    uint64_t side = cases->at[first].size.rows;
    size_t *order = cases->order, ordered = first;
    for (size_t i = first; i < end; i++)
        order[i] = i;
    for (size_t step = 0; step < SPREAD; step++) {
        Cell hole = spread_hole(side, step * STRIDE % SPREAD);
        size_t found = ordered;
        while (found < end && !cell_equal(cases->at[order[found]].hole, hole))
            found++;
        if (found == end)
            continue;
        size_t index = order[found];
        memmove(order + ordered + 1, order + ordered, (found - ordered) * sizeof *order);
        order[ordered++] = index;
    }
}

Cases cases_for(Sides sides, const Expected *only, bool with_holes)
{
    Cases cases = {0};
    if (only->size.rows)
        sides = side_of(only->size, "--size");
    for (uint64_t side = 1; side <= LARGEST_SIDE; side *= 2)
        if (sides & side)
            add_side(&cases, side, only, with_holes);
    if (!cases.count)
        cli_fail("--hole is off the board at every size; give --size");
    cases.order = allocate(cases.count, sizeof *cases.order);
    for (size_t first = 0; first < cases.count; first = cases_end_of_size(&cases, first))
        order_size(&cases, first, cases_end_of_size(&cases, first));
    return cases;
}

void cases_free(Cases *cases)
{
    free(cases->at);
    free(cases->order);
}

size_t cases_end_of_size(const Cases *cases, size_t first)
{
    size_t end = first;
    while (end < cases->count && size_equal(cases->at[end].size, cases->at[first].size))
        end++;
    return end;
}
