// Keeps one game going: it owns the match, its saving, the computer seats and the clock. Commands
// come in from whoever sits in a seat, and the director plays back what they did. It needs no
// window.
#ifndef RUNNER_H
#define RUNNER_H

#include "autosave.h"
#include "director.h"
#include "odds_cache.h"
#include "open_question.h"
#include "settings.h"

typedef enum seat_action {
    SEAT_ROLLS,       // the game's own die
    SEAT_ENTERS_DICE, // says what a real one showed
    SEAT_PICKS,
    SEAT_COUNTS,
    SEAT_ANSWERS,   // with one of the question's choices, or with typed text
    SEAT_REVEALS,   // the answer to a question that has none
    SEAT_JUDGES,    // and says whether the player had it
    SEAT_GOES_ON,   // from the verdict
    SEAT_REPEATS,   // has the word to be spelled said again
    SEAT_OVERRULES, // the verdict on a typed answer
} seat_action;

typedef struct seat_command {
    seat_action action;
    int seat;
    uint32_t ticket;  // the runner's, when the command was made
    snl_dice dice;    // for SEAT_ENTERS_DICE
    int choice;       // the index of a die or an answer, the square counted, or 1 for judged right
    const char *text; // a typed answer; borrowed
} seat_command;

// The fields are for reading.
typedef struct runner {
    match *match;
    odds_cache *odds; // NULL in a replay, where the log does all the throwing
    autosave saving;
    board_design *drawn; // the match's, in columns that suit a window
    routes *jumps;
    director director;
    open_question question; // a computer answers without one
    double unstepped;       // seconds, under one step
    float thinking;         // seconds that the computer has taken over this command
    uint32_t ticket;        // changes whenever the game moves on or back
    bool watched;
    int awaited_pupils; // of a class: those who are there, and have not answered
} runner;

// Takes over the match and its odds. The match is the game in progress of the place's store.
runner *runner_create(match *played, odds_cache *odds, autosave_place place);
// Of a copy of the match, from its beginning. It takes no commands and saves nothing.
runner *runner_create_replay(const match *played);
// Saves no more, so that the store can go on to another game; see autosave_end.
void runner_stop_saving(runner *of);
void runner_destroy(runner *spent);

// Whether a person in some seat may do that now. In a class nobody may: see class_round.h.
bool runner_awaits(const runner *of, seat_action action);
// A command for the seat that is awaited, as of now. The caller fills in the dice or the choice.
seat_command runner_command(const runner *of, seat_action action);
// Does nothing, and returns false, unless the command is what the game is waiting for: one that is
// late, repeated, out of turn or for a computer's seat is dropped.
bool runner_submit(runner *of, seat_command command);

// Whenever match_can_edit_seat, even in the middle of that seat's move or question. Both save the
// game.
void runner_edit_seat(runner *of, int player, const seat *edited);
// Lets the others finish, if match_can_play_on.
void runner_play_on(runner *of);
// Changes at the table, as in match.h. Each saves the game, and returns whether it was allowed. One
// that puts a piece down or takes one off cuts short the move that is playing.
bool runner_change(runner *of, snl_change change);
bool runner_join(runner *of, const seat *newcomer);
bool runner_limit_time(runner *of, int seconds);

// These do nothing while dice or pieces are in motion.
void runner_undo(runner *of);
void runner_redo(runner *of);
// For a replay: goes to after that many throws; and plays the next, if the last has been shown.
void runner_seek(runner *of, size_t throws);
bool runner_replay_next(runner *of);
// If the last save failed. Returns whether all is saved.
bool runner_save_again(runner *of);

// `listener` is NULL for none.
void runner_listen(runner *of, cue_listener *listener, void *context);
void runner_set_speed(runner *of, game_speed speed);
// Whether anybody can see the game. They can to begin with.
void runner_set_watched(runner *of, bool watched);
// A paused game takes no commands, and no time passes in it.
bool runner_is_paused(const runner *of);
// Whether time changes anything.
bool runner_is_busy(const runner *of);
// The time of the people at the table, which passes while the game waits for them too.
void runner_pass_time(runner *of, double seconds);
void runner_advance(runner *of, double seconds);

#endif
