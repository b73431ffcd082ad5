#include "cli.h"

#include <getopt.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "tile/base/input.h"
#include "tile/base/memory.h"
#include "tile/kernel/kernel.h"
#include "tile/parse.h"

enum { MAX_OPTIONS = 40, OPTION_VERSION = LONG_ONLY - 1 };

static const Tool *tool;
static Option options[MAX_OPTIONS];
static struct option long_options[MAX_OPTIONS + 1];
/* "+" leaves the words in their order, and ":" leaves the messages to us. */
static char short_options[2 * MAX_OPTIONS + 3] = "+:";
static size_t option_count;
static int failure_status = STATUS_TROUBLE;
static void (*failure_hook)(const char *message);
static void (*clean_up)(void);
static char last_message[4096];

static void add_options(const Option *option)
{
    for (; option && option->key; option++) {
        int has_argument = option->argument ? required_argument : no_argument;
        long_options[option_count] = (struct option){option->name, has_argument, NULL, option->key};
        options[option_count++] = *option;
        if (option->key < OPTION_VERSION) {
            char *end = strchr(short_options, '\0');
            end[0] = (char)option->key;
            end[1] = option->argument ? ':' : '\0';
        }
    }
}

static void fail_for_memory(double bytes)
{
    cli_fail("out of memory: the job needs another %.0f MiB", bytes / (1 << 20));
}

void cli_start(const Tool *started)
{
    static const Option standard[] = {
        {'h', "help", NULL, "print this help"},
        {OPTION_VERSION, "version", NULL, "print the version"},
        {0},
    };
    static char output_buffer[64 << 10], message_buffer[1 << 10];
    tool = started;
    opterr = 0; /* NetBSD does not heed a ":" that follows a "+" */
    memory_on_failure(fail_for_memory);
    input_on_wait(cli_flush); /* so a coprocess answers at once, and a stream in few writes */
    add_options(tool->options);
    add_options(tool->shared_options);
    add_options(standard);
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    setvbuf(stderr, message_buffer, _IOLBF, sizeof message_buffer);
    /* A closed pipe is to end the tool silently, even if the parent ignores the signal. */
    signal(SIGPIPE, SIG_DFL);
    const char *wanted = getenv("TILE_KERNEL");
    if (wanted && *wanted && strcmp(wanted, kernel()->name) != 0)
        cli_warn("TILE_KERNEL: there is no kernel \"%s\" here; using %s", wanted, kernel()->name);
}

void cli_on_signal(int number, void (*handler)(int))
{
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static void end_by_signal(int number)
{
    clean_up();
    signal(number, SIG_DFL);
    raise(number);
}

void cli_at_end(void (*handler)(void))
{
    static const int fatal[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,   SIGALRM,
                                SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF};
    clean_up = handler;
    for (size_t i = 0; i < LENGTH(fatal); i++)
        cli_on_signal(fatal[i], end_by_signal);
    atexit(handler);
}

void cli_hold_signals(bool hold)
{
    static sigset_t before;
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, hold ? &all : &before, hold ? &before : NULL);
}

const char *cli_name(void)
{
    return tool ? tool->name : "tile";
}

static const Option *option_with(int key)
{
    const Option *option = options;
    while (option->key != key)
        option++;
    return option;
}

const char *cli_option_name(int key)
{
    return option_with(key)->name;
}

void cli_quote_option(Buffer *to, int key)
{
    buffer_printf(to, " --%s", cli_option_name(key));
    if (option_with(key)->argument)
        buffer_quote(to, optarg);
}

static void print_help(void)
{
    printf("%s\nOptions:\n", tool->usage);
    for (const Option *option = options; option < options + option_count; option++) {
        if (option->key < OPTION_VERSION)
            printf("  -%c, ", option->key);
        else
            printf("      ");
        int used = printf("--%s %s", option->name, option->argument ? option->argument : "");
        printf("%*s%s\n", MAX(22 - used, 1), "", option->help);
    }
    printf(
        "\nExamples:\n%s\nStatus: 0 yes or done, 1 no, 2 trouble, 3 a search gave up. See %s(1).\n",
        tool->examples, tool->name);
}

/* What is wrong is told from our table, since C libraries differ in when they return ':' or '?'. */
static _Noreturn void refuse_option(const char *word)
{
    if (optopt >= '0' && optopt <= '9')
        cli_fail("a number is negative (-%c...); sizes, rows and columns never are", optopt);
    for (const Option *option = options; option < options + option_count; option++)
        if (option->key == optopt)
            cli_fail("%.*s %s value; see --help", (int)strcspn(word, "="), word,
                     option->argument ? "needs a" : "takes no");
    if (optopt)
        cli_fail("unknown option -%c; see --help", optopt);
    cli_fail("unknown or ambiguous option %s; see --help", word);
}

