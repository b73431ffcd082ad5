/*
 * Lines from a file, handed out where they lie in the buffer. This goes round stdio because
 * copying each line once more would cost a third of the time that checking it takes.
 */
#ifndef INPUT_H
#define INPUT_H

#include "error.h"
#include "text.h"

typedef struct {
    const char *name; /* for messages */
    Error error;      /* of this file, whichever stage met it; reading stops there */
    uint64_t line;    /* the number of the last line handed out */
    bool unended;     /* that line is the last, and has no line end */

    int fd;
    char *buffer;
    size_t capacity, previous, start, searched, end;
    uint64_t offset; /* in the file, of the buffer's end */
    bool ended;
    bool is_file; /* a regular one, which can be read twice */
    bool is_look; /* it borrows another input's file, or else its buffer */
} Input;

/* Where a line starts. */
typedef struct {
    uint64_t offset, line;
} Bookmark;

/* `handler` is called before anything that may have to wait for input, so that it can flush. */
void input_on_wait(void (*handler)(void));

/* "-" is standard input. Close the input even if this fails. */
bool input_open(Input *input, const char *path);
void input_open_bytes(Input *input, const char *name, Span bytes);
void input_close(Input *input);

/*
 * The next line without its BOM, LF or CRLF; false at the end or on an error. The line lasts until
 * the next call. One byte before it and OVERRUN bytes after it may be read.
 */
bool input_line(Input *input, Span *line);

/* The next line that is not blank, without trailing blanks. */
bool input_filled_line(Input *input, Span *line);

/* Puts the last line back. */
void input_unread(Input *input);

/* That of the next line. */
Bookmark input_bookmark(const Input *input);

/*
 * A second reader of the input, from a bookmark on, which leaves the first where it is. Unless that
 * is a file, the bookmark is the next line's, and all the rest is read into memory, up to 1 GiB.
 */
Input input_look(Input *input, Bookmark from);

/* Whether input_line() can answer with no pause of over `milliseconds`. -1 sets no limit. */
bool input_ready(Input *input, int milliseconds);

/* Fails if the line is binary data or UTF-16. */
bool input_is_text(Input *input, Span line);

#endif
