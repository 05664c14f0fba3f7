// The generator is asked for a mean in turns, but boards with one mean differ in their minutes. So
// each board is timed, and the next wish is corrected by how far off it was.
#include "surprise.h"

#include "alloc.h"
#include "duration.h"

#include <math.h>
#include <snl/generate.h>

enum { MOST_BOARDS = 6 };
static const double NEAR_ENOUGH = 0.04;
static const double TOLERABLE = 0.15;

static double minutes_on(const snl_board *board, const surprise_wish *wish) {
    snl_odds *odds = alloc_check(snl_odds_create(board, &wish->rules, NULL));
    snl_forecast *forecast =
        alloc_check(snl_forecast_create(odds, wish->players, SNL_EFFORT_QUICK, NULL));
    double minutes = duration_of(forecast, &wish->rules).typical;
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    return minutes;
}

typedef struct attempt {
    snl_board *board;
    double minutes;
} attempt;

static bool is_within(attempt made, const surprise_wish *wish, double share) {
    // Minutes are shown whole, so a very short game need not be nearer than half of one.
    return fabs(made.minutes - wish->minutes) <= fmax(share * wish->minutes, 3 * share);
}

// `error` is why there is no board, when there is none.
static attempt nearest_board(const surprise_wish *wish, const atomic_bool *called_off,
                             snl_error *error) {
    snl_wish asked = {wish->squares, wish->columns, wish->rules,
                      duration_turns_for(wish->minutes, wish->players, &wish->rules), wish->seed};
    attempt best = {NULL, INFINITY};
    snl_turn_range possible = {0, INFINITY};
    double previous = 0;
    for (int i = 0; i < MOST_BOARDS && !is_within(best, wish, NEAR_ENOUGH); i++, asked.seed++) {
        asked.expected_turns =
            fmax(possible.shortest, fmin(asked.expected_turns, possible.longest));
        if (asked.expected_turns == previous || (called_off && atomic_load(called_off))) {
            break;
        }
        previous = asked.expected_turns;
        attempt made = {.board = snl_generate(&asked, &possible, error)};
        if (!made.board) {
            continue;
        }
        made.minutes = minutes_on(made.board, wish);
        asked.expected_turns *= isinf(made.minutes) ? 0.5 : wish->minutes / made.minutes;
        if (fabs(made.minutes - wish->minutes) < fabs(best.minutes - wish->minutes)) {
            attempt beaten = best;
            best = made;
            made = beaten;
        }
        snl_board_destroy(made.board);
    }
    return best;
}

static double shortest_minutes(surprise_wish wish, const atomic_bool *called_off) {
    wish.minutes = 0.5;
    attempt shortest = nearest_board(&wish, called_off, &(snl_error){.code = SNL_OK});
    snl_board_destroy(shortest.board);
    return shortest.minutes;
}

static void refuse(attempt best, const surprise_wish *wish, const atomic_bool *called_off,
                   problem *why) {
    if (best.minutes > wish->minutes) {
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes %.0f minutes or "
                       "more; ask for longer, or for fewer squares"),
                    wish->squares, ceil(best.minutes));
    } else if (best.minutes < 2) {
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes under 2 minutes; "
                       "ask for shorter, or for more squares"),
                    wish->squares);
    } else {
        double longest = floor(best.minutes);
        problem_set(why, NULL, 0,
                    tr("with these rules and players a board of %d squares takes from %.0f to %.0f "
                       "minutes; ask for shorter, or for more squares"),
                    wish->squares,
                    fmin(fmax(1, round(shortest_minutes(*wish, called_off))), longest), longest);
    }
}

design *surprise_create(const surprise_wish *wish, const atomic_bool *called_off, problem *why) {
    snl_error error = {.code = SNL_OK};
    attempt best = nearest_board(wish, called_off, &error);
    if (!best.board) {
        problem_set(why, NULL, 0, "%s",
                    error.code ? error.message
                               : tr("games with these rules and players are too long to time"));
        return NULL;
    }
    if (!is_within(best, wish, TOLERABLE)) {
        refuse(best, wish, called_off, why);
        snl_board_destroy(best.board);
        return NULL;
    }
    design *made = design_create(tr("Surprise"), best.board);
    made->columns = wish->columns;
    made->rules = wish->rules;
    return made;
}
