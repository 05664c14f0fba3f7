// Who is playing: one to six seats, each with a name, a piece, and a person or the computer.
#ifndef SEATS_FORM_H
#define SEATS_FORM_H

#include "scroll.h"
#include "shell.h"

// `setup` must stay where it is, since a name is typed on a screen of its own.
void seats_form_show(shell *app, scroll *rows, game_setup *setup);

#endif
