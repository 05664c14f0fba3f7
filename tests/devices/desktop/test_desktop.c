#include "desktop.h"
#include "scratch.h"
#include "tasks.h"
#include "testing.h"

#include <SDL.h>
#include <sys/stat.h>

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

#ifndef __APPLE__
// The scratch folder is the whole path, so the only xdg-open is the one that a test writes.
static void install_opener(void **scratch, const char *script) {
    require(setenv("PATH", *scratch, 1) == 0);
    scratch_write("a page.pdf", "");
    if (script) {
        scratch_write("xdg-open", script);
        require(chmod("xdg-open", 0700) == 0);
    }
}

static void a_missing_opener_is_reported(void **state) {
    install_opener(state, NULL);
    problem why;
    assert_false(desktop_open("a page.pdf", &why));
    assert_contains(why.reason, "xdg-utils");
}

static void an_opener_that_finds_no_viewer_is_reported(void **state) {
    install_opener(state, "#!/bin/sh\nprintf %s \"${1##*/}\" >asked\nexit 3\n");
    require(SDL_Init(SDL_INIT_EVENTS) == 0);
    problem why;
    assert_true(desktop_open("a page.pdf", &why));
    while (tasks_run(INFINITY) < INFINITY) {
    }
    SDL_Event event;
    do {
        require(SDL_WaitEventTimeout(&event, 60000));
    } while (!desktop_failure(&event, &why));
    SDL_Quit();
    assert_string_equal(why.file, "a page.pdf");
    assert_contains(why.reason, "no program");
    scratch_assert_holds("asked", "a%20page.pdf");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_stays_a_name_in_an_address),
        cmocka_unit_test(a_file_that_has_gone_is_reported),
#ifndef __APPLE__
        scratch_test(a_missing_opener_is_reported),
        scratch_test(an_opener_that_finds_no_viewer_is_reported),
#endif

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
