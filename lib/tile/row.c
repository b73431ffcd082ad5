#include "row.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Words between planes: vector code may write a few zeros past the end and look one word on. */
enum { MARGIN = 8, PLANES = 13 };

static size_t stride(const Row *row)
{
    return (row->words + 3) / 4 * 4 + MARGIN;
}

void row_init(Row *row, size_t cols)
{
    *row = (Row){.cols = cols, .words = words_for(cols), .text = allocate(cols + OVERRUN, 1)};
    uint64_t **planes[PLANES] = {
        &row->hole,    &row->covered, &row->left,    &row->up,      &row->noted,
        &row->bend,    &row->tip,     &row->tile[0], &row->tile[1], &row->tile[2],
        &row->tile[3], &row->loose,   &row->cut,
    };
    uint64_t *block = allocate(MARGIN + PLANES * stride(row), sizeof *block);
    for (size_t i = 0; i < PLANES; i++)
        *planes[i] = block + MARGIN + i * stride(row);
}

void row_free(Row *row)
{
    if (row->hole)
        free(row->hole - MARGIN);
    free(row->text);
    *row = (Row){0};
}

void row_clear(Row *row)
{
    memset(row->hole, 0, PLANES * stride(row) * sizeof *row->hole);
    row->labels = NULL;
    row->line = 0;
    row->full = row->any_noted = row->ragged = row->any_loose = false;
}
