// Every way that a game comes to be on show.
#ifndef LAUNCH_H
#define LAUNCH_H

#include "puzzle.h"
#include "shell.h"

// Fails when the board has too many squares to show.
bool launch_fits_window(const board_design *design, problem *why);

// A game whose odds are slow to work out comes after a dialog that can call it off. That counts as
// success, and what is then found wrong with it is reported. So does asking whether it may take the
// place of a game that could not be saved.

// With a fresh die, or for the first game the command line's.
bool launch_new(shell *app, const board_design *design, const lineup *players, bool real_dice,
                problem *why);
// With its players, dice and time limit.
bool launch_set_up(shell *app, const board_design *design, const game_setup *setup, problem *why);
// The same for a stage of a journey, or a rematch.
bool launch_occasion(shell *app, const board_design *design, const lineup *players, bool real_dice,
                     match_occasion occasion, problem *why);
// For one person, who throws no die of their own. The occasion says that it is a puzzle.
bool launch_puzzle(shell *app, const board_design *design, const seat *solver,
                   const puzzle_throws *throws, match_occasion occasion, problem *why);
// Brings the last set-up up to date with its board's file, and gives that board.
board_design *launch_open_last_board(shell *app, problem *why);
// With the last set-up.
bool launch_last(shell *app, problem *why);
// Without those who left. The next player starts, on the board as it was last saved.
void launch_rematch(shell *app, const match *finished);
// A NULL `path` is the game in progress.
bool launch_saved(shell *app, const char *path, problem *why);
// Asks first if the game could not be saved, but does not hold out against a second call.
void launch_quit(shell *app);

typedef enum dropped_kind { DROPPED_BOARD, DROPPED_GAME, DROPPED_THEME } dropped_kind;

// What is neither of the others is taken for a board.
dropped_kind launch_kind_of(const char *path);
// A board, a saved game or a theme's folder. What is wrong with it is reported.
void launch_dropped(shell *app, const char *path);

#endif
