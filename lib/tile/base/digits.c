#include "digits.h"

/* All the groups that start with these digits. */
#define AFTER_3(...)                                                                               \
    __VA_ARGS__, '0', __VA_ARGS__, '1', __VA_ARGS__, '2', __VA_ARGS__, '3', __VA_ARGS__, '4',      \
        __VA_ARGS__, '5', __VA_ARGS__, '6', __VA_ARGS__, '7', __VA_ARGS__, '8', __VA_ARGS__, '9'
#define AFTER_2(a, b)                                                                              \
    AFTER_3(a, b, '0'), AFTER_3(a, b, '1'), AFTER_3(a, b, '2'), AFTER_3(a, b, '3'),                \
        AFTER_3(a, b, '4'), AFTER_3(a, b, '5'), AFTER_3(a, b, '6'), AFTER_3(a, b, '7'),            \
        AFTER_3(a, b, '8'), AFTER_3(a, b, '9')
#define AFTER_1(a)                                                                                 \
    AFTER_2(a, '0'), AFTER_2(a, '1'), AFTER_2(a, '2'), AFTER_2(a, '3'), AFTER_2(a, '4'),           \
        AFTER_2(a, '5'), AFTER_2(a, '6'), AFTER_2(a, '7'), AFTER_2(a, '8'), AFTER_2(a, '9')

const char digit_groups[4 * (DIGIT_GROUP + 1)] = {
    AFTER_1('0'), AFTER_1('1'), AFTER_1('2'), AFTER_1('3'), AFTER_1('4'),
    AFTER_1('5'), AFTER_1('6'), AFTER_1('7'), AFTER_1('8'), AFTER_1('9')};

char *put_long_number(char *to, uint64_t number)
{
    to = put_number(to, number / DIGIT_GROUP);
    memcpy(to, digit_groups + 4 * (number % DIGIT_GROUP), 4);
    return to + 4;
}

size_t digits_in(uint64_t number)
{
    char text[NUMBER_SPACE];
    return (size_t)(put_number(text, number) - text);
}
