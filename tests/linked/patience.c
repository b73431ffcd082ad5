/*
 * patience: the time limits that --run would set under --time-limit 5, with no waiting. Each line
 * of the input is a run, as its side and the seconds that it needs. Prints the limit that it gets.
 */
#include "../../tools/tile-check/run/patience.h"

#include <stdlib.h>

int main(void)
{
    Patience patience = {0};
    for (char line[80], *rest; fgets(line, sizeof line, stdin);) {
        uint64_t side = strtoull(line, &rest, 10);
        double needed = strtod(rest, NULL);
        Limits limits = patience_limits(&patience, side, (Limits){.seconds = 5});
        Run run = {.ending = needed > limits.seconds ? ENDED_BY_TIMEOUT : ENDED_BY_EXIT,
                   .seconds = needed};
        patience_note(&patience, side, &run);
        printf("%g\n", limits.seconds);
    }
    return 0;
}
