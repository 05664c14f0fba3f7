// snl answers.
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#define HOMEWORK TEST_DATA "/format-3/sums.homework"
#define LESSON TEST_DATA "/format-3/lesson.game"

static void outside_a_class_the_pupil_is_the_seat(void **state) {
    (void)state;
    terminal_expect(terminal_run("answers", HOMEWORK, "--json"), 0,
                    "{\"answers\":[{\"round\":1,\"pupil\":\"Zoë\",\"team\":\"Zoë\",\"question\":"
                    "\"Half of 1\",\"given\":\"2\",\"right\":false},{\"round\":2,");
    terminal_expect(terminal_run("answers", HOMEWORK, "--csv"), 0,
                    "round,pupil,team,question,given,right\n"
                    "1,\"Zoë\",\"Zoë\",\"Half of 1\",\"2\",false\n");
    terminal_expect(terminal_run("answers", HOMEWORK), 0, "Round 1: Half of 1\n  ✗ Zoë  2\n");
}

static void what_cannot_be_told_is_refused(void **state) {
    (void)state;
    scratch_write("note.txt", "Dear teacher");
    terminal_expect(terminal_run("answers"), 2, "needs the path");
    const char *lesson = LESSON;
    terminal_expect(terminal_run("answers", lesson, "--csv", "--json"), 2, "--csv");
    terminal_expect(terminal_run("answers", "note.txt"), 1, "not a saved game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(outside_a_class_the_pupil_is_the_seat),
        scratch_test(what_cannot_be_told_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
