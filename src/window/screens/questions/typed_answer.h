// The part of the question screen where an answer is typed, and a spelling word is dictated.
#ifndef TYPED_ANSWER_H
#define TYPED_ANSWER_H

#include "parts/line_entry.h"
#include "voice.h"

// Zeroed but for the entry's line to begin with.
typedef struct typed_answer {
    line_entry entry;
    voice *speaker; // its own, since a word is spoken even while Voice is off
    int sayings;
    bool shows_word;
} typed_answer;

// Each takes its room from `from`. The first returns the answer once it is given, or NULL.
const char *typed_answer_show_entry(typed_answer *typing, shell *app, rect *from);
// Returns whether the player asked to hear the word again.
bool typed_answer_show_dictation(typed_answer *typing, shell *app, rect *from,
                                 const open_question *asked);
void typed_answer_end(typed_answer *spent);

#endif
