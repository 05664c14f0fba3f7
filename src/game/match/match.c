#include "match.h"

#include "alloc.h"
#include "engine_error.h"

#include <assert.h>

// All that a throw changes.
typedef struct moment {
    snl_game game;
    snl_generator generator;
    snl_script script;
    uint64_t throws; // even where no log counts them
} moment;

typedef struct entry {
    throw_command command;
    bool real; // the faces came from a person's own die, and used up none of the match's
    snl_report report;
} entry;

// Seeking replays from the nearest kept moment, so a long game costs little more than its reports.
enum { THROWS_PER_MOMENT = 64 };

struct match {
    board_design *design;
    lineup players;
    match_die die;
    match_occasion occasion;
    int *script;
    moment now;
    size_t played;
    match_need held_for; // MATCH_NEEDS_DICE when no throw is held
    entry held;          // with no report yet
    bool unlogged;       // the log has just the last throw
    entry *log;
    size_t log_length, log_capacity;
    moment *moments;
    size_t moments_capacity;
};

bool match_die_check(const match_die *die, int sides, problem *why) {
    for (size_t i = 0; i < die->script_length; i++) {
        if (die->script[i] < 1 || die->script[i] > sides) {
            return problem_set(why, NULL, 0,
                               tr_plural("a die with %d side cannot show %d",
                                         "a die with %d sides cannot show %d", sides),
                               sides, die->script[i]);
        }
    }
    return true;
}

static void keep_moment(match *of) {
    size_t index = of->played / THROWS_PER_MOMENT;
    of->moments = alloc_grow(of->moments, &of->moments_capacity, index + 1, sizeof *of->moments);
    of->moments[index] = of->now;
}

match *match_create(const board_design *design, const lineup *players, const match_die *die,
                    problem *why) {
    if (!match_die_check(die, design->rules.sides, why)) {
        return NULL;
    }
    match *made = alloc_zeroed(1, sizeof *made);
    made->design = design_copy(design);
    made->players = *players;
    snl_error error;
    if (!snl_game_start(&made->now.game, made->design->board, &design->rules, players->count,
                        &error)) {
        problem_from_engine(why, NULL, 0, &error);
        match_destroy(made);
        return NULL;
    }
    lineup_tell_apart(&made->players);
    made->script = alloc_zeroed(die->script_length, sizeof *made->script);
    for (size_t i = 0; i < die->script_length; i++) {
        made->script[i] = die->script[i];
    }
    made->die = *die;
    made->die.script = made->script;
    made->now.generator.state = die->seed;
    made->now.script = (snl_script){made->script, die->script_length, 0};
    keep_moment(made);
    return made;
}

void match_keep_no_log(match *of) {
    assert(of->log_length == 0);
    of->unlogged = true;
}

void match_destroy(match *spent) {
    if (spent) {
        design_destroy(spent->design);
        free(spent->script);
        free(spent->log);
        free(spent->moments);
        free(spent);
    }
}

const board_design *match_design(const match *of) {
    return of->design;
}

const lineup *match_lineup(const match *of) {
    return &of->players;
}

const match_occasion *match_occasion_of(const match *of) {
    return &of->occasion;
}

void match_set_occasion(match *of, const match_occasion *occasion) {
    of->occasion = *occasion;
}

const match_die *match_die_setup(const match *of) {
    return &of->die;
}

const snl_game *match_game(const match *of) {
    return &of->now.game;
}

const seat *match_seat(const match *of) {
    return &of->players.seats[of->now.game.turn];
}

seat match_seat_to_edit(const match *of, int player) {
    seat whole = of->players.seats[player];
    whole.real_die |= of->die.real;
    return whole;
}

void match_edit_seat(match *of, int player, const seat *edited) {
    if (of->die.real && !edited->real_die) {
        of->die.real = false;
        for (int other = 0; other < of->players.count; other++) {
            of->players.seats[other].real_die = true;
        }
    }
    of->players.seats[player] = *edited;
    of->players.seats[player].real_die &= !of->die.real;
    lineup_tell_apart(&of->players);
}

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

// Fills in the entry's report.
static bool advance(moment *at, entry *thrown) {
    snl_command command = {thrown->command.dice, thrown->command.pick, thrown->command.answer};
    at->throws++;
    return (thrown->real || same_dice(command.dice, draw_dice(at))) &&
           snl_game_apply(&at->game, command, &thrown->report);
}

static bool is_first_undone(const match *of, const entry *thrown) {
    const entry *undone = match_can_redo(of) ? &of->log[of->played] : NULL;
    return undone && same_dice(undone->command.dice, thrown->command.dice) &&
           undone->command.pick == thrown->command.pick &&
           undone->command.answer == thrown->command.answer && undone->real == thrown->real;
}

static bool play(match *of, entry thrown) {
    moment next = of->now;
    if (!advance(&next, &thrown)) {
        return false;
    }
    if (of->unlogged) {
        of->played = 0;
    }
    if (!is_first_undone(of, &thrown)) {
        of->log_length = of->played + 1;
    }
    of->log = alloc_grow(of->log, &of->log_capacity, of->log_length, sizeof *of->log);
    of->log[of->played++] = thrown;
    of->now = next;
    of->held_for = MATCH_NEEDS_DICE;
    if (of->played % THROWS_PER_MOMENT == 0) {
        keep_moment(of);
    }
    return true;
}

