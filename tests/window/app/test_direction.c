// The interface, mirrored for those who read from right to left.
#include "testing.h"

#include "sight.h"
#include "tour.h"

static void set_direction(rig *game, bool right_to_left) {
    game->gui->right_to_left = right_to_left;
    rig_pump(game);
}

// What lies on the board, and the drawn keyboard.
static bool keeps_its_direction(const rig *game, widget_id id) {
    if (strcmp(rig_screen(game), "prompt") == 0) {
        return strcmp(id.name, "back") != 0;
    }
    if (strcmp(rig_screen(game), "question") == 0 || strcmp(rig_screen(game), "homework") == 0) {
        return strstr("|letter|shift|signs|alphabet|space|erase|done|play|",
                      phrase_of("|%s|", id.name).text);
    }
    bool beside_a_square = strcmp(rig_screen(game), "square") == 0;
    const table *laid = shell_top(game->shell)->kind->shows_game ? rig_table(game) : NULL;
    return beside_a_square || strcmp(id.name, "pad") == 0 ||
           strcmp(id.name, "dragged piece") == 0 ||
           (laid && rect_contains(board_place_frame(&laid->layout.board),
                                  rect_center(rig_widget(game, id)->area)));
}

// It leaves the screen mirrored, so the tour goes on by what is then on show.
static void assert_mirrored(rig *game) {
    enum { MOST_WIDGETS = 100 };
    widget plain[MOST_WIDGETS];
    set_direction(game, false);
    size_t count = game->gui->widgets.count;
    require(count > 0 && count <= MOST_WIDGETS);
    memcpy(plain, game->gui->widgets.items, count * sizeof *plain);
    set_direction(game, true);
    assert_int_equal(game->gui->widgets.count, count);
    for (const widget *one = plain; one < plain + count; one++) {
        rect area = rig_widget(game, one->id)->area;
        float from_right = game->gui->window.w - area.x - area.w;
        if (!keeps_its_direction(game, one->id) &&
            (fabsf(from_right - one->area.x) > 1.5f || fabsf(area.y - one->area.y) > 0.5f)) {
            fail_msg(
                "%s/%d on the %s screen is %.0f from the left, but mirrored %.0f from the right",
                one->id.name, one->id.index, rig_screen(game), (double)one->area.x,
                (double)from_right);
        }
    }
}

static void every_screen_is_mirrored_and_takes_clicks(void **state) {
    tour_walk(*state, HAND_MOUSE, "760x480", assert_mirrored);
}

static void every_tall_screen_is_mirrored_and_takes_keys(void **state) {
    tour_walk(*state, HAND_KEYBOARD, "480x760", assert_mirrored);
}

static void arrows_and_sliders_go_the_way_that_they_look(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    set_direction(game, true);
    game->gui->focus = ID("journey");
    hand_key(game, SDLK_LEFT, 0);
    assert_string_equal(ui_focused(game->gui).name, "workshop");

    hand_click(game, ID("grown-ups"));
    hand_click(game, ID("settings"));
    hand_click(game, ID("volume"));
    rect slider = rig_widget(game, ID("volume"))->visible;
    hand_tap(game, HAND_MOUSE, (point){slider.x + slider.w - 2, rect_center(slider).y});
    assert_int_equal(game->shell->settings.volume, 0);
    game->gui->focus = ID("volume");
    hand_key(game, SDLK_LEFT, 0);
    assert_true(game->shell->settings.volume > 0);
}

static void the_board_changes_sides_but_is_not_turned_round(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--throws", "3", "--size", "800x500");
    set_direction(game, true);
    hand_click(game, ID("act"));
    rig_rest(game);
    const table *laid = rig_table(game);
    rect first = playfield_square(&laid->field, 1);
    assert_true(first.x < playfield_square(&laid->field, 2).x);
    assert_true(laid->layout.pad.x + laid->layout.pad.w < first.x);
    assert_true(laid->layout.tray.x + laid->layout.tray.w < laid->layout.pad.x);
    sight_assert_pieces(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_screen_is_mirrored_and_takes_clicks),
        rig_test(every_tall_screen_is_mirrored_and_takes_keys),
        rig_test(arrows_and_sliders_go_the_way_that_they_look),
        rig_test(the_board_changes_sides_but_is_not_turned_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
