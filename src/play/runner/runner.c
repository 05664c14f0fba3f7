#include "runner.h"

#include "alloc.h"
#include "class_round.h"
#include "computer.h"
#include "system.h"

static const float COMPUTER_THROW_SECONDS = 0.6f;
static const float COMPUTER_PICK_SECONDS = 0.9f;
static const float COMPUTER_ANSWER_SECONDS = 0.8f;

// Once the piece has got there.
static void put_question(runner *of) {
    if (of->director.phase == PHASE_ASKING && of->question.state == QUESTION_NONE &&
        !match_seat(of->match)->computer) {
        of->question = open_question_put(of->match);
    }
}

runner *runner_create(match *played, odds_cache *odds, autosave_place place) {
    runner *made = alloc_zeroed(1, sizeof *made);
    made->match = played;
    made->odds = odds;
    made->saving = autosave_start(played, place);
    made->drawn = design_copy(match_design(played));
    made->drawn->columns = grid_columns_for_play(made->drawn);
    made->jumps = routes_create(made->drawn);
    made->director = director_start(played, made->jumps);
    runner_set_speed(made, SPEED_NORMAL);
    put_question(made);
    // So that a command meant for an earlier game is late too.
    made->ticket = (uint32_t)system_entropy();
    made->watched = true;
    class_resume(made);
    return made;
}

runner *runner_create_replay(const match *played) {
    return runner_create(match_copy_rewound(played), NULL, (autosave_place){0});
}

bool runner_save_again(runner *of) {
    return autosave_retry(&of->saving);
}

void runner_stop_saving(runner *of) {
    autosave_end(&of->saving);
}

void runner_destroy(runner *spent) {
    if (spent) {
        runner_save_again(spent);
        runner_stop_saving(spent);
        open_question_close(&spent->question);
        timeline_free(&spent->director.move);
        routes_destroy(spent->jumps);
        design_destroy(spent->drawn);
        odds_cache_destroy(spent->odds);
        match_destroy(spent->match);
        free(spent);
    }
}

static bool is_replay(const runner *of) {
    return !of->odds;
}

static bool has_turns(const runner *of) {
    return !is_replay(of) && !match_class(of->match);
}

// While a move is being counted, the match has already passed the turn on.
static int awaited_seat(const runner *of) {
    return director_shown_game(&of->director).turn;
}

static const seat *awaited_sitter(const runner *of) {
    return &match_lineup(of->match)->seats[awaited_seat(of)];
}

// Whether that is the next thing to be done, by whoever has the turn.
static bool is_next(const runner *of, seat_action action) {
    phase now = of->director.phase;
    switch (action) {
    case SEAT_ROLLS:
        return now == PHASE_READY && !match_wants_real_dice(of->match) &&
               !match_is_out_of_throws(of->match);
    case SEAT_ENTERS_DICE: return now == PHASE_READY && match_wants_real_dice(of->match);
    case SEAT_PICKS: return now == PHASE_CHOOSING;
    case SEAT_COUNTS: return now == PHASE_COUNTING;
    case SEAT_ANSWERS:
        return of->question.state == QUESTION_CHOOSING || of->question.state == QUESTION_TYPING;
    case SEAT_REPEATS:
        return of->question.state == QUESTION_TYPING && of->question.posed.spoken_word;
    case SEAT_OVERRULES: return open_question_can_overrule(&of->question, of->match);
    case SEAT_REVEALS: return of->question.state == QUESTION_THINKING;
    case SEAT_JUDGES: return of->question.state == QUESTION_JUDGING;
    case SEAT_GOES_ON: return of->question.state == QUESTION_SETTLED;
    }
    return false;
}

bool runner_awaits(const runner *of, seat_action action) {
    return has_turns(of) && is_next(of, action) && !awaited_sitter(of)->computer;
}

static bool awaits_computer(const runner *of) {
    return has_turns(of) &&
           (is_next(of, SEAT_ROLLS) || is_next(of, SEAT_PICKS) ||
            of->director.phase == PHASE_ASKING) &&
           awaited_sitter(of)->computer;
}

seat_command runner_command(const runner *of, seat_action action) {
    return (seat_command){.action = action, .seat = awaited_seat(of), .ticket = of->ticket};
}

static void move_on(runner *of) {
    of->ticket++;
    of->thinking = 0;
    put_question(of);
}

static bool give_to_match(match *played, seat_command command) {
    return command.action == SEAT_PICKS
               ? match_give_pick(played, command.choice)
               : match_give_dice(played, command.action == SEAT_ROLLS ? match_next_dice(played)
                                                                      : command.dice);
}

