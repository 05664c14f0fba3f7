// Where a throw depends on nothing but the piece's place, which is its square and its nudges, every
// throw from every place is put through the rules once, and games are then only look-ups, several
// throws at a time. Other games go through the engine.
#include <snl/simulate.h>

#include "draw.h"
#include "move.h"
#include "playout.h"
#include "refusal.h"

#include <stdlib.h>

// A step is where some throws leave a piece, and how many of its turns they end.
typedef uint16_t step;
enum { TURN_BITS = 2, MOST_TURNS_PER_STEP = (1 << TURN_BITS) - 1, MOST_THROWS_PER_STEP = 3 };
enum { MOST_STEPS = 1 << 19, MOST_STEPS_IN_CACHE = 1 << 16, MOST_PLACES = 1 << (16 - TURN_BITS) };

typedef struct step_table {
    int start, goal;
    int choices;    // the equally likely steps from each place
    step *steps;    // by place * choices + choice; those from the goal go nowhere
    int most_turns; // that one throw ends
} step_table;

static const snl_game_result GAVE_UP = {.rounds = 0};

static step step_of(int place, int turns) {
    return (step)(place << TURN_BITS | turns);
}

static int place_after(step taken) {
    return taken >> TURN_BITS;
}

static int turns_in(step taken) {
    return taken & MOST_TURNS_PER_STEP;
}

// The fewest equally likely answers, of which the right ones are a whole number.
static int answer_count(const snl_rules *rules) {
    int count = 1;
    while (rules->ask != SNL_ASK_OFF && count * snl_right_share(rules) % 100 != 0) {
        count++;
    }
    return count;
}

static int throw_count(const snl_rules *rules) {
    int faces = rules->dice == SNL_DICE_ONE ? rules->sides : rules->sides * rules->sides;
    return faces * answer_count(rules);
}

static int place_count(const snl_odds *odds) {
    return (snl_board_squares(odds->board) + 1) * odds->chain.nudge_counts;
}

static bool suits_table(const snl_odds *odds, const snl_game *game) {
    int places = place_count(odds);
    return odds->chain.layers == 1 && !snl_pieces_interact(game) && places <= MOST_PLACES &&
           throw_count(&game->rules) <= MOST_STEPS / (places - 1);
}

static void list_single_throws(const snl_odds *odds, step_table *singles) {
    step *steps = singles->steps;
    const snl_rules *rules = &odds->policy.rules;
    int answers = answer_count(rules);
    int throws = throw_count(rules);
    int counts = odds->chain.nudge_counts;
    for (int place = 0; place < place_count(odds); place++) {
        for (int i = 0; i < throws; i++) {
            int faces = i / answers;
            snl_piece piece = snl_piece_on(place / counts, place % counts);
            snl_dice dice = {snl_dice_count(odds->board, rules, piece.square),
                             {faces % rules->sides + 1, faces / rules->sides + 1}};
            snl_choice best = snl_policy_choose(&odds->policy, piece, dice);
            snl_cast cast = snl_cast_nudged(snl_cast_from(rules, dice, best.pick), best.nudge);
            cast.wrong = i % answers * 100 >= answers * snl_right_share(rules);
            piece = snl_piece_after(piece, snl_move_piece(odds->board, rules, piece, cast));
            int turns = !piece.mid_turn + piece.must_miss;
            singles->most_turns = turns > singles->most_turns ? turns : singles->most_turns;
            bool home = piece.square == odds->chain.goal;
            *steps++ = step_of(
                home ? singles->goal : snl_policy_index(rules, piece.square, piece.nudges), turns);
        }
    }
}

// The digits of `choice` are the throws. Those after the finish are not made, and nor is one that
// might end more turns than a step can hold, whatever it shows.
static step join_throws(const step_table *singles, int place, int choice, int throws) {
    int turns = 0;
    for (;
         throws > 0 && place != singles->goal && turns + singles->most_turns <= MOST_TURNS_PER_STEP;
         throws--, choice /= singles->choices) {
        step next = singles->steps[place * singles->choices + choice % singles->choices];
        place = place_after(next);
        turns += turns_in(next);
    }
    return step_of(place, turns);
}

