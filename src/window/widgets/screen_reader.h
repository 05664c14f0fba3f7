// Works out what to say of the interface, from what has changed in its words.
#ifndef SCREEN_READER_H
#define SCREEN_READER_H

#include "spoken_words.h"

// Zeroed, it is ready for a new screen.
typedef struct screen_reader {
    bool introduced;
    widget_id control; // that was last read
    buffer words;      // and how
    buffer typed;
    long inputs;
} screen_reader;

// Leaves it ready for a new screen.
void screen_reader_reset(screen_reader *reader);
// After a pass with no event: adds a line for each thing to say, or nothing. With `reticent`,
// something else is being said, and only a control that the player went to is read.
void screen_reader_follow(screen_reader *reader, const ui *gui, bool reticent, buffer *out);

#endif
