// The characters of the shipped worlds, and of people's own.
#include "alloc.h"
#include "disk.h"
#include "drawings.h"
#include "scratch.h"

enum { SQUARE_PIXELS = 40 };

static const char *const WORLDS[] = {"jungle", "cloth", "playground", "night"};

static image *draw(const art *look, int who, mood feeling) {
    return art_character(look, &(seat){.color = PLAYER_BLUE, .character = who}, feeling,
                         SQUARE_PIXELS);
}

static int count_unlike(const image *first, const image *second) {
    require(first->width == second->width);
    int count = 0;
    for (int y = 0; y < first->height; y++) {
        for (int x = 0; x < first->width; x++) {
            count += !drawings_alike(drawings_pixel(first, x, y), drawings_pixel(second, x, y), 40);
        }
    }
    return count;
}

// Releases them.
static void assert_all_unlike(image **pictures, int count, int least) {
    for (int i = count - 1; i >= 0; i--) {
        for (int j = 0; j < i; j++) {
            assert_in_range(count_unlike(pictures[i], pictures[j]), least,
                            SQUARE_PIXELS * SQUARE_PIXELS);
        }
        image_release(pictures[i]);
    }
}

static void each_world_has_six_with_their_own_names_and_looks(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        art *look = drawings_load(WORLDS[i]);
        const character *all = art_theme(look)->characters;
        image *pictures[CHARACTER_COUNT];
        for (int who = 0; who < CHARACTER_COUNT; who++) {
            assert_true(art_has_character(look, who) && all[who].name[0]);
            for (int other = 0; other < who; other++) {
                assert_string_not_equal(all[who].name, all[other].name);
            }
            pictures[who] = draw(look, who, MOOD_WAITING);
        }
        assert_all_unlike(pictures, CHARACTER_COUNT, 300);
        art_release(look);
    }
}

static void every_mood_shows_at_the_size_of_a_square(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        art *look = drawings_load(WORLDS[i]);
        for (int who = 0; who < CHARACTER_COUNT; who++) {
            image *pictures[MOOD_COUNT];
            for (mood feeling = 0; feeling < MOOD_COUNT; feeling++) {
                pictures[feeling] = draw(look, who, feeling);
            }
            // A blink changes the eyes alone, which cover some 40 pixels.
            assert_in_range(count_unlike(pictures[MOOD_WAITING], pictures[MOOD_BLINKING]), 15, 200);
            image_release(pictures[MOOD_WAITING]);
            assert_all_unlike(pictures + MOOD_BLINKING, MOOD_COUNT - 1, 120);
        }
        art_release(look);
    }
}

static art *load_mine(const char *text) {
    problem why;
    require(disk_make_folders("mine", &why));
    scratch_write("mine/theme.ini", text);
    scratch_write("mine/block.svg", "<svg viewBox='0 0 9 9'><rect x='2' y='2' width='5' height='7' "
                                    "fill='#ff00ff'/></svg>");
    scratch_write("mine/bad.svg", "<svg viewBox='0 0 9 9'><text>6</text></svg>");
    return drawings_load("mine");
}

static void assert_is_the_plain_piece(const art *look, int who) {
    image *piece = art_piece(look, PLAYER_BLUE, SQUARE_PIXELS);
    image *drawn = draw(look, who, MOOD_WINNING);
    assert_false(art_has_character(look, who));
    assert_int_equal(count_unlike(piece, drawn), 0);
    image_release(drawn);
    image_release(piece);
}

static void a_theme_with_its_own_piece_keeps_it(void **state) {
    (void)state;
    art *looks[] = {drawings_load(TEST_DATA "/format-1/theme"), drawings_load("contrast"),
                    load_mine("[pieces]\nmark_size = 50\n")};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        for (int who = 0; who < CHARACTER_COUNT; who++) {
            assert_is_the_plain_piece(looks[i], who);
        }
        assert_int_equal(art_theme(looks[i])->sprites[SPRITE_EYES].count, 0);
        art_release(looks[i]);
    }
}

static void a_theme_changes_only_the_characters_that_it_names(void **state) {
    (void)state;
    art *look = load_mine("[character 1]\nname = Block\npicture = block.svg\n"
                          "[character 2]\nname = Coco\n[character 3]\npicture = bad.svg\n");
    const character *all = art_theme(look)->characters;
    assert_string_equal(all[0].name, "Block");
    assert_string_equal(all[1].name, "Coco");
    assert_string_equal(all[3].name, "Lion");
    assert_true(art_has_character(look, 1));
    assert_is_the_plain_piece(look, 2);
    assert_non_null(art_refusal(look, 0));

    // With one cell it has no face to change.
    image *waiting = draw(look, 0, MOOD_WAITING);
    image *dizzy = draw(look, 0, MOOD_DIZZY);
    assert_true(
        drawings_alike(drawings_pixel(dizzy, 20, 15), art_theme(look)->pieces[PLAYER_BLUE], 1));
    assert_int_equal(count_unlike(waiting, dizzy), 0);
    image_release(dizzy);
    image_release(waiting);
    art_release(look);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_world_has_six_with_their_own_names_and_looks),
        cmocka_unit_test(every_mood_shows_at_the_size_of_a_square),
        scratch_test(a_theme_with_its_own_piece_keeps_it),
        scratch_test(a_theme_changes_only_the_characters_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
