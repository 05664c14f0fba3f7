// The game as a small child works it: by pictures, and by tapping on.
#include "testing.h"

#include "disk.h"
#include "hands.h"
#include "save_file.h"
#include "scratch.h"
#include "sight.h"
#include "sprites.h"

static size_t throws_made(const rig *game) {
    return match_throw_count(rig_match(game));
}

static point middle_of_square(const rig *game, int square) {
    return rect_center(playfield_square(&rig_table(game)->field, square));
}

static void tap_square(rig *game, int square) {
    hand_tap(game, HAND_TOUCH, middle_of_square(game, square));
    rig_finish_move(game);
}

static void roll(rig *game) {
    hand_click(game, ID("act"));
    rig_finish_move(game);
}

static match *saved_game(void) {
    match *saved = save_file_read(folders_user("saves/current.game").text, &(problem){0});
    require(saved);
    return saved;
}

static void only_the_first_play_asks_who_is_playing(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_click(game, ID("play"));
    assert_screen(game, "who");
    hand_click(game, ID("start"));
    assert_screen(game, "play");
    assert_false(first_play_is_due(game->shell));
    rig_start(game, NULL);
    assert_null(rig_widget(game, ID("play"))); // there is one large button
    hand_click(game, ID("continue"));
    assert_screen(game, "play");
}

static void a_character_or_colour_that_is_taken_is_swapped(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_click(game, ID("play"));
    hand_click(game, ID_AT("character", 1));
    hand_click(game, ID("add"));
    hand_click(game, ID_AT("character", 5));
    hand_click(game, ID_AT("colour", PLAYER_RED));
    hand_click(game, ID("start"));
    const seat *seats = match_lineup(rig_match(game))->seats;
    assert_true(seats[0].character == 1 && seats[1].character == 0 && seats[2].character == 5);
    assert_true(seats[0].color == PLAYER_YELLOW && seats[2].color == PLAYER_RED);
}

static void switch_in_pause(rig *game, int player, widget_id id) {
    hand_click(game, ID("menu"));
    hand_click(game, ID_AT("seat", player));
    hand_click(game, id);
    hand_click(game, ID("done"));
    hand_click(game, ID("resume"));
}

static void start_counting(rig *game, const char *throws) {
    rig_start(game, "classic", "--throws", throws, "--size", "1280x800");
    switch_in_pause(game, 0, ID("counting"));
    roll(game);
}

static void one_count_too_many_throws_no_die(void **state) {
    rig *game = *state;
    start_counting(game, "3,2");
    for (int square = 1; square <= 3; square++) {
        tap_square(game, square);
        assert_int_equal(rig_table(game)->lit_pips, square);
    }
    hand_key(game, SDLK_SPACE, 0);
    tap_square(game, 77);
    rig_rest(game);
    hand_tap(game, HAND_TOUCH, middle_of_square(game, 4));
    rig_draw(game);
    assert_true(sight_count(game, game->gui->window, (color){208, 40, 44, 255}) > 5000);
    assert_int_equal(throws_made(game), 1);
    roll(game);
    assert_int_equal(throws_made(game), 2);
    assert_int_equal(rig_table(game)->lit_pips, 0);
}

static void a_piece_can_be_dragged_but_not_too_far(void **state) {
    rig *game = *state;
    start_counting(game, "6");
    const director *showing = rig_table(game)->director;
    static const int DRAGS[][3] = {{0, 7, 0}, {0, 1, 1}, {1, 20, 1}, {1, 3, 3}};
    for (size_t i = 0; i < SDL_arraysize(DRAGS); i++) {
        hand_drag(game, i % 2 ? HAND_TOUCH : HAND_MOUSE, middle_of_square(game, DRAGS[i][0]),
                  middle_of_square(game, DRAGS[i][1]));
        rig_wait(game, 3);
        assert_int_equal(showing->counted, DRAGS[i][2]);
    }
    hand_drag(game, HAND_TOUCH, middle_of_square(game, 3), middle_of_square(game, 6));
    rig_rest(game);
    assert_int_equal(showing->phase, PHASE_READY);
    assert_int_equal(throws_made(game), 1);
}

