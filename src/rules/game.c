#include <snl/game.h>

#include "move.h"
#include "playable.h"
#include "refusal.h"

static bool check_ranges(const snl_rules *rules, int players, snl_error *error) {
    if (players < 1 || players > SNL_MAX_PLAYERS) {
        return snl_refuse(error, SNL_ERROR_RANGE, 0, "a game has 1 to %d players, not %d",
                          SNL_MAX_PLAYERS, players);
    }
    if (rules->sides < SNL_MIN_SIDES || rules->sides > SNL_MAX_SIDES) {
        return snl_refuse(error, SNL_ERROR_RANGE, 0, "a die has %d to %d sides, not %d",
                          SNL_MIN_SIDES, SNL_MAX_SIDES, rules->sides);
    }
    if ((unsigned)rules->start > SNL_START_SIX || (unsigned)rules->overshoot > SNL_OVERSHOOT_WIN ||
        (unsigned)rules->dice > SNL_DICE_PICK || (unsigned)rules->triple > SNL_TRIPLE_RESTART ||
        (unsigned)rules->finish > SNL_FINISH_ALL) {
        return snl_refuse(error, SNL_ERROR_RANGE, 0,
                          "a house rule has a value that is not one of its own");
    }
    return true;
}

static bool check_bounce(const snl_board *board, const snl_rules *rules, snl_error *error) {
    snl_dice highest = {snl_dice_count(board, rules, 0), {rules->sides, rules->sides}};
    int largest = snl_cast_from(rules, highest, 0).steps;
    if (rules->overshoot == SNL_OVERSHOOT_BOUNCE && largest > snl_board_squares(board)) {
        return snl_refuse(error, SNL_ERROR_BOUNCE, 0,
                          "a move of %d is longer than the board's %d squares, so it could bounce "
                          "off the board; use smaller dice or another overshoot rule",
                          largest, snl_board_squares(board));
    }
    return true;
}

bool snl_game_start(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                    snl_error *error) {
    if (!check_ranges(rules, players, error) || !check_bounce(board, rules, error) ||
        !snl_check_finishable(board, rules, error)) {
        return false;
    }
    int start = snl_start_square(rules);
    *game = (snl_game){
        .board = board, .rules = *rules, .players = players, .round = 1, .turn_start = start};
    for (int player = 0; player < players; player++) {
        game->squares[player] = start;
    }
    return true;
}

int snl_game_dice_count(const snl_game *game) {
    return snl_dice_count(game->board, &game->rules, game->squares[game->turn]);
}

static bool is_possible(const snl_game *game, snl_dice dice) {
    if (game->over || dice.count != snl_game_dice_count(game)) {
        return false;
    }
    for (int i = 0; i < dice.count; i++) {
        if (dice.faces[i] < 1 || dice.faces[i] > game->rules.sides) {
            return false;
        }
    }
    return true;
}

bool snl_game_roll(const snl_game *game, snl_die die, snl_dice *dice) {
    *dice = (snl_dice){.count = game->over ? 0 : snl_game_dice_count(game)};
    for (int i = 0; i < dice->count; i++) {
        dice->faces[i] = die.face(die.context, game->rules.sides);
    }
    return is_possible(game, *dice);
}

bool snl_game_has_choice(const snl_game *game, snl_dice dice) {
    return game->rules.dice == SNL_DICE_PICK && dice.faces[0] != dice.faces[1] &&
           !snl_is_waiting(&game->rules, game->squares[game->turn]);
}

int snl_game_place(const snl_game *game, int player) {
    for (int i = 0; i < game->ranked; i++) {
        if (game->ranking[i] == player) {
            return i + 1;
        }
    }
    return 0;
}

static void bump_others(snl_game *game, snl_report *report) {
    bool safe = report->to == 1 || report->to == snl_board_squares(game->board);
    if (!game->rules.bump || !report->landed || safe) {
        return;
    }
    for (int other = 0; other < game->players; other++) {
        if (other != game->turn && game->squares[other] == report->to) {
            game->squares[other] = snl_start_square(&game->rules);
            report->bumped[other] = true;
        }
    }
}

static int next_still_playing(const snl_game *game) {
    int player = game->turn;
    do {
        player = (player + 1) % game->players;
    } while (snl_game_place(game, player));
    return player;
}

static void finish(snl_game *game) {
    game->ranking[game->ranked++] = game->turn;
    int left = game->players - game->ranked;
    game->over = game->rules.finish == SNL_FINISH_FIRST || left <= 1;
    if (game->rules.finish == SNL_FINISH_ALL && left == 1) {
        int last_player = next_still_playing(game);
        game->ranking[game->ranked++] = last_player;
    }
}

static void pass_turn(snl_game *game) {
    int next = next_still_playing(game);
    game->round += next <= game->turn;
    game->turn = next;
    game->turn_start = game->squares[next];
    game->bonus_throws = 0;
}

bool snl_game_play(snl_game *game, snl_dice dice, int pick, snl_report *report) {
    if (!is_possible(game, dice)) {
        return false;
    }
    if (!snl_game_has_choice(game, dice)) {
        pick = dice.count == 2 && dice.faces[1] > dice.faces[0];
    } else if (pick != 0 && pick != 1) {
        return false;
    }

    snl_piece piece = {game->squares[game->turn], game->turn_start, game->bonus_throws};
    snl_cast cast = snl_cast_from(&game->rules, dice, pick);
    snl_move move = snl_move_piece(game->board, &game->rules, piece, cast);
    *report = (snl_report){
        .player = game->turn,
        .dice = dice,
        .steps = cast.steps,
        .outcome = move.outcome,
        .from = piece.square,
        .landed = move.landed,
        .jumps = move.jumps,
        .to = move.to,
        .again = move.again,
    };
    game->squares[game->turn] = move.to;
    bump_others(game, report);

    if (move.to == snl_board_squares(game->board)) {
        finish(game);
        report->place = snl_game_place(game, game->turn);
    }
    if (move.again) {
        game->bonus_throws++;
    } else if (!game->over) {
        pass_turn(game);
    }
    return true;
}
