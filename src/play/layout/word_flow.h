// Lays a label's words out in the room of a square, each line as long as the room is there. It
// knows the words only by their widths, so trying a size costs no shaping.
#ifndef WORD_FLOW_H
#define WORD_FLOW_H

#include "square_room.h"

enum { FLOW_MOST_LINES = 14 };

// What a line may end after. Widths are in ems.
typedef struct flow_word {
    int start, end; // in the text's bytes
    float width;
    float gap; // before it
} flow_word;

typedef struct flow_words {
    int count;
    flow_word list[DESIGN_TEXT_LETTERS];
} flow_words;

typedef struct flow_line {
    int start, end;
    rect area; // from the square's corner
} flow_line;

typedef struct word_flow {
    float size; // the em; 0 when the words do not fit
    int count;
    flow_line lines[FLOW_MOST_LINES];
} word_flow;

// As large as fits, from `most` down to `least`. Those, and the result, are in the units of `cell`,
// the square's width and height. Every size that is tried is a multiple of `grain`, or `least`.
word_flow word_flow_fit(const flow_words *words, const square_room *room, point cell, float least,
                        float most, float grain);

#endif
