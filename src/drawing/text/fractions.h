// Fractions with one number above the other, as a school book has them. Fonts stack any digits that
// a fraction slash joins; a plain stroke stays one, since most of them are no fractions.
#ifndef FRACTIONS_H
#define FRACTIONS_H

#include "buffer.h"

#define FRACTION_SLASH "\u2044"

// In ems of the text around. Heights are above its baseline.
#define FRACTION_SIZE 0.62f
#define FRACTION_MARGIN 0.08f // at each side of the bar, which is that much wider than the digits
#define FRACTION_TOP_BASELINE 0.46f
#define FRACTION_BOTTOM_BASELINE (-0.2f)
#define FRACTION_BAR_HEIGHT 0.35f
#define FRACTION_BAR_THICKNESS 0.06f

// A question's text with 3/4 and ¾ made ready to be stacked. Dates and the like are left alone.
// The guests' page does the same, in assets/guests/fractions.js.
buffer fractions_stacked(const char *text);

#endif
