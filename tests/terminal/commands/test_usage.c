// snl's statuses and messages, and snl check.
#include "alloc.h"
#include "disk.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"
#include "utf8.h"

#include <sys/stat.h>
#include <unistd.h>

static void help_and_version(void **state) {
    (void)state;
    terminal_expect(terminal_run("--help"), 0, "replay");
    terminal_expect(terminal_run("check", "--help"), 0, "--strict");
    terminal_expect(terminal_run("play", "-h"), 0, "--overshoot stay|bounce|win");
    terminal_expect(terminal_run("--version"), 0, "snl " PROGRAM_VERSION "\n");
}

static void wrong_usage_is_status_2(void **state) {
    (void)state;
    // The message, and then the arguments.
    static const char *const lines[][6] = {
        {"give a command"},
        {"did you mean play?", "paly"},
        {"did you mean --seed?", "play", "--sede", "1"},
        {"did you mean --json?", "play", "-json"},
        {"no option --strict", "play", "--strict"},
        {"--seed needs a value", "play", "--seed"},
        {"--seed needs a value", "play", "--seed", "--json"},
        {"--json takes no value", "play", "--json=no"},
        {"18446744073709551615", "play", "--seed", "18446744073709551616"},
        {"18446744073709551615", "play", "--seed", "-1"},
        {"from 1 to 6", "play", "--players", "0"},
        {"from 1 to 6", "play", "--players", "7"},
        {"whole number", "play", "--players", "2.5"},
        {"at most 6", "play", "--players", "a,b,c,d,e,f,g"},
        {"needs a name", "play", "--players", "Ann,,Bo"},
        {"UTF-8", "play", "--players", "Zo\xEB"},
        {"24 characters", "play", "--players", "abcdefghijklmnopqrstuvwxy"},
        {"from 2 to 100", "check", "--sides", "101"},
        {"stay, bounce or win", "play", "--overshoot", "wrap"},
        {"cannot show 7", "play", "--throws", "3,7"},
        {"whole number", "play", "--throws", "3,,1"},
        {"not both", "check", "classic", "classic"},
        {"needs the path", "replay"},
        {"leave out --bump", "replay", "a.game", "--bump", "yes"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        terminal_expect(terminal_run_with((terminal_setup){0}, lines[i] + 1), 2, lines[i][0]);
    }
}

static void check_prints_the_board(void **state) {
    (void)state;
    scratch_write("t", "[board]\nname = Tiny\nsquares = 20\n[jumps]\n17 = 4\n6 = 9\n3 = 11\n"
                       "[labels]\n3 = Shared a toy");
    terminal_expect(terminal_run("check", "t", "--json", "--strict"), 0,
                    "{\"name\":\"Tiny\",\"squares\":20,\"columns\":5,\"ladders\":[[3,11],[6,9]],"
                    "\"snakes\":[[17,4]],\"labels\":{\"3\":\"Shared a toy\"}}\n");
    terminal_expect(terminal_run("check"), 0, "Ladders: 9. Snakes: 10.");
}

static void an_unusable_file_or_game_is_status_1(void **state) {
    (void)state;
    terminal_expect(terminal_run("check", "nowhere.board"), 1, "nowhere.board: there is no such");
    terminal_expect(terminal_run("play", "."), 1, "folder");
    scratch_write("b", "[ladders]\n\n9 = 2");
    terminal_expect(terminal_run("play", "b", "--json"), 1,
                    "b:3: the ladder from 9 to 2 goes down");
    scratch_write("b", "3,11\n50,100");
    terminal_expect(terminal_run("check", "b", "--strict"), 1, "b:2: the jump from 50 to 100");
    terminal_expect(terminal_run("replay", "b"), 1, "b: this is not a saved game");
    terminal_expect(terminal_run("check", (TEST_DATA "/format-1/sample.game")), 1,
                    "is a saved game");
    scratch_write("b", "11,2\n12,2\n13,2\n14,2\n15,2\n16,2");
    terminal_expect(terminal_run("check", "b"), 1, "b: a piece on square 10 can never finish");
    terminal_expect(terminal_run("play", "b", "--throws", "1"), 1, "can never finish");
    terminal_expect(terminal_run("check", "b", "--sides", "7"), 0, "can be played");
}

static void a_full_disk_is_status_1(void **state) {
    (void)state;
    terminal result = terminal_run_with((terminal_setup){.most_output = 200},
                                        (const char *[]){"play", "--json", NULL});
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "the output cannot be written");
    terminal_free(&result);
}

