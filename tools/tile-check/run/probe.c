#include "probe.h"

#include <stdlib.h>

#include "../template.h"

enum { MOST_TIMEOUTS = 4, MOST_OUTPUT = 4 << 20, ENOUGH_VOTES = 2 };

/* Where the three numbers go. */
typedef struct {
    bool as_arguments;
    const char *after_size, *after_first;
    const char *closing; /* programs that want it loop at the end of input, so it comes first */
} Channel;

static const Channel channels[] = {
    {false, " ", " ", "\\n0 0 0"}, {false, "\\n", "\\n", "\\n0\\n0\\n0"},
    {true, " ", " ", ""},          {false, "\\n", " ", "\\n0\\n0 0"},
    {false, " ", " ", ""},         {false, "\\n", "\\n", ""},
    {false, "\\n", " ", ""},
};

/* What the hole's two numbers mean, as bits. 0 is row and column from 0 at the top left. */
enum { FROM_ONE = 1, COLUMN_FIRST = 2, FROM_BOTTOM = 4, HOLE_RULES = 8 };

typedef struct {
    Channel channel;
    bool takes_exponent;
    unsigned hole_rule;
    unsigned votes, sizes; /* how many boards had their hole there, and how many the right size */
} Guess;

/* Each has numbers that fit either base, and that every hole rule takes to a different cell. */
static const Request hole_probes[] = {
    {{4, 4}, true, {1, 3}}, {{8, 8}, true, {2, 5}}, {{4, 4}, true, {3, 1}}, {{8, 8}, true, {7, 3}}};

/* Until side or exponent is settled no size is above 4, since 2^16 a side exhausts memory. */
static const Request size_probes[] = {{{2, 2}, true, {1, 1}}, {{4, 4}, true, {1, 3}}};

typedef struct {
    Program program;
    const char *command; /* the user's */
    Probes *probes;
    unsigned runs, timeouts;
} Prober;

/* What came back. `side` is 0 unless it is a square board. */
typedef struct {
    bool has_board, has_hole;
    uint64_t side;
    Cell hole;
    Ending ending;
    int code;
} Sighting;

static Convention convention_of(Prober *prober, Guess guess)
{
    Buffer *command = &prober->probes->command, *input = &prober->probes->input;
    Channel channel = guess.channel;
    const char *row = guess.hole_rule & FROM_BOTTOM ? "{row-up}" : "{row}";
    bool column_first = guess.hole_rule & COLUMN_FIRST;
    command->length = input->length = 0;
    buffer_printf(input, "%s%s%s%s%s%s", guess.takes_exponent ? "{k}" : "{n}", channel.after_size,
                  column_first ? "{col}" : row, channel.after_first, column_first ? row : "{col}",
                  channel.closing);
    buffer_printf(command, channel.as_arguments ? "%s %s" : "%s", prober->command, input->at);
    return (Convention){command->at, channel.as_arguments ? NULL : input->at,
                        guess.hole_rule & FROM_ONE};
}

static Sighting sight(const Program *program, const Result *result, Expected expected)
{
    Verdict verdict = program_read(program, result, expected, 1);
    Size size = verdict.board.size;
    /* A list of tiles has whatever size it is read for, so that says nothing. */
    bool was_told = expected.size.rows && strstr(verdict.assumed, "--size");
    verdict_free(&verdict);
    return (Sighting){
        size.cols != 0, verdict.holes == 1, size.rows == size.cols && !was_told ? size.rows : 0,
        verdict.hole,   result->ending,     result->code};
}

/* Runs one probe. Some output reads well only against its size, so each that may come is tried. */
static Sighting ask(Prober *prober, Guess guess, Request request, uint64_t other_side)
{
    Program *program = &prober->program;
    if (prober->timeouts == MOST_TIMEOUTS)
        return (Sighting){.ending = ENDED_BY_TIMEOUT};
    program->convention = convention_of(prober, guess);
    program_start(program, request, 0);
    Result result = process_wait();
    prober->timeouts += result.ending == ENDED_BY_TIMEOUT;

    Expected expected = {.told = program_told(program, request)};
    Sighting seen = sight(program, &result, expected);
    const uint64_t sides[] = {request.size.rows, other_side};
    for (size_t i = 0; i < 2 && sides[i] && !(seen.side && seen.has_hole); i++) {
        expected.size = (Size){sides[i], sides[i]};
        Sighting sized = sight(program, &result, expected);
        seen = sized.side == sides[i] ? sized : seen;
    }
    prober->probes->found |= seen.has_board;
    if (prober->runs++) {
        result_free(&result);
    } else {
        prober->probes->first = result;
        template_fill_input(&prober->probes->first_input, program->convention.input, request, 0);
    }
    return seen;
}

