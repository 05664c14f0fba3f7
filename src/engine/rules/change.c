// Changes at the table, which happen between throws.
#include "move.h"

static int count_playing(const snl_game *game) {
    int count = 0;
    for (int player = 0; player < game->players; player++) {
        count += snl_game_is_playing(game, player);
    }
    return count;
}

static bool join(snl_game *game) {
    if (game->players == SNL_MAX_PLAYERS) {
        return false;
    }
    int rearmost = game->squares[game->turn];
    for (int player = 0; player < game->players; player++) {
        if (snl_game_is_playing(game, player) && game->squares[player] < rearmost) {
            rearmost = game->squares[player];
        }
    }
    game->squares[game->players] = rearmost;
    game->nudges[game->players++] = game->rules.nudges;
    return true;
}

static bool give_head_start(snl_game *game, int player, int square) {
    if (!snl_game_is_playing(game, player) || game->has_thrown[player] ||
        square < snl_start_square(&game->rules) || square >= snl_board_goal(game->board) ||
        !snl_check_finishable(game->board, &game->rules, square, NULL)) {
        return false;
    }
    game->squares[player] = square;
    game->turn_start = player == game->turn ? square : game->turn_start;
    return true;
}

static bool leave(snl_game *game, int player) {
    if (!snl_game_is_playing(game, player) || count_playing(game) == 1) {
        return false;
    }
    game->left[player] = true;
    game->squares[player] = game->nudges[player] = 0;
    game->must_miss[player] = false;
    if (player == game->turn) {
        snl_pass_turn(game, &(snl_report){0});
    }
    return true;
}

static bool set_last_round(snl_game *game, int round) {
    if (round != 0 && round < game->round) {
        return false;
    }
    game->last_round = round;
    return true;
}

static bool play_on(snl_game *game) {
    snl_game next = *game;
    while (next.ranked > 0 &&
           next.squares[next.ranking[next.ranked - 1]] != snl_board_goal(next.board)) {
        next.ranked--;
    }
    if (count_playing(&next) == 0) {
        return false;
    }
    next.rules.finish = next.out_of_rounds ? next.rules.finish : SNL_FINISH_EVERYONE;
    next.over = next.out_of_rounds = false;
    next.last_round = 0;
    snl_pass_turn(&next, &(snl_report){0});
    *game = next;
    return true;
}

bool snl_game_change(snl_game *game, snl_change change) {
    if (game->over != (change.kind == SNL_CHANGE_PLAY_ON)) {
        return false;
    }
    switch (change.kind) {
    case SNL_CHANGE_JOIN: return join(game);
    case SNL_CHANGE_HEAD_START: return give_head_start(game, change.player, change.number);
    case SNL_CHANGE_LEAVE: return leave(game, change.player);
    case SNL_CHANGE_LAST_ROUND: return set_last_round(game, change.number);
    case SNL_CHANGE_PLAY_ON: return play_on(game);
    }
    return false;
}
