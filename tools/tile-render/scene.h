/* A board that is held, with what can only be known of it whole. */
#ifndef SCENE_H
#define SCENE_H

#include "import/reader.h"
#include "tile/recursion.h"
#include "turn.h"

typedef struct {
    HeldBoard *held;  /* the reader's; each cell with a fault of its own is noted */
    bool lists_tiles; /* or else `tiles` stays empty */
    IntList tiles;    /* each as 4 * box + shape, in reading order; free it after */
    Placement placement;
    uint64_t holes;
    Cell hole;       /* the first, on the whole board */
    bool has_pieces; /* or else it is a blank board */
} Scene;

/* Reads the rest of the board, which the reader holds. Steps and labels need its tiles listed. */
Scene scene_of(Reader *reader, bool lists_tiles);

void scene_turn(Scene *scene, Turn turn, Error *error);

/* On a board with several holes, those that holes join to the border get CELL_OUTSIDE. */
void scene_mark_outside(Scene *scene);

/* Whether the board is, or nearly is, the divide-and-conquer tiling or a window of it. */
bool scene_is_recursive(const Scene *scene);

/* If the tiles have canonical letters, gives them numbers in their order of placement instead. */
void scene_number_tiles(Scene *scene);

#endif
