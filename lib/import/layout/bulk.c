#include "bulk.h"

#include "fence.h"
#include "tile/kernel/words.h"

static bool read_packed(size_t width, Span line, CellRow *row)
{
    Label *labels = row->labels;
    unsigned char strange = line.length != width;
    for (size_t i = 0; i < line.length && line.length == width; i++) {
        unsigned char c = (unsigned char)line.at[i];
        strange |= (unsigned char)(c - '!') > '~' - '!';
        labels[i] = c;
    }
    row->no_marks = !span_has(line, '#') && !span_has(line, '.');
    return !strange;
}

/* Takes the brackets and bars off both ends. No blank cell can hide there in a row that is full. */
static Span without_edges(Span text, Style style)
{
    text = span_from(text, skip_classes(text, 0, separators_of(style)));
    while (text.length && is_in(text.at[text.length - 1], separators_of(style)))
        text.length--;
    return text;
}

static bool read_words(const Layout *layout, Span line, CellRow *row)
{
    Spacing spacing = layout->spacing;
    size_t width = layout->width;
    Span text = without_edges(line, layout->style);
    if (!text.length || (layout->columns.pitch && line.length > layout->columns.length))
        return false;
    /* The point that numpy puts after each number is counted like a quote. */
    char last = text.at[text.length - 1];
    Gaps gaps = {spacing.separator == ' ' ? 0 : spacing.separator,
                 .quote = layout->style == PUNCTUATED && (is_in(last, CHAR_QUOTE) || last == '.')
                              ? last
                              : 0};
    if (scan_words(row->labels, width, text, &gaps) != width)
        return false;
    row->no_marks = !gaps.has_letters || !gaps.has_long_word;
    return gaps.separators == (gaps.separator ? spacing.between * (width - 1) : 0) &&
           gaps.quotes == (!gaps.quote                              ? 0
                           : gaps.quote == '.' && !gaps.has_letters ? width
                                                                    : 2 * width);
}

bool bulk_read(const Layout *layout, Span line, CellRow *row)
{
    if (layout->width <= LONGER_THAN_TEXT || layout->indexed || layout->frame)
        return false;
    if (layout->style == PACKED ? read_packed(layout->width, line, row)
                                : read_words(layout, line, row))
        row->count = layout->width;
    else
        row->no_marks = false;
    return row->count;
}
