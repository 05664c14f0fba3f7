// Real text on a page: it can be searched and copied, and its fonts go with it.
#ifndef PEN_TEXT_H
#define PEN_TEXT_H

#include "font.h"
#include "pen.h"

#define PEN_LINE_PITCH 1.3f // in ems

typedef enum pen_align { PEN_CENTER, PEN_LEADING, PEN_LEFT, PEN_RIGHT } pen_align;

typedef struct pen_style {
    float size;
    color ink;
    pen_align align; // the leading side is that of the text's own script
    color halo;      // unless it is wholly transparent
} pen_style;

float pen_text_width(font *face, const char *text, float size);
// One line, centred from top to bottom.
void pen_line(const pen *with, rect area, const char *text, pen_style style);

float pen_paragraph_height(font *face, float width, const char *text, float size);
// Wrapped lines, centred from top to bottom, and shrunk if they would not fit.
void pen_paragraph(const pen *with, rect area, const char *text, pen_style style);

#endif
