// The game's sounds. The device is opened and fed by a task of its own, so nothing here waits for
// it. With no device the game is silent and otherwise the same. One `audio` exists at a time.
#ifndef SOUND_H
#define SOUND_H

#include "problem.h"

typedef enum sound_name {
    SOUND_THROW,
    SOUND_HOP,
    SOUND_RUNG,
    SOUND_SNAKE,
    SOUND_NO_MOVE,
    SOUND_BUMP,
    SOUND_WIN,
    SOUND_CLICK,
    SOUND_HINT,
    SOUND_GULP,
    SOUND_POP,
    SOUND_SULK,
    SOUND_CHIME,
    SOUND_SQUAWK,
    SOUND_TWINKLE,
    SOUND_BOING,
    SOUND_FORWARD,
    SOUND_BACK,
    SOUND_MISS_TURN,
    SOUND_THROW_AGAIN,
    SOUND_BACK_TO_START,
    SOUND_SNORE,
    SOUND_PODIUM,
} sound_name;
enum { SOUND_COUNT = SOUND_PODIUM + 1 };

// Who plays the game's own sounds, in the order of a theme's choices for `instrument`.
typedef enum sound_band {
    BAND_MARIMBA,
    BAND_SITAR,
    BAND_TOY_PIANO,
    BAND_CELESTA,
    BAND_BRASS
} sound_band;
enum { BAND_COUNT = BAND_BRASS + 1 };

typedef struct audio audio;

// Never NULL. Starts at full volume with the marimba, and touches no device until a sound
// is played.
audio *sound_open(void);
// Call it before SDL_Quit.
void sound_close(audio *spent);

// From 0 to 100. While muted, or at 0, the device is closed and is never opened.
void sound_set_volume(audio *sounds, int volume);
void sound_set_muted(audio *sounds, bool muted);

void sound_set_band(audio *sounds, sound_band players);
// What a theme calls the sound: "throw", "hop", "no_move" and so on.
const char *sound_key(sound_name name);
// Uses these WAV files from now on, and the game's own sound for each path that is NULL. A file
// that cannot be used also leaves the game's own sound; the first such is the problem.
bool sound_replace(audio *sounds, const char *const paths[SOUND_COUNT], problem *why);

// Hops and rungs climb a scale as `step` counts up from 0. Any step is valid, and other sounds
// ignore it.
void sound_play(audio *sounds, sound_name name, int step);
// Closes the device after that long with no play, once what is playing has ended; sound then costs
// nothing until the next. Opening again takes a moment, so call it when the game goes to sleep.
void sound_rest(audio *sounds, double seconds);

#endif
