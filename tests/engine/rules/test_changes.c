// Changes at the table.
#include "testing.h"

#include <snl/odds.h>

// Won on 18 of 20, with a snake back from 20, a ladder 3-9 and Miss a turn on 5.
static int set_out(void **state) {
    static const snl_jump jumps[] = {{3, 9}, {20, 2}};
    static const snl_special miss = {5, SNL_SPECIAL_MISS_TURN, 0};
    *state = snl_board_build(&(snl_board_plan){20, jumps, 2, 18, &miss, 1}, NULL);
    return !*state;
}

static int put_away(void **state) {
    snl_board_destroy(*state);
    return 0;
}

static snl_game begin(const snl_board *board, int players, snl_finish finish) {
    snl_rules rules = snl_rules_default();
    rules.finish = finish;
    rules.bump = true;
    rules.nudges = 2;
    snl_game game;
    require(snl_game_start(&game, board, &rules, players, NULL));
    return game;
}

static void play(snl_game *game, const char *faces) {
    for (; *faces; faces++) {
        require(snl_game_play(game, (snl_dice){1, {*faces - '0', 0}}, 0, &(snl_report){0}));
    }
}

static bool change(snl_game *game, snl_change_kind kind, int player, int number) {
    return snl_game_change(game, (snl_change){kind, player, number});
}

static void a_newcomer_comes_last_on_the_rearmost_square(void **state) {
    snl_game game = begin(*state, 2, SNL_FINISH_FIRST);
    play(&game, "65");
    require(change(&game, SNL_CHANGE_JOIN, 0, 0));
    assert_true(game.players == 3 && game.squares[2] == 5 && game.nudges[2] == 2);
    assert_true(game.squares[1] == 5 && !game.must_miss[2]);
    play(&game, "1");
    assert_true(game.turn == 2 && game.round == 2);
    while (change(&game, SNL_CHANGE_JOIN, 0, 0)) {
    }
    assert_int_equal(game.players, SNL_MAX_PLAYERS);
}

static void a_head_start_is_before_the_first_throw_and_does_not_land(void **state) {
    snl_game game = begin(*state, 2, SNL_FINISH_FIRST);
    assert_false(change(&game, SNL_CHANGE_HEAD_START, 0, 18));
    assert_false(change(&game, SNL_CHANGE_HEAD_START, 2, 4));
    require(change(&game, SNL_CHANGE_HEAD_START, 0, 3));
    assert_true(game.squares[0] == 3 && game.turn_start == 3);
    play(&game, "1");
    assert_false(change(&game, SNL_CHANGE_HEAD_START, 0, 10));
    require(change(&game, SNL_CHANGE_HEAD_START, 1, 4));
    assert_true(game.squares[0] == 4 && game.squares[1] == 4);

    // Only the ladders get a piece past the snakes.
    const snl_jump jumps[] = {{1, 9}, {2, 9}, {6, 3}, {7, 3}};
    snl_board *board = snl_board_create(10, jumps, 4, NULL);
    snl_rules rules = snl_rules_default();
    rules.sides = 2;
    require(snl_game_start(&game, board, &rules, 1, NULL));
    assert_false(change(&game, SNL_CHANGE_HEAD_START, 0, 4));
    assert_true(change(&game, SNL_CHANGE_HEAD_START, 0, 8));
    snl_board_destroy(board);
}

static void a_piece_that_leaves_has_no_place_and_no_chance(void **state) {
    snl_game game = begin(*state, 3, SNL_FINISH_ALL);
    play(&game, "6");
    require(change(&game, SNL_CHANGE_LEAVE, 1, 0));
    assert_int_equal(game.turn, 2);
    assert_false(change(&game, SNL_CHANGE_LEAVE, 1, 0));
    for (int bump = 0; bump < 2; bump++) {
        game.rules.bump = bump;
        snl_odds *odds = snl_odds_create(*state, &game.rules, NULL);
        double chances[SNL_MAX_PLAYERS];
        require(snl_odds_win_chances(odds, &game, SNL_EFFORT_QUICK, chances));
        assert_true(chances[1] == 0);
        assert_near(chances[0] + chances[2], 1, 1e-9);
        snl_odds_destroy(odds);
    }
    snl_game two = game;
    require(change(&two, SNL_CHANGE_LEAVE, 0, 0));
    assert_false(change(&two, SNL_CHANGE_LEAVE, 2, 0));
    play(&game, "1616");
    assert_true(game.over && snl_game_place(&game, 2) == 2 && snl_game_place(&game, 1) == 0);
}

static void the_last_round_ranks_by_distance_and_equals_share(void **state) {
    snl_game game = begin(*state, 5, SNL_FINISH_EVERYONE);
    const int starts[] = {6, 16, 16, 17, 1};
    for (int player = 0; player < 5; player++) {
        require(change(&game, SNL_CHANGE_HEAD_START, player, starts[player]));
    }
    game.rules.bump = false;
    game.must_miss[4] = true;
    require(change(&game, SNL_CHANGE_LAST_ROUND, 0, 1));
    play(&game, "1311"); // to 7, one past the goal, one short of it, and home
    assert_true(game.over && game.out_of_rounds && game.turn == 3 && game.round == 1);
    const int places[] = {4, 2, 2, 1, 5};
    for (int player = 0; player < 5; player++) {
        assert_int_equal(snl_game_place(&game, player), places[player]);
    }
    assert_false(change(&game, SNL_CHANGE_JOIN, 0, 0));
    require(change(&game, SNL_CHANGE_PLAY_ON, 0, 0));
    assert_true(!game.over && game.ranked == 1 && game.turn == 0 && game.round == 2);
    assert_false(change(&game, SNL_CHANGE_LAST_ROUND, 0, 1));
    assert_false(change(&game, SNL_CHANGE_PLAY_ON, 0, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_comes_last_on_the_rearmost_square),
        cmocka_unit_test(a_head_start_is_before_the_first_throw_and_does_not_land),
        cmocka_unit_test(a_piece_that_leaves_has_no_place_and_no_chance),
        cmocka_unit_test(the_last_round_ranks_by_distance_and_equals_share),
    };
    return cmocka_run_group_tests(tests, set_out, put_away);
}
