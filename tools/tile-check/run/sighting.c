#include "sighting.h"

/* FNV-1a. */
static uint64_t digest_of(const HeldBoard *held)
{
    uint64_t digest = 0xcbf29ce484222325;
    for (size_t cell = 0; cell < held_area(held); cell++)
        digest = (digest ^ held->cells[cell]) * 0x100000001b3;
    return digest;
}

static Sighting read_for(Program program, const Result *result, Request request, uint64_t side)
{
    Sketch sketch = {0};
    program.rules = (Rules){.sketch = &sketch};
    Verdict verdict = program_read(&program, result, request, side, 1);
    Sighting seen = {.asked = request,
                     .size = verdict.board.size,
                     .digest = digest_of(&sketch.held),
                     .read_for = side,
                     .labels = verdict.labels,
                     .hole = verdict.hole,
                     .has_hole = verdict.holes == 1,
                     .is_tiling = !verdict.status,
                     .is_clean = result_is_clean(result),
                     .overran = result_overran(result)};
    verdict_free(&verdict);
    held_free(&sketch.held);
    return seen;
}

Sighting sight(const Program *program, Request request, Result *result)
{
    program_start(program, request, 0);
    *result = process_wait();
    Sighting seen = read_for(*program, result, request, 0);

    /* Some output reads well only against its size: the one asked, its power of two, or the width.
     */
    uint64_t asked = request.size.rows;
    const uint64_t sides[] = {asked, asked <= 4 ? (uint64_t)1 << asked : 0, seen.size.cols};
    for (size_t i = 0; i < LENGTH(sides); i++) {
        if (!sides[i] || (seen.has_hole && seen.size.rows == seen.size.cols))
            continue;
        Sighting sized = read_for(*program, result, request, sides[i]);
        /* A list of tiles has whatever size it is read for, so that says nothing. */
        if (size_equal(sized.size, (Size){sides[i], sides[i]}) && !is_listed(sized.labels.from))
            seen = sized;
    }
    return seen;
}
