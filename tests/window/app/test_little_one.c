// The title's pictures, as a child who cannot read presses them.
#include "testing.h"

#include "ear.h"
#include "hands.h"
#include "screens.h"

static bool is_on(const rig *game, const char *name) {
    return strcmp(rig_screen(game), name) == 0;
}

static void start_little_one(rig *game, const char *throws) {
    ear_reset(VOICE_READY);
    rig_start(game, "--throws", throws, "--speed", "instant");
    hand_click(game, ID("little-one"));
    assert_screen(game, "play");
}

static void press_until_asked(rig *game) {
    for (int presses = 0; !is_on(game, "question"); presses++) {
        require(presses < 20);
        if (rig_offers(game, ID("act"))) {
            hand_click(game, ID("act"));
        }
        rig_wait(game, 2);
    }
}

// Returns the choice: the first that is as `right`, and is still offered.
static int choose(rig *game, bool right) {
    const posed_question *posed = &game->shell->game->question.posed;
    int choice = 0;
    while (posed->right[choice] != right || !rig_offers(game, ID_AT("choice", choice))) {
        require(++choice < posed->choice_count);
    }
    hand_click(game, ID_AT("choice", choice));
    return choice;
}

static void one_press_gives_all_the_help_and_changes_no_setting(void **state) {
    rig *game = *state;
    start_little_one(game, "3");
    const match *played = rig_match(game);
    assert_int_equal(design_squares(match_design(played)), 25);
    assert_int_equal(match_game(played)->rules.overshoot, SNL_OVERSHOOT_WIN);
    assert_true(match_lineup(played)->seats[0].counting && game->shell->child_lock);
    assert_int_equal(ear_open_voices(), 1);

    point padlock = rect_center(rig_widget(game, ID("unlock"))->area);
    hand_point(game, HAND_MOUSE, INPUT_PRESS, padlock);
    rig_wait(game, 3.5);
    assert_false(game->shell->child_lock);
    assert_int_equal(ear_open_voices(), 0);
    game_setup untouched = settings_default().last;
    assert_true(game_setup_same(&game->shell->settings.last, &untouched));
}

static void there_is_a_second_try_and_no_third(void **state) {
    rig *game = *state;
    for (int right = 0; right < 2; right++) {
        start_little_one(game, "3");
        press_until_asked(game);
        rig_wait(game, 2);
        ear_take();
        int first = choose(game, false);
        rig_wait(game, 2);
        assert_contains(ear_take(), "Try again");
        assert_false(rig_offers(game, ID_AT("choice", first)));
        assert_int_equal(match_throw_count(rig_match(game)), 0);
        choose(game, right);
        assert_int_equal(match_game(rig_match(game))->squares[0], right ? 12 : 3);
    }
}

// Of those that the keys can reach.
static widget_id largest_button(const rig *game) {
    const widget_list *all = &game->gui->widgets;
    widget largest = {0};
    for (size_t i = 0; i < all->count; i++) {
        const widget *each = &all->items[i];
        if (!(each->flags & (WIDGET_DISABLED | WIDGET_POINTER_ONLY)) &&
            strcmp(each->id.name, "question") != 0 &&
            each->area.w * each->area.h > largest.area.w * largest.area.h) {
            largest = *each;
        }
    }
    return largest.id;
}

static void the_largest_button_plays_two_games_in_a_row(void **state) {
    rig *game = *state;
    ear_reset(VOICE_READY);
    rig_start(game, "--seed", "1", "--speed", "instant");
    game->shell->settings.last.players.count = 1;
    hand_click(game, ID("little-one"));
    int podiums = 0;
    for (int presses = 0; podiums < 2; presses++) {
        require(presses < 400);
        bool was_over = is_on(game, "results");
        widget_id largest = largest_button(game);
        if (largest.name) {
            hand_click(game, largest);
        }
        rig_wait(game, 2.5);
        podiums += !was_over && is_on(game, "results");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(one_press_gives_all_the_help_and_changes_no_setting),
        rig_test(there_is_a_second_try_and_no_third),
        rig_test(the_largest_button_plays_two_games_in_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
