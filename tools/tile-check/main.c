/* tile-check: says whether each board is a tiling, and if not, why. */
#include <unistd.h>

#include "cli/reading.h"
#include "contest/judge.h"
#include "run/run.h"
#include "template.h"

enum {
    JSON = LONG_ONLY,
    TSV,
    EXPLAIN,
    MAX_FAULTS,
    UNIQUE,
    MAX_LABELS,
    RUN,
    INPUT,
    SIZES,
    TIME_LIMIT,
    PROBLEM,
    TASK,
    JUDGE,
    TESTSET,
    GROUP,
};

static const Option options[] = {
    {'q', "quiet", NULL, "print nothing; only set the exit status"},
    {JSON, "json", NULL, "print an object for each board or program"},
    {TSV, "tsv", NULL, "print a row for each board or program"},
    {EXPLAIN, "explain", NULL, "draw a wrong board, and name its first wrong step"},
    {MAX_FAULTS, "max-faults", "N", "list at most N faults of a board (10)"},
    {UNIQUE, "unique", NULL, "no label may serve two tiles"},
    {MAX_LABELS, "max-labels", "N", "tiles may have at most N different labels"},
    {RUN, "run", "COMMAND", "test a program on many holes; {} stands for each FILE"},
    {INPUT, "input", "TEMPLATE", "the program's input, such as '{n} {row} {col}'"},
    {SIZES, "sizes", "LIST", "the sides to try (2,4,8,16,32,64)"},
    {TIME_LIMIT, "time-limit", "SECONDS", "the limit for each run of a program (5)"},
    {'j', "jobs", "N", "how many runs to make at a time (1)"},
    {PROBLEM, "problem", "NAME", "classic, luogu-p1228, timus-1401, boj-14601 or cses-2423"},
    {TASK, "task", "FILE", "take sizes and holes from the problem's input file"},
    {JUDGE, "judge", "SYSTEM", "act as a checker for testlib, kattis, cms or dmoj"},
    {TESTSET, "testset", "NAME", "ignored, for testlib"},
    {GROUP, "group", "NAME", "ignored, for testlib"},
    {0},
};

static const Tool tool = {
    .name = "tile-check",
    .usage = "Usage: tile-check [options] [FILE...]\n"
             "       tile-check --run COMMAND [options] [FILE...]\n"
             "       tile-check --judge SYSTEM [options] OPERAND...\n"
             "Says whether each board is tiled with L-trominoes, and if not, why.\n",
    .examples = "  tile-gen 8 2 2 | tile-check\n"
                "  tile-check --run ./my-program\n"
                "  tile-check --tsv --guess --size 8 --hole 2,2 submissions/*.txt\n",
    .options = options,
    .shared_options = reading_options,
};

static struct {
    Reading reading;
    Rules rules;
    PrintMode format;
    bool quiet;
    Printer printer;
    Exercise exercise;
    const char *task_path;
    const Judge *judge;
    Suite suite;
    const char *run_option; /* one that was given and means nothing without --run */
    Buffer more_options, size_options;
} job = {
    .printer.most_faults = 10,
    .suite = {.program.limits = {.seconds = 5, .bytes = 64 << 20},
              .sides = DEFAULT_SIDES,
              .jobs = 1},
};

/* Even -q does not hide trouble. */
static void print_verdict(Printer *printer, const Verdict *verdict)
{
    static void (*const print[])(Printer *, const Verdict *) = {
        [PRINT_TEXT] = print_text, [PRINT_JSON] = print_json, [PRINT_TSV] = print_tsv};
    if (!job.quiet)
        print[job.format](printer, verdict);
    else if (verdict->status > STATUS_NO)
        cli_warn("%s: %s", verdict->file, verdict->faults.kept->message);
    if (verdict->remark && !job.quiet && job.format == PRINT_TEXT)
        cli_warn("%s: %s", verdict->file, verdict->remark);
    cli_check_output();
}

/* The command that repeats a failure needs the options that can change a verdict. */
static void remember_option(int key)
{
    if (key == UNIQUE || key == MAX_LABELS || key == TIME_LIMIT || key == OPTION_FROM ||
        key == OPTION_SPLIT || key == OPTION_HOLE_MARK || key == OPTION_EMPTY_MARK)
        cli_quote_option(&job.more_options, key);
    if (key == SIZES || key == 's')
        cli_quote_option(&job.size_options, key);
}

static void take_program_option(int key)
{
    if (key == RUN)
        job.suite.program.form.command = optarg;
    else if (key == INPUT)
        job.suite.program.form.input = job.exercise.input = optarg;
    else if (key == SIZES)
        job.suite.sides = sides_named(optarg);
    else if (key == TIME_LIMIT)
        job.suite.program.limits.seconds = cli_seconds("--time-limit", optarg);
    else if (key == 'j')
        job.suite.jobs = (size_t)cli_number("--jobs", optarg, 1, MOST_JOBS);
    else if (key == PROBLEM)
        job.exercise.problem = problem_named(optarg);
    else if (key == TASK)
        job.task_path = optarg;
    else if (key == JUDGE)
        job.judge = judge_named(optarg);
    else
        reading_option(&job.reading, key, optarg);
    if (key == SIZES || key == TIME_LIMIT || key == 'j')
        job.run_option = cli_option_name(key);
}

