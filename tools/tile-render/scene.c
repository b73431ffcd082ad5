#include "scene.h"

#include <stdlib.h>

#include "tile/base/memory.h"

static void *copy_of(const void *array, size_t count, size_t size)
{
    return array ? memcpy(allocate(count, size), array, count * size) : NULL;
}

Scene scene_of(Reader *reader)
{
    while (reader_next_row(reader))
        continue;
    const HeldBoard *read = reader_held(reader);
    const Expected *expected = &reader_options(reader)->expected;
    size_t cols = read->cols, count = read->rows * cols;
    HeldBoard held = {*reader_board(reader),
                      read->rows,
                      cols,
                      allocate(count, 1),
                      copy_of(read->labels, count, sizeof(Label)),
                      .text = copy_of(read->text, count, 1)};
    if (count)
        memcpy(held.cells, read->cells, count);
    for (size_t row = 0; read->about && row < held.rows; row++)
        if (read->about[row].ragged)
            held.cells[(row + 1) * cols - 1] |= CELL_NOTED;
    for (size_t i = 0; i < expected->hole_count; i++) {
        Cell hole = expected->holes[i];
        if (size_has((Size){held.rows, cols}, hole) &&
            !(held.cells[hole.row * cols + hole.col] & CELL_HOLE))
            held.cells[hole.row * cols + hole.col] |= CELL_NOTED;
    }
    return (Scene){.held = held};
}

void scene_free(Scene *scene)
{
    held_free(&scene->held);
    free(scene->tiles.at);
}

static void survey_row(Scene *scene, const Row *row)
{
    Cell origin = {scene->held.board.at.row + row->index, scene->held.board.at.col};
    recursion_tally(&scene->placement, row, origin);
    for (size_t w = 0, col; w < row->words; w++) {
        scene->has_pieces |= row->covered[w] != 0;
        FOR_EACH_BIT (col, row_boxes(row, w), w)
            intlist_add(&scene->tiles,
                        (uint32_t)(4 * (row->index * row->cols + col) + row_shape(row, col)));
        FOR_EACH_BIT (col, row->hole[w], w)
            if (!scene->holes++)
                scene->hole = (Cell){origin.row, origin.col + col};
    }
}

void scene_survey(Scene *scene, Input *input)
{
    Source *source = held_source(&scene->held, input);
    Sweep sweep = {0};
    *scene = (Scene){scene->held, .tiles = {scene->tiles.at, 0, scene->tiles.capacity}};
    sweep_start(&sweep, source);
    for (const Row *row; (row = sweep_next(&sweep));)
        survey_row(scene, row);
    sweep_free(&sweep);
    source->close(source);
}

static void reach_outside(HeldBoard *held, IntList *pending, Cell cell)
{
    size_t at = (size_t)(cell.row * held->cols + cell.col);
    if (size_has((Size){held->rows, held->cols}, cell) &&
        (held->cells[at] & (CELL_HOLE | CELL_OUTSIDE)) == CELL_HOLE) {
        held->cells[at] |= CELL_OUTSIDE;
        intlist_add(pending, (uint32_t)at);
    }
}

void scene_mark_outside(Scene *scene)
{
    HeldBoard *held = &scene->held;
    IntList pending = {0};
    for (size_t i = 0; scene->holes > 1 && i < MAX(held->rows, held->cols); i++) {
        reach_outside(held, &pending, (Cell){0, i});
        reach_outside(held, &pending, (Cell){i, 0});
        reach_outside(held, &pending, (Cell){held->rows - 1, i});
        reach_outside(held, &pending, (Cell){i, held->cols - 1});
    }
    while (pending.count) {
        size_t at = pending.at[--pending.count];
        Cell cell = {at / held->cols, at % held->cols};
        reach_outside(held, &pending, (Cell){cell.row - 1, cell.col});
        reach_outside(held, &pending, (Cell){cell.row + 1, cell.col});
        reach_outside(held, &pending, (Cell){cell.row, cell.col - 1});
        reach_outside(held, &pending, (Cell){cell.row, cell.col + 1});
    }
    free(pending.at);
}

bool scene_is_recursive(const Scene *scene)
{
    return is_power_square(whole_size(&scene->held.board)) && scene->holes <= 1 &&
           recursion_is_likely(scene->placement);
}

static Cell box_of(const HeldBoard *held, uint32_t tile)
{
    return (Cell){held->board.at.row + tile / 4 / held->cols,
                  held->board.at.col + tile / 4 % held->cols};
}

static bool has_canonical_labels(const Scene *scene)
{
    const HeldBoard *held = &scene->held;
    for (size_t i = 0; held->text && i < scene->tiles.count; i++) {
        uint32_t tile = scene->tiles.at[i];
        if (held->text[held_box_cell(held, tile / 4, 3 - tile % 4)] !=
            canonical_label(box_of(held, tile)))
            return false;
    }
    return held->text && held->board.has_header && scene->tiles.count;
}

void scene_turn(Scene *scene, Turn turn, Input *input)
{
    if (scene->held.text)
        scene_survey(scene, input);
    bool reletter = scene->held.board.is_window || has_canonical_labels(scene);
    turn_board(&scene->held, turn, reletter, &input->error);
}

void scene_number_tiles(Scene *scene)
{
    HeldBoard *held = &scene->held;
    if (!has_canonical_labels(scene))
        return;
    /* Two tiles could share a rank if one is off the centres, and a label holds 63 bits. */
    uint64_t side = whole_size(&held->board).rows;
    bool is_ranked =
        scene_is_recursive(scene) && !scene->placement.elsewhere && side <= (uint64_t)1 << 31;
    held->labels = allocate(held->rows * held->cols, sizeof(Label));
    for (size_t cell = 0; cell < held->rows * held->cols; cell++)
        held->labels[cell] = is_lower(held->text[cell]) && held->board.is_window
                                 ? NAMELESS_LABEL
                                 : (unsigned char)held->text[cell];
    for (size_t i = 0; i < scene->tiles.count; i++) {
        uint32_t tile = scene->tiles.at[i];
        Label number =
            label_of_number(1 + (is_ranked ? recursion_rank(side, box_of(held, tile)) : i));
        for (unsigned part = 0; part < 4; part++)
            if (part != tile % 4)
                held->labels[held_box_cell(held, tile / 4, part)] = number;
    }
}
