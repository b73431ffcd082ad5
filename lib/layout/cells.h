/* How a board sets out its rows, and the cells of a line under that layout. */
#ifndef CELLS_H
#define CELLS_H

#include "tokens.h"

/* Fields of one width. They may touch. */
typedef struct {
    size_t pitch; /* 0 if the rows are not set out so */
    ptrdiff_t offset;
    bool right;
    size_t length; /* of a full row, with its trailing blanks */
} Columns;

/* One character that parts the cells, and how often it stands before, between and after them. */
typedef struct {
    char separator; /* 0 if the rows are not set out so */
    size_t before, between, after;
} Fields;

typedef enum { KIND_DIGIT = 1, KIND_UPPER = 2, KIND_LOWER = 4, KIND_MARK = 8, KIND_WIDE = 16 } Kind;

typedef struct {
    size_t width;
    uint64_t gap;  /* between rows */
    bool packed;   /* one character a cell, with no separator */
    bool touching; /* some rows have columns with no blank between them */
    bool indexed;  /* each row starts with its index */
    Columns columns;
    Fields fields;
    unsigned kinds; /* of the first characters of its labels */
} Layout;

/* The part of a line that holds cells. */
typedef struct {
    Span text;
    const Token *tokens;
    size_t count;
    Span glued; /* a first cell that is stuck to a prompt, or empty */
} Part;

typedef struct {
    Span *at; /* an empty span is a blank cell */
    size_t count, capacity;
} Cells;

Kind kind_of(char first);

/* The line without its index, if the layout has them. */
Part part_of(const Layout *layout, const Line *line);

/* The cells of a row, however many it has. Returns their count. */
size_t cells_read(const Layout *layout, Part part, Cells *cells);

/* The same by columns alone. False if the text does not fit them. */
bool cells_in_columns(const Layout *layout, Span text, Cells *cells);

/* How many cells equal the one before. About a third of a tiling's cells do. */
size_t cells_doubled(const Cells *cells);

/* The Fields that a row shows, if any. */
Fields fields_of(Part part);

#endif
