// The first Play ever asks who is playing, and nothing more.
#ifndef FIRST_PLAY_H
#define FIRST_PLAY_H

#include "shell.h"

// Whether no game has been begun here, and none set up.
bool first_play_is_due(const shell *app);
void first_play_open(shell *app);

#endif
