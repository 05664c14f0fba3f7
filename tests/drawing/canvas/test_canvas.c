// Shapes, and painting only what changed.
#include "testing.h"

#include "canvas.h"
#include "cases.h"

enum { WIDTH = 203, HEIGHT = 150, THINGS = 14 };

static const color WHITE = {255, 255, 255, 255};

static uint32_t pixel_at(const image *of, int x, int y) {
    return ((const uint32_t *)of->pixels)[y * of->stride / 4 + x];
}

static double covered_area(shape drawn) {
    image *paper = image_create(IMAGE_TRANSLUCENT, WIDTH, HEIGHT);
    image_draw_shape(paper, &drawn);
    double area = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint32_t alpha = pixel_at(paper, x, y) >> 24;
            assert_true(!alpha || rect_contains(shape_bounds(&drawn), (point){(float)x, (float)y}));
            area += alpha / 255.0;
        }
    }
    image_release(paper);
    return area;
}

static void shapes_cover_the_area_that_geometry_gives(void **state) {
    (void)state;
    rect box = {20.3f, 30.6f, 100, 60};
    rect square = {40.5f, 20.25f, 80, 80};
    assert_near(covered_area((shape){.area = {20, 30, 100, 60}, .fill = WHITE}), 6000, 0);
    assert_near(covered_area((shape){.area = box, .fill = WHITE}), 6000, 3);
    assert_near(covered_area((shape){.area = box, .fill = {9, 9, 9, 51}}), 1200, 3);
    assert_near(covered_area((shape){.area = box, .radius = 20, .fill = WHITE}),
                6000 - (4 - PI) * 400, 4);
    assert_near(covered_area((shape){.area = square, .radius = 999, .fill = WHITE}), PI * 1600, 4);
    assert_near(covered_area((shape){.area = square, .radius = 40, .fill = WHITE, .outline = 10}),
                PI * (1600 - 900), 4);
    assert_near(covered_area((shape){.area = box, .fill = WHITE, .outline = 5}), 6000 - 90 * 50, 4);
    assert_near(covered_area((shape){.area = square, .radius = 40, .fill = WHITE, .softness = 16}),
                PI * 1600, 60);
    assert_near(covered_area((shape){.area = {-50, -50, 60, 70}, .fill = WHITE}), 200, 0);
    assert_near(covered_area((shape){.area = {50, 50, -20, 20}, .fill = WHITE}), 0, 0);
}

static void a_fill_shades_from_top_to_bottom(void **state) {
    (void)state;
    image *paper = image_create(IMAGE_TRANSLUCENT, 10, 100);
    image_draw_shape(
        paper, &(shape){.area = paper->clip, .fill = {0, 0, 0, 255}, .bottom = {0, 0, 200, 255}});
    for (int y = 0; y < 100; y++) {
        assert_near(pixel_at(paper, 5, y) & 0xFF, 2 * y, 2);
    }
    image_release(paper);
}

static void a_turned_image_keeps_its_area_and_its_sides(void **state) {
    (void)state;
    image *flag = image_create(IMAGE_TRANSLUCENT, 40, 20);
    image_draw_shape(flag, &(shape){.area = flag->clip, .fill = {255, 0, 0, 255}});
    image_draw_shape(flag, &(shape){.area = {20, 0, 20, 20}, .fill = {0, 0, 255, 255}});
    image *sources[] = {flag, image_mask_of(flag)};
    for (int i = 0; i < 16; i++) {
        const image *source = sources[i % 2];
        float angle = 0.4f * (float)(i + 1);
        point middle = {100, 75};
        image *paper = image_create(IMAGE_TRANSLUCENT, WIDTH, HEIGHT);
        image_draw(
            paper, source,
            transform_about(source, (point){0.5f, 0.5f}, middle, (point){1.5f, 1.5f}, angle));
        double area = 0;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            area += (pixel_at(paper, at % WIDTH, at / WIDTH) >> 24) / 255.0;
        }
        assert_near(area, 60 * 30, 4);
        point right = point_add(middle, (point){20 * cosf(angle), 20 * sinf(angle)});
        assert_int_equal(pixel_at(paper, (int)right.x, (int)right.y),
                         i % 2 ? 0xFFFFFFFF : 0xFF0000FF);
        image_release(paper);
    }
    image_release(sources[0]);
    image_release(sources[1]);
}

