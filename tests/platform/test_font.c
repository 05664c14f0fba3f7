#include "testing.h"

#include "folders.h"
#include "font.h"
#include "letters.h"
#include "typeset.h"
#include "utf8.h"

#include <SDL.h>
#include <dlfcn.h>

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
// Runs first, before any other test has needed a system font.
static void fontconfig_is_loaded_only_for_a_missing_letter(void **state) {
    assert_true(ink_of(*state, "Zoë, Даша and Nguyễn…", 20).coverage > 0);
    assert_null(dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NOLOAD));
    font_width(*state, MUHAMMAD, 20);
    assert_non_null(dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NOLOAD));
}
#endif

static void capitals_are_centred_and_nothing_is_clipped(void **state) {
    for (int size = 8; size < 300; size += size / 6) {
        ink capitals = ink_of(*state, "HE41", size);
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
        assert_near(font_width(*state, samples[i], 230) / 10.0, mask->width, 1);
        image_release(mask);
    }
    assert_int_equal(font_width(*state, "", 20), 0);
    assert_int_equal(ink_of(*state, "\t\r\n", 20).coverage, 0);
    assert_true(ink_of(*state, "\xFF\xC3", 20).coverage > 0);
    assert_true(ink_of(*state, "a", -5).coverage > 0);
    assert_true(ink_of(*state, "a", 1 << 30).coverage > 0);
}

typedef struct glyphs {
    size_t count;
    uint32_t from_left[64];
} glyphs;

// Also checks that every letter was found in some font.
static glyphs glyphs_of(fallback *spares, const char *text) {
    typeset_line line = typeset(fallback_find(spares, 'A'), spares, text, strlen(text));
    glyphs found = {.count = line.count};
    for (size_t i = 0; i < line.count; i++) {
        found.from_left[i] = line.glyphs[i].glyph;
        assert_int_not_equal(found.from_left[i], 0);
    }
    free(line.glyphs);
    return found;
}

static void scripts_are_shaped(void **state) {
    (void)state;
    fallback *spares = fallback_create();
    // The vowel of "ki" is typed after its consonant and drawn before it.
    assert_int_equal(glyphs_of(spares, "कि").from_left[1], glyphs_of(spares, "क").from_left[0]);
    // Three letters make the one conjunct "ksha", also after a Latin word.
    assert_int_equal(glyphs_of(spares, "Aक्ष").count, 2);
    // One Arabic letter takes a first, a middle and a last form.
    glyphs joined = glyphs_of(spares, "ببب");
    assert_int_not_equal(joined.from_left[0], joined.from_left[1]);
    assert_int_not_equal(joined.from_left[1], joined.from_left[2]);
    assert_int_not_equal(joined.from_left[0], glyphs_of(spares, "ب").from_left[0]);
    assert_int_equal(glyphs_of(spares, "ปั้น").count, 4);
    fallback_free(spares);
}

// `seen` has the letters from left to right, each followed by a comma.
static void assert_order(fallback *spares, const char *typed, const char *seen) {
    glyphs line = glyphs_of(spares, typed);
    size_t count = 0;
    for (const char *at = seen; *at; at = strchr(at, ',') + 1) {
        phrase letter = phrase_of("%.*s", (int)strcspn(at, ","), at);
        assert_int_equal(line.from_left[count++], glyphs_of(spares, letter.text).from_left[0]);
    }
    assert_int_equal(line.count, count);
}

static void mixed_directions_are_put_in_order(void **state) {
    (void)state;
    fallback *spares = fallback_create();
    assert_order(spares, "\u05D0\u05D1 12", "1,2, ,\u05D1,\u05D0,");
    assert_order(spares, "\u05D0(\u05D1)", "(,\u05D1,),\u05D0,");
    assert_order(spares, "a \u05D0 \u05D1 b", "a, ,\u05D1, ,\u05D0, ,b,");
    assert_order(spares, "\u05D0\u05D1's", "\u05D1,\u05D0,',s,");
    fallback_free(spares);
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
        cmocka_unit_test(fontconfig_is_loaded_only_for_a_missing_letter),
#endif
        cmocka_unit_test(capitals_are_centred_and_nothing_is_clipped),
        cmocka_unit_test(the_image_is_as_large_as_measured),
        cmocka_unit_test(scripts_are_shaped),
        cmocka_unit_test(mixed_directions_are_put_in_order),
        cmocka_unit_test(lines_break_between_words_where_they_can),
        cmocka_unit_test(wrapping_fits_and_loses_nothing),
        cmocka_unit_test(shortening_fits),
        cmocka_unit_test(threads_share_a_font),
        cmocka_unit_test(a_bad_file_is_a_problem),
    };
    return cmocka_run_group_tests(tests, open_font, close_font);
}
