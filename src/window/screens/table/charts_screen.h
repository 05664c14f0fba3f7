// The figures of a finished game: places, the story of the race, and the faces thrown.
#ifndef CHARTS_SCREEN_H
#define CHARTS_SCREEN_H

#include "shell.h"

// Borrows the match of the game below it.
void charts_open(shell *app, const match *played);

#endif