static bool counts_hops(const seat *mover) {
    return mover->counting && !mover->computer;
}

// A throw is saved before any of it is shown.
static bool add_to_throw(runner *of, seat_command command) {
    const seat *mover = awaited_sitter(of);
    size_t throws = match_throw_count(of->match);
    if (!give_to_match(of->match, command)) {
        return false;
    }
    if (match_throw_count(of->match) > throws) {
        autosave_after_throw(&of->saving);
    } else if (match_needs(of->match) == MATCH_NEEDS_ANSWER) {
        autosave_after_change(&of->saving); // so that a crash comes back to the question
    }
    director_show_throw(&of->director, command.action == SEAT_PICKS, counts_hops(mover));
    return true;
}

// A wrong choice that earns a second try leaves the throw unfinished.
static bool save_answer(runner *of, bool given) {
    if (given && match_needs(of->match) != MATCH_NEEDS_ANSWER) {
        autosave_after_throw(&of->saving);
    }
    return given;
}

static bool go_on(runner *of) {
    open_question_close(&of->question);
    director_show_answer(&of->director, counts_hops(awaited_sitter(of)));
    return true;
}

static bool carry_out(runner *of, seat_command command) {
    open_question *asked = &of->question;
    switch (command.action) {
    case SEAT_COUNTS: return director_count(&of->director, command.choice);
    case SEAT_ANSWERS:
        return save_answer(of, asked->state == QUESTION_TYPING
                                   ? open_question_type(asked, of->match, command.text)
                                   : open_question_choose(asked, of->match, command.choice));
    case SEAT_REPEATS: asked->repeats++; return true;
    case SEAT_OVERRULES: return save_answer(of, open_question_overrule(asked, of->match));
    case SEAT_REVEALS: open_question_reveal(asked); return true;
    case SEAT_JUDGES:
        return save_answer(of, open_question_judge(asked, of->match, command.choice == 1));
    case SEAT_GOES_ON: return go_on(of);
    default: return add_to_throw(of, command);
    }
}

static bool obey(runner *of, seat_command command) {
    match_heed_clock(of->match);
    bool done = carry_out(of, command);
    if (done) {
        move_on(of);
    }
    return done;
}

bool runner_submit(runner *of, seat_command command) {
    return !runner_is_paused(of) && command.ticket == of->ticket &&
           command.seat == awaited_seat(of) && runner_awaits(of, command.action) &&
           obey(of, command);
}

static void show_after_seek(runner *of) {
    autosave_after_change(&of->saving);
    open_question_close(&of->question);
    director_reset(&of->director);
    move_on(of);
}

void runner_edit_seat(runner *of, int player, const seat *edited) {
    if (!match_edit_seat(of->match, player, edited)) {
        return;
    }
    autosave_after_change(&of->saving);
    if (player != awaited_seat(of) || !has_turns(of)) {
        return;
    }
    if (edited->computer && is_next(of, SEAT_GOES_ON)) {
        go_on(of);
    } else if (edited->computer) {
        open_question_close(&of->question);
    }
    if (!counts_hops(edited)) {
        director_stop_counting(&of->director);
    }
    move_on(of);
}

void runner_play_on(runner *of) {
    if (of->director.phase == PHASE_OVER && match_play_on(of->match)) {
        show_after_seek(of);
    }
}

// A question that is still to be answered stays as it is.
static bool show_change(runner *of, bool made) {
    if (!made) {
        return false;
    }
    autosave_after_table_change(&of->saving);
    if (match_last_change(of->match)->changed.change.kind != SNL_CHANGE_LAST_ROUND) {
        if (has_turns(of) ? match_needs(of->match) != MATCH_NEEDS_ANSWER
                          : match_game(of->match)->over) {
            open_question_close(&of->question);
        }
        director_reset(&of->director);
    }
    move_on(of);
    return true;
}

bool runner_change(runner *of, snl_change change) {
    if (change.kind == SNL_CHANGE_LEAVE) { // which may end the round, as a throw does
        match_heed_clock(of->match);
    }
    return show_change(of, match_change(of->match, change));
}

bool runner_join(runner *of, const seat *newcomer) {
    return show_change(of, match_join(of->match, newcomer));
}

bool runner_limit_time(runner *of, int seconds) {
    return show_change(of, match_limit_time(of->match, seconds));
}

void runner_undo(runner *of) {
    if (!director_is_playing(&of->director) && match_can_undo(of->match)) {
        match_undo(of->match);
        show_after_seek(of);
    }
}

