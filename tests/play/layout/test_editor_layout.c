#include "alloc.h"
#include "editor_layout.h"
#include "testing.h"

static void check_layout(rect window, float unit, float text_zoom, grid squares) {
    editor_layout made = editor_layout_for(window, unit, text_zoom, squares);
    const rect parts[] = {made.board, made.header, made.guide, made.box, made.tools, made.play};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        rect inside = rect_overlap(parts[i], window);
        assert_near(inside.w * inside.h / (parts[i].w * parts[i].h), 1, 1e-4);
        for (size_t j = 0; j < i; j++) {
            rect shared = rect_overlap(parts[i], parts[j]);
            assert_true(shared.w * shared.h == 0);
        }
    }
    assert_true(made.box.h >= 209 * unit && made.box.w * made.box.h >= 340 * 340 * unit * unit);
    assert_true(made.tools.w >= 320 * unit);
    board_place place = board_place_fit(squares, made.board);
    rect frame = board_place_frame(&place);
    assert_true(fmaxf(frame.w, frame.h) >= 0.3f * fminf(window.w, window.h));
}

static void every_part_has_room_in_every_window(void **state) {
    (void)state;
    static const float windows[][3] = {{640, 480, 0.683f}, {700, 700, 1},       {800, 1280, 1},
                                       {1280, 800, 1},     {1920, 1080, 1.42f}, {3000, 700, 1}};
    static const grid grids[] = {{36, 6, 6, false, true},
                                 {60, 30, 2, false, false},
                                 {60, 2, 30, false, false},
                                 {1024, 32, 32, true, false}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        for (size_t j = 0; j < COUNT_OF(grids); j++) {
            rect window = {0, 0, windows[i][0], windows[i][1]};
            check_layout(window, windows[i][2], 1, grids[j]);
            check_layout(window, windows[i][2], 1.22f, grids[j]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_part_has_room_in_every_window)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
