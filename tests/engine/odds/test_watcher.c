// Long work that is called off, refused, or made short.
#include "cases.h"
#include "testing.h"

#include <math.h>
#include <snl/odds.h>

typedef struct listener {
    snl_watcher watcher;
    int calls, calls_allowed;
    double spent, longest_silence;
} listener;

static bool hear(void *context, double share_done) {
    listener *ear = context;
    assert_true(share_done >= 0 && share_done <= 1);
    ear->longest_silence = fmax(ear->longest_silence, ear->watcher.spent - ear->spent);
    ear->spent = ear->watcher.spent;
    return ++ear->calls <= ear->calls_allowed;
}

static snl_board *snaky_board(int squares, int snakes) {
    snl_jump *jumps = calloc((size_t)snakes + 1, sizeof *jumps);
    require(jumps);
    for (int i = 0; i < snakes; i++) {
        int head = (i + 1) * (squares / (snakes + 1));
        jumps[i] = (snl_jump){head, head > 20 ? head - 20 : 1};
    }
    snl_board *board = snl_board_create(squares, jumps, (size_t)snakes, NULL);
    free(jumps);
    require(board);
    return board;
}

static snl_rules two_dice_of(int sides) {
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_TWO;
    rules.sides = sides;
    rules.again = true;
    rules.triple = SNL_TRIPLE_UNDO;
    return rules;
}

static snl_error_code work_out_all(const snl_board *board, snl_rules rules, snl_watcher *watcher) {
    snl_error error = {.code = SNL_OK};
    snl_traffic *traffic = calloc((size_t)snl_board_squares(board) + 1, sizeof *traffic);
    snl_odds *odds = snl_odds_create_watched(board, &rules, watcher, &error);
    if (odds && snl_odds_traffic_watched(odds, traffic, watcher, &error)) {
        snl_forecast_destroy(
            snl_forecast_create_watched(odds, 2, SNL_EFFORT_FULL, watcher, &error));
    }
    snl_odds_destroy(odds);
    free(traffic);
    return error.code;
}

static void work_stops_wherever_it_is_called_off(void **state) {
    (void)state;
    snl_board *board = snaky_board(400, 20);
    listener whole = {.watcher = {hear, &whole, 0, 0}, .calls_allowed = INT32_MAX};
    assert_int_equal(work_out_all(board, two_dice_of(30), &whole.watcher), SNL_OK);
    assert_true(whole.calls > 6 && whole.longest_silence < 0.01);
    for (int allowed = 0; allowed < whole.calls; allowed += 1 + allowed / 3) {
        listener ear = {.watcher = {hear, &ear, 0, 0}, .calls_allowed = allowed};
        assert_int_equal(work_out_all(board, two_dice_of(30), &ear.watcher), SNL_ERROR_CALLED_OFF);
        assert_int_equal(ear.calls, allowed + 1);
    }
    snl_board_destroy(board);
}

static void too_much_work_is_refused_before_it_is_begun(void **state) {
    (void)state;
    snl_board *board = snaky_board(SNL_MAX_SQUARES, 3000);
    snl_watcher watcher = {.patience = 5};
    assert_int_equal(work_out_all(board, two_dice_of(6), &watcher), SNL_ERROR_TOO_LARGE);
    assert_true(watcher.spent < 0.1);
    snl_board_destroy(board);
}

// The last squares wait thousands of turns for an exact sum. The mean, which is found by other
// means, is the area under the curve.
static void a_slow_ending_is_leapt_through_without_error(void **state) {
    (void)state;
    snl_board *board = snaky_board(300, 30);
    snl_rules rules = two_dice_of(50);
    snl_watcher watcher = {.patience = 1};
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_forecast *forecast = snl_forecast_create_watched(odds, 1, SNL_EFFORT_FULL, &watcher, NULL);
    require(forecast);
    long double area = 0;
    for (int turn = 0; turn < 100000; turn++) {
        area += 1 - snl_forecast_over_by(forecast, turn);
    }
    double mean = snl_odds_expected_turns(odds);
    assert_near((double)area, mean, 1e-10 * mean);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_stops_wherever_it_is_called_off),
        cmocka_unit_test(too_much_work_is_refused_before_it_is_begun),
        cmocka_unit_test(a_slow_ending_is_leapt_through_without_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
