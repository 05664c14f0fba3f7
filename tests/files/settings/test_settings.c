#include "alloc.h"
#include "cases.h"
#include "disk.h"
#include "samples.h"
#include "scratch.h"
#include "settings.h"
#include "testing.h"

static void assert_defaults(const settings *loaded) {
    assert_int_equal(loaded->speed, SPEED_NORMAL);
    assert_int_equal(loaded->volume, settings_default().volume);
    assert_int_equal(loaded->last.players.count, 2);
    assert_string_equal(loaded->last.board, "classic");
}

static void no_file_means_the_defaults(void **state) {
    (void)state;
    settings loaded;
    problem why;
    assert_true(settings_load(settings_path().text, &loaded, &why));
    assert_defaults(&loaded);
    assert_int_equal(scratch_count_files("."), 0);
}

static void every_setting_is_written(void **state) {
    (void)state;
    char *text = testing_read_file(TEST_DATA "/format-1/settings.ini");
    scratch_write("old.ini", text);
    settings loaded;
    problem why;
    assert_true(settings_load("old.ini", &loaded, &why));
    loaded.last.minutes = 15;
    assert_true(settings_save_changes(settings_path().text, NULL, &loaded, &why));
    const char *first = strstr(text, "speed");
    const char *rest = strstr(text, "\n[last game]");
    const char *rules = strstr(rest, "\n[rules]");
    buffer expected = {0};
    buffer_printf(&expected,
                  SETTINGS_FIRST_LINE
                  "\n\n[settings]\nformat = 3\n%.*space = family\nlanguage = \"\"\nvoice = no\n"
                  "%.*sminutes = 15\n%s",
                  (int)(rest - first), first, (int)(rules - rest), rest, rules);
    scratch_assert_holds("data/snakes-and-ladders/settings.ini", expected.bytes);
    assert_true(settings_load(settings_path().text, &loaded, &why));
    assert_int_equal(loaded.last.minutes, 15);
    buffer_free(&expected);
    free(text);
}

static void awkward_names_come_back(void **state) {
    (void)state;
    snl_generator random = {3};
    for (int round = 0; round < 200; round++) {
        settings chosen = settings_default();
        samples_awkward_text(&random, chosen.theme, 100);
        samples_awkward_text(&random, chosen.last.board, 100);
        for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
            samples_awkward_text(&random, chosen.last.players.seats[i].name, SEAT_NAME_LETTERS);
        }
        buffer text = {0};
        settings_write(&chosen, &text);
        settings loaded;
        problem why;
        assert_true(settings_parse("settings.ini", &text, &loaded, &why));
        assert_string_equal(loaded.theme, chosen.theme);
        assert_string_equal(loaded.last.board, chosen.last.board);
        samples_assert_same_seats(&loaded.last.players, &chosen.last.players, SNL_MAX_PLAYERS);
        buffer_free(&text);
    }
}

static void a_typed_file_is_understood(void **state) {
    (void)state;
    scratch_write("settings.ini", "Mine\r\nSettings:\r\n  Large_Text: ON # for Gran\r\n"
                                  "Last game\r\nboard:\r\nplayers = 3\r\n");
    settings loaded;
    problem why;
    assert_true(settings_load("settings.ini", &loaded, &why));
    assert_true(loaded.large_text);
    assert_int_equal(loaded.last.players.count, 3);
}

static void a_damaged_file_means_defaults_and_is_set_aside(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"[settings]\nspeed = fast\nvolume = 101", "settings.ini:3: volume must be from 0 to 100"},
        {"[settings]\nfullscren = yes", "settings.ini:2: [settings] has no key \"fullscren\"; did"},
        {"[player 2]\npiece = red", "settings.ini:2: players 1 and 2 both have the red piece"},
        {"speed = fast", "settings.ini:1: speed belongs in [settings]"},
        {"not settings at all", "settings.ini:1: there is no section"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        scratch_write("settings.ini", faults[i][0]);
        settings loaded;
        problem why;
        assert_false(settings_load("settings.ini", &loaded, &why));
        assert_contains(problem_describe(&why).text, faults[i][1]);
        assert_contains(why.reason, "set aside as settings-damaged");
        assert_defaults(&loaded);
        assert_int_equal(scratch_count_files("."), i + 1);
    }
    scratch_assert_holds("settings-damaged.ini", faults[0][0]);
}

static void a_newer_file_is_kept(void **state) {
    (void)state;
    const char *newer = "[settings]\nweather = fine\nformat = 4\n";
    scratch_write("settings.ini", newer);
    settings loaded;
    problem why;
    assert_false(settings_load("settings.ini", &loaded, &why));
    assert_contains(why.reason, "newer version");
    scratch_assert_holds("settings.ini", newer);
    assert_true(settings_save_changes("settings.ini", NULL, &loaded, &why));
    scratch_assert_holds("settings-newer-version.ini", newer);
}

static void the_released_pace_and_voice_are_read_and_kept(void **state) {
    (void)state;
    static const char *const kept[][2] = {{"pace.ini", "pace = talking"},
                                          {"voice.ini", "voice = yes"}};
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        settings loaded;
        require(settings_load(path_join(TEST_DATA "/format-2", kept[i][0]).text, &loaded,
                              &(problem){0}));
        buffer text = {0};
        settings_write(&loaded, &text);
        assert_contains(text.bytes, kept[i][1]);
        buffer_free(&text);
    }
}

static void format_3_opens_whole(void **state) {
    (void)state;
    settings loaded;
    require(settings_load(TEST_DATA "/format-3/settings.ini", &loaded, &(problem){0}));
    assert_true(loaded.show_chances && loaded.last.minutes == 15 && loaded.last.rules.nudges == 2);
    assert_true(loaded.last.has_board_rules && loaded.last.board_rules.bump);
    assert_int_equal(loaded.last.players.seats[0].sums, SUMS_DIVIDING);
}

static void chances_show_only_for_somebody_who_asked(void **state) {
    (void)state;
    static const struct {
        const char *format;
        bool shown;
    } files[] = {{"format = 1", false}, {"format = 2", false}, {"format = 3", true}, {"", true}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        buffer text = {0};
        buffer_printf(&text, "[settings]\n%s\nshow chances = yes\n", files[i].format);
        settings loaded;
        require(settings_parse("settings.ini", &text, &loaded, &(problem){0}));
        assert_int_equal(loaded.show_chances, files[i].shown);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_file_means_the_defaults),
        scratch_test(every_setting_is_written),
        cmocka_unit_test(awkward_names_come_back),
        scratch_test(a_typed_file_is_understood),
        scratch_test(a_damaged_file_means_defaults_and_is_set_aside),
        cmocka_unit_test(the_released_pace_and_voice_are_read_and_kept),
        cmocka_unit_test(format_3_opens_whole),
        cmocka_unit_test(chances_show_only_for_somebody_who_asked),
        scratch_test(a_newer_file_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
