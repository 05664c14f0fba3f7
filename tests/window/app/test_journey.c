// The journey, from the title to the map and back.
#include "album.h"
#include "disk.h"
#include "hands.h"
#include "journey/journey_state.h"
#include "scratch.h"
#include "testing.h"

static const char *world(rig *game) {
    rig_draw(game);
    return art_theme(game->gui->look)->id;
}

static void open_map(rig *game) {
    hand_click(game, ID("journey"));
    assert_screen(game, "party");
    hand_click(game, ID("done"));
}

static void begin_stage(rig *game, int index) {
    hand_click(game, ID_AT("stage", index));
    hand_click(game, ID("start"));
    assert_screen(game, "play");
}

static void finish_stage(rig *game) {
    while (!match_game(rig_match(game))->over) {
        if (rig_offers(game, ID("act"))) {
            hand_click(game, ID("act"));
        }
        rig_wait(game, 0.5);
    }
    rig_rest(game);
    assert_screen(game, "results");
    hand_click(game, ID("leave"));
    assert_screen(game, "map");
}

static int offered_stage(rig *game) {
    rig_draw(game);
    for (int index = 0; rig_widget(game, ID_AT("stage", index)); index++) {
        if (rig_widget(game, ID_AT("stage", index))->flags & WIDGET_DEFAULT) {
            return index;
        }
    }
    return -1;
}

static void a_stage_borrows_its_world_and_continue_comes_back_to_it(void **state) {
    rig *game = *state;
    rig_start(game, "--theme", "night", "--speed", "instant", "--seed", "1");
    settings before = game->shell->settings;
    open_map(game);
    begin_stage(game, 3);
    assert_string_equal(world(game), "playground");
    const lineup *players = match_lineup(rig_match(game));
    assert_true(players->count == 2 && !players->seats[0].computer && players->seats[1].computer);
    hand_click(game, ID("act"));

    rig_start(game, "--theme", "night", "--speed", "instant");
    assert_string_equal(world(game), "night");
    hand_click(game, ID("continue"));
    assert_string_equal(match_design(rig_match(game))->name, "Nap Time");
    assert_string_equal(world(game), "playground");
    finish_stage(game);
    assert_string_equal(world(game), "night");
    assert_string_equal(game->shell->settings.theme, before.theme);
    assert_true(game_setup_same(&game->shell->settings.last, &before.last));
}

static void the_map_offers_the_first_stage_that_is_not_finished(void **state) {
    rig *game = *state;
    rig_start(game, "--speed", "instant", "--seed", "1");
    open_map(game);
    begin_stage(game, 1);
    finish_stage(game);
    assert_int_equal(offered_stage(game), 0);
    begin_stage(game, 0);
    finish_stage(game);
    assert_int_equal(offered_stage(game), 2);
}

static void another_game_leaves_the_journey_and_its_world(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    open_map(game);
    begin_stage(game, 6);
    assert_string_equal(world(game), "cloth");
    scratch_write("pond.board", "size = 20\n3 = 11\n");
    rig_drop(game, "pond.board");
    assert_string_equal(world(game), THEME_DEFAULT);
    hand_click(game, ID("menu"));
    hand_click(game, ID("leave"));
    assert_screen(game, "title");
}

static void high_contrast_is_never_taken_away(void **state) {
    rig *game = *state;
    rig_start(game, "--theme", "contrast");
    open_map(game);
    begin_stage(game, 8);
    assert_string_equal(world(game), "contrast");
}

static void a_stage_asks_to_count_without_changing_anybodys_level(void **state) {
    rig *game = *state;
    rig_start(game, "--speed", "instant", "--throws", "3");
    open_map(game);
    begin_stage(game, 8);
    hand_click(game, ID("act"));
    rig_wait(game, 1);
    assert_int_equal(game->shell->game->question.posed.key.kind, QUESTION_COUNTING);
    assert_int_equal(match_lineup(rig_match(game))->seats[0].level, LEVEL_BOARD);
}

