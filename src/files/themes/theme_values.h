// The kinds of value that only a theme has. Problems from here have no file or line.
#ifndef THEME_VALUES_H
#define THEME_VALUES_H

#include "path.h"
#include "theme.h"

typedef struct list_rule {
    int most;
    bool lenient; // colours may be translucent; files may be "none"
} list_rule;

typedef struct name_list {
    int count;
    char names[THEME_LIST_MOST][THEME_NAME_BYTES];
} name_list;

// Each is an ini_parser whose context is a list_rule. They fill a color_list and a name_list.
bool theme_parse_colors(const ini_entry *entry, const void *rule, void *colors, problem *why);
bool theme_parse_names(const ini_entry *entry, const void *rule, void *names, problem *why);

// Fails unless there is such a file and, with every link followed, it is inside the folder.
bool theme_find_file(const char *folder, const char *name, file_path *real, problem *why);

#endif
