// Words, numbers, lengths and colours as SVG spells them, whatever the locale; and what is said of
// bad ones.
#ifndef SVG_TEXT_H
#define SVG_TEXT_H

#include "svg.h"

#include <stdbool.h>

#define SVG_BLANKS " \t\r\n"

// Steps over blanks and commas.
const char *svg_skip_gap(const char *at);
char *svg_trim(char *text);
// These two take the text in any letter case, and the word in lower case.
bool svg_is(const char *text, const char *word);
bool svg_take_word(const char **text, const char *word);
// Whether the list, which has blanks between its words, has this one.
bool svg_has_word(const char *list, const char *word, size_t length);

// Steps over a gap and a number. False when no number is there.
bool svg_take_number(const char **text, double *number);
// The same with any unit, in pixels. A per cent is of `whole`.
bool svg_take_length(const char **text, double whole, double *length);
// The same with any unit, in degrees.
bool svg_take_angle(const char **text, double *degrees);
// For a text that is nothing but the length.
bool svg_parse_length(const char *text, double whole, double *length);
// A number or a per cent, kept between 0 and 1.
bool svg_parse_share(const char *text, double *share);

// The reasons for refusing a picture. Each returns false, for the caller to pass on.
bool svg_refuse_element(const char *name, int line, problem *why);
bool svg_refuse_feature(const char *name, int line, problem *why);
bool svg_refuse_value(const char *name, const char *value, int line, problem *why);
// Returns true while the count is within the limit.
bool svg_within(double count, int most, const char *what, int line, problem *why);

// `current` is the text that currentColor stands for, or NULL for black.
bool svg_color_parse(const char *text, const char *current, svg_color *read);

#endif
