#include "sample_board.h"

board_design *sample_board(sample which) {
    static const struct {
        int squares, columns;
        size_t count;
        snl_jump jumps[4];
    } SAMPLES[SAMPLE_COUNT] = {
        [SAMPLE_TITLE] = {25, 5, 4, {{2, 20}, {15, 24}, {22, 8}, {14, 4}}},
        [SAMPLE_THEME] = {15, 5, 3, {{1, 12}, {13, 4}, {5, 6}}},
        [SAMPLE_PLAIN] = {9, 3, 0, {{0}}},
        [SAMPLE_LADDER] = {9, 3, 1, {{1, 8}}},
        [SAMPLE_SNAKE] = {9, 3, 1, {{7, 3}}},
    };
    board_design *design =
        design_create("", snl_board_create(SAMPLES[which].squares, SAMPLES[which].jumps,
                                           SAMPLES[which].count, NULL));
    design->columns = SAMPLES[which].columns;
    return design;
}
