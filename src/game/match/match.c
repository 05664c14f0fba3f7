// The log, and the course of the game that follows from it.
#include "match.h"

#include "alloc.h"
#include "design.h"
#include "match_state.h"

#include <assert.h>
#include <time.h>

typedef struct record {
    log_entry entry;
    seat *sitter;        // that the entry points to
    char *given;         // likewise
    const seat *thrower; // these three are a throw's
    int round;
    snl_report report;
} record;

// Seeking replays from the nearest kept moment, so a long game costs little more than its reports.
enum { MOVES_PER_MOMENT = 64 };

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
    size_t index = of->played / MOVES_PER_MOMENT;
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
    int *script = alloc_zeroed(die->script_length, sizeof *script);
    for (size_t i = 0; i < die->script_length; i++) {
        script[i] = die->script[i];
    }
    made->die = *die;
    made->die.script = script;
    made->opening = (match_opening){made->players, made->die};
    for (int player = 0; player < players->count; player++) {
        made->sitters[player] = &made->opening.players.seats[player];
    }
    made->now.generator.state = die->seed;
    made->now.script = (snl_script){script, die->script_length, 0};
    keep_moment(made);
    return made;
}

static const record *move_at(const match *of, size_t index) {
    return &of->log[of->moves.items[index]];
}

match *match_copy_rewound(const match *original) {
    return match_copy_reseated(original, &original->players);
}

match *match_copy_reseated(const match *original, const lineup *sitters) {
    lineup players = *sitters;
    players.count = original->opening.players.count;
    match *copy =
        alloc_check(match_create(original->design, &players, &original->die, &(problem){0}));
    match_set_occasion(copy, &original->occasion);
    for (size_t i = 0; i < original->played; i++) {
        log_entry move = move_at(original, i)->entry;
        if (move.kind == ENTRY_CHANGE && move.changed.newcomer) {
            move.changed.newcomer = &sitters->seats[copy->players.count];
        }
        match_add(copy, move);
    }
    match_seek(copy, 0);
    return copy;
}

void match_keep_no_log(match *of) {
    assert(of->log_length == 0);
    of->unlogged = true;
}

void match_destroy(match *spent) {
    if (spent) {
        for (size_t i = 0; i < spent->log_length; i++) {
            free(spent->log[i].sitter);
            free(spent->log[i].given);
        }
        classroom_free(&spent->pupils);
        design_destroy(spent->design);
        free((void *)spent->die.script);
        free(spent->log);
        free(spent->moves.items);
        free(spent->throws.items);
        free(spent->moments);
        free(spent);
    }
}

const board_design *match_design(const match *of) {
    return of->design;
}

const match_opening *match_opening_of(const match *of) {
    return &of->opening;
}

const lineup *match_lineup(const match *of) {
    return &of->players;
}

const match_occasion *match_occasion_of(const match *of) {
    return &of->occasion;
}

void match_occasion_for_class(match_occasion *occasion, const char *class_name) {
    time_t now = time(NULL);
    strftime(occasion->lesson_date, sizeof occasion->lesson_date, "%Y-%m-%d %H:%M",
             localtime(&now));
    const char *end = class_name;
    for (int letters = 0; letters < CLASS_NAME_LETTERS; letters++) {
        utf8_next(&end);
    }
    utf8_copy(occasion->class_name, (size_t)(end - class_name) + 1, class_name);
}

