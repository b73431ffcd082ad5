#include "census.h"

#include "tile/base/memory.h"
#include "tile/fault.h"

#define SO_UNFILLED                                                                                \
    ", so it seems never to have been filled in (if it is a tile's label, give --empty-mark none)"

enum { CODED_SIDE = 7 }; /* on a larger board, every rotation is on several tiles */

static LabelClass class_of(Label label)
{
    LabelText name = label_text(label);
    Span text = span_of(name.text);
    if (is_digit(*text.at))
        return is_zero(label) ? CLASS_ZERO : CLASS_NUMBER;
    if (!is_letter(*text.at))
        return (unsigned char)*text.at > 127 ? CLASS_SYMBOL : CLASS_MARK;
    return text.length > 1 ? CLASS_NAME : CLASS_LETTER;
}

static void add_suspect(Suspects *suspects, Suspect suspect)
{
    if (suspects->count < LENGTH(suspects->first))
        suspects->first[suspects->count] = suspect;
    suspects->count++;
}

static void note_label(Census *census, Suspect seen, unsigned before)
{
    Suspects *repeated = &census->repeated;
    if (!before) {
        add_suspect(&census->classes[class_of(seen.label)], seen);
        return;
    }
    for (size_t i = 0; i < repeated->count; i++)
        if (repeated->first[i].label == seen.label) {
            repeated->first[i].cells += seen.cells;
            return;
        }
    seen.cells += before;
    add_suspect(repeated, seen);
}

void census_add(Census *census, const Label *labels, uint64_t counted, unsigned cells, Cell first,
                uint64_t line)
{
    /* Most tiles have a new number or one of many repeated labels, and no rule asks which. */
    bool many_numbers = census->classes[CLASS_NUMBER].count > 2;
    uint64_t numbers = 0;
    for (unsigned col = 0; first.row < CODED_SIDE && first.col + col < CODED_SIDE; col++)
        if (counted >> col & 1 && labels[col] - '0' < SHAPES)
            census->coded[labels[col] - '0'] |= (uint64_t)1 << (8 * first.row + col);
    for (; counted; counted &= counted - 1) {
        unsigned col = lowest_bit(counted);
        Label label = labels[col];
        unsigned before = labelset_add(&census->cells, label, cells);
        if (!before && many_numbers && (unsigned char)(label - '1') < 9)
            numbers++;
        else if (label != NAMELESS_LABEL &&
                 (!before || (before + cells > 3 && census->repeated.count <= 2)))
            note_label(census,
                       (Suspect){.label = label,
                                 .cell = {first.row, first.col + col},
                                 .line = line,
                                 .cells = cells},
                       before);
    }
    census->classes[CLASS_NUMBER].count += numbers;
}

static Suspects without(Suspects suspects, Label label)
{
    for (size_t i = 0; i < MIN(suspects.count, LENGTH(suspects.first)); i++)
        if (suspects.first[i].label == label) {
            suspects.first[0] = suspects.first[!i];
            suspects.count--;
            break;
        }
    return suspects;
}

/*
 * The shape, as a bit, whose tiles cover just these cells; or 0. The cells are as in Census.coded:
 * a byte for each row, and a bit for each column. So a tile is a mask, given here from its first
 * cell in reading order, where the next row starts 8 bits on:
 *
 *     . 0      0 .      0 1      0 1
 *     7 8      8 9      . 9      8 .
 *    0x181    0x301    0x203    0x103
 *
 * The first cell that is left must be the first of a tile, so tiles are taken off until none fits.
 */
static unsigned shape_that_covers(uint64_t cells)
{
    static const uint64_t from_first_cell[SHAPES] = {0x181, 0x301, 0x203, 0x103};
    for (Shape shape = 0; cells && shape < SHAPES; shape++) {
        uint64_t left = cells, tile;
        while (left && (tile = from_first_cell[shape] << lowest_bit(left), (left & tile) == tile))
            left ^= tile;
        if (!left)
            return 1u << shape;
    }
    return 0;
}

/* Whether 0 and the other labels, which are on one tile each, may name the tiles' rotations. */
static bool are_rotation_codes(const Census *census, Suspect zero, uint64_t others, Label hole,
                               bool are_reused)
{
    enum { MOST_ZEROS = 24 }; /* the rotations come about equally often */
    uint64_t codes = 0;
    unsigned shapes = shape_that_covers(census->coded[0]);
    for (Label code = '1'; code <= '3'; code++) {
        codes += code != hole && labelset_count(&census->cells, code);
        shapes |= shape_that_covers(census->coded[code - '0']);
    }
    /* Labels that are known to be reused may be colours, which owe nothing to rotation. */
    bool each_has_its_own = are_reused || (count_bits(shapes) == codes + 1 &&
                                           count_bits(census->coded[0]) == zero.cells);
    return codes == others && codes >= 2 && zero.cells <= MOST_ZEROS && each_has_its_own;
}

static bool is_background(const Census *census, Suspect repeated, uint64_t others, Label hole,
                          bool are_reused)
{
    if (class_of(repeated.label) != CLASS_ZERO)
        return repeated.cells >= 9 && others >= 4;
    return !are_rotation_codes(census, repeated, others, hole, are_reused);
}

