#include "request.h"

#include "classes.h"
#include "tile/base/memory.h"
#include "tile/parse.h"

static bool parts_words(char c)
{
    return is_in(c, BLANKS | CHAR_FIELD) || (c >= '\v' && c <= '\r');
}

bool words_on_line(Words *words)
{
    while (words->rest.length && parts_words(*words->rest.at))
        words->rest = span_from(words->rest, 1);
    return words->rest.length;
}

bool words_left(Words *words)
{
    while (!words_on_line(words))
        if (!input_line(words->input, &words->rest) || !input_is_text(words->input, words->rest)) {
            words->rest = span_of("");
            return false;
        }
    return true;
}

Span words_next(Words *words, size_t slot)
{
    if (!words_left(words))
        return words->rest;
    size_t length = 0;
    while (length < words->rest.length && !parts_words(words->rest.at[length]))
        length++;
    /* A word that is too long to keep is no number, and the question mark sees to that. */
    size_t kept = MIN(length, sizeof *words->word);
    memcpy(words->word[slot], words->rest.at, kept);
    if (kept < length)
        words->word[slot][kept - 1] = '?';
    words->rest = span_from(words->rest, length);
    return (Span){words->word[slot], kept};
}

/* A request that starts with a word may be a title, and must not eat into the next line. */
static void skip_title(Words *words)
{
    for (size_t i = 1; words_on_line(words) && (i < 3 || !is_digit(*words->rest.at)); i++)
        words_next(words, 1);
}

bool request_read(Words *words, unsigned base, Request *request, Error *error)
{
    uint64_t number;
    Span size = words_next(words, 0);
    if (!size.length || (parse_digits(size, &number) && !number))
        return false;
    *error = (Error){0};
    *request = (Request){.has_hole = true};
    uint64_t line = words->input->line;
    if (!parse_size(size, "SIZE", &request->size, error) && !is_digit(*size.at) &&
        *size.at != '-') {
        skip_title(words);
    } else {
        Span row = words_next(words, 1), col = words_next(words, 2);
        if (!col.length)
            fail(error, 0, "the input ends in the middle of a request, which is SIZE ROW COL");
        else if (!error->status && parse_row_col(row, col, "hole", base, &request->hole, error))
            check_hole(request->hole, request->size, base, error);
    }
    error->line = line;
    return true;
}
