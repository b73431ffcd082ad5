/* The sizes and holes that a program is tried on. */
#ifndef CASES_H
#define CASES_H

#include "import/expected.h"
#include "import/request.h"

/* A set of sides, which are powers of two and so their own bits. */
typedef uint64_t Sides;

enum { DEFAULT_SIDES = 2 | 4 | 8 | 16 | 32 | 64, LARGEST_SIDE = 4096 };

typedef struct {
    Request *at; /* by side, and then in reading order */
    size_t count, capacity;
    size_t *order; /* in which they are run: at each side, a spread of its holes comes first */
} Cases;

enum { SPREAD = 16 }; /* holes: the corners, the edges, the centre and the quarters */

/* The value of --sizes, or the end of the tool. */
Sides sides_named(const char *list);

/*
 * The cases at these sides, as far as --size and --hole leave them. Unless `with_holes`, each side
 * is one case. Ends the tool if none is left.
 */
Cases cases_for(Sides sides, const Expected *only, bool with_holes);

void cases_free(Cases *cases);

/* The index after the last case that has the size of case `first`. */
size_t cases_end_of_size(const Cases *cases, size_t first);

#endif
