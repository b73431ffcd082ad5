#include "echo.h"

enum { MOST_NUMBERS = 4 }; /* height, width and the place */

static bool is_place(const Guide *guide, const uint64_t number[2], bool loosely)
{
    for (unsigned way = 0; guide->has_place && way < (loosely ? 4 : 1); way++)
        if (number[way % 2] == guide->place[0] + way / 2 &&
            number[!(way % 2)] == guide->place[1] + way / 2)
            return true;
    return false;
}

bool is_echo(const Guide *guide, Span line, bool has_words, Cells *cells)
{
    uint64_t number[MOST_NUMBERS];
    size_t count = 0;
    if (span_count(line, '[') > 1)
        return false;
    if (!has_words)
        cut_words(&(Layout){0}, line, cells);
    for (; count < cells->count; count++)
        if (count == MOST_NUMBERS || !parse_digits(cells->at[count], &number[count]))
            return false;
    bool both_sides = count > 1 && number[0] == guide->height && number[1] == guide->width;
    if (count == 2)
        return is_place(guide, number, has_words) || (has_words && both_sides);
    return count > 2 && (count == 3 ? is_side_or_exponent(number[0], guide->width) : both_sides) &&
           is_place(guide, number + count - 2, has_words);
}

bool ends_sentence(Span line, const Cells *cells)
{
    if (cells->count != 2 || !cells->at->length)
        return false;
    Span prompt = span_trim_end((Span){line.at, (size_t)(cells->at->at - line.at)});
    return prompt.length &&
           (is_letter(prompt.at[prompt.length - 1]) || prompt.at[prompt.length - 1] == ',');
}
