// How long a fresh puzzle takes to make, at each level.
#include "puzzle.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    enum { SEEDS = 20 };
    puts("level throws  mean ms  worst ms");
    for (int level = 1; level <= PUZZLE_LEVELS; level++) {
        puzzle_throws throws = {0};
        double total = 0;
        double worst = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            clock_t began = clock();
            design_destroy(puzzle_make(level, seed, &throws, NULL));
            double took = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
            total += took;
            worst = fmax(worst, took);
        }
        printf("%5d %6d %8.0f %9.0f\n", level, throws.count, total / SEEDS, worst);
    }
    return EXIT_SUCCESS;
}
