#include "desktop.h"
#include "testing.h"

static void a_name_stays_a_name_in_an_address(void **state) {
    (void)state;
    buffer address = {0};
    desktop_address("/Zoë's #1/50% $(x)?\n.pdf", &address);
    assert_string_equal(address.bytes, "file:///Zo%C3%AB%27s%20%231/50%25%20%24%28x%29%3F%0A.pdf");
    buffer_free(&address);
}

static void a_file_that_has_gone_is_reported(void **state) {
    (void)state;
    problem why;
    assert_false(desktop_open("no-such-page.pdf", &why));
    assert_contains(why.reason, "no longer there");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_stays_a_name_in_an_address),
        cmocka_unit_test(a_file_that_has_gone_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
