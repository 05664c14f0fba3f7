// The little HTML that is in flash cards and quizzes, as plain text. It is seldom well formed, and
// may be no HTML at all, so only tags with known names are taken for tags: "a<b" stays.
#ifndef HTML_TEXT_H
#define HTML_TEXT_H

#include "buffer.h"

#include <stdbool.h>

// Adds the text to `out`. Returns whether a picture was dropped.
bool html_text_add(buffer *out, const char *html);

#endif
