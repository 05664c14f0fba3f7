// Every screen, by each kind of input alone.
#include "testing.h"

#include "sight.h"
#include "tour.h"

static void a_mouse_is_enough(void **state) {
    tour_walk(*state, HAND_MOUSE, "640x480", NULL);
}

static void a_finger_is_enough(void **state) {
    tour_walk(*state, HAND_TOUCH, "480x720", NULL);
}

static void a_keyboard_is_enough(void **state) {
    tour_walk(*state, HAND_KEYBOARD, "640x480", NULL);
}

static void a_controller_is_enough(void **state) {
    tour_walk(*state, HAND_CONTROLLER, "640x480", NULL);
}

static void assert_focus_shows(rig *game) {
    app_draw(game->app);
    const widget *focused = rig_widget(game, ui_focused(game->gui));
    require(focused);
    rect near = rect_inset(focused->area, -ui_px(game->gui, 16));
    rect seen = rect_overlap(focused->visible, game->gui->window);
    int ringed = sight_count(game, near, game->gui->palette->focus);
    game->gui->keyboard = false;
    app_draw(game->app);
    int plain = sight_count(game, near, game->gui->palette->focus);
    if (ringed < plain + 20 || seen.h < focused->area.h - 1 || seen.w < focused->area.w - 1) {
        fail_msg("the focus cannot be seen on %s/%d of the %s screen: %d pixels, %d without it",
                 focused->id.name, focused->id.index, rig_screen(game), ringed, plain);
    }
}

static void tab_round_the_screen(rig *game) {
    size_t stops = 0;
    for (size_t i = 0; i < game->gui->widgets.count; i++) {
        stops += !(game->gui->widgets.items[i].flags & WIDGET_POINTER_ONLY);
    }
    widget_id first = ui_focused(game->gui);
    for (size_t i = 1; i <= stops; i++) {
        hand_key(game, SDLK_TAB, 0);
        assert_int_equal(ui_same_id(ui_focused(game->gui), first), i == stops);
        assert_focus_shows(game);
    }
}

static void tab_reaches_every_widget_and_shows_it(void **state) {
    tour_walk(*state, HAND_KEYBOARD, "480x400", tab_round_the_screen);
}

enum { MOST_WIDGETS = 100 };

typedef struct id_set {
    widget_id ids[MOST_WIDGETS];
    int count;
} id_set;

static bool has_id(const id_set *set, widget_id id) {
    for (int i = 0; i < set->count; i++) {
        if (ui_same_id(set->ids[i], id)) {
            return true;
        }
    }
    return false;
}

static void explore_with_the_pad(rig *game) {
    id_set reached = {{ui_focused(game->gui)}, 1};
    for (int i = 0; i < reached.count; i++) {
        for (int way = SDL_CONTROLLER_BUTTON_DPAD_UP; way <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
             way++) {
            game->gui->focus = reached.ids[i];
            game->gui->focus_moved = true;
            rig_pump(game);
            // On the editor's board the pad moves a cursor, until that comes to the edge.
            int presses = ui_same_id(reached.ids[i], ID("squares")) ? 10 : 1;
            while (presses-- > 0 && ui_same_id(ui_focused(game->gui), reached.ids[i])) {
                hand_button(game, (SDL_GameControllerButton)way);
            }
            if (!has_id(&reached, ui_focused(game->gui))) {
                require(reached.count < MOST_WIDGETS);
                reached.ids[reached.count++] = ui_focused(game->gui);
            }
        }
    }
    for (size_t i = 0; i < game->gui->widgets.count; i++) {
        const widget *one = &game->gui->widgets.items[i];
        if (!(one->flags & (WIDGET_POINTER_ONLY | WIDGET_DISABLED)) && !has_id(&reached, one->id)) {
            fail_msg("no arrow leads to %s/%d on the %s screen", one->id.name, one->id.index,
                     rig_screen(game));
        }
    }
}

static void the_arrows_reach_every_widget_of_a_wide_window(void **state) {
    tour_walk(*state, HAND_CONTROLLER, "760x480", explore_with_the_pad);
}

static void the_arrows_reach_every_widget_of_a_tall_window(void **state) {
    tour_walk(*state, HAND_CONTROLLER, "480x760", explore_with_the_pad);
}

