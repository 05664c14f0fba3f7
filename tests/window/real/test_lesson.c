// A lesson in the real window: through a kill while a question is up, to the report and its file.
#include "testing.h"

#include "disk.h"
#include "quiz.h"
#include "save_file.h"
#include "scratch.h"
#include "terminal.h"
#include "window.h"

enum { TEAMS = 4 };

static void write_lesson(void) {
    buffer list = {0};
    for (int i = 1; i <= 60; i++) {
        buffer_printf(&list, "=What is %d doubled?\t%d\n", i, 2 * i);
    }
    scratch_write("list.txt", list.bytes);
    buffer_free(&list);
    scratch_write(
        "short.board",
        "[board]\nsquares = 20\n[jumps]\n2 = 9\n3 = 11\n4 = 8\n5 = 13\n12 = 6\n15 = 7\n17 = 10\n");
}

// As the save on the disk has it.
static phrase question_up(int *team) {
    problem why;
    match *saved = save_file_read(folders_user("saves/current.game").text, &why);
    require(saved && match_needs(saved) == MATCH_NEEDS_ANSWER);
    posed_question posed = quiz_pose(saved);
    phrase cells = phrase_of("\"'%s\",,false\n", posed.text);
    *team = match_game(saved)->turn;
    posed_question_free(&posed);
    match_destroy(saved);
    return cells;
}

// Returns false at the results.
static bool roll_until_asked(window *game) {
    for (int tries = 0; !window_has_widget(game, "reveal"); tries++) {
        if (window_is_on(game, "results")) {
            return false;
        }
        if (window_has_widget(game, "act")) {
            window_click(game, "act");
            tries = 0;
        } else {
            window_be_patient(game, tries, "a turn, a question or the results");
        }
    }
    return true;
}

static void a_lesson_goes_through_a_kill_to_the_report(void **state) {
    static const char *const names[TEAMS] = {"Owls", "Foxes", "Bees", "Newts"};
    window *game = *state;
    write_lesson();
    window_start(game, "short.board", "--questions", "list.txt", "--players",
                 "Owls,Foxes,Bees,Newts", "--seed", "1", "--speed", "instant");
    int asked[TEAMS] = {0};
    int right[TEAMS] = {0};
    buffer answers = {0};
    phrase missed = {""};
    for (int count = 1; roll_until_asked(game); count++) {
        int team;
        phrase cells = question_up(&team);
        if (count == 3) {
            window_kill(game);
            window_start(game, "--continue", "--speed", "instant");
            window_wait_for_screen(game, "question");
            missed = phrase_of("\"%s\",%s", names[team], cells.text);
        }
        window_click(game, "reveal");
        window_click(game, count == 3 ? "wrong" : "right");
        if (count == 3) {
            window_click(game, "go on");
        }
        asked[team]++;
        right[team] += count != 3;
        buffer_printf(&answers, "%s%s", count > 1 ? "," : "", count == 3 ? "n" : "y");
    }
    window_click(game, "answers");
    window_click(game, "save");
    window_quit(game);

    require(missed.text[0]);
    char *report = testing_read_file(folders_user("answers/short.csv").text);
    terminal_expect(terminal_run("answers", folders_user("saves/current.game").text, "--csv"), 0,
                    missed.text);
    for (int team = 0; team < TEAMS; team++) {
        assert_contains(report, phrase_of("\n\"%s\",\"\",%d,%d,0,", names[team], right[team],
                                          asked[team] - right[team])
                                    .text);
    }
    terminal played = terminal_run("play", "short.board", "--ask", "jumps", "--players", "4",
                                   "--seed", "1", "--answers", answers.bytes, "--json");
    terminal_expect(terminal_run("replay", folders_user("saves/current.game").text, "--json"), 0,
                    played.out);
    terminal_expect(played, 0, "\"over\":true");
    free(report);
    buffer_free(&answers);
}

int main(void) {
    const struct CMUnitTest tests[] = {window_test(a_lesson_goes_through_a_kill_to_the_report)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
