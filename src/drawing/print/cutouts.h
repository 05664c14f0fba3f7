// A page of counters, and a die to fold or a spinner.
#ifndef CUTOUTS_H
#define CUTOUTS_H

#include "pen.h"

void cutouts_draw(pen *with);

#endif
