// The ways in to the screens of a game with questions.
#ifndef LESSON_H
#define LESSON_H

#include "shell.h"

// Over the shell's game, for as long as its runner has a question up.
void question_open(shell *app);
// How the questions went so far.
void answers_open(shell *app, const match *played);

#endif
