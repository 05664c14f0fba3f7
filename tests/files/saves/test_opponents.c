// Computer seats: their names, their picks, and how anybody's picks are scored.
#include "board_file.h"
#include "computer.h"
#include "samples.h"
#include "save_file.h"
#include "testing.h"

typedef struct contest {
    match *played;
    odds_cache *odds;
} contest;

static contest contest_of(const char *board, seat alone, match_die die) {
    problem why;
    board_design *design = samples_parse_board(board, &why);
    require(design);
    design->rules.dice = SNL_DICE_PICK;
    contest made = {match_create(design, &(lineup){1, {alone}}, &die, &why),
                    odds_cache_create(design, &why)};
    require(made.played && made.odds);
    design_destroy(design);
    return made;
}

static pick_score score_and_end(contest spent) {
    pick_score scores[SNL_MAX_PLAYERS];
    pick_scores_of(spent.played, odds_cache_get(spent.odds), scores);
    match_destroy(spent.played);
    odds_cache_destroy(spent.odds);
    return scores[0];
}

// Returns the die to move by, or MATCH_NO_PICK.
static int throw_for_computer(contest game) {
    assert_true(match_give_dice(game.played, match_next_dice(game.played)));
    if (match_needs(game.played) != MATCH_NEEDS_PICK) {
        return MATCH_NO_PICK;
    }
    int pick = computer_pick(game.odds, game.played);
    assert_true(match_give_pick(game.played, pick));
    return pick;
}

static void carelessness_changes_the_picks_and_never_the_dice(void **state) {
    (void)state;
    const char *board = "size = 1000\n5 = 20\n";
    match_die die = {.seed = 7};
    contest perfect = contest_of(board, (seat){.computer = true}, die);
    contest careless = contest_of(board, (seat){.computer = true, .skill = SKILL_CARELESS}, die);
    for (size_t i = 0; i < 150; i++) {
        throw_for_computer(perfect);
        int pick = throw_for_computer(careless);
        assert_int_equal(match_generator_state(careless.played),
                         match_generator_state(perfect.played));
        match_seek(careless.played, i);
        assert_int_equal(throw_for_computer(careless), pick);
    }
    pick_score best = score_and_end(perfect);
    pick_score chance = score_and_end(careless);
    assert_true(best.picks > 100 && best.best == best.picks && chance.picks == best.picks);
    assert_near((double)chance.best / chance.picks, 0.5, 0.15);
}

static double mean_rounds_with_nudges(skill level) {
    enum { GAMES = 300 };
    problem why;
    board_design *design = design_create("Classic", snl_board_classic());
    design->rules.nudges = 2;
    contest game = {.odds = odds_cache_create(design, &why)};
    double rounds = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        lineup alone = {1, {{.computer = true, .skill = level}}};
        game.played = match_create(design, &alone, &(match_die){.seed = seed}, &why);
        while (!match_game(game.played)->over) {
            throw_for_computer(game);
        }
        rounds += match_game(game.played)->round;
        match_destroy(game.played);
    }
    odds_cache_destroy(game.odds);
    design_destroy(design);
    return rounds / GAMES;
}

static void each_skill_is_clearly_quicker_than_the_one_below(void **state) {
    (void)state;
    double perfect = mean_rounds_with_nudges(SKILL_PERFECT);
    double sensible = mean_rounds_with_nudges(SKILL_SENSIBLE);
    double careless = mean_rounds_with_nudges(SKILL_CARELESS);
    assert_near(perfect, 14.45, 1.5);
    assert_true(sensible > 1.1 * perfect && careless > 1.3 * sensible);
}

static void a_stored_game_and_board_keep_their_nudges(void **state) {
    (void)state;
    problem why;
    match *game = save_file_read(TEST_DATA "/format-3/nudges.game", &why);
    require(game);
    assert_int_equal(match_lineup(game)->seats[1].skill, SKILL_SENSIBLE);
    assert_int_equal(match_game(game)->squares[0], 11);
    assert_int_equal(match_game(game)->nudges[0], 1);
    buffer text = {0};
    board_file_write(match_design(game), &text);
    board_design *board = samples_parse_board(text.bytes, &why);
    require(board);
    assert_int_equal(board->rules.nudges, 2);
    design_destroy(board);
    buffer_free(&text);
    match_destroy(game);
}

