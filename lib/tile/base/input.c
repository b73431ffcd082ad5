#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "memory.h"

enum {
    FRONT = 64,       /* spare bytes before the first line */
    CHUNK = 64 << 10, /* one read; what it brings is still in the cache when it is scanned */
    MAX_KEPT = 1 << 30,
    MAX_LINE = 1 << 28, /* 2^24 labels of 15 characters */
};

static bool fail_system(Input *input, const char *action)
{
    return fail(&input->error, 0, "cannot %s: %s", action, strerror(errno));
}

bool input_open(Input *input, const char *path)
{
    bool standard = strcmp(path, "-") == 0;
    *input = (Input){.name = standard ? "stdin" : path, .capacity = 4 * CHUNK};
    input->buffer = allocate(input->capacity + OVERRUN, 1);
    input->start = input->searched = input->end = FRONT;
    input->fd = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    return input->fd >= 0 || fail_system(input, "open");
}

void input_open_bytes(Input *input, const char *name, Span bytes)
{
    *input = (Input){.name = name, .fd = -1, .capacity = FRONT + bytes.length, .ended = true};
    input->buffer = allocate(input->capacity + OVERRUN, 1);
    input->start = input->searched = FRONT;
    input->end = input->capacity;
    if (bytes.length)
        memcpy(input->buffer + FRONT, bytes.at, bytes.length);
}

void input_close(Input *input)
{
    if (input->fd >= 0)
        close(input->fd);
    free(input->buffer);
}

bool input_is_text(Input *input, Span line)
{
    bool marked = line.length >= 2 &&
                  (memcmp(line.at, "\xff\xfe", 2) == 0 || memcmp(line.at, "\xfe\xff", 2) == 0);
    if (!marked && !memchr(line.at, 0, line.length))
        return true;
    bool alternates = line.length >= 4 && !line.at[0] == !line.at[2] &&
                      !line.at[1] == !line.at[3] && !line.at[0] != !line.at[1];
    return fail(
        &input->error, input->line,
        marked || alternates
            ? "this is UTF-16; save it as UTF-8, or pipe it through iconv -f UTF-16 -t UTF-8"
            : "this is binary data or UTF-16, not text: it has a NUL byte");
}

static bool grow(Input *input)
{
    size_t held = input->end - input->start;
    if (!input_is_text(input, (Span){input->buffer + input->start, held}))
        return false;
    if (input->kept && input->end > MAX_KEPT)
        return fail(&input->error, 0, "this job holds its input, which is over the limit of 1 GiB");
    size_t capacity =
        MIN(2 * input->capacity, (size_t)(input->kept ? MAX_KEPT : MAX_LINE) + 2 * CHUNK);
    char *buffer = held <= MAX_LINE ? realloc(input->buffer, capacity + OVERRUN) : NULL;
    if (!buffer)
        return fail(&input->error, input->line + 1,
                    "the line is too long: over %zu MiB, which is %s", held >> 20,
                    held <= MAX_LINE ? "all that memory allows" : "the limit");
    input->buffer = buffer;
    input->capacity = capacity;
    return true;
}

static bool make_space(Input *input)
{
    if (input->capacity - input->end >= CHUNK)
        return true;
    if (input->kept)
        return grow(input);
    size_t shift = input->start - FRONT;
    memmove(input->buffer + FRONT, input->buffer + input->start, input->end - input->start);
    input->start -= shift;
    input->searched -= shift;
    input->end -= shift;
    return input->capacity - input->end >= CHUNK || grow(input);
}

static bool fill(Input *input)
{
    if (!make_space(input))
        return false;
    ssize_t got = read(input->fd, input->buffer + input->end, CHUNK);
    if (got < 0)
        return errno == EINTR || fail_system(input, "read");
    input->end += (size_t)got;
    input->ended = got == 0;
    memset(input->buffer + input->end, 0, OVERRUN);
    return true;
}

/* Moves `searched` to the end of the next line, if that has arrived. */
static bool has_line(Input *input)
{
    char *newline = memchr(input->buffer + input->searched, '\n', input->end - input->searched);
    input->searched = newline ? (size_t)(newline - input->buffer) : input->end;
    return newline || input->ended;
}

bool input_line(Input *input, Span *line)
{
    if (input->error.status)
        return false;
    while (!has_line(input))
        if (!fill(input))
            return false;
    if (input->start == input->end)
        return false;
    *line = (Span){input->buffer + input->start, input->searched - input->start};
    input->previous = input->start;
    input->unended = input->searched == input->end;
    input->start = input->searched = MIN(input->searched + 1, input->end);
    input->line++;
    if (line->length >= 3 && memcmp(line->at, "\xef\xbb\xbf", 3) == 0)
        *line = span_from(*line, 3);
    while (line->length && line->at[line->length - 1] == '\r')
        line->length--;
    return true;
}

bool input_filled_line(Input *input, Span *line)
{
    while (input_line(input, line)) {
        *line = span_trim_end(*line);
        if (line->length)
            return true;
    }
    return false;
}

void input_unread(Input *input)
{
    input->start = input->searched = input->previous;
    input->line--;
}

void input_keep(Input *input)
{
    input->kept = true;
    input->kept_start = input->start;
    input->kept_line = input->line;
}

void input_rewind(Input *input)
{
    input->start = input->searched = input->kept_start;
    input->line = input->kept_line;
}

bool input_ready(Input *input, int milliseconds)
{
    struct pollfd wanted = {.fd = input->fd, .events = POLLIN};
    while (!has_line(input))
        if (poll(&wanted, 1, milliseconds) <= 0 || !fill(input))
            return false;
    return true;
}
