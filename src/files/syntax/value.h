// Single values as people type them, in a file or on a command line. Lists of names end with NULL.
// A problem from here has no file or line, and calls the value by `name`.
#ifndef VALUE_H
#define VALUE_H

#include "problem.h"

#include <stdint.h>

// "no" and "yes", in that order. As choices they also take false and true, off and on.
extern const char *const value_no_yes[];

#define INI_BLANKS " \t"
// Drops blanks from both ends.
char *ini_line_trim(char *text);
// Cuts the next item off a list with commas. `*list` is NULL after the last.
char *ini_line_next_item(char **list);

// Digits may be of any script. The second gives NULL when there is none.
const char *value_after_digits(const char *text);
const char *value_first_digit(const char *text);

bool value_int(const char *name, const char *text, int least, int most, int *value, problem *why);
bool value_u64(const char *name, const char *text, uint64_t *value, problem *why);
// Numbers with commas between them. `*values` is never NULL, and is to be freed even after a
// failure.
bool value_int_list(const char *name, const char *text, int least, int most, int **values,
                    size_t *count, problem *why);
// Gives the index of the choice.
bool value_choice(const char *name, const char *text, const char *const *choices, int *value,
                  problem *why);

// Letter case does not count, nor which of space, hyphen and underscore joins two words.
bool value_same_name(const char *first, const char *second);
// The index of the name, or -1.
int value_find(const char *text, const char *const *names);
// The name that `text` is most likely a slip for, or NULL when none is close.
const char *value_nearest(const char *text, const char *const *names);
// "a, b or c".
phrase value_list(const char *const *names);
// As much of somebody's text as a message should quote.
phrase value_excerpt(const char *text);

#endif
