#include "boards.h"

#include "drawn.h"
#include "grid.h"
#include "tile/tiling.h"

/* Long enough for a writer to reach its next line, and too short for a person to mind. */
enum { PATIENCE_MS = 100 };

void boards_use(Boards *boards, Source *source)
{
    if (boards->source)
        boards->source->close(boards->source);
    boards->source = source;
    boards->may_switch = false;
}

static bool is_open(From from)
{
    return from == FROM_AUTO || from == FROM_REGION;
}

bool boards_are_literal(Input *input, From from)
{
    Span line;
    if (!is_open(from) || !input_filled_line(input, &line))
        return from == FROM_TILING;
    input_unread(input);
    return tiling_is_header(line);
}

static void use_tiling_source(Boards *boards)
{
    const ReadOptions *options = boards->options;
    /* Where a surplus row would change more than its own board's verdict, it must be waited for. */
    bool patient = options->patient || options->last || options->split || options->hold == HOLD_ALL;
    boards->findings->labels = (Meanings){0};
    boards->findings->hints.advice = NULL;
    boards->findings->last_line = 0;
    boards_use(boards, tiling_source(boards->input, boards->faults, patient ? -1 : PATIENCE_MS));
}

static void choose_source(Boards *boards)
{
    const ReadOptions *options = boards->options;
    if (boards_are_literal(boards->input, options->from)) {
        use_tiling_source(boards);
        return;
    }
    bool is_drawn = options->from == FROM_REGION && drawn_is_next(boards->input, options);
    boards_use(boards, (is_drawn ? drawn_source : grid_source)(boards->input, boards->faults,
                                                               options, boards->findings));
    boards->may_switch = is_open(options->from);
}

/* A grid source stops at a header, and from there on the file is in the tiling format. */
bool boards_next(Boards *boards)
{
    Hints *hints = &boards->findings->hints;
    if (!boards->source)
        choose_source(boards);
    bool has_had_board = boards->source->board.size.cols;
    const char *advice = hints->advice;
    hints->advice = NULL;
    hints->row_after_gap = 0;
    bool found = boards->source->next_board(boards->source);
    if (!found && boards->may_switch && boards_are_literal(boards->input, FROM_AUTO)) {
        use_tiling_source(boards);
        found = boards->source->next_board(boards->source);
    }
    if (found)
        faults_clear(boards->faults);
    else if (has_had_board)
        hints->advice = advice;
    return found;
}
