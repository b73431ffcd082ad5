/*
 * pixels CELL [DOWN ACROSS]: for each image of a P6 stream, prints its width and height, and then
 * in hexadecimal the colour of one pixel in each square of CELL pixels: the middle one, or the one
 * at that offset. Anything that departs from P6 aborts.
 */
#include "board.h"

static long read_field(char after)
{
    long value = 0;
    for (int c; (c = getchar()) != after; value = 10 * value + c - '0')
        if (c < '0' || c > '9')
            abort();
    return value;
}

static void print_image(long cell, long down, long across)
{
    long width = read_field(' '), height = read_field('\n');
    unsigned char(*line)[3] = zeroed(width, 3);
    if (read_field('\n') != 255)
        abort();
    printf("%ldx%ld\n", width, height);
    for (long y = 0; y < height; y++) {
        if (fread(line, 3, (size_t)width, stdin) != (size_t)width)
            abort();
        for (long x = across; y % cell == down && x < width; x += cell)
            printf("%02x%02x%02x%c", line[x][0], line[x][1], line[x][2],
                   x + cell < width ? ' ' : '\n');
    }
    free(line);
}

int main(int argc, char **argv)
{
    long cell = argc > 1 ? number(argv[1]) : 0;
    if (cell < 1)
        return 2;
    for (int c; (c = getchar()) != EOF;) {
        if (c != 'P' || read_field('\n') != 6)
            abort();
        print_image(cell, argc == 4 ? number(argv[2]) : cell / 2,
                    argc == 4 ? number(argv[3]) : cell / 2);
    }
    return 0;
}