static void chances_are_hidden_while_anybody_counts(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    assert_false(game->shell->settings.show_chances);
    assert_true(rig_table(game)->layout.recent.h == 0);
    game->shell->settings.show_chances = true;
    rig_rest(game);
    rect card = rig_table(game)->layout.cards[1];
    color bar = ui_piece_color(game->gui, PLAYER_BLUE);
    rect trailing = rect_cut_right(&card, card.w / 2, 0);
    assert_true(sight_count(game, trailing, bar) > 0);
    switch_in_pause(game, 0, ID("counting"));
    rig_rest(game);
    assert_int_equal(sight_count(game, trailing, bar), 0);
}

static void a_seat_is_renamed_and_handed_over_and_the_save_keeps_it(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "1");
    hand_click(game, ID("menu"));
    hand_click(game, ID("seat"));
    hand_click(game, ID("name"));
    hand_type(game, "Ann");
    hand_click(game, ID("done"));
    hand_click(game, ID("real die"));
    hand_click(game, ID("computer"));
    hand_click(game, ID("done"));
    hand_click(game, ID("resume"));
    rig_finish_move(game);
    assert_int_equal(throws_made(game), 1);
    switch_in_pause(game, 0, ID("computer"));
    match *saved = saved_game();
    assert_string_equal(match_lineup(saved)->seats[0].name, "Ann");
    assert_true(match_has_real_die(saved, 0) && !match_was_real(saved, 0));
    match_destroy(saved);
    roll(game);
    assert_true(rig_offers(game, ID_AT("face", 6)));
}

static void tap_or_press_anything(rig *game, snl_generator *random, bool keys_too) {
    static const SDL_Keycode KEYS[] = {SDLK_SPACE, SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,
                                       SDLK_LEFT,  SDLK_DOWN,   SDLK_DELETE, SDLK_F1,
                                       SDLK_F11,   SDLK_m,      SDLK_h,      SDLK_z};
    const widget_list *offered = &game->gui->widgets;
    point at = {(float)snl_generator_face(random, 100) / 101 * game->gui->window.w,
                (float)snl_generator_face(random, 100) / 101 * game->gui->window.h};
    if (offered->count > 0 && snl_generator_face(random, 3) == 1) {
        at = rect_center(offered->items[snl_generator_next(random) % offered->count].area);
    }
    hand_tap(game, snl_generator_face(random, 2) == 1 ? HAND_TOUCH : HAND_MOUSE, at);
    if (keys_too) {
        SDL_Keycode key = KEYS[snl_generator_next(random) % SDL_arraysize(KEYS)];
        hand_key(game, key, key == SDLK_z ? KMOD_LCTRL : 0);
    }
    rig_wait(game, 0.1 * snl_generator_face(random, 6));
}

static void win_in_one_throw(rig *game) {
    scratch_write("short.board", "[board]\nsquares = 9\n[ladders]\n2 = 9\n");
    rig_start(game, "short.board", "--throws", "2,1,1,1");
    roll(game);
}

static void tapping_on_through_a_win_skips_nothing(void **state) {
    rig *game = *state;
    win_in_one_throw(game);
    const match *won = rig_match(game);
    snl_generator random = {7};
    for (int i = 0; i < 200; i++) {
        tap_or_press_anything(game, &random, true);
        assert_true(rig_match(game) == won && match_game(won)->over);
    }
    assert_screen(game, "results");
}

static void space_never_starts_a_rematch_and_the_others_can_finish(void **state) {
    rig *game = *state;
    win_in_one_throw(game);
    for (int i = 0; i < 3; i++) {
        rig_rest(game);
        hand_key(game, SDLK_SPACE, 0);
        assert_screen(game, "results");
    }
    hand_click(game, ID("play on"));
    match *saved = saved_game();
    assert_true(match_game(saved)->rules.finish == SNL_FINISH_EVERYONE && !match_game(saved)->over);
    match_destroy(saved);
    roll(game);
    roll(game);
    rig_rest(game);
    assert_screen(game, "results");
    assert_false(rig_offers(game, ID("play on")));
}

