// Where the keyboard's focus goes.
#ifndef FOCUS_H
#define FOCUS_H

#include "ui.h"

// The first widget marked as the default, or else the first that can have the focus.
widget_id focus_default(const widget_list *widgets);
// Tab goes in order of declaration, and the arrows by position. None when the key does not move it.
widget_id focus_after_key(const widget_list *widgets, widget_id from, input key);

#endif
