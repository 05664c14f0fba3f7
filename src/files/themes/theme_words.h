// Which of a theme's words came with the game, and so are translated.
#ifndef THEME_WORDS_H
#define THEME_WORDS_H

#include "theme.h"

bool theme_is_shipped(const char *folder);
// After reading a shipped theme's file, and after reading anybody else's on top of that.
void theme_note_shipped_words(theme *of);
void theme_note_own_words(theme *of);
// Puts the words for jumps and the characters' names into this thread's language.
void theme_translate(theme *of);

#endif
