#include "problem.h"

#include "cli/cli.h"
#include "cses.h"
#include "tile/base/label.h"
#include "tile/base/memory.h"
#include "tile/parse.h"

#define EVERY_TILE UINT64_MAX /* as a highest label: the number of tiles */

struct Problem {
    const char *name;
    const char *input; /* the task file as a template, or else: */
    bool (*read)(Tasks *tasks, Words *words);
    From from;
    unsigned base;
    bool allows_text;
    bool yes_or_no;
    const char *hole_mark;
    uint64_t highest_label; /* if not 0, labels are different numbers from 1 to this */
};

static const Problem problems[] = {
    {"classic", .read = tasks_read_classic, .allows_text = true},
    {"luogu-p1228", "{k} {row} {col}", .from = FROM_CORNERS, .base = 1},
    {"timus-1401", "{k} {row} {col}", .from = FROM_GRID, .base = 1, .hole_mark = "0",
     .highest_label = EVERY_TILE},
    {"boj-14601", "{k} {col} {row-up}", .from = FROM_GRID, .base = 1, .hole_mark = "-1",
     .highest_label = 19000},
    {"cses-2423", .read = tasks_read_rectangles, .from = FROM_GRID, .yes_or_no = true},
};

const Problem *problem_named(const char *name)
{
    return &problems[CLI_CHOICE("--problem", name, problems)];
}

static bool read_tasks(Exercise *exercise, Words *words, unsigned base)
{
    const Problem *problem = exercise->problem;
    if (exercise->input && problem->yes_or_no)
        cli_fail("--input cannot describe the rectangles of %s", problem->name);
    if (exercise->input)
        return tasks_read_template(&exercise->tasks, words, exercise->input, base | problem->base,
                                   true);
    return problem->read
               ? problem->read(&exercise->tasks, words)
               : tasks_read_template(&exercise->tasks, words, problem->input, problem->base, false);
}

bool exercise_read(Exercise *exercise, Input *input, const ReadOptions *options)
{
    Words words = {.input = input};
    From from = exercise->problem->from ? exercise->problem->from : options->from;
    if (!input->error.status && read_tasks(exercise, &words, options->base))
        return !is_listed(from) || check_held(exercise->tasks.at->request.size, &input->error);
    if (!input->error.line)
        input->error.line = input->line;
    return false;
}

static Verdict check_answer(const Problem *problem, Reader *reader, Rules rules, uint64_t number)
{
    Size size = reader_options(reader)->expected.size;
    Verdict verdict;
    if (problem->yes_or_no && !cses_claims_tiling(reader, number, &verdict))
        return verdict;
    if (!reader_next_board(reader)) {
        Error *error = reader_error(reader);
        if (!error->status)
            fail_as(error, STATUS_NO, "the output ends before this task's " SIZE_FORMAT " board",
                    SIZE_ARGS(size));
        return verdict_of_error(reader_name(reader), reader_number(reader) + 1, error);
    }
    rules.labels.unique |= problem->highest_label != 0;
    rules.labels.highest =
        problem->highest_label == EVERY_TILE ? size.rows * size.cols / 3 : problem->highest_label;
    rules.labels.hole_mark = problem->hole_mark ? label_of(span_of(problem->hole_mark)) : 0;
    return check_board(reader, &rules);
}

/* Whatever follows the last answer counts against it. */
static void check_ending(const Problem *problem, Reader *reader, Verdict *last)
{
    Span line;
    uint64_t text_line = 0, count = last->faults.count;
    const Error *error = reader_error(reader);
    if (problem->yes_or_no && input_filled_line(reader_input(reader), &line))
        text_line = reader_input(reader)->line;
    else if (!problem->yes_or_no && reader_next_board(reader))
        faults_add(&last->faults, FAULT_ANSWER, NOWHERE, reader_board(reader)->line,
                   "a further board follows the last that the task asks for");
    else if (error->status)
        faults_add(&last->faults, FAULT_ANSWER, NOWHERE, error->line, "%s", error->text);
    else if (!problem->allows_text)
        text_line = reader_findings(reader)->hints.text_line;
    if (text_line)
        faults_add(&last->faults, FAULT_ANSWER, NOWHERE, text_line,
                   "extra text or punctuation; this problem's output is the answer alone");
    if (last->faults.count > count)
        last->status = STATUS_NO;
}

Status check_answers(const Exercise *exercise, const char *path, ReadOptions options, Rules rules,
                     Printer *printer)
{
    const Problem *problem = exercise->problem;
    const Tasks *tasks = &exercise->tasks;
    options.from = problem->from ? problem->from : options.from;
    options.base |= problem->base;
    options.patient = true;
    options.only_numbers = !problem->allows_text;
    options.guess &= problem->allows_text && tasks->count == 1;
    Reader *reader = reader_open(path, &options, MAX(printer->most_faults, 1));
    if (problem->yes_or_no)
        reader_use_source(reader, cses_source(reader));

    Status worst = STATUS_YES;
    for (size_t i = 0; i < tasks->count; i++) {
        const Task *task = &tasks->at[i];
        options.expected = expected_for(&task->request, task->told, task->any_hole);
        options.more_follow = i + 1 < tasks->count;
        Verdict verdict = check_answer(problem, reader, rules, i + 1);
        verdict.number = problem->yes_or_no ? i + 1 : verdict.number;
        if (!options.more_follow && !reader_error(reader)->status)
            check_ending(problem, reader, &verdict);
        Status status = verdict_deliver(&verdict, printer);
        worst = MAX(worst, status);
        /* After a wrong answer there is no telling where the next YES or NO stands. */
        if (reader_error(reader)->status || (status && problem->yes_or_no))
            break;
    }
    reader_close(reader);
    return worst;
}
