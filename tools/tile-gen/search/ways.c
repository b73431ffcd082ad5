#include "ways.h"

#include <stdlib.h>

#include "../pace.h"
#include "tile/base/bits.h"

enum {
    NO_TILE = 4,         /* in place of a shape */
    MOST_KEPT = 1 << 26, /* ways of all parts: their sources take 512 MiB */
    PAIRS_A_TICK = 1 << 22
};

/* The ways of one part. Its covers are freed by the join that takes it in. */
typedef struct {
    Cover *covers;
    uint32_t count, first_source;
    bool is_cut_short;
} Ways;

typedef struct {
    const Joins *joins;
    size_t most;
    uint64_t pairs;     /* tried since the clock was read */
    Ways *ways;         /* of each join */
    IntList sources[2]; /* of each way: its number in that half; for a single box, its shape */
    uint32_t *slots;    /* a hash table of the newest part's ways: their numbers, plus 1 */
    size_t slot_capacity;
} Finder;

/* Moves the low bits of a cover to the places in `mask`. */
static Cover spread(Cover cover, uint64_t mask)
{
    Cover result = {0};
    for (; cover.one | cover.two; mask &= mask - 1, cover.one >>= 1, cover.two >>= 1) {
        result.one |= mask & -mask & -(cover.one & 1);
        result.two |= mask & -mask & -(cover.two & 1);
    }
    return result;
}

/* The reverse of spread(). */
static Cover gather(Cover cover, uint64_t mask)
{
    Cover result = {0};
    for (unsigned i = 0; (cover.one | cover.two) & mask; mask &= mask - 1, i++) {
        result.one |= (cover.one >> lowest_bit(mask) & 1) << i;
        result.two |= (cover.two >> lowest_bit(mask) & 1) << i;
    }
    return result;
}

static Cover sum_modulo_3(Cover a, Cover b)
{
    uint64_t differ = (a.one | b.two) ^ (a.two | b.one);
    return (Cover){(a.two | b.two) ^ differ, (a.one | b.one) ^ differ};
}

static Cover cover_of_shape(const Join *join, unsigned shape)
{
    unsigned in_chamber = count_bits(shape_cells(shape) & join->cells_in_chamber);
    Cover cover = gather((Cover){shape_cells(shape), 0}, join->cells);
    cover.one |= (uint64_t)(in_chamber == 1) << count_bits(join->cells);
    cover.two |= (uint64_t)(in_chamber == 2) << count_bits(join->cells);
    return cover;
}

static bool meets_target(const Join *join, Cover cover)
{
    return !(((cover.one ^ join->target.one) | (cover.two ^ join->target.two)) & join->due);
}

/* Makes room for a part with up to `most` ways, and returns how many slots it may use. */
static size_t begin_ways(Finder *finder, Ways *ways, size_t most)
{
    size_t slots = (size_t)4 << highest_bit(most);
    finder->slots = reserve(finder->slots, &finder->slot_capacity, slots, sizeof(uint32_t));
    memset(finder->slots, 0, slots * sizeof(uint32_t));
    *ways = (Ways){.covers = allocate(most, sizeof(Cover)),
                   .first_source = (uint32_t)finder->sources[0].count};
    return slots;
}

static void add_if_new(Finder *finder, Ways *ways, size_t slots, Cover cover, uint32_t first,
                       uint32_t second)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    size_t at = (size_t)((cover.one * odd + cover.two) * odd >> (64 - highest_bit(slots)));
    for (; finder->slots[at]; at = (at + 1) & (slots - 1))
        if (!memcmp(&ways->covers[finder->slots[at] - 1], &cover, sizeof cover))
            return;
    ways->covers[ways->count++] = cover;
    finder->slots[at] = ways->count;
    intlist_add(&finder->sources[0], first);
    intlist_add(&finder->sources[1], second);
}

static void list_for_box(Finder *finder, const Join *join, Ways *ways)
{
    size_t slots = begin_ways(finder, ways, NO_TILE + 1), shape;
    FOR_EACH_BIT (shape, join->shapes | 1u << NO_TILE, 0) {
        Cover cover = shape == NO_TILE ? (Cover){0} : cover_of_shape(join, (unsigned)shape);
        if (meets_target(join, cover))
            add_if_new(finder, ways, slots, gather(cover, join->rim), (uint32_t)shape, 0);
    }
}

