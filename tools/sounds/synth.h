// A small synthesiser: instruments add notes to a tape, which is then written as a WAV file.
#ifndef SYNTH_H
#define SYNTH_H

#include <stdbool.h>
#include <stdint.h>

enum { SYNTH_RATE = 44100, SYNTH_MOST_SAMPLES = 3 * SYNTH_RATE };

typedef struct tape {
    double samples[SYNTH_MOST_SAMPLES];
    int count;
    uint32_t noise; // the state of the noise generator, so that every run gives the same files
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
    overtone overtones[4];
} instrument;

// A held tone that slides from one pitch to another, like a swanee whistle.
typedef struct glide {
    double start, seconds;
    double from, to;       // pitches
    double wobble, tremor; // semitones each way, and times a second
    double level;
    double fade; // the level falls by a factor of e to this power from start to end
} glide;

// Pitches are MIDI note numbers, in which 60 is middle C, and times are in seconds.
void synth_strike(tape *onto, const instrument *played, double start, double pitch, double level);
void synth_glide(tape *onto, glide played);
// Puts the sound in a small room.
void synth_add_room(tape *onto, double amount);
// Fades the end and scales the loudest sample to `peak`, from 0 to 1.
bool synth_write(const tape *finished, double peak, const char *path);

#endif
