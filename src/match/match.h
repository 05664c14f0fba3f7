// One game with its seats, its die and its log of throws. People, computers and saved games all
// play through match_throw, and the log is at once the history, the undo stack and the save.
#ifndef MATCH_H
#define MATCH_H

#include "design.h"
#include "lineup.h"
#include "problem.h"

// Where faces come from: the script until too few are left for a throw, then the generator.
typedef struct match_die {
    uint64_t seed;
    const int *script;
    size_t script_length;
    bool real; // people throw a die of their own and say what came up; computers use the above
} match_die;

// Fails when a scripted face is not on the die.
bool match_die_check(const match_die *die, int sides, problem *why);

typedef struct match match;

// Copies all that it is given. Fails when the game cannot be played, or a scripted face is not on
// the die.
match *match_create(const design *board, const lineup *players, const match_die *die, problem *why);
void match_destroy(match *spent);

const design *match_design(const match *of);
const lineup *match_lineup(const match *of);
// As it was when the match began.
const match_die *match_die_setup(const match *of);
const snl_game *match_game(const match *of);
// The seat whose turn it is.
const seat *match_seat(const match *of);

// Whether the next throw's faces must come from a person's own die.
bool match_wants_real_dice(const match *of);
// What the die will show next. Looking does not use the faces up, so they come again after an undo
// or a crash.
snl_dice match_next_dice(const match *of);
// Plays the next throw. Fails, changing nothing, when the engine refuses it, or when `dice` are not
// match_next_dice and no real die is wanted. The undone throws are forgotten, unless this is the
// first of them again.
bool match_throw(match *of, snl_dice dice, int pick, snl_report *report);

// Throws played and not undone; and those together with the ones that can be redone.
size_t match_throw_count(const match *of);
size_t match_log_length(const match *of);
// `index` is below match_log_length.
const snl_report *match_report(const match *of, size_t index);
// The game after that many throws, up to match_log_length.
snl_game match_game_after(const match *of, size_t throws);
// The generator's state after the throws played.
uint64_t match_generator_state(const match *of);
// Undoes or redoes until that many throws are played.
void match_seek(match *of, size_t throws);

// By whole turns, to the beginning of a person's.
bool match_can_undo(const match *of);
bool match_can_redo(const match *of);
void match_undo(match *of);
void match_redo(match *of);

#endif
