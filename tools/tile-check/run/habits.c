#include "habits.h"

#include <stdlib.h>

#include "../template.h"
#include "import/holes.h"
#include "sighting.h"

/* These never depend on --size or --hole, so the command that repeats a failure learns the same. */
static const Request lesson_boards[] = {
    {{8, 8}, true, {0, 0}}, {{8, 8}, true, {2, 5}}, {{8, 8}, true, {7, 3}}};

/* These fit a program that has a small board written into its source. */
static const Request small_boards[] = {
    {{4, 4}, true, {1, 3}}, {{4, 4}, true, {3, 1}}, {{4, 4}, true, {2, 2}}};
static const Request least_board = {{2, 2}, true, {1, 1}};

enum { LESSONS = LENGTH(lesson_boards), SMALL = LENGTH(small_boards) };

typedef struct {
    Program *program;
    Habits *habits;
    uint64_t most_faults;
    Sighting seen[LESSONS + 2 + 2 * SMALL]; /* the boards that came back */
    size_t count;
    bool overran; /* then nothing more is asked */
} Study;

static Sighting ask(Study *study, Request request)
{
    if (study->overran)
        return (Sighting){0};
    Habits *habits = study->habits;
    Result result;
    Sighting seen = sight(study->program, request, &result);
    study->overran = seen.overran;
    if (seen.size.cols) {
        study->seen[study->count++] = seen;
        habits->boards++;
        habits->right_boards += seen.is_tiling;
    }
    if (seen.size.cols && !seen.is_tiling && !habits->wrong_board.status) {
        Program program = *study->program;
        program.rules = (Rules){.explain = true};
        program.options.base = program.convention.base;
        habits->wrong_board =
            program_read(&program, &result, request, seen.read_for, study->most_faults);
    }
    result_free(&result);
    return seen;
}

static const char *why_moved(const Program *program, Sighting seen)
{
    return seen.has_hole && sighting_has_side(seen, 8) && !sighting_has_asked_hole(seen)
               ? holes_why_moved(seen.asked.hole, seen.hole, seen.asked.size,
                                 program->convention.base)
               : "";
}

/* A board teaches even if it is wrong, or of another size, unless it is as small as an echo. */
static void take_lessons(Study *study, bool has_hole)
{
    Sighting seen[LESSONS] = {0};
    Lessons lessons = {0};
    for (size_t i = 0; i < (has_hole ? LESSONS : 1); i++) {
        seen[i] = ask(study, lesson_boards[i]);
        if (MIN(seen[i].size.rows, seen[i].size.cols) < 4)
            continue;
        lessons.from = seen[i].labels.from;
        lessons.packing = seen[i].labels.packing;
        lessons.unfilled = lessons.unfilled ? lessons.unfilled : seen[i].labels.unfilled;
    }
    const char *why = why_moved(study->program, seen[1]);
    lessons.why_moved = *why && strcmp(why, why_moved(study->program, seen[2])) == 0 ? why : NULL;
    study->program->lessons = lessons;
}

static size_t holes_as_asked(const Study *study)
{
    size_t count = 0;
    for (size_t i = 0; i < study->count; i++)
        count += sighting_has_asked_hole(study->seen[i]) && study->seen[i].asked.hole.row;
    return count;
}

static bool has_one_size(const Study *study)
{
    for (size_t i = 1; i < study->count; i++)
        if (!size_equal(study->seen[i].size, study->seen->size))
            return false;
    return true;
}

/* Whether boards of one size came back for different sizes. */
static bool ignores_size(Study *study)
{
    if (!has_one_size(study))
        return false;
    ask(study, *small_boards);
    if (has_one_size(study))
        ask(study, least_board);
    return has_one_size(study) && study->count > 1 &&
           study->seen->asked.size.rows != study->seen[study->count - 1].asked.size.rows;
}

typedef enum { HOLE_HEEDED, SAME_BOARD, SAME_HOLE, RANDOM_HOLE } HoleHabit;

/*
 * A misplaced hole proves nothing, since a bug can do that. It takes one hole for three requests,
 * or two holes for one. A wrong board may hide its hole, so then it takes the very same board.
 */
