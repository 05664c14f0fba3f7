// Each way of taking a turn, and what may be shown while it plays.
#include "testing.h"

#include "caption.h"
#include "rehearsal.h"

static caption words_of(const rehearsal *show) {
    jump_words words = jump_words_default();
    return caption_of(show->director, &words);
}

static void events_during_a_move_are_dropped(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(2), 4, 2);
    director *showing = show->director;
    for (rehearsal_throw(show); runner_is_busy(show->runner); runner_advance(show->runner, 0.01)) {
        assert_false(rehearsal_roll(show));
        assert_false(rehearsal_pick(show, 0));
        assert_false(rehearsal_count(show, director_beat(showing)->to));
        assert_false(rehearsal_enter_dice(show, (snl_dice){1, {2}}));
    }
    runner_advance(show->runner, 0.2);
    assert_int_equal(match_throw_count(show->match), 1);
    rehearsal_destroy(show);
}

static bool has_arrived(const rehearsal *show) {
    const director *showing = show->director;
    const timeline *move = &showing->move;
    pose now[SNL_MAX_PLAYERS];
    pose last[SNL_MAX_PLAYERS];
    poses_during(&show->field, move, director_shown_time(showing), now);
    poses_at_rest(&show->field, move->after.squares, move->after.players, last);
    bool arrived = true;
    for (int player = 0; player < move->after.players; player++) {
        arrived &= point_distance(now[player].foot, last[player].foot) < 1;
    }
    return arrived;
}

static void watch_one_move(rehearsal *show) {
    director *showing = show->director;
    snl_game before = *match_game(show->match);
    size_t throws = match_throw_count(show->match);
    for (rehearsal_throw(show); runner_is_busy(show->runner); runner_advance(show->runner, 0.05)) {
        snl_game shown = director_shown_game(showing);
        const beat *playing = director_beat(showing);
        bool is_passing = playing && playing->kind == BEAT_PASS;
        assert_int_equal(shown.turn, is_passing ? playing->step.player : before.turn);
        if (!has_arrived(show) || director_tumble(showing) < 1) {
            assert_memory_equal(shown.squares, before.squares, sizeof before.squares);
            assert_int_equal(shown.ranked, before.ranked);
            assert_false(shown.over);
            assert_int_equal(director_shown_throws(showing), throws);
        }
    }
    assert_memory_equal(director_shown_game(showing).squares, match_game(show->match)->squares,
                        sizeof before.squares);
    assert_int_equal(director_shown_throws(showing), throws + 1);
}

static void the_panel_waits_for_the_piece(void **state) {
    (void)state;
    snl_generator random = {11};
    for (int game = 0; game < 40; game++) {
        rehearsal *show = rehearsal_random(&random);
        for (int i = 0; i < 25 && !match_game(show->match)->over; i++) {
            watch_one_move(show);
        }
        rehearsal_destroy(show);
    }
}

static void the_words_give_nothing_away(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(2), 4);
    director *showing = show->director;
    assert_contains(words_of(show).headline.text, "Red");
    bool climbed = false;
    for (rehearsal_throw(show); runner_is_busy(show->runner); runner_advance(show->runner, 0.01)) {
        caption words = words_of(show);
        climbed |= director_beat(showing)->kind == BEAT_CLIMB;
        assert_contains(words.headline.text, "Red");
        assert_int_equal(strchr(words.headline.text, '4') != NULL, director_tumble(showing) == 1);
        assert_int_equal(strstr(words.detail.text, "14") != NULL, climbed);
    }
    assert_contains(words_of(show).headline.text, "Blue");
    assert_contains(words_of(show).detail.text, "Up the ladder to 14");
    rehearsal_destroy(show);
}

static void a_label_is_up_from_the_landing_to_the_next_throw(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_create(20, NULL, 0, NULL));
    design_set_label(design, 2, "Passed over");
    design_set_label(design, 3, "Landed on");
    rehearsal *show = rehearsal_create(design, lineup_of_people(1),
                                       (match_die){.script = (int[]){3, 1}, .script_length = 2});
    director *showing = show->director;
    for (rehearsal_throw(show); runner_is_busy(show->runner); runner_advance(show->runner, 0.01)) {
        assert_int_equal(caption_labelled_square(showing),
                         director_beat(showing)->from == 3 ? 3 : 0);
    }
    assert_int_equal(caption_labelled_square(showing), 3);
    rehearsal_throw(show);
    assert_int_equal(caption_labelled_square(showing), 0);
    rehearsal_destroy(show);
}

