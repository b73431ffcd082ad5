/*
 * The inner loops that the core asks for. loops.h writes them once, over a few operations on
 * 64 bytes at a time; plain.c, sse2.c, avx2.c and neon.c each supply those operations and so make
 * one Kernel.
 */
#ifndef KERNEL_H
#define KERNEL_H

#include "tile/row.h"

struct Gaps;

typedef struct {
    const char *name;

    /*
     * Fills in the first `cells` cells of a row from tiling(5) text. Returns false if a byte is
     * not visible ASCII; that cell is uncovered.
     */
    bool (*scan_text)(Row *row, const Row *above, const char *text, size_t cells);

    /* Fills in row->bend and row->tip. */
    void (*find_bends)(Row *row, const Row *below);

    /* Fills in row->tile and row->loose. The rows above and below are linked. */
    void (*find_tiles)(Row *row);

    uint64_t (*count_bits)(const uint64_t *plane, size_t words);

    /* Sets a bit for each of `count` bytes that has the flag. OVERRUN more may be read. */
    void (*find_flag)(uint64_t *plane, const uint8_t *bytes, size_t count, uint8_t flag);

    /* Sets the bits where a[i] == b[i]. Arrays are padded to a multiple of 64. */
    void (*equal_labels)(uint64_t *plane, const Label *a, const Label *b, size_t cells);
    bool (*has_label)(const Label *labels, Label label, size_t cells);

    /* As in words.h. */
    size_t (*scan_words)(Label *labels, size_t most, Span line, struct Gaps *gaps);
} Kernel;

/* The fastest kernel that this processor runs, or the one named by TILE_KERNEL. */
const Kernel *kernel(void);

#if defined __GNUC__ && defined __x86_64__
#define KERNEL_X86
extern const Kernel avx2_kernel, sse2_kernel;
#elif defined __GNUC__ && defined __aarch64__ && !defined __AARCH64EB__
#define KERNEL_NEON
extern const Kernel neon_kernel;
#endif
extern const Kernel plain_kernel;

#endif