static void a_late_tap_where_roll_was_starts_no_game(void **state) {
    rig *game = *state;
    static const int SIZES[][2] = {{1280, 800}, {640, 480}, {560, 860}, {800, 1280}, {1920, 1080}};
    win_in_one_throw(game);
    for (size_t i = 0; i < SDL_arraysize(SIZES); i++) {
        rig_resize(game, SIZES[i][0], SIZES[i][1]);
        rig_rest(game);
        rect shared = rect_overlap(rig_widget(game, ID("rematch"))->area, rig_table(game)->actions);
        assert_true(shared.w <= 0 || shared.h <= 0);
    }
}

static void hold_padlock(rig *game, double seconds) {
    const widget *padlock = rig_widget(game, ID("unlock"));
    require(padlock);
    point at = rect_center(padlock->area);
    hand_point(game, HAND_TOUCH, INPUT_PRESS, at);
    rig_wait(game, seconds);
    hand_point(game, HAND_TOUCH, INPUT_RELEASE, at);
}

// All that is stored, but for the throws.
static char *everything_kept(const rig *game) {
    buffer kept = {0};
    settings_write(&game->shell->settings, &kept);
    char *on_disk = testing_read_file(settings_path().text);
    char *save = testing_read_file(folders_user("saves/current.game").text);
    char *throws = strstr(save, "[log]");
    require(throws);
    *throws = '\0';
    buffer_printf(&kept, "%s%s", on_disk, save);
    save_list games = save_store_list(game->shell->saves);
    for (int i = 0; i < games.count; i++) {
        buffer_add(&kept, games.entries[i].in_progress ? "" : games.entries[i].path);
    }
    save_list_free(&games);
    free(on_disk);
    free(save);
    return kept.bytes;
}

static void two_thousand_taps_under_the_lock_only_play_the_game(void **state) {
    rig *game = *state;
    rig_start(game, "marathon", "--seed", "1");
    roll(game);
    rig_start(game, "ten-minutes", "--players", "Ann,Bo,computer", "--seed", "5");
    shell_keep_settings(game->shell);
    switch_in_pause(game, 1, ID("counting"));
    hand_click(game, ID("menu"));
    hand_click(game, ID("lock"));
    char *before = everything_kept(game);
    assert_contains(before, "unfinished-");
    const match *played = rig_match(game);
    snl_generator random = {14};
    for (int i = 0; i < 2000; i++) {
        size_t throws = throws_made(game);
        tap_or_press_anything(game, &random, i % 2);
        assert_true(game->shell->child_lock && rig_match(game) == played);
        assert_true(throws_made(game) >= throws);
        assert_screen(game, strcmp(rig_screen(game), "play") == 0 ? "play" : "results");
        if (i % 200 == 0) {
            rig_drop(game, "anything.board");
            rig_wait(game, match_game(played)->over ? 0 : 5); // a rest at the podium brings Again
        }
    }
    assert_screen(game, "results");
    char *after = everything_kept(game);
    assert_string_equal(before, after);
    assert_false(game->shell->quitting || game->shell->fullscreen);
    free(before);
    free(after);

    hold_padlock(game, 2);
    hold_padlock(game, 2);
    assert_true(game->shell->child_lock);
    hold_padlock(game, 3.5);
    rig_rest(game);
    assert_true(rig_offers(game, ID("rematch")));
}

static void win_under_the_lock(rig *game, const char *players) {
    scratch_write("short.board", "[board]\nsquares = 9\n[ladders]\n2 = 9\n");
    rig_start(game, "short.board", "--throws", "2,1,1,1", "--players", players);
    hand_click(game, ID("menu"));
    hand_click(game, ID("lock"));
    roll(game);
}

static void under_the_lock_she_finishes_and_plays_again(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        win_under_the_lock(game, "Ann,Bo");
        if (which == HAND_CONTROLLER) {
            hand_plug_in(game);
        }
        rig_rest(game);
        hand_use(game, which, ID("play on"));
        roll(game);
        roll(game);
        rig_rest(game);
        assert_int_equal(match_game(rig_match(game))->squares[1], 9);
        assert_false(rig_offers(game, ID("play on")));
        require(rig_offers(game, ID("rematch")));
        assert_true(rig_widget(game, ID("rematch"))->area.h >= game->gui->window.h / 6);
        hand_use(game, which, ID("rematch"));
        assert_screen(game, "play");
        assert_true(throws_made(game) == 0 && game->shell->child_lock);
    }
}

