// The program by ear.
#include "testing.h"

#include "ear.h"
#include "shell.h"
#include "spoken_words.h"
#include "tour.h"

static int wordless_controls;

static void listen_to_each_control(rig *game) {
    if (!speech_is_on(game->shell)) {
        speech_toggle(game->shell);
        rig_pump(game);
    }
    // The focus scrolls each into view, where it is drawn.
    for (size_t i = game->gui->widgets.count; i > 0; i--) {
        hand_press(game, HAND_KEYBOARD, KEY_TAB);
        const widget *focused = rig_widget(game, ui_focused(game->gui));
        buffer words = {0};
        if (focused && !spoken_words_write_control(game->gui, focused, &words)) {
            print_error("%s/%d on the %s screen has nothing to say; see ui_describe\n",
                        focused->id.name, focused->id.index, rig_screen(game));
            wordless_controls++;
        }
        buffer_free(&words);
    }
}

static void every_control_has_words(void **state) {
    tour_walk(*state, HAND_KEYBOARD, "640x480", listen_to_each_control);
    assert_int_equal(wordless_controls, 0);
}

// As somebody does who cannot see: Tab until the words are heard, and then Enter.
static void choose_by_ear(rig *game, const char *words) {
    ear_take();
    for (int presses = 0; !strstr(ear_take(), words); presses++) {
        if (presses > 100) {
            fail_msg("never heard \"%s\" on the %s screen", words, rig_screen(game));
        }
        hand_press(game, HAND_KEYBOARD, KEY_TAB);
    }
    hand_press(game, HAND_KEYBOARD, KEY_ENTER);
}

static void a_whole_game_is_set_up_and_played_by_ear(void **state) {
    rig *game = *state;
    rig_start(game, "--size", "640x480");
    assert_int_equal(ear_open_voices(), 0);
    hand_key(game, SDLK_v, 0);
    const char *greeting = ear_take();
    assert_contains(greeting, "Voice is on\nSnakes & Ladders\n");
    assert_contains(greeting, "Play\n");
    hand_press(game, HAND_KEYBOARD, KEY_ENTER);
    assert_contains(ear_take(), "Who is playing?\n");

    choose_by_ear(game, "text box");
    assert_contains(ear_take(), "Player 1’s name\n");
    hand_type(game, "Z");
    hand_type(game, "é");
    hand_type(game, "è");
    hand_key(game, SDLK_BACKSPACE, 0);
    assert_string_equal(ear_take(), "Z\né\nè\nErased è\n");
    hand_press(game, HAND_KEYBOARD, KEY_ENTER);
    choose_by_ear(game, "Counting help\nbutton\n");
    assert_contains(ear_take(), "Counting help\nbutton, selected\n");
    choose_by_ear(game, "Play\nbutton\n");
    rig_draw(game);
    rig_wait(game, 0.25);
    assert_contains(ear_take(), "Zé’s turn\n");

    const char *heard = "";
    for (int presses = 0; !strstr(heard, " wins!"); presses++) {
        require(presses < 20000);
        hand_key(game, SDLK_SPACE, 0);
        rig_finish_move(game);
        rig_wait(game, 2); // a press that comes sooner is taken for more counting
        heard = ear_take();
        assert_true(*heard);
    }
    assert_true(match_game(rig_match(game))->over);
}

static void the_option_lasts_for_one_run_and_the_setting_for_good(void **state) {
    rig *game = *state;
    rig_start(game, "--voice", "on");
    assert_contains(ear_take(), "Snakes & Ladders");
    shell_tell(game->shell, "All is well");
    rig_wait(game, 1);
    assert_string_equal(ear_take(), "All is well\n");
    shell_keep_settings(game->shell);
    rig_start(game, "--size", "640x480");
    assert_int_equal(ear_open_voices(), 0);
    hand_click(game, ID("grown-ups"));
    hand_click(game, ID("settings"));
    hand_use(game, HAND_KEYBOARD, ID("voice"));
    assert_contains(ear_take(), "switch, on\n");
    rig_start(game, "--voice", "off");
    assert_int_equal(ear_open_voices(), 0);
    rig_start(game, "--size", "640x480");
    assert_int_equal(ear_open_voices(), 1);
}

static void with_no_service_settings_says_what_to_install(void **state) {
    rig *game = *state;
    ear_reset(VOICE_NO_SERVICE);
    rig_start(game, "--voice", "on");
    hand_use(game, HAND_KEYBOARD, ID("grown-ups"));
    hand_use(game, HAND_KEYBOARD, ID("settings"));
    buffer words = {0};
    spoken_words_write_control(game->gui, rig_widget(game, ID("voice")), &words);
    assert_contains(words.bytes, "Install speech-dispatcher");
    buffer_free(&words);
    assert_string_equal(ear_take(), "");
}

static void with_no_voice_the_switch_says_so_and_nothing_covers_the_board(void **state) {
    rig *game = *state;
    ear_reset(VOICE_NO_SERVICE);
    rig_start(game, "classic", "--voice", "on");
    rig_rest(game);
    assert_screen(game, "play");
    assert_string_equal(rig_notices(game).text, "");

    hand_key(game, SDLK_v, 0);
    hand_key(game, SDLK_v, 0);
    rig_rest(game);
    assert_screen(game, "settings");
    const widget *row = rig_widget(game, ID("voice"));
    assert_true(row->visible.h == row->area.h);
    hand_click(game, ID("voice"));
    hand_click(game, ID("voice"));
    rig_rest(game);
    assert_string_equal(rig_notices(game).text, "");
    hand_key(game, SDLK_ESCAPE, 0);
    rig_rest(game);
    assert_screen(game, "play");
}

static void signs_are_said_in_words_on_any_screen(void **state) {
    rig *game = *state;
    rig_start(game, "--voice", "on");
    ear_take();
    shell_tell(game->shell, "12 − 4 = 8");
    rig_wait(game, 1);
    assert_string_equal(ear_take(), "12 minus 4 equals 8\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_whole_game_is_set_up_and_played_by_ear),
        rig_test(the_option_lasts_for_one_run_and_the_setting_for_good),
        rig_test(with_no_service_settings_says_what_to_install),
        rig_test(with_no_voice_the_switch_says_so_and_nothing_covers_the_board),
        rig_test(signs_are_said_in_words_on_any_screen),
        rig_test(every_control_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
