#include "guess.h"

#include "boards.h"
#include "layout/prompt.h"
#include "listed.h"
#include "lookalike.h"
#include "tile/kernel/kernel.h"
#include "tile/sweep.h"

/* A block of lines that the ordinary reader takes for a board. */
typedef struct {
    uint64_t block;
    Size size;
    uint64_t number; /* among those that are answers; 0 for none */
    bool needs_split;
    bool is_full,
        follows_full;     /* every cell seems to be in a tile; so it was on an earlier answer */
    From listed;          /* the format of list that some other block seems to be, or FROM_AUTO */
    unsigned list_widths; /* a bit for the width of each such block */
} Candidate;

/* How a text's lines of numbers list tiles, if they do. */
typedef struct {
    From from; /* FROM_AUTO if they do not */
    unsigned base;
    Size size;       /* of the board that they seem to be on */
    unsigned widths; /* a bit for each width that the list has if it is mistaken for a grid */
} ListGuess;

typedef struct {
    uint64_t tiles, shaped;
    uint64_t on_zero; /* tiles with a cell in row or column 0 */
    Place most;
} Extent;

static void add_tile(void *context, const ListedTile *tile)
{
    Extent *extent = context;
    bool on_zero = false;
    extent->tiles++;
    if (tile->has_no_shape || listed_misshape(tile->places))
        return;
    extent->shaped++;
    for (size_t i = 0; i < 3; i++) {
        Place place = tile->places[i];
        on_zero |= !place.row || !place.col;
        extent->most = (Place){MAX(extent->most.row, place.row), MAX(extent->most.col, place.col)};
    }
    extent->on_zero += on_zero;
}

static bool fills(Extent extent, Size size)
{
    double cells = 3 * (double)extent.shaped, area = (double)size.rows * (double)size.cols;
    return cells <= area && area <= cells + 1;
}

/* The rows of a narrow grid may spell tiles by chance, but then not for a board of their size. */
static bool is_plausible(Extent extent, Size size, unsigned widths)
{
    if (extent.shaped >= 5)
        return 2 * (double)extent.tiles <= (double)size.rows * (double)size.cols;
    return widths == TILE_LINES && fills(extent, size);
}

static ListGuess guess_list_as(Input *input, ReadOptions options, From from, bool was_seen)
{
    Extent extent = {0};
    Input look = input_look(input, input_bookmark(input));
    bool is_asked = options.expected.size.rows || is_listed(options.from);
    options.from = from;
    unsigned widths =
        listed_read(&look, &options, &(Hints){0}, (TileSink){add_tile, &extent, true});
    input_close(&look);
    unsigned base = !extent.on_zero;
    Size given = options.expected.size, spanned = {(uint64_t)MAX(extent.most.row + 1 - base, 1),
                                                   (uint64_t)MAX(extent.most.col + 1 - base, 1)};
    bool is_likely =
        2 * extent.shaped > extent.tiles && (is_asked || is_plausible(extent, spanned, widths));
    if (!extent.tiles || !(was_seen || is_likely))
        return (ListGuess){0};
    bool is_whole =
        extent.shaped == extent.tiles && fills(extent, spanned) && options.expected.hole_count < 2;
    if (given.cols <= WIDEST_LIST)
        widths &= ~(1u << given.cols);
    return (ListGuess){.from = from,
                       .base = base,
                       .size = given.rows && !is_whole ? given : spanned,
                       .widths = widths};
}

static ListGuess guess_list(Input *input, const ReadOptions *options, From seen)
{
    ListGuess guess = {0};
    for (From from = FROM_LIST; from <= FROM_CORNERS && !guess.from; from++)
        if (options->from == FROM_AUTO || options->from == from)
            guess = guess_list_as(input, *options, from, from == seen);
    return guess;
}

/* Whether the row would be read as part of the list. A line of corners has nothing but numbers. */
static bool could_be_listed(const Row *row)
{
    size_t numbers = 0, blanks = 0;
    for (size_t col = 0; col < row->cols; col++) {
        numbers += strpbrk(label_text(row_label(row, col)).text, "0123456789") != NULL;
        blanks += row_label(row, col) == BLANK_LABEL;
    }
    return row->cols == 3 ? numbers + blanks == 3 : 2 * numbers > row->cols;
}

/* Whether the block has the shape of the board before it, but for a column too many or too few. */
static bool is_a_column_off(Size block, Size board)
{
    return block.rows == board.rows &&
           (block.cols == board.cols + 1 || block.cols + 1 == board.cols);
}

/* A board that is not yet tiled may be one large piece, or at 2x2 one tile of 0 or of some mark. */
static bool has_tiles_throughout(const Meanings *labels, uint64_t cols, bool any_loose)
{
    if (cols <= 2)
        return !any_loose && !labels->zero_is_tile && labels->largest != UINT64_MAX;
    return !any_loose || labels->are_unique;
}

/*
 * Reads a block, and says whether it is an answer. It is not if it is part of the list, or a table
 * after a board. It is split only where labels are plainly reused: among unique ones, two that
 * touch are a bug.
 */