static void under_the_lock_nobody_is_offered_the_computers_walk_home(void **state) {
    rig *game = *state;
    win_under_the_lock(game, "Ann,computer");
    rig_rest(game);
    assert_true(rig_offers(game, ID("rematch")) && !rig_offers(game, ID("play on")));
}

static void under_the_lock_a_run_of_taps_skips_no_result(void **state) {
    rig *game = *state;
    static const int SIZES[][2] = {{1280, 800}, {640, 480}, {560, 860}, {800, 1280}, {1920, 1080}};
    win_under_the_lock(game, "Ann,Bo");
    const match *won = rig_match(game);
    snl_generator random = {7};
    for (int i = 0; i < 200; i++) {
        tap_or_press_anything(game, &random, true);
        assert_true(rig_match(game) == won && match_game(won)->over);
    }
    for (size_t i = 0; i < SDL_arraysize(SIZES); i++) {
        rig_resize(game, SIZES[i][0], SIZES[i][1]);
        rig_rest(game);
        require(rig_offers(game, ID("rematch")));
        rect shared = rect_overlap(rig_widget(game, ID("rematch"))->area, rig_table(game)->actions);
        assert_true(shared.w <= 0 || shared.h <= 0);
    }
}

static void holding_start_unlocks_for_a_controller(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    hand_plug_in(game);
    hand_button(game, SDL_CONTROLLER_BUTTON_START);
    hand_use(game, HAND_CONTROLLER, ID("lock"));
    hand_button(game, SDL_CONTROLLER_BUTTON_START);
    rig_wait(game, 4);
    assert_true(game->shell->child_lock);
    SDL_JoystickSetVirtualButton(game->controller, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    rig_pump(game);
    rig_wait(game, 3.5);
    assert_false(game->shell->child_lock);
}

static void the_padlock_is_there_while_a_question_is_up(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--ask", "every");
    hand_click(game, ID("menu"));
    hand_click(game, ID("lock"));
    hand_key(game, SDLK_SPACE, 0);
    rig_wait(game, 4);
    assert_screen(game, "question");
    hold_padlock(game, 3.5);
    assert_false(game->shell->child_lock);
}

static void redo_comes_after_undo(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "1");
    roll(game);
    hand_click(game, ID("undo"));
    assert_true(rig_widget(game, ID("redo"))->area.x > rig_widget(game, ID("undo"))->area.x);
}

static void larger_text_reaches_the_board_and_six_cards(void **state) {
    rig *game = *state;
    int ink[2][2];
    for (int large = 0; large < 2; large++) {
        rig_start(game, "classic", "--players", "6", "--size", "1280x800");
        game->shell->settings.large_text = large;
        shell_apply_settings(game->shell);
        rig_rest(game);
        const table *laid = rig_table(game);
        ink[large][0] = sight_count(game, playfield_square(&laid->field, 99),
                                    art_theme(game->gui->look)->board.text);
        ink[large][1] = sight_count(game, laid->layout.cards[1], game->gui->palette->panel_text);
    }
    assert_true(ink[1][0] > 1.2 * ink[0][0] && ink[1][1] > 1.2 * ink[0][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(only_the_first_play_asks_who_is_playing),
        rig_test(a_character_or_colour_that_is_taken_is_swapped),
        rig_test(one_count_too_many_throws_no_die),
        rig_test(a_piece_can_be_dragged_but_not_too_far),
        rig_test(chances_are_hidden_while_anybody_counts),
        rig_test(a_seat_is_renamed_and_handed_over_and_the_save_keeps_it),
        rig_test(tapping_on_through_a_win_skips_nothing),
        rig_test(space_never_starts_a_rematch_and_the_others_can_finish),
        rig_test(a_late_tap_where_roll_was_starts_no_game),
        rig_test(two_thousand_taps_under_the_lock_only_play_the_game),
        rig_test(the_padlock_is_there_while_a_question_is_up),
        rig_test(under_the_lock_she_finishes_and_plays_again),
        rig_test(under_the_lock_nobody_is_offered_the_computers_walk_home),
        rig_test(under_the_lock_a_run_of_taps_skips_no_result),
        rig_test(holding_start_unlocks_for_a_controller),
        rig_test(larger_text_reaches_the_board_and_six_cards),
        rig_test(redo_comes_after_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
