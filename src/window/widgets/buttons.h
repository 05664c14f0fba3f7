// Things to click. Each returns whether it was.
#ifndef BUTTONS_H
#define BUTTONS_H

#include "icons.h"
#include "label.h"

// In design units.
enum { CONTROL_HEIGHT = 50, CONTROL_RADIUS = 14, GAP = 12 };

typedef enum button_kind {
    BUTTON_PLAIN,
    BUTTON_PRIMARY, // the one obvious thing to click
    BUTTON_CHOSEN,  // the selected one of several
    BUTTON_DANGER,  // loses something for good, and so must not invite
} button_kind;

typedef struct button {
    const char *text;
    icon icon;
    button_kind kind;
    int flags;       // for ui_widget
    float text_size; // 0 for the usual
} button;

// With no room for both, the text gives way to the icon and becomes its tip.
bool ui_button(ui *gui, widget_id id, rect area, button face);
// A round button whose text is shown only as a tip.
bool ui_icon_button(ui *gui, widget_id id, rect area, button face);

// What is drawn on a tile, and in which colours.
typedef struct tile {
    widget_state state;
    color text, dim;
} tile;

// A button's background alone, for the caller to draw on.
tile ui_tile(ui *gui, widget_id id, rect area, bool chosen, int flags);

// Shows where the keys will go, if the state calls for it.
void ui_focus_ring(ui *gui, widget_state state, rect area, float radius);
// A few words beside `anchor`, above everything else. The last one asked for in a pass is shown.
void ui_tip(ui *gui, rect anchor, const char *text);
void ui_draw_tip(ui *gui);

#endif
