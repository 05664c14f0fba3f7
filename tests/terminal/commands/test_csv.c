// The tables for a probability lesson.
#include "testing.h"

#include "alloc.h"
#include "odds_csv.h"
#include "scratch.h"
#include "terminal.h"

#include <math.h>

// Reads the three numbers of a row, and steps over it.
static bool take_row(const char **text, double cells[3]) {
    for (int i = 0; i < 3 && **text; i++) {
        char *end = NULL;
        cells[i] = strtod(*text, &end);
        assert_int_equal(*end, i < 2 ? ',' : '\n');
        *text = end + 1;
        if (i == 2) {
            return true;
        }
    }
    return false;
}

static void a_coin_on_four_squares_gives_the_table_worked_by_hand(void **state) {
    (void)state;
    scratch_write("coin", "[board]\nsquares = 4\n[rules]\nsides = 2\novershoot = win\n");
    terminal result = terminal_run("analyze", "coin", "--players", "1", "--csv");
    assert_string_equal(result.out,
                        "round,ends,ended_by\n1,0,0\n2,0.25,0.25\n3,0.625,0.875\n4,0.125,1\n");
    terminal_free(&result);
}

static void the_rounds_are_those_of_the_first_finish_and_stop_at_the_mark(void **state) {
    (void)state;
    terminal result = terminal_run("analyze", "--csv", "--finish", "everyone");
    const char *text = result.out + strlen(ODDS_CSV_ROUNDS_HEADER);
    double cells[3];
    double ended = 0;
    double mean = 0;
    for (int round = 1; take_row(&text, cells); round++) {
        assert_true(ended < 0.9999);
        assert_near(cells[0], round, 0);
        assert_int_equal(cells[1] > 0, round >= 7);
        assert_near(cells[2], ended + cells[1], 1e-12);
        ended = cells[2];
        mean += round * cells[1];
    }
    assert_true(ended >= 0.9999);
    assert_near(mean, 26.331, 0.02);
    terminal_free(&result);
}

static void the_games_are_those_that_one_thread_would_play(void **state) {
    (void)state;
    enum { GAMES = 300001 }; // several heats, and part of one
    snl_board *board = snl_board_classic();
    snl_rules rules = snl_rules_default();
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_game_result *games = alloc_zeroed(GAMES, sizeof *games);
    snl_tally tally = {0};
    assert_true(snl_simulate_each(odds, 3, 9, 0, GAMES, &tally, games, NULL));
    terminal result =
        terminal_run("simulate", "--games", "300001", "--seed", "9", "--players", "3", "--csv");
    assert_memory_equal(result.out, "game,rounds,winner\n", 19);
    const char *text = result.out + 19;
    double cells[3];
    double rounds = 0;
    int count = 0;
    for (; take_row(&text, cells); count++) {
        require(count < GAMES);
        assert_true(cells[0] == count + 1 && cells[1] == games[count].rounds &&
                    cells[2] == games[count].winner + 1);
        rounds += cells[1];
    }
    assert_int_equal(count, GAMES);
    assert_near(rounds, (double)tally.rounds, 0);
    terminal_free(&result);
    free(games);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

static void rows_stream_and_stop_when_the_disk_is_full(void **state) {
    (void)state;
    terminal result =
        terminal_run_with((terminal_setup){.most_output = 100000},
                          (const char *[]){"simulate", "--games", "1000000000000", "--csv", NULL});
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "\n5000,");
    assert_contains(result.err, "cannot be written");
    terminal_free(&result);
}

static void what_has_no_table_is_refused(void **state) {
    (void)state;
    terminal_expect(terminal_run("analyze", "--csv", "--json"), 2, "not both");
    terminal_expect(terminal_run("simulate", "--games", "1", "--csv", "--json"), 2, "not both");
    buffer text = {0};
    buffer_add(&text, "[board]\nsquares = 41\n[rules]\nsides = 2\nstart = one\n[snakes]\n");
    for (int square = 2; square < 41; square += 2) {
        buffer_printf(&text, "%d = 1\n", square);
    }
    scratch_write("long", text.bytes);
    buffer_free(&text);
    terminal_expect(terminal_run("analyze", "long", "--csv"), 1, "100,000 turns");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coin_on_four_squares_gives_the_table_worked_by_hand),
        cmocka_unit_test(the_rounds_are_those_of_the_first_finish_and_stop_at_the_mark),
        cmocka_unit_test(the_games_are_those_that_one_thread_would_play),
        cmocka_unit_test(rows_stream_and_stop_when_the_disk_is_full),
        cmocka_unit_test(what_has_no_table_is_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
