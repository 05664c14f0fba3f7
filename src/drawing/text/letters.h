// Where text may be parted. This is the little of Unicode's segmentation that names and labels
// need.
#ifndef LETTERS_H
#define LETTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Whether `letter` belongs with the one before it, as an accent or half of a conjunct does.
bool letters_are_joined(uint32_t before, uint32_t letter);
// Whether a line may end between the two.
bool letters_allow_break(uint32_t before, uint32_t letter);
// Whether the letter only steers its neighbours, and has no picture of its own.
bool letters_is_invisible(uint32_t letter);
// The length in bytes of the first letter and all that is joined to it. 0 at the end of the text.
size_t letters_cluster_length(const char *text);
// Whether a letter and those joined to it ask to be shown as a picture.
bool letters_are_emoji(const uint32_t *letters, int count);

#endif
