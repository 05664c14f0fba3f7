// An area that scrolls by wheel, drag, bar and keys, and follows the focus. What goes in it is laid
// out from the top down, a row at a time.
#ifndef SCROLL_H
#define SCROLL_H

#include "controls.h"

// Kept by the screen between passes. Zeroed, it is at the top.
typedef struct scroll {
    float offset;
    float height; // of the content, as of the last pass
    bool dragging;
    float drag_offset;
    // During a pass.
    rect view, outer_clip;
    rect rest; // from the next row down
} scroll;

// `reading` is for content with nothing to focus on, which the up and down keys then scroll.
void scroll_begin(ui *gui, scroll *area, rect view, bool reading);
void scroll_end(ui *gui, scroll *area);

// The next row, and a gap below it.
rect scroll_row(const ui *gui, scroll *area, float height);
bool scroll_shows(const scroll *area, rect row);
void scroll_heading(ui *gui, scroll *area, const char *text);
void scroll_paragraph(ui *gui, scroll *area, const char *text, color ink);
// A row with a name and, unless it is NULL, a dim line about it. Returns the room for a control
// that would like to be `width` design units wide: beside the words, or below them when that is
// cramped.
rect scroll_setting(ui *gui, scroll *area, const char *name, const char *about, float width);
bool scroll_switch(ui *gui, scroll *area, widget_id id, const char *name, const char *about,
                   bool *on);

#endif
