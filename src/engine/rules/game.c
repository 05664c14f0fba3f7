#include <snl/game.h>

#include "move.h"
#include "refusal.h"

#include <stdlib.h>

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
    if ((unsigned)rules->nudges > SNL_MAX_NUDGES) {
        return SNL_REFUSE(error, SNL_REASON_NUDGES, 0, rules->nudges);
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
    int largest = snl_cast_from(rules, highest, 0).steps + (rules->nudges > 0);
    if (rules->overshoot == SNL_OVERSHOOT_BOUNCE && largest > snl_board_squares(board)) {
        return SNL_REFUSE(error, SNL_REASON_BOUNCE, 0, largest, snl_board_squares(board));
    }
    return true;
}

bool snl_game_start(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                    snl_error *error) {
    snl_game opening;
    if (!snl_set_out(&opening, board, rules, players, error) || !check_ranges(rules, error) ||
        !check_bounce(board, rules, error) ||
        !snl_check_finishable(board, rules, snl_start_square(rules), error)) {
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
        game->nudges[player] = rules->nudges;
    }
    return true;
}

int snl_game_dice_count(const snl_game *game) {
    return snl_dice_count(game->board, &game->rules, game->squares[game->turn]);
}

static inline bool is_possible(const snl_game *game, snl_dice dice) {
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

static int distance_from_goal(const snl_game *game, int player) {
    return abs(snl_board_goal(game->board) - game->squares[player]);
}

int snl_game_place(const snl_game *game, int player) {
    for (int i = 0; i < game->ranked; i++) {
        if (game->ranking[i] == player) {
            int distance = game->out_of_rounds ? distance_from_goal(game, player) : 0;
            while (distance && i > 0 &&
                   distance_from_goal(game, game->ranking[i - 1]) == distance) {
                i--;
            }
            return i + 1;
        }
    }
    return 0;
}

static inline bool is_playing(const snl_game *game, int player) {
    return !game->left[player] && !(game->ranked && snl_game_place(game, player));
}

bool snl_game_is_playing(const snl_game *game, int player) {
    return player >= 0 && player < game->players && is_playing(game, player);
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

// The nearest of those still playing, or -1.
static int nearest_the_goal(const snl_game *game) {
    int nearest = -1;
    for (int player = 0; player < game->players; player++) {
        if (snl_game_is_playing(game, player) &&
            (nearest < 0 || distance_from_goal(game, player) < distance_from_goal(game, nearest))) {
            nearest = player;
        }
    }
    return nearest;
}

static void rank_the_rest(snl_game *game) {
    for (int player; (player = nearest_the_goal(game)) >= 0;) {
        game->ranking[game->ranked++] = player;
    }
    game->over = true;
}

static void finish(snl_game *game) {
    game->ranking[game->ranked++] = game->turn;
    int playing = 0;
    for (int player = 0; player < game->players; player++) {
        playing += snl_game_is_playing(game, player);
    }
    if (game->rules.finish == SNL_FINISH_FIRST) {
        game->over = true;
    } else if (playing <= (game->rules.finish == SNL_FINISH_ALL)) {
        rank_the_rest(game);
    }
}

// Whether every piece that is still to come in this round must miss its turn.
static bool round_is_done(const snl_game *game) {
    for (int player = game->turn + 1; player < game->players; player++) {
        if (snl_game_is_playing(game, player) && !game->must_miss[player]) {
            return false;
        }
    }
    return true;
}

void snl_pass_turn(snl_game *game, snl_report *report) {
    bool misses = false;
    do {
        if (game->round == game->last_round && round_is_done(game)) {
            rank_the_rest(game);
            game->out_of_rounds = true;
            return;
        }
        int next = game->turn;
        do {
            next = next + 1 < game->players ? next + 1 : 0;
        } while (!is_playing(game, next));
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

// Fails when the dice, the pick or the nudge are not possible.
static inline bool cast_of(const snl_game *game, snl_dice dice, snl_choice choice, snl_cast *cast) {
    if (!is_possible(game, dice)) {
        return false;
    }
    if (!snl_game_has_choice(game, dice)) {
        choice.pick = dice.count == 2 && dice.faces[1] > dice.faces[0];
    } else if (choice.pick != 0 && choice.pick != 1) {
        return false;
    }
    snl_cast plain = snl_cast_from(&game->rules, dice, choice.pick);
    if (!choice.nudge) {
        *cast = plain;
        return true;
    }
    *cast = snl_cast_nudged(plain, choice.nudge > 0 ? 1 : -1);
    return snl_may_nudge(&game->rules, snl_piece_of(game, game->turn), plain, choice.nudge);
}

static bool try_choice(const snl_game *game, snl_dice dice, snl_choice choice, snl_move *move) {
    snl_cast cast;
    if (!cast_of(game, dice, choice, &cast)) {
        return false;
    }
    *move = snl_move_piece(game->board, &game->rules, snl_piece_of(game, game->turn), cast);
    return true;
}

int snl_game_choices(const snl_game *game, snl_dice dice, snl_choice choices[SNL_MAX_CHOICES]) {
    int picks = snl_game_has_choice(game, dice) ? 2 : 1;
    int larger = picks == 2 && dice.faces[1] > dice.faces[0];
    // The longer nudged move comes first, as it would win a tie. Where the dice are so close that
    // these two are out of that order, each lands where the other die would.
    const snl_choice all[] = {{0, 0},       {1, 0},       {larger, 1},
                              {larger, -1}, {!larger, 1}, {!larger, -1}};
    int landings[SNL_MAX_CHOICES];
    int count = 0;
    for (int i = 0; i < (game->nudges[game->turn] ? SNL_MAX_CHOICES : picks); i++) {
        snl_move move;
        bool is_new = all[i].pick < picks && try_choice(game, dice, all[i], &move);
        for (int earlier = 0; is_new && all[i].nudge && earlier < count; earlier++) {
            is_new = landings[earlier] != move.landed;
        }
        if (is_new) {
            landings[count] = move.landed;
            choices[count++] = all[i];
        }
    }
    return count;
}

bool snl_game_asks(const snl_game *game, snl_dice dice, int pick) {
    return snl_game_asks_after(game, dice, (snl_choice){pick, 0});
}

bool snl_game_asks_after(const snl_game *game, snl_dice dice, snl_choice choice) {
    snl_move move;
    return game->rules.ask != SNL_ASK_OFF && try_choice(game, dice, choice, &move) && move.asked;
}

snl_answer snl_answer_by_chance(const snl_rules *rules, snl_generator *generator) {
    bool right = snl_generator_face(generator, 100) <= snl_right_share(rules);
    return right ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG;
}

bool snl_game_apply(snl_game *game, snl_command command, snl_report *report) {
    snl_cast cast;
    if (!cast_of(game, command.dice, (snl_choice){command.pick, command.nudge}, &cast)) {
        return false;
    }
    cast.wrong = command.answer == SNL_ANSWER_WRONG;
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
        .nudge = command.nudge,
        .gained_nudge = move.gained_nudge,
    };
    piece = snl_piece_after(piece, move);
    game->squares[game->turn] = piece.square;
    game->must_miss[game->turn] = piece.must_miss;
    game->nudges[game->turn] = report->nudges = piece.nudges;
    game->has_thrown[game->turn] = true;
    bump_others(game, report);

    if (move.to == snl_board_goal(game->board)) {
        finish(game);
        report->place = snl_game_place(game, game->turn);
    }
    if (move.again) {
        game->bonus_throws = piece.bonus_throws;
        game->mid_turn = true;
    } else if (!game->over) {
        snl_pass_turn(game, report);
    }
    return true;
}

bool snl_game_play(snl_game *game, snl_dice dice, int pick, snl_report *report) {
    return snl_game_apply(game, (snl_command){.dice = dice, .pick = pick}, report);
}
