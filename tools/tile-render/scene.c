#include "scene.h"

#include "tile/base/memory.h"

static void survey_row(Scene *scene, const Row *row)
{
    Cell origin = {scene->held->board.at.row + row->index, scene->held->board.at.col};
    recursion_tally(&scene->placement, row, origin);
    for (size_t w = 0, col; w < row->words; w++) {
        scene->has_pieces |= row->covered[w] != 0;
        FOR_EACH_BIT (col, scene->lists_tiles ? row_boxes(row, w) : 0, w)
            intlist_add(&scene->tiles,
                        (uint32_t)(4 * (row->index * row->cols + col) + row_shape(row, col)));
        FOR_EACH_BIT (col, row->hole[w], w)
            if (!scene->holes++)
                scene->hole = (Cell){origin.row, origin.col + col};
    }
}

Scene scene_of(Reader *reader, bool lists_tiles)
{
    HeldBoard *held = reader_held(reader);
    Scene scene = {.held = held, .lists_tiles = lists_tiles};
    for (const Row *row; (row = reader_next_row(reader));)
        survey_row(&scene, row);
    const Expected *expected = &reader_options(reader)->expected;
    for (size_t row = 0; held->about && row < held->rows; row++) {
        if (held->about[row].ragged)
            held->cells[(row + 1) * held->cols - 1] |= CELL_NOTED;
    }
    for (size_t i = 0; i < expected->hole_count; i++) {
        size_t hole = held_index(held, expected->holes[i]);
        if (held_has(held, expected->holes[i]) && !(held->cells[hole] & CELL_HOLE))
            held->cells[hole] |= CELL_NOTED;
    }
    return scene;
}

static void survey_again(Scene *scene)
{
    Replay replay = {0};
    Sweep *sweep = held_replay(scene->held, &replay);
    *scene = (Scene){.held = scene->held, .lists_tiles = scene->lists_tiles, .tiles = scene->tiles};
    scene->tiles.count = 0;
    for (const Row *row; (row = sweep_next(sweep));)
        survey_row(scene, row);
    sweep_free(sweep);
}

void scene_mark_outside(Scene *scene)
{
    HeldBoard *held = scene->held;
    Flood holes = {.through = CELL_HOLE};
    for (size_t i = 0; scene->holes > 1 && i < 4 * MAX(held->rows, held->cols); i++) {
        const Cell border[] = {
            {0, i / 4}, {i / 4, 0}, {held->rows - 1, i / 4}, {i / 4, held->cols - 1}};
        size_t cell = held_index(held, border[i % 4]);
        if (!held_has(held, border[i % 4]) || !(held->cells[cell] & CELL_HOLE))
            continue;
        held_flood(held, cell, &holes);
        for (size_t j = 0; j < holes.cells.count; j++)
            held->cells[holes.cells.at[j]] |= CELL_OUTSIDE;
    }
    flood_free(&holes);
}

bool scene_is_recursive(const Scene *scene)
{
    return is_power_square(whole_size(&scene->held->board)) && scene->holes <= 1 &&
           recursion_is_likely(scene->placement);
}

static Cell box_of(const HeldBoard *held, uint32_t tile)
{
    return (Cell){held->board.at.row + tile / 4 / held->cols,
                  held->board.at.col + tile / 4 % held->cols};
}

static bool has_canonical_labels(const Scene *scene)
{
    const HeldBoard *held = scene->held;
    for (size_t i = 0; held->text && i < scene->tiles.count; i++) {
        uint32_t tile = scene->tiles.at[i];
        if (held->text[held_box_cell(held, tile / 4, 3 - tile % 4)] !=
            canonical_label(box_of(held, tile)))
            return false;
    }
    return held->text && held->board.is_literal && scene->tiles.count;
}

void scene_turn(Scene *scene, Turn turn, Error *error)
{
    bool reletter = scene->held->board.is_window || has_canonical_labels(scene);
    if (turn_board(scene->held, turn, reletter, error))
        survey_again(scene);
}

void scene_number_tiles(Scene *scene)
{
    HeldBoard *held = scene->held;
    if (!has_canonical_labels(scene))
        return;
    /* Two tiles could share a rank if one is off the centres, and a label holds 63 bits. */
    uint64_t side = whole_size(&held->board).rows;
    bool is_ranked =
        scene_is_recursive(scene) && !scene->placement.elsewhere && side <= (uint64_t)1 << 31;
    held->labels = allocate(held_area(held), sizeof(Label));
    for (size_t cell = 0; cell < held_area(held); cell++)
        held->labels[cell] = is_lower(held->text[cell]) && held->board.is_window
                                 ? NAMELESS_LABEL
                                 : (unsigned char)held->text[cell];
    for (size_t i = 0; i < scene->tiles.count; i++) {
        uint32_t tile = scene->tiles.at[i];
        Label number =
            label_of_number(1 + (is_ranked ? recursion_rank(side, box_of(held, tile)) : i));
        held_put_tile(held, tile / 4, tile % 4, number);
    }
}
