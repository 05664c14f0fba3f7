// Voice in the settings file.
#include "scratch.h"
#include "settings.h"
#include "testing.h"

static void only_voice_on_needs_format_2(void **state) {
    (void)state;
    settings chosen;
    assert_true(settings_load(TEST_DATA "/format-2/voice.ini", &chosen, &(problem){0}));
    assert_true(chosen.voice);
    buffer text = {0};
    settings_write(&chosen, &text);
    assert_contains(text.bytes, "format = 2");
    assert_contains(text.bytes, "voice = yes");
    buffer_free(&text);

    chosen.voice = false;
    settings_write(&chosen, &text);
    assert_contains(text.bytes, "format = 1");
    assert_null(strstr(text.bytes, "voice"));
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(only_voice_on_needs_format_2)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
