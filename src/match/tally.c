#include "tally.h"

#include <math.h>
#include <stdlib.h>

static void count_jumps(tally *sum, const snl_board *board, const snl_report *report) {
    snl_jump jump = {.to = report->landed};
    for (int i = 0; i < report->jumps; i++) {
        jump = (snl_jump){jump.to, snl_board_jump_from(board, jump.to)};
        snl_jump *longest =
            &(jump.to > jump.from ? sum->longest_climb : sum->longest_slide)[report->player];
        if (abs(jump.to - jump.from) > abs(longest->to - longest->from)) {
            *longest = jump;
        }
    }
}

static bool is_ahead(const snl_game *game, int player, int other) {
    int place = snl_game_place(game, player);
    int other_place = snl_game_place(game, other);
    if (place || other_place) {
        return place && (!other_place || place < other_place);
    }
    return game->squares[player] > game->squares[other] ||
           (game->squares[player] == game->squares[other] && player < other);
}

tally tally_of(const match *played) {
    const snl_game *game = match_game(played);
    tally sum = {0};
    for (int player = 0; player < game->players; player++) {
        int ahead = 0;
        for (int other = 0; other < game->players; other++) {
            ahead += is_ahead(game, other, player);
        }
        sum.standing[ahead] = player;
    }
    int dice = 0;
    for (size_t i = 0; i < match_throw_count(played); i++) {
        const snl_report *report = match_report(played, i);
        count_jumps(&sum, game->board, report);
        for (int die = 0; die < report->dice.count; die++, dice++) {
            sum.faces[report->dice.faces[die]]++;
        }
    }
    double chance = 1.0 / game->rules.sides;
    sum.fair_count = dice * chance;
    sum.fair_spread = 2 * sqrt(dice * chance * (1 - chance));
    return sum;
}
