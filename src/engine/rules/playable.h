#ifndef SNL_PLAYABLE_H
#define SNL_PLAYABLE_H

#include <snl/game.h>

// Whether a lone piece can finish from every square that it can reach. The rules must be in range.
bool snl_check_finishable(const snl_board *board, const snl_rules *rules, snl_error *error);

// snl_game_start for a board and rules that it has already accepted.
bool snl_set_out(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                 snl_error *error);

#endif
