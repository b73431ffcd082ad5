/*
 * both-paths FILE...: infers the layout of each file's first line, and cuts every line that the
 * fast path takes by the plain one too. Prints how many those were; status 1 if the two ever
 * differ.
 */
#include <stdlib.h>

#include "import/layout/bulk.h"
#include "import/layout/infer.h"

static bool agree(const Layout *layout, const Line *line, const CellRow *fast, Cells *cells)
{
    if (fence_last_row(layout, line, false, cells) != WHOLE_ROW || cells->count != fast->count)
        return false;
    for (size_t i = 0; i < cells->count; i++)
        if (label_of(cells->at[i]) != fast->labels[i])
            return false;
    return true;
}

static size_t compare_paths(const char *path)
{
    static Cells cells[2];
    Input input;
    Inferred found = {0};
    size_t taken = 0;
    input_open(&input, path);
    Lines lines = {&input, .hints = &(Hints){0}};
    while (lines_peek(&lines, 0) && !infer_layout(&lines, 0, &(Guide){0}, cells, &found))
        lines_take(&lines);
    Label *labels = allocate(found.layout.width + label_slack(found.layout.width), sizeof *labels);
    for (const Line *line; (line = lines_peek(&lines, 0)); lines_take(&lines)) {
        CellRow fast = {.labels = labels};
        if (!bulk_read(&found.layout, line->text, &fast))
            continue;
        if (!agree(&found.layout, line, &fast, cells)) {
            printf("%s:%" PRIu64 ": the paths differ\n", path, line->number);
            exit(1);
        }
        taken++;
    }
    free(labels);
    lines_free(&lines);
    input_close(&input);
    return taken;
}

int main(int argc, char **argv)
{
    size_t taken = 0;
    for (int i = 1; i < argc; i++)
        taken += compare_paths(argv[i]);
    printf("%zu\n", taken);
    return 0;
}
