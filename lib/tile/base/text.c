#include "text.h"

Span span_word(Span *rest)
{
    *rest = span_trim_start(*rest);
    Span word = {rest->at, 0};
    while (word.length < rest->length && !is_blank(word.at[word.length]))
        word.length++;
    *rest = span_from(*rest, word.length);
    return word;
}

uint32_t span_character(Span *rest)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *byte = (const unsigned char *)rest->at;
    *rest = span_from(*rest, 1);
    if (byte[0] < 0x80)
        return byte[0];
    size_t size = byte[0] >= 0xf0 ? 4 : byte[0] >= 0xe0 ? 3 : 2;
    if (byte[0] < 0xc0 || byte[0] > 0xf4 || size - 1 > rest->length)
        return NOT_UTF8;
    uint32_t character = byte[0] & (0x7fu >> size);
    for (size_t i = 1; i < size; i++) {
        if ((byte[i] & 0xc0) != 0x80)
            return NOT_UTF8;
        character = character << 6 | (byte[i] & 0x3f);
    }
    if (character < least[size] || character > 0x10ffff || character >> 11 == 0xd800 >> 11)
        return NOT_UTF8;
    *rest = span_from(*rest, size - 1);
    return character;
}

bool is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool redirects = (character >= 0x2028 && character <= 0x202e) || character == 0x200e ||
                     character == 0x200f || (character >= 0x2066 && character <= 0x2069);
    return !control && !redirects && character >> 1 != 0xfffe >> 1 && character != NOT_UTF8;
}

Span span_take_printable(Span *rest)
{
    Span text = *rest;
    for (Span after = text; after.length; *rest = after) {
        if (*after.at >= ' ' && *after.at <= '~')
            after = span_from(after, 1);
        else if (!is_printable(span_character(&after)))
            break;
    }
    return (Span){text.at, text.length - rest->length};
}

bool parse_digits(Span text, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.at[i]))
            return false;
        unsigned digit = (unsigned)(text.at[i] - '0');
        *number = *number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : *number * 10 + digit;
    }
    return text.length > 0;
}

/* A long run is worth a table. */
size_t span_skip_far(Span span, size_t from, const char *set)
{
    bool in_set[256] = {0};
    while (*set)
        in_set[(unsigned char)*set++] = true;
    while (from < span.length && in_set[(unsigned char)span.at[from]])
        from++;
    return from;
}