static bool consider(Boards *boards, Sweep *sweep, unsigned list_widths, Candidate *answer)
{
    const Board *board = &boards->source->board;
    const Meanings *labels = &boards->findings->labels;
    uint64_t cols = board->size.cols;
    unsigned width_bit = cols <= WIDEST_LIST ? 1u << cols : 0;
    bool is_list = list_widths & width_bit && !board->is_literal;
    bool any_loose = false;
    uint64_t untiled = 0;
    sweep_start(sweep, boards->source);
    for (const Row *row; (row = sweep_next(sweep));) {
        is_list = is_list && could_be_listed(row);
        any_loose |= row->any_loose;
        untiled += row->full ? 0 : row->cols - kernel()->count_bits(row->covered, row->words);
    }
    bool is_table =
        answer->number && cols != answer->size.cols && !labels->is_doubled && !board->is_literal;
    if (labels->listed) {
        answer->listed = labels->listed;
        answer->list_widths |= width_bit;
    }
    if ((is_list || is_table || labels->listed) && !is_a_column_off(board->size, answer->size))
        return false;
    answer->follows_full |= answer->is_full && size_equal(answer->size, board->size);
    answer->is_full = untiled <= 1 && has_tiles_throughout(labels, cols, any_loose);
    answer->size = board->size;
    answer->number++;
    answer->needs_split =
        any_loose && !board->is_literal && !labels->has_walls && !labels->are_unique;
    return true;
}

static Candidate find_answer(Input *input, const ReadOptions *options, unsigned list_widths)
{
    Input look = input_look(input, input_bookmark(input));
    Faults faults = {0};
    Findings findings = {0};
    Boards boards = {.input = &look, .options = options, .faults = &faults, .findings = &findings};
    Sweep sweep = {0};
    Candidate answer = {0};
    for (uint64_t block = 1; boards_next(&boards); block++)
        if (consider(&boards, &sweep, list_widths, &answer))
            answer.block = block;
    input->error = look.error;
    sweep_free(&sweep);
    boards_use(&boards, NULL);
    input_close(&look);
    return answer;
}

static uint64_t count_lines_of_one_cell(Input *input)
{
    Input look = input_look(input, input_bookmark(input));
    uint64_t count = 0;
    look.error.status = STATUS_YES;
    for (Span line; input_filled_line(&look, &line);)
        count += line_is_one_cell(line);
    input_close(&look);
    return count;
}

/* The last line above those on which a prompt hides one more cell, or 0. */
static uint64_t find_cell_after_prompt(Input *input)
{
    Input look = input_look(input, input_bookmark(input));
    uint64_t found = 0;
    look.error.status = STATUS_YES;
    for (Span line; input_filled_line(&look, &line) && !line_is_one_cell(line);)
        if (line_is_one_cell(span_from(line, prompt_end_before(line, line.length, 0))))
            found = look.line;
    input_close(&look);
    return found;
}

/* Folds the lines if just as many are one cell each as the board should have cells. */
static Fold guess_fold(Input *input, Size size)
{
    uint64_t cells = size.cols > 1 ? count_lines_of_one_cell(input) : 0;
    bool lacks_one = cells && cells % size.cols == size.cols - 1;
    uint64_t prompt_line = lacks_one ? find_cell_after_prompt(input) : 0;
    cells += prompt_line > 0;
    bool fits = cells && cells % size.cols == 0 && cells / size.cols == size.rows;
    return fits ? (Fold){.cells = size.cols, .prompt_line = prompt_line} : (Fold){0};
}

ReadOptions guess_options(Input *input, const ReadOptions *given, uint64_t *boards)
{
    ReadOptions options = *given;
    options.last = options.on_one_line = true;
    if (boards_are_literal(input, given->from))
        return options;
    Candidate answer = is_listed(given->from) ? (Candidate){0} : find_answer(input, &options, 0);
    /* A column of numbers may have passed for rows of digits, but not as wide as expected. */
    if (answer.size.cols != given->expected.size.cols && !is_listed(given->from))
        options.fold = guess_fold(input, given->expected.size);
    if (options.fold.cells) {
        input->error.status = STATUS_YES;
        answer = find_answer(input, &options, 0);
    }
    /* Of a list and a grid, the grid is judged. So a wide one leaves no need to look for a list. */
    ListGuess list =
        answer.size.cols <= WIDEST_LIST ? guess_list(input, given, answer.listed) : (ListGuess){0};
    if (list.from && answer.number)
        answer = find_answer(input, &options, list.widths | answer.list_widths);
    /* Rows that do not come to whole boards of the expected height are one board of another. */
    if (answer.number > 1 && answer.size.rows < given->expected.size.rows) {
        options.rows_run_on = true;
        answer = find_answer(input, &options, list.widths | answer.list_widths);
    }
    *boards = answer.number;
    options.last_block = answer.block;
    options.skips_full_board = answer.follows_full;
    options.split |= answer.needs_split && !given->never_split;
    if (list.from && !answer.number) {
        options.from = list.from;
        options.spanned = list.size;
        options.has_other_base = list.base != given->base;
    }
    return options;
}
