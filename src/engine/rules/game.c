#include <snl/game.h>

#include "move.h"
#include "refusal.h"

snl_rules snl_rules_default(void) {
    return (snl_rules){
        .start = SNL_START_OFF,
        .overshoot = SNL_OVERSHOOT_STAY,
        .chain = true,
        .dice = SNL_DICE_ONE,
        .sides = 6,
        .again = false,
        .triple = SNL_TRIPLE_OFF,
        .bump = false,
        .finish = SNL_FINISH_FIRST,
        .ask = SNL_ASK_OFF,
        .right = SNL_DEFAULT_RIGHT,
    };
}

static bool check_ranges(const snl_rules *rules, snl_error *error) {
    if (rules->sides < SNL_MIN_SIDES || rules->sides > SNL_MAX_SIDES) {
        return SNL_REFUSE(error, SNL_REASON_SIDES, 0, rules->sides);
    }
    if (snl_right_share(rules) < SNL_MIN_RIGHT || snl_right_share(rules) > SNL_MAX_RIGHT) {
        return SNL_REFUSE(error, SNL_REASON_RIGHT, 0, rules->right);
    }
    if ((unsigned)rules->start > SNL_START_SIX || (unsigned)rules->overshoot > SNL_OVERSHOOT_WIN ||
        (unsigned)rules->dice > SNL_DICE_PICK || (unsigned)rules->triple > SNL_TRIPLE_RESTART ||
        (unsigned)rules->finish > SNL_FINISH_EVERYONE || (unsigned)rules->ask > SNL_ASK_EVERY) {
        return snl_refuse_plainly(error, SNL_REASON_RULE_VALUE);
    }
    return true;
}

static bool check_bounce(const snl_board *board, const snl_rules *rules, snl_error *error) {
    snl_dice highest = {snl_dice_count(board, rules, 0), {rules->sides, rules->sides}};
    int largest = snl_cast_from(rules, highest, 0).steps;
    if (rules->overshoot == SNL_OVERSHOOT_BOUNCE && largest > snl_board_squares(board)) {
        return SNL_REFUSE(error, SNL_REASON_BOUNCE, 0, largest, snl_board_squares(board));
    }
    return true;
}

bool snl_game_start(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                    snl_error *error) {
    snl_game opening;
    if (!snl_set_out(&opening, board, rules, players, error) || !check_ranges(rules, error) ||
        !check_bounce(board, rules, error) || !snl_check_finishable(board, rules, error)) {
        return false;
    }
    *game = opening;
    return true;
}

bool snl_set_out(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                 snl_error *error) {
    if (players < 1 || players > SNL_MAX_PLAYERS) {
        SNL_REFUSE(error, SNL_REASON_PLAYERS, 0, players);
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
    return snl_may_choose(&game->rules, game->squares[game->turn]) &&
           dice.faces[0] != dice.faces[1];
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
    bool safe = report->to <= 1 || report->to == snl_board_goal(game->board);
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
    if (game->rules.finish == SNL_FINISH_ALL && game->ranked == game->players - 1) {
        int last_player = next_still_playing(game);
        game->ranking[game->ranked++] = last_player;
    }
    game->over = game->rules.finish == SNL_FINISH_FIRST || game->ranked == game->players;
}

static void pass_turn(snl_game *game, snl_report *report) {
    bool misses = false;
    do {
        int next = next_still_playing(game);
        game->round += next <= game->turn;
        game->turn = next;
        misses = game->must_miss[next];
        game->must_miss[next] = false;
        report->skipped[next] |= misses;
    } while (misses);
    game->turn_start = game->squares[game->turn];
    game->bonus_throws = 0;
    game->mid_turn = false;
}

// Fails when the dice or the pick are not possible.
static bool cast_of(const snl_game *game, snl_command command, snl_cast *cast) {
    snl_dice dice = command.dice;
    if (!is_possible(game, dice)) {
        return false;
    }
    if (!snl_game_has_choice(game, dice)) {
        command.pick = dice.count == 2 && dice.faces[1] > dice.faces[0];
    } else if (command.pick != 0 && command.pick != 1) {
        return false;
    }
    *cast = snl_cast_from(&game->rules, dice, command.pick);
    cast->wrong = command.answer == SNL_ANSWER_WRONG;
    return true;
}

bool snl_game_asks(const snl_game *game, snl_dice dice, int pick) {
    snl_cast cast;
    return game->rules.ask != SNL_ASK_OFF &&
           cast_of(game, (snl_command){dice, pick, SNL_ANSWER_NONE}, &cast) &&
           snl_move_piece(game->board, &game->rules, snl_piece_of(game, game->turn), cast).asked;
}

snl_answer snl_answer_by_chance(const snl_rules *rules, snl_generator *generator) {
    bool right = snl_generator_face(generator, 100) <= snl_right_share(rules);
    return right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG;
}

bool snl_game_apply(snl_game *game, snl_command command, snl_report *report) {
    snl_cast cast;
    if (!cast_of(game, command, &cast)) {
        return false;
    }
    snl_piece piece = snl_piece_of(game, game->turn);
    snl_move move = snl_move_piece(game->board, &game->rules, piece, cast);
    if (move.asked && command.answer != SNL_ANSWER_RIGHT && command.answer != SNL_ANSWER_WRONG) {
        return false;
    }
    *report = (snl_report){
        .player = game->turn,
        .dice = command.dice,
        .steps = cast.steps,
        .outcome = move.outcome,
        .from = piece.square,
        .landed = move.landed,
        .jumps = move.jumps,
        .to = move.to,
        .again = move.again,
        .answer = move.asked ? command.answer : SNL_ANSWER_NONE,
        .special = move.special,
    };
    piece = snl_piece_after(piece, move);
    game->squares[game->turn] = piece.square;
    game->must_miss[game->turn] = piece.must_miss;
    bump_others(game, report);

    if (move.to == snl_board_goal(game->board)) {
        finish(game);
        report->place = snl_game_place(game, game->turn);
    }
    if (move.again) {
        game->bonus_throws = piece.bonus_throws;
        game->mid_turn = true;
    } else if (!game->over) {
        pass_turn(game, report);
    }
    return true;
}

bool snl_game_play(snl_game *game, snl_dice dice, int pick, snl_report *report) {
    return snl_game_apply(game, (snl_command){dice, pick, SNL_ANSWER_NONE}, report);
}

bool snl_game_play_on(snl_game *game) {
    int home = 0;
    while (home < game->ranked &&
           game->squares[game->ranking[home]] == snl_board_goal(game->board)) {
        home++;
    }
    if (!game->over || home == game->players) {
        return false;
    }
    game->rules.finish = SNL_FINISH_EVERYONE;
    game->ranked = home;
    game->over = false;
    pass_turn(game, &(snl_report){0});
    return true;
}
