// Games that nobody watches, played by the engine itself.
#ifndef SNL_PLAYOUT_H
#define SNL_PLAYOUT_H

#include "solution.h"

// Plays on until `places` are taken or the game is over, counting `throws_left` down. Returns false
// when they run out first.
bool snl_play_out(const snl_odds *odds, snl_game *game, int places, snl_generator *generator,
                  int *throws_left);

// The round in which the winner finished, for a game that was stopped there.
int snl_round_of_win(const snl_game *game);

// Whether the pieces' fates depend on each other, so that only simulation can give their odds.
bool snl_pieces_interact(const snl_game *game);

// Many endings of one game, the same ones every time.
typedef struct snl_sample {
    int games; // 0 when one gave up
    int wins[SNL_MAX_PLAYERS];
    double rounds; // in total, until the first piece finished

    int *lengths;        // the round in which each game was over; NULL when they are not known
    double whole_rounds; // their total
    double whole_turns;
} snl_sample;

// With `whole_games` each is played to its end, and `lengths` is to be freed. Fails when the
// work is stopped or memory runs out.
bool snl_sample_games(snl_sample *sample, const snl_odds *odds, const snl_game *from,
                      snl_effort effort, bool whole_games, snl_work *work);

#endif
