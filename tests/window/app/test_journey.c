// The journey, from the title to the map and back.
#include "disk.h"
#include "hands.h"
#include "scratch.h"
#include "testing.h"

static const char *world(rig *game) {
    rig_draw(game);
    return art_theme(game->gui->look)->id;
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
    hand_click(game, ID("journey"));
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
    hand_click(game, ID("journey"));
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
    hand_click(game, ID("journey"));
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
    hand_click(game, ID("journey"));
    begin_stage(game, 8);
    assert_string_equal(world(game), "contrast");
}

static void a_stage_asks_to_count_without_changing_anybodys_level(void **state) {
    rig *game = *state;
    rig_start(game, "--speed", "instant", "--throws", "3");
    hand_click(game, ID("journey"));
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
    for (int i = 0; i < 14; i++) {
        buffer_printf(&list, "[stage]\nboard = %d\n", i);
        scratch_write(folders_user(phrase_of("journeys/long/%d.board", i).text).text, "3 = 11\n");
    }
    scratch_write(folders_user("journeys/long/journey.ini").text, list.bytes);
    buffer_free(&list);
    rig_start(game, "--seed", "1");
    hand_click(game, ID("journey"));
    assert_contains(rig_notices(game).text, "there is no board \"lake\"");
    hand_use(game, HAND_KEYBOARD, ID("another"));
    hand_use(game, HAND_KEYBOARD, ID("later"));
    rig_draw(game);
    assert_null(rig_widget(game, ID_AT("stage", 11)));
    hand_use(game, HAND_KEYBOARD, ID_AT("stage", 13));
    hand_use(game, HAND_KEYBOARD, ID("start"));
    assert_string_equal(match_occasion_of(rig_match(game))->stage, "long/13");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_stage_borrows_its_world_and_continue_comes_back_to_it),
        rig_test(the_map_offers_the_first_stage_that_is_not_finished),
        rig_test(another_game_leaves_the_journey_and_its_world),
        rig_test(high_contrast_is_never_taken_away),
        rig_test(a_stage_asks_to_count_without_changing_anybodys_level),
        rig_test(own_journeys_have_pages_and_a_bad_one_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
