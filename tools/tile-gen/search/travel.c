#include "travel.h"

#include <stdlib.h>

#include "../pace.h"

enum { FIRST_SLOTS = 1 << 10, VISITS_A_TICK = 1 << 16 };

/* A stop whose cell is still to be covered. In the hash table, `stop` is one more, or 0 if empty.
 */
typedef struct {
    Frontier frontier;
    uint32_t stop, moves_tried;
} Visit;

typedef struct {
    Visit *slots;
    size_t size, count;
} Visits;

static Visit *slot_for(const Visits *visits, const Visit *visit)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    const Frontier *key = &visit->frontier;
    uint64_t hash = visit->stop, words[] = {key->covered, key->one, key->two};
    for (size_t i = 0; i < LENGTH(words); i++)
        hash = ((hash ^ hash >> 32) * odd ^ words[i]) * odd;
    for (size_t at = (size_t)(hash >> 32);; at++) {
        Visit *slot = &visits->slots[at & (visits->size - 1)];
        if (!slot->stop ||
            (slot->stop == visit->stop && !memcmp(&slot->frontier, key, sizeof *key)))
            return slot;
    }
}

static bool is_new(Visits *visits, Visit visit)
{
    if (2 * visits->count >= visits->size) {
        size_t size = MAX(4 * visits->size, FIRST_SLOTS);
        Visits larger = {allocate(size, sizeof visit), size, visits->count};
        for (size_t i = 0; i < visits->size; i++)
            if (visits->slots[i].stop)
                *slot_for(&larger, &visits->slots[i]) = visits->slots[i];
        free(visits->slots);
        *visits = larger;
    }
    visit.stop++;
    Visit *slot = slot_for(visits, &visit);
    if (slot->stop)
        return false;
    *slot = visit;
    visits->count++;
    return true;
}

static bool make_move(Frontier *frontier, const Move *move)
{
    if (frontier->covered & move->cells)
        return false;
    frontier->covered |= move->cells;
    for (unsigned i = 0; i < move->in_chamber;
         i++) { /* 0 becomes 1, 1 becomes 2, and 2 becomes 0 */
        uint64_t one = frontier->one, two = frontier->two;
        frontier->one ^= ~two & move->chamber;
        frontier->two ^= (one | two) & move->chamber;
    }
    return true;
}

/* Goes on past the stops whose cells are covered. False if a chamber is left with a remainder. */
static bool go_on(const Route *route, Visit *visit)
{
    Frontier *frontier = &visit->frontier;
    for (const Stop *stop; (stop = &route->stops[visit->stop])->cell & frontier->covered;
         visit->stop++) {
        if ((frontier->one & stop->chambers_done) != stop->one ||
            (frontier->two & stop->chambers_done) != stop->two)
            return false;
        frontier->covered &= ~stop->cells_done;
        frontier->one &= ~stop->chambers_done;
        frontier->two &= ~stop->chambers_done;
    }
    return true;
}

static const Move *next_move(const Route *route, const Visit *visit)
{
    size_t move = route->stops[visit->stop].first_move + visit->moves_tried;
    return move < route->stops[visit->stop + 1].first_move ? &route->moves[move] : NULL;
}

Outcome travel(const Route *route, size_t most, Journey *journey)
{
    Visit *path = allocate(route->count + 1, sizeof *path);
    Visits visits = {0};
    size_t depth = 1;
    *journey = (Journey){0};
    while (depth && path[depth - 1].stop < route->count && visits.count < most) {
        Visit *here = &path[depth - 1], next = {here->frontier, here->stop, 0};
        const Move *move = next_move(route, here);
        here->moves_tried++;
        if (!move) {
            depth--;
        } else if (make_move(&next.frontier, move)) {
            bool is_possible = go_on(route, &next);
            journey->farthest = MAX(journey->farthest, next.stop);
            if (!is_possible || !is_new(&visits, next))
                continue;
            path[depth++] = next;
            most = visits.count % VISITS_A_TICK || pace_tick() ? most : 0;
        }
    }
    Outcome outcome = !depth                                 ? IMPOSSIBLE
                      : path[depth - 1].stop == route->count ? SOLVED
                                                             : UNDECIDED;
    for (size_t i = 0; outcome == SOLVED && i + 1 < depth; i++) {
        path[i].moves_tried--;
        intlist_add(&journey->tiles, next_move(route, &path[i])->tile);
    }
    free(visits.slots);
    free(path);
    return outcome;
}
