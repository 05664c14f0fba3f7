// Widgets that hold a value. Each returns whether the player changed it.
#ifndef CONTROLS_H
#define CONTROLS_H

#include "buttons.h"
#include "ui.h"
#include "workers.h"

// A switch at the trailing end of the area, all of which can be clicked.
bool ui_switch(ui *gui, widget_id id, rect area, bool *on);
// A row of buttons, one of them chosen. Their ids are `name` with each index.
bool ui_choice(ui *gui, const char *name, rect area, const char *const *texts, int count,
               int *chosen);
// Minus, `text`, plus; the ids are `name` with 0 and 1. Held down, they repeat.
bool ui_stepper(ui *gui, const char *name, rect area, const char *text, int *value, int low,
                int high);
// `step` is how far a key moves it.
bool ui_slider(ui *gui, widget_id id, rect area, int *value, int high, int step);
// Text that can be changed, or else the dim `placeholder`. Returns whether the player asked to.
bool ui_field(ui *gui, widget_id id, rect area, const char *text, const char *placeholder);
// A bar that is filled from its leading end by `share`, from 0 to 1.
void ui_meter(ui *gui, rect area, float share, color fill, color track);

// How far a job has got. Nothing shows in its first second, so quick work does not flicker.

// `working` may be NULL.
bool progress_is_due(const job *working);
// A line of text above a bar, in the middle of an area of a panel.
void progress_draw(ui *gui, rect area, const char *text, const job *working);
// The bar alone, which can be seen on anything.
void progress_draw_bar(ui *gui, rect area, const job *working);

#endif
