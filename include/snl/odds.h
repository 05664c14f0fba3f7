// The odds of a board under some house rules, from its Markov chain. Under SNL_DICE_PICK, or with
// nudges, they are those of players who choose as the computer does. Nothing here changes once it
// is made, so threads may share it.
#ifndef SNL_ODDS_H
#define SNL_ODDS_H

#include <snl/game.h>
#include <snl/watcher.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct snl_odds snl_odds;

// Works out only the means and the computer's picks, which is quick. It keeps its own copy of the
// board. Returns NULL when snl_game_start would refuse the game, or memory runs out.
snl_odds *snl_odds_create(const snl_board *board, const snl_rules *rules, snl_error *error);
snl_odds *snl_odds_create_watched(const snl_board *board, const snl_rules *rules,
                                  snl_watcher *watcher, snl_error *error);
void snl_odds_destroy(snl_odds *odds);

// Mean turns for a lone piece to finish: from the start, and from rest on `square` (0 to the last)
// with the starting nudges. A mean above 1e300, or of a piece that might never finish, is INFINITY.
double snl_odds_expected_turns(const snl_odds *odds);
double snl_odds_turns_left(const snl_odds *odds, int square);

// The computer's `pick` for snl_game_play. Here and below, `game` has the odds' board and rules.
int snl_odds_best_pick(const snl_odds *odds, const snl_game *game, snl_dice dice);
// Whether `pick` is that die, or ties with it.
bool snl_odds_is_best_pick(const snl_odds *odds, const snl_game *game, snl_dice dice, int pick);
// The computer's choice among snl_game_choices, and whether `choice` is that or ties with it.
snl_choice snl_odds_best_choice(const snl_odds *odds, const snl_game *game, snl_dice dice);
bool snl_odds_is_best_choice(const snl_odds *odds, const snl_game *game, snl_dice dice,
                             snl_choice choice);
// What the computer goes by: the mean turns that the choice leaves a lone piece, counting the one
// under way. NAN for a throw that is not possible.
double snl_odds_turns_after(const snl_odds *odds, const snl_game *game, snl_dice dice,
                            snl_choice choice);

// Means over a lone piece's game.
typedef struct snl_traffic {
    double visits; // arrivals on the square, by a throw or by a jump
    double jumps;  // times that the jump which starts there is taken
} snl_traffic;

// Fills one item for each square from 0 to the last. Fails when the mean length is INFINITY, or
// memory runs out.
bool snl_odds_traffic(const snl_odds *odds, snl_traffic *by_square);
bool snl_odds_traffic_watched(const snl_odds *odds, snl_traffic *by_square, snl_watcher *watcher,
                              snl_error *error);

// What a lone piece's game asks of its player, on average, from which to work out how long it
// takes.
typedef struct snl_workload {
    double throws;
    double choices; // between two dice, or with a nudge to spend
    double questions;
    double squares; // counted out by the dice
} snl_workload;

// Fails as snl_odds_traffic does.
bool snl_odds_workload(const snl_odds *odds, snl_workload *workload, snl_watcher *watcher,
                       snl_error *error);

typedef enum snl_effort {
    SNL_EFFORT_FULL, // relative error under 1e-9, or up to 200,000 simulated games
    SNL_EFFORT_QUICK // bounded work, to follow a drag or a throw; as a rule within a few percent
} snl_effort;

// Each player's chance of finishing first from this position, which may be in the middle of a turn,
// were there no last round. Simulated when pieces can bump each other. Fails when such a game gives
// up, or memory runs out.
bool snl_odds_win_chances(const snl_odds *odds, const snl_game *game, snl_effort effort,
                          double chances[SNL_MAX_PLAYERS]);

// How a game of some number of players will go.
typedef struct snl_forecast snl_forecast;

// Lengths are followed only while p95_turns is within this.
#define SNL_MAX_FORECAST_TURNS 100000

// A figure that cannot be had is 0 when it is whole, and NAN otherwise.
typedef struct snl_figures {
    // Of a lone piece. The last two are the first turn by which it has finished with a chance of
    // at least 0.5, and 0.95.
    double expected_turns;
    int fewest_turns;
    int median_turns;
    int p95_turns;

    // Of all the players.
    bool simulated;                     // as these are when pieces can bump each other
    double expected_rounds;             // until the first of them finishes
    double win_chance[SNL_MAX_PLAYERS]; // by seat
    double turns_per_round;             // fewer than the players, in a game that goes on for places
} snl_figures;

// Returns NULL when `players` is out of range, or memory runs out. It does not borrow `odds`.
snl_forecast *snl_forecast_create(const snl_odds *odds, int players, snl_effort effort,
                                  snl_error *error);
snl_forecast *snl_forecast_create_watched(const snl_odds *odds, int players, snl_effort effort,
                                          snl_watcher *watcher, snl_error *error);
void snl_forecast_destroy(snl_forecast *forecast);

const snl_figures *snl_forecast_figures(const snl_forecast *forecast);
// The chance that the game is over by the end of `round`, or NAN. The `finish` rule says when that
// is.
double snl_forecast_over_by(const snl_forecast *forecast, int round);
// The first round by which the game is over with at least that chance, or 0.
int snl_forecast_rounds(const snl_forecast *forecast, double chance);

#ifdef __cplusplus
}
#endif

#endif
