// What every command of `snl` is made of.
#ifndef COMMAND_H
#define COMMAND_H

#include "buffer.h"
#include "narration.h"
#include "options.h"

#include <cJSON.h>

// The texts are English, and go through tr when they are shown.
typedef struct command {
    const char *name;
    const char *usage; // what follows the name
    const char *summary;
    const own_option *own;
    int (*run)(const options *given); // returns the exit status
} command;

#define COMMAND_JSON_OPTION                                                                        \
    { "json", NULL, TR_LATER("Print JSON, for programs") }

// In seconds of counted work, for all the odds of one command. It leaves a slower machine room to
// answer within ten.
#define COMMAND_PATIENCE 6

extern const command command_check;
extern const command command_play;
extern const command command_replay;
extern const command command_analyze;
extern const command command_simulate;
extern const command command_generate;
extern const command command_questions;
extern const command command_answers;

// Runs the rest of a command on the board that was asked for, under the rules that were.
typedef int board_command(const options *given, const board_design *design, const char *path);
int command_with_board(const options *given, board_command *run);

// Prints the problem to standard error, and returns `status`.
int command_fail(int status, const problem *why);
// Likewise for a game that cannot be used; a problem that names no file is given `path`.
int command_refuse(const char *path, problem *why);

// Prints a line for people. Control characters become spaces, so names cannot work the terminal.
PRINTF_LIKE(1) void command_say(const char *format, ...);
// Fails, as wrong usage, when both --csv and --json were given.
bool command_check_form(const options *given, problem *why);
// Empties it too: rows are printed as they come, so that memory does not grow with them.
void command_print_row(buffer *row);
// With every digit that it takes to read back the same; null for what is not a finite number.
cJSON *command_json_number(double value);
cJSON *command_json_numbers(const double *values, int count);
// Prints the object on one line, and deletes it.
void command_print_json(cJSON *object);

// A game on standard output, in words or as JSON. `play` and `replay` both print through this.
typedef struct commentary {
    const board_design *design;
    lineup players;
    bool json;
    jump_words words;
} commentary;

// Borrows the board and the players.
commentary commentary_begin(const board_design *design, const lineup *players, bool json);
// Returns false once standard output has failed.
bool commentary_throw(const commentary *of, const snl_game *game, const snl_report *report);
// The JSON has no line for it.
void commentary_change(const commentary *of, const snl_game *after, const log_entry *change);
void commentary_end(const commentary *of, const snl_game *game);

#endif