static float fraction(snl_generator *random, int low, int high) {
    return (float)cases_random(random, 8 * low, 8 * high) / 8;
}

static rect random_area(snl_generator *random) {
    rect area;
    area.x = fraction(random, -30, WIDTH);
    area.y = fraction(random, -30, HEIGHT);
    area.w = fraction(random, 0, 90);
    area.h = fraction(random, 0, 90);
    return area;
}

static image *random_sprite(snl_generator *random, image_kind kind) {
    int most = kind == IMAGE_OPAQUE ? 120 : 40; // enough to be worth painting round
    int width = cases_random(random, 1, most);
    image *sprite = image_create(kind, width, cases_random(random, 1, most));
    uint8_t *bytes = sprite->pixels;
    for (int i = 0; i < sprite->stride * sprite->height; i++) {
        bytes[i] = i % 4 == 3 ? 255 : (uint8_t)snl_generator_next(random);
    }
    return sprite;
}

// All that is needed to draw one thing, and to draw it again.
typedef struct thing {
    image *sprite; // NULL for a shape
    shape shape;
    transform placed;
    rect clip;
} thing;

static void change(snl_generator *random, thing *one) {
    int kind = cases_random(random, -3, IMAGE_MASK);
    // Often the picture alone changes, and the new one may well have the old one's address.
    bool stays = one->sprite && kind >= 0 && cases_random(random, 0, 1);
    image_release(one->sprite);
    one->sprite = kind < 0 ? NULL : random_sprite(random, (image_kind)kind);
    if (stays) {
        return;
    }
    uint64_t bits = snl_generator_next(random);
    one->shape = (shape){.area = random_area(random), .fill = color_hex((uint32_t)bits & 0xFFFFFF)};
    one->shape.fill.a = bits >> 24 & 1 ? 255 : (uint8_t)(bits >> 32);
    one->shape.bottom = bits >> 25 & 3 ? (color){0} : WHITE;
    one->shape.radius = fraction(random, 0, 30);
    one->shape.outline = bits >> 27 & 1 ? fraction(random, 0, 6) : 0;
    one->shape.softness = bits >> 28 & 1 ? fraction(random, 0, 12) : 0;
    one->clip = bits >> 29 & 3 ? (rect){0, 0, WIDTH, HEIGHT} : random_area(random);
    point at = {one->shape.area.x, one->shape.area.y};
    one->placed = one->sprite && bits >> 31 & 1
                      ? transform_about(one->sprite, (point){0.5f, 0.5f}, at, (point){1.6f, 0.7f},
                                        one->shape.radius)
                      : transform_at(roundf(at.x), roundf(at.y));
}

static void describe(canvas *list, const thing *things) {
    rect window = {0, 0, WIDTH, HEIGHT};
    canvas_begin(list, window);
    canvas_box(list, window, 0, color_hex(0x336699));
    for (int i = 0; i < THINGS; i++) {
        canvas_clip(list, things[i].clip);
        if (things[i].sprite) {
            canvas_image(list, things[i].sprite, things[i].placed, things[i].shape.fill);
        } else {
            canvas_shape(list, things[i].shape);
        }
    }
}

static void draw_each(image *onto, const thing *things) {
    image_draw_shape(onto, &(shape){.area = onto->clip, .fill = color_hex(0x336699)});
    for (const thing *one = things; one < things + THINGS; one++) {
        rect clip = one->clip;
        image_clip(onto, (rect){roundf(clip.x), roundf(clip.y), roundf(clip.w), roundf(clip.h)});
        if (one->sprite) {
            image_draw_tinted(onto, one->sprite, one->placed, one->shape.fill);
        } else {
            image_draw_shape(onto, &one->shape);
        }
    }
}