static bool table_fill(step_table *table, const snl_odds *odds) {
    const snl_rules *rules = &odds->policy.rules;
    int last = place_count(odds) - 1;
    step_table singles = {snl_policy_index(rules, snl_start_square(rules), rules->nudges),
                          snl_policy_index(rules, odds->chain.goal, 0), throw_count(rules), NULL,
                          0};
    *table = singles;
    int throws = 1;
    for (; throws < MOST_THROWS_PER_STEP &&
           last * table->choices <= MOST_STEPS_IN_CACHE / singles.choices;
         throws++) {
        table->choices *= singles.choices;
    }
    singles.steps = calloc(((size_t)last + 1) * (size_t)singles.choices, sizeof(step));
    table->steps =
        singles.steps ? calloc(((size_t)last + 1) * (size_t)table->choices, sizeof(step)) : NULL;
    if (table->steps) {
        list_single_throws(odds, &singles);
        for (int i = 0; i < (last + 1) * table->choices; i++) {
            table->steps[i] = join_throws(&singles, i / table->choices, i % table->choices, throws);
        }
    }
    free(singles.steps);
    return table->steps != NULL;
}

// The pieces do not meet, so they need not keep to their turns: each goes on for as long as it
// could still be the first. Moments count the game's turns, as round * SEATS + seat.
static inline snl_game_result play_by_table(const step_table *table, int players,
                                            snl_generator generator) {
    enum { SEATS = 8 };
    int places[SNL_MAX_PLAYERS];
    int moments[SNL_MAX_PLAYERS];
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        places[player] = table->start;
        moments[player] = player;
    }
    const int too_late = SNL_MAX_UNWATCHED_THROWS / players * SEATS;
    int won_at = too_late;
    // Squares that give another throw can make one turn last for ever.
    for (int earliest = 0, laps_left = too_late / SEATS; earliest + SEATS < won_at; laps_left--) {
        if (laps_left < 0) {
            return GAVE_UP;
        }
        earliest = won_at;
        for (int player = 0; player < players; player++) {
            int choice = snl_draw_below(&generator, table->choices);
            step next = table->steps[places[player] * table->choices + choice];
            int moment = moments[player] += turns_in(next) * SEATS;
            places[player] = place_after(next);
            int finished_at = places[player] == table->goal ? moment : too_late;
            won_at = finished_at < won_at ? finished_at : won_at;
            earliest = moment < earliest ? moment : earliest;
        }
    }
    return won_at < too_late ? (snl_game_result){won_at / SEATS, won_at % SEATS} : GAVE_UP;
}

static snl_game_result play_by_engine(const snl_odds *odds, snl_game game,
                                      snl_generator generator) {
    int throws_left = SNL_MAX_UNWATCHED_THROWS;
    int round = snl_play_to_next_finish(odds, &game, &generator, &throws_left);
    return round ? (snl_game_result){round, game.ranking[0]} : GAVE_UP;
}

// Mixing the seed first keeps neighbouring seeds from sharing games.
static snl_generator generator_for(uint64_t mixed_seed, uint64_t game) {
    snl_generator numbered = {mixed_seed + game};
    return (snl_generator){snl_generator_next(&numbered)};
}

bool snl_simulate(const snl_odds *odds, int players, uint64_t seed, uint64_t first, uint64_t count,
                  snl_tally *tally, snl_error *error) {
    return snl_simulate_each(odds, players, seed, first, count, tally, NULL, error);
}

bool snl_simulate_each(const snl_odds *odds, int players, uint64_t seed, uint64_t first,
                       uint64_t count, snl_tally *tally, snl_game_result *results,
                       snl_error *error) {
    snl_game opening;
    if (!snl_set_out(&opening, odds->board, &odds->policy.rules, players, error)) {
        return false;
    }
    step_table table = {0};
    if (suits_table(odds, &opening) && !table_fill(&table, odds)) {
        return snl_refuse_for_memory(error);
    }
    uint64_t mixed_seed = snl_generator_next(&(snl_generator){seed});
    bool finished = true;
    for (uint64_t i = 0; finished && i < count; i++) {
        snl_generator generator = generator_for(mixed_seed, first + i);
        // Two players are the usual case, and spelt out they are kept in registers.
        snl_game_result result = !table.steps   ? play_by_engine(odds, opening, generator)
                                 : players == 2 ? play_by_table(&table, 2, generator)
                                                : play_by_table(&table, players, generator);
        finished = result.rounds > 0;
        tally->games += finished;
        tally->rounds += (uint64_t)result.rounds;
        tally->wins[result.winner] += finished;
        if (results && finished) {
            results[i] = result;
        }
    }
    free(table.steps);
    return finished || snl_refuse_plainly(error, SNL_REASON_GAVE_UP);
}