static void count_to(rehearsal *show, int from, int to) {
    for (int square = from; square <= to; square++) {
        rehearsal_finish(show, FRAME_SECONDS);
        assert_true(runner_awaits(show->runner, SEAT_COUNTS));
        assert_false(rehearsal_count(show, square + 1));
        assert_false(rehearsal_count(show, square - 1));
        assert_false(rehearsal_roll(show));
        assert_true(rehearsal_count(show, square));
    }
}

static void a_child_counts_on_square_by_square(void **state) {
    (void)state;
    static const float speeds[] = {1, INFINITY};
    for (int i = 0; i < 2; i++) {
        lineup child = lineup_of_people(1);
        child.seats[0].counting = true;
        rehearsal *show = rehearsal_classic(snl_rules_default(), child, 1, 3);
        show->director->speed = speeds[i];
        rehearsal_throw(show);
        count_to(show, 1, 1);
        rehearsal_finish(show, FRAME_SECONDS); // the ladder takes no clicks
        rehearsal_throw(show);
        assert_int_equal(match_game(show->match)->squares[0], 41);
        count_to(show, 39, 40);
        rehearsal_finish(show, FRAME_SECONDS);
        assert_string_equal(words_of(show).detail.text, "39, 40");
        assert_int_equal(director_shown_game(show->director).squares[0], 38);
        count_to(show, 41, 41);
        rehearsal_finish(show, FRAME_SECONDS);
        assert_true(runner_awaits(show->runner, SEAT_ROLLS));
        rehearsal_destroy(show);
    }
}

static void a_pick_waits_for_a_person_and_not_for_the_computer(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_PICK;
    lineup players = lineup_of_people(2);
    players.seats[1].computer = true;
    rehearsal *show = rehearsal_classic(rules, players, 4, 2, 6, 1);
    assert_true(rehearsal_roll(show));
    assert_false(rehearsal_pick(show, 0)); // still tumbling
    rehearsal_finish(show, FRAME_SECONDS);
    assert_true(runner_awaits(show->runner, SEAT_PICKS));
    assert_int_equal(match_preview(show->match, 0).to, 14);
    assert_int_equal(match_preview(show->match, 1).to, 2);
    assert_int_equal(match_throw_count(show->match), 0);
    assert_true(rehearsal_pick(show, 1));

    for (; runner_is_busy(show->runner); runner_advance(show->runner, 0.01)) {
        assert_false(rehearsal_roll(show));
        assert_false(rehearsal_pick(show, 0));
    }
    assert_int_equal(match_game(show->match)->squares[0], 2);
    assert_int_equal(match_game(show->match)->squares[1], 38);
    assert_contains(show->heard.bytes, "throw saved hop0 hop1 throw saved hop0 rung0");
    rehearsal_destroy(show);
}

static void real_dice_are_entered_by_people_only(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[1].computer = true;
    rehearsal *show =
        rehearsal_create(design_create("", snl_board_classic()), players,
                         (match_die){.script = (int[]){5}, .script_length = 1, .real = true});
    director *showing = show->director;
    assert_false(rehearsal_roll(show));
    assert_false(rehearsal_enter_dice(show, (snl_dice){1, {7}}));
    assert_false(rehearsal_enter_dice(show, (snl_dice){2, {1, 2}}));
    assert_true(rehearsal_enter_dice(show, (snl_dice){1, {2}}));
    assert_true(director_tumble(showing) == 0); // it is thrown again, for all to see
    rehearsal_finish(show, FRAME_SECONDS);
    assert_int_equal(match_game(show->match)->squares[0], 2);
    assert_int_equal(match_game(show->match)->squares[1], 5);
    assert_contains(show->heard.bytes, "saved throw hop0 hop1 saved throw");
    rehearsal_destroy(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_during_a_move_are_dropped),
        cmocka_unit_test(the_panel_waits_for_the_piece),
        cmocka_unit_test(the_words_give_nothing_away),
        cmocka_unit_test(a_label_is_up_from_the_landing_to_the_next_throw),
        cmocka_unit_test(a_child_counts_on_square_by_square),
        cmocka_unit_test(a_pick_waits_for_a_person_and_not_for_the_computer),
        cmocka_unit_test(real_dice_are_entered_by_people_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
