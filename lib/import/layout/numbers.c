#include "numbers.h"

#include "tile/base/memory.h"

#define DIGITS "0123456789"

/* Such a letter names a tile as a running number does, and so differs from line to line. */
static bool is_lone_letter(Span line, size_t i)
{
    return is_letter(line.at[i]) && !(i && is_letter(line.at[i - 1])) &&
           !(i + 1 < line.length && is_letter(line.at[i + 1]));
}

static void add_gap(Punctuation *ending, uint16_t hash)
{
    for (size_t i = GAPS_IN_TILE - 1; i; i--)
        ending->gap[i] = ending->gap[i - 1];
    ending->gap[0] = hash;
}

bool numbers_end_in_pairs(const Numbers *numbers)
{
    const uint16_t *gap = numbers->ending.gap;
    uint16_t in_pair = gap[0];
    bool first_four_run_on = gap[3] == in_pair && gap[1] != in_pair;
    return gap[2] == in_pair && !(numbers->count >= 6 && (gap[4] != in_pair || first_four_run_on));
}

bool numbers_end_with(const Numbers *numbers, Punctuation marks)
{
    enum { GAPS = 3 }; /* between the four numbers of two cells */
    const uint16_t *gap = numbers->ending.gap;
    return numbers->count > GAPS && (gap[0] || gap[1] || gap[2]) &&
           !memcmp(gap, marks.gap, GAPS * sizeof *gap);
}

void numbers_scan(Numbers *numbers, Span line, bool fractions)
{
    *numbers = (Numbers){numbers->at, .capacity = numbers->capacity};
    uint64_t gap = 0; /* a hash of the marks since the latest number */
    for (size_t i = 0, end; i < line.length; i = end) {
        unsigned char c = (unsigned char)line.at[i];
        numbers->has_words |= is_letter(line.at[i]) || c > 127;
        end = i + 1;
        if (!is_digit(line.at[i])) {
            if (numbers->count < 2 && !is_one_of(line.at[i], " \t-[]{}"))
                numbers->opening = 257 * numbers->opening + (is_lone_letter(line, i) ? 'a' : c);
            gap = is_blank(line.at[i]) ? gap : 31 * gap + c;
            continue;
        }
        add_gap(&numbers->ending, (uint16_t)gap);
        gap = 0;
        while (end < line.length && is_digit(line.at[end]))
            end++;
        numbers->in_names += i && (is_letter(line.at[i - 1]) || line.at[i - 1] == '_');
        uint64_t digits;
        parse_digits((Span){line.at + i, end - i}, &digits);
        bool negative = i && line.at[i - 1] == '-' && !(i > 1 && is_digit(line.at[i - 2]));
        int64_t value = (int64_t)MIN(digits, (uint64_t)1 << 62);
        numbers->at = reserve(numbers->at, &numbers->capacity, numbers->count + 1, sizeof value);
        numbers->at[numbers->count++] = negative ? -value : value;
        if (fractions && end < line.length && line.at[end] == '.') {
            size_t zeros = span_skip(line, end + 1, "0");
            end = span_skip(line, zeros, DIGITS);
            numbers->has_fraction |= end > zeros;
        }
    }
}
