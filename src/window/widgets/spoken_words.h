// The words of a pass, kept so that they can be read aloud. Labels and the usual widgets note their
// own, and a control is called by whatever is written on it. So only one that is all picture needs
// ui_describe. While ui.spoken is NULL, nothing is kept.
#ifndef SPOKEN_WORDS_H
#define SPOKEN_WORDS_H

#include "buffer.h"
#include "ui.h"

typedef enum wording_kind {
    WORDS_TEXT,    // is drawn in its area
    WORDS_TITLE,   // of the screen
    WORDS_SUBJECT, // of the controls in its area, such as the setting that they change
    WORDS_NAME,    // of a widget, in place of what is written on it
    WORDS_ROLE,    // a widget's kind and state
    WORDS_TYPED,   // the line that is being typed
} wording_kind;

typedef struct spoken_words spoken_words;

spoken_words *spoken_words_create(void);
void spoken_words_destroy(spoken_words *spent);
void spoken_words_clear(spoken_words *of);

void ui_note(ui *gui, wording_kind kind, rect area, const char *text);
// Of the widget that was declared last. NULL leaves either as it was.
void ui_describe(ui *gui, const char *name, const char *role);
// The role of a button that may be the chosen one of several.
const char *ui_button_role(bool chosen);

// These add a line for each thing to say. The first returns whether the control has any words.
bool spoken_words_write_control(const ui *gui, const widget *control, buffer *out);
void spoken_words_write(const ui *gui, wording_kind kind, buffer *out);
// The text that belongs to no control.
void spoken_words_write_prose(const ui *gui, buffer *out);

// Works out what to say of the interface, from what has changed in its words.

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
