#include "census.h"

#include "tile/base/memory.h"

#define SO_UNFILLED                                                                                \
    ", so it seems never to have been filled in (if it is a tile's label, give --empty-mark none)"

static LabelClass class_of(Label label)
{
    LabelText name = label_text(label);
    Span text = span_of(name.text);
    if (is_digit(*text.at))
        return span_skip(text, 0, "0") == text.length ? CLASS_ZERO : CLASS_NUMBER;
    return is_letter(*text.at) || (unsigned char)*text.at > 127 ? CLASS_LETTER : CLASS_MARK;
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
    for (; counted; counted &= counted - 1) {
        unsigned col = lowest_bit(counted);
        Label label = labels[col];
        unsigned before = labelset_add(&census->cells, label, cells);
        if (!before && many_numbers && (unsigned char)(label - '1') < 9)
            numbers++;
        else if (label != NAMELESS_LABEL &&
                 (!before || (before + cells > 3 && census->repeated.count <= 2)))
            note_label(census, (Suspect){label, {first.row, first.col + col}, line, cells}, before);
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

static bool is_background(const Census *census, Suspect repeated, uint64_t others, Label hole)
{
    if (class_of(repeated.label) != CLASS_ZERO)
        return repeated.cells >= 9 && others >= 4;
    uint64_t codes = 0;
    for (Label code = '1'; code <= '3'; code++)
        codes += code != hole && labelset_count(&census->cells, code);
    /* 0 to 3 may name the four rotations, but those come about equally often. */
    return codes < others || codes < 2 || repeated.cells > 24;
}

static Suspect odd_one_out(const Census *census, const Suspects classes[CLASSES])
{
    uint64_t zeros = classes[CLASS_ZERO].count, numbers = classes[CLASS_NUMBER].count;
    uint64_t letters = classes[CLASS_LETTER].count, marks = classes[CLASS_MARK].count;
    if (letters && !numbers && zeros + marks == 1)
        return classes[zeros ? CLASS_ZERO : CLASS_MARK].first[0];
    if (!(zeros + numbers) || letters + marks != 1)
        return (Suspect){0};
    Suspect odd = classes[letters ? CLASS_LETTER : CLASS_MARK].first[0];
    bool follows_nine =
        (odd.label == 'A' || odd.label == 'a') && labelset_count(&census->cells, '9');
    return follows_nine ? (Suspect){0} : odd;
}

Suspect census_conclude(const Census *census, bool hole_was_counted, Meanings *labels)
{
    Suspects classes[CLASSES], repeated = without(census->repeated, labels->hole);
    uint64_t different = 0;
    for (LabelClass class = 0; class < CLASSES; class ++) {
        classes[class] = without(census->classes[class], labels->hole);
        /* The hole's mark was counted in its class, though it may not be among the first two. */
        classes[class].count -= hole_was_counted && class == class_of(labels->hole) &&
                                classes[class].count == census->classes[class].count;
        different += classes[class].count;
    }
    Suspect unfilled = labels->has_walls ? (Suspect){0} : odd_one_out(census, classes);
    labels->why = "is unlike every other label" SO_UNFILLED;
    if (census->repeated.count <= 2 && repeated.count == 1 &&
        is_background(census, repeated.first[0], different - 1, labels->hole)) {
        unfilled = repeated.first[0];
        labels->why = "is on several tiles' cells while no other label is" SO_UNFILLED;
    }
    labels->unfilled = unfilled.label;
    labels->zero_is_tile = classes[CLASS_ZERO].count && !unfilled.label;
    labels->are_unique = repeated.count <= 1 && different > 4;
    return unfilled;
}
