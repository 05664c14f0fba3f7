// Themes: a folder with theme.ini, pictures and sounds. docs/themes.md describes the format.
#ifndef THEME_FILE_H
#define THEME_FILE_H

#include "color.h"
#include "lineup.h"
#include "narration.h"
#include "problem.h"

#define THEME_DEFAULT "jungle"
#define THEME_NAME_BYTES 256

// The colours of everything round the board.
typedef struct palette {
    color background; // a plain stand-in for the backdrop
    color panel;      // may be translucent
    color panel_text; // this and panel_dim can be read on the backdrop too
    color panel_dim;
    color card;
    color card_text;
    color card_dim;
    color button;
    color button_edge;
    color button_text;
    color focus;
    color danger; // can be read on a card
} palette;

typedef struct theme {
    char id[THEME_NAME_BYTES]; // the folder's name
    char name[THEME_NAME_BYTES];
    char folder[PATH_BYTES];
    char font[PATH_BYTES]; // empty for the game's own
    jump_words words;
    color pieces[PIECE_COUNT];
    palette palette;
} theme;

// The path of the theme's own sound, or NULL. The names are throw, hop, rung, snake, no_move, bump,
// win, click and hint.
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
