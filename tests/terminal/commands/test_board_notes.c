// The notes on a board's file go to standard error, and spoil nothing else.
#include "alloc.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

static void every_command_that_opens_a_board_says_them(void **state) {
    (void)state;
    static const char *const commands[] = {"check", "play", "analyze"};
    scratch_write("mine.txt", "My snakes\nname: Caf\xE9\n9,27\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        terminal ran = terminal_run(commands[i], "mine.txt", "--json");
        assert_int_equal(ran.status, 0);
        assert_contains(ran.err, "mine.txt:1: note: \"My snakes\"");
        assert_contains(ran.err, "Windows-1252");
        assert_null(strstr(ran.out, "note"));
        terminal_free(&ran);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_that_opens_a_board_says_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
