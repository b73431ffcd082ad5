#include "template.h"

#include "cli/cli.h"
#include "tile/base/bits.h"

static const struct {
    const char *text;
    TemplateField field;
} placeholders[] = {
    {"{n}", FIELD_SIDE},        {"{k}", FIELD_EXPONENT}, {"{row}", FIELD_ROW},
    {"{row-up}", FIELD_ROW_UP}, {"{col}", FIELD_COL},    {"{count}", FIELD_COUNT},
    {"{}", FIELD_PROGRAM},
};

TemplateField template_next(Span *rest)
{
    for (size_t i = 0; i < LENGTH(placeholders); i++) {
        Span text = span_of(placeholders[i].text);
        if (rest->length >= text.length && span_equal((Span){rest->at, text.length}, text)) {
            *rest = span_from(*rest, text.length);
            return placeholders[i].field;
        }
    }
    bool is_variable = rest->length > 1 && rest->at[0] == '$' && rest->at[1] == '{';
    *rest = span_from(*rest, is_variable ? 2 : 1);
    return PLAIN_TEXT;
}

TemplateField template_next_of_input(Span *rest, char *plain)
{
    *plain = *rest->at;
    if (*plain == '{')
        return template_next(rest);
    bool escaped = *plain == '\\' && rest->length > 1 && is_one_of(rest->at[1], "nt\\");
    if (escaped)
        *plain = rest->at[1] == 'n' ? '\n' : rest->at[1] == 't' ? '\t' : '\\';
    *rest = span_from(*rest, escaped ? 2 : 1);
    return PLAIN_TEXT;
}

unsigned template_fields(const char *text)
{
    unsigned fields = 0;
    for (Span rest = span_of(text ? text : ""); rest.length;)
        fields |= template_next(&rest);
    return fields;
}

void template_check(const char *input, unsigned fields)
{
    for (const char *at = input; at && (at = strchr(at, '{')); at++) {
        Span rest = span_of(at),
             name = {at, span_skip(rest, 1, "abcdefghijklmnopqrstuvwxyzNK-_") + 1};
        TemplateField field = template_next(&rest);
        if (at[name.length - 1] == '}' && (!field || field == FIELD_PROGRAM))
            cli_fail("--input: %.*s is not one of {n}, {k}, {row}, {row-up}, {col}, {count}",
                     SHOWN(name));
    }
    if (!(fields & FIELD_COL) != !(fields & (FIELD_ROW | FIELD_ROW_UP)))
        cli_fail("a hole needs both {col} and one of {row} and {row-up}");
}

uint64_t template_value(TemplateField field, Request request, unsigned base)
{
    switch (field) {
    case FIELD_SIDE:
        return request.size.rows;
    case FIELD_EXPONENT:
        return lowest_bit(request.size.rows);
    case FIELD_ROW:
        return request.hole.row + base;
    case FIELD_ROW_UP:
        return request.size.rows - 1 - request.hole.row + base;
    case FIELD_COL:
        return request.hole.col + base;
    default:
        return 1;
    }
}

void template_fill_input(Buffer *to, const char *input, Request request, unsigned base)
{
    char plain = '\0';
    for (Span rest = span_of(input); rest.length;) {
        TemplateField field = template_next_of_input(&rest, &plain);
        if (field)
            buffer_printf(to, "%" PRIu64, template_value(field, request, base));
        else
            buffer_append(to, (Span){&plain, 1});
    }
    buffer_put(to, "\n");
}

void template_fix_hole(Buffer *to, const char *text, unsigned number)
{
    for (Span rest = span_of(text); rest.length;) {
        const char *at = rest.at;
        if (template_next(&rest) & HOLE_FIELDS)
            buffer_printf(to, "%u", number);
        else
            buffer_append(to, (Span){at, (size_t)(rest.at - at)});
    }
}

ToldHole template_told(const char *text, Request request, unsigned base)
{
    ToldHole told = {.base = base};
    size_t count = 0;
    for (Span rest = span_of(text ? text : ""); rest.length && count < 2;) {
        TemplateField field = template_next(&rest);
        if (field & HOLE_FIELDS)
            told.numbers[count++] = template_value(field, request, base);
    }
    told.known = count == 2;
    return told;
}
