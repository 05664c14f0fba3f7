// The themes, picked from their pictures.
#ifndef THEME_PICKER_H
#define THEME_PICKER_H

#include "scroll.h"
#include "shell.h"

typedef struct theme_picker theme_picker;

theme_picker *theme_picker_create(void);
void theme_picker_destroy(theme_picker *spent);
// A click changes the theme at once.
void theme_picker_show(theme_picker *picker, shell *app, scroll *rows);

#endif
