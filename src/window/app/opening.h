// From a command line to the first screens.
#ifndef OPENING_H
#define OPENING_H

#include "command_line.h"

// Pushes the title and, if one was asked for, a game. Returns an exit status.
int opening_prepare(shell *screens, const command_line *given, problem *why);

#endif
