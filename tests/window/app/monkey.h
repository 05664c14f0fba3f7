// Random input of every kind, aimed well enough to get deep into the program.
#ifndef MONKEY_H
#define MONKEY_H

#include "rig.h"

// Does one thing: a click, a drag, a key, a drop, a wait and so on.
void monkey_act(rig *game, snl_generator *random);

#endif
