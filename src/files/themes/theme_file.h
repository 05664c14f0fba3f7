// Finding and reading themes: each is a folder with theme.ini, pictures and sounds.
#ifndef THEME_FILE_H
#define THEME_FILE_H

#include "theme.h"

// Reads the theme over the shipped default, which is what NULL gives. The files that it names are
// found but not opened. Returns NULL on failure.
theme *theme_read(const char *name_or_folder, problem *why);
// Lays the text of a theme.ini over the theme, finding files in its `folder`. After a failure the
// theme is fit only to be destroyed.
bool theme_apply(theme *onto, const buffer *text, problem *why);
// Only the name, and only when the text gives one.
void theme_peek_name(const buffer *text, char name[THEME_NAME_BYTES]);

// The path of the theme's own sound, or NULL. The names are the keys of [sounds].
const char *theme_sound(const theme *of, const char *name);

typedef struct theme_entry {
    char id[THEME_NAME_BYTES];
    char name[THEME_NAME_BYTES]; // the id, when theme.ini cannot be read
    char folder[PATH_BYTES];
} theme_entry;

typedef struct theme_list {
    int count;
    theme_entry *entries;
} theme_list;

// The default, then the other shipped themes, then the person's own. One of theirs replaces a
// shipped one with the same id.
theme_list theme_list_find(void);
void theme_list_free(theme_list *spent);

#endif
