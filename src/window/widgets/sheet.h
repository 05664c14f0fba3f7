// The panels that screens are laid out on.
#ifndef SHEET_H
#define SHEET_H

#include "buttons.h"

typedef struct sheet {
    rect body;
    rect header;  // what the title and its button leave of the top row
    bool leaving; // the player asked to go back
} sheet;

// Made of the world's own stuff, in the frame of its board: a thin one, or a thick one.
void ui_panel(ui *gui, rect area);
void ui_large_panel(ui *gui, rect area);
// The same stuff with no frame. The area is in whole pixels.
void ui_cover(ui *gui, rect area);
// The panel's colour over the plain background, for where nothing may show through.
color ui_solid_panel(const ui *gui);

// A titled panel in the middle of the window, with a way back, no larger than the size given in
// design units. Under a dialog, neither it nor what is drawn on it shows, unless it is very wide.
sheet ui_page(ui *gui, const char *title, float width, float height);
// The same over another screen, which it dims. A click outside it leaves too.
sheet ui_dialog(ui *gui, const char *title, float width, float height);
// The height, in design units, of a sheet whose body is `pixels` high; and the reverse for width.
float ui_sheet_height(const ui *gui, float pixels);
float ui_sheet_body_width(const ui *gui, float width);

#endif
