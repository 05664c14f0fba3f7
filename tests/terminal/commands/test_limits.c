// Past each limit comes a refusal that states it, in a small amount of memory.
#include "buffer.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#include <unistd.h>

#define MIB ((size_t)1 << 20)
#define run_capped(...)                                                                            \
    terminal_run_with((terminal_setup){.most_memory = 64 * MIB},                                   \
                      (const char *[]){__VA_ARGS__, NULL})

static void write_repeated(const char *start, const char *part, size_t size) {
    buffer text = {0};
    buffer_add(&text, start);
    while (text.length + strlen(part) <= size) {
        buffer_add(&text, part);
    }
    scratch_write("file", text.bytes);
    buffer_free(&text);
}

static void the_size_of_a_file(void **state) {
    (void)state;
    write_repeated("[jumps]\n", "3=9\n", MIB);
    terminal_expect(run_capped("check", "file"), 0, "Ladders: 1.");
    assert_int_equal(truncate("file", MIB + 1), 0);
    terminal_expect(run_capped("check", "file"), 1, "limit of 1 MiB");
    assert_int_equal(truncate("file", 16 * MIB + 1), 0);
    terminal_expect(run_capped("replay", "file"), 1, "limit of 16 MiB");
    assert_int_equal(truncate("file", 1000 * MIB), 0);
    terminal_expect(run_capped("play", "file"), 1, "limit of 1 MiB");
}

static void a_large_file_that_is_no_save(void **state) {
    (void)state;
    write_repeated("[game]\n[throws]\n", "1\n", 3 * MIB);
    terminal_expect(run_capped("replay", "file"), 1, "1,200,000 lines");
    write_repeated("", "a\n", MIB);
    terminal_expect(run_capped("replay", "file"), 1, "not a saved game");
}

static void the_size_of_a_board(void **state) {
    (void)state;
    scratch_write("file", "[board]\nsquares = 2000000000");
    terminal_expect(run_capped("check", "file"), 1, "4 to 10,000");
    scratch_write("file", "[board]\ncolumns = 2000000000");
    terminal_expect(run_capped("check", "file"), 1, "2 to 100");
    scratch_write("file", "[board]\nsquares = 10000");
    terminal_expect(run_capped("play", "file", "--players", "6", "--json"), 0, "\"over\":true");
}

static void the_length_of_a_text(void **state) {
    (void)state;
    write_repeated("[board]\nname = ", "x", MIB);
    terminal_expect(run_capped("check", "file"), 1, "limit is 200");
    write_repeated("[labels]\n3 = ", "\"", MIB);
    terminal_expect(run_capped("check", "file"), 1, "limit is 200");
    write_repeated("[board]\nsquares = ", "0", MIB);
    terminal_expect(run_capped("check", "file"), 1, "file:2: squares must be");
}

static void the_length_of_a_name(void **state) {
    (void)state;
    terminal_expect(run_capped("play", "--players", "abcdefghijklmnopqrstuvwxy,Bo"), 2, "24");
}

static void the_size_of_a_question_list(void **state) {
    (void)state;
    write_repeated("", "Why?\n", 16 * MIB);
    terminal_expect(run_capped("questions", "file"), 1, "5,000");
    assert_int_equal(truncate("file", 16 * MIB + 1), 0);
    terminal_expect(run_capped("questions", "file"), 1, "limit of 16 MiB");
    write_repeated("Question,Answer\n", "a,b\n", 16 * MIB);
    terminal_expect(run_capped("questions", "file"), 1, "5,000");
    write_repeated("Why", "y", 16 * MIB);
    terminal_expect(run_capped("questions", "file"), 1, "500");
    write_repeated("Question,Answer\nWhy?,", "y", 16 * MIB);
    terminal_expect(run_capped("questions", "file"), 1, "500");
    scratch_write("file", "Which? {=a ~b ~c ~d ~e ~f ~g}");
    terminal_expect(run_capped("questions", "file"), 1, "6");
}

static void the_length_of_a_game(void **state) {
    (void)state;
    buffer text = {0};
    for (int square = 7; square < 60; square++) {
        if (square % 6) {
            buffer_printf(&text, "%d = 2\n", square);
        }
    }
    scratch_write("file", text.bytes);
    buffer_free(&text);
    terminal_expect(run_capped("play", "file"), 1, "100,000");
    terminal_expect(run_capped("play", "file", "--throws", "6,1,6"), 0, "Red is on 12");
    terminal_expect(run_capped("check", "file"), 0, "can be played");
}

static void the_work_of_the_odds(void **state) {
    (void)state;
    buffer text = {0};
    buffer_add(&text, "[board]\nsquares = 10000\n[rules]\nagain = yes\ntriple = skip\n[snakes]\n");
    for (int square = 30; square < 9990; square += 3) {
        buffer_printf(&text, "%d = %d\n", square, square - 20);
    }
    scratch_write("file", text.bytes);
    buffer_free(&text);
    terminal_expect(run_capped("analyze", "file"), 1,
                    "too large to work out in a few seconds; use");
    terminal_expect(run_capped("simulate", "file", "--games", "1"), 1, "too large");
    terminal_expect(run_capped("play", "file"), 1, "too large");
    terminal_expect(run_capped("play", "file", "--throws", "6,1"), 0, "Red is on 7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_size_of_a_file),   scratch_test(a_large_file_that_is_no_save),
        scratch_test(the_size_of_a_board),  scratch_test(the_length_of_a_text),
        scratch_test(the_length_of_a_game), scratch_test(the_work_of_the_odds),
        scratch_test(the_length_of_a_name), scratch_test(the_size_of_a_question_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