/*
 * Labels that run out go on in another kind: by the ASCII table, or from 9 to A
 * and Z to a or AA.
 */
static bool is_next_in_count(const Census *census, Label label, Label hole)
{
    const LabelSet *seen = &census->cells;
    LabelText name = label_text(label);
    bool is_first_letter = !name.text[strspn(name.text, "Aa")];
    bool has_last_digit =
        labelset_count(seen, '9') || labelset_count(seen, 'Z') || labelset_count(seen, 'z');
    return (is_first_letter && has_last_digit) ||
           (label < 128 && label - 1 != hole && labelset_count(seen, label - 1));
}

/* The class of all the labels but one of class `lone`, or CLASSES. Among numbers, 0 is a number. */
static LabelClass class_of_others(const Suspects classes[CLASSES], LabelClass lone)
{
    LabelClass usual = CLASSES;
    for (LabelClass class = 0; class < CLASSES; class ++) {
        LabelClass kind = class == CLASS_ZERO ? CLASS_NUMBER : class;
        if (class == lone || !classes[class].count)
            continue;
        if (usual != CLASSES && usual != kind)
            return CLASSES;
        usual = kind;
    }
    return usual;
}

static Suspect only_one_of_its_kind(const Census *census, const Suspects classes[CLASSES],
                                    Label hole)
{
    for (LabelClass lone = 0; lone < CLASSES; lone++) {
        LabelClass usual = classes[lone].count == 1 ? class_of_others(classes, lone) : CLASSES;
        if (usual == CLASSES || (usual == CLASS_NUMBER && (lone == CLASS_ZERO || lone == usual)))
            continue;
        Suspect suspect = *classes[lone].first;
        bool is_alphanumeric =
            lone == CLASS_NUMBER && usual == CLASS_LETTER && suspect.label <= '9';
        return is_alphanumeric || is_next_in_count(census, suspect.label, hole) ? (Suspect){0}
                                                                                : suspect;
    }
    return (Suspect){0};
}

/*
 * The label that is known to be unfilled, if the board has it. A 0 may be padded in any way. It is
 * a tile's label after all where several labels are repeated, since a count that wraps comes to 0.
 */
static Suspect known_unfilled(const Census *census, const Suspects *zeros, uint64_t repeated,
                              Label known)
{
    if (is_zero(known))
        return zeros->count && repeated <= 1 ? *zeros->first : (Suspect){0};
    return (Suspect){known && labelset_count(&census->cells, known) ? known : 0, .cell = NOWHERE};
}

/* Fills in the classes without the hole's mark, and returns how many labels they have. */
static uint64_t classes_of_tiles(const Census *census, Label hole, bool hole_was_counted,
                                 Suspects classes[CLASSES])
{
    uint64_t different = 0;
    for (LabelClass class = 0; class < CLASSES; class ++) {
        classes[class] = without(census->classes[class], hole);
        /* The hole's mark was counted in its class, though it may not be among the first two. */
        classes[class].count -= hole_was_counted && class == class_of(hole) &&
                                classes[class].count == census->classes[class].count;
        different += classes[class].count;
    }
    return different;
}

Suspect census_conclude(const Census *census, bool hole_was_counted, KnownLabels known,
                        Meanings *labels)
{
    Suspects classes[CLASSES], repeated = without(census->repeated, labels->hole);
    uint64_t different = classes_of_tiles(census, labels->hole, hole_was_counted, classes);
    const Suspects *zeros = &classes[CLASS_ZERO];
    labels->has_repeats = repeated.count;
    labels->largest = zeros->count + classes[CLASS_NUMBER].count == different
                          ? labelset_largest(&census->cells, labels->hole)
                          : UINT64_MAX;
    bool may_count =
        !repeated.count && labels->largest != UINT64_MAX && labels->largest >= different;
    uint64_t least = may_count ? labelset_least(&census->cells, labels->hole) : 0;
    uint64_t range = labels->largest - least;
    labels->are_consecutive = may_count && !zeros->count && range + 1 == different;
    /* A count from 1 may also have passed over the number that marks the hole. */
    bool has_gap =
        may_count && zeros->count == 1 && !known.are_reused && range < different + (least == 1);
    Suspect unfilled = known_unfilled(census, zeros, repeated.count, known.unfilled);
    if (unfilled.label && unfilled.label != labels->hole) {
        labels->why = "labels no tile on this program's other boards";
    } else if (census->repeated.count <= 2 && repeated.count == 1 &&
               is_background(census, *repeated.first, different - 1, labels->hole,
                             known.are_reused)) {
        unfilled = *repeated.first;
        labels->why = "is on several tiles' cells while no other label is" SO_UNFILLED;
    } else if (has_gap) {
        unfilled = *zeros->first;
        labels->why = "stands among numbers that count the tiles and lack one" SO_UNFILLED;
    } else {
        unfilled =
            labels->has_walls ? (Suspect){0} : only_one_of_its_kind(census, classes, labels->hole);
        labels->why = "is unlike every other label" SO_UNFILLED;
    }
    labels->unfilled = unfilled.label;
    labels->zero_is_tile = zeros->count && !unfilled.label;
    labels->are_unique = repeated.count <= 1 && different > 4;
    return unfilled;
}
