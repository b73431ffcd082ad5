/* tiling(5), with canonical letters for tiles and capitals for other pieces. */
#include "core/tiling.h"

#include "../spread.h"
#include "convert.h"

enum { STREAM_FROM = 1 << 20 }; /* cells; a smaller board is written whole or not at all */

static Conversion conversion;
static size_t text_capacity;
static bool has_header;

static bool begin(const Frame *frame, const Scheme *scheme, Error *error)
{
    (void)scheme, (void)error;
    conversion_begin(&conversion, frame);
    text_capacity = 0;
    has_header = false;
    return true;
}

static void write_rows(void)
{
    const Frame *frame = conversion.frame;
    HeldBoard *kept = &conversion.kept;
    Board board = {frame->view.size, frame->board->is_window || is_cropped(frame), frame->view.at,
                   .whole = whole_size(frame->board)};
    if (!has_header)
        fputs(tiling_header(&board).line, stdout);
    has_header = true;
    for (size_t row = 0; row < kept->rows; row++) {
        cli_write(kept->text + row * kept->cols, kept->cols);
        putchar('\n');
    }
    kept->rows = 0;
}

/* Fills in the letters of word `w`. Those of loose cells are for end() to choose. */
static void letter_word(char letters[64], const Row *row, size_t w, uint8_t boxes[2][65])
{
    size_t col;
    spread_boxes((uint8_t *)letters, row, w, boxes[0], boxes[1]);
    /* A window's labels are its whole board's, and must go on matching those of other windows. */
    FOR_EACH_BIT (col, conversion.frame->board->is_window ? row->covered[w] : 0, w)
        letters[col % 64] = row->text[col];
    FOR_EACH_BIT (col, row->hole[w], w)
        letters[col % 64] = '#';
    FOR_EACH_BIT (col, row_uncovered(row, w), w)
        letters[col % 64] = '.';
}

static void row(const Row *row)
{
    HeldBoard *kept = &conversion.kept;
    bool may_be_refused = conversion.any_loose || reader_faults(conversion.frame->reader)->count;
    if (!may_be_refused && kept->rows * kept->cols >= STREAM_FROM)
        write_rows();
    conversion_keep_row(&conversion, row);
    if (conversion.too_large)
        return;
    uint8_t boxes[2][65];
    for (size_t i = 0; i < 2 * LENGTH(*boxes); i++)
        boxes[i % 2][i / 2] =
            (uint8_t)canonical_label((Cell){row->index - i % 2, (uint64_t)i / 2 - 1});
    kept->text = reserve(kept->text, &text_capacity, kept->rows * kept->cols, 1);
    char *to = kept->text + (kept->rows - 1) * kept->cols, letters[64];
    size_t offset = (size_t)frame_own_view(conversion.frame).at.col, end = offset + kept->cols;
    for (size_t col = offset, count; col < end; col += count, to += count) {
        count = MIN(64 - col % 64, end - col);
        letter_word(letters, row, col / 64, boxes);
        memcpy(to, letters + col % 64, count);
    }
}

/* Gives the piece that was just found the first capital that no neighbour has. */
static bool letter_piece(void)
{
    const HeldBoard *kept = &conversion.kept;
    const IntList *piece = &conversion.piece;
    size_t cols = kept->cols;
    uint32_t taken = 0;
    for (size_t i = 0; i < piece->count; i++) {
        size_t cell = piece->at[i];
        const size_t beside[] = {cell - cols, cell + cols, cell % cols ? cell - 1 : cell,
                                 (cell + 1) % cols ? cell + 1 : cell};
        for (size_t j = 0; j < LENGTH(beside); j++)
            if (beside[j] < kept->rows * cols && is_upper(kept->text[beside[j]]))
                taken |= 1u << (kept->text[beside[j]] - 'A');
    }
    for (size_t i = 0; i < piece->count; i++)
        kept->text[piece->at[i]] = (char)('A' + lowest_bit(~taken));
    return lowest_bit(~taken) < 26;
}

static void end(Error *error)
{
    const HeldBoard *kept = &conversion.kept;
    bool needs_letters = conversion.any_loose && !conversion.frame->board->is_window;
    bool can = conversion_is_allowed(&conversion, error) &&
               (!is_cropped(conversion.frame) || !conversion.loose_on_edge ||
                conversion_refuse(error, "a bad piece lies on the window's edge"));
    for (size_t cell = 0; can && needs_letters && cell < kept->rows * kept->cols; cell++)
        if (kept->cells[cell] & CELL_LOOSE && conversion_find_piece(&conversion, cell))
            can = letter_piece() ||
                  conversion_refuse(error, "its bad pieces need more than 26 letters");
    if (can)
        write_rows();
    conversion_free(&conversion);
}

const Format tiling_format = {"tiling", CONVERSION, .begin = begin, .convert_row = row, end};
