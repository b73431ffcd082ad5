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

#include "words.h"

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

TARGET static inline unsigned count_word(uint64_t word)
{
#ifdef HAS_POPCOUNT
    return (unsigned)__builtin_popcountll(word);
#else
    return count_bits(word);
#endif
}

TARGET static void find_flag(uint64_t *plane, const uint8_t *bytes, size_t count, uint8_t flag)
{
    for (size_t w = 0; w < words_for(count); w++) {
        char flagged[64];
        for (size_t i = 0; i < sizeof flagged; i++)
            flagged[i] = (char)(bytes[64 * w + i] | flag);
        plane[w] = bytes_equal(flagged, (const char *)bytes + 64 * w) & word_mask(count, w);
    }
}

TARGET static uint64_t count_plane(const uint64_t *plane, size_t words)
{
    uint64_t count = 0;
    for (size_t w = 0; w < words; w++)
        count += count_word(plane[w]);
    return count;
}

TARGET static void equal_labels(uint64_t *plane, const Label *a, const Label *b, size_t cells)
{
    for (size_t w = 0; w < words_for(cells); w++) {
        uint64_t equal = 0;
        for (size_t i = 0; i < 64 && 64 * w + i < cells; i += 8)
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

/* Takes the bytes that equal `mark` out of `others`, and returns how many they are. */
TARGET static inline unsigned take_marks(const char *block, char mark, uint64_t *others)
{
    uint64_t marks = *others && mark ? bytes_within(block, mark, mark) & *others : 0;
    *others &= ~marks;
    return count_word(marks);
}

/* The bits of the bytes of words, in block `w` of the line. Any strange byte sets `failed`. */
TARGET static inline uint64_t word_bytes(Span line, size_t w, Gaps *gaps, bool *failed)
{
    if (64 * w >= line.length)
        return 0;
    const char *block = line.at + 64 * w;
    uint64_t wanted = word_mask(line.length, w), digits = bytes_within(block, '0', '9') & wanted;
    uint64_t others = wanted & ~digits & ~bytes_within(block, ' ', ' '), letters = 0;
    gaps->separators += take_marks(block, gaps->separator, &others);
    gaps->quotes += take_marks(block, gaps->quote, &others);
    if (others) {
        letters = (bytes_within(block, 'a', 'z') | bytes_within(block, 'A', 'Z')) & wanted;
        gaps->has_letters = true;
        *failed |= others != letters;
    }
    return digits | letters;
}

TARGET static size_t read_words(Label *labels, size_t most, Span line, Gaps *gaps)
{
    size_t count = 0;
    bool failed = false;
    uint64_t before = 0, here = word_bytes(line, 0, gaps, &failed), lengths = 0;
    for (size_t w = 0; w < words_for(line.length) && !failed && count <= most; w++) {
        uint64_t next = word_bytes(line, w + 1, gaps, &failed);
        uint64_t starts = here & ~(here << 1 | before >> 63);
        /* Each word that starts in this block ends in it, but for the last, perhaps. */
        uint64_t ends = ~here & here << 1 & (starts ^ -starts);
        for (unsigned last_end = 64 + lowest_bit(~next | 512); starts;
             starts &= starts - 1, ends &= ends - 1) {
            unsigned start = lowest_bit(starts),
                     length = (ends ? lowest_bit(ends) : last_end) - start;
            lengths |= length - 1; /* so that a bit tells of any over 2, or 8 */
            labels[count++] =
                load_bytes(line.at + 64 * w + start) & UINT64_MAX >> (0 - 8 * length) % 64;
        }
        before = here;
        here = next;
    }
    gaps->has_long_word = lengths > 1;
    return failed || lengths > 7 || count > most ? 0 : count;
}

#define KERNEL_NAMED(name)                                                                         \
    {                                                                                              \
        name, scan_text, find_bends, find_tiles, count_plane, find_flag, equal_labels, has_label,  \
            read_words                                                                             \
    }
