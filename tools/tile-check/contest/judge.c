#include "judge.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "cli/cli.h"

enum { STANDARD_INPUT = -1, NO_OPERAND = -1 };

struct Judge {
    const char *name, *operands;
    int least, most;         /* operands; the first is always the exercise's input */
    int output;              /* the operand that the contestant wrote */
    int report;              /* the operand that takes the message, if it is given */
    const char *report_name; /* what follows that operand in the file's name */
    bool speaks_on_stdout;   /* if there is no report file; else on stderr */
    bool prints_score, has_xml;
    int accepted, wrong, unreadable, failed;
};

static const Judge judges[] = {
    {"testlib", "INPUT OUTPUT ANSWER [REPORT [-appes]]", 3, 4, .output = 1, .report = 3,
     .report_name = "", .has_xml = true, .accepted = 0, .wrong = 1, .unreadable = 2, .failed = 3},
    {"kattis", "INPUT ANSWER FEEDBACK_DIR", 3, INT_MAX, .output = STANDARD_INPUT, .report = 2,
     .report_name = "/judgemessage.txt", .accepted = 42, .wrong = 43, .unreadable = 43,
     .failed = 2},
    {"cms", "INPUT ANSWER OUTPUT [batch|outputonly]", 3, 4, .output = 2, .report = NO_OPERAND,
     .prints_score = true, .accepted = 0, .wrong = 0, .unreadable = 0, .failed = 2},
    {"dmoj", "INPUT OUTPUT ANSWER", 3, 3, .output = 1, .report = NO_OPERAND,
     .speaks_on_stdout = true, .accepted = 0, .wrong = 1, .unreadable = 1, .failed = 2},
};

static struct {
    FILE *file;
    bool is_xml;
} report;

const Judge *judge_named(const char *name)
{
    const Judge *judge = &judges[CLI_CHOICE("--judge", name, judges)];
    cli_fail_with(judge->failed, NULL);
    return judge;
}

int judge_take_appes(int argc, char **argv)
{
    bool has_judge = false;
    int kept = 1;
    for (int i = 1; i < argc; i++)
        has_judge |= strstr(argv[i], "testlib") != NULL;
    for (int i = 1; i < argc; i++)
        if (!has_judge || (strcmp(argv[i], "-appes") != 0 && strcmp(argv[i], "-APPES") != 0))
            argv[kept++] = argv[i];
    argv[kept] = NULL;
    report.is_xml = kept < argc;
    return kept;
}

/* One line of ASCII: CMS fails on some other characters, and testlib's XML is not in UTF-8. */
static void write_message(const char *outcome, const char *message)
{
    if (report.is_xml)
        fprintf(report.file,
                "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
                outcome);
    for (; *message; message++)
        if (report.is_xml && is_one_of(*message, "<>&\""))
            fprintf(report.file, "&#%d;", *message);
        else if (is_visible(*message) || *message == ' ')
            putc(*message, report.file);
        else
            fprintf(report.file, ESCAPED_BYTE, (unsigned char)*message);
    fputs(report.is_xml ? "</result>\n" : "\n", report.file);
}

static void write_failure(const char *message)
{
    write_message("fail", message);
}

const char *judge_start(const Judge *judge, char **operands, int count)
{
    bool has_report = judge->report != NO_OPERAND && count > judge->report;
    if (count < judge->least || count > judge->most ||
        (report.is_xml && !(judge->has_xml && has_report)))
        cli_fail("--judge %s takes %s", judge->name, judge->operands);
    report.file = judge->speaks_on_stdout ? stdout : stderr;
    if (has_report) {
        Buffer path = {0};
        buffer_printf(&path, "%s%s", operands[judge->report], judge->report_name);
        report.file = fopen(path.at, "w");
        if (!report.file)
            cli_fail("%s: cannot write: %s", path.at, strerror(errno));
        free(path.at);
        cli_fail_with(judge->failed, write_failure);
    }
    return operands[0];
}

/* A judge gets one line: about the first board that is not right, or else about all of them. */
typedef struct {
    Printer printer;
    Status status;
    Buffer message;
} Summary;

static void summarise(Printer *printer, const Verdict *verdict)
{
    Summary *summary = (Summary *)printer;
    if (summary->status)
        return;
    summary->status = verdict->status;
    summary->message.length = 0;
    verdict_in_brief(&summary->message, verdict);
}

int judge_run(const Judge *judge, char **operands, const Exercise *exercise,
              const ReadOptions *options, Rules rules)
{
    Summary summary = {.printer = {summarise, .most_faults = 1}};
    const char *output = judge->output == STANDARD_INPUT ? "-" : operands[judge->output];
    check_answers(exercise, output, *options, rules, &summary.printer);
    Status status = summary.status;
    if (!status && exercise->tasks.count > 1) {
        summary.message.length = 0;
        buffer_printf(&summary.message, "ok: %zu answers", exercise->tasks.count);
    }
    write_message(!status               ? "accepted"
                  : status == STATUS_NO ? "wrong-answer"
                                        : "presentation-error",
                  buffer_string(&summary.message));
    free(summary.message.at);
    cli_fail_with(judge->failed, NULL);
    if (report.file != stdout && report.file != stderr && fclose(report.file) != 0)
        cli_fail("cannot write the message: %s", strerror(errno));
    if (judge->prints_score)
        puts(status ? "0.0" : "1.0");
    return !status ? judge->accepted : status == STATUS_NO ? judge->wrong : judge->unreadable;
}
