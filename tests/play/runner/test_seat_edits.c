// Changing a seat in mid-game, and letting the others finish.
#include "rehearsal.h"
#include "save_file.h"
#include "testing.h"

static rehearsal *classic(lineup players, match_die die) {
    return rehearsal_create(design_create("Classic", snl_board_classic()), players, die);
}

static void assert_save_keeps(const match *game) {
    buffer text = {0};
    buffer again = {0};
    problem why;
    save_file_write(game, &text);
    match *loaded = save_file_parse("a.game", &text, &why);
    require(loaded);
    save_file_write(loaded, &again);
    assert_string_equal(text.bytes, again.bytes);
    assert_int_equal(match_needs(loaded), match_needs(game));
    for (int i = 0; i < match_lineup(game)->count; i++) {
        assert_int_equal(match_has_real_die(loaded, i), match_has_real_die(game, i));
    }
    match_destroy(loaded);
    buffer_free(&text);
    buffer_free(&again);
}

static void the_die_keeps_its_sequence_through_any_edits(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        rehearsal *show = classic(lineup_of_people(3), (match_die){.seed = seed, .real = seed % 2});
        match *game = show->match;
        snl_generator random = {~seed};
        for (int i = 0; i < 60 && !match_game(game)->over; i++) {
            int player = snl_generator_face(&random, 3) - 1;
            seat edited = match_seat_to_edit(game, player);
            switch (snl_generator_face(&random, 8)) {
            case 1: edited.real_die ^= true; break;
            case 2: edited.computer ^= true; break;
            case 3: match_undo(game); break;
            case 4: match_redo(game); break;
            default:
                require(match_give_dice(game, match_wants_real_dice(game) ? (snl_dice){1, {2}}
                                                                          : match_next_dice(game)));
            }
            if (match_edit_seat(game, player, &edited)) {
                assert_int_equal(match_seat_to_edit(game, player).real_die, edited.real_die);
            }
            assert_save_keeps(game);
        }
        snl_generator die = {seed};
        match *replay = match_copy_rewound(game);
        assert_int_equal(match_throws_with_undone(replay), match_throw_count(game));
        for (size_t i = 0; i < match_throws_with_undone(replay); i++) {
            assert_int_equal(match_command(replay, i).dice.faces[0],
                             match_was_real(game, i) ? 2 : snl_generator_face(&die, 6));
        }
        match_destroy(replay);
        rehearsal_destroy(show);
    }
}

static void one_seat_gives_up_its_real_die_and_the_others_keep_theirs(void **state) {
    (void)state;
    rehearsal *show = classic(lineup_of_people(2), (match_die){.real = true});
    require(rehearsal_enter_dice(show, (snl_dice){1, {2}}));
    seat edited = match_seat_to_edit(show->match, 0);
    utf8_copy(edited.name, sizeof edited.name, "Ann");
    runner_edit_seat(show->runner, 0, &edited);
    assert_save_keeps(show->match);
    edited.real_die = false;
    runner_edit_seat(show->runner, 0, &edited);
    assert_true(!match_has_real_die(show->match, 0) && match_has_real_die(show->match, 1));
    assert_save_keeps(show->match);
    rehearsal_destroy(show);
}

static void a_stored_game_with_changed_dice_opens(void **state) {
    (void)state;
    match *game = save_file_read(TEST_DATA "/format-2/seat-edits.game", &(problem){0});
    require(game);
    assert_true(!match_was_real(game, 0) && match_was_real(game, 1) && match_was_real(game, 2));
    assert_false(match_wants_real_dice(game));
    assert_int_equal(match_next_dice(game).faces[0], 2);
    match_destroy(game);
}

static void the_computer_takes_over_in_the_middle_of_a_count(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].counting = true;
    rehearsal *show = rehearsal_classic(snl_rules_default(), players, 3);
    rehearsal_roll(show);
    rehearsal_finish(show, FRAME_SECONDS);
    assert_int_equal(show->director->phase, PHASE_COUNTING);
    players.seats[0].computer = true;
    runner_edit_seat(show->runner, 0, &players.seats[0]);
    rehearsal_finish(show, FRAME_SECONDS);
    assert_true(runner_awaits(show->runner, SEAT_ROLLS));
    rehearsal_destroy(show);
}