static void assert_same_pixels(const image *first, const image *second) {
    for (int y = 0; y < first->height; y++) {
        for (int x = 0; x < first->width; x++) {
            if ((pixel_at(first, x, y) ^ pixel_at(second, x, y)) & 0xFFFFFF) {
                fail_msg("%06x is not %06x at %d, %d", pixel_at(first, x, y),
                         pixel_at(second, x, y), x, y);
            }
        }
    }
}

static void painting_the_damage_gives_the_same_pixels_as_painting_it_all(void **state) {
    (void)state;
    snl_generator random = {8};
    thing things[THINGS] = {0};
    canvas *kept = canvas_create();
    image *patched = image_create(IMAGE_OPAQUE, WIDTH, HEIGHT);
    for (int frame = 0; frame < 600; frame++) {
        thing *one = &things[cases_random(&random, 0, THINGS - 1)];
        thing *other = &things[cases_random(&random, 0, THINGS - 1)];
        if (frame % 4 == 3) {
            thing moved = *one;
            *one = *other;
            *other = moved;
        } else {
            change(&random, one);
        }
        describe(kept, things);
        canvas_paint(kept, patched, false);

        image *whole = image_create(IMAGE_OPAQUE, WIDTH, HEIGHT);
        draw_each(whole, things);
        assert_same_pixels(patched, whole);
        image_release(whole);
    }
    for (int i = 0; i < THINGS; i++) {
        image_release(things[i].sprite);
    }
    image_release(patched);
    canvas_destroy(kept);
}

// Large enough for two threads, which then draw from one sprite, turned many ways, at once.
static void a_large_frame_is_painted_as_if_stroke_by_stroke(void **state) {
    (void)state;
    snl_generator random = {3};
    image *sprite = random_sprite(&random, IMAGE_TRANSLUCENT);
    image *frame = image_create(IMAGE_OPAQUE, 1203, 901);
    image *direct = image_create(IMAGE_OPAQUE, 1203, 901);
    canvas *list = canvas_create();
    canvas_begin(list, frame->clip);
    shape veil = {
        .area = {10.5f, -3, 1100, 910}, .radius = 90, .fill = {9, 90, 200, 99}, .softness = 80};
    canvas_shape(list, veil);
    image_draw_shape(direct, &veil);
    for (int i = 0; i < 3000; i++) {
        point at = {fraction(&random, 0, frame->width), 0};
        at.y = fraction(&random, 0, frame->height);
        transform placed =
            transform_about(sprite, (point){0.5f, 0.5f}, at, (point){2, 2}, (float)i);
        canvas_sprite(list, sprite, placed);
        image_draw(direct, sprite, placed);
    }
    canvas_paint(list, frame, true);
    assert_same_pixels(frame, direct);
    canvas_destroy(list);
    image_release(direct);
    image_release(frame);
    image_release(sprite);
}

static float area_painted(canvas *list, image *frame, float disc_x) {
    canvas_begin(list, frame->clip);
    canvas_box(list, frame->clip, 0, WHITE);
    canvas_disc(list, (point){disc_x, 300}, 12, color_hex(0xFF0000));
    damage painted = canvas_paint(list, frame, false);
    float area = 0;
    for (size_t i = 0; i < painted.count; i++) {
        area += painted.areas[i].w * painted.areas[i].h;
    }
    return area;
}

static void only_what_changed_is_painted(void **state) {
    (void)state;
    canvas *list = canvas_create();
    image *frame = image_create(IMAGE_OPAQUE, 1000, 700);
    assert_near(area_painted(list, frame, 300), 1000 * 700, 0);
    assert_near(area_painted(list, frame, 300), 0, 0);
    assert_near(area_painted(list, frame, 305), 29 * 24, 0);
    image_release(frame);
    canvas_destroy(list);
}