/* Where a program that follows the rule puts the hole, given the request's row and column. */
static Cell hole_by_rule(Request request, unsigned rule)
{
    Cell hole = rule & COLUMN_FIRST ? (Cell){request.hole.col, request.hole.row} : request.hole;
    hole = (Cell){hole.row - (rule & FROM_ONE), hole.col - (rule & FROM_ONE)};
    return (Cell){rule & FROM_BOTTOM ? request.size.rows - 1 - hole.row : hole.row, hole.col};
}

/* Each board of the right size votes for the rule that would put its hole there. */
static Guess find_hole_rule(Prober *prober, Guess guess)
{
    unsigned votes[HOLE_RULES] = {0}, best = 0;
    for (size_t i = 0; i < LENGTH(hole_probes) && votes[best] < ENOUGH_VOTES; i++) {
        Sighting seen = ask(prober, guess, hole_probes[i], 0);
        if (seen.side != hole_probes[i].size.rows)
            continue;
        guess.sizes++;
        for (unsigned rule = 0; seen.has_hole && rule < HOLE_RULES; rule++)
            if (cell_equal(seen.hole, hole_by_rule(hole_probes[i], rule)) &&
                ++votes[rule] > votes[best])
                best = rule;
    }
    guess.votes = votes[best];
    guess.hole_rule = guess.votes == ENOUGH_VOTES ? best : 0;
    return guess;
}

static bool is_better(Guess a, Guess b)
{
    return (a.votes == ENOUGH_VOTES && b.votes < ENOUGH_VOTES) ||
           (b.votes < ENOUGH_VOTES && a.sizes > b.sizes);
}

/* `sizes` is 0 if no board came back, 1 if none had a size that fits, and else more. */
static Guess try_channel(Prober *prober, Channel channel)
{
    Guess best = {.channel = channel};
    bool tried[2] = {false, false};
    for (size_t i = 0; i < LENGTH(size_probes) && best.votes < ENOUGH_VOTES; i++) {
        uint64_t number = size_probes[i].size.rows, power = (uint64_t)1 << number;
        Sighting seen = ask(prober, (Guess){.channel = channel}, size_probes[i], power);
        Guess guess = {channel, seen.side == power, .sizes = seen.has_board};
        if ((seen.side == number || seen.side == power) && !tried[guess.takes_exponent]) {
            tried[guess.takes_exponent] = true;
            guess.sizes++;
            guess = find_hole_rule(prober, guess);
        }
        best = is_better(guess, best) ? guess : best;
        if (seen.ending == ENDED_BY_TIMEOUT && !seen.has_board)
            break;
    }
    return best;
}

/* The closing 0 stays only for a program that fares worse without it. */
static Guess without_needless_closing(Prober *prober, Guess guess)
{
    Guess bare = guess;
    bare.channel.closing = "";
    if (!*guess.channel.closing || prober->timeouts == MOST_TIMEOUTS)
        return guess;
    Sighting without = ask(prober, bare, hole_probes[0], 0);
    if (without.side == hole_probes[0].size.rows && without.ending == ENDED_BY_EXIT &&
        !without.code)
        return bare;
    Sighting with = ask(prober, guess, hole_probes[0], 0);
    return with.side == without.side && with.ending == without.ending && with.code == without.code
               ? bare
               : guess;
}

Probes probe(const Program *program)
{
    Probes probes = {0};
    Prober prober = {*program, program->convention.command, .probes = &probes};
    /* These boards are tiny, and a program that waits for other input should not cost much. */
    double seconds = program->limits.seconds;
    prober.program.limits = (Limits){MIN(seconds, MAX(2, seconds / 2)), MOST_OUTPUT};
    prober.program.rules = (Rules){0};

    Guess best = {.channel = channels[0]};
    for (size_t i = 0; i < LENGTH(channels) && best.votes < ENOUGH_VOTES; i++) {
        Guess guess = try_channel(&prober, channels[i]);
        best = is_better(guess, best) ? guess : best;
    }
    if (probes.found)
        best = without_needless_closing(&prober, best);
    probes.convention = convention_of(&prober, best);
    return probes;
}

void probes_free(Probes *probes)
{
    free(probes->command.at);
    free(probes->input.at);
    free(probes->first_input.at);
    result_free(&probes->first);
}
