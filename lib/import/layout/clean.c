#include "clean.h"

#include "tile/base/memory.h"

enum { ESC = 0x1b, KEEP = -1, DROP = 0 };

size_t escape_length(Span text)
{
    if (text.length < 2 || *text.at != ESC)
        return 0;
    if (text.at[1] != '[')
        return text.at[1] == 'c' ? 2 : text.at[1] == '(' && text.length > 2 ? 3 : 0;
    size_t end = 2;
    while (end < text.length && text.at[end] >= '0' && text.at[end] <= '?')
        end++;
    return end < text.length && is_letter(text.at[end]) ? end + 1 : 0;
}

/* Clearing the screen counts too, since what follows is a new picture either way. */
static bool goes_home(Span escape)
{
    static const char *const homes[] = {"[H", "[;H", "[1;1H", "[0;0H", "[1H", "[1;1f", "[2J", "c"};
    for (size_t i = 0; i < LENGTH(homes) && escape.at[escape.length - 1] != 'm'; i++)
        if (span_is(span_from(escape, 1), homes[i]))
            return true;
    return false;
}

static int ascii_twin(uint32_t character)
{
    switch (character) {
    case 0x0e: /* to and from the other character set, as tput sends under screen */
    case 0x0f:
    case 0x1a:   /* the DOS end of file */
    case 0x200b: /* a space of no width */
    case 0xfe0f: /* "as emoji" */
    case 0xfeff: /* a byte order mark */
        return DROP;
    case '\f':
    case '\v':
    case 0xa0:
    case 0x3000:
        return ' ';
    case 0x3001:
    case 0xff0c:
        return ',';
    case 0x2013:
    case 0x2014:
    case 0x2212:
    case 0x2500:
    case 0x2501:
    case 0x2550:
        return '-';
    case 0x2502:
    case 0x2503:
    case 0x2551:
        return '|';
    default:
        return KEEP;
    }
}

void clean_append(Buffer *buffer, Span raw)
{
    char *to = buffer_space(buffer, raw.length);
    while (raw.length) {
        const char *at = raw.at, *end = at + raw.length;
        while (at < end && *at >= ' ' && *at <= '~')
            *to++ = *at++;
        raw = (Span){at, (size_t)(end - at)};
        if (!raw.length)
            break;
        if (raw.length >= 3 && memcmp(at, "─", 3) == 0) { /* most of a table's bytes */
            *to++ = '-';
            raw = span_from(raw, 3);
            continue;
        }
        size_t escape = escape_length(raw);
        raw = span_from(raw, escape);
        int twin = !escape                         ? ascii_twin(span_character(&raw))
                   : goes_home((Span){at, escape}) ? CURSOR_HOME
                                                   : DROP;
        if (twin > DROP)
            *to++ = (char)twin;
        while (twin == KEEP && at < raw.at)
            *to++ = *at++;
    }
    buffer->length = (size_t)(to - buffer->at);
}
