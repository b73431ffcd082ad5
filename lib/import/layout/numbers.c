#include "numbers.h"

#include "tile/base/memory.h"

#define DIGITS "0123456789"

void numbers_scan(Numbers *numbers, Span line, bool fractions)
{
    *numbers = (Numbers){numbers->at, .capacity = numbers->capacity};
    for (size_t i = 0, end; i < line.length; i = end) {
        numbers->has_words |= is_letter(line.at[i]) || (unsigned char)line.at[i] > 127;
        end = i + 1;
        if (numbers->count < 2 && !is_digit(line.at[i]) && !is_one_of(line.at[i], " \t-[]{}"))
            numbers->opening = 257 * numbers->opening + (unsigned char)line.at[i];
        if (!is_digit(line.at[i]))
            continue;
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
