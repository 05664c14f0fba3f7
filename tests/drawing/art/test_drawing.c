#include "alloc.h"
#include "board_layers.h"
#include "disk.h"
#include "drawings.h"
#include "scratch.h"

#include <SDL_image.h>

static void write_theme(const char *text) {
    problem why;
    require(disk_make_folders("mine", &why));
    scratch_write("mine/theme.ini", text);
}

// Snakes and ladders in flat colours, so that a pixel says what is on top.
static art *load_flat_theme(void) {
    write_theme("[board]\nshadow = #00000000\n"
                "[snakes]\ncolours = #f00, #0f0, #00f, #ff0, #0ff, #f80\nbody = flat.svg\n"
                "head = disc.svg\n[ladders]\ncolours = #000, #fff, #888, #80f, #084, #800\npicture "
                "= flat.svg\n");
    scratch_write("mine/flat.svg",
                  "<svg viewBox='0 0 9 9'><rect width='9' height='9' fill='#F0F'/></svg>");
    scratch_write("mine/disc.svg", "<svg viewBox='-5 -5 10 10'><circle r='3' fill='#f0f'/></svg>");
    return drawings_load("mine");
}

static color pixel_at(const image *page, const board_place *place, point units) {
    point at = board_place_to_pixels(place, units);
    return drawings_pixel(page, (int)at.x, (int)at.y);
}

static void the_example_in_the_manual_is_a_whole_theme(void **state) {
    (void)state;
    char *manual = testing_read_file(SOURCE_ROOT "/docs/reference/themes.md");
    char *example = strstr(manual, "```ini\n");
    require(example);
    example += strlen("```ini\n");
    example[strcspn(example, "`")] = '\0';
    write_theme(example);
    art *look = drawings_load("mine");
    assert_string_equal(art_theme(look)->name, "Winter");
    board_design *design = design_create("Classic", snl_board_classic());
    board_place place;
    image *page = drawings_board(look, design, 400, BOARD_FULL, &place);
    assert_true(drawings_alike(pixel_at(page, &place, grid_center(place.grid, 96)),
                               color_hex(0xDCEFFF), 1));
    art_draw_backdrop(look, page);
    assert_true(drawings_alike(drawings_pixel(page, 0, 0), color_hex(0x24507F), 1));
    assert_true(drawings_alike(drawings_pixel(page, 399, 399), color_hex(0x0E2340), 1));
    image_release(page);
    design_destroy(design);
    art_release(look);
    free(manual);
}

static void a_snake_is_drawn_on_the_curve_that_pieces_slide_down(void **state) {
    (void)state;
    art *look = load_flat_theme();
    board_design *design = design_create("One", snl_board_create(36, &(snl_jump){35, 5}, 1, NULL));
    routes *jumps = routes_create(design);
    const route *snake = routes_get(jumps, 0);
    board_place place;
    image *page = drawings_board(look, design, 600, BOARD_THUMBNAIL, &place);
    color skin = color_list_at(&art_theme(look)->snakes.colors, snake->color);
    for (int step = 0; step < 980; step++) {
        assert_true(
            drawings_alike(pixel_at(page, &place, route_at(snake, (float)step / 1000)), skin, 2));
    }
    image *head = snake_sprite(look, SPRITE_HEAD, snake->color, place.cell);
    assert_true(drawings_alike(drawings_pixel(head, head->width / 2, head->width / 2), skin, 2));
    image_release(head);
    image_release(page);
    routes_destroy(jumps);
    design_destroy(design);
    art_release(look);
}

