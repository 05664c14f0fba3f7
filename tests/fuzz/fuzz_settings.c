#include "fuzzing.h"
#include "settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    settings loaded;
    if (!settings_parse("settings.ini", &bytes, &loaded, &why)) {
        fuzzing_expect_reason(&why);
        fuzzing_expect(why.line > 0, "a refusal names its line");
    }
    buffer first = {0};
    buffer second = {0};
    settings_write(&loaded, &first);
    fuzzing_expect(settings_parse("again.ini", &first, &loaded, &why),
                   "written settings can be read");
    settings_write(&loaded, &second);
    fuzzing_expect_same(&first, &second);
    buffer_free(&bytes);
    return 0;
}
