// --export is for scripts, and so never waits for a person.
#include "testing.h"

#include "process.h"
#include "scratch.h"
#include "window.h"

#include <signal.h>
#include <unistd.h>

// With nobody to read its errors, and a display to show a message box on.
static int export_unread(const char *first, const char *second, const char *third) {
    enum { MOST_TRIES = 2000 };
    const char *path = WINDOW_PROGRAM;
    pid_t program = process_start((const char *[]){path, first, second, third, NULL}, "/dev/null");
    int status = 0;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (process_has_ended(&program, &status)) {
            return status;
        }
        usleep(10000);
    }
    return process_end(&program, SIGKILL);
}

static void a_failed_export_ends_with_its_status(void **state) {
    window_start(*state, NULL); // for its X server
    scratch_write("down.board", "[ladders]\n9 = 2\n");
    assert_int_equal(export_unread("down.board", "--export", "page.pdf"), 1);
    assert_int_equal(export_unread("classic", "--export", "nowhere/page.png"), 1);
    assert_int_equal(export_unread("--papper", "a4", "--export=page.pdf"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {window_test(a_failed_export_ends_with_its_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
