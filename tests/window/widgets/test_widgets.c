// Clicks and the focus, on a made-up screen of two rows:
//
//     0  1  2      1 is the default, 2 is disabled, and 4 takes only the pointer
//     3  4  5
#include "testing.h"

#include "ui.h"

enum { WIDGETS = 6, NOTHING = -1 };

static rect area_of(int index) {
    return rect_cell((rect){0, 0, 600, 200}, 3, 2, index, 10);
}

// Returns the widget that was clicked.
static int pass(ui *gui, input event) {
    static const int FLAGS[WIDGETS] = {
        [1] = WIDGET_DEFAULT, [2] = WIDGET_DISABLED, [4] = WIDGET_POINTER_ONLY | WIDGET_ON_PRESS};
    int clicked = NOTHING;
    ui_begin(gui, (rect){0, 0, 800, 600}, event);
    for (int i = 0; i < WIDGETS; i++) {
        clicked = ui_widget(gui, ID_AT("cell", i), area_of(i), FLAGS[i]).clicked ? i : clicked;
    }
    ui_end(gui);
    return clicked;
}

static int open_screen(void **state) {
    *state = ui_create();
    pass(*state, (input){0});
    pass(*state, (input){0});
    return 0;
}

static int close_screen(void **state) {
    ui_destroy(*state);
    return 0;
}

static input key(int which) {
    return (input){.kind = INPUT_KEY, .key = which};
}

static input pointer(input_kind kind, int index) {
    return (input){.kind = kind, .at = rect_center(area_of(index))};
}

static int focus_after(ui *gui, input event) {
    assert_int_equal(pass(gui, event), NOTHING);
    return ui_focused(gui).index;
}

static void tab_goes_round_both_ways(void **state) {
    static const int order[] = {1, 2, 3, 5, 0, 1};
    for (int i = 1; i < 6; i++) {
        assert_int_equal(focus_after(*state, key(KEY_TAB)), order[i]);
    }
    for (int i = 5; i-- > 0;) {
        assert_int_equal(
            focus_after(*state, (input){.kind = INPUT_KEY, .key = KEY_TAB, .shift = true}),
            order[i]);
    }
}

static void arrows_go_by_position_and_stop_at_the_edge(void **state) {
    static const int steps[][2] = {{KEY_UP, 1},    {KEY_LEFT, 0},  {KEY_LEFT, 0},
                                   {KEY_DOWN, 3},  {KEY_DOWN, 3},  {KEY_UP, 0},
                                   {KEY_RIGHT, 1}, {KEY_RIGHT, 2}, {KEY_DOWN, 5}};
    for (int i = 0; i < 9; i++) {
        assert_int_equal(focus_after(*state, key(steps[i][0])), steps[i][1]);
    }
}

static void keys_press_the_focused_widget_once(void **state) {
    assert_int_equal(pass(*state, key(KEY_SPACE)), 1);
    assert_int_equal(pass(*state, (input){.kind = INPUT_KEY, .key = KEY_SPACE, .repeat = true}),
                     NOTHING);
    pass(*state, key(KEY_RIGHT));
    assert_int_equal(pass(*state, key(KEY_ENTER)), NOTHING);
    pass(*state, key(KEY_DOWN));
    assert_int_equal(pass(*state, key(KEY_ENTER)), 5);
}

static void a_click_is_a_press_and_release_on_one_widget(void **state) {
    assert_int_equal(pass(*state, pointer(INPUT_PRESS, 0)), NOTHING);
    assert_int_equal(pass(*state, pointer(INPUT_RELEASE, 0)), 0);
    assert_int_equal(pass(*state, pointer(INPUT_RELEASE, 0)), NOTHING);
    pass(*state, pointer(INPUT_PRESS, 0));
    assert_int_equal(pass(*state, pointer(INPUT_RELEASE, 3)), NOTHING);
    pass(*state, pointer(INPUT_PRESS, 2));
    assert_int_equal(pass(*state, pointer(INPUT_RELEASE, 2)), NOTHING);
    assert_int_equal(pass(*state, pointer(INPUT_PRESS, 4)), 4);
    assert_int_equal(pass(*state, pointer(INPUT_RELEASE, 4)), NOTHING);
}

static void a_click_gives_the_keys_back_to_the_default(void **state) {
    pass(*state, key(KEY_LEFT));
    pass(*state, pointer(INPUT_PRESS, 5));
    pass(*state, pointer(INPUT_RELEASE, 5));
    assert_int_equal(pass(*state, key(KEY_SPACE)), 1);
}

static void a_press_does_not_carry_over_to_the_next_screen(void **state) {
    pass(*state, pointer(INPUT_PRESS, 0));
    ui_change_screen(*state, (widget_id){0});
    pass(*state, (input){0});
    assert_int_equal(pass(*state, pointer(INPUT_RELEASE, 0)), NOTHING);
}

static int tap_small_buttons(ui *gui, point at, bool finger, int ground_flags) {
    static const input_kind KINDS[] = {INPUT_NONE, INPUT_PRESS, INPUT_RELEASE};
    int clicked = NOTHING;
    for (int step = 0; step < 3; step++) {
        ui_begin(gui, (rect){0, 0, 390, 844}, (input){KINDS[step], .at = at, .finger = finger});
        ui_widget(gui, ID("ground"), gui->window, WIDGET_POINTER_ONLY | ground_flags);
        for (int i = 0; i < 2; i++) {
            rect area = {100 + 36 * (float)i, 100, 28, 28};
            clicked = ui_widget(gui, ID_AT("small", i), area, 0).clicked ? i : clicked;
        }
        ui_end(gui);
    }
    return clicked;
}

static void a_finger_that_just_misses_presses_the_nearest_small_button(void **state) {
    assert_int_equal(tap_small_buttons(*state, (point){110, 92}, true, WIDGET_GROUND), 0);
    assert_int_equal(tap_small_buttons(*state, (point){130, 110}, true, WIDGET_GROUND), 0);
    assert_int_equal(tap_small_buttons(*state, (point){134, 110}, true, WIDGET_GROUND), 1);
    assert_int_equal(tap_small_buttons(*state, (point){110, 85}, true, WIDGET_GROUND), NOTHING);
    assert_int_equal(tap_small_buttons(*state, (point){110, 92}, false, WIDGET_GROUND), NOTHING);
    assert_int_equal(tap_small_buttons(*state, (point){110, 92}, true, 0), NOTHING);
}

#define screen_test(test) cmocka_unit_test_setup_teardown(test, open_screen, close_screen)

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_test(tab_goes_round_both_ways),
        screen_test(arrows_go_by_position_and_stop_at_the_edge),
        screen_test(keys_press_the_focused_widget_once),
        screen_test(a_click_is_a_press_and_release_on_one_widget),
        screen_test(a_click_gives_the_keys_back_to_the_default),
        screen_test(a_finger_that_just_misses_presses_the_nearest_small_button),
        screen_test(a_press_does_not_carry_over_to_the_next_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