static void take_option(int key)
{
    remember_option(key);
    switch (key) {
    case 'q':
        job.quiet = true;
        break;
    case JSON:
    case TSV:
        if (job.format == (key == JSON ? PRINT_TSV : PRINT_JSON))
            cli_fail("--json and --tsv do not go together");
        job.format = key == JSON ? PRINT_JSON : PRINT_TSV;
        break;
    case EXPLAIN:
        job.rules.explain = true;
        break;
    case MAX_FAULTS:
        job.printer.most_faults = cli_number("--max-faults", optarg, 0, MAX_SIDE);
        break;
    case UNIQUE:
        job.rules.labels.unique = true;
        break;
    case MAX_LABELS:
        job.rules.labels.most = cli_number("--max-labels", optarg, 1, MAX_SIDE);
        break;
    case TESTSET:
    case GROUP:
        break;
    default:
        take_program_option(key);
    }
}

static void read_tasks(void)
{
    if (job.reading.options.expected.size.rows || job.reading.hole_count || job.reading.board)
        cli_fail("the task gives the size and the hole, so leave out --size, --hole and --board");
    unsigned fields = template_fields(job.exercise.input);
    template_check(job.exercise.input, fields);
    if (job.exercise.input && !(fields & SIZE_FIELDS))
        cli_fail("--input needs {n} or {k}, to say where a task has its size");
    if (!job.exercise.problem)
        job.exercise.problem = problem_named("classic");
    Input input;
    cli_say_waiting(job.task_path, "the task");
    input_open(&input, job.task_path);
    if (!exercise_read(&job.exercise, &input, &job.reading.options))
        cli_fail_on(input.name, &input.error);
    input_close(&input);
}

static void check_combination(void)
{
    bool runs = job.suite.program.form.command, has_task = job.task_path || job.judge;
    if (job.judge && (job.task_path || job.quiet || job.format))
        cli_fail(
            "--judge fixes the operands and the output: leave out --task, -q, --json and --tsv");
    if (runs && (has_task || job.exercise.problem || job.reading.board))
        cli_fail("--run sets its own cases: leave out --task, --judge, --problem and --board");
    if (runs && job.reading.hole_count &&
        (job.reading.hole_count > 1 || strcmp(*job.reading.holes, "none") == 0))
        cli_fail("--run tries boards with one hole, so --hole cannot be none or repeated");
    if (!runs && job.run_option)
        cli_fail("--%s goes with --run", job.run_option);
    if (!runs && !has_task && job.exercise.input)
        cli_fail("--input goes with --run, --task or --judge");
    if (!has_task && job.exercise.problem)
        cli_fail("--problem needs the exercise's input file: give --task FILE");
    if (is_listed(job.reading.options.from) && job.rules.labels.most)
        cli_fail("a list of tiles has no labels for --max-labels to count");
}

static void settle(char **operands, int count)
{
    ReadOptions *reading = &job.reading.options;
    check_combination();
    reading->guess |= job.suite.program.form.command != NULL;
    reading->labels = true;
    reading->expected.hole_limit = ONE_HOLE_UNLESS_LITERAL;
    reading->never_split = job.rules.labels.unique || job.rules.labels.most;
    if (job.judge)
        job.task_path = judge_start(job.judge, operands, count);
    if (job.task_path)
        read_tasks();
    else
        reading_settle(&job.reading);
    job.printer.print = print_verdict;
    job.printer.out = stdout;
}

static Status check_path(const char *path)
{
    if (job.task_path)
        return check_answers(&job.exercise, path, job.reading.options, job.rules, &job.printer);
    Reader *reader = reader_open(path, &job.reading.options, MAX(job.printer.most_faults, 1));
    Status status = check_file(reader, &job.rules, &job.printer);
    reader_close(reader);
    return status;
}

static Status check_programs(char **files)
{
    Program *program = &job.suite.program;
    program->options = job.reading.options;
    program->form.base = job.reading.options.base;
    program->labels = job.rules.labels;
    program->most_faults = job.printer.most_faults;
    program->more_options = buffer_string(&job.more_options);
    program->size_options = buffer_string(&job.size_options);
    job.suite.format = job.quiet ? PRINT_NOTHING : job.format;
    return run_programs(&job.suite, files);
}

int main(int argc, char **argv)
{
    cli_start(&tool);
    argc = judge_take_appes(argc, argv);
    for (int key; (key = cli_option(argc, argv)) != -1;)
        take_option(key);
    char **operands = argv + optind;
    settle(operands, argc - optind);
    if (job.judge)
        return cli_finish(
            judge_run(job.judge, operands, &job.exercise, &job.reading.options, job.rules));
    if (job.suite.program.form.command)
        return cli_finish((int)check_programs(operands));
    if (job.format == PRINT_TSV && !job.quiet)
        print_tsv_header(stdout);
    return cli_finish((int)cli_each_file(operands, check_path));
}
