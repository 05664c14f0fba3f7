// Text that is typed on a real keyboard, or on the one that is drawn for fingers, controllers and
// those who ask for it.
#ifndef LINE_ENTRY_H
#define LINE_ENTRY_H

#include "shell.h"
#include "text_field.h"

enum { ENTRY_FIELD_HEIGHT = 64, ENTRY_KEYS_HEIGHT = 310 };

typedef struct line_entry {
    text_edit line;
    composition word;
    bool capital; // the next drawn key types one
    bool signs;   // the drawn keys are punctuation and arithmetic
    int alphabet; // of those that the drawn keys go round
    bool begun;
    bool drawn; // the keys are, and then they stay
} line_entry;

// First in a pass of a screen that is `typing`. It uses up the keys that edit the line.
void line_entry_follow(line_entry *entry, shell *app);
// In place of the drawn keys there is a button that asks for them, in one row.
float line_entry_keys_height(const line_entry *entry, const ui *gui);
// Returns the room that is left for the button that ends the typing.
rect line_entry_show_keys(line_entry *entry, shell *app, rect area);
void line_entry_type(line_entry *entry, shell *app, const char *text);
// The line, trimmed.
const char *line_entry_finish(line_entry *entry, shell *app);

#endif
