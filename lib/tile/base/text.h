/* Stretches of bytes, and how to show other people's bytes safely. No locale is involved. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *at;
    size_t length;
} Span;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define SHOWN(span) (int)((span).length < 40 ? (span).length : 40), (span).at

/* Vector code may read this many bytes past the end of a line, so every buffer has them spare. */
enum { OVERRUN = 128 };

#define NOT_UTF8 UINT32_MAX

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_letter(char c)
{
    return is_upper(c) || is_lower(c);
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static inline bool is_visible(char c)
{
    return c > ' ' && c <= '~';
}

static inline bool is_one_of(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set;
}

static inline Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

static inline Span span_from(Span span, size_t start)
{
    return (Span){span.at + start, span.length - start};
}

/* Cells are often one byte, and then a call of memcmp() is most of the cost. */
static inline bool span_equal(Span a, Span b)
{
    return a.length == b.length && (a.length == 1 ? *a.at == *b.at : !memcmp(a.at, b.at, a.length));
}

static inline bool span_is(Span span, const char *text)
{
    return span_equal(span, span_of(text));
}

/* For a few bytes, a call of memchr() costs more than the search. */
static inline bool span_has(Span span, char c)
{
    if (span.length > 8)
        return memchr(span.at, c, span.length);
    bool has = false;
    for (size_t i = 0; i < span.length; i++)
        has |= span.at[i] == c;
    return has;
}

static inline size_t span_count(Span span, char c)
{
    size_t count = 0;
    for (size_t i = 0; i < span.length; i++)
        count += span.at[i] == c;
    return count;
}

size_t span_skip_far(Span span, size_t from, const char *set);

/* The first place from `from` on whose byte is not in `set`, or else the span's length. */
static inline size_t span_skip(Span span, size_t from, const char *set)
{
    for (size_t end = from + 8; from < end; from++)
        if (from >= span.length || !is_one_of(span.at[from], set))
            return from;
    return span_skip_far(span, from, set);
}

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static inline Span span_trim_end(Span span)
{
    while (span.length && is_blank(span.at[span.length - 1]))
        span.length--;
    return span;
}

static inline Span span_trim_start(Span span)
{
    while (span.length && is_blank(*span.at))
        span = span_from(span, 1);
    return span;
}

static inline Span span_trim(Span span)
{
    return span_trim_end(span_trim_start(span));
}

/* Takes the next blank-separated word off `rest`; it is empty when none is left. */
Span span_word(Span *rest);

/* Takes one character off `rest`, which is not empty. A stray byte gives NOT_UTF8. */
uint32_t span_character(Span *rest);

/* Whether a character can go to a terminal or into XML as it is. */
bool is_printable(uint32_t character);

/* Removes and returns the printable characters at the start. */
Span span_take_printable(Span *rest);

/* Removes the first byte. One that is not printable is shown as ESCAPED_BYTE. */
static inline unsigned span_take_byte(Span *rest)
{
    unsigned byte = (unsigned char)*rest->at;
    *rest = span_from(*rest, 1);
    return byte;
}

#define ESCAPED_BYTE "\\x%02x"

/* The value of a run of digits, or UINT64_MAX if it is at least that. False for any other text. */
bool parse_digits(Span text, uint64_t *number);

#endif
