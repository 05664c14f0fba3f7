// Drawing on pages, in points from the top left corner.
#ifndef PEN_H
#define PEN_H

#include "font.h"
#include "print_order.h"

#include <cairo.h>

#define PEN_MARGIN 30.0f // which every printer can reach
#define PEN_BLACK color_hex(0)
#define PEN_GREY color_hex(0x666666)
#define PEN_WHITE color_hex(0xFFFFFF)

// Where the pages go is its maker's business: see print.c.
typedef struct pen {
    const print_order *order;
    struct font *face;
    cairo_t *cairo; // during a page that is wanted
    float dots;     // to a point, for pictures
    int pages;      // begun so far
    const snl_watcher *watcher;
    double share_done;
    bool (*open)(struct pen *self, point size);
    void (*close)(struct pen *self);
} pen;

// Upright.
point pen_paper(page_size paper);
// Returns false for a page that is only counted. It is then neither drawn nor ended.
bool pen_begin_page(pen *with, point size);
void pen_end_page(pen *with);
// For each loop that can be long.
bool pen_carry_on(const pen *with);
// Whether any of the area is on the sheet in hand.
bool pen_shows(const pen *with, rect area);

// These add to the path.
void pen_move(const pen *with, point to);
void pen_draw_to(const pen *with, point to);
void pen_circle(const pen *with, point center, float radius);
void pen_box(const pen *with, rect area, float radius);
// The radii go clockwise from the top left.
void pen_uneven_box(const pen *with, rect area, const float radii[4]);

// These use the path up.
void pen_fill(const pen *with, color fill);
void pen_stroke(const pen *with, color ink, float width);
void pen_fill_and_stroke(const pen *with, color fill, color ink, float width);
// A thin dashed line, to cut along.
void pen_stroke_cut(const pen *with);

void pen_set_color(const pen *with, color ink);
// How large to draw a small picture that will be this wide.
int pen_pixels(const pen *with, float points);
// A copy of part of a translucent image, in pixels.
cairo_surface_t *pen_surface_of(const image *source, rect part);
void pen_surface(const pen *with, cairo_surface_t *drawn, rect area);
// As large as fits in the area. It releases the image.
void pen_image(const pen *with, image *drawn, rect area);

// Real text on a page: it can be searched and copied, and its fonts go with it.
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
