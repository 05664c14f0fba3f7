// Text, fitted to the room that it is given.
#ifndef LABEL_H
#define LABEL_H

#include "geometry.h"
#include "ui.h"

// Sizes, in design units.
enum { TEXT_SMALL = 17, TEXT_BODY = 21, TEXT_LARGE = 26, TEXT_TITLE = 34 };

typedef enum text_align {
    ALIGN_LEADING,
    ALIGN_CENTER,
    ALIGN_TRAILING,
    ALIGN_LEFT, // these two are for charts, which are never mirrored
    ALIGN_RIGHT,
} text_align;

typedef struct text_style {
    float size;
    color ink;
    text_align align;
} text_style;

// One line, centred from top to bottom. When too long it shrinks a little, then ends in an
// ellipsis. Returns the width that it took.
float ui_label(ui *gui, rect area, const char *text, text_style style);
float ui_label_width(ui *gui, const char *text, float size);
// Wrapped lines, centred from top to bottom, shrunk until they fit.
void ui_paragraph(ui *gui, rect area, const char *text, text_style style);
float ui_paragraph_height(ui *gui, float width, const char *text, text_style style);

// Tells a test of words that did not fit their room, even at the smallest size that is allowed.
// NULL unless a test sets it. Words are laid out once, so it may not hear of them again.
extern void (*clipping_watcher)(const char *text, rect room);

#endif