// In a single row, the ladders have no way round all the ends that they pass.
static void ends_show_even_where_no_route_can_avoid_them(void **state) {
    (void)state;
    static const snl_jump JUMPS[] = {{1, 6}, {2, 7}, {3, 8}, {4, 9}, {5, 10}, {12, 11}};
    art *look = load_flat_theme();
    board_design *design =
        design_create("Narrow", snl_board_create(13, JUMPS, COUNT_OF(JUMPS), NULL));
    design->columns = 13;
    routes *jumps = routes_create(design);
    board_place place;
    image *page = drawings_board(look, design, 1000, BOARD_THUMBNAIL, &place);
    int crowded = 0;
    for (int i = 0; i < routes_count(jumps); i++) {
        const route *each = routes_get(jumps, i);
        color own = route_is_snake(each)
                        ? color_list_at(&art_theme(look)->snakes.colors, each->color)
                        : color_list_at(&art_theme(look)->ladders.colors, i);
        point first = route_at(each, 0);
        point last = route_at(each, route_is_snake(each) ? 1 - 0.08f / each->length : 1);
        assert_true(drawings_alike(pixel_at(page, &place, first), own, 40));
        assert_true(drawings_alike(pixel_at(page, &place, last), own, 40));
        crowded += each->crowded[0] + each->crowded[1];
    }
    assert_true(crowded > 0);
    image_release(page);
    routes_destroy(jumps);
    design_destroy(design);
    art_release(look);
}

static void a_label_of_any_length_stays_in_its_square(void **state) {
    (void)state;
    char longest[DESIGN_TEXT_LETTERS + 1] = "";
    memset(longest, 'W', DESIGN_TEXT_LETTERS);
    const char *const labels[] = {"I", "Helped a friend to carry the shopping", longest, "<b>%s%n"};
    art *look = drawings_load(NULL);
    board_design *design = design_create("Plain", snl_board_create(9, NULL, 0, NULL));
    board_place place;
    image *bare = drawings_board(look, design, 240, BOARD_FULL, &place);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        design_set_label(design, 5, labels[i]);
        image *page = drawings_board(look, design, 240, BOARD_FULL, &place);
        int changed = 0;
        for (int y = 0; y < page->height; y++) {
            for (int x = 0; x < page->width; x++) {
                if (!drawings_alike(drawings_pixel(page, x, y), drawings_pixel(bare, x, y), 0)) {
                    changed++;
                    assert_true(
                        rect_contains(board_place_square(&place, 5), (point){(float)x, (float)y}));
                }
            }
        }
        assert_true(changed > 20);
        image_release(page);
    }
    image_release(bare);
    design_destroy(design);
    art_release(look);
}

static void outlines_are_grey_and_mostly_paper(void **state) {
    (void)state;
    enum { SIDE = 500 };
    art *look = drawings_load("night");
    board_design *design = design_create("Classic", snl_board_classic());
    board_place place;
    image *page = drawings_board(look, design, SIDE, BOARD_OUTLINES, &place);
    int ink = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        color pixel = drawings_pixel(page, i % SIDE, i / SIDE);
        require(pixel.r == pixel.g && pixel.g == pixel.b);
        ink += 255 - pixel.r;
    }
    assert_in_range(ink / 255, SIDE * SIDE / 50, SIDE * SIDE / 6);
    image_release(page);
    design_destroy(design);
    art_release(look);
}

static void a_board_of_any_shape_is_drawn_at_any_size(void **state) {
    (void)state;
    static const int SHAPES[][3] = {
        {4, 2, 1}, {4, 100, 90}, {1024, 2, 200}, {1024, 100, 300}, {5, 4, 12}};
    art *look = drawings_load(NULL);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        int squares = SHAPES[i][0];
        const snl_jump jumps[] = {{1, squares}, {squares - 1, 2}};
        board_design *design = design_create("Odd", snl_board_create(squares, jumps, 2, NULL));
        design->columns = SHAPES[i][1];
        design_set_label(design, 2, "Words");
        board_place place;
        image *page = drawings_board(look, design, SHAPES[i][2], BOARD_FULL, &place);
        assert_false(drawings_alike(drawings_pixel(page, page->width / 2, page->width / 2),
                                    color_hex(0xFFFFFF), 0));
        art_draw_backdrop(look, page);
        image_release(page);
        design_destroy(design);
    }
    art_release(look);
}

