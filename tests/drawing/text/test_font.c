#include "testing.h"

#include "disk.h"
#include "font.h"
#include "typeset.h"
#include "utf8.h"

#include <SDL.h>
#ifdef __linux__
#include <fontconfig/fontconfig.h>
#endif

#define ACUTE "\xCC\x81"
#define MUHAMMAD "محمد"

static const char *const samples[] = {
    "Up the ladder to 14, then down the snake to 6",
    "Supercalifragilistic well-known  words",
    "e" ACUTE "e" ACUTE "e" ACUTE "e" ACUTE "e" ACUTE "e" ACUTE "e" ACUTE,
    "प्रिया और कृष्ण",
    MUHAMMAD " عبد الله",
    "שָׁלוֹם נועה (2)",
    "น้ำผึ้งปั้น",
    "Ann knocked " MUHAMMAD " back to 38!",
    "蛇と梯子、楽しい。",
};

static int open_font(void **state) {
    problem why;
    *state = font_open(NULL, &why);
    return *state == NULL;
}

static int close_font(void **state) {
    font_close(*state);
    return 0;
}

typedef struct ink {
    int top, bottom; // blank rows above and below
    long coverage;
} ink;

static ink ink_of(font *face, const char *text, int size) {
    image *mask = font_render(face, text, size);
    ink found = {mask->height, mask->height, 0};
    for (int y = 0; y < mask->height; y++) {
        const uint8_t *row = (const uint8_t *)mask->pixels + y * mask->stride;
        for (int x = 0; x < mask->width; x++) {
            if (row[x] > 16) {
                found.top = SDL_min(found.top, y);
                found.bottom = mask->height - 1 - y;
            }
            found.coverage += row[x];
        }
    }
    image_release(mask);
    return found;
}

#ifdef __linux__
static int font_lists_read;

// Takes the place of fontconfig's own, which is what takes the time.
FcConfig *FcInitLoadConfigAndFonts(void) {
    font_lists_read++;
    FcConfig *config = FcInitLoadConfig();
    require(FcConfigBuildFonts(config));
    return config;
}

// Runs first, before any other test has needed a system font.
static void the_systems_fonts_are_listed_only_for_a_missing_letter(void **state) {
    assert_true(ink_of(*state, "Zoë, Даша and Nguyễn…", 20).coverage > 0);
    assert_int_equal(font_lists_read, 0);
    font_width(*state, MUHAMMAD, 20);
    assert_int_equal(font_lists_read, 1);
}
#endif

static void capitals_are_centred_and_nothing_is_clipped(void **state) {
    for (int size = 8; size < 300; size += size / 6) {
        ink capitals = ink_of(*state, "HE", size);
        assert_near(capitals.top, capitals.bottom, 1);
        ink tallest = ink_of(*state, "ÅÉẪgjyç कृष्ण ปั้น عين", size + 8);
        assert_true(tallest.top > 0 && tallest.bottom > 0);
    }
}

static void the_image_is_as_large_as_measured(void **state) {
    for (size_t i = 0; i < SDL_arraysize(samples); i++) {
        image *mask = font_render(*state, samples[i], 23);
        assert_int_equal(mask->kind, IMAGE_MASK);
        assert_int_equal(mask->width, font_width(*state, samples[i], 23));
        assert_int_equal(mask->height, font_height(23));
        assert_near(font_width(*state, samples[i], 230) / 10.0, mask->width, 0.03 * mask->width);
        image_release(mask);
    }
    assert_int_equal(font_width(*state, "", 20), 0);
    assert_int_equal(ink_of(*state, "\t\r\n", 20).coverage, 0);
    assert_true(ink_of(*state, "\xFF\xC3", 20).coverage > 0);
    assert_true(ink_of(*state, "a", -5).coverage > 0);
    assert_true(ink_of(*state, "a", 1 << 30).coverage > 0);
}

static bool same_left_part(font *face, const char *first, const char *second, int columns) {
    image *a = font_render(face, first, 60);
    image *b = font_render(face, second, 60);
    bool same = true;
    for (int y = 0; y < a->height; y++) {
        same &= memcmp((char *)a->pixels + y * a->stride, (char *)b->pixels + y * b->stride,
                       (size_t)columns) == 0;
    }
    image_release(a);
    image_release(b);
    return same;
}

