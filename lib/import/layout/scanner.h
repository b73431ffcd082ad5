/*
 * Other programs' text in, cells out. Start here.
 *
 *   lines   bytes to the lines that a person sees (with clean and arrays)
 *   infer   a sample of lines to a Layout (with trial)
 *   cut     a line and a Layout to cells
 *   fence   which lines are the board's, and why that is safe (with prompt, echo, start,
 *           block and sequel)
 *
 * Outlines and colours are two more ways to get cells. No stage asks whether a tiling is right.
 */
#ifndef SCANNER_H
#define SCANNER_H

#include "block.h"
#include "color.h"
#include "outline.h"

typedef struct {
    Lines lines;
    const Guide *guide;
    From from; /* of the current board */
    Block block;
    Outline outline;
    Colors colors;
} Scanner;

/* The guide may change between boards. Errors go to input->error. */
void scanner_start(Scanner *scanner, Input *input, const Guide *guide, Hints *hints);
void scanner_free(Scanner *scanner);

/* Sets the error if the input, of which no line has been taken, is a picture. */
void scanner_refuse_picture(Lines *lines);

/* Moves to the next board, and returns its width. That is 0 at the end or on an error. */
size_t scanner_next_board(Scanner *scanner);

/* Fills in `row`, whose `labels` the caller has set. False at the board's end or on an error. */
bool scanner_next_row(Scanner *scanner, CellRow *row);

#endif
