// The figures of tests/data/odds.json, and boards whose figures are known in closed form.
#include "cases.h"
#include "testing.h"

#include <math.h>
#include <snl/odds.h>

#define assert_exact(actual, expected) assert_near(actual, expected, 1e-10 * (expected))

static double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static snl_figures figures_of(snl_board *board, snl_rules rules, int players) {
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    require(odds);
    snl_board_destroy(board);
    snl_forecast *forecast = snl_forecast_create(odds, players, SNL_EFFORT_FULL, NULL);
    require(forecast);
    snl_odds_destroy(odds);
    snl_figures figures = *snl_forecast_figures(forecast);
    snl_forecast_destroy(forecast);
    return figures;
}

static void recorded_odds_are_matched(void **state) {
    (void)state;
    cJSON *cases = cases_load(TEST_DATA "/odds.json");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cases) {
        int players = cases_int(entry, "players");
        snl_figures figures = figures_of(cases_board(entry), cases_rules(entry), players);
        const cJSON *known = cJSON_GetObjectItem(entry, "odds");
        assert_false(figures.simulated);
        assert_exact(figures.expected_turns, number(known, "expected_turns"));
        if (!cJSON_HasObjectItem(known, "win_chance")) {
            continue;
        }
        assert_int_equal(figures.fewest_turns, cases_int(known, "fewest_turns"));
        assert_int_equal(figures.median_turns, cases_int(known, "median_turns"));
        assert_int_equal(figures.p95_turns, cases_int(known, "p95_turns"));
        assert_exact(figures.expected_rounds, number(known, "expected_rounds"));
        for (int seat = 0; seat < players; seat++) {
            const cJSON *chance =
                cJSON_GetArrayItem(cJSON_GetObjectItem(known, "win_chance"), seat);
            assert_exact(figures.win_chance[seat], chance->valuedouble);
        }
    }
    cJSON_Delete(cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(recorded_odds_are_matched)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
