// For the real-window tests and the benchmark, and no promise to anybody else. When SNL_PROBE names
// a file, it is kept up to date with the screen's name, where its widgets are, and how long
// frames are taking.
#ifndef PROBE_H
#define PROBE_H

#include "shell.h"

typedef struct probe probe;

// To be freed. NULL when nobody asked. The others take NULL and do nothing.
probe *probe_open(void);
// Also counts clicks of the middle button, which the game ignores. Events come in order, so once a
// test sees its click counted, all that it sent before has been handled.
void probe_notice(probe *watching, const union SDL_Event *event);
void probe_begin_pass(probe *watching);
void probe_note(probe *watching, const shell *screens, bool drew);

#endif