static void scripts_are_shaped(void **state) {
    font *face = *state;
    // The vowel of "kaa" is drawn after its consonant, and that of "ki" before it.
    assert_true(same_left_part(face, "क", "का", 15));
    assert_false(same_left_part(face, "क", "कि", 15));
    // Three letters make the one conjunct "ksha", also after a Latin word.
    assert_true(font_width(face, "Aक्ष", 60) < 0.85 * font_width(face, "Aकष", 60));
    // Joined to its neighbours, an Arabic letter is much narrower than alone.
    assert_true(font_width(face, "ببب", 60) < 2.3 * font_width(face, "ب", 60));
    // Thai vowels and tones stack on their consonant.
    assert_near(font_width(face, "ปั้น", 60), font_width(face, "ปน", 60), 2);
    // No ligature hides the dot of an i.
    assert_near(font_width(face, "fi", 200), font_width(face, "f\u200Ci", 200), 0);
}

// `seen` has the runs from left to right, each after a sign for its direction.
static void assert_order(fallback *spares, const char *typed, const char *seen) {
    typeset_line line = typeset(fallback_find(spares, 'A'), spares, typed, strlen(typed));
    phrase runs = {""};
    for (size_t i = 0; i < line.count; i++) {
        const text_run *run = &line.runs[i];
        const char *text = buffer_text(&run->text);
        runs = phrase_of("%s%c%s", runs.text, run->right_to_left ? '<' : '>', text);
        assert_true(typeface_has(run->face, utf8_next(&text)));
    }
    typeset_line_free(&line);
    assert_string_equal(runs.text, seen);
}

static void mixed_directions_are_put_in_order(void **state) {
    (void)state;
    fallback *spares = fallback_create();
    assert_order(spares,
                 "\u05D0\u05D1"
                 "12",
                 ">12<\u05D0\u05D1");
    assert_order(spares, "a\u05D0\u0628b", ">a<\u0628<\u05D0>b");
    assert_order(spares, "\u05D0\u05D1s", ">s<\u05D0\u05D1");
    assert_order(spares, "\u0643cat\u062A", "<\u062A>cat<\u0643");
    fallback_free(spares);
}

static void a_sentence_and_a_wrapped_line_keep_their_direction(void **state) {
    (void)state;
    assert_string_equal(phrase_of("%s wins", "\u05D0").text, "\u200E\u05D0 wins");
    assert_string_equal(phrase_of("%s \u05D0", "Ann").text, "\u200FAnn \u05D0");
    assert_string_equal(phrase_of("%s wins", "Ann").text, "Ann wins");
    assert_string_equal(phrase_of("%s.board", "\u05D0").text, "\u05D0.board");
    assert_string_equal(phrase_of("%.*s %lld", 2, "\u05D0", 3LL).text, "\u05D0 3");

    const char *text = "\u05D0 cat \u05D1\ndog \u05D2";
    assert_string_equal(font_line(text, text + 3, 6).text, "\u200Fcat \u05D1");
    assert_string_equal(font_line(text, text + 10, 3).text, "dog");
    assert_string_equal(font_line(text, text + 14, 2).text, "\u200E\u05D2");
}

static void emoji_keep_their_colours_and_fit_the_line(void **state) {
    font *face = *state;
    const char *frog = "\U0001F438";
    image *line = font_render(face, frog, 30);
    assert_in_range(line->width, 30, 42);
    image *page = image_create(IMAGE_OPAQUE, line->width, line->height);
    image_draw_tinted(page, line, transform_at(0, 0), color_hex(0xFF0000));
    int green = 0;
    for (int i = 0; i < page->width * page->height; i++) {
        uint32_t pixel = ((const uint32_t *)page->pixels)[i];
        green += (pixel >> 8 & 0xFF) > (pixel >> 16 & 0xFF) + 10;
    }
    assert_true(green > 300);
    image_release(page);
    image_release(line);

    // A family, a flag and a thumb with a skin tone are one picture each.
    const char *joined[] = {"\U0001F468\u200D\U0001F469\u200D\U0001F467", "\U0001F1EE\U0001F1F3",
                            "\U0001F44D\U0001F3FE", "\u2764\uFE0F"};
    for (size_t i = 0; i < sizeof joined / sizeof joined[0]; i++) {
        assert_near(font_width(face, joined[i], 30), font_width(face, frog, 30), 1);
    }
    line = font_render(face, "\u00A9 1 #", 30);
    assert_null(line->pictures);
    image_release(line);
}

static void assert_wraps(font *face, const char *text, const char *widest, const char *expected) {
    phrase lines = {""};
    for (const char *rest = text; *rest;) {
        const char *line = rest;
        size_t length = font_wrap(face, line, 20, font_width(face, widest, 20), &rest);
        lines = phrase_of("%s%.*s|", lines.text, (int)length, line);
    }
    assert_string_equal(lines.text, expected);
}

