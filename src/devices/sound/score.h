// The game's own sounds, as each band plays them. They are made when wanted, and no file has them.
#ifndef SCORE_H
#define SCORE_H

#include "audio_device.h"
#include "sound.h"

// It takes a few milliseconds, and a tune some tens, so it pauses its task as it goes.
clip score_perform(sound_name name, sound_band players);

#endif