static void two_of_one_name_are_told_apart_until_one_is_renamed(void **state) {
    (void)state;
    lineup players = lineup_of_people(3);
    utf8_copy(players.seats[0].name, SEAT_NAME_BYTES, "Éva");
    utf8_copy(players.seats[1].name, SEAT_NAME_BYTES, "éva");
    rehearsal *show = classic(players, (match_die){0});
    const seat *seats = match_lineup(show->match)->seats;
    assert_string_equal(seat_name(&seats[0]), "Éva (Red)");
    assert_string_equal(seat_name(&seats[1]), "éva (Blue)");
    utf8_copy(players.seats[1].name, SEAT_NAME_BYTES, "Yellow");
    runner_edit_seat(show->runner, 1, &players.seats[1]);
    assert_string_equal(seat_name(&seats[0]), "Éva");
    assert_string_equal(seat_name(&seats[1]), "Yellow (Blue)");
    assert_string_equal(seat_name(&seats[2]), "Yellow");
    rehearsal_destroy(show);
}

static void play_out(rehearsal *show) {
    while (!match_game(show->match)->over) {
        rehearsal_throw(show);
        rehearsal_finish(show, 0.25);
    }
}

static void playing_on_is_the_game_that_everyone_finishes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        rehearsal *shows[2];
        for (int i = 0; i < 2; i++) {
            board_design *design = design_create("Classic", snl_board_classic());
            design->rules.again = true;
            design->rules.finish = i ? SNL_FINISH_EVERYONE : (snl_finish)(seed % 2);
            shows[i] = rehearsal_create(design, lineup_of_people(3), (match_die){.seed = seed});
            runner_set_speed(shows[i]->runner, SPEED_INSTANT);
            play_out(shows[i]);
        }
        assert_true(match_can_play_on(shows[0]->match) && !match_can_play_on(shows[1]->match));
        runner_play_on(shows[0]->runner);
        assert_true(runner_awaits(shows[0]->runner, SEAT_ROLLS));
        assert_save_keeps(shows[0]->match);
        play_out(shows[0]);
        assert_int_equal(match_throw_count(shows[0]->match), match_throw_count(shows[1]->match));
        const snl_game *ends[] = {match_game(shows[0]->match), match_game(shows[1]->match)};
        assert_int_equal(ends[0]->round, ends[1]->round);
        assert_memory_equal(ends[0]->ranking, ends[1]->ranking, sizeof ends[0]->ranking);
        assert_int_equal(match_design(shows[0]->match)->rules.finish, seed % 2);
        rehearsal_destroy(shows[0]);
        rehearsal_destroy(shows[1]);
    }
}

static void a_result_stays_with_whoever_earned_it(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    utf8_copy(players.seats[0].name, SEAT_NAME_BYTES, "Grandma");
    utf8_copy(players.seats[1].name, SEAT_NAME_BYTES, "Zoë");
    rehearsal *show = classic(players, (match_die){.seed = 1});
    runner_set_speed(show->runner, SPEED_INSTANT);
    play_out(show);
    int winner = match_game(show->match)->ranking[0];
    size_t entries = match_entry_count(show->match);
    for (int player = 0; player < 2; player++) {
        seat nobody = seat_of_color((player_color)player);
        runner_edit_seat(show->runner, player, &nobody);
        assert_string_equal(match_lineup(show->match)->seats[player].name,
                            players.seats[player].name);
    }
    assert_int_equal(match_entry_count(show->match), entries);

    runner_play_on(show->runner);
    assert_false(match_can_edit_seat(show->match, winner));
    assert_true(match_can_edit_seat(show->match, 1 - winner));
    runner_undo(show->runner);
    assert_int_equal(show->director->phase, PHASE_OVER);
    assert_int_equal(match_game(show->match)->ranking[0], winner);
    rehearsal_destroy(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_die_keeps_its_sequence_through_any_edits),
        cmocka_unit_test(one_seat_gives_up_its_real_die_and_the_others_keep_theirs),
        cmocka_unit_test(a_stored_game_with_changed_dice_opens),
        cmocka_unit_test(the_computer_takes_over_in_the_middle_of_a_count),
        cmocka_unit_test(two_of_one_name_are_told_apart_until_one_is_renamed),
        cmocka_unit_test(a_result_stays_with_whoever_earned_it),
        cmocka_unit_test(playing_on_is_the_game_that_everyone_finishes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
