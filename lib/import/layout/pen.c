#include "pen.h"

/* Takes the next parameter off `rest`. One that is left out is 0. */
static unsigned take_number(Span *rest)
{
    unsigned number = 0;
    for (; rest->length && is_digit(*rest->at); *rest = span_from(*rest, 1))
        number = (10 * number + (unsigned)(*rest->at - '0')) % 1000;
    *rest = span_from(*rest, rest->length > 0);
    return number;
}

static Label indexed_colour(unsigned index)
{
    return label_of(span_of("ansi")) | label_of_number(index) << 32;
}

/*
 * What follows 38 or 48: "5;INDEX" or "2;RED;GREEN;BLUE". With colons, as ITU T.416 has it, a field
 * for the colour space comes before the red, though some programs leave it out.
 */
static Label take_colour(Span *rest)
{
    if (take_number(rest) == 5)
        return indexed_colour(take_number(rest));
    if (span_count((Span){rest->at, span_skip(*rest, 0, "0123456789:")}, ':') > 2)
        take_number(rest);
    char name[8] = "#";
    for (size_t i = 1; i < 7; i += 2) {
        unsigned level = take_number(rest);
        name[i] = "0123456789abcdef"[level / 16 % 16];
        name[i + 1] = "0123456789abcdef"[level % 16];
    }
    return label_of(span_of(name));
}

void pen_apply(Pen *pen, Span escape)
{
    if (escape.at[escape.length - 1] != 'm' || escape.at[1] != '[')
        return;
    for (Span rest = span_from(escape, 2); rest.length;) {
        unsigned code = take_number(&rest), tens = code / 10, units = code % 10;
        Label *colour = &pen->colours[tens == 4 || tens == 10];
        if (code == 0)
            *pen = (Pen){0};
        else if (code == 4 || code == 24)
            pen->underlined = code == 4;
        else if (code == 7 || code == 27)
            pen->reversed = code == 7;
        else if (tens == 3 || tens == 4)
            *colour = units == 9 ? 0 : units == 8 ? take_colour(&rest) : indexed_colour(units);
        else if (tens == 9 || tens == 10)
            *colour = indexed_colour(8 + units);
        while (rest.length && rest.at[-1] == ':') /* parts of this parameter, and no further ones */
            take_number(&rest);
    }
}
