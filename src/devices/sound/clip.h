// A short sound in memory, in the one format that the audio device plays.
#ifndef CLIP_H
#define CLIP_H

#include "problem.h"

#include <stdint.h>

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

#endif