static void lines_break_between_words_where_they_can(void **state) {
    assert_wraps(*state, "one two three four", "three four", "one two|three four|");
    assert_wraps(*state, "one  \n\ntwo", "one two", "one||two|");
    assert_wraps(*state, "a well-known", "a well-kno", "a well-|known|");
    assert_wraps(*state, "a 0000000 b", "000", "a|000|000|0 b|");
    assert_wraps(*state, "e" ACUTE "e" ACUTE, "", "e" ACUTE "|e" ACUTE "|");
    assert_wraps(*state, "प्रिया", "", "प्रि|या|");
    assert_wraps(*state, "蛇と梯、子", "蛇と梯", "蛇と|梯、子|");
}

static void wrapping_fits_and_loses_nothing(void **state) {
    for (size_t i = 0; i < SDL_arraysize(samples); i++) {
        for (int width = -7; width < 300; width += 19) {
            for (const char *rest = samples[i]; *rest;) {
                const char *start = rest;
                size_t length = font_wrap(*state, start, 20, width, &rest);
                phrase line = phrase_of("%.*s", (int)length, start);
                require(length > 0 && utf8_is_valid(line.text));
                assert_ptr_equal(start + length + strspn(start + length, " "), rest);
                assert_true(font_width(*state, line.text, 20) <= width ||
                            length == letters_cluster_length(start));
            }
        }
    }
}

static void shortening_fits(void **state) {
    int room = font_width(*state, "Alexa…", 20);
    assert_string_equal(font_shorten(*state, "Alexandrina", 20, room + 1).text, "Alexa…");
    assert_string_equal(font_shorten(*state, "Alexa", 20, room).text, "Alexa");
    assert_string_equal(font_shorten(*state, "Alexa", 20, 2).text, "");
    for (size_t i = 0; i < SDL_arraysize(samples); i++) {
        for (int width = 0; width < 300; width += 23) {
            phrase shown = font_shorten(*state, samples[i], 20, width);
            assert_true(utf8_is_valid(shown.text));
            assert_in_range(font_width(*state, shown.text, 20), width > 40 ? 1 : 0, width);
        }
    }
}

static int draw_all_samples(void *face) {
    long coverage = 0;
    for (int size = 10; size < 30; size++) {
        for (size_t i = 0; i < SDL_arraysize(samples); i++) {
            coverage += ink_of(face, samples[i], size).coverage;
        }
    }
    return (int)coverage;
}

static void threads_share_a_font(void **state) {
    problem why;
    font *fresh = font_open(NULL, &why);
    SDL_Thread *threads[3];
    for (size_t i = 0; i < SDL_arraysize(threads); i++) {
        threads[i] = SDL_CreateThread(draw_all_samples, "text", fresh);
    }
    int alone = draw_all_samples(*state);
    for (size_t i = 0; i < SDL_arraysize(threads); i++) {
        int together = 0;
        SDL_WaitThread(threads[i], &together);
        assert_int_equal(together, alone);
    }
    font_close(fresh);
}

static void a_bad_file_is_a_problem(void **state) {
    (void)state;
    problem why;
    file_path board = folders_shipped("boards/classic.board");
    assert_null(font_open(board.text, &why));
    assert_string_equal(why.file, board.text);
    assert_contains(why.reason, "not a font");
    assert_null(font_open("no such font.ttf", &why));
    assert_string_equal(why.file, "no such font.ttf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef __linux__
        cmocka_unit_test(the_systems_fonts_are_listed_only_for_a_missing_letter),
#endif
        cmocka_unit_test(capitals_are_centred_and_nothing_is_clipped),
        cmocka_unit_test(the_image_is_as_large_as_measured),
        cmocka_unit_test(scripts_are_shaped),
        cmocka_unit_test(mixed_directions_are_put_in_order),
        cmocka_unit_test(a_sentence_and_a_wrapped_line_keep_their_direction),
        cmocka_unit_test(emoji_keep_their_colours_and_fit_the_line),
        cmocka_unit_test(lines_break_between_words_where_they_can),
        cmocka_unit_test(wrapping_fits_and_loses_nothing),
        cmocka_unit_test(shortening_fits),
        cmocka_unit_test(threads_share_a_font),
        cmocka_unit_test(a_bad_file_is_a_problem),
    };
    return cmocka_run_group_tests(tests, open_font, close_font);
}
