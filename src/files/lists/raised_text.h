// Raised and lowered characters in plain text. Without them, five squared would be fifty-two.
#ifndef RAISED_TEXT_H
#define RAISED_TEXT_H

#include "buffer.h"

typedef enum text_height { TEXT_ON_THE_LINE, TEXT_RAISED, TEXT_LOWERED } text_height;

// Moves all that follows the first `from` bytes: 5², H₂O. Where Unicode lacks a character, it
// writes 2^(0.5) or v_(top).
void raised_text_move(buffer *text, size_t from, text_height height);

#endif
