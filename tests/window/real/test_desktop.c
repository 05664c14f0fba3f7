// The real window under a window manager.
#include "testing.h"

#include "alloc.h"
#include "disk.h"
#include "process.h"
#include "settings.h"
#include "terminal.h"
#include "window.h"

#include <signal.h>
#include <unistd.h>

static pid_t manager;

#define run(tool, ...)                                                                             \
    terminal_run_with((terminal_setup){.program = (tool)}, (const char *[]){__VA_ARGS__, NULL})

static bool succeeded(terminal ran) {
    bool well = ran.status == 0;
    terminal_free(&ran);
    return well;
}

static int enter(void **state) {
    int failed = window_enter(state);
    window_start_server(*state);
    char folder[1024];
    require(getcwd(folder, sizeof folder));
    setenv("HOME", folder, 1); // where the manager runs its command once it is ready
    manager = process_start(
        (const char *[]){OPENBOX, "--sm-disable", "--startup", "touch managing", NULL},
        "manager errors");
    for (int tries = 0; tries < 12000 && access("managing", F_OK) != 0; tries++) {
        usleep(10000);
    }
    return failed || !succeeded(run(WMCTRL, "-m"));
}

static int leave(void **state) {
    process_end(&manager, SIGKILL);
    return window_leave(state);
}

static void start(window *game, const char *flag) {
    window_start_as_given(game, (const char *[]){WINDOW_PROGRAM, flag, NULL});
}

// window_key would follow it with a click, which a shrinking window can miss.
static void press_f11(void) {
    assert_true(succeeded(run(XDOTOOL, "key", "F11")));
}

static void remember_size(int width, int height) {
    settings chosen;
    problem why;
    assert_true(settings_load(settings_path().text, &chosen, &why));
    chosen.window_width = width;
    chosen.window_height = height;
    assert_true(settings_save_changes(settings_path().text, NULL, &chosen, &why));
}

// The number after `label` in what xwininfo says of the window.
static long measure(const char *label) {
    terminal ran = run(XWININFO, "-name", "Snakes & Ladders", "-stats", "-size");
    assert_contains(ran.out, label);
    long figure = strtol(strstr(ran.out, label) + strlen(label), NULL, 10);
    terminal_free(&ran);
    return figure;
}

static void wait_for_size(window *game, int width, int height) {
    window_wait_until(game, window_figure(game, "width") == width &&
                                window_figure(game, "height") == height);
    window_click_at(game, (point){WINDOW_SCREEN_WIDTH / 2.0f - 330, WINDOW_SCREEN_HEIGHT / 2.0f});
}

static void have_manager_do(const char *change) {
    assert_true(succeeded(run(WMCTRL, "-r", "Snakes & Ladders", "-b", change)));
}

static void a_remembered_window_opens_wholly_on_the_screen(void **state) {
    static const int sizes[][2] = {{WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT},
                                   {900, WINDOW_SCREEN_HEIGHT - 10},
                                   {900, WINDOW_SCREEN_HEIGHT - 41},
                                   {3000, 2000}};
    window *game = *state;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        remember_size(sizes[i][0], sizes[i][1]);
        start(game, NULL);
        long left = measure("Absolute upper-left X:");
        long top = measure("Absolute upper-left Y:");
        assert_in_range(left, 0, WINDOW_SCREEN_WIDTH - measure("Width:"));
        assert_in_range(top, measure("Relative upper-left Y:"),
                        WINDOW_SCREEN_HEIGHT - measure("Height:"));
        assert_true(measure("Height:") > WINDOW_SCREEN_HEIGHT - 50);
        window_quit(game);
    }
}

static void the_minimum_size_outlives_the_making_of_a_renderer(void **state) {
    window *game = *state;
    setenv("SDL_RENDER_DRIVER", "opengl", 1);
    start(game, NULL);
    unsetenv("SDL_RENDER_DRIVER");
    assert_int_equal(measure("Program supplied minimum size:"), 480);
}

static void a_window_that_opened_full_screen_has_its_size_and_minimum(void **state) {
    window *game = *state;
    remember_size(700, 500);
    start(game, "--fullscreen");
    wait_for_size(game, WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT);
    press_f11();
    wait_for_size(game, 700, 500);
    assert_int_equal(measure("Program supplied minimum size:"), 480);
}

static void one_f11_undoes_what_the_manager_did(void **state) {
    window *game = *state;
    remember_size(700, 500);
    start(game, NULL);
    long left = measure("Absolute upper-left X:");
    have_manager_do("add,fullscreen");
    wait_for_size(game, WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT);
    press_f11();
    wait_for_size(game, 700, 500);
    assert_in_range(measure("Absolute upper-left X:"), left - 5, left + 5);

    press_f11();
    wait_for_size(game, WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT);
    have_manager_do("remove,fullscreen");
    wait_for_size(game, 700, 500);
    press_f11();
    wait_for_size(game, WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT);
}

static void the_managers_full_screen_is_not_remembered_as_a_size(void **state) {
    window *game = *state;
    remember_size(700, 500);
    start(game, NULL);
    have_manager_do("add,fullscreen");
    wait_for_size(game, WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT);
    window_quit(game);
    start(game, NULL);
    assert_int_equal(measure("Width:"), 700);
    assert_int_equal(measure("Height:"), 500);
}

#define desktop_test(test) cmocka_unit_test_setup_teardown(test, enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(a_remembered_window_opens_wholly_on_the_screen),
        desktop_test(the_minimum_size_outlives_the_making_of_a_renderer),
        desktop_test(a_window_that_opened_full_screen_has_its_size_and_minimum),
        desktop_test(one_f11_undoes_what_the_manager_did),
        desktop_test(the_managers_full_screen_is_not_remembered_as_a_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
