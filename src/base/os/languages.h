// The languages that came with the game. One is read from the disk when it is first asked for, so
// English costs nothing. These are for the main thread.
#ifndef LANGUAGES_H
#define LANGUAGES_H

#include "language.h"
#include "phrase.h"
#include "problem.h"

// English is the first, and NULL follows the last. Its sentences may not have been read yet.
const language *languages_listed(int index);
// The language for a code such as "de", "pt-BR" or "de_AT.UTF-8", ready to use; NULL when there is
// none, or its catalogue cannot be read.
const language *languages_find(const char *code);
// The best for a list such as "fr:de", or the "fr-CH, de;q=0.8" of a browser; or NULL.
const language *languages_best(const char *wishes);
// The best for the person's account, or English.
const language *languages_of_system(void);

// Uses the one that was asked for in this run, whatever the settings say. NULL forgets that.
void languages_insist(const language *asked);
// The same for a code, which may be wrong.
bool languages_insist_on_code(const char *code, problem *why);
bool languages_insisted(void);
// Otherwise uses the one with this code, or the system's when the code is empty or unknown.
void languages_prefer(const char *code);

// The best first, as in "de_AT.UTF-8:en". No locale need be installed.
phrase system_languages(void);

#endif
