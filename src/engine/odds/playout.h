// Games that nobody watches, played by the engine itself.
#ifndef SNL_PLAYOUT_H
#define SNL_PLAYOUT_H

#include "solution.h"

// Plays on until a piece finishes, counting `throws_left` down. Returns the round of that throw, or
// 0 when they run out first.
int snl_play_to_next_finish(const snl_odds *odds, snl_game *game, snl_generator *generator,
                            int *throws_left);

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
