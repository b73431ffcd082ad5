#include "labels.h"

#include "tile/base/label.h"

static void check_label(Labels *labels, Label label, Cell cell, uint64_t line)
{
    const LabelRules *rules = labels->rules;
    uint64_t number;
    bool is_new = !labelset_add(&labels->seen, label, 1);
    if (rules->highest &&
        !(label_number(label, &number) && number >= 1 && number <= rules->highest))
        faults_add(labels->faults, FAULT_LABEL, cell, line,
                   "\"%s\" is not a number from 1 to %" PRIu64, label_text(label).text,
                   rules->highest);
    else if (!is_new && rules->unique)
        faults_add(labels->faults, FAULT_LABEL, cell, line, "\"%s\" labels an earlier tile too",
                   label_text(label).text);
    if (is_new && labels->different++ == rules->most && rules->most)
        faults_add(labels->faults, FAULT_LABEL, cell, line,
                   "\"%s\" is one label more than the %" PRIu64 " allowed", label_text(label).text,
                   rules->most);
}

void labels_add_row(Labels *labels, const Row *row)
{
    if (!labels->rules->unique && !labels->rules->most)
        return;
    for (size_t w = 0, box; w < row->words; w++)
        FOR_EACH_BIT (box, row_boxes(row, w), w) {
            size_t col = box + bit(row->tile[SHAPE_SE], box);
            Cell cell = {labels->origin.row + row->index, labels->origin.col + col};
            check_label(labels, row_label(row, col), cell, row->line);
        }
}