/*
 * getopt_long() is never shown an operand, so that POSIXLY_CORRECT cannot hide the options after
 * it. Operands gather in the words that are used up, and at the end join any that follow "--".
 */
static int next_option(int argc, char **argv)
{
    static int operands;
    while (optind < argc && (argv[optind][0] != '-' || !argv[optind][1]))
        argv[++operands] = argv[optind++];
    const char *word = argv[optind];
    int key = getopt_long(argc, argv, short_options, long_options, NULL);
    if (key == ':' || key == '?')
        refuse_option(word);
    for (; key == -1 && operands; operands--)
        argv[--optind] = argv[operands];
    return key;
}

int cli_option(int argc, char **argv)
{
    int key = next_option(argc, argv);
    if (key == 'h')
        print_help();
    else if (key == OPTION_VERSION)
        printf("%s %s\n", tool->name, VERSION);
    else
        return key;
    exit(cli_finish(STATUS_YES));
}

uint64_t cli_number(const char *option, const char *text, uint64_t least, uint64_t most)
{
    uint64_t number = 0;
    Error error;
    if (!parse_number(span_of(text), option, least, most, &number, &error))
        cli_fail("%s", error.text);
    return number;
}

double cli_seconds(const char *option, const char *text)
{
    char *end;
    uint64_t whole;
    Error error;
    if (parse_number(span_of(text), option, 1, UINT64_MAX, &whole, &error))
        return (double)whole;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds < 1e18))
        cli_fail("%s: \"%s\" is not a number of seconds above 0", option, text);
    return seconds;
}

size_t cli_choice(const char *option, const char *text, const void *table, size_t rows,
                  size_t row_size)
{
    char known[256] = "";
    for (size_t i = 0; i < rows; i++) {
        const char *name;
        memcpy(&name, (const char *)table + i * row_size, sizeof name);
        if (strcmp(name, text) == 0)
            return i;
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", name);
    }
    cli_fail("%s: \"%s\" is not one of %s", option, text, known);
}

void cli_say_waiting(const char *path, const char *what)
{
    if (strcmp(path, "-") == 0 && isatty(STDIN_FILENO))
        cli_warn(
            "waiting for %s on standard input; end it with Ctrl-D, or name a file (see --help)",
            what);
}

Status cli_each_file(char **operands, Status (*visit)(const char *path))
{
    static char dash[] = "-", *standard_input[] = {dash, NULL};
    Status worst = STATUS_YES;
    for (operands = *operands ? operands : standard_input; *operands; operands++) {
        cli_say_waiting(*operands, "a board");
        Status status = visit(*operands);
        worst = MAX(worst, status);
    }
    return worst;
}

void print_safely(FILE *out, const char *text)
{
    print_span_safely(out, span_of(text));
}

void print_span_safely(FILE *out, Span rest)
{
    while (rest.length) {
        Span printable = span_take_printable(&rest);
        fwrite(printable.at, 1, printable.length, out);
        if (rest.length)
            fprintf(out, ESCAPED_BYTE, span_take_byte(&rest));
    }
}

static void PRINTF_LIKE(1, 0) print_message(const char *format, va_list args)
{
    vsnprintf(last_message, sizeof last_message, format, args);
    fflush(NULL); /* the two streams keep their order; standard output may be closed by now */
    fprintf(stderr, "%s: ", cli_name());
    print_safely(stderr, last_message);
    putc('\n', stderr);
}

void cli_warn(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_message(format, args);
    va_end(args);
}

static _Noreturn void end_in_failure(void)
{
    if (failure_hook)
        failure_hook(last_message);
    exit(failure_status);
}

void cli_fail(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_message(format, args);
    va_end(args);
    end_in_failure();
}

void cli_fail_on(const char *file, const Error *error)
{
    cli_report(file, error);
    end_in_failure();
}

void cli_fail_with(int status, void (*hook)(const char *message))
{
    failure_hook = hook;
    failure_status = status;
}

Status cli_report(const char *file, const Error *error)
{
    cli_flush();
    if (file && error->line)
        cli_warn("%s:%" PRIu64 ": %s", file, error->line, error->text);
    else if (file)
        cli_warn("%s: %s", file, error->text);
    else
        cli_warn("%s", error->text);
    return error->status;
}
