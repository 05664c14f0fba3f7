// The audio device, which plays several clips at once. Opening and closing can take a while, and
// one task makes all of these calls.
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include "clip.h"

typedef struct audio_device audio_device;

// NULL when there is no device, in which case nothing is printed.
audio_device *audio_device_open(void);
// Cuts short whatever is playing.
void audio_device_close(audio_device *spent);

// From 0 to 100, for what is playing too.
void audio_device_set_volume(audio_device *device, int volume);
// Takes over the clip.
void audio_device_play(audio_device *device, clip sound);
// How long until all that was started has been heard.
double audio_device_busy_seconds(const audio_device *device);

#endif
