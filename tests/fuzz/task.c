/*
 * Task files, and the answers to them after a "$". Tasks that are read make sense, each run has a
 * verdict, and an answer too short to hold its boards never passes.
 */
#include "fuzz.h"

#include "../../tools/tile-check/contest/problem.h"

static void check_tasks(const Tasks *tasks, const uint8_t *answer, size_t size, bool may_say_no)
{
    double cells = 0;
    for (const Request *task = tasks->at; task < tasks->at + tasks->count; task++) {
        REQUIRE(task->size.rows && task->size.cols);
        REQUIRE(!task->has_hole || size_has(task->size, task->hole));
        cells += (double)task->size.rows * (double)task->size.cols - 1;
    }
    if (cells > 1 << 16 && !may_say_no)
        return;
    Witness witness = new_witness();
    feed(answer, size);
    Status status =
        check_answers(tasks, "-", (ReadOptions){.labels = true}, (LabelRules){0}, &witness.printer);
    REQUIRE(witness.count);
    REQUIRE(status || may_say_no || cells <= (double)size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"cses-2423", "classic", "luogu-p1228", "timus-1401",
                                        "boj-14601"};
    const uint8_t *end = data + size, *mark = size ? memchr(data, '$', size) : NULL;
    const uint8_t *answer = mark ? mark + 1 : end;
    for (size_t i = 0; i < 5; i++) {
        Tasks tasks = {.problem = problem_named(names[i])};
        Input input;
        feed(data, mark ? (size_t)(mark - data) : size);
        input_open(&input, "-");
        bool read = tasks_read(&tasks, &input, FROM_AUTO);
        REQUIRE(read == !input.error.status);
        input_close(&input);
        if (read)
            check_tasks(&tasks, answer, (size_t)(end - answer), i == 0);
        free(tasks.at);
    }
    return 0;
}
