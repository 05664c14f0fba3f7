// The audio device, through SDL2_mixer. Opening and closing can take a while, and one thread makes
// all of these calls.
#ifndef SPEAKER_H
#define SPEAKER_H

#include "clip.h"

typedef struct speaker speaker;

// NULL when there is no device, in which case nothing is printed.
speaker *speaker_open(void);
// Cuts short whatever is playing.
void speaker_close(speaker *spent);

// From 0 to 100, for what is playing too.
void speaker_set_volume(speaker *device, int volume);
// Takes over the clip.
void speaker_play(speaker *device, clip sound);
// How long until all that was started has been heard.
int speaker_busy_milliseconds(const speaker *device);

#endif
