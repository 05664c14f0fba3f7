// Raised and lowered characters in plain text. Without them, five squared would be fifty-two.
#ifndef RAISED_TEXT_H
#define RAISED_TEXT_H

#include "buffer.h"

typedef enum text_height { TEXT_ON_THE_LINE, TEXT_RAISED, TEXT_LOWERED } text_height;

// Moves all that follows the first `from` bytes: 5², H₂O. Where Unicode lacks a character, it
// writes 2^(0.5) or v_(top).
void raised_text_move(buffer *text, size_t from, text_height height);
// For speech, which passes over most small characters: adds 2ⁿ⁺¹ as 2^n+1 and H₂O as H 2 O. Raised
// numbers and the endings of ordinals stay.
void raised_text_add_spelled_out(buffer *out, const char *text);

#endif
