#include "fields.h"

#include <inttypes.h>

#include "cli/cli.h"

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
        else
            fprintf(out, "\\u%04" PRIx32, character == NOT_UTF8 ? 0xfffd : character);
    }
    putc('"', out);
}

void json_number(FILE *out, const char *name, bool known, uint64_t value)
{
    if (known)
        fprintf(out, ",\"%s\":%" PRIu64, name, value);
    else
        fprintf(out, ",\"%s\":null", name);
}

void json_text(FILE *out, const char *name, const char *text)
{
    fprintf(out, ",\"%s\":", name);
    json_string(out, text);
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

void tsv_text(FILE *out, const char *text)
{
    fputs(text && needs_prefix(text) ? "\t " : "\t", out);
    print_safely(out, text ? text : "");
}

void tsv_number(FILE *out, bool known, uint64_t value)
{
    putc('\t', out);
    if (known)
        fprintf(out, "%" PRIu64, value);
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
