#include "fields.h"

#include <inttypes.h>

void json_string(Buffer *out, const char *text)
{
    if (!text) {
        buffer_put(out, "null");
        return;
    }
    buffer_put(out, "\"");
    for (Span rest = span_of(text); rest.length;) {
        const char *at = rest.at;
        uint32_t character = span_character(&rest);
        if (character == '"' || character == '\\')
            buffer_put(out, "\\");
        if (is_printable(character))
            buffer_append(out, (Span){at, (size_t)(rest.at - at)});
        else if (character == NOT_UTF8) /* U+FFFD would make different names alike */
            buffer_printf(out, "\\" ESCAPED_BYTE, (unsigned char)*at);
        else
            buffer_printf(out, "\\u%04" PRIx32, character);
    }
    buffer_put(out, "\"");
}

/* A spreadsheet would take such a cell for a formula or a quotation, unless it has a prefix. */
static void tsv_cell(Buffer *out, const char *text, const char *prefix)
{
    if (is_one_of(*text, "=+-@\""))
        buffer_put(out, prefix);
    for (Span rest = span_of(text); rest.length;) {
        buffer_append(out, span_take_printable(&rest));
        if (rest.length)
            buffer_printf(out, ESCAPED_BYTE, span_take_byte(&rest));
    }
}

void tsv_file(Buffer *out, const char *name)
{
    tsv_cell(out, name, "./");
}

Fields fields_open(bool is_json, const char *file)
{
    static Buffer text;
    text.length = 0;
    if (is_json) {
        buffer_put(&text, "{\"file\":");
        json_string(&text, file);
    } else {
        tsv_file(&text, file);
    }
    return (Fields){&text, is_json};
}

static void start_field(Fields fields, const char *name)
{
    if (fields.is_json) {
        buffer_put(fields.text, ",\"");
        buffer_put(fields.text, name);
        buffer_put(fields.text, "\":");
    } else {
        buffer_put(fields.text, "\t");
    }
}

void fields_text(Fields fields, const char *name, const char *text)
{
    start_field(fields, name);
    if (fields.is_json)
        json_string(fields.text, text);
    else if (text)
        tsv_cell(fields.text, text, " ");
}

void fields_number(Fields fields, const char *name, bool known, uint64_t value)
{
    start_field(fields, name);
    if (known)
        buffer_number(fields.text, value);
    else if (fields.is_json)
        buffer_put(fields.text, "null");
}

void fields_print(Fields fields, FILE *out)
{
    buffer_put(fields.text, fields.is_json ? "}\n" : "\n");
    fwrite(fields.text->at, 1, fields.text->length, out);
}
