// The languages that the person has told the system they read.
#ifndef SYSTEM_LANGUAGES_H
#define SYSTEM_LANGUAGES_H

#include "phrase.h"

// The best first, as in "de_AT.UTF-8:en". No locale need be installed.
phrase system_languages(void);

#endif
