#include "canonical.h"

#include "import/spread.h"
#include "tile/tiling.h"

enum { STREAM_FROM = 1 << 20 }; /* cells; a smaller board is written whole or not at all */

void canonical_begin(Canonical *canonical, Original original, WriteBytes *write)
{
    *canonical = (Canonical){.write = write};
    conversion_begin(&canonical->conversion, original);
}

static bool is_cropped(const Original *original)
{
    return !size_equal(original->board->size, original->view.size);
}

static void write_rows(Canonical *canonical)
{
    const Original *original = &canonical->conversion.original;
    HeldBoard *kept = &canonical->conversion.kept;
    Header header =
        tiling_header(&(Board){.size = original->view.size,
                               .is_window = original->board->is_window || is_cropped(original),
                               .at = original->view.at,
                               .whole = whole_size(original->board)});
    if (!canonical->header_is_written)
        canonical->write(header.line, strlen(header.line));
    canonical->header_is_written = true;
    for (size_t row = 0; row < kept->rows; row++) {
        canonical->write(kept->text + row * kept->cols, kept->cols);
        canonical->write("\n", 1);
    }
    kept->rows = 0;
}

/* The letters of the boxes in a row, from one column left of a word on. They repeat every four. */
static const uint8_t *box_letters(uint64_t row)
{
    static uint8_t letters[4][65];
    uint8_t *these = letters[row % 4];
    if (!these[0])
        for (size_t i = 0; i < LENGTH(*letters); i++)
            these[i] = (uint8_t)canonical_label((Cell){row, (uint64_t)i - 1});
    return these;
}

/* Fills in the letters of word `w`. Those of loose cells are for canonical_end() to choose. */
static void letter_word(char letters[64], const Row *row, size_t w, bool is_window)
{
    size_t col;
    spread_boxes((uint8_t *)letters, row, w, box_letters(row->index), box_letters(row->index - 1));
    /* A window's labels are its whole board's, and must go on matching those of other windows. */
    FOR_EACH_BIT (col, is_window ? row->covered[w] : 0, w)
        letters[col % 64] = row->text[col];
    FOR_EACH_BIT (col, row->hole[w], w)
        letters[col % 64] = '#';
    FOR_EACH_BIT (col, row_uncovered(row, w), w)
        letters[col % 64] = '.';
}

void canonical_add_row(Canonical *canonical, const Row *row)
{
    Conversion *conversion = &canonical->conversion;
    HeldBoard *kept = &conversion->kept;
    bool may_be_refused =
        conversion->any_loose || reader_faults(conversion->original.reader)->count;
    if (!may_be_refused && held_area(kept) >= STREAM_FROM)
        write_rows(canonical);
    conversion_keep_row(conversion, row);
    if (conversion->too_large)
        return;
    kept->text = reserve(kept->text, &kept->capacity.text, held_area(kept), 1);
    char *to = kept->text + (kept->rows - 1) * kept->cols, letters[64];
    size_t offset = conversion_offset(conversion), end = offset + kept->cols;
    for (size_t col = offset, count; col < end; col += count, to += count) {
        count = MIN(64 - col % 64, end - col);
        letter_word(letters, row, col / 64, conversion->original.board->is_window);
        memcpy(to, letters + col % 64, count);
    }
}

/* Gives the piece that was just found the first capital that no neighbour has. */
static bool letter_piece(const Conversion *conversion)
{
    const HeldBoard *kept = &conversion->kept;
    const IntList *piece = &conversion->piece.cells;
    uint32_t taken = 0;
    for (size_t i = 0; i < DIRECTIONS * piece->count; i++) {
        size_t beside = held_beside(kept, piece->at[i / DIRECTIONS], i % DIRECTIONS);
        if (beside != NO_CELL && is_upper(kept->text[beside]))
            taken |= 1u << (kept->text[beside] - 'A');
    }
    for (size_t i = 0; i < piece->count; i++)
        kept->text[piece->at[i]] = (char)('A' + lowest_bit(~taken));
    return lowest_bit(~taken) < 26;
}

void canonical_end(Canonical *canonical, Error *error)
{
    Conversion *conversion = &canonical->conversion;
    const HeldBoard *kept = &conversion->kept;
    bool needs_letters = conversion->any_loose && !conversion->original.board->is_window;
    bool can = conversion_is_allowed(conversion, error) &&
               (!is_cropped(&conversion->original) || !conversion->loose_on_edge ||
                conversion_refuse(error, "a bad piece lies on the window's edge"));
    for (size_t cell = 0; can && needs_letters && cell < held_area(kept); cell++)
        if (kept->cells[cell] & CELL_LOOSE && held_flood(kept, cell, &conversion->piece))
            can = letter_piece(conversion) ||
                  conversion_refuse(error, "its bad pieces need more than 26 letters");
    if (can)
        write_rows(canonical);
    conversion_free(conversion);
}
