// Emoji, which are pictures in their own colours and not shapes to be inked.
#ifndef EMOJI_H
#define EMOJI_H

#include "typeface.h"

// Whether a letter and those joined to it ask to be shown as a picture.
bool emoji_is_cluster(const uint32_t *letters, int count);
// For a run that is `emoji`. A `size` is the em of the text around it, in pixels.
int emoji_run_width(const text_run *run, int size);
// With its left end at `x`, in the middle of the image's height.
void emoji_run_draw(const text_run *run, int size, image *onto, int x);

#endif
