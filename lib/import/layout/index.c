#include "index.h"

#include <strings.h>

#include "import/classes.h"
#include "tile/base/memory.h"

enum { ROUND_INDEX = BETWEEN_CELLS | CHAR_RARE }; /* what may stand round one */

static size_t skip_word(Span line, size_t at, const char *word)
{
    if (at == line.length || (line.at[at] | 0x20) != (*word | 0x20))
        return at;
    size_t length = strlen(word);
    bool found = length <= line.length - at && strncasecmp(line.at + at, word, length) == 0;
    return found ? at + length : at;
}

/* What stands before an index says "row", if anything. "Tile 3:" starts no row. */
static size_t skip_row_word(Span line, size_t at)
{
    static const char *const words[] = {"row", "line", "y=", "i=", "第", "行"};
    for (size_t i = 0; i < LENGTH(words); i++)
        if (skip_word(line, at, words[i]) > at)
            return span_skip(line, skip_word(line, at, words[i]), " ");
    return at;
}

/* Reads "12", "r12" or a letter from `at`, and returns where that ends; or `at`. */
static size_t read_ordinal(Span line, size_t at, uint64_t *value)
{
    size_t letters = at;
    while (letters < line.length && is_letter(line.at[letters]))
        letters++;
    size_t end = span_skip(line, letters, "0123456789");
    if (parse_digits((Span){line.at + letters, end - letters}, value))
        return end;
    if (letters != at + 1)
        return at;
    *value = (uint64_t)((line.at[at] | 0x20) - 'a');
    return letters;
}

/* Whether `mark` stands between two cells of `rest`, and so sets nothing apart. */
static bool parts_cells(Span rest, char mark)
{
    rest = span_trim(rest);
    return rest.length && span_has((Span){rest.at, rest.length - 1}, mark);
}

Index index_of(Span line)
{
    Index index = {0};
    size_t start = skip_classes(line, 0, BLANKS | CHAR_BAR | CHAR_OPENER | CHAR_QUOTE),
           number = skip_row_word(line, start);
    size_t end = read_ordinal(line, number, &index.value);
    bool has_prefix = end > number + 1 && is_letter(line.at[number]);
    if (end == number || (has_prefix && !is_one_of(line.at[number] | 0x20, "ryi")))
        return (Index){0};
    end = skip_word(line, end, "行");
    size_t mark = skip_classes(line, end, BLANKS),
           after = MAX(skip_word(line, mark, "->"), mark + 1);
    if (mark == line.length)
        return (Index){0};
    char c = line.at[mark];
    after = c == ':' ? span_skip(line, after, ":") : after;
    Span rest = span_from(line, after);
    if ((c == '-' && after > mark + 1) || (c == ':' && !parts_cells(rest, ':')) || c == ')' ||
        (c == '|' && !parts_cells(rest, '|')) || (c == ']' && !span_has(rest, '[')))
        return (Index){after, index.value, true};
    end = skip_word(line, skip_word(line, end, "."), "\"");
    index.marked = number > start;
    index.length = end < line.length && is_in(line.at[end], ROUND_INDEX) ? end : 0;
    return index;
}

bool index_follows(uint64_t previous, uint64_t value, bool down)
{
    return down ? value + 1 == previous : value == previous + 1 || (previous == 9 && !value);
}

static size_t packed_header_width(Span word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!is_one_of(*word.at, "01") ||
            word.at[i] != '0' + (char)(((size_t)(*word.at - '0') + i) % 10))
            return 0;
    return word.length;
}

size_t header_width(Span line)
{
    size_t count = 0, words = 0;
    uint64_t previous = 0, value = 0;
    for (size_t at = 0, end; (at = skip_classes(line, at, ROUND_INDEX)) < line.length; at = end) {
        end = find_classes(line, at, ROUND_INDEX);
        Span word = {line.at + at, end - at};
        if (!words++ && skip_classes(line, end, ROUND_INDEX) == line.length)
            return packed_header_width(word);
        word = span_from(word, *word.at == '(');
        size_t ordinal = read_ordinal(word, 0, &value);
        bool counts = ordinal && span_skip(word, ordinal, ".)") == word.length &&
                      (count ? index_follows(previous, value, false) : value <= 1);
        if (!counts && (words > 1 || is_digit(line.at[at]) || line.at[at] == '-'))
            return 0;
        count += counts;
        previous = value;
    }
    return count;
}
