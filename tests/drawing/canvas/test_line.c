#include "alloc.h"
#include "line.h"
#include "pixels.h"
#include "testing.h"

enum { SIDE = 200 };

static const polygon_ink WHITE = {.solid = 0xFFFFFFFF};
static const line_pen GROWING = {.width = 30};

// With no pen it is filled.
static image *draw(const point *points, size_t count, const line_pen *pen, bool closed, rect clip) {
    image *made = image_create(IMAGE_TRANSLUCENT, SIDE, SIDE);
    image_clip(made, clip);
    polygon outline = {.onto = made};
    line run = {0};
    for (size_t i = 0; i < count; i++) {
        line_to(&run, points[i]);
    }
    if (pen == &GROWING) {
        line_add_grown(&run, pen->width / 2, &outline);
    } else if (pen) {
        line_add_stroke(&run, closed, pen, &outline);
    } else {
        line_add_inside(&run, &outline);
    }
    polygon_fill(&outline, &WHITE);
    polygon_free(&outline);
    free(run.points);
    return made;
}

static float area_of(const point *points, size_t count, const line_pen *pen, bool closed) {
    image *drawn = draw(points, count, pen, closed, (rect){0, 0, SIDE, SIDE});
    uint32_t sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        sum += pixels_row(drawn, 0)[i] >> 24;
    }
    image_release(drawn);
    return (float)sum / 255;
}

static void a_filling_covers_its_area(void **state) {
    (void)state;
    static const point TRIANGLE[] = {{10.3f, 20.5f}, {190.3f, 20.5f}, {77.7f, 120.5f}};
    assert_float_equal(area_of(TRIANGLE, 3, NULL, true), 9000, 3);
    static const point VAST[] = {{-1e5f, -1e5f}, {1e5f, 1e5f}, {-1e5f, 1e5f}};
    assert_float_equal(area_of(VAST, 3, NULL, true), 0.5f * SIDE * SIDE, 5);
}

static void caps_and_joins_cover_theirs(void **state) {
    (void)state;
    static const point SQUARE[] = {{100, 30}, {160, 110}, {80, 170}, {20, 90}}; // 100 a side
    static const struct {
        size_t count;
        line_pen pen;
        float area;
    } CASES[] = {
        {1, {20, CAP_BUTT, false, 4}, 0},
        {1, {20, CAP_ROUND, false, 4}, 100 * PI},
        {2, {20, CAP_BUTT, false, 4}, 2000},
        {2, {20, CAP_SQUARE, false, 4}, 2400},
        {3, {20, CAP_BUTT, false, 4}, 4000},
        {3, {20, CAP_BUTT, false, 1.4f}, 3950},
        {4, {20, CAP_BUTT, true, 1}, 7600 + 100 * PI},
        {4, {20, CAP_ROUND, false, 4}, 8000},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_float_equal(area_of(SQUARE, CASES[i].count, &CASES[i].pen, CASES[i].count == 4),
                           CASES[i].area, 5);
    }
}

static void a_ring_grows_by_its_length_and_a_disc(void **state) {
    (void)state;
    static const point SQUARE[] = {{100, 30}, {160, 110}, {80, 170}, {20, 90}};
    assert_float_equal(area_of(SQUARE, 4, &GROWING, true), 100 * 100 + 400 * 15 + PI * 15 * 15, 8);
}

static void a_clip_changes_nothing_inside_it(void **state) {
    (void)state;
    static const point STAR[] = {{100, -40}, {170, 230}, {-30, 60}, {240, 61}, {20, 190}};
    const line_pen pen = {13, CAP_ROUND, true, 1};
    const rect clip = {37, 41, 128, 77};
    image *whole = draw(STAR, COUNT_OF(STAR), &pen, true, (rect){0, 0, SIDE, SIDE});
    image *part = draw(STAR, COUNT_OF(STAR), &pen, true, clip);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool inside = rect_contains(clip, (point){(float)x + 0.5f, (float)y + 0.5f});
            int expected = inside ? (int)(pixels_row(whole, y)[x] >> 24) : 0;
            assert_true(abs((int)(pixels_row(part, y)[x] >> 24) - expected) <= inside);
        }
    }
    image_release(whole);
    image_release(part);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_filling_covers_its_area),
        cmocka_unit_test(caps_and_joins_cover_theirs),
        cmocka_unit_test(a_ring_grows_by_its_length_and_a_disc),
        cmocka_unit_test(a_clip_changes_nothing_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
