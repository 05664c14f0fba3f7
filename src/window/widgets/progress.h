// How far a job has got. Nothing shows in its first second, so quick work does not flicker.
#ifndef PROGRESS_H
#define PROGRESS_H

#include "ui.h"
#include "workers.h"

// `working` may be NULL.
bool progress_is_due(const job *working);
// A line of text above a bar, in the middle of an area of a panel.
void progress_draw(ui *gui, rect area, const char *text, const job *working);
// The bar alone, which can be seen on anything.
void progress_draw_bar(ui *gui, rect area, const job *working);

#endif
