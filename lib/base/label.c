#include "label.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bits.h"
#include "memory.h"

#define TOP_BIT ((uint64_t)1 << 63)

static struct {
    LabelText *texts;
    size_t count, capacity;
    size_t *slots; /* open addressing; a place in `texts` plus one, or 0 */
    size_t slot_count;
} table;

static size_t *slot_for(Span text)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.at[i]) * 0x9e3779b97f4a7c15;
    for (size_t i = (size_t)(hash >> 32);; i++) {
        size_t *slot = &table.slots[i & (table.slot_count - 1)];
        if (!*slot || span_is(text, table.texts[*slot - 1].text))
            return slot;
    }
}

static Label intern(Span text)
{
    if (2 * table.count >= table.slot_count) {
        free(table.slots);
        table.slot_count = MAX(64, 2 * table.slot_count);
        table.slots = allocate(table.slot_count, sizeof *table.slots);
        for (size_t i = 0; i < table.count; i++)
            *slot_for(span_of(table.texts[i].text)) = i + 1;
    }
    size_t *slot = slot_for(text);
    if (!*slot) {
        table.texts = reserve(table.texts, &table.capacity, table.count + 1, sizeof *table.texts);
        table.texts[table.count] = (LabelText){""};
        memcpy(table.texts[table.count].text, text.at, text.length);
        *slot = ++table.count;
    }
    return (Label)*slot << 8;
}

Label label_of(Span text)
{
    uint64_t value = 0;
    if (text.length < 8 || (text.length == 8 && is_visible(text.at[7]))) {
        for (size_t i = text.length; i-- > 0;)
            value = value << 8 | (unsigned char)text.at[i];
        return text.length ? value : BLANK_LABEL;
    }
    if (*text.at != '0' && parse_digits(text, &value) && value < TOP_BIT)
        return TOP_BIT | value;
    return intern(text);
}

LabelText label_text(Label label)
{
    LabelText result = {""};
    if (label & TOP_BIT)
        snprintf(result.text, sizeof result.text, "%" PRIu64, label - TOP_BIT);
    else if (label && !(label & 0xff))
        result = table.texts[(label >> 8) - 1];
    else
        for (size_t i = 0; i < 8; i++)
            result.text[i] = (char)(label >> 8 * i);
    return result;
}

Label label_of_number(uint64_t value)
{
    if (value >= 100000000)
        return TOP_BIT | value;
    Label label = 0;
    do
        label = label << 8 | ('0' + value % 10);
    while (value /= 10);
    return label;
}

bool label_number(Label label, uint64_t *value)
{
    *value = label & ~TOP_BIT;
    if (label & TOP_BIT || !(label & 0xff))
        return label & TOP_BIT;
    /* Every label on a large board passes here, so all eight digits are taken at once. */
    unsigned unused = 8 * count_bits(~label & 0x1010101010101010);
    uint64_t digits = label << unused % 64, zeros = 0x3030303030303030u << unused % 64;
    if (digits >> unused % 64 != label || (digits & 0xf0f0f0f0f0f0f0f0) != zeros ||
        ((digits + 0x0606060606060606) & 0xf0f0f0f0f0f0f0f0) != zeros)
        return false;
    digits -= zeros;
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
    *value = (digits * 10000 + (digits >> 32)) & 0xffffffff;
    return (label & 0xff) != '0' || label == '0';
}

bool is_word_for_nothing(Span text)
{
    static const char *const words[] = {"None",      "null",  "NULL",  "nil",   "nan", "NaN",
                                        "undefined", "<nil>", "false", "False", "N/A"};
    for (size_t i = 0; i < LENGTH(words) && text.length > 2; i++)
        if (span_is(text, words[i]))
            return true;
    return false;
}

bool label_is_never_a_tile(Label label)
{
    if (label < 256)
        return label == '#' || label == '.' || label == BLANK_LABEL;
    if (label & TOP_BIT || is_digit((char)label))
        return false;
    LabelText name = label_text(label);
    return (name.text[0] == '-' && is_digit(name.text[1])) ||
           is_word_for_nothing(span_of(name.text));
}
