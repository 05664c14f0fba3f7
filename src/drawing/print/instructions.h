// How to play, for people who will do so on paper with nothing to enforce it.
#ifndef INSTRUCTIONS_H
#define INSTRUCTIONS_H

#include "buffer.h"
#include "design.h"
#include "narration.h"

enum { PAGE_KEY_MOST = 5 };

typedef struct key_entry {
    snl_special example;
    phrase meaning;
} key_entry;

// The board's own instructions, or else short sentences about its jumps, rules, words and specials.
// What cannot come up on this board is left out.
void instructions_write(const board_design *design, const jump_words *names, buffer *out);
// One entry for each kind of special that the board has. Returns how many.
int instructions_key(const snl_board *board, key_entry entries[PAGE_KEY_MOST]);

#endif
