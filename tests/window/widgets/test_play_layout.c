// The game's layout, at the scale that the interface gives each window.
#include "testing.h"

#include "alloc.h"
#include "cases.h"
#include "play_layout.h"
#include "ui.h"

typedef struct part {
    const char *name;
    rect area;
} part;

// Parts are rounded to whole pixels one by one, so they may share a line of them.
static bool is_inside(rect inner, rect outer) {
    rect both = rect_overlap(inner, outer);
    return inner.w > 0 && inner.h > 0 && both.w >= inner.w - 1 && both.h >= inner.h - 1;
}

static void check_layout(ui *gui, rect window, grid squares, int players, bool has_pad) {
    ui_begin(gui, window, (input){0});
    play_layout layout = play_layout_for(window, gui->unit, squares, players, has_pad);
    part parts[SNL_MAX_PLAYERS + 5] = {{"board", board_place_frame(&layout.board)},
                                       {"header", layout.header},
                                       {"tray", layout.tray}};
    int count = 3;
    for (int i = 0; i < players; i++) {
        parts[count++] = (part){"card", layout.cards[i]};
    }
    if (has_pad) {
        parts[count++] = (part){"pad", layout.pad};
        assert_true(is_inside(layout.pad_room, layout.pad));
        assert_true(is_inside(layout.pad_title, layout.pad));
    }
    if (layout.recent.h > 0) {
        parts[count++] = (part){"recent", layout.recent};
    }
    phrase where =
        phrase_of("at %.0f x %.0f with %d squares in %d columns and %d players", (double)window.w,
                  (double)window.h, squares.squares, squares.columns, players);
    for (int i = 0; i < count; i++) {
        if (!is_inside(parts[i].area, window)) {
            fail_msg("the %s leaves the window %s", parts[i].name, where.text);
        }
        for (int j = 0; j < i; j++) {
            rect both = rect_overlap(parts[i].area, parts[j].area);
            if (both.w > 1 && both.h > 1) {
                fail_msg("the %s meets the %s %s", parts[i].name, parts[j].name, where.text);
            }
        }
    }
    if (layout.tray.h < 200 * gui->unit || layout.tray.w < 250 * gui->unit) {
        fail_msg("the tray has no room for its dice %s", where.text);
    }
}

static grid grid_with(int squares, int columns) {
    columns = columns < squares ? columns : squares;
    return (grid){squares, columns, (squares + columns - 1) / columns, false, false};
}

static void usual_windows_hold_the_extreme_boards(void **state) {
    (void)state;
    static const point windows[] = {{DISPLAY_MIN_WIDTH, DISPLAY_MIN_HEIGHT},
                                    {640, 480},
                                    {700, 700},
                                    {800, 1280},
                                    {1280, 800},
                                    {1920, 1080},
                                    {3440, 1440},
                                    {3840, 2160},
                                    {480, 2000},
                                    {3000, 400}};
    static const int boards[][2] = {{4, 2},     {4, 100},    {25, 5},    {100, 10}, {100, 2},
                                    {100, 100}, {1024, 100}, {1024, 32}, {1024, 2}};
    ui *gui = ui_create();
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        for (size_t j = 0; j < COUNT_OF(boards); j++) {
            for (int k = 0; k < 2 * SNL_MAX_PLAYERS; k++) {
                check_layout(gui, (rect){0, 0, windows[i].x, windows[i].y},
                             grid_with(boards[j][0], boards[j][1]), k / 2 + 1, k % 2);
            }
        }
    }
    ui_destroy(gui);
}

static void random_windows_hold_random_boards(void **state) {
    (void)state;
    snl_generator random = {5};
    ui *gui = ui_create();
    for (int i = 0; i < 20000; i++) {
        int most = i % 2 ? 1200 : 4000;
        rect window = {0};
        window.w = (float)cases_random(&random, DISPLAY_MIN_WIDTH, most);
        window.h = (float)cases_random(&random, DISPLAY_MIN_HEIGHT, most);
        int squares = cases_random(&random, SNL_MIN_SQUARES, i % 3 ? 120 : DESIGN_WINDOW_SQUARES);
        int columns = cases_random(&random, DESIGN_MIN_COLUMNS, i % 5 ? 14 : DESIGN_MAX_COLUMNS);
        check_layout(gui, window, grid_with(squares, columns),
                     cases_random(&random, 1, SNL_MAX_PLAYERS), i % 7);
    }
    ui_destroy(gui);
}

static void the_classic_board_fills_wide_and_tall_windows(void **state) {
    (void)state;
    play_layout wide = play_layout_for((rect){0, 0, 1280, 800}, 1, grid_with(100, 10), 2, true);
    play_layout tall = play_layout_for((rect){0, 0, 800, 1280}, 1, grid_with(100, 10), 2, true);
    assert_true(board_place_frame(&wide.board).h > 700);
    assert_true(board_place_frame(&tall.board).w > 700);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usual_windows_hold_the_extreme_boards),
        cmocka_unit_test(random_windows_hold_random_boards),
        cmocka_unit_test(the_classic_board_fills_wide_and_tall_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
