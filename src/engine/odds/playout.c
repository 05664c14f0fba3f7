#include "playout.h"

#include <stdlib.h>

typedef struct allowance {
    int games;
    int throws;          // no game begins after this many
    int throws_per_game; // after which it gives up
} allowance;

static const allowance allowances[] = {
    [SNL_EFFORT_FULL] = {200000, 40000000, SNL_MAX_UNWATCHED_THROWS},
    [SNL_EFFORT_QUICK] = {4000, 400000, 400000},
};

int snl_play_to_next_finish(const snl_odds *odds, snl_game *game, snl_generator *generator,
                            int *throws_left) {
    while (*throws_left > 0) {
        --*throws_left;
        int count = snl_game_dice_count(game);
        int first = snl_generator_face(generator, game->rules.sides);
        int second = count == 2 ? snl_generator_face(generator, game->rules.sides) : 0;
        snl_command command = {.dice = {count, {first, second}}};
        if (count == 2 || game->nudges[game->turn]) {
            snl_choice best =
                snl_policy_choose(&odds->policy, snl_piece_of(game, game->turn), command.dice);
            command.pick = best.pick;
            command.nudge = best.nudge;
        }
        if (game->rules.ask != SNL_ASK_OFF) {
            command.answer = snl_answer_by_chance(&game->rules, generator);
        }
        int round = game->round;
        snl_report report;
        if (snl_game_apply(game, command, &report) && report.place) {
            return round;
        }
    }
    return 0;
}

bool snl_pieces_interact(const snl_game *game) {
    return game->rules.bump && game->players > 1;
}

// Plays from the first finish to the end, and notes the game's length.
static bool play_for_places(snl_sample *sample, const snl_odds *odds, snl_game *game,
                            snl_generator *generator, int *throws_left) {
    int turns = game->players * game->round;
    while (!game->over) {
        int playing = game->players - game->ranked;
        int round = game->round;
        if (!snl_play_to_next_finish(odds, game, generator, throws_left)) {
            return false;
        }
        turns += playing * (game->round - round);
    }
    sample->lengths[sample->games] = game->round;
    sample->whole_rounds += game->round;
    sample->whole_turns += turns;
    return true;
}

static void forget_lengths(snl_sample *sample) {
    free(sample->lengths);
    sample->lengths = NULL;
}

bool snl_sample_games(snl_sample *sample, const snl_odds *odds, const snl_game *from,
                      snl_effort effort, bool whole_games, snl_work *work) {
    allowance most = allowances[effort == SNL_EFFORT_QUICK];
    *sample = (snl_sample){.lengths = whole_games ? calloc((size_t)most.games, sizeof(int)) : NULL};
    if (whole_games && !sample->lengths) {
        return false;
    }
    snl_generator generator = {0};
    for (int throws = 0; sample->games < most.games && throws < most.throws; sample->games++) {
        snl_game game = *from;
        game.last_round = 0;
        int throws_left = most.throws_per_game;
        int round = snl_play_to_next_finish(odds, &game, &generator, &throws_left);
        if (!round) {
            forget_lengths(sample);
            sample->games = 0;
            break;
        }
        sample->wins[game.ranking[0]]++;
        sample->rounds += round;
        if (sample->lengths && !play_for_places(sample, odds, &game, &generator, &throws_left)) {
            forget_lengths(sample);
        }
        throws += most.throws_per_game - throws_left;
        if (!snl_work_count(work, 3 * SNL_STEPS_PER_MOVE * (most.throws_per_game - throws_left))) {
            return false;
        }
    }
    return true;
}
