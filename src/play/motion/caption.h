// What the panel says at each moment.
#ifndef CAPTION_H
#define CAPTION_H

#include "director.h"
#include "narration.h"

typedef struct caption {
    phrase headline;
    phrase detail;
    bool counting; // the detail is only the squares hopped to, and so has room to be large
} caption;

caption caption_of(const director *showing, const jump_words *words);
// The one thing about a throw that is most worth saying.
phrase caption_outcome(const match *played, const snl_report *report, const jump_words *words);
// The square whose label should be up in large type, or 0. It stays up until the next move.
int caption_labelled_square(const director *showing);

#endif
