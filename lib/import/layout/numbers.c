#include "numbers.h"

#include "tile/base/memory.h"

#define DIGITS "0123456789"

/* Such a letter names a tile as a running number does, and so differs from line to line. */
static bool is_lone_letter(Span line, size_t i)
{
    return is_letter(line.at[i]) && !(i && is_letter(line.at[i - 1])) &&
           !(i + 1 < line.length && is_letter(line.at[i + 1]));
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
        numbers->ending = (numbers->ending << 16 | (gap & 0xffff)) & 0xffffffffffff;
        gap = 0;
        while (end < line.length && is_digit(line.at[end]))
            end++;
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
