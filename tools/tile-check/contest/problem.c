#include "problem.h"

#include "base/label.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "core/parse.h"
#include "cses.h"

#define EVERY_TILE UINT64_MAX /* as a highest label: the number of tiles */

struct Problem {
    const char *name;
    bool (*read)(Tasks *tasks, Words *words, Error *error);
    From from;
    unsigned base;
    bool allows_text;
    bool yes_or_no;
    const char *hole_mark;
    uint64_t highest_label; /* if not 0, labels are different numbers from 1 to this */
};

static void add_task(Tasks *tasks, Request task)
{
    tasks->at = reserve(tasks->at, &tasks->capacity, tasks->count + 1, sizeof task);
    tasks->at[tasks->count++] = task;
}

static bool read_number(Words *words, const char *what, uint64_t least, uint64_t most,
                        uint64_t *number, Error *error)
{
    Span word = words_next(words, 0);
    if (!word.length)
        return !error->status && fail(error, 0, "the task ends before its %s", what);
    return parse_number(word, what, least, most, number, error);
}

static bool read_requests(Tasks *tasks, Words *words, Error *error)
{
    Request task;
    Error bad;
    while (request_read(words, 0, &task, &bad)) {
        if (bad.status)
            return fail(error, bad.line, "%s", bad.text);
        add_task(tasks, task);
    }
    return !error->status && (tasks->count || fail(error, 0, "the file has no task, SIZE ROW COL"));
}

static bool at_end(Words *words, Error *error)
{
    Span word = words_next(words, 0);
    return !error->status &&
           (!word.length ||
            fail(error, 0, "\"%.*s\" follows the task; is --problem right?", SHOWN(word)));
}

static bool read_power(Tasks *tasks, Words *words, Error *error)
{
    uint64_t k = 0, row = 0, col = 0;
    if (!read_number(words, "k", 0, 24, &k, error))
        return false;
    uint64_t side = (uint64_t)1 << k;
    if (!read_number(words, "first coordinate", 1, side, &row, error) ||
        !read_number(words, "second coordinate", 1, side, &col, error))
        return false;
    add_task(tasks, (Request){{side, side}, true, {row - 1, col - 1}});
    return at_end(words, error);
}

static bool read_power_from_bottom(Tasks *tasks, Words *words, Error *error)
{
    if (!read_power(tasks, words, error))
        return false;
    Request *task = tasks->at;
    task->hole = (Cell){task->size.rows - 1 - task->hole.col, task->hole.row};
    return true;
}

static bool read_rectangles(Tasks *tasks, Words *words, Error *error)
{
    uint64_t count = 0;
    if (!read_number(words, "count", 1, MAX_SIDE, &count, error))
        return false;
    for (Request task = {0}; count--; add_task(tasks, task))
        if (!read_number(words, "rows", 1, MAX_COLS, &task.size.rows, error) ||
            !read_number(words, "columns", 1, MAX_COLS, &task.size.cols, error))
            return false;
    return at_end(words, error);
}

static const Problem problems[] = {
    {"classic", read_requests, FROM_AUTO, .allows_text = true},
    {"luogu-p1228", read_power, FROM_CORNERS, .base = 1},
    {"timus-1401", read_power, FROM_GRID, 1, .hole_mark = "0", .highest_label = EVERY_TILE},
    {"boj-14601", read_power_from_bottom, FROM_GRID, 1, .hole_mark = "-1", .highest_label = 19000},
    {"cses-2423", read_rectangles, FROM_GRID, .yes_or_no = true},
};

const Problem *problem_named(const char *name)
{
    return &problems[CLI_CHOICE("--problem", name, problems)];
}

bool tasks_read(Tasks *tasks, Input *input, From from)
{
    Words words = {.input = input};
    bool listed = is_listed(tasks->problem->from ? tasks->problem->from : from);
    if (!input->error.status && tasks->problem->read(tasks, &words, &input->error))
        return !listed || check_held(tasks->at->size, &input->error);
    if (!input->error.line)
        input->error.line = input->line;
    return false;
}

static Verdict check_answer(const Problem *problem, Reader *reader, LabelRules rules,
                            uint64_t number)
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
    rules.unique |= problem->highest_label != 0;
    rules.highest =
        problem->highest_label == EVERY_TILE ? size.rows * size.cols / 3 : problem->highest_label;
    rules.hole_mark = problem->hole_mark ? label_of(span_of(problem->hole_mark)) : 0;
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

Status check_answers(const Tasks *tasks, const char *path, ReadOptions options, LabelRules rules,
                     Printer *printer)
{
    const Problem *problem = tasks->problem;
    options.from = problem->from ? problem->from : options.from;
    options.base |= problem->base;
    options.expected.whole_only = options.expected.has_holes = options.patient = true;
    options.only_numbers = !problem->allows_text;
    options.guess &= problem->allows_text && tasks->count == 1;
    Reader *reader = reader_open(path, &options, MAX(printer->most_faults, 1));
    if (problem->yes_or_no)
        reader_use_source(reader, cses_source(reader));

    Status worst = STATUS_YES;
    for (size_t i = 0; i < tasks->count; i++) {
        options.expected.size = tasks->at[i].size;
        options.expected.holes = &tasks->at[i].hole;
        options.expected.hole_count = tasks->at[i].has_hole;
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
