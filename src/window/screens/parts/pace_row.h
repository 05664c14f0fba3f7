// The pace setting, wherever minutes are asked for or shown.
#ifndef PACE_ROW_H
#define PACE_ROW_H

#include "duration.h"
#include "scroll.h"
#include "shell.h"

// Shows `pace`. Returns whether another was chosen, which is then kept as the setting too.
bool pace_row_show(shell *app, scroll *rows, table_pace *pace);

// Who would play a board that is tried with that many players: those of the last game, if they are
// enough.
lineup pace_usual_players(const settings *chosen, int players);
party pace_usual_party(const settings *chosen, int players);

#endif
