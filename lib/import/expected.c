#include "expected.h"

size_t expected_hole_from(const Expected *expected, Cell cell)
{
    size_t low = 0, high = expected->hole_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (cell_before(expected->holes[middle], cell))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool expected_has_hole(const Expected *expected, Cell cell)
{
    size_t i = expected_hole_from(expected, cell);
    return i < expected->hole_count && cell_equal(expected->holes[i], cell);
}

bool expected_has_only_holes(const Expected *expected, uint64_t row)
{
    uint64_t cols = expected->size.cols;
    return cols && expected->hole_count >= cols &&
           expected_hole_from(expected, (Cell){row + 1, 0}) -
                   expected_hole_from(expected, (Cell){row, 0}) ==
               cols;
}
