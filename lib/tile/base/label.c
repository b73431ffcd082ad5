#include "label.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "digits.h"
#include "memory.h"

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
    if (*text.at != '0' && parse_digits(text, &value) && value < NUMBER_BIT)
        return NUMBER_BIT | value;
    return intern(text);
}

LabelText label_text(Label label)
{
    LabelText result = {""};
    if (label & NUMBER_BIT)
        snprintf(result.text, sizeof result.text, "%" PRIu64, label - NUMBER_BIT);
    else if (label && !(label & 0xff))
        result = table.texts[(label >> 8) - 1];
    else if (label != NAMELESS_LABEL)
        for (size_t i = 0; i < 8; i++)
            result.text[i] = (char)(label >> 8 * i);
    return result;
}

Label label_of_number(uint64_t value)
{
    if (value >= 100000000)
        return NUMBER_BIT | value;
    char digits[NUMBER_SPACE] = "";
    return label_of_padded((Span){digits, (size_t)(put_number(digits, value) - digits)});
}
