// Text in any script, measured and drawn. A letter that the font lacks comes from a system font
// that has it. A `size` is the em in pixels. Any number of threads may use one font at once.
#ifndef FONT_H
#define FONT_H

#include "image.h"
#include "problem.h"

typedef struct font font;

// A NULL path gives the shipped font, or a system font where that is absent. NULL on failure.
font *font_open(const char *path, problem *why);
void font_close(font *spent);

// Whether the words could be drawn, and not as boxes, with the shipped font and the system's. Slow
// for a script that the shipped one lacks.
bool fonts_have_letters(const char *text);

// The width of font_render's image, and 0 for no text. It is nearly in proportion to the size.
int font_width(font *face, const char *text, int size);
// The height of font_render's image: 1.8 em, with room for stacked accents. The lines of a
// paragraph look best closer than that, about 1.25 em apart.
int font_height(int size);
// One line as an IMAGE_MASK, never NULL. Capitals and digits are in the middle of its height, so
// centring the image centres the text. Control characters are drawn as spaces. Emoji are in its
// `pictures`.
image *font_render(font *face, const char *text, int size);

// The length in bytes of the first line when `text` is wrapped to `width`, without the spaces or
// line feed after it. `rest`, which may be NULL, gets the start of the next line; that is past
// `text` unless `text` is empty. A word is broken only when it is wider than the line, and a letter
// is never parted from its accents.
size_t font_wrap(font *face, const char *text, int size, int width, const char **rest);
// A line that font_wrap found in `text`, made to read in the direction of its paragraph.
phrase font_line(const char *text, const char *line, size_t length);
// The text, or as much as fits with an ellipsis after it. Empty when not even that fits.
phrase font_shorten(font *face, const char *text, int size, int width);

#endif
