#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "memory.h"

enum {
    FRONT = 64,       /* spare bytes before the first line */
    CHUNK = 64 << 10, /* one read; what it brings is still in the cache when it is scanned */
    MAX_KEPT = 1 << 30,
    MAX_LINE = 1 << 28, /* 2^24 labels of 15 characters */
};

static void (*on_wait)(void);

void input_on_wait(void (*handler)(void))
{
    on_wait = handler;
}

static void announce_wait(void)
{
    if (on_wait)
        on_wait();
}

static bool fail_system(Input *input, const char *action)
{
    return fail(&input->error, 0, "cannot %s: %s", action, strerror(errno));
}

static Input empty_input(const char *name, int fd, size_t capacity)
{
    return (Input){.name = name,
                   .fd = fd,
                   .buffer = allocate(capacity + OVERRUN, 1),
                   .capacity = capacity,
                   .start = FRONT,
                   .searched = FRONT,
                   .end = FRONT};
}

bool input_open(Input *input, const char *path)
{
    bool standard = strcmp(path, "-") == 0;
    struct stat status;
    *input = empty_input(standard ? "stdin" : path, -1, 4 * CHUNK);
    announce_wait(); /* a named pipe waits for its writer */
    input->fd = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (input->fd < 0)
        return fail_system(input, "open");
    input->is_file = fstat(input->fd, &status) == 0 && S_ISREG(status.st_mode);
    input->offset = input->is_file ? (uint64_t)lseek(input->fd, 0, SEEK_CUR) : 0;
    return true;
}

void input_open_bytes(Input *input, const char *name, Span bytes)
{
    *input = empty_input(name, -1, FRONT + bytes.length);
    input->end = input->capacity;
    input->ended = true;
    if (bytes.length)
        memcpy(input->buffer + FRONT, bytes.at, bytes.length);
}

void input_close(Input *input)
{
    if (!input->is_look && input->fd >= 0)
        close(input->fd);
    if (!input->is_look || input->is_file)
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

/* Makes space for one more read. What has not been handed out may come to `most` bytes. */
static bool make_space(Input *input, size_t most)
{
    if (input->capacity - input->end >= CHUNK)
        return true;
    size_t shift = input->start - FRONT, held = input->end - input->start;
    memmove(input->buffer + FRONT, input->buffer + input->start, shift ? held : 0);
    input->start -= shift;
    input->searched -= shift;
    input->end -= shift;
    if (input->capacity - input->end >= CHUNK)
        return true;
    if (!input_is_text(input, (Span){input->buffer + input->start, held}))
        return false;
    size_t capacity = MIN(2 * input->capacity, most + 2 * CHUNK);
    char *buffer = held <= most ? realloc(input->buffer, capacity + OVERRUN) : NULL;
    if (!buffer)
        return fail(&input->error, input->line + 1, "%s is too long: over %zu MiB, which is %s",
                    most == MAX_LINE ? "the line" : "this job holds input from a pipe, and that",
                    held >> 20, held <= most ? "all that memory allows" : "the limit");
    input->buffer = buffer;
    input->capacity = capacity;
    return true;
}

static bool fill(Input *input, size_t most)
{
    if (!make_space(input, most))
        return false;
    if (!input->is_file)
        announce_wait();
    char *to = input->buffer + input->end;
    ssize_t got = input->is_look ? pread(input->fd, to, CHUNK, (off_t)input->offset)
                                 : read(input->fd, to, CHUNK);
    if (got < 0)
        return errno == EINTR || fail_system(input, "read");
    input->end += (size_t)got;
    input->offset += (size_t)got;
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
        if (!fill(input, MAX_LINE))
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

Bookmark input_bookmark(const Input *input)
{
    return (Bookmark){input->offset - (input->end - input->start), input->line};
}

Input input_look(Input *input, Bookmark from)
{
    while (!input->is_file && !input->ended && !input->error.status)
        fill(input, MAX_KEPT);
    Input look = input->is_file ? empty_input(input->name, input->fd, 4 * CHUNK) : *input;
    look.error = input->error;
    look.offset = from.offset;
    look.line = from.line;
    look.is_file = input->is_file;
    look.is_look = true;
    return look;
}

bool input_ready(Input *input, int milliseconds)
{
    struct pollfd wanted = {.fd = input->fd, .events = POLLIN};
    /* On macOS, poll() never reports the end of a named pipe, so it must not wait without limit. */
    while (!has_line(input)) {
        if (!input->is_file)
            announce_wait();
        if ((milliseconds >= 0 && poll(&wanted, 1, milliseconds) <= 0) || !fill(input, MAX_LINE))
            return false;
    }
    return true;
}
