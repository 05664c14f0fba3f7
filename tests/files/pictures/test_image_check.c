#include "alloc.h"
#include "image_check.h"
#include "testing.h"

static problem refusal_of(buffer *bytes) {
    checked_image checked;
    problem why;
    require(!image_check("a.svg", bytes, &checked, &why));
    assert_string_equal(why.file, "a.svg");
    buffer_free(bytes);
    return why;
}

static void sizes_are_checked_before_decoding(void **state) {
    (void)state;
    static const char HUGE_PNG[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10\x08\x06\0\0\0....";
    buffer bytes = {0};
    buffer_add_bytes(&bytes, HUGE_PNG, sizeof HUGE_PNG);
    assert_contains(refusal_of(&bytes).reason, "10000 by 10000, and the limit is 8192");
    static const char *const FAULTS[][2] = {{"<svg width='9000' height='900'/>", "limit is 8192"},
                                            {"<svg viewBox='0 0 8000 2'/>", "too thin"},
                                            {"<svg width='100%' height='100%'/>", "has no size"},
                                            {"<html></html>", "not an SVG, PNG or JPEG"},
                                            {"", "not an SVG, PNG or JPEG"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        buffer_add(&bytes, FAULTS[i][0]);
        assert_contains(refusal_of(&bytes).reason, FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_checked_before_decoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
