// What a theme does not take over from the default.
#ifndef THEME_INHERITANCE_H
#define THEME_INHERITANCE_H

#include "ini.h"
#include "theme_file.h"

void theme_forget_files(file_list *files);
// Before the file is applied: drops what would not go with the pictures that it names.
void theme_forget_companions(const ini *file, theme *onto);
// Afterwards: a theme without characters need not load their moods.
void theme_forget_unused_sheets(theme *onto);

#endif
