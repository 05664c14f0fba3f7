// A special square in words: as files spell it, as people say it, and as it is shown to them.
#ifndef SPECIAL_WORDS_H
#define SPECIAL_WORDS_H

#include "phrase.h"

#include <snl/board.h>

// "miss a turn" or "back 3", for files and JSON. It is never translated.
phrase special_spelling(snl_special special);
// "Miss a turn" or "Go back 3", for people. Both are empty for SNL_SPECIAL_NONE.
phrase special_name(snl_special special);

// The special that the whole text asks for on `square`: "Miss a go", "roll again!", "go back three
// spaces", "go back to 12". Its kind is SNL_SPECIAL_NONE when the text says anything else or more.
snl_special special_from_words(int square, const char *text);
// Likewise for a label, which may tell a story too: "Stuck in the mud! Miss a turn." A label that
// asks for two different things, or sets a condition, has none; nor has NULL.
snl_special special_in_label(int square, const char *label);

#endif
