// Voice: joins the game's announcer, the screen reader and the notices to the system's voice.
// Nothing of it exists while Voice is off.
#ifndef SPEECH_H
#define SPEECH_H

#include "shell.h"

bool speech_is_on(const shell *app);
void speech_toggle(shell *app);
// Why nothing can be said and what to install, or NULL.
const char *speech_advice(const shell *app);

// The rest is for the shell.
void speech_begin_pass(shell *app);
// Once the top screen has been shown. `event` is the pass's, whether or not a widget used it.
void speech_read_pass(shell *app, input event);
void speech_change_screen(shell *app);
void speech_change_game(shell *app);
// As the announcer's two, but with no voice the game may have all its time.
void speech_pass_time(shell *app, double seconds);
double speech_allows(shell *app, double seconds);
void speech_end(shell *app);

#endif
