// What Surprise me makes of the length that it offers two players, over many seeds.
#include "surprise.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int count_snakes(const snl_board *board) {
    int snakes = 0;
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        snakes += snl_board_jumps(board)[i].to < snl_board_jumps(board)[i].from;
    }
    return snakes;
}

static void measure(int side, int seeds) {
    surprise_wish wish = {side * side, side, snl_rules_default(), {.players = 2}, .seed = 1};
    wish.minutes = surprise_kind_minutes(&wish);
    double snakes = 0;
    double ladders = 0;
    duration total = {0};
    double worst = 0;
    int lopsided = 0;
    for (int i = 0; i < seeds; i++) {
        wish.seed = 1000 * (uint64_t)i + 1;
        problem why;
        board_design *made = surprise_create(&wish, NULL, &why);
        if (!made) {
            fprintf(stderr, "%s\n", why.reason);
            exit(EXIT_FAILURE);
        }
        int down = count_snakes(made->board);
        int up = (int)snl_board_jump_count(made->board) - down;
        duration minutes = duration_on(made->board, &made->rules, wish.who, NULL);
        snakes += down;
        ladders += up;
        lopsided += abs(down - up) > 1;
        total.typical += minutes.typical;
        total.at_most += minutes.at_most;
        worst = fmax(worst, minutes.at_most);
        design_destroy(made);
    }
    printf("%7d %6.1f %7.1f %5d/%d %7.1f %8.1f %6.1f %9d\n", wish.squares, snakes / seeds,
           ladders / seeds, lopsided, seeds, total.typical / seeds, total.at_most / seeds, worst,
           surprise_better_side(&wish, NULL));
}

int main(void) {
    puts("squares snakes ladders lopsided typical 19 in 20  worst better side");
    measure(6, 40);
    measure(8, 10);
    measure(10, 10);
    return EXIT_SUCCESS;
}
