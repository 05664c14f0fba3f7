// A search over sketches. It begins by caring mostly for looks, and cares more for the length the
// longer that is missed, so an ordinary wish gets a handsome board and an extreme one still gets a
// board. Work is counted, never timed, so that a seed gives one board.
#include <snl/generate.h>

#include "doodle.h"
#include "refusal.h"

#include <math.h>
#include <snl/odds.h>
#include <stdlib.h>

static const double PROMISED = 0.02; // how near the length must be
static const double AIMED = 0.008;   // and how near the search tries to get it
static const double LONGEST = 100000;

typedef struct draft {
    snl_sketch sketch;
    double ugliness;
    double turns; // INFINITY when it cannot be played
} draft;

typedef struct search {
    const snl_rules *rules;
    snl_sheet sheet;
    snl_generator random;
    int effort; // how many drafts one climb may work out the odds of
    bool out_of_memory;
    draft current, trial;
    draft nearest; // or, of those that are near enough, the best looking
    draft shortest, longest;
} search;

// Drafts for about a tenth of a second, but never too few to get anywhere.
static int effort_for(const snl_wish *wish) {
    const snl_rules *rules = &wish->rules;
    double moves = rules->dice == SNL_DICE_ONE ? rules->sides : 3.0 * rules->sides;
    double work = wish->squares * moves * (rules->again && rules->triple ? 4 : 1);
    if (rules->dice == SNL_DICE_PICK) {
        work += wish->squares * (2 * moves + rules->sides * rules->sides / 4.0);
    }
    double fewest = wish->squares > 200 ? 250 : 50;
    return (int)fmax(fewest, fmin(4000, 3e6 / (work + rules->sides * rules->sides)));
}

static void measure(search *hunt, draft *of) {
    snl_error error = {.code = SNL_ERROR_MEMORY};
    snl_board *board = snl_sketch_board(&of->sketch, &hunt->sheet);
    snl_odds *odds = board ? snl_odds_create(board, hunt->rules, &error) : NULL;
    hunt->out_of_memory |= !odds && error.code == SNL_ERROR_MEMORY;
    of->turns = odds ? snl_odds_expected_turns(odds) : INFINITY;
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

static bool is_within(const draft *of, double turns, double share) {
    return fabs(of->turns - turns) <= share * turns && of->turns <= LONGEST;
}

// About the base-2 logarithm of how far off the length is. The C library's logarithm may differ
// between platforms, where frexp is exact.
static double miss(const draft *of, double turns) {
    if (is_within(of, turns, AIMED)) {
        return 0;
    }
    int exponent = 0;
    double fraction = frexp(fmin(fmax(of->turns / turns, turns / of->turns), 1e300), &exponent);
    return exponent - 2 + 2 * fraction;
}

static void keep_if_nearest(search *hunt, double turns) {
    double now = miss(&hunt->current, turns);
    double best = miss(&hunt->nearest, turns);
    if (now < best || (now == best && hunt->current.ugliness < hunt->nearest.ugliness)) {
        hunt->nearest = hunt->current;
    }
}

// Tries one change, and keeps it unless it costs more than `slack`. Returns whether that took the
// odds to be worked out.
static bool step(search *hunt, double turns, double weight, double slack) {
    draft *trial = &hunt->trial;
    trial->sketch = hunt->current.sketch;
    if (!snl_doodle_change(&trial->sketch, &hunt->sheet, hunt->current.turns < turns,
                           &hunt->random)) {
        return false;
    }
    double allowed = hunt->current.ugliness + weight * miss(&hunt->current, turns) + slack;
    trial->ugliness = snl_sketch_ugliness(&trial->sketch, &hunt->sheet);
    if (trial->ugliness > allowed) {
        return false;
    }
    measure(hunt, trial);
    if (trial->ugliness + weight * miss(trial, turns) <= allowed) {
        hunt->current = *trial;
        keep_if_nearest(hunt, turns);
    }
    return true;
}

// Goes from the current draft towards that length. Returns whether `nearest` is near enough.
static bool climb(search *hunt, double turns) {
    enum { STAGES = 25, STEPS_PER_DRAFT = 6 };
    const double lightest = 4.0 * hunt->sheet.usual_strokes;
    double weight = lightest;
    hunt->nearest = hunt->current;
    for (int stage = STAGES - 1; stage >= 0 && !hunt->out_of_memory; stage--) {
        int drafts = hunt->effort / STAGES;
        for (int steps = drafts * STEPS_PER_DRAFT; steps > 0 && drafts > 0; steps--) {
            // Letting things get a little worse, early on, is the way out of a dead end.
            double slack = (2 + weight / 400) * stage / STAGES;
            drafts -= step(hunt, turns, weight, slack);
        }
        bool close = is_within(&hunt->current, turns, PROMISED);
        weight = close ? weight * 1.05 : weight * 1.6;
    }
    return is_within(&hunt->nearest, turns, PROMISED);
}

static bool begin(search *hunt, uint64_t seed) {
    hunt->random.state = seed;
    if (!snl_doodle_begin(&hunt->current.sketch, &hunt->sheet, &hunt->random)) {
        return false;
    }
    hunt->current.ugliness = snl_sketch_ugliness(&hunt->current.sketch, &hunt->sheet);
    measure(hunt, &hunt->current);
    return true;
}

// The seed is fixed, so that the range is the same whatever was wished.
static void find_extreme(search *hunt, double turns, draft *extreme) {
    begin(hunt, 0);
    climb(hunt, turns);
    *extreme = hunt->nearest;
}

// Tries again from whichever end of the range is nearer, and then from new sketches.
static bool climb_from_extremes(search *hunt, const snl_wish *wish) {
    enum { ATTEMPTS = 6 };
    double turns = wish->expected_turns;
    find_extreme(hunt, 1, &hunt->shortest);
    find_extreme(hunt, LONGEST, &hunt->longest);
    if (!(turns * (1 + PROMISED) >= hunt->shortest.turns &&
          turns * (1 - PROMISED) <= hunt->longest.turns && turns <= LONGEST)) {
        return false;
    }
    bool is_short = miss(&hunt->shortest, turns) < miss(&hunt->longest, turns);
    snl_generator seeds = {wish->seed};
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        begin(hunt, snl_generator_next(&seeds));
        if (attempt % 2 == 0) {
            hunt->current = is_short ? hunt->shortest : hunt->longest;
        }
        if (climb(hunt, turns)) {
            return true;
        }
    }
    return false;
}

