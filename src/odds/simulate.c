// Where a throw depends on nothing but the piece's square, every throw from every square is put
// through the rules once, and games are then only look-ups. Other games go through the engine.
#include <snl/simulate.h>

#include "playout.h"
#include "refusal.h"

#include <stdlib.h>

enum { MOST_TABLE_ENTRIES = 1 << 19, AGAIN = 1 << 30 };

typedef struct move_table {
    uint32_t throws; // that are equally likely from any square
    uint32_t *next;  // by square * throws + throw: the next square * throws, and perhaps AGAIN
    uint32_t start, finish;
    int batch;       // how many throws one random number gives
    uint32_t range;  // throws to the power of batch
    uint32_t unfair; // 2^32 mod range
} move_table;

// Throws yet to be used, as the digits of a fraction in base `throws`.
typedef struct throw_supply {
    snl_generator generator;
    uint32_t fraction;
    int left;
    int batches;
} throw_supply;

static uint32_t throw_count(const snl_rules *rules) {
    return (uint32_t)(rules->dice == SNL_DICE_ONE ? rules->sides : rules->sides * rules->sides);
}

static bool suits_table(const snl_odds *odds, const snl_game *game) {
    uint32_t entries = throw_count(&game->rules) * (uint32_t)snl_board_squares(game->board);
    return odds->chain.layers == 1 && !snl_pieces_interact(game) && entries <= MOST_TABLE_ENTRIES;
}

static bool table_fill(move_table *table, const snl_odds *odds) {
    const snl_rules *rules = &odds->policy.rules;
    int last = snl_board_squares(odds->board);
    uint32_t throws = throw_count(rules);
    *table = (move_table){
        .throws = throws,
        .next = malloc((size_t)last * throws * sizeof *table->next),
        .start = (uint32_t)snl_start_square(rules) * throws,
        .finish = (uint32_t)last * throws,
        .range = 1,
    };
    // Stopping well short of 2^32 keeps unfair numbers rare.
    for (; table->range <= (1U << 27) / throws; table->batch++) {
        table->range *= throws;
    }
    table->unfair = (0U - table->range) % table->range;
    uint32_t *entry = table->next;
    for (int square = 0; entry && square < last; square++) {
        for (int i = 0; i < (int)throws; i++) {
            snl_dice dice = {snl_dice_count(odds->board, rules, square),
                             {i % rules->sides + 1, i / rules->sides + 1}};
            snl_cast cast =
                snl_cast_from(rules, dice, snl_policy_pick(&odds->policy, square, dice));
            snl_move move = snl_move_piece(odds->board, rules, (snl_piece){.square = square}, cast);
            *entry++ = (uint32_t)move.to * throws | (move.again ? AGAIN : 0);
        }
    }
    return table->next != NULL;
}

// Lemire's range reduction, for a batch of throws at once.
static bool refill(throw_supply *supply, const move_table *table) {
    do {
        supply->fraction = (uint32_t)(snl_generator_next(&supply->generator) >> 32);
    } while (supply->fraction * table->range < table->unfair);
    supply->left = table->batch;
    return supply->batches++ * table->batch < SNL_MAX_UNWATCHED_THROWS;
}

static bool play_by_table(const move_table *table, int players, snl_generator generator,
                          snl_tally *tally) {
    uint32_t rows[SNL_MAX_PLAYERS];
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        rows[player] = table->start;
    }
    throw_supply supply = {.generator = generator};
    for (uint64_t round = 1;; round++) {
        for (int player = 0; player < players; player++) {
            uint32_t row = rows[player];
            for (;; row -= AGAIN) {
                if (supply.left == 0 && !refill(&supply, table)) {
                    return false;
                }
                uint64_t scaled = (uint64_t)supply.fraction * table->throws;
                supply.fraction = (uint32_t)scaled;
                supply.left--;
                row = table->next[row + (scaled >> 32)];
                if (row < table->finish) {
                    break;
                }
                if (row == table->finish) {
                    tally->rounds += round;
                    tally->wins[player]++;
                    return true;
                }
            }
            rows[player] = row;
        }
    }
}

static bool play_by_engine(const snl_odds *odds, snl_game game, snl_generator generator,
                           snl_tally *tally) {
    int throws_left = SNL_MAX_UNWATCHED_THROWS;
    if (!snl_play_out(odds, &game, 1, &generator, &throws_left)) {
        return false;
    }
    tally->rounds += (uint64_t)snl_round_of_win(&game);
    tally->wins[game.ranking[0]]++;
    return true;
}

// Mixing the seed first keeps neighbouring seeds from sharing games.
static snl_generator generator_for(uint64_t mixed_seed, uint64_t game) {
    snl_generator numbered = {mixed_seed + game};
    return (snl_generator){snl_generator_next(&numbered)};
}

bool snl_simulate(const snl_odds *odds, int players, uint64_t seed, uint64_t first, uint64_t count,
                  snl_tally *tally, snl_error *error) {
    snl_game opening;
    if (!snl_game_start(&opening, odds->board, &odds->policy.rules, players, error)) {
        return false;
    }
    move_table table = {0};
    if (suits_table(odds, &opening) && !table_fill(&table, odds)) {
        return snl_refuse_for_memory(error);
    }
    uint64_t mixed_seed = snl_generator_next(&(snl_generator){seed});
    bool finished = true;
    for (uint64_t i = 0; finished && i < count; i++) {
        snl_generator generator = generator_for(mixed_seed, first + i);
        finished = table.next ? play_by_table(&table, players, generator, tally)
                              : play_by_engine(odds, opening, generator, tally);
        tally->games += finished;
    }
    free(table.next);
    return finished || snl_refuse(error, SNL_ERROR_GAVE_UP, 0,
                                  "gave up on a game that nobody had won after 10,000,000 throws");
}
