/* What tile-gen was asked to do, and doing it for one rectangle or region. */
#ifndef JOB_H
#define JOB_H

#include "count/count.h"
#include "import/expected.h"
#include "random.h"
#include "region.h"
#include "writer.h"

typedef enum { MAKE_ONE, MAKE_BLANK, MAKE_COUNT, MAKE_ALL, MAKE_RANDOM } Mode;

typedef struct {
    Mode mode;
    unsigned base;
    uint64_t limit; /* of boards; 0 for the mode's default */
    double seconds; /* for the search of one board; 0 for no limit */
    bool has_window;
    Window window;
    Machine machine; /* for MAKE_COUNT alone */
    Random random;
    Writer writer;
    bool has_said_not_uniform;
} Job;

/* These fail with STATUS_NO and the reason if there is no tiling. */
bool job_rectangle(Job *job, const Request *request, Error *error);
bool job_rectangle_with_holes(Job *job, const Expected *board, Error *error);
bool job_region(Job *job, Region *region, Error *error);

#endif
