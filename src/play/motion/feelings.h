// Which mood each character is in. Like all that is shown, it gives away no result early.
#ifndef FEELINGS_H
#define FEELINGS_H

#include "director.h"

mood feelings_during(const timeline *move, float time, int player);
// During a move or between two. Between them, the last throw's joy or fall still shows.
mood feelings_of(const director *showing, int player);
// A waiting character shuts its eyes now and then, each `player` at its own moment.
mood feelings_with_blinks(mood feeling, double now, int player);

#endif
