// The word that an input method is making, as for Chinese, Japanese and Korean. It is not yet part
// of the text: when it is finished, it comes again as typing.
#ifndef COMPOSITION_H
#define COMPOSITION_H

#include "phrase.h"
#include "ui.h"

// Zeroed, there is none.
typedef struct composition {
    phrase text;
    size_t caret;     // in bytes
    double closed_at; // when the key that ended the last one can no longer be on its way
} composition;

// Keeps up with the pass's event, and uses it up if it is a key that was meant for the input
// method.
void composition_follow(composition *word, ui *gui);

#endif