void runner_redo(runner *of) {
    if (!director_is_playing(&of->director) && match_can_redo(of->match)) {
        match_redo(of->match);
        show_after_seek(of);
    }
}

void runner_seek(runner *of, size_t throws) {
    match_seek(of->match, throws);
    show_after_seek(of);
}

bool runner_replay_next(runner *of) {
    if ((of->director.phase != PHASE_READY && of->director.phase != PHASE_OVER) ||
        !match_can_redo(of->match)) {
        return false;
    }
    bool thrown = match_redo_throw(of->match);
    show_after_seek(of);
    if (thrown) {
        director_show_throw(&of->director, false, false);
    }
    return thrown;
}

void runner_listen(runner *of, cue_listener *listener, void *context) {
    of->director.listener = listener;
    of->director.context = context;
}

void runner_set_speed(runner *of, game_speed speed) {
    static const float SPEEDS[] = {
        [SPEED_SLOW] = 0.65f, [SPEED_NORMAL] = 1, [SPEED_FAST] = 1.9f, [SPEED_INSTANT] = INFINITY};
    // The more teams a class has, the brisker each moves, so that a round's moves take a few
    // seconds.
    float teams = match_class(of->match) ? (float)match_lineup(of->match)->count : 0;
    of->director.speed = SPEEDS[speed] * (1 + teams / 4);
}

void runner_set_watched(runner *of, bool watched) {
    of->watched = watched;
}

// So that nobody misses a move.
bool runner_is_paused(const runner *of) {
    return !of->watched;
}

bool runner_is_busy(const runner *of) {
    return !runner_is_paused(of) &&
           (director_is_playing(&of->director) || awaits_computer(of) || class_is_busy(of) ||
            (has_turns(of) && open_question_is_timed(&of->question)));
}

// The computer takes a moment over each command, so that people can follow it.
static void step_computer(runner *of) {
    of->thinking += STEP_SECONDS * of->director.speed;
    if (is_next(of, SEAT_ROLLS) && of->thinking >= COMPUTER_THROW_SECONDS) {
        obey(of, runner_command(of, SEAT_ROLLS));
    } else if (is_next(of, SEAT_PICKS) && of->thinking >= COMPUTER_PICK_SECONDS) {
        seat_command command = runner_command(of, SEAT_PICKS);
        command.choice = computer_pick(of->odds, of->match);
        obey(of, command);
    } else if (of->director.phase == PHASE_ASKING && of->thinking >= COMPUTER_ANSWER_SECONDS) {
        save_answer(of,
                    match_give_answer(of->match, computer_answer(of->match), (question_key){0}));
        obey(of, runner_command(of, SEAT_GOES_ON));
    }
}

// People's time, so the game's speed does not touch it. Where a person judges, the last word is
// theirs even when the time is up.
static void step_question(runner *of) {
    of->question.seconds += STEP_SECONDS;
    if (open_question_is_timed(&of->question) || is_next(of, SEAT_JUDGES)) {
        return;
    }
    obey(of, runner_command(of, is_next(of, SEAT_ANSWERS)   ? SEAT_JUDGES
                                : is_next(of, SEAT_REVEALS) ? SEAT_REVEALS
                                                            : SEAT_GOES_ON));
}

void runner_pass_time(runner *of, double seconds) {
    // Any longer between two frames, and the computer was asleep.
    static const double MOST_SECONDS = 5;
    if (!runner_is_paused(of) && !class_is_waiting(of)) {
        match_pass_time(of->match, fmin(fmax(seconds, 0), MOST_SECONDS));
    }
}

void runner_advance(runner *of, double seconds) {
    if (runner_is_paused(of)) {
        return;
    }
    of->unstepped += fmin(fmax(seconds, 0), MOST_CATCH_UP_SECONDS);
    int steps = (int)(of->unstepped / STEP_SECONDS);
    of->unstepped -= steps * (double)STEP_SECONDS;
    of->director.ahead = (float)of->unstepped;
    // Each throw is a write to the disk, so computers at instant speed take one a frame.
    for (steps = isinf(of->director.speed) && !of->question.state && steps > 1 ? 1 : steps;
         steps > 0 && runner_is_busy(of); steps--) {
        if (director_is_playing(&of->director)) {
            director_step(&of->director);
            put_question(of);
        } else if (!has_turns(of)) {
            class_step(of);
        } else if (of->question.state) {
            step_question(of);
        } else {
            step_computer(of);
        }
    }
}
