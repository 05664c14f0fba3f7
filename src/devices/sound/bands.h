// What each world's sounds are played on, and the tune that it wins to.
#ifndef BANDS_H
#define BANDS_H

#include "sound.h"
#include "synth.h"

typedef struct band {
    instrument tap;   // short, for hops
    instrument pluck; // for runs
    instrument ring;  // long, for tunes
    instrument knock; // the die, and a click
    instrument drum;
    double echo;
    // The tune has a word for each step: a note such as "G4", or "." for none.
    double step_seconds;
    const char *melody, *harmony, *bass, *drums;
} band;

const band *band_of(sound_band which);
void band_play_tune(const band *players, tape *onto);

#endif
