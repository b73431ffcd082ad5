#include "judge.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"

enum { STANDARD_INPUT = -1, NO_OPERAND = -1 };

struct Judge {
    const char *name, *operands;
    int least, most;         /* operands; the first is always the exercise's input */
    int output;              /* the operand that the contestant wrote */
    int report;              /* the operand that takes the message, if it is given */
    const char *report_name; /* what follows that operand in the file's name */
    bool speaks_on_stdout;   /* if there is no report file; else on stderr */
    bool prints_score;
    int accepted, wrong, unreadable, failed;
};

static const Judge judges[] = {
    {"testlib", "INPUT OUTPUT ANSWER [REPORT]", 3, 4, .output = 1, .report = 3, .report_name = "",
     .accepted = 0, .wrong = 1, .unreadable = 2, .failed = 3},
    {"kattis", "INPUT ANSWER FEEDBACK_DIR", 3, INT_MAX, .output = STANDARD_INPUT, .report = 2,
     .report_name = "/judgemessage.txt", .accepted = 42, .wrong = 43, .unreadable = 43,
     .failed = 2},
    {"cms", "INPUT ANSWER OUTPUT", 3, 3, .output = 2, .report = NO_OPERAND, .prints_score = true,
     .accepted = 0, .wrong = 0, .unreadable = 0, .failed = 2},
    {"dmoj", "INPUT OUTPUT ANSWER", 3, 3, .output = 1, .report = NO_OPERAND,
     .speaks_on_stdout = true, .accepted = 0, .wrong = 1, .unreadable = 1, .failed = 2},
};

const Judge *judge_named(const char *name)
{
    const Judge *judge = &judges[CLI_CHOICE("--judge", name, judges)];
    cli_fail_with(judge->failed);
    return judge;
}

const char *judge_task_path(const Judge *judge, char **operands, int count)
{
    if (count < judge->least || count > judge->most)
        cli_fail("--judge %s takes %s", judge->name, judge->operands);
    return operands[0];
}

/* A judge gets one line: about the first board that is not right, or else about all of them. */
typedef struct {
    Printer printer;
    size_t boards;
    Status status;
} Summary;

static void summarise(Printer *printer, const Verdict *verdict)
{
    Summary *summary = (Summary *)printer;
    if (summary->status)
        return;
    summary->status = verdict->status;
    if (verdict->status || summary->boards == 1)
        print_brief(printer->out, verdict);
}

static FILE *open_report(const Judge *judge, char **operands)
{
    if (judge->report == NO_OPERAND || !operands[judge->report])
        return judge->speaks_on_stdout ? stdout : stderr;
    size_t size = strlen(operands[judge->report]) + strlen(judge->report_name) + 1;
    char *path = allocate(size, 1);
    snprintf(path, size, "%s%s", operands[judge->report], judge->report_name);
    FILE *report = fopen(path, "w");
    if (!report)
        cli_fail("%s: cannot write: %s", path, strerror(errno));
    free(path);
    return report;
}

int judge_run(const Judge *judge, char **operands, const Tasks *tasks, const ReadOptions *options,
              const LabelRules *rules)
{
    FILE *out = open_report(judge, operands);
    Summary summary = {{summarise, out, 1}, tasks->count, STATUS_YES};
    const char *output = judge->output == STANDARD_INPUT ? "-" : operands[judge->output];
    check_answers(tasks, output, *options, *rules, &summary.printer);
    if (!summary.status && tasks->count > 1)
        fprintf(out, "ok: %zu answers\n", tasks->count);
    if (out != stdout && out != stderr && fclose(out) != 0)
        cli_fail("cannot write the message: %s", strerror(errno));
    if (judge->prints_score)
        puts(summary.status ? "0.0" : "1.0");
    return summary.status == STATUS_YES  ? judge->accepted
           : summary.status == STATUS_NO ? judge->wrong
                                         : judge->unreadable;
}
