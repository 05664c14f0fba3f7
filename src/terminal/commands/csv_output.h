// --csv, for analyze and simulate. Rows are printed as they come, so memory does not grow with
// them.
#ifndef CSV_OUTPUT_H
#define CSV_OUTPUT_H

#include "options.h"
#include "simulation.h"

// Fails, as wrong usage, when --json was given too.
bool csv_output_check_options(const options *given, problem *why);
bool csv_output_rounds(const board_design *design, int players, snl_watcher *watcher, problem *why);
// Fails as simulation_play does, after the rows of the games before the one that failed.
bool csv_output_games(const simulation *plan, snl_error *error);

#endif
