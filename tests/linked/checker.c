/* A checker of one board in the tiling format, which needs lib/tile alone. Status 0 says yes. */
#include "tile/sweep.h"
#include "tile/tiling.h"

int main(void)
{
    Input input;
    Faults faults = {0};
    Source *source = tiling_source(&input, &faults, -1);
    if (!input_open(&input, "-") || !source->next_board(source))
        return STATUS_TROUBLE;
    Sweep *sweep = sweep_start(&(Sweep){0}, source);
    for (const Row *row; (row = sweep_next(sweep));)
        for (size_t w = 0; w < row->words; w++)
            faults.count += row->loose[w] || row_uncovered(row, w);
    return faults.count || input.error.status ? STATUS_NO : STATUS_YES;
}
