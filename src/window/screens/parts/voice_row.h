// The switch for Voice, which says what to install when nothing can be spoken.
#ifndef VOICE_ROW_H
#define VOICE_ROW_H

#include "scroll.h"
#include "shell.h"

void voice_row_show(shell *app, scroll *rows);

#endif
