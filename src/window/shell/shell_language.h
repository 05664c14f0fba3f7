// The window's language. One whose letters no font has is never used, and a notice says why.
#ifndef SHELL_LANGUAGE_H
#define SHELL_LANGUAGE_H

#include "language.h"
#include "shell.h"

// Takes up the language of the settings, unless this run has its own. Before the theme is loaded,
// since that has words too.
void shell_language_begin(shell *app);
// Changes to it and keeps the choice. NULL follows the system.
void shell_language_choose(shell *app, const language *chosen);

#endif
