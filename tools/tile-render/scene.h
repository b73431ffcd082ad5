/* A board that is held, with what can only be known of it whole. */
#ifndef SCENE_H
#define SCENE_H

#include "import/intlist.h"
#include "import/reader.h"
#include "tile/recursion.h"
#include "tile/sweep.h"
#include "turn.h"

/* A hole that is joined to the board's border by holes, on a board that has several. */
enum { CELL_OUTSIDE = CELL_SPARE };

typedef struct {
    HeldBoard held; /* a copy of the reader's; each cell with a fault of its own is noted */
    IntList tiles;  /* each as 4 * box + shape, in reading order */
    Placement placement;
    uint64_t holes;
    Cell hole;       /* the first, on the whole board */
    bool has_pieces; /* or else it is a blank board */
} Scene;

/* Reads the rest of the board, which the reader holds. */
Scene scene_of(Reader *reader);
void scene_free(Scene *scene);

/* Fills in all but `held`. */
void scene_survey(Scene *scene, Input *input);

/* Call this before the survey. It fails through the input's error. */
void scene_turn(Scene *scene, Turn turn, Input *input);

void scene_mark_outside(Scene *scene);

/* Whether the board is, or nearly is, the divide-and-conquer tiling or a window of it. */
bool scene_is_recursive(const Scene *scene);

/* If the tiles have canonical letters, gives them numbers in their order of placement instead. */
void scene_number_tiles(Scene *scene);

#endif
