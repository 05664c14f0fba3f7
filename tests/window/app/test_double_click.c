// A double click does once what was clicked, and nothing on the screen that this opens.
#include "testing.h"

#include "hands.h"

static point middle_of(const rig *game, widget_id id) {
    const widget *found = rig_widget(game, id);
    require(found);
    return rect_center(found->visible);
}

static void leaving_opens_nothing_on_the_title(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_TOUCH; which++) {
        rig_start(game, "classic", "--size", "1280x800");
        hand_key(game, SDLK_ESCAPE, 0);
        rect leave = rig_widget(game, ID("leave"))->area;
        point at = {leave.x + leave.w * 0.9f, rect_center(leave).y};
        hand_tap(game, which, at);
        rig_wait(game, 0.2);
        require(game->gui->hot.name); // one of the title's buttons is now under the pointer
        hand_tap_again(game, which, at);
        assert_screen(game, "title");
    }
}

static void a_dialog_stays_open_until_a_later_click(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_TOUCH; which++) {
        rig_start(game, "classic", "--size", "1280x800");
        point outside = middle_of(game, ID("menu"));
        hand_tap(game, which, outside);
        for (int i = 0; i < 2; i++) {
            hand_tap_again(game, which, outside);
            assert_screen(game, "pause");
        }
        hand_tap(game, which, outside);
        assert_screen(game, "play");
    }
}

static void quick_clicks_on_one_screen_all_count(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_TOUCH; which++) {
        rig_start(game, "classic", "--speed", "instant");
        point roll = middle_of(game, ID("act"));
        hand_tap(game, which, roll);
        hand_tap_again(game, which, roll);
        assert_int_equal(match_throw_count(rig_match(game)), 2);
    }
}

static void a_quick_tap_somewhere_else_counts(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_use(game, HAND_TOUCH, ID("new"));
    hand_tap_again(game, HAND_TOUCH, middle_of(game, ID("back")));
    assert_screen(game, "title");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(leaving_opens_nothing_on_the_title),
        rig_test(a_dialog_stays_open_until_a_later_click),
        rig_test(quick_clicks_on_one_screen_all_count),
        rig_test(a_quick_tap_somewhere_else_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
