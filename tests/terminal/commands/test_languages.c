// snl in each language that has a catalogue.
#include "testing.h"

#include "languages.h"
#include "scratch.h"
#include "terminal.h"
#include "wording.h"

static void assert_same_in(const char *code, const char *command, const char *first,
                           const char *second) {
    terminal english = terminal_run(command, first, second, "--seed=5", "--language=en");
    terminal other = terminal_run("--language", code, command, first, second, "--seed=5");
    assert_int_equal(english.status, 0);
    assert_string_equal(other.out, english.out);
    terminal_free(&english);
    terminal_free(&other);
}

static void json_csv_and_boards_are_the_same_in_every_language(void **state) {
    (void)state;
    for (int i = 0; languages_listed(i); i++) {
        const char *code = languages_listed(i)->code;
        assert_same_in(code, "check", "good-deeds", "--json");
        assert_same_in(code, "play", "funfair", "--json");
        assert_same_in(code, "analyze", "first-steps", "--json");
        assert_same_in(code, "analyze", "first-steps", "--csv");
        assert_same_in(code, "simulate", "--games=20", "--csv");
        assert_same_in(code, "generate", "--squares=30", "--turns=12");
    }
}

// Where the value after this label begins.
static int column_after(const char *text, const char *label) {
    const char *line = strstr(text, phrase_of("\n  %s ", label).text);
    require(line);
    size_t length = strlen("\n  ") + strlen(label);
    return wording_columns(label) + (int)strspn(line + length, " ");
}

static void text_is_translated_and_its_columns_line_up(void **state) {
    (void)state;
    for (int i = 0; languages_listed(i); i++) {
        const language *spoken = languages_find(languages_listed(i)->code);
        terminal odds = terminal_run("analyze", "first-steps", "--language", spoken->code);
        language_use(spoken);
        int column = column_after(odds.out, tr("Typically"));
        assert_int_equal(column_after(odds.out, tr("19 games in 20 within")), column);
        assert_int_equal(column_after(odds.out, tr("On average")), column);
        terminal_free(&odds);
        terminal_expect(terminal_run("play", "--nonsense", "--language", spoken->code), 2,
                        tr("Try \"snl --help\"."));
    }
    language_use(&language_english);
}

static void a_decimal_mark_is_not_mistaken_for_thousands(void **state) {
    (void)state;
    terminal_expect(terminal_run("analyze", "classic", "--language", "de"), 0, " 39,2 ");
    terminal_expect(terminal_run("simulate", "--games=1000", "--language", "de"), 0, " 1.000 ");
    terminal_expect(terminal_run("analyze", "classic", "--language", "en"), 0, " 39.2 ");
}

static void an_unknown_language_is_wrong_usage(void **state) {
    (void)state;
    terminal_expect(terminal_run("play", "--language", "elvish"), 2,
                    "there is no language \"elvish\"; choose from en");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_csv_and_boards_are_the_same_in_every_language),
        cmocka_unit_test(text_is_translated_and_its_columns_line_up),
        cmocka_unit_test(a_decimal_mark_is_not_mistaken_for_thousands),
        cmocka_unit_test(an_unknown_language_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
