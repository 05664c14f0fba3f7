// Times the first picture of a game, and how that grows. See docs/developers/performance.md.
#include "art.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { REPEATS = 15 };
enum { LOADING, ROUTING, BACKDROP, BOARD, STAGES };

// The classic board's density of jumps, each two to four rows long.
static board_design *large_board(void) {
    enum { SQUARES = 1024, COLUMNS = 32, JUMPS = 190 };
    snl_jump jumps[JUMPS];
    for (int i = 0; i < JUMPS; i++) {
        int row = 4 + i * 24 / JUMPS;
        int column = i * 10 % COLUMNS;
        int to_row = row + (i % 2 ? 1 : -1) * (2 + i % 3);
        int to_column = (to_row - row) % 2 ? COLUMNS - 2 - column : column;
        jumps[i] = (snl_jump){row * COLUMNS + column + 1, to_row * COLUMNS + to_column + 2};
    }
    return design_create("Large", snl_board_create(SQUARES, jumps, JUMPS, NULL));
}

static void lap(clock_t *began, double *least) {
    clock_t now = clock();
    *least = fmin(*least, (double)(now - *began) * 1000 / CLOCKS_PER_SEC);
    *began = now;
}

// Prints a line, and returns the total.
static double measure(const char *name, const board_design *design, int width, int height,
                      double usual) {
    double least[STAGES] = {INFINITY, INFINITY, INFINITY, INFINITY};
    image *window = image_create(IMAGE_OPAQUE, width, height);
    board_place place =
        board_place_fit(grid_of(design), rect_inset(window->clip, window->clip.h * 0.035f));
    for (int i = 0; i < REPEATS; i++) {
        problem why;
        clock_t began = clock();
        art *look = art_load(name, &why);
        if (!look) {
            fprintf(stderr, "%s\n", problem_describe(&why).text);
            exit(EXIT_FAILURE);
        }
        lap(&began, &least[LOADING]);
        routes *jumps = routes_create(design);
        lap(&began, &least[ROUTING]);
        art_draw_backdrop(look, window);
        lap(&began, &least[BACKDROP]);
        art_draw_board_parts(look, window, design, jumps, &place, BOARD_FULL, BOARD_EVERYTHING,
                             NULL);
        lap(&began, &least[BOARD]);
        routes_destroy(jumps);
        art_release(look);
    }
    image_release(window);
    double total = least[LOADING] + least[ROUTING] + least[BACKDROP] + least[BOARD];
    printf("%-10s %4d squares, %4d x %4d: load %.1f + routes %.1f + backdrop %.1f + board %.1f = "
           "%.0f ms, %.1f x the first\n",
           name, design_squares(design), width, height, least[LOADING], least[ROUTING],
           least[BACKDROP], least[BOARD], total, usual > 0 ? total / usual : 1);
    return total;
}

int main(void) {
    board_design *classic = design_create("Classic", snl_board_classic());
    board_design *large = large_board();
    double usual = measure(THEME_DEFAULT, classic, 1280, 800, 0);
    measure(THEME_DEFAULT, classic, 3840, 2160, usual);
    measure(THEME_DEFAULT, large, 1280, 800, usual);
    theme_list themes = theme_list_find();
    for (int i = 1; i < themes.count; i++) {
        measure(themes.entries[i].id, classic, 1280, 800, usual);
    }
    theme_list_free(&themes);
    design_destroy(large);
    design_destroy(classic);
    return 0;
}
