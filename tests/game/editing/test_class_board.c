#include "class_board.h"
#include "testing.h"

#include <snl/odds.h>

static void the_race_lasts_about_as_long_as_the_lesson(void **state) {
    static const int LESSONS[][2] = {{2, 10}, {6, 10}, {4, 20}, {5, 45}};
    (void)state;
    for (size_t i = 0; i < sizeof LESSONS / sizeof *LESSONS; i++) {
        int teams = LESSONS[i][0];
        double rounds = 60.0 * LESSONS[i][1] / CLASS_ROUND_SECONDS;
        board_design *design = class_board_create(teams, LESSONS[i][1], i, NULL, &(problem){0});
        require(design);
        assert_int_equal(design->rules.ask, SNL_ASK_EVERY);
        snl_odds *odds = snl_odds_create(design->board, &design->rules, NULL);
        snl_forecast *forecast = snl_forecast_create(odds, teams, SNL_EFFORT_FULL, NULL);
        assert_near(snl_forecast_rounds(forecast, 0.5), rounds, 0.12 * rounds);
        assert_true(snl_forecast_over_by(forecast, (int)(rounds / 2)) < 0.1);
        snl_forecast_destroy(forecast);
        snl_odds_destroy(odds);
        design_destroy(design);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_race_lasts_about_as_long_as_the_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
