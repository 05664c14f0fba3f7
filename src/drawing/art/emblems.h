// Pictures of the rules, for those who cannot read, made of a world's own things.
#ifndef EMBLEMS_H
#define EMBLEMS_H

#include "art.h"
#include "journey.h"

// A round medallion, `size` pixels across, which is the caller's to release.
image *art_emblem(const art *look, emblem which, int size);

#endif
