/* tile-check: says whether each board is a tiling, and if not, why. */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/reading.h"
#include "contest/judge.h"

enum { JSON = LONG_ONLY, TSV, MAX_FAULTS, UNIQUE, MAX_LABELS, PROBLEM, TASK, JUDGE };

static const Option options[] = {
    {'q', "quiet", NULL, "print nothing; the status tells"},
    {JSON, "json", NULL, "print an object for each board"},
    {TSV, "tsv", NULL, "print a table with a row for each board"},
    {MAX_FAULTS, "max-faults", "N", "list at most N faults of a board (10)"},
    {UNIQUE, "unique", NULL, "no label may serve two tiles"},
    {MAX_LABELS, "max-labels", "N", "tiles may have at most N different labels"},
    {PROBLEM, "problem", "NAME", "classic, luogu-p1228, timus-1401, boj-14601 or cses-2423"},
    {TASK, "task", "FILE", "take sizes and holes from the problem's input file"},
    {JUDGE, "judge", "SYSTEM", "act as a checker for testlib, kattis, cms or dmoj"},
    {0},
};

static const Tool tool = {
    "tile-check",
    "Usage: tile-check [options] [FILE...]\n"
    "       tile-check --judge SYSTEM [options] OPERAND...\n"
    "Says whether each board is tiled with L-trominoes, and if not, why.\n",
    "  tile-gen 8 2 2 | tile-check\n"
    "  ./my-program | tile-check --size 8 --hole 2,2\n"
    "  tile-check --tsv --size 8 --hole 2,2 submissions/*.txt\n",
    options,
    reading_options,
};

typedef struct {
    Reading reading;
    LabelRules rules;
    Printer printer; /* flushes, around `print` */
    void (*print)(Printer *printer, const Verdict *verdict);
    bool quiet;
    Tasks tasks;
    const char *task_path;
    const Judge *judge;
} Job;

static Job job = {.printer.most_faults = 10, .print = print_text};

/* Each verdict leaves at once, for whoever waits on the pipe. Even -q does not hide trouble. */
static void print_now(Printer *printer, const Verdict *verdict)
{
    if (!job.quiet)
        job.print(printer, verdict);
    else if (verdict->status > STATUS_NO)
        cli_warn("%s: %s", verdict->file, verdict->faults.kept->message);
    cli_flush();
}

static void take_option(int key)
{
    switch (key) {
    case 'q':
        job.quiet = true;
        break;
    case JSON:
    case TSV:
        if (job.print == (key == JSON ? print_tsv : print_json))
            cli_fail("--json and --tsv do not go together");
        job.print = key == JSON ? print_json : print_tsv;
        break;
    case MAX_FAULTS:
        job.printer.most_faults = cli_number("--max-faults", optarg, 0, MAX_SIDE);
        break;
    case UNIQUE:
        job.rules.unique = true;
        break;
    case MAX_LABELS:
        job.rules.most = cli_number("--max-labels", optarg, 1, MAX_SIDE);
        break;
    case PROBLEM:
        job.tasks.problem = problem_named(optarg);
        break;
    case TASK:
        job.task_path = optarg;
        break;
    case JUDGE:
        job.judge = judge_named(optarg);
        break;
    default:
        reading_option(&job.reading, key, optarg);
    }
}

static void read_tasks(void)
{
    if (job.reading.options.expected.size.rows || job.reading.hole || job.reading.board)
        cli_fail("the task gives the size and the hole, so leave out --size, --hole and --board");
    if (!job.tasks.problem)
        job.tasks.problem = problem_named("classic");
    Input input;
    input_open(&input, job.task_path);
    if (!tasks_read(&job.tasks, &input, job.reading.options.from))
        cli_fail_on(input.name, &input.error);
    input_close(&input);
}

static void settle(char **operands, int count)
{
    if (job.judge && (job.task_path || job.quiet || job.print != print_text))
        cli_fail(
            "--judge fixes the operands and the output: leave out --task, -q, --json and --tsv");
    if (job.judge)
        job.task_path = judge_task_path(job.judge, operands, count);
    if (job.task_path)
        read_tasks();
    else if (job.tasks.problem)
        cli_fail("--problem needs the exercise's input file: give --task FILE");
    else
        reading_settle(&job.reading);
    if (is_listed(job.reading.options.from) && job.rules.most)
        cli_fail("a list of tiles has no labels for --max-labels to count");
    job.reading.options.labels = true;
    job.reading.options.never_split = job.rules.unique || job.rules.most;
    job.printer.print = print_now;
    job.printer.out = stdout;
}

static Status check_path(const char *path)
{
    if (job.task_path)
        return check_answers(&job.tasks, path, job.reading.options, job.rules, &job.printer);
    Reader *reader = reader_open(path, &job.reading.options, MAX(job.printer.most_faults, 1));
    Status status = check_file(reader, &job.rules, &job.printer);
    reader_close(reader);
    return status;
}

int main(int argc, char **argv)
{
    cli_start(&tool);
    for (int key; (key = cli_option(argc, argv)) != -1;)
        take_option(key);
    char **operands = argv + optind;
    settle(operands, argc - optind);
    if (job.judge)
        return cli_finish(
            judge_run(job.judge, operands, &job.tasks, &job.reading.options, &job.rules));
    if (job.print == print_tsv && !job.quiet)
        print_tsv_header(stdout);
    return cli_finish((int)cli_each_file(operands, check_path));
}
