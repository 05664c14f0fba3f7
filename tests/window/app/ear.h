// Takes the place of the system's voice, so that no test of the program reaches a speech service.
#ifndef EAR_H
#define EAR_H

#include "voice.h"

// Forgets what was heard. Voices then have that status.
void ear_reset(voice_status status);
// A line for each sentence since the last call.
const char *ear_take(void);
int ear_open_voices(void);

#endif
