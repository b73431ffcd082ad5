#include "bare.h"

#include "tile/kernel/words.h"

static bool read_numbers(Span line, int64_t *numbers, size_t count)
{
    Label words[MOST_BARE + SPARE_WORDS];
    if (scan_words(words, count, line, &(Gaps){.separator = '\t'}) != count)
        return false;
    for (size_t i = 0; i < count; i++) {
        uint64_t number;
        if (!label_number(words[i], &number))
            return false;
        numbers[i] = (int64_t)number;
    }
    return true;
}

bool bare_take_line(Lines *lines, int64_t *numbers, size_t count)
{
    Span line;
    bool is_ahead = lines->count || lines->rest.length || lines->gap || lines->home;
    if (is_ahead || lines->fold.cells || count > MOST_BARE || !input_line(lines->input, &line))
        return false;
    if (!read_numbers(line, numbers, count)) {
        input_unread(lines->input);
        return false;
    }
    lines->taken_to = lines->number = lines->input->line;
    lines->tuple = (Tuple){0};
    return true;
}
