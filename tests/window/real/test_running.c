// Starting the real program, and its window.
#include "testing.h"

#include "disk.h"
#include "scratch.h"
#include "settings.h"
#include "terminal.h"
#include "window.h"

#include <sys/stat.h>
#include <unistd.h>

#define run_game(...)                                                                              \
    terminal_run_with((terminal_setup){.program = WINDOW_PROGRAM},                                 \
                      (const char *[]){__VA_ARGS__, NULL})

static void assert_file_contains(const char *path, const char *part) {
    char *text = testing_read_file(path);
    assert_contains(text, part);
    free(text);
}

static void it_starts_through_a_link_from_another_folder(void **state) {
    window *game = *state;
    assert_int_equal(mkdir("a földer", 0700), 0);
    assert_int_equal(symlink(WINDOW_PROGRAM, "a földer/game"), 0);
    scratch_write("a földer/mine.board", "[board]\nsquares = 12\n[ladders]\n2 = 9\n");
    assert_int_equal(chdir("a földer"), 0);
    window_start_program(
        game, "./game",
        (const char *[]){"mine.board", "--theme", "night", "--throws", "2", "--log", "log", NULL});
    window_click(game, "act");
    assert_file_contains("log", "\"landed\":2,\"jumps\":[9]");
    window_quit(game);
    scratch_assert_holds("../errors", "");
}

static void a_broken_theme_gives_a_notice_and_the_game_goes_on(void **state) {
    window *game = *state;
    assert_int_equal(mkdir("smudged", 0700), 0);
    scratch_write("smudged/theme.ini", "[theme]\nname = Smudged\nnonsense = 1\n");
    window_start(game, "classic", "--theme", "./smudged", "--log", "log");
    assert_contains(window_describe(game), "\nnotice smudged/theme.ini:3: ");
    assert_contains(window_describe(game), "\ntheme jungle\n");
    window_click(game, "notice");
    assert_int_equal(window_figure(game, "notices"), 0);
    window_click(game, "act");
    assert_file_contains("log", "\"player\":1");
    window_quit(game);
    assert_file_contains("errors", "smudged/theme.ini:3: ");
}

static void bad_flags_and_files_are_refused_with_no_display(void **state) {
    (void)state;
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    terminal_expect(run_game("--help"), 0, "--continue");
    terminal_expect(run_game("--version"), 0, PROGRAM_VERSION);

    terminal_expect(run_game("--sped", "fast"), 2, "--sped");
    terminal_expect(run_game("--speed", "warp"), 2, "warp");
    terminal_expect(run_game("--size", "800"), 2, "1280x800");
    terminal_expect(run_game("--size", "800x0"), 2, "height");
    terminal_expect(run_game("--players", "7"), 2, "--players");
    terminal_expect(run_game("--throws", "7"), 2, "7");
    terminal_expect(run_game("classic", "--throws", "7"), 2, "7");
    terminal_expect(run_game("classic", "--continue"), 2, "not both");
    terminal_expect(run_game("--export", "board.gif"), 2, ".pdf");

    scratch_write("down.board", "[ladders]\n9 = 2\n");
    scratch_write("vast.board", "[board]\nsquares = 1025\n");
    scratch_write("cut.game", "# Snakes & Ladders saved game\n[game]\n");
    terminal_expect(run_game("nowhere.board"), 1, "nowhere.board");
    terminal_expect(run_game("down.board"), 1, "down.board:2: ");
    terminal_expect(run_game("vast.board"), 1, "1,024");
    terminal_expect(run_game("cut.game"), 1, "cut.game");
    terminal_expect(run_game("--continue"), 1, "no game");
    terminal_expect(run_game("classic", "--log", "nowhere/log"), 1, "nowhere/log");
    terminal_expect(run_game("classic"), 1, "the window cannot be opened");
}

static void the_layout_follows_the_window(void **state) {
    static const int sizes[][2] = {{1380, 700}, {600, 1080}, {640, 480}};
    window *game = *state;
    window_start(game, "classic", "--throws", "2,3,5", "--speed", "fast", "--log", "log");
    for (int i = 0; i < 3; i++) {
        window_click(game, "act");
        window_resize(game, sizes[i][0], sizes[i][1]);
        rect board = window_widget(game, "board");
        rect roll = window_widget(game, "act");
        assert_near(board.w, board.h, 1);
        assert_true(board.w > 0.55f * fminf((float)sizes[i][0], (float)sizes[i][1]));
        assert_true(sizes[i][0] > sizes[i][1] ? roll.x > board.x + board.w
                                              : roll.y > board.y + board.h);
    }
    window_quit(game);
    assert_file_contains("log", "\"squares\":[7,3]");
    settings kept;
    problem why;
    assert_true(settings_load(settings_path().text, &kept, &why));
    assert_int_equal(kept.window_width, 640);
    assert_int_equal(kept.window_height, 480);
}

static void dragging_moves_a_slider(void **state) {
    window *game = *state;
    window_start(game, NULL);
    window_click(game, "grown-ups");
    window_click(game, "settings");
    rect slider = window_widget(game, "volume");
    window_drag(game, (point){slider.x + slider.w - 4, slider.y + 4}, rect_center(slider));
    settings kept;
    problem why;
    assert_true(settings_load(settings_path().text, &kept, &why));
    assert_in_range(kept.volume, 49, 51);
}

// A lone player has no chances to work out, so the pictures are all that a worker can finish.
static void nothing_is_drawn_once_it_is_idle(void **state) {
    window *game = *state;
    window_start(game, "classic", "--players", "1");
    window_click(game, "act");
    window_wait_until(game, window_figure(game, "drawing") == 0 && window_figure(game, "asleep"));
    long frames = window_figure(game, "frames");
    long passes = window_figure(game, "passes");
    sleep(1); // the time in which nothing may happen; a slow machine cannot fail this
    assert_int_equal(window_figure(game, "frames"), frames);
    assert_in_range(window_figure(game, "passes"), passes, passes + 1);
    window_click(game, "act");
    window_wait_until(game, window_figure(game, "frames") > frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        window_test(it_starts_through_a_link_from_another_folder),
        window_test(a_broken_theme_gives_a_notice_and_the_game_goes_on),
        window_test(bad_flags_and_files_are_refused_with_no_display),
        window_test(the_layout_follows_the_window),
        window_test(dragging_moves_a_slider),
        window_test(nothing_is_drawn_once_it_is_idle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
