/*
 * The body of a Kernel. The file that includes it first defines:
 *
 *   TARGET                        what stands before each function
 *   Lanes                         one or more 64-bit words with the bitwise operators
 *   bytes_equal(a, b)             a bit for each of 64 bytes: a[i] == b[i]
 *   bytes_within(at, low, high)   likewise: low <= at[i] <= high, which are ASCII
 *   labels_equal(a, b)            a bit for each of 8 labels: a[i] == b[i]
 */
#include <string.h>

enum { LANES = sizeof(Lanes) / 8 };

TARGET static inline Lanes load(const uint64_t *at)
{
    Lanes lanes;
    memcpy(&lanes, at, sizeof lanes);
    return lanes;
}

TARGET static inline void store(uint64_t *at, Lanes lanes)
{
    memcpy(at, &lanes, sizeof lanes);
}

TARGET static inline Lanes to_right(const uint64_t *at)
{
    return load(at) >> 1 | load(at + 1) << 63;
}

TARGET static inline bool any_set(Lanes lanes)
{
    uint64_t words[LANES], any = 0;
    store(words, lanes);
    for (size_t i = 0; i < LANES; i++)
        any |= words[i];
    return any;
}

TARGET static bool scan_text(Row *row, const Row *above, const char *text, size_t cells)
{
    const Row to = *row, over = *above; /* copies, which the stores below cannot alias */
    uint64_t strange = 0, vacant = 0, carry = 0;
    for (size_t w = 0; w < words_for(cells); w++) {
        const char *at = text + 64 * w;
        uint64_t left = bytes_equal(at, at - 1), up = bytes_equal(at, over.text + 64 * w);
        uint64_t covered = bytes_within(at, '.' + 1, '~'), hole = 0;
        memcpy(to.text + 64 * w, at, 64);
        if (covered != UINT64_MAX || 64 * w + 64 > cells) {
            uint64_t wanted = word_mask(cells, w), visible = bytes_within(at, '!', '~');
            hole = bytes_within(at, '#', '#') & wanted;
            covered = visible & ~hole & ~bytes_within(at, '.', '.') & wanted;
            strange |= wanted & ~visible;
            vacant |= wanted & ~covered;
        }
        to.hole[w] = hole;
        to.covered[w] = covered;
        to.left[w] = left & covered & (carry | ~(uint64_t)1);
        to.up[w] = up & covered & over.covered[w];
        carry = 1;
    }
    row->full = !vacant && cells == row->cols;
    return !strange;
}

TARGET static void find_bends(Row *row, const Row *below)
{
    const Row r = *row;
    const uint64_t *downs = below->up;
    for (size_t w = 0; w < r.words; w += LANES) {
        Lanes left = load(r.left + w), right = to_right(r.left + w);
        Lanes up = load(r.up + w), down = load(downs + w);
        store(r.bend + w, (left ^ right) & (up ^ down));
        store(r.tip + w, ((left ^ right) & ~(up | down)) | ((up ^ down) & ~(left | right)));
    }
}

TARGET static void find_boxes(const Row *row)
{
    const Row a = *row, b = *row->below;
    for (size_t w = 0; w < a.words; w += LANES) {
        /* The joins along the four sides of the box, and which of its cells are tips. */
        Lanes top = to_right(a.left + w), bottom = to_right(b.left + w);
        Lanes left = load(b.up + w), right = to_right(b.up + w);
        Lanes falling = load(a.tip + w) & to_right(b.tip + w);
        Lanes rising = load(b.tip + w) & to_right(a.tip + w);
        store(a.tile[SHAPE_NW] + w, top & left & rising & load(a.bend + w));
        store(a.tile[SHAPE_NE] + w, top & right & falling & to_right(a.bend + w));
        store(a.tile[SHAPE_SW] + w, bottom & left & falling & load(b.bend + w));
        store(a.tile[SHAPE_SE] + w, bottom & right & rising & to_right(b.bend + w));
    }
}

/* The boxes whose tile takes cell number `part`. */
TARGET static inline Lanes taking(const Row *row, unsigned part, ptrdiff_t w)
{
    return load(row->tile[part ^ 1] + w) | load(row->tile[part ^ 2] + w) |
           load(row->tile[part ^ 3] + w);
}

TARGET static void find_tiles(Row *row)
{
    find_boxes(row);
    const Row r = *row, above = *row->above;
    Lanes any = {0};
    for (ptrdiff_t w = 0; w < (ptrdiff_t)r.words; w += LANES) {
        Lanes here = taking(&r, 0, w) | taking(&above, 2, w);
        Lanes beside = (taking(&r, 1, w) | taking(&above, 3, w)) << 1 |
                       (taking(&r, 1, w - 1) | taking(&above, 3, w - 1)) >> 63;
        Lanes loose = load(r.covered + w) & ~(here | beside);
        store(r.loose + w, loose);
        any |= loose;
    }
    row->any_loose = any_set(any);
}

TARGET static uint64_t count_plane(const uint64_t *plane, size_t words)
{
    uint64_t count = 0;
    for (size_t w = 0; w < words; w++)
#ifdef HAS_POPCOUNT
        count += (uint64_t)__builtin_popcountll(plane[w]);
#else
        count += count_bits(plane[w]);
#endif
    return count;
}

TARGET static void equal_labels(uint64_t *plane, const Label *a, const Label *b, size_t cells)
{
    for (size_t w = 0; w < words_for(cells); w++) {
        uint64_t equal = 0;
        for (size_t i = 0; i < 64; i += 8)
            equal |= labels_equal(a + 64 * w + i, b + 64 * w + i) << i;
        plane[w] = equal & word_mask(cells, w);
    }
}

TARGET static bool has_label(const Label *labels, Label label, size_t cells)
{
    const Label wanted[8] = {label, label, label, label, label, label, label, label};
    uint64_t found = 0;
    size_t i = 0;
    for (; i + 8 <= cells; i += 8)
        found |= labels_equal(labels + i, wanted);
    for (; i < cells; i++)
        found |= labels[i] == label;
    return found;
}

TARGET static size_t scan_numbers(Label *labels, size_t most, const char *text, size_t length,
                                  char separator, bool padded)
{
    size_t count = 0;
    uint64_t carry = 0;
    for (size_t w = 0; w < words_for(length); w++) {
        const char *block = text + 64 * w;
        uint64_t wanted = word_mask(length, w), digits = bytes_within(block, '0', '9') & wanted;
        uint64_t after_digit = digits << 1 | carry;
        uint64_t gaps = bytes_within(block, separator, separator);
        if (wanted & ~digits & ~(padded ? gaps : gaps & after_digit) || count > most)
            return 0;
        carry = digits >> 63;
        for (uint64_t starts = digits & ~after_digit; starts; starts &= starts - 1) {
            const char *number = block + lowest_bit(starts);
            uint64_t bytes = load_bytes(number);
            /* Digits have bit 4 set. No separator has, and nor has what ends a line. */
            uint64_t ends = ~bytes & 0x1010101010101010;
            if (ends)
                bytes &= (ends ^ (ends - 1)) >> 5;
            else if (number[8] & 0x10)
                return 0;
            labels[count++] = bytes;
        }
    }
    return count <= most ? count : 0;
}

#define KERNEL_NAMED(name)                                                                         \
    {                                                                                              \
        name, scan_text, find_bends, find_tiles, count_plane, equal_labels, has_label,             \
            scan_numbers                                                                           \
    }
