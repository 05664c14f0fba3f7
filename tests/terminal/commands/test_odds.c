// snl analyze, simulate and generate.
#include "buffer.h"
#include "cases.h"
#include "scratch.h"
#include "simulation.h"
#include "terminal.h"
#include "testing.h"

static double number_in(terminal result, const char *key) {
    assert_int_equal(result.status, 0);
    cJSON *object = cJSON_Parse(result.out);
    require(cJSON_IsNumber(cJSON_GetObjectItem(object, key)));
    double number = cJSON_GetObjectItem(object, key)->valuedouble;
    cJSON_Delete(object);
    terminal_free(&result);
    return number;
}

static snl_odds *classic_odds(void) {
    snl_board *board = snl_board_classic();
    snl_rules rules = snl_rules_default();
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_board_destroy(board);
    return odds;
}

// Takes 2^(run + 1) - 2 turns on average.
static void write_gauntlet(int run) {
    buffer text = {0};
    buffer_printf(&text, "[board]\nsquares=%d\n[rules]\nstart=one\nsides=2\n[snakes]\n",
                  2 * run + 1);
    for (int i = 1; i <= run; i++) {
        buffer_printf(&text, "%d=1\n", 2 * i);
    }
    scratch_write("gauntlet", buffer_text(&text));
    buffer_free(&text);
}

static void analyze_keeps_every_digit(void **state) {
    (void)state;
    snl_odds *odds = classic_odds();
    assert_true(number_in(terminal_run("analyze", "--json"), "expected_turns") ==
                snl_odds_expected_turns(odds));
    snl_odds_destroy(odds);
    terminal_expect(
        terminal_run("analyze", "--json"), 0,
        "\"fewest_turns\":7,\"median_turns\":32,\"p95_turns\":89,\"expected_rounds\":26.330956642");
    terminal_expect(terminal_run("analyze", "--json", "--players", "1", "--bump", "yes"), 0,
                    "{\"method\":\"exact\"");
}

static void analyze_reads_well(void **state) {
    (void)state;
    terminal result = terminal_run("analyze", "--players", "Ann,Bo");
    const char *parts[] = {"23 rounds, about 6 minutes",
                           "19 games in 20 within   52 rounds",
                           "16 to 20  19.5% ####",
                           "50.8%  Ann",
                           "0.8 more games in 100",
                           "Ladder 80 to 100        saves 19.8 turns",
                           "Snake 87 to 24          adds 7.3 turns"};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        assert_contains(result.out, parts[i]);
    }
    terminal_free(&result);
}

static void figures_that_cannot_be_had_are_null(void **state) {
    (void)state;
    write_gauntlet(66);
    assert_near(number_in(terminal_run("analyze", "gauntlet", "--json"), "expected_turns"), 0x1p67,
                1e9);
    terminal_expect(terminal_run("analyze", "gauntlet", "--json"), 0,
                    "\"fewest_turns\":66,\"median_turns\":null,\"p95_turns\":null,\"expected_"
                    "rounds\":null,\"win_chance\":null}");
    terminal_expect(terminal_run("simulate", "gauntlet", "--games", "1"), 1, "limit is 100,000");
    write_gauntlet(1100);
    terminal_expect(terminal_run("analyze", "gauntlet", "--json"), 0, "\"expected_turns\":null");
    terminal_expect(terminal_run("analyze", "gauntlet"), 0, "Too long to follow");
}

static void bumping_for_ever_gives_up(void **state) {
    (void)state;
    scratch_write("knock", "[ladders]\n1=10\n2=10\n[rules]\nsides=2\nbump=yes\n");
    terminal result = terminal_run("analyze", "knock", "--json");
    assert_contains(result.out, "\"method\":\"simulated\"");
    terminal_expect(result, 0, "\"expected_rounds\":null,\"win_chance\":null}");
    terminal_expect(terminal_run("simulate", "knock", "--games", "1"), 1, "10,000,000 throws");
}

static void any_number_of_threads_gives_one_tally(void **state) {
    (void)state;
    snl_odds *odds = classic_odds();
    snl_tally alone = {0};
    require(snl_simulate(odds, 3, 7, 0, 10001, &alone, NULL));
    for (int threads = 1; threads <= 7; threads += 3) {
        simulation plan = {odds, 3, 7, 10001, (uint64_t)(2000 / threads), .threads = threads};
        snl_tally shared;
        snl_error error;
        require(simulation_play(&plan, &shared, &error));
        assert_memory_equal(&shared, &alone, sizeof alone);
    }
    snl_odds_destroy(odds);
    terminal result =
        terminal_run("simulate", "--games", "10001", "--players", "3", "--seed", "7", "--json");
    assert_string_equal(result.err, "");
    assert_true(number_in(result, "mean_rounds") == (double)alone.rounds / 10001);
}

static void a_generated_file_has_its_rules_and_its_length(void **state) {
    (void)state;
    terminal made = terminal_run("generate", "--squares", "40", "--columns", "8", "--turns", "22.5",
                                 "--dice", "two", "--seed", "3");
    scratch_write("made", made.out);
    terminal_expect(made, 0, "dice = two");
    terminal_expect(terminal_run("check", "made", "--strict"), 0, "40 squares in 8 columns");
    assert_near(number_in(terminal_run("analyze", "made", "--json"), "expected_turns"), 22.5, 0.45);
    terminal_expect(terminal_run("generate", "--squares", "12", "--turns", "900"), 1,
                    "ask for from");
}

static void wrong_usage_names_the_option(void **state) {
    (void)state;
    terminal_expect(terminal_run("simulate"), 2, "--games");
    terminal_expect(terminal_run("simulate", "--games", "0"), 2, "from 1 to");
    terminal_expect(terminal_run("simulate", "--games", "5", "--throws", "1"), 2, "--throws");
    terminal_expect(terminal_run("generate"), 2, "--turns");
    const char *turns[] = {"0", "-3", "nan", "inf", "1e999", "0x10", "ten", ""};
    for (size_t i = 0; i < sizeof turns / sizeof turns[0]; i++) {
        terminal_expect(terminal_run("generate", "--turns", turns[i]), 2, "--turns");
    }
    terminal_expect(terminal_run("generate", "--turns", "9", "--squares", "10001"), 2, "--squares");
    terminal_expect(terminal_run("generate", "--turns", "9", "--columns", "1"), 2, "--columns");
    terminal_expect(terminal_run("generate", "classic", "--turns", "9"), 2, "leave out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(analyze_keeps_every_digit),
        scratch_test(analyze_reads_well),
        scratch_test(figures_that_cannot_be_had_are_null),
        scratch_test(bumping_for_ever_gives_up),
        scratch_test(any_number_of_threads_gives_one_tally),
        scratch_test(a_generated_file_has_its_rules_and_its_length),
        scratch_test(wrong_usage_names_the_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