static void refuse_length(const search *hunt, const snl_wish *wish, snl_turn_range *possible,
                          snl_error *error) {
    // Rounded inwards, so that both ends can be asked for as they are shown.
    snl_turn_range range = {ceil(hunt->shortest.turns * 10) / 10,
                            floor(hunt->longest.turns * 10) / 10};
    if (is_within(&hunt->longest, LONGEST, PROMISED)) {
        range.longest = LONGEST;
    }
    if (!(range.shortest <= LONGEST)) {
        snl_refuse(error, SNL_ERROR_RANGE, 0,
                   "found no board of %d squares that can be finished under these rules within "
                   "100,000 turns on average; change the size or the rules",
                   wish->squares);
        return;
    }
    range.longest = fmax(range.shortest, fmin(range.longest, LONGEST));
    if (possible) {
        *possible = range;
    }
    bool in_gap = wish->expected_turns >= range.shortest && wish->expected_turns <= range.longest;
    snl_refuse(error, SNL_ERROR_LENGTH, 0,
               "found no board of %d squares that takes %g turns under these rules; %s from %g to "
               "%g turns",
               wish->squares, wish->expected_turns,
               in_gap ? "try a little more or less, as there are gaps in the lengths" : "ask for",
               range.shortest, range.longest);
}

static bool check_wish(const snl_wish *wish, snl_error *error) {
    snl_board *empty = snl_board_create(wish->squares, NULL, 0, error);
    if (!empty) {
        return false;
    }
    // Jumps can make a game finishable that was not, but they mend no other refusal.
    snl_game game;
    snl_error why;
    bool playable = snl_game_start(&game, empty, &wish->rules, 1, &why);
    snl_board_destroy(empty);
    if (!playable && why.code != SNL_ERROR_UNFINISHABLE) {
        return snl_refuse(error, why.code, 0, "%s", why.message);
    }
    return (wish->columns >= 2 && wish->columns <= SNL_MAX_SQUARES) ||
           snl_refuse(error, SNL_ERROR_RANGE, 0, "a board cannot have %d columns", wish->columns);
}

static snl_board *find_board(search *hunt, const snl_wish *wish, snl_turn_range *possible,
                             snl_error *error) {
    if (!begin(hunt, wish->seed)) {
        snl_refuse(error, SNL_ERROR_RANGE, 0,
                   "%d squares in %d columns leave no room for a snake and a ladder; use more "
                   "squares or fewer columns",
                   wish->squares, wish->columns);
        return NULL;
    }
    double turns = wish->expected_turns;
    bool found =
        (turns >= 1 && turns <= LONGEST && climb(hunt, turns)) || climb_from_extremes(hunt, wish);
    if (!found && !hunt->out_of_memory) {
        refuse_length(hunt, wish, possible, error);
        return NULL;
    }
    snl_board *board =
        hunt->out_of_memory ? NULL : snl_sketch_board(&hunt->nearest.sketch, &hunt->sheet);
    if (!board) {
        snl_refuse_for_memory(error);
    }
    return board;
}

snl_board *snl_generate(const snl_wish *wish, snl_turn_range *possible, snl_error *error) {
    if (!check_wish(wish, error)) {
        return NULL;
    }
    search *hunt = calloc(1, sizeof *hunt);
    if (!hunt) {
        snl_refuse_for_memory(error);
        return NULL;
    }
    hunt->rules = &wish->rules;
    hunt->sheet = snl_sheet_of(wish->squares, wish->columns);
    hunt->effort = effort_for(wish);
    snl_board *board = find_board(hunt, wish, possible, error);
    free(hunt);
    return board;
}
