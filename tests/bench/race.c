/*
 * race RUNS COMMAND...: runs the commands in turn, RUNS times over, and prints each one's median
 * wall time in seconds. Their output goes to /dev/null. race memory COMMAND prints its peak
 * resident size in KiB instead.
 *
 * A command is words parted by blanks, with " | " between the stages of a pipeline. There is no
 * shell, whose start would take longer than some of the commands. A command must end with status 0
 * unless it starts with "-".
 */
#undef _XOPEN_SOURCE /* under which macOS hides ru_maxrss */
#define _GNU_SOURCE  /* NOLINT(bugprone-reserved-identifier) */
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../oracle/board.h"

enum { MOST_WORDS = 64, MOST_RUNS = 999 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Returns the read end of the stage's output, if another stage follows. */
static int start_stage(char **words, int input, bool last)
{
    int ends[2] = {-1, -1};
    if (!*words || (last ? (ends[1] = open("/dev/null", O_WRONLY)) : pipe(ends)) < 0)
        exit(2);
    if (fork() == 0) {
        dup2(input, STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execvp(*words, words);
        perror(*words);
        _exit(127);
    }
    close(input);
    close(ends[1]);
    return ends[0];
}

static double run(const char *command)
{
    bool any_status = *command == '-';
    char *copy = strdup(command + any_status), *words[MOST_WORDS];
    int input = open("/dev/null", O_RDONLY), count = 0, status;
    double start = now();
    for (char *word = strtok(copy, " "); input >= 0 && count < MOST_WORDS;
         word = strtok(NULL, " ")) {
        words[count] = word && strcmp(word, "|") != 0 ? word : NULL;
        if (words[count++])
            continue;
        input = start_stage(words, input, !word);
        count = 0;
    }
    while (wait(&status) > 0)
        if (any_status ? !WIFEXITED(status) : status != 0) {
            fprintf(stderr, "race: this failed: %s\n", command);
            exit(1);
        }
    free(copy);
    return now() - start;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "memory") == 0) {
        struct rusage usage;
        run(argv[2]);
        getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
        usage.ru_maxrss /= 1024; /* it counts bytes */
#endif
        printf("%ld\n", usage.ru_maxrss);
        return 0;
    }
    long runs = argc > 2 ? number(argv[1]) : 0;
    if (runs < 1 || runs > MOST_RUNS)
        return 2;
    double(*times)[MOST_RUNS] = zeroed(argc, sizeof *times);
    for (long i = 0; i < runs; i++)
        for (int command = 2; command < argc; command++)
            times[command][i] = run(argv[command]);
    for (int command = 2; command < argc; command++) {
        qsort(times[command], (size_t)runs, sizeof(double), compare);
        printf("%.6f%c", times[command][runs / 2], command + 1 < argc ? ' ' : '\n');
    }
    free(times);
    return 0;
}
