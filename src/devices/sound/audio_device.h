// The audio device, which plays several clips at once. Opening and closing can take a while, and
// one task makes all of these calls.
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include "problem.h"

#include <stdint.h>

// A short sound in memory, in the one format that the audio device plays.
enum { CLIP_RATE = 44100, CLIP_MOST_SECONDS = 10 };

// A zeroed clip is silence. Its owner frees `samples`.
typedef struct clip {
    int16_t *samples; // one channel, CLIP_RATE a second
    size_t count;
} clip;

// Reads a WAV file. Needs no device.
bool clip_read(const char *path, clip *read, problem *why);
// A copy that is higher, and so shorter.
clip clip_raised(clip original, int semitones);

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
