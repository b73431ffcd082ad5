#include "turn.h"

#include <limits.h>

#include "tile/base/memory.h"
#include "tile/parse.h"

/* The side of a square that is turned at once, so that reading down a column stays in the cache. */
enum { SQUARE = 32 };

Turn turn_then(Turn first, Turn second)
{
    if (second.transpose)
        first = (Turn){!first.transpose, first.flip_tb, first.flip_lr};
    return (Turn){first.transpose, first.flip_lr != second.flip_lr,
                  first.flip_tb != second.flip_tb};
}

static Size turned_size(Size size, Turn turn)
{
    return turn.transpose ? (Size){size.cols, size.rows} : size;
}

/*
 * Where the top left cell of the image of `part` lies, if it is cut from a board
 * of size `whole`.
 */
static Cell turned_corner(Window part, Size whole, Turn turn)
{
    Cell at = turn.transpose ? (Cell){part.at.col, part.at.row} : part.at;
    Size size = turned_size(part.size, turn);
    whole = turned_size(whole, turn);
    return (Cell){turn.flip_tb ? whole.rows - size.rows - at.row : at.row,
                  turn.flip_lr ? whole.cols - size.cols - at.col : at.col};
}

/* A canonical letter is its box's place modulo 4, so the turn permutes the sixteen of them. */
static char turned_letter(char letter, Size whole, Turn turn)
{
    unsigned number = (unsigned)(letter - 'a');
    if (number >= 16)
        return letter;
    return canonical_label(turned_corner((Window){{number / 4, number % 4}, {2, 2}}, whole, turn));
}

/* The index in `old` of the cell that lands at this place of `image`. */
static size_t preimage(const HeldBoard *old, const HeldBoard *image, Turn turn, size_t row,
                       size_t col)
{
    row = turn.flip_tb ? image->rows - 1 - row : row;
    col = turn.flip_lr ? image->cols - 1 - col : col;
    return turn.transpose ? col * old->cols + row : row * old->cols + col;
}

/* Turns the cells of one row of `image`, from column `first` up to `end`. */
static void turn_cells(const HeldBoard *old, HeldBoard *image, Turn turn, size_t row, size_t first,
                       size_t end)
{
    /* A step right or down in the image is a fixed step in `old`, forwards or back. */
    size_t from = preimage(old, image, turn, row, first);
    size_t right = preimage(old, image, turn, row, first + 1) - from;
    size_t down = preimage(old, image, turn, row + 1, first) - from;
    uint8_t left_join = turn.transpose ? CELL_UP : CELL_LEFT;
    uint8_t up_join = turn.transpose ? CELL_LEFT : CELL_UP;
    const HeldBoard source = *old, target = *image; /* copies, which the stores cannot alias */
    for (size_t col = first, to = row * target.cols + first; col < end;
         col++, to++, from += right) {
        /* A join is recorded at the later of its two cells. */
        bool left = col && source.cells[MAX(from, from - right)] & left_join;
        bool up = row && source.cells[MAX(from, from - down)] & up_join;
        target.cells[to] = (uint8_t)((source.cells[from] & ~(CELL_LEFT | CELL_UP)) |
                                     left * CELL_LEFT | up * CELL_UP);
        if (target.labels)
            target.labels[to] = source.labels[from];
        if (target.text)
            target.text[to] = source.text[from];
    }
}

static void turn_letters(HeldBoard *image, Size whole, Turn turn)
{
    char turned[UCHAR_MAX + 1], *text = image->text;
    for (size_t letter = 0; letter < sizeof turned; letter++)
        turned[letter] = turned_letter((char)letter, whole, turn);
    for (size_t cell = 0, area = held_area(image); cell < area; cell++)
        text[cell] = turned[(unsigned char)text[cell]];
}

bool turn_board(HeldBoard *held, Turn turn, bool reletter, Error *error)
{
    Board board = held->board;
    Size size = turned_size(board.size, turn), whole = whole_size(&board);
    if (held->rows < board.size.rows)
        return fail_as(error, STATUS_NO, "a board that lacks rows cannot be turned");
    if (!check_held(size, error))
        return false;
    HeldBoard image = held_blank(size);
    size_t count = image.rows * image.cols;
    image.board = board;
    image.board.size = size;
    image.board.whole = turned_size(whole, turn);
    image.board.at = turned_corner((Window){board.at, board.size}, whole, turn);
    image.labels = held->labels ? allocate(count, sizeof *image.labels) : NULL;
    image.text = held->text ? allocate(count, 1) : NULL;
    for (size_t top = 0; top < image.rows; top += SQUARE)
        for (size_t left = 0; left < image.cols; left += SQUARE)
            for (size_t row = top; row < MIN(top + SQUARE, image.rows); row++)
                turn_cells(held, &image, turn, row, left, MIN(left + SQUARE, image.cols));
    if (reletter && image.text)
        turn_letters(&image, whole, turn);
    held_free(held);
    *held = image;
    return true;
}
