// Four pixels at a time, as in a browser, against the most that this processor can take.
#include "testing.h"

#include "cases.h"
#include "copying.h"
#include "pixels.h"
#include "stretch.h"
#include "turning.h"
#include "wide.h"

enum { SIDE = 90, CASES = 300 };

static float fraction(snl_generator *random, int low, int high) {
    return (float)cases_random(random, 64 * low, 64 * high) / 64;
}

// With runs of one colour, and of none, for the quick ways to meet.
static image *random_image(snl_generator *random, image_kind kind, int width, int height) {
    image *made = image_create(kind, width, height);
    uint32_t pixel = 0;
    for (int i = 0; i < made->stride / 4 * height; i++) {
        if (cases_random(random, 0, 9) == 0) {
            color ink = color_hex((uint32_t)snl_generator_next(random) & 0xFFFFFF);
            ink.a = (uint8_t)clampi(cases_random(random, -200, 500), 0, 255);
            pixel = pixel_of(ink);
        }
        pixels_row(made, 0)[i] = pixel;
    }
    return made;
}

typedef void drawer(image *narrow, image *wide, const image *source, snl_generator *random);

static void assert_both_agree(drawer *draw, image_kind kind) {
    snl_generator random = {5};
    int changed = 0;
    for (int i = 0; i < CASES; i++) {
        image *papers[3];
        for (int n = 0; n < 3; n++) {
            papers[n] = random_image(&(snl_generator){7}, IMAGE_TRANSLUCENT, SIDE, SIDE);
            image_clip(papers[n],
                       (rect){(float)(i % 9), (float)(i % 7), (float)(SIDE - i % 40), 80});
        }
        int width = cases_random(&random, 2, 60);
        image *source = random_image(&random, kind, width, cases_random(&random, 2, 60));
        draw(papers[0], papers[1], source, &random);
        assert_memory_equal(papers[0]->pixels, papers[1]->pixels, sizeof(uint32_t[SIDE][SIDE]));
        changed += memcmp(papers[0]->pixels, papers[2]->pixels, sizeof(uint32_t[SIDE][SIDE])) != 0;
        image_release(source);
        for (int n = 0; n < 3; n++) {
            image_release(papers[n]);
        }
    }
    assert_true(changed > CASES / 2);
}

static void copy(image *narrow, image *wide, const image *source, snl_generator *random) {
    point at = {(float)cases_random(random, -20, 70), 0};
    at.y = (float)cases_random(random, -20, 70);
    copying_draw(narrow, source, at);
    WIDEST(copying_draw)(wide, source, at);
}

static void turn(image *narrow, image *wide, const image *source, snl_generator *random) {
    float size = fraction(random, 0, 3) + 0.2f;
    transform placed = transform_about(source, (point){0.5f, 0.5f}, (point){40, 50},
                                       (point){size, 1.1f}, fraction(random, 1, 7));
    color tint = {200, 9, 90, (uint8_t)clampi(cases_random(random, 0, 500), 0, 255)};
    float light = lesser(fraction(random, 0, 2), 1);
    assert_true(turning_draw(narrow, source, placed, tint, light));
    assert_true(WIDEST(turning_draw)(wide, source, placed, tint, light));
}

static void bend(image *narrow, image *wide, const image *skin, snl_generator *random) {
    float angle = fraction(random, 0, 7);
    ribbon_rib ribs[2] = {
        {{45, 45}, {cosf(angle), sinf(angle)}, fraction(random, 1, 30), 0.7f, 0.6f}};
    ribs[1].at = point_add(ribs[0].at, point_scale(ribs[0].heading, fraction(random, 1, 40)));
    ribs[1].heading = (point){cosf(angle + 0.2f), sinf(angle + 0.2f)};
    ribs[1].half_width = fraction(random, 1, 30);
    stretch_pen pen = {*skin, 0, {1.5f, 3}, 0xFF102030, fraction(random, 0, 3), 0.6f, {1, 0.5f}};
    stretch_draw(narrow, &pen, ribs, narrow->clip);
    WIDEST(stretch_draw)(wide, &pen, ribs, wide->clip);
}

static void copying_is_the_same(void **state) {
    (void)state;
    assert_both_agree(copy, IMAGE_TRANSLUCENT);
    assert_both_agree(copy, IMAGE_OPAQUE);
}

static void turning_is_the_same(void **state) {
    (void)state;
    assert_both_agree(turn, IMAGE_TRANSLUCENT);
    assert_both_agree(turn, IMAGE_MASK);
}

static void bending_is_the_same(void **state) {
    (void)state;
    assert_both_agree(bend, IMAGE_TRANSLUCENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copying_is_the_same),
        cmocka_unit_test(turning_is_the_same),
        cmocka_unit_test(bending_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