static void a_controller_can_come_and_go_in_a_game(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "1", "--speed", "instant");
    for (size_t throws = 1; throws <= 10; throws++) { // more often than it has room for them
        hand_plug_in(game);
        hand_button(game, SDL_CONTROLLER_BUTTON_A);
        assert_int_equal(match_throw_count(rig_match(game)), throws);
        hand_unplug(game);
    }
    hand_plug_in(game);
    hand_button(game, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(match_throw_count(rig_match(game)), 9);
    hand_button(game, SDL_CONTROLLER_BUTTON_START);
    assert_screen(game, "pause");
    hand_button(game, SDL_CONTROLLER_BUTTON_B);
    assert_screen(game, "play");
}

static void a_trembling_stick_moves_the_focus_once(void **state) {
    static const Sint16 wobble[] = {4000, 15000, 25000, 19000, 26000, 12000, 32767};
    rig *game = *state;
    rig_start(game, NULL);
    hand_plug_in(game);
    for (int i = 0; i < 7; i++) {
        hand_stick(game, SDL_CONTROLLER_AXIS_LEFTY, wobble[i]);
    }
    assert_string_equal(ui_focused(game->gui).name, "journey");
    hand_stick(game, SDL_CONTROLLER_AXIS_LEFTY, 0);
    hand_stick(game, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    assert_string_equal(ui_focused(game->gui).name, "play");
}

static void a_second_finger_does_not_throw(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--speed", "instant");
    hand_point(game, HAND_TOUCH, INPUT_PRESS, rect_center(rig_widget(game, ID("board"))->area));
    rig_send(game, (SDL_Event){.tfinger = {SDL_FINGERDOWN, .fingerId = 1, .x = 0.3f, .y = 0.5f}});
    assert_int_equal(match_throw_count(rig_match(game)), 1);
}

static void a_name_is_typed_and_pasted_in_any_script(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID("name"));
    hand_key(game, SDLK_m, 0); // no shortcut here
    hand_type(game, "mé語");
    hand_key(game, SDLK_BACKSPACE, 0);
    hand_key(game, SDLK_LEFT, 0);
    hand_paste(game, "अनु\n🐍");
    hand_key(game, SDLK_RETURN, 0);
    hand_click(game, ID_AT("name", 1));
    hand_paste(game, "ééééééééééééééééééééééééX");
    assert_contains(rig_notices(game).text, "24");
    hand_key(game, SDLK_RETURN, 0);
    hand_click(game, ID("start"));
    const seat *seats = match_lineup(rig_match(game))->seats;
    assert_string_equal(seats[0].name, "mअनु 🐍é");
    assert_string_equal(seats[1].name, "éééééééééééééééééééééééé");
    assert_false(shell_is_muted(game->shell));
}

static uint64_t look_of_shortcuts_over(rig *game, widget_id page) {
    rig_start(game, "--size", "1280x800");
    hand_click(game, page);
    hand_key(game, SDLK_F1, 0);
    assert_screen(game, "shortcuts");
    hand_point(game, HAND_MOUSE, INPUT_MOVE, (point){0, 0});
    rig_rest(game);
    return sight_hash(display_frame(game->app->window));
}

static void no_page_sticks_out_behind_a_dialog(void **state) {
    uint64_t over_set_up = look_of_shortcuts_over(*state, ID("new"));
    assert_true(look_of_shortcuts_over(*state, ID("grown-ups")) == over_set_up);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_mouse_is_enough),
        rig_test(a_finger_is_enough),
        rig_test(a_keyboard_is_enough),
        rig_test(a_controller_is_enough),
        rig_test(tab_reaches_every_widget_and_shows_it),
        rig_test(the_arrows_reach_every_widget_of_a_wide_window),
        rig_test(the_arrows_reach_every_widget_of_a_tall_window),
        rig_test(a_controller_can_come_and_go_in_a_game),
        rig_test(a_trembling_stick_moves_the_focus_once),
        rig_test(no_page_sticks_out_behind_a_dialog),
        rig_test(a_second_finger_does_not_throw),
        rig_test(a_name_is_typed_and_pasted_in_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
