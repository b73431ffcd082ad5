/*
 * hashcount SIDE: counts the tilings of a square with no hole, the plain way. A hash table maps
 * each profile (which of the next SIDE + 2 cells are covered) to its count, one cell at a time.
 * Counts have 36 digits, which is enough for a side of 18.
 */
#include <inttypes.h>

#include "../oracle/board.h"

#define BASE UINT64_C(1000000000000000000)

typedef struct {
    uint64_t key; /* the profile plus 1, or 0 if the slot is free */
    uint64_t low, high;
} Entry;

typedef struct {
    Entry *slots;
    long size, count;
} Map;

static void add(Map *map, uint64_t profile, Entry ways)
{
    if (2 * map->count >= map->size) {
        Map larger = {zeroed(2 * map->size, sizeof(Entry)), 2 * map->size, 0};
        for (long i = 0; i < map->size; i++)
            if (map->slots[i].key)
                add(&larger, map->slots[i].key - 1, map->slots[i]);
        free(map->slots);
        *map = larger;
    }
    uint64_t mask = (uint64_t)map->size - 1, at = profile * 0x9e3779b97f4a7c15 >> 32 & mask;
    while (map->slots[at].key && map->slots[at].key != profile + 1)
        at = (at + 1) & mask;
    Entry *entry = &map->slots[at];
    map->count += !entry->key;
    entry->key = profile + 1;
    entry->low += ways.low;
    entry->high += ways.high + (entry->low >= BASE);
    entry->low -= entry->low >= BASE ? BASE : 0;
}

static void cover_cell(Map *next, Entry ways, long side, long cell)
{
    uint64_t profile = ways.key - 1, below = (uint64_t)1 << side;
    const uint64_t tiles[] = {1 | below | below >> 1, 3 | below, 3 | below << 1,
                              1 | below | below << 1};
    if (profile & 1) {
        add(next, profile >> 1, ways);
        return;
    }
    for (int i = 0; i < 4 && cell / side < side - 1; i++)
        if (!(profile & tiles[i]) && cell % side != (i ? side - 1 : 0))
            add(next, (profile | tiles[i]) >> 1, ways);
}

int main(int argc, char **argv)
{
    long side = argc == 2 ? number(argv[1]) : 0;
    Map now = {zeroed(2, sizeof(Entry)), 2, 0}, next = {zeroed(2, sizeof(Entry)), 2, 0};
    add(&now, 0, (Entry){.low = 1});
    for (long cell = 0; cell < side * side; cell++) {
        for (long i = 0; i < now.size; i++)
            if (now.slots[i].key)
                cover_cell(&next, now.slots[i], side, cell);
        Map spent = {memset(now.slots, 0, (size_t)now.size * sizeof(Entry)), now.size, 0};
        now = next;
        next = spent;
    }
    if (now.slots->high)
        printf("%" PRIu64 "%018" PRIu64 "\n", now.slots->high, now.slots->low);
    else
        printf("%" PRIu64 "\n", now.slots->low);
    free(now.slots);
    free(next.slots);
    return 0;
}
