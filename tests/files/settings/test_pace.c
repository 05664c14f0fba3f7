// The pace among the settings.
#include "scratch.h"
#include "settings.h"
#include "testing.h"

static void only_another_pace_needs_format_2(void **state) {
    (void)state;
    settings loaded;
    problem why;
    assert_true(settings_load(TEST_DATA "/format-2/pace.ini", &loaded, &why));
    assert_int_equal(loaded.pace, PACE_TALKING);
    settings usual = settings_default();
    assert_true(settings_save("settings.ini", &usual, &why));
    char *text = testing_read_file("settings.ini");
    assert_contains(text, "format = 1");
    assert_null(strstr(text, "pace"));
    free(text);

    assert_true(settings_save_changes("settings.ini", &usual, &loaded, &why));
    text = testing_read_file("settings.ini");
    assert_contains(text, "format = 2");
    assert_contains(text, "pace = talking");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(only_another_pace_needs_format_2)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