static void assert_plain_text(terminal result, const char *part) {
    const char *text = result.status ? result.err : result.out;
    assert_contains(text, part);
    for (uint32_t letter; (letter = utf8_next(&text));) {
        assert_true(letter == '\n' || (letter != UTF8_INVALID && !utf8_is_control(letter)));
    }
    terminal_free(&result);
}

static void names_stay_text(void **state) {
    (void)state;
    scratch_write("b",
                  "[board]\nname = %s%n\x1B[2J\"\\\xC2\x9B\x7F\n[labels]\n3 = \"a\\u{A}\a%n\"");
    assert_plain_text(terminal_run("check", "b"), "%s%n [2J\"\\");
    assert_plain_text(terminal_run("check", "b", "--json"),
                      "\"%s%n\\u001b[2J\\\"\\\\\\u009b\\u007f\"");
    assert_plain_text(terminal_run("play", "b", "--throws", "3", "--players", "%n\x1B]0;x\a,B\no"),
                      "%n ]0;x  threw 3\n    On to 3\n    Square 3 says: a  %n\n");
    scratch_write("\x1B[1m\xFF%s.board", "[board]");
    assert_plain_text(terminal_run("check", "\x1B[1m\xFF%s.board", "--json"), "\" [1m?%s\"");
    scratch_write("b", "[\x1B[2J%n]");
    assert_plain_text(terminal_run("check", "b"), "[ [2J%n]");
    assert_plain_text(terminal_run("check", "--\x1B[2J%n"), "-- [2J%n");
}

static void copy_program(const char *to) {
    buffer bytes = {0};
    problem why;
    assert_true(disk_read(PROGRAM_FOLDER "/snl", (size_t)64 << 20, &bytes, &why));
    assert_true(disk_make_folders(path_folder(to).text, &why));
    scratch_write_bytes(to, bytes.bytes, bytes.length);
    assert_int_equal(chmod(to, 0700), 0);
    buffer_free(&bytes);
}

static void assets_are_found_from_the_real_program(void **state) {
    (void)state;
    static const char *const layouts[][2] = {
        {"prefix/bin/snl", "prefix/share/snakes-and-ladders/boards"},
        {"zip/snl", "zip/assets/boards"},
        {"Game.app/Contents/MacOS/snl", "Game.app/Contents/Resources/boards"},
    };
    const char *const check[] = {"check", NULL};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        phrase link = phrase_of("./link-%d", (int)i);
        copy_program(layouts[i][0]);
        assert_int_equal(symlink(layouts[i][0], link.text), 0);
        terminal_setup setup = {.program = link.text};
        terminal_expect(terminal_run_with(setup, check), 1, "install it again");
        problem why;
        assert_true(disk_make_folders(layouts[i][1], &why));
        scratch_write(path_join(layouts[i][1], "classic.board").text, "[board]\nname = Moved");
        terminal_expect(terminal_run_with(setup, check), 0, "Moved");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(help_and_version),
        scratch_test(wrong_usage_is_status_2),
        scratch_test(check_prints_the_board),
        scratch_test(an_unusable_file_or_game_is_status_1),
        scratch_test(a_full_disk_is_status_1),
        scratch_test(names_stay_text),
        scratch_test(assets_are_found_from_the_real_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