static void own_journeys_have_pages_and_a_bad_one_is_reported(void **state) {
    rig *game = *state;
    problem why;
    assert_true(disk_make_folders(folders_user("journeys/bad").text, &why));
    assert_true(disk_make_folders(folders_user("journeys/long").text, &why));
    scratch_write(folders_user("journeys/bad/journey.ini").text, "[stage]\nboard = lake\n");
    buffer list = {0};
    for (int i = 0; i < 16; i++) {
        buffer_printf(&list, "[stage]\nboard = %d\n", i);
        scratch_write(folders_user(phrase_of("journeys/long/%d.board", i).text).text, "3 = 11\n");
    }
    scratch_write(folders_user("journeys/long/journey.ini").text, list.bytes);
    buffer_free(&list);
    rig_start(game, "--seed", "1");
    open_map(game);
    assert_contains(rig_notices(game).text, "there is no board \"lake\"");
    hand_use(game, HAND_KEYBOARD, ID("another"));
    hand_use(game, HAND_KEYBOARD, ID("later"));
    rig_draw(game);
    assert_null(rig_widget(game, ID_AT("stage", 7)));
    hand_use(game, HAND_KEYBOARD, ID_AT("stage", 13));
    hand_use(game, HAND_KEYBOARD, ID("start"));
    assert_string_equal(match_occasion_of(rig_match(game))->stage, "long/13");
}

static void a_frog_stays_a_frog_in_every_world(void **state) {
    rig *game = *state;
    rig_start(game, "--seed", "1");
    seat red = seat_of_color(PLAYER_RED);
    image *at_home = art_character(game->gui->look, &red, MOOD_GLAD, 64);
    open_map(game);
    begin_stage(game, 3);
    hand_key(game, SDLK_F5, 0);
    assert_string_equal(world(game), "playground");
    assert_string_equal(ui_character_name(game->gui, &red), "Frog");
    image *abroad = art_character(game->gui->look, &red, MOOD_GLAD, 64);
    assert_memory_equal(at_home->pixels, abroad->pixels, 64 * (size_t)abroad->stride);
    image_release(at_home);
    image_release(abroad);
}

static void go_to_stage(rig *game, int stage) {
    rig_draw(game);
    while (!rig_widget(game, ID_AT("stage", stage))) {
        hand_click(game, ID("road end"));
        rig_draw(game);
    }
    hand_click(game, ID_AT("stage", stage));
}

// By the solver's picks, or else with no nudge at all.
static void play_throws(rig *game, bool well, size_t most) {
    const match *played = rig_match(game);
    puzzle_throws throws = puzzle_throws_of(played);
    while (!match_game(played)->over && !match_is_out_of_throws(played) &&
           match_throw_count(played) < most) {
        int pick = puzzle_next_pick(match_game(played), &throws, (int)match_throw_count(played));
        rig_wait(game, 0.5);
        hand_click(game, rig_offers(game, ID("act")) ? ID("act") : ID_AT("pick", well ? pick : 0));
        rig_finish_move(game);
    }
}

static void solve_and_go_on(rig *game) {
    assert_screen(game, "puzzle");
    play_throws(game, true, PUZZLE_MOST_THROWS);
    rig_wait(game, 2);
    hand_click(game, ID("next"));
    rig_wait(game, 0.5);
}

enum { FIRST_PUZZLE = 13 };

// It has no tray, so the die grows from nothing and shrinks to nothing.
static void a_puzzles_die_is_drawn_all_the_way(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    open_map(game);
    go_to_stage(game, FIRST_PUZZLE);
    hand_click(game, ID("start"));
    rig_rest(game);
    hand_key(game, SDLK_SPACE, 0);
    for (int frame = 0; frame < 60; frame++) {
        app_draw(game->app);
        rig_wait(game, 0.05);
    }
    assert_true(rig_table(game)->thrown.settles_at > 0);
}

