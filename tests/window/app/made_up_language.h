// A language for tests: all of the English, each sentence longer and ending in "ö".
#ifndef MADE_UP_LANGUAGE_H
#define MADE_UP_LANGUAGE_H

#include "language.h"

extern const char made_up_code[];
const language *made_up_language(void);

#endif