static HoleHabit hole_habit(Study *study)
{
    Sighting seen[2 * SMALL];
    bool same_board = true, same_hole = true, varies = false;
    for (size_t i = 0; i < LENGTH(seen); i++) {
        if (holes_as_asked(study) > 1 && 2 * holes_as_asked(study) > study->count)
            return HOLE_HEEDED;
        seen[i] = ask(study, small_boards[i % SMALL]);
        same_board &= seen[i].size.cols && seen[i].digest == seen->digest;
        same_hole &= seen[i].is_tiling && cell_equal(seen[i].hole, seen->hole);
        varies |= i >= SMALL && seen[i].has_hole && seen[i - SMALL].has_hole &&
                  !cell_equal(seen[i].hole, seen[i - SMALL].hole);
    }
    return same_board ? SAME_BOARD : same_hole ? SAME_HOLE : varies ? RANDOM_HOLE : HOLE_HEEDED;
}

static void word_claim(Buffer *claim, bool has_fixed_size, Size size, HoleHabit hole)
{
    static const char *const about_hole[] = {
        [SAME_BOARD] = "the board is the same whatever hole it is given",
        [SAME_HOLE] = "the hole is in the same place whatever hole it is given",
        [RANDOM_HOLE] = "it picks its own hole, which differs from run to run"};
    if (has_fixed_size && hole == SAME_BOARD)
        buffer_printf(claim, "it prints the same " SIZE_FORMAT " board whatever it is given",
                      SIZE_ARGS(size));
    else if (has_fixed_size)
        buffer_printf(claim, "its board is " SIZE_FORMAT " whatever size is asked for%s%s",
                      SIZE_ARGS(size), hole ? ", and " : "", hole ? about_hole[hole] : "");
    else
        buffer_printf(claim, "%s", about_hole[hole]);
}

/* A program that reads a hole and does not use it may still refuse 0. */
static void word_own_terms(Study *study, const char *user_command)
{
    Habits *habits = study->habits;
    Convention convention = study->program->convention;
    Buffer command = {0}, input = {0};
    bool takes_zero = !study->seen->asked.hole.row && study->seen->is_clean && !convention.base;
    convention.withheld = 0;
    if (habits->ignores_hole) {
        template_fix_hole(&command, convention.command, !takes_zero);
        convention.command = buffer_string(&command);
        convention.base = 0;
    }
    if (habits->ignores_hole && convention.input) {
        template_fix_hole(&input, convention.input, !takes_zero);
        convention.input = buffer_string(&input);
    }
    convention_as_options(&habits->own_terms, convention,
                          strcmp(convention.command, user_command) != 0);
    if (habits->ignores_size)
        buffer_printf(&habits->own_terms, " --size %" PRIu64, sighting_meant_side(*study->seen));
    free(command.at);
    free(input.at);
}

Habits habits_learn(Program *program, const char *command, unsigned in_doubt, uint64_t most_faults)
{
    Habits habits = {0};
    Study study = {program, &habits, .most_faults = most_faults};
    unsigned fields = convention_fields(program->convention);
    if (fields & SIZE_FIELDS)
        take_lessons(&study, fields & HOLE_FIELDS);
    /* Holes that are drawn at random may have agreed with the probes by chance. */
    bool are_misplaced = study.count == LESSONS && study.seen[1].has_hole &&
                         study.seen[2].has_hole && holes_as_asked(&study) < 2;
    habits.ignores_size = in_doubt & fields & SIZE_FIELDS && ignores_size(&study);
    HoleHabit hole = fields & HOLE_FIELDS && (in_doubt & HOLE_FIELDS || are_misplaced)
                         ? hole_habit(&study)
                         : HOLE_HEEDED;
    habits.ignores_hole = hole != HOLE_HEEDED;
    if (habits_ignored(&habits)) {
        program->lessons.why_moved = NULL;
        word_claim(&habits.claim, habits.ignores_size, study.seen->size, hole);
        word_own_terms(&study, command);
    }
    return habits;
}

void habits_free(Habits *habits)
{
    free(habits->claim.at);
    free(habits->own_terms.at);
    verdict_free(&habits->wrong_board);
}
