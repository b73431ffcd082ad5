#include "fields.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli.h"

void json_string(FILE *out, const char *text)
{
    if (!text) {
        fputs("null", out);
        return;
    }
    putc('"', out);
    for (Span rest = span_of(text); rest.length;) {
        const char *at = rest.at;
        uint32_t character = span_character(&rest);
        if (character == '"' || character == '\\')
            putc('\\', out);
        if (is_printable(character))
            fwrite(at, 1, (size_t)(rest.at - at), out);
        else if (character == NOT_UTF8) /* U+FFFD would make different names alike */
            fprintf(out, "\\\\x%02x", (unsigned char)*at);
        else
            fprintf(out, "\\u%04" PRIx32, character);
    }
    putc('"', out);
}

/* A spreadsheet would take such a field for a formula or a quotation. */
static bool needs_prefix(const char *text)
{
    return is_one_of(*text, "=+-@\"");
}

void tsv_file(FILE *out, const char *name)
{
    fputs(needs_prefix(name) ? "./" : "", out);
    print_safely(out, name);
}

Record record_open(FILE *out, bool is_json, const char *file)
{
    fputs(is_json ? "{\"file\":" : "", out);
    (is_json ? json_string : tsv_file)(out, file);
    return (Record){out, is_json};
}

void record_text(Record record, const char *name, const char *text)
{
    if (record.is_json) {
        fprintf(record.out, ",\"%s\":", name);
        json_string(record.out, text);
    } else {
        fputs(text && needs_prefix(text) ? "\t " : "\t", record.out);
        print_safely(record.out, text ? text : "");
    }
}

void record_number(Record record, const char *name, bool known, uint64_t value)
{
    fprintf(record.out, record.is_json ? ",\"%s\":%s" : "\t", name, known ? "" : "null");
    if (known)
        fprintf(record.out, "%" PRIu64, value);
}

void record_close(Record record)
{
    fputs(record.is_json ? "}\n" : "\n", record.out);
}

void print_line(FILE *out, Buffer *text)
{
    print_span_safely(out, buffer_span(text));
    putc('\n', out);
    free(text->at);
    *text = (Buffer){0};
}

void print_paragraph(FILE *out, const char *text)
{
    enum { WIDTH = 79 };
    size_t used = 0;
    for (Span rest = span_of(text), word; (word = span_word(&rest)).length; used += word.length) {
        bool fits = used + 1 + word.length <= WIDTH;
        fputs(!used ? "" : fits ? " " : "\n", out);
        used = used && fits ? used + 1 : 0;
        print_span_safely(out, word);
    }
    putc('\n', out);
}
