// The dice, and a throw as it is put together: its faces, and then each decision.
#include "match_state.h"

#include <assert.h>

bool match_has_real_die(const match *of, int player) {
    const seat *sitter = &of->players.seats[player];
    return (of->die.real || sitter->real_die) && !sitter->computer;
}

bool match_wants_real_dice(const match *of) {
    return match_has_real_die(of, of->now.game.turn);
}

static snl_dice draw_dice(moment *at) {
    snl_dice dice;
    if (!snl_game_roll(&at->game, snl_script_die(&at->script), &dice)) {
        snl_game_roll(&at->game, snl_generator_die(&at->generator), &dice);
    }
    return dice;
}

snl_dice match_next_dice(const match *of) {
    moment ahead = of->now;
    return draw_dice(&ahead);
}

bool match_script_lasts(const match *of) {
    moment ahead = of->now;
    snl_dice dice;
    return snl_game_roll(&ahead.game, snl_script_die(&ahead.script), &dice);
}

bool match_is_out_of_throws(const match *of) {
    return of->occasion.puzzle && !of->now.game.over && !match_script_lasts(of);
}

snl_generator match_second_generator(const match *of, match_chance purpose) {
    // Each draw scrambles the state, so no stream runs alongside the die's or another's.
    snl_generator mixer = {~of->die.seed};
    mixer.state = snl_generator_next(&mixer) + purpose;
    mixer.state = snl_generator_next(&mixer) + of->now.throws;
    return (snl_generator){snl_generator_next(&mixer)};
}

static bool same_dice(snl_dice first, snl_dice second) {
    return first.count == second.count && first.faces[0] == second.faces[0] &&
           (first.count == 1 || first.faces[1] == second.faces[1]);
}

bool game_make_move(snl_game *game, const log_entry *move, snl_report *report) {
    const throw_command *thrown = &move->thrown.command;
    snl_command command = {thrown->dice, thrown->choice.pick, thrown->answer, thrown->choice.nudge};
    return move->kind == ENTRY_CHANGE ? snl_game_change(game, move->changed.change)
                                      : snl_game_apply(game, command, report);
}

bool moment_make_move(moment *at, const log_entry *move, snl_report *report) {
    bool draws = move->kind == ENTRY_THROW && !move->thrown.real;
    at->throws += move->kind == ENTRY_THROW;
    if (move->kind == ENTRY_CHANGE &&
        (move->changed.change.kind == SNL_CHANGE_LAST_ROUND || at->game.out_of_rounds)) {
        at->limit = move->changed.limit;
    }
    return (!draws || same_dice(move->thrown.command.dice, draw_dice(at))) &&
           game_make_move(&at->game, move, report);
}

match_need match_needs(const match *of) {
    return of->now.game.over ? MATCH_IS_OVER : of->held_for;
}

// A throw that could not be played is refused now, and not after the decision.
static bool hold(match *of, log_entry part, match_need need) {
    moment ahead = of->now;
    log_entry trial = part;
    trial.thrown.command.answer = SNL_ANSWER_RIGHT;
    if (!moment_make_move(&ahead, &trial, &(snl_report){0})) {
        return false;
    }
    of->held = part;
    of->held_for = need;
    return true;
}

static bool play_or_ask(match *of, log_entry part) {
    return snl_game_asks_after(&of->now.game, part.thrown.command.dice, part.thrown.command.choice)
               ? hold(of, part, MATCH_NEEDS_ANSWER)
               : match_add(of, part);
}

bool match_give_dice(match *of, snl_dice dice) {
    return match_give_earlier_dice(of, dice, match_wants_real_dice(of));
}

bool match_give_earlier_dice(match *of, snl_dice dice, bool real) {
    if (match_needs(of) != MATCH_NEEDS_DICE || match_is_out_of_throws(of)) {
        return false;
    }
    log_entry part = {ENTRY_THROW, .thrown = {{.dice = dice, .pick = MATCH_NO_PICK}, .real = real}};
    return snl_game_choices(&of->now.game, dice, (snl_choice[SNL_MAX_CHOICES]){{0}}) > 1
               ? hold(of, part, MATCH_NEEDS_PICK)
               : play_or_ask(of, part);
}

int match_choices(const match *of, snl_choice choices[SNL_MAX_CHOICES]) {
    return snl_game_choices(&of->now.game, of->held.thrown.command.dice, choices);
}

bool match_give_pick(match *of, int pick) {
    snl_choice choices[SNL_MAX_CHOICES];
    if (match_needs(of) != MATCH_NEEDS_PICK || pick < 0 || pick >= match_choices(of, choices)) {
        return false;
    }
    log_entry part = of->held;
    part.thrown.command.pick = pick;
    part.thrown.command.choice = choices[pick];
    return play_or_ask(of, part);
}

bool match_give_answer(match *of, snl_answer answer, question_key asked) {
    return match_give_worded_answer(of, answer, asked, NULL);
}

bool match_give_worded_answer(match *of, snl_answer answer, question_key asked, const char *given) {
    log_entry whole = of->held;
    whole.thrown.command.answer = answer;
    whole.thrown.command.asked = asked;
    whole.thrown.command.given = given;
    return match_needs(of) == MATCH_NEEDS_ANSWER && match_add(of, whole);
}

throw_command match_held(const match *of) {
    assert(of->held_for != MATCH_NEEDS_DICE);
    return of->held.thrown.command;
}

bool match_held_is_real(const match *of) {
    return of->held.thrown.real;
}

snl_report match_preview(const match *of, int pick) {
    snl_choice choices[SNL_MAX_CHOICES] = {{0}};
    log_entry trial = of->held;
    int count = match_choices(of, choices);
    trial.thrown.command.choice = choices[pick > 0 && pick < count ? pick : 0];
    trial.thrown.command.answer = SNL_ANSWER_RIGHT;
    snl_game game = of->now.game;
    snl_report report = {0};
    game_make_move(&game, &trial, &report);
    return report;
}

int match_asked_square(const match *of) {
    return match_preview(of, of->held.thrown.command.pick).landed;
}

bool match_play(match *of, throw_command command, snl_report *report) {
    if (!match_give_dice(of, command.dice)) {
        return false;
    }
    if ((of->held_for == MATCH_NEEDS_PICK && !match_give_pick(of, command.pick)) ||
        (of->held_for == MATCH_NEEDS_ANSWER &&
         !match_give_worded_answer(of, command.answer, command.asked, command.given))) {
        of->held_for = MATCH_NEEDS_DICE;
        return false;
    }
    *report = *match_last_report(of);
    return true;
}