void match_set_occasion(match *of, const match_occasion *occasion) {
    of->occasion = *occasion;
    of->now.limit = (time_limit){.seconds = occasion->seconds};
    snl_game_change(&of->now.game,
                    (snl_change){SNL_CHANGE_LAST_ROUND, .number = occasion->last_round});
    keep_moment(of);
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

static bool same_throw(const log_entry *first, const log_entry *second) {
    const throw_command *a = &first->thrown.command;
    const throw_command *b = &second->thrown.command;
    return first->kind == ENTRY_THROW && second->kind == ENTRY_THROW &&
           a->dice.faces[0] == b->dice.faces[0] &&
           (a->dice.count == 1 || a->dice.faces[1] == b->dice.faces[1]) && a->pick == b->pick &&
           a->answer == b->answer && first->thrown.real == second->thrown.real;
}

static void put_index(struct index_list *list, size_t at, size_t index) {
    list->count = at < list->count ? list->count : at + 1;
    list->items = alloc_grow(list->items, &list->capacity, list->count, sizeof *list->items);
    list->items[at] = index;
}

static bool add_move(match *of, record *added) {
    moment next = of->now;
    bool barred =
        added->entry.kind == ENTRY_CHANGE ? of->occasion.puzzle : match_is_out_of_throws(of);
    if (barred || !moment_make_move(&next, &added->entry, &added->report)) {
        return false;
    }
    if (of->unlogged) {
        of->log_length = of->played = of->moves.count = 0;
    }
    size_t throws = of->unlogged ? 0 : match_throw_count(of);
    if (!match_can_redo(of) || !same_throw(&move_at(of, of->played)->entry, &added->entry)) {
        of->moves.count = of->played;
        of->throws.count = throws;
    }
    if (added->entry.kind == ENTRY_THROW) {
        added->thrower = of->sitters[of->now.game.turn];
        added->round = of->now.game.round;
        added->entry.thrown.other_die = added->entry.thrown.real != match_wants_real_dice(of);
        const char **given = &added->entry.thrown.command.given;
        *given = added->given = *given && !of->unlogged ? alloc_text(*given) : NULL;
        put_index(&of->throws, throws, of->played);
    }
    put_index(&of->moves, of->played++, of->log_length);
    of->now = next;
    if (of->played % MOVES_PER_MOMENT == 0) {
        keep_moment(of);
    }
    return true;
}

static moment moment_after(const match *of, size_t moves) {
    assert(moves <= of->moves.count && !of->unlogged);
    moment at = of->moments[moves / MOVES_PER_MOMENT];
    for (size_t i = moves - moves % MOVES_PER_MOMENT; i < moves; i++) {
        moment_make_move(&at, &move_at(of, i)->entry, &(snl_report){0});
    }
    return at;
}

static bool go_to(match *of, size_t moves) {
    if (moves > of->moves.count) {
        return false;
    }
    of->now = moment_after(of, moves);
    of->played = moves;
    return true;
}

// Returns the log's own copy.
static const seat *seat_somebody(match *of, int player, const seat *sitter, record *added) {
    added->sitter = alloc_zeroed(1, sizeof *sitter);
    *added->sitter = *sitter;
    if (of->die.real && !sitter->real_die) {
        of->die.real = false;
        for (int other = 0; other < SNL_MAX_PLAYERS; other++) {
            of->players.seats[other].real_die = true;
        }
    }
    of->players.seats[player] = *sitter;
    of->players.seats[player].real_die &= !of->die.real;
    return of->sitters[player] = added->sitter;
}

static bool take_event(match *of, record *added) {
    class_event *event = &added->entry.event;
    event->text = added->given = event->text ? alloc_text(event->text) : NULL;
    bool taken = match_class(of) && classroom_take(&of->pupils, event, &of->now.game);
    if (!taken) {
        free(added->given);
    }
    return taken;
}

static bool take_entry(match *of, record *added) {
    log_entry *entry = &added->entry;
    if (entry->kind == ENTRY_CLASS) {
        return take_event(of, added);
    }
    if (entry->kind == ENTRY_GO_TO) {
        return go_to(of, entry->moves);
    }
    if (entry->kind == ENTRY_SEAT) {
        if (!match_can_edit_seat(of, entry->seated.player)) {
            return false;
        }
        entry->seated.sitter = seat_somebody(of, entry->seated.player, entry->seated.sitter, added);
        return true;
    }
    bool joins = entry->kind == ENTRY_CHANGE && entry->changed.change.kind == SNL_CHANGE_JOIN;
    if ((joins && !entry->changed.newcomer) || !add_move(of, added)) {
        return false;
    }
    if (joins) {
        entry->changed.newcomer =
            seat_somebody(of, of->players.count, entry->changed.newcomer, added);
    }
    return true;
}

bool match_add(match *of, log_entry entry) {
    record added = {.entry = entry};
    int turn = of->now.game.turn;
    int square = of->now.game.squares[turn];
    if (!take_entry(of, &added)) {
        return false;
    }
    if (entry.kind == ENTRY_THROW || entry.kind == ENTRY_GO_TO || turn != of->now.game.turn ||
        square != of->now.game.squares[turn]) {
        of->held_for = MATCH_NEEDS_DICE;
    }
    if (entry.kind != ENTRY_THROW) {
        of->players.count = of->now.game.players;
        lineup_tell_apart(&of->players);
    }
    of->log = alloc_grow(of->log, &of->log_capacity, of->log_length + 1, sizeof *of->log);
    of->log[of->log_length++] = added;
    return true;
}

size_t match_entry_count(const match *of) {
    return of->log_length;
}

log_entry match_entry(const match *of, size_t index) {
    assert(index < of->log_length);
    return of->log[index].entry;
}

int match_entry_square(const match *of, size_t index) {
    return of->log[index].report.to;
}

entry_maker match_entry_maker(const match *of, size_t index) {
    const record *made = &of->log[index];
    return (entry_maker){made->round, made->report.player, made->thrower};
}

const classroom *match_class(const match *of) {
    return of->occasion.lesson_date[0] ? &of->pupils : NULL;
}

bool match_add_event(match *of, class_event event) {
    return match_add(of, (log_entry){ENTRY_CLASS, .event = event});
}

bool match_can_edit_seat(const match *of, int player) {
    return !of->occasion.puzzle && !of->now.game.over && snl_game_is_playing(&of->now.game, player);
}

seat match_seat_to_edit(const match *of, int player) {
    seat whole = of->players.seats[player];
    whole.real_die |= of->die.real;
    return whole;
}

bool match_edit_seat(match *of, int player, const seat *edited) {
    return match_add(of, (log_entry){ENTRY_SEAT, .seated = {player, edited}});
}

const log_entry *match_last_change(const match *of) {
    const log_entry *last = of->played ? &move_at(of, of->played - 1)->entry : NULL;
    return last && last->kind == ENTRY_CHANGE ? last : NULL;
}

const snl_report *match_last_report(const match *of) {
    return match_report(of, match_throw_count(of) - 1);
}

size_t match_throw_count(const match *of) {
    return of->unlogged ? of->played : (size_t)of->now.throws;
}

size_t match_throws_with_undone(const match *of) {
    return of->throws.count;
}

static const record *throw_at(const match *of, size_t index) {
    assert(index < of->throws.count);
    return move_at(of, of->throws.items[index]);
}

throw_command match_command(const match *of, size_t index) {
    return throw_at(of, index)->entry.thrown.command;
}

bool match_was_real(const match *of, size_t index) {
    return throw_at(of, index)->entry.thrown.real;
}

const seat *match_thrower(const match *of, size_t index) {
    return throw_at(of, index)->thrower;
}

const snl_report *match_report(const match *of, size_t index) {
    return &throw_at(of, index)->report;
}

static size_t moves_before_throw(const match *of, size_t index) {
    return index < of->throws.count ? of->throws.items[index] : of->moves.count;
}

snl_game match_game_before(const match *of, size_t index) {
    return moment_after(of, moves_before_throw(of, index)).game;
}

snl_game match_game_after(const match *of, size_t throws) {
    return moment_after(of, throws ? moves_before_throw(of, throws - 1) + 1 : 0).game;
}

const log_entry *match_next_move(const match *of, played_throw *at) {
    if (at->moves == of->played) {
        return NULL;
    }
    at->before = at->after = at->moves ? at->after : of->moments[0].game;
    const log_entry *move = &move_at(of, at->moves++)->entry;
    game_make_move(&at->after, move, &at->report);
    at->command = move->kind == ENTRY_THROW ? move->thrown.command : at->command;
    return move;
}

bool match_next_throw(const match *of, played_throw *at) {
    const log_entry *move;
    do {
        move = match_next_move(of, at);
    } while (move && move->kind != ENTRY_THROW);
    return move != NULL;
}

uint64_t match_generator_state(const match *of) {
    return of->now.generator.state;
}

void match_seek(match *of, size_t throws) {
    match_add(of, (log_entry){ENTRY_GO_TO, .moves = moves_before_throw(of, throws)});
}

bool match_redo_throw(match *of) {
    size_t throws = match_throw_count(of);
    bool found = throws < of->throws.count;
    match_add(of, (log_entry){ENTRY_GO_TO, .moves = moves_before_throw(of, throws) + found});
    return found;
}

// Whether an undo or a redo stops just before that move.
static bool is_stop(const match *of, size_t index) {
    const record *move = move_at(of, index);
    if (move->entry.kind != ENTRY_THROW) {
        return !move->entry.changed.by_clock;
    }
    return !of->players.seats[move->report.player].computer &&
           (index == 0 || !move_at(of, index - 1)->report.again);
}

// One more than the index of the move that an undo takes back to; 0 when there is none.
static size_t undo_mark(const match *of) {
    size_t mark = of->played;
    while (mark > 0 && !is_stop(of, mark - 1)) {
        mark--;
    }
    return mark;
}

bool match_can_undo(const match *of) {
    return !match_class(of) && undo_mark(of) > 0;
}

bool match_can_redo(const match *of) {
    return of->played < of->moves.count;
}

void match_undo(match *of) {
    if (match_can_undo(of)) {
        match_add(of, (log_entry){ENTRY_GO_TO, .moves = undo_mark(of) - 1});
    }
}

void match_redo(match *of) {
    size_t moves = of->played + 1;
    while (moves < of->moves.count && !is_stop(of, moves)) {
        moves++;
    }
    match_add(of, (log_entry){ENTRY_GO_TO, .moves = moves});
}