static bool has_time_for(Finder *finder, uint32_t pairs)
{
    finder->pairs += pairs;
    if (finder->pairs >= PAIRS_A_TICK && pace_tick())
        finder->pairs = 0;
    return finder->pairs < PAIRS_A_TICK;
}

/*
 * Each turn tries every way of the first half, so that a list which is cut short
 * is still varied.
 */
static void list_for_pair(Finder *finder, const Join *join, Ways *ways)
{
    Ways *a = &finder->ways[join->halves[0]], *b = &finder->ways[join->halves[1]];
    for (uint32_t i = 0; i < a->count; i++)
        a->covers[i] = spread(a->covers[i], join->rims[0]);
    for (uint32_t i = 0; i < b->count; i++)
        b->covers[i] = spread(b->covers[i], join->rims[1]);
    size_t most = (size_t)MIN(finder->most, (uint64_t)a->count * b->count);
    size_t slots = begin_ways(finder, ways, most);
    uint32_t turn = 0;
    for (; turn < b->count && ways->count < most && has_time_for(finder, a->count); turn++)
        for (uint32_t i = 0, j = turn; i < a->count; i++, j = j + 1 < b->count ? j + 1 : 0) {
            Cover sum = sum_modulo_3(a->covers[i], b->covers[j]);
            if (!(sum.two & ~join->chambers) && meets_target(join, sum) && ways->count < most)
                add_if_new(finder, ways, slots, gather(sum, join->rim), i, j);
        }
    ways->is_cut_short =
        a->is_cut_short || b->is_cut_short || turn < b->count || ways->count == finder->most;
    free(a->covers);
    free(b->covers);
    a->covers = b->covers = NULL;
}

/* A part with no rim is finished, and has one way. Goes back from those to their tiles. */
static void trace_solution(const Finder *finder, IntList *tiles)
{
    uint32_t *chosen = allocate(finder->joins->count, sizeof *chosen);
    for (size_t at = finder->joins->count - 1; at > 0; at--) {
        const Join *join = &finder->joins->at[at];
        size_t way = finder->ways[at].first_source + (size_t)chosen[at];
        if (join->shapes && finder->sources[0].at[way] != NO_TILE)
            intlist_add(tiles, 4 * join->box + finder->sources[0].at[way]);
        for (size_t i = 0; i < 2; i++)
            chosen[join->halves[i]] = finder->sources[i].at[way];
    }
    free(chosen);
}

static void trace_part(const Joins *joins, size_t last, IntList *tiles)
{
    IntList parts = {0};
    intlist_add(&parts, (uint32_t)last);
    for (size_t i = 0; i < parts.count; i++) {
        const Join *join = &joins->at[parts.at[i]];
        if (join->shapes)
            intlist_add(tiles, 4 * join->box + lowest_bit(join->shapes));
        for (size_t half = 0; half < 2 && !join->shapes; half++)
            intlist_add(&parts, join->halves[half]);
    }
    free(parts.at);
}

Outcome find_way(const Joins *joins, size_t most, IntList *tiles)
{
    Finder finder = {.joins = joins, .most = most, .ways = allocate(joins->count, sizeof(Ways))};
    Outcome outcome = joins->count > 1 ? SOLVED : UNDECIDED;
    for (size_t at = 1; outcome == SOLVED && at < joins->count; at++) {
        Ways *ways = &finder.ways[at];
        if (joins->at[at].shapes)
            list_for_box(&finder, &joins->at[at], ways);
        else
            list_for_pair(&finder, &joins->at[at], ways);
        if (!ways->count)
            outcome = ways->is_cut_short ? UNDECIDED : IMPOSSIBLE;
        else if (finder.sources[0].count > MOST_KEPT)
            outcome = UNDECIDED;
        if (outcome == IMPOSSIBLE)
            trace_part(joins, at, tiles);
    }
    if (outcome == SOLVED)
        trace_solution(&finder, tiles);
    for (size_t at = 0; at < joins->count; at++)
        free(finder.ways[at].covers);
    free(finder.ways);
    free(finder.slots);
    free(finder.sources[0].at);
    free(finder.sources[1].at);
    return outcome;
}
