// Which language is spoken, what is translated, and what never is.
#include "testing.h"

#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "hands.h"
#include "languages.h"
#include "made_up_language.h"
#include "save_file.h"
#include "scratch.h"
#include "theme.h"

static int leave(void **state) {
    languages_insist(NULL);
    language_use(&language_english);
    return rig_leave(state);
}

static bool is_made_up(const char *text) {
    return strstr(text, "ö");
}

static void the_variables_are_read_as_gettext_reads_them(void **state) {
    (void)state;
    require(!setenv("LANGUAGE", "ca:es", 1) && !setenv("LC_ALL", "", 1) &&
            !setenv("LC_MESSAGES", "hi_IN", 1) && !setenv("LANG", "de_DE.UTF-8", 1));
    assert_string_equal(system_languages().text, "ca:es:hi_IN:");
    require(!unsetenv("LC_MESSAGES"));
    assert_string_equal(system_languages().text, "ca:es:de_DE.UTF-8:");
    require(!setenv("LC_ALL", "C", 1));
    assert_ptr_equal(languages_of_system(), &language_english);
}

static void the_best_wish_that_can_be_met_wins(void **state) {
    (void)state;
    assert_null(languages_best(""));
    assert_null(languages_best("tlh, enm;q=0.9, *;q=0.5, en;q=0"));
    assert_ptr_equal(languages_best("tlh:EN_gb.UTF-8"), &language_english);
    for (int i = 1; languages_listed(i); i++) {
        const language *each = languages_listed(i);
        assert_ptr_equal(languages_best(phrase_of("en;q=0.5, %.2s-ZZ", each->code).text), each);
        assert_ptr_equal(languages_best(phrase_of("en-GB,%s", each->code).text), &language_english);
    }
}

static void a_shipped_board_is_translated_but_not_a_persons_own(void **state) {
    (void)state;
    problem why;
    board_design *design = board_shelf_open("good-deeds", &why);
    require(design);
    language_use(made_up_language());
    assert_true(is_made_up(design_name(design)) && is_made_up(design_label(design, 2)));
    design_set_label(design, 2, "Play");
    assert_string_equal(design_label(design, 2), "Play");
    utf8_copy(design->name, sizeof design->name, "Classic");
    assert_string_equal(design_name(design), "Classic");
    assert_string_equal(design_label(design, 5), "Shared a toy");
    assert_true(is_made_up(design_translate_name(DESIGN_SURPRISE_NAME, 30)));
    design_destroy(design);
}

static void a_shipped_theme_is_translated_but_not_a_persons_own(void **state) {
    (void)state;
    problem why;
    language_use(made_up_language());
    theme *shipped = theme_read("Starry Night", &why);
    require(shipped);
    assert_true(is_made_up(shipped->words.snake) && is_made_up(shipped->characters[0].name));
    language_use_here(&language_english);
    theme_translate(shipped);
    language_use_here(NULL);
    assert_string_equal(shipped->words.snake, "Star serpent");
    theme_destroy(shipped);

    require(disk_make_folders("mine", &why));
    scratch_write("mine/theme.ini", "[words]\nsnake = Slide\n");
    theme *own = theme_read("./mine", &why);
    require(own);
    assert_string_equal(own->words.snake, "Slide");
    assert_true(is_made_up(own->words.ladder));
    theme_destroy(own);
}

static void files_are_the_same_in_every_language(void **state) {
    rig *game = *state;
    languages_insist(made_up_language());
    rig_start(game, "good-deeds", "--seed", "4", "--speed", "instant");
    hand_click(game, ID("act"));
    rig_finish_move(game);
    buffer files = {0};
    save_file_write(rig_match(game), &files);
    board_file_write(match_design(rig_match(game)), &files);
    settings_write(&game->shell->settings, &files);
    assert_non_null(strstr(files.bytes, "name = Good Deeds\n"));
    assert_non_null(strstr(files.bytes, "= Shared a toy\n"));
    assert_false(is_made_up(files.bytes));
    buffer_free(&files);
}

static void a_choice_in_settings_acts_at_once_and_is_kept(void **state) {
    rig *game = *state;
    languages_insist(made_up_language());
    rig_start(game, NULL);
    hand_click(game, ID("grown-ups"));
    hand_click(game, ID("settings"));
    hand_click(game, ID("language"));
    for (int i = 0; languages_listed(i); i++) {
        const language *each = languages_listed(i);
        hand_click(game, ID_AT("language", i));
        assert_ptr_equal(language_current(), each);
        assert_int_equal(game->gui->right_to_left, each->right_to_left);
        assert_string_equal(art_theme(game->gui->look)->words.ladder, tr("Ladder"));
        assert_string_equal(SDL_GetWindowTitle(rig_window()), tr("Snakes & Ladders"));
    }
    const language *last = language_current();
    language_use(made_up_language());
    rig_start(game, NULL);
    assert_ptr_equal(language_current(), last);
    assert_string_equal(game->shell->settings.language, last->code);
}

static void a_language_that_no_font_has_says_so(void **state) {
    // In a script for private use.
    static const language unwritten = {
        .code = "xx", .own_name = "\U0010FFFD", .english_name = "Elvish"};
    rig *game = *state;
    languages_insist(&unwritten);
    rig_start(game, NULL);
    assert_ptr_equal(language_current(), &language_english);
    assert_non_null(strstr(rig_notices(game).text, "has the letters of Elvish"));
    shell_choose_language(game->shell, &unwritten);
    assert_string_equal(game->shell->settings.language, "");
}

static void the_stored_choice_is_read(void **state) {
    (void)state;
    settings chosen;
    assert_true(settings_load(TEST_DATA "/format-2/language.ini", &chosen, &(problem){0}));
    assert_string_equal(chosen.language, "pt_BR");
    buffer text = {0};
    settings_write(&chosen, &text);
    assert_contains(text.bytes, "format = 3");
    assert_contains(text.bytes, "language = pt_BR");
    buffer_free(&text);
}

#define language_test(test) cmocka_unit_test_setup_teardown(test, rig_enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        language_test(the_best_wish_that_can_be_met_wins),
        language_test(a_shipped_board_is_translated_but_not_a_persons_own),
        language_test(a_shipped_theme_is_translated_but_not_a_persons_own),
        language_test(files_are_the_same_in_every_language),
        language_test(a_choice_in_settings_acts_at_once_and_is_kept),
        language_test(the_stored_choice_is_read),
        language_test(a_language_that_no_font_has_says_so),
        language_test(the_variables_are_read_as_gettext_reads_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