static void a_face_has_as_many_pips_as_its_value(void **state) {
    (void)state;
    art *look = drawings_load("contrast");
    for (int value = 1; value <= 6; value++) {
        image *face = art_die_face(look, value, 6, 100);
        int pips = 0;
        for (int i = 0; i < 9; i++) {
            pips += drawings_pixel(face, 25 + i % 3 * 25, 25 + i / 3 * 25).r < 128;
        }
        assert_int_equal(pips, value);
        assert_int_equal(drawings_pixel(face, 0, 0).a, 0);
        image *numeral = art_die_face(look, value, 7, 100);
        assert_memory_not_equal(face->pixels, numeral->pixels, (size_t)face->stride * 100);
        image_release(numeral);
        image_release(face);
    }
    art_release(look);
}

static void a_png_serves_wherever_an_svg_does(void **state) {
    (void)state;
    write_theme("[backdrop]\npattern = teal.png\n[pieces]\npicture = teal.png\nmarks = none\n");
    SDL_Surface *teal = SDL_CreateRGBSurfaceWithFormat(0, 1100, 50, 32, SDL_PIXELFORMAT_RGBA32);
    require(teal && SDL_FillRect(teal, NULL, SDL_MapRGB(teal->format, 0, 128, 128)) == 0);
    require(IMG_SavePNG(teal, "mine/teal.png") == 0);
    SDL_FreeSurface(teal);
    art *look = drawings_load("mine");
    image *backdrop = image_create(IMAGE_OPAQUE, 901, 333);
    art_draw_backdrop(look, backdrop);
    for (int i = 0; i < 901; i++) { // across every seam between tiles
        assert_true(drawings_alike(drawings_pixel(backdrop, i, i % 333), color_hex(0x008080), 1));
    }
    image *pawn = art_piece(look, PLAYER_RED, 40);
    assert_true(drawings_alike(drawings_pixel(pawn, pawn->width - 1, 39), color_hex(0x008080), 1));
    image_release(pawn);
    image_release(backdrop);
    art_release(look);
}

static void assert_blames(const char *file, const char *reason) {
    art *look = drawings_load("mine");
    const problem *why = art_refusal(look, 0);
    require(why);
    assert_contains(why->file, file);
    assert_contains(why->reason, reason);
    assert_null(art_refusal(look, 1));
    art_release(look);
}

static void assert_same_piece(const art *first, const art *second, player_color which, bool same) {
    image *pieces[] = {art_piece(first, which, 40), art_piece(second, which, 40)};
    assert_int_equal(
        pieces[0]->width == pieces[1]->width &&
            memcmp(pieces[0]->pixels, pieces[1]->pixels, (size_t)pieces[0]->stride * 40) == 0,
        same);
    image_release(pieces[0]);
    image_release(pieces[1]);
}

static void a_refused_picture_costs_only_itself(void **state) {
    (void)state;
    write_theme("[backdrop]\ncolours = #123456\nscene = bad.svg\nleft = bad.svg\n"
                "[board]\nframe = bad.svg\ncorner = bad.svg\ntexture = good.svg, bad.svg\n"
                "[snakes]\nbody = bad.svg\nhead = bad.svg\nreaction = bad.svg\ntail = bad.svg\n"
                "[ladders]\npicture = bad.svg\n[pieces]\npicture = good.svg, bad.svg\n");
    scratch_write("mine/good.svg", "<svg viewBox='0 0 9 9'><rect width='9' height='9'/></svg>");
    scratch_write("mine/bad.svg", "<svg viewBox='0 0 9 9'><text>6</text></svg>");
    assert_blames("mine/bad.svg", "save the picture as a PNG");
    art *look = drawings_load("mine");
    art *usual = drawings_load(NULL);
    assert_null(art_refusal(usual, 0));
    assert_same_piece(look, usual, PLAYER_RED, false);
    assert_same_piece(look, usual, PLAYER_BLUE, true);
    board_design *design = design_create("Classic", snl_board_classic());
    board_place place;
    image *page = drawings_board(look, design, 300, BOARD_FULL, &place);
    art_draw_backdrop(look, page);
    assert_true(drawings_alike(drawings_pixel(page, 2, 150), color_hex(0x123456), 1));
    image_release(page);
    design_destroy(design);
    art_release(usual);
    art_release(look);
}