static int times_painted;
static float pixels_painted;

static void count_painting(image *frame, const image *source, const void *notes) {
    (void)source, (void)notes;
    pixels_painted += frame->clip.w * frame->clip.h;
    times_painted++;
}

// Returns the blue of a white frame under that many veils.
static uint32_t paint_veiled(canvas *list, image *frame, int veils, bool whole) {
    canvas_begin(list, frame->clip);
    canvas_box(list, frame->clip, 0, WHITE);
    canvas_painted(list, frame->clip, count_painting, NULL, &WHITE, sizeof WHITE);
    for (int i = 0; i < veils; i++) {
        canvas_box(list, frame->clip, 0, (color){0, 0, 0, 128});
    }
    canvas_paint(list, frame, whole);
    return pixel_at(frame, 50, 50) & 0xFF;
}

static void what_is_only_covered_is_not_painted_again(void **state) {
    (void)state;
    canvas *list = canvas_create();
    image *frame = image_create(IMAGE_OPAQUE, WIDTH, HEIGHT);
    assert_int_equal(paint_veiled(list, frame, 0, false), 255);
    assert_int_equal(paint_veiled(list, frame, 1, false), 127);
    assert_int_equal(times_painted, 1);
    assert_int_equal(paint_veiled(list, frame, 2, true), 63);
    assert_int_equal(times_painted, 2);
    assert_int_equal(paint_veiled(list, frame, 1, false), 127);
    assert_int_equal(times_painted, 3);
    image_release(frame);
    canvas_destroy(list);
}

static void nothing_is_painted_under_the_solid_part_of_a_picture(void **state) {
    (void)state;
    canvas *list = canvas_create();
    image *frame = image_create(IMAGE_OPAQUE, WIDTH, HEIGHT);
    image *card = image_create(IMAGE_TRANSLUCENT, 100, 100);
    card->solid = (rect){10, 20, 80, 70};
    image_draw_shape(card, &(shape){.area = card->solid, .fill = WHITE});
    canvas_begin(list, frame->clip);
    canvas_painted(list, frame->clip, count_painting, NULL, &WHITE, sizeof WHITE);
    canvas_sprite(list, card, transform_at(30, 25));
    pixels_painted = 0;
    canvas_paint(list, frame, true);
    assert_near(pixels_painted, WIDTH * HEIGHT - 80 * 70, 0);
    image_release(card);
    image_release(frame);
    canvas_destroy(list);
}

static void a_dimmed_image_loses_light_but_hides_as_much(void **state) {
    (void)state;
    image *card = image_create(IMAGE_TRANSLUCENT, 40, 40);
    image_draw_shape(card, &(shape){.area = card->clip, .fill = color_hex(0xC86428)});
    image *paper = image_create(IMAGE_TRANSLUCENT, WIDTH, HEIGHT);
    image_draw_dimmed(paper, card, transform_at(10, 10), 1, 0.5f);
    assert_int_equal(pixel_at(paper, 30, 30), 0xFF643214);
    image_release(paper);
    image_release(card);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_the_area_that_geometry_gives),
        cmocka_unit_test(a_fill_shades_from_top_to_bottom),
        cmocka_unit_test(a_turned_image_keeps_its_area_and_its_sides),
        cmocka_unit_test(painting_the_damage_gives_the_same_pixels_as_painting_it_all),
        cmocka_unit_test(a_large_frame_is_painted_as_if_stroke_by_stroke),
        cmocka_unit_test(only_what_changed_is_painted),
        cmocka_unit_test(what_is_only_covered_is_not_painted_again),
        cmocka_unit_test(nothing_is_painted_under_the_solid_part_of_a_picture),
        cmocka_unit_test(a_dimmed_image_loses_light_but_hides_as_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
