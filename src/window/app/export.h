// --export: a board for printing, with no window.
#ifndef EXPORT_H
#define EXPORT_H

#include "command_line.h"

bool export_board(const command_line *given, problem *why);

#endif
