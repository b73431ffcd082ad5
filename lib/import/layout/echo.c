#include "echo.h"

enum { MOST_NUMBERS = 4 }; /* height, width and the place */

static bool is_side_or_exponent(uint64_t number, uint64_t side)
{
    return number == side || (number < 64 && (uint64_t)1 << number == side);
}

static bool is_place(const Guide *guide, const uint64_t pair[2], bool loosely)
{
    if (!guide->has_place)
        return false;
    for (uint64_t base = 0; base <= loosely; base++) {
        uint64_t first = guide->place[0] + base, second = guide->place[1] + base;
        if ((pair[0] == first && pair[1] == second) ||
            (loosely && pair[0] == second && pair[1] == first))
            return true;
    }
    return false;
}

bool repeats_request(const Guide *guide, const uint64_t *numbers, size_t count, bool has_words)
{
    if (count < 2 || count > MOST_NUMBERS)
        return false;
    bool has_both_sides = numbers[0] == guide->height && numbers[1] == guide->width;
    bool has_place = is_place(guide, numbers + count - 2, has_words);
    if (count == 2)
        return has_place || (has_words && has_both_sides);
    bool has_size = count == 3 ? is_side_or_exponent(numbers[0], guide->width) : has_both_sides;
    return has_size && (has_place || (has_words && !guide->has_place && count == 3));
}

bool line_repeats_request(const Guide *guide, Span line, bool has_words, Cells *cells)
{
    uint64_t numbers[MOST_NUMBERS];
    size_t count = 0;
    if (span_count(line, '[') > 1)
        return false;
    if (!has_words)
        cut_words(&(Layout){0}, line, cells);
    for (size_t i = 0; i < cells->count; i++) {
        if (has_words && kind_of(cells->at[i]) & (KIND_WORD | KIND_PROMPT))
            continue;
        if (count == MOST_NUMBERS || !parse_digits(cells->at[i], &numbers[count++]))
            return false;
    }
    return repeats_request(guide, numbers, count, has_words);
}

bool ends_sentence(Span line, const Cells *cells)
{
    if (cells->count != 2 || !cells->at->length)
        return false;
    Span prompt = span_trim_end((Span){line.at, (size_t)(cells->at->at - line.at)});
    return prompt.length &&
           (is_letter(prompt.at[prompt.length - 1]) || prompt.at[prompt.length - 1] == ',');
}
