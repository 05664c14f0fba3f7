// The goal and special squares that a surprise is laid out around.
#ifndef SURPRISE_SPECIALS_H
#define SURPRISE_SPECIALS_H

#include "surprise.h"

// For the `kept` of an snl_wish: what is kept of the wish's `like`, and what it adds. NULL when
// the wished size is not that of any board.
snl_board *surprise_specials(const surprise_wish *wish);

#endif
