/*
 * Task files, and the answers to them after a "$". Tasks that are read make sense, each run has a
 * verdict, and an answer too short to hold its boards never passes.
 */
#include "fuzz.h"

#include "../../tools/tile-check/contest/problem.h"

static void check_tasks(const Exercise *exercise, const uint8_t *answer, size_t size,
                        bool may_say_no)
{
    double cells = 0;
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        const Request *task = &exercise->tasks.at[i].request;
        REQUIRE(task->size.rows && task->size.cols);
        REQUIRE(!task->has_hole || size_has(task->size, task->hole));
        cells += (double)task->size.rows * (double)task->size.cols - 1;
    }
    if (cells > 1 << 16 && !may_say_no)
        return;
    Witness witness = new_witness();
    feed(answer, size);
    Status status =
        check_answers(exercise, "-", (ReadOptions){.labels = true}, (Rules){0}, &witness.printer);
    REQUIRE(witness.count);
    REQUIRE(status || may_say_no || cells <= (double)size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"cses-2423",  "classic",   "luogu-p1228",
                                        "timus-1401", "boj-14601", "classic"};
    const uint8_t *end = data + size, *mark = size ? memchr(data, '$', size) : NULL;
    const uint8_t *answer = mark ? mark + 1 : end;
    for (size_t i = 0; i < 6; i++) {
        Exercise exercise = {problem_named(names[i]),
                             .input = i < 5 ? NULL : "{count} {n} {col} {row-up}"};
        Input input;
        feed(data, mark ? (size_t)(mark - data) : size);
        input_open(&input, "-");
        bool read = exercise_read(&exercise, &input, &(ReadOptions){0});
        REQUIRE(read == !input.error.status);
        input_close(&input);
        if (read)
            check_tasks(&exercise, answer, (size_t)(end - answer), i == 0);
        free(exercise.tasks.at);
    }
    return 0;
}