static void a_bad_file_is_found_on_loading_and_named(void **state) {
    (void)state;
    static const char CUT_PNG[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0\x1f\xf3\xff\x61";
    write_theme("[die]\npip = bad\n");
    scratch_write_bytes("mine/bad", CUT_PNG, sizeof CUT_PNG);
    assert_blames("mine/bad", "the PNG is damaged");
    scratch_write("mine/bad", "<svg viewBox='0 0 9 9'><text>6</text></svg>");
    assert_blames("mine/bad", "<text> cannot be drawn");
    write_theme("[theme]\nfont = bad\n");
    problem why;
    assert_null(art_load("mine", &why));
    assert_contains(why.file, "mine/bad");
    assert_contains(why.reason, "font");
    size_t size = ((size_t)16 << 20) + 1;
    char *huge = alloc_zeroed(size, 1);
    scratch_write_bytes("mine/bad", huge, size);
    free(huge);
    write_theme("[die]\npip = bad\n");
    assert_blames("mine/bad", "16 MiB");
}

static int draw_classic(void *look_and_page) {
    void **both = look_and_page;
    board_design *design = design_create("Classic", snl_board_classic());
    board_place place;
    both[1] = drawings_board(both[0], design, 300, BOARD_FULL, &place);
    design_destroy(design);
    art_release(both[0]);
    return 0;
}

static void threads_that_share_a_theme_draw_the_same(void **state) {
    (void)state;
    art *look = drawings_load(NULL);
    void *first[] = {art_retain(look), NULL};
    void *second[] = {look, NULL};
    SDL_Thread *other = SDL_CreateThread(draw_classic, "drawing", first);
    draw_classic(second);
    SDL_WaitThread(other, NULL);
    image *pages[] = {first[1], second[1]};
    require(pages[0] && pages[1]);
    assert_memory_equal(pages[0]->pixels, pages[1]->pixels, (size_t)pages[0]->stride * 300);
    image_release(pages[0]);
    image_release(pages[1]);
}

// The only ladder is pure green. It runs corner to corner through square 13, which has no room to
// spare.
static void a_ladder_that_must_cross_words_passes_behind_them(void **state) {
    (void)state;
    art_release(load_flat_theme());
    write_theme("[board]\ntext = #f00\n[ladders]\ncolours = #0f0\npicture = flat.svg\n");
    art *look = drawings_load("mine");
    board_design *design = design_create("", snl_board_create(25, &(snl_jump){1, 25}, 1, NULL));
    design_set_label(design, 13,
                     "Two things you should find out about a country before you visit it, and two "
                     "that you should take.");
    board_place place;
    image *page = drawings_board(look, design, 700, BOARD_FULL, &place);
    rect area = board_place_square(&place, 13);
    int inked_rows = 0;
    for (int y = (int)(area.y + 0.4f * area.h); y < (int)(area.y + area.h); y++) {
        bool inked = false;
        bool crossed = false;
        for (int x = (int)area.x; x < (int)(area.x + area.w); x++) {
            color here = drawings_pixel(page, x, y);
            bool ink = drawings_alike(here, color_hex(0xFF0000), 90);
            assert_false(ink && crossed);
            inked |= ink;
            crossed |= inked && drawings_alike(here, color_hex(0x00FF00), 40);
        }
        inked_rows += inked;
    }
    assert_true(inked_rows > 20);
    image_release(page);
    design_destroy(design);
    art_release(look);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_example_in_the_manual_is_a_whole_theme),
        scratch_test(a_snake_is_drawn_on_the_curve_that_pieces_slide_down),
        scratch_test(ends_show_even_where_no_route_can_avoid_them),
        cmocka_unit_test(a_label_of_any_length_stays_in_its_square),
        cmocka_unit_test(outlines_are_grey_and_mostly_paper),
        cmocka_unit_test(a_board_of_any_shape_is_drawn_at_any_size),
        cmocka_unit_test(a_face_has_as_many_pips_as_its_value),
        scratch_test(a_png_serves_wherever_an_svg_does),
        scratch_test(a_bad_file_is_found_on_loading_and_named),
        scratch_test(a_refused_picture_costs_only_itself),
        cmocka_unit_test(threads_that_share_a_theme_draw_the_same),
        scratch_test(a_ladder_that_must_cross_words_passes_behind_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