match *match_copy_rewound(const match *original) {
    problem why;
    match *copy =
        alloc_check(match_create(original->design, &original->players, &original->die, &why));
    copy->occasion = original->occasion;
    for (size_t i = 0; i < original->log_length; i++) {
        play(copy, original->log[i]);
    }
    match_seek(copy, 0);
    return copy;
}

bool match_can_play_on(const match *of) {
    const snl_game *game = &of->now.game;
    bool stragglers = false;
    for (int player = 0; player < game->players; player++) {
        stragglers |= game->squares[player] != snl_board_goal(game->board);
    }
    return game->over && stragglers;
}

// The same commands make the same moves, since the rule has had no say until now.
void match_play_on(match *of) {
    assert(match_can_play_on(of) && !of->unlogged);
    of->design->rules.finish = of->moments[0].game.rules.finish = SNL_FINISH_EVERYONE;
    size_t throws = of->played;
    match_seek(of, 0);
    for (size_t i = 0; i < throws; i++) {
        play(of, of->log[i]);
    }
}

match_need match_needs(const match *of) {
    return of->now.game.over ? MATCH_IS_OVER : of->held_for;
}

// A throw that could not be played is refused now, and not after the decision.
static bool hold(match *of, entry part, match_need need) {
    moment ahead = of->now;
    entry trial = part;
    trial.command.pick = need == MATCH_NEEDS_PICK ? 0 : part.command.pick;
    trial.command.answer = SNL_ANSWER_RIGHT;
    if (!advance(&ahead, &trial)) {
        return false;
    }
    of->held = part;
    of->held_for = need;
    return true;
}

static bool play_or_ask(match *of, entry part) {
    return snl_game_asks(&of->now.game, part.command.dice, part.command.pick)
               ? hold(of, part, MATCH_NEEDS_ANSWER)
               : play(of, part);
}

bool match_give_dice(match *of, snl_dice dice) {
    return match_give_earlier_dice(of, dice, match_wants_real_dice(of));
}

bool match_give_earlier_dice(match *of, snl_dice dice, bool real) {
    if (match_needs(of) != MATCH_NEEDS_DICE) {
        return false;
    }
    entry part = {.command = {.dice = dice, .pick = MATCH_NO_PICK}, .real = real};
    return snl_game_has_choice(&of->now.game, dice) ? hold(of, part, MATCH_NEEDS_PICK)
                                                    : play_or_ask(of, part);
}

bool match_give_pick(match *of, int die) {
    entry part = of->held;
    part.command.pick = die;
    return match_needs(of) == MATCH_NEEDS_PICK && play_or_ask(of, part);
}

bool match_give_answer(match *of, snl_answer answer, question_key asked) {
    entry whole = of->held;
    whole.command.answer = answer;
    whole.command.asked = asked;
    return match_needs(of) == MATCH_NEEDS_ANSWER && play(of, whole);
}

throw_command match_held(const match *of) {
    assert(of->held_for != MATCH_NEEDS_DICE);
    return of->held.command;
}

snl_report match_preview(const match *of, int die) {
    snl_game trial = of->now.game;
    snl_report report = {0};
    snl_game_apply(&trial, (snl_command){of->held.command.dice, die, SNL_ANSWER_RIGHT}, &report);
    return report;
}

int match_asked_square(const match *of) {
    return match_preview(of, of->held.command.pick).landed;
}

bool match_play(match *of, throw_command command, snl_report *report) {
    if (!match_give_dice(of, command.dice)) {
        return false;
    }
    if ((of->held_for == MATCH_NEEDS_PICK && !match_give_pick(of, command.pick)) ||
        (of->held_for == MATCH_NEEDS_ANSWER &&
         !match_give_answer(of, command.answer, command.asked))) {
        of->held_for = MATCH_NEEDS_DICE;
        return false;
    }
    *report = *match_last_report(of);
    return true;
}

const snl_report *match_last_report(const match *of) {
    return match_report(of, of->played - 1);
}

size_t match_throw_count(const match *of) {
    return of->played;
}

size_t match_log_length(const match *of) {
    return of->log_length;
}

throw_command match_command(const match *of, size_t index) {
    assert(index < of->log_length);
    return of->log[index].command;
}

bool match_was_real(const match *of, size_t index) {
    assert(index < of->log_length);
    return of->log[index].real;
}

bool match_held_is_real(const match *of) {
    return of->held.real;
}

const snl_report *match_report(const match *of, size_t index) {
    assert(index < of->log_length);
    return &of->log[index].report;
}

static moment moment_after(const match *of, size_t throws) {
    assert(throws <= of->log_length && !of->unlogged);
    moment at = of->moments[throws / THROWS_PER_MOMENT];
    for (size_t i = throws - throws % THROWS_PER_MOMENT; i < throws; i++) {
        entry again = of->log[i];
        advance(&at, &again);
    }
    return at;
}

snl_game match_game_after(const match *of, size_t throws) {
    return moment_after(of, throws).game;
}

uint64_t match_generator_state(const match *of) {
    return of->now.generator.state;
}

void match_seek(match *of, size_t throws) {
    of->now = moment_after(of, throws);
    of->played = throws;
    of->held_for = MATCH_NEEDS_DICE;
}
