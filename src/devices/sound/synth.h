// A small synthesiser: instruments add notes to a tape, which then becomes a clip.
#ifndef SYNTH_H
#define SYNTH_H

#include "audio_device.h"

enum { SYNTH_OVERTONES = 8 };

typedef struct tape {
    float *samples; // CLIP_RATE a second
    int count;
    uint32_t noise; // the state of the noise generator, so that a sound is always the same
} tape;

typedef struct overtone {
    double ratio; // to the note's frequency
    double level;
    double ring; // seconds in which it falls to about a third
} overtone;

// Anything that is struck or plucked and then dies away.
typedef struct instrument {
    double attack; // seconds
    double thud;   // how much noise the blow itself makes
    overtone overtones[SYNTH_OVERTONES];
} instrument;

// A held tone that slides from one pitch to another, like a swanee whistle.
typedef struct glide {
    double start, seconds;
    double from, to;       // pitches
    double wobble, tremor; // semitones each way, and times a second
    double level;
    double fade; // the level falls by a factor of e to this power from start to end
} glide;

tape synth_begin(double seconds);
// Pitches are MIDI note numbers, in which 60 is middle C, and times are in seconds.
void synth_strike(tape *onto, const instrument *played, double start, double pitch, double level);
void synth_glide(tape *onto, glide played);
// Puts the sound in a small room.
void synth_add_room(tape *onto, double amount);
// Repeats it every fifth of a second, each time that much as loud.
void synth_add_echo(tape *onto, double amount);
// Fades the end and scales the loudest sample to `peak`, from 0 to 1. The tape is used up.
clip synth_end(tape *finished, double peak);

#endif
