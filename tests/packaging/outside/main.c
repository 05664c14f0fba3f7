// Built both as C and as C++.
#include <snl/odds.h>
#include <stdio.h>

int main(void) {
    snl_board *board = snl_board_classic();
    snl_rules rules = snl_rules_default();
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_game game;
    snl_dice one = {1, {1, 0}};
    snl_report report;
    if (odds && snl_game_start(&game, board, &rules, 2, NULL) &&
        snl_game_play(&game, one, 0, &report)) {
        printf("%d %.3f\n", report.to, snl_odds_expected_turns(odds));
    }
    snl_odds_destroy(odds);
    snl_board_destroy(board);
    return 0;
}
