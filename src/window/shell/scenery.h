// The backdrop, and the things in it that answer a click.
#ifndef SCENERY_H
#define SCENERY_H

#include "gallery.h"
#include "sound.h"

// It starts zeroed.
typedef struct scenery {
    double acts_until[THEME_PROPS];
} scenery;

// First in a pass. A click reaches the scenery only where there is no widget, and if it `listens`.
void scenery_show(scenery *state, ui *gui, gallery *pictures, audio *sounds, bool listens);

#endif