static void a_tie_counts_as_the_best_pick(void **state) {
    (void)state;
    static const struct {
        int faces[2], pick;
        pick_score score;
    } CASES[] = {
        {{2, 3}, 0, {1, 1}}, {{2, 3}, 1, {1, 1}}, // both ladders end on 25
        {{2, 6}, 0, {1, 1}}, {{2, 6}, 1, {1, 0}}, {{4, 4}, 0, {0, 0}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        contest game = contest_of("size = 30\n2 = 25\n3 = 25\n", seat_of_color(PLAYER_RED),
                                  (match_die){.script = CASES[i].faces, .script_length = 2});
        throw_command made = {.dice = match_next_dice(game.played), .pick = CASES[i].pick};
        assert_true(match_play(game.played, made, &(snl_report){0}));
        pick_score score = score_and_end(game);
        assert_int_equal(score.picks, CASES[i].score.picks);
        assert_int_equal(score.best, CASES[i].score.best);
    }
}

static void a_nameless_computer_goes_by_its_character(void **state) {
    (void)state;
    lineup players = lineup_of_people(4);
    players.seats[1].computer = players.seats[2].computer = players.seats[3].computer = true;
    players.seats[3].character = 2;
    lineup_tell_apart(&players);
    assert_string_equal(seat_name(&players.seats[0]), "Red");
    assert_string_equal(seat_name(&players.seats[1]), "Momo");
    assert_string_equal(seat_name(&players.seats[2]), "Kiki (Yellow)");
    assert_string_equal(seat_name(&players.seats[3]), "Kiki (Purple)");
}

static void the_turning_point_is_the_worst_slip_or_else_the_best_stroke(void **state) {
    (void)state;
    for (int climbs = 0; climbs < 2; climbs++) {
        match_die die = {0, (int[]){2, 2, 3, 4, 1, 2}, 6, false};
        contest game = contest_of("size = 100\n5 = 80\n", (seat){0}, die);
        const snl_odds *odds = odds_cache_get(game.odds);
        turning_point found;
        assert_false(turning_point_of(game.played, odds, 0, &found));
        const int picks[] = {1, !climbs, 1};
        for (int i = 0; i < 3; i++) {
            throw_command made = {.dice = match_next_dice(game.played), .pick = picks[i]};
            assert_true(match_play(game.played, made, &(snl_report){0}));
        }
        assert_true(turning_point_of(game.played, odds, 0, &found));
        assert_int_equal(found.round, 2);
        assert_int_equal(found.taken.to, climbs ? 80 : 6);
        assert_int_equal(found.other.to, climbs ? 6 : 80);
        assert_near(found.turns_lost,
                    snl_odds_turns_left(odds, found.taken.to) -
                        snl_odds_turns_left(odds, found.other.to),
                    1e-9);
        score_and_end(game);
    }
}

static void a_save_keeps_an_opponents_skill(void **state) {
    (void)state;
    problem why;
    match *game = save_file_read(TEST_DATA "/format-2/careless.game", &why);
    require(game);
    seat opponent = match_seat_to_edit(game, 1);
    assert_true(opponent.computer && opponent.skill == SKILL_CARELESS);
    for (skill level = 0; level < SKILL_COUNT; level++) {
        opponent.skill = level;
        match_edit_seat(game, 1, &opponent);
        buffer text = {0};
        save_file_write(game, &text);
        match *saved = save_file_parse("a.game", &text, &why);
        require(saved);
        assert_int_equal(match_lineup(saved)->seats[1].skill, level);
        match_destroy(saved);
        buffer_free(&text);
    }
    match_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(carelessness_changes_the_picks_and_never_the_dice),
        cmocka_unit_test(each_skill_is_clearly_quicker_than_the_one_below),
        cmocka_unit_test(a_stored_game_and_board_keep_their_nudges),
        cmocka_unit_test(a_tie_counts_as_the_best_pick),
        cmocka_unit_test(the_turning_point_is_the_worst_slip_or_else_the_best_stroke),
        cmocka_unit_test(a_nameless_computer_goes_by_its_character),
        cmocka_unit_test(a_save_keeps_an_opponents_skill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