static void a_puzzle_can_be_tried_again_and_comes_back_after_a_restart(void **state) {
    rig *game = *state;
    rig_start(game, "--speed", "instant");
    open_map(game);
    go_to_stage(game, FIRST_PUZZLE + 9);
    hand_click(game, ID("start"));
    play_throws(game, false, PUZZLE_MOST_THROWS);
    assert_false(rig_offers(game, ID("act")));
    rig_start(game, "--speed", "instant");
    hand_click(game, ID("continue"));
    hand_click(game, ID("again"));
    assert_int_equal(match_throw_count(rig_match(game)), 0);

    play_throws(game, true, 1);
    play_throws(game, false, 4);
    hand_click(game, ID("hint"));
    size_t kept = match_throw_count(rig_match(game));
    assert_true(kept >= 1 && kept < 4);
    hand_click(game, ID("undo"));
    assert_int_equal(match_throw_count(rig_match(game)), kept - 1);
    solve_and_go_on(game);
    assert_string_equal(match_occasion_of(rig_match(game))->stage, "four-worlds/puzzle-11");
}

static void another_is_at_the_same_level_and_finishes_no_stage(void **state) {
    rig *game = *state;
    rig_start(game, "--speed", "instant");
    open_map(game);
    go_to_stage(game, FIRST_PUZZLE + 3);
    hand_click(game, ID("fresh"));
    rig_draw(game);
    rig_wait(game, 1);
    assert_int_equal(puzzle_throws_of(rig_match(game)).count, 3);
    solve_and_go_on(game);
    assert_screen(game, "map");
    assert_int_equal(map_journey(game->shell)->marks[FIRST_PUZZLE + 3], MARK_NONE);
}

static void each_child_has_their_own_way_to_the_ending(void **state) {
    rig *game = *state;
    assert_true(disk_make_folders(folders_user("journeys/hop").text, &(problem){0}));
    scratch_write(folders_user("journeys/hop/journey.ini").text,
                  "[stage]\nboard = a\nthrows = 4, 5\n[stage]\nboard = b\nthrows = 2, 5\n");
    const char *board = "size = 16\n[jumps]\n3 = 11\n[rules]\nnudges = 1\n";
    scratch_write(folders_user("journeys/hop/a.board").text, board);
    scratch_write(folders_user("journeys/hop/b.board").text, board);
    rig_start(game, "--speed", "instant");
    open_map(game);
    journey_state *taken = map_journey(game->shell);
    taken->party.players = lineup_of_people(2);
    hand_click(game, ID("another"));
    for (int child = 0; child < 2; child++) {
        assert_int_equal(offered_stage(game), 0);
        assert_int_equal(rig_offers(game, ID("road end")), child == 1);
        hand_click(game, ID_AT("stage", 0));
        hand_click(game, ID("start"));
        assert_int_equal(match_lineup(rig_match(game))->seats[0].color, child);
        solve_and_go_on(game);
        solve_and_go_on(game);
        assert_screen(game, "ending");
        rig_rest(game);
        hand_click(game, ID("back"));
        rig_draw(game);
        assert_int_equal(taken->marks[1], MARK_WON);
        assert_int_equal(taken->places[0], 2);
        assert_int_equal(taken->places[1], child ? 2 : 0);
    }
    album *book = album_read(NULL);
    album_figures red = album_figures_of(book, seat_person(&taken->party.players.seats[0]));
    assert_true(red.games == 0 && red.wins == 0 && red.stickers == STICKER_BIT(STICKER_PUZZLER));
    album_destroy(book);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_stage_borrows_its_world_and_continue_comes_back_to_it),
        rig_test(the_map_offers_the_first_stage_that_is_not_finished),
        rig_test(another_game_leaves_the_journey_and_its_world),
        rig_test(high_contrast_is_never_taken_away),
        rig_test(a_stage_asks_to_count_without_changing_anybodys_level),
        rig_test(own_journeys_have_pages_and_a_bad_one_is_reported),
        rig_test(a_frog_stays_a_frog_in_every_world),
        rig_test(a_puzzles_die_is_drawn_all_the_way),
        rig_test(a_puzzle_can_be_tried_again_and_comes_back_after_a_restart),
        rig_test(another_is_at_the_same_level_and_finishes_no_stage),
        rig_test(each_child_has_their_own_way_to_the_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
