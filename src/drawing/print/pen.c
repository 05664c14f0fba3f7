#include "pen.h"

#include <string.h>

point pen_paper(page_size paper) {
    static const point SIZES[] = {{595.276f, 841.89f}, {612, 792}, {841.89f, 1190.551f}};
    return SIZES[paper];
}

bool pen_carry_on(const pen *with) {
    return watch_carry_on(with->watcher, with->share_done);
}

bool pen_begin_page(pen *with, point size) {
    with->pages++;
    if (!pen_carry_on(with) || !with->open(with, size)) {
        return false;
    }
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(with->cairo, options);
    cairo_font_options_destroy(options);
    cairo_set_line_join(with->cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(with->cairo, CAIRO_LINE_CAP_ROUND);
    return true;
}

void pen_end_page(pen *with) {
    with->close(with);
    cairo_destroy(with->cairo);
    with->cairo = NULL;
}

bool pen_shows(const pen *with, rect area) {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(with->cairo, &left, &top, &right, &bottom);
    return area.x < right && area.x + area.w > left && area.y < bottom && area.y + area.h > top;
}

void pen_move(const pen *with, point to) {
    cairo_move_to(with->cairo, to.x, to.y);
}

void pen_draw_to(const pen *with, point to) {
    cairo_line_to(with->cairo, to.x, to.y);
}

void pen_circle(const pen *with, point center, float radius) {
    cairo_new_sub_path(with->cairo);
    cairo_arc(with->cairo, center.x, center.y, radius, 0, 2 * PI);
    cairo_close_path(with->cairo);
}

void pen_uneven_box(const pen *with, rect area, const float radii[4]) {
    cairo_new_sub_path(with->cairo);
    for (int corner = 0; corner < 4; corner++) {
        float radius = fminf(radii[corner], fminf(area.w, area.h) / 2);
        rect core = rect_inset(area, radius);
        float angle = PI / 2 * (float)(corner + 2);
        cairo_arc(with->cairo, corner % 3 ? core.x + core.w : core.x,
                  corner < 2 ? core.y : core.y + core.h, radius, angle, angle + PI / 2);
    }
    cairo_close_path(with->cairo);
}

void pen_box(const pen *with, rect area, float radius) {
    pen_uneven_box(with, area, (const float[]){radius, radius, radius, radius});
}

void pen_set_color(const pen *with, color ink) {
    cairo_set_source_rgba(with->cairo, ink.r / 255.0, ink.g / 255.0, ink.b / 255.0, ink.a / 255.0);
}

void pen_fill(const pen *with, color fill) {
    pen_set_color(with, fill);
    cairo_fill(with->cairo);
}

void pen_stroke(const pen *with, color ink, float width) {
    pen_set_color(with, ink);
    cairo_set_line_width(with->cairo, width);
    cairo_stroke(with->cairo);
}

void pen_fill_and_stroke(const pen *with, color fill, color ink, float width) {
    pen_set_color(with, fill);
    cairo_fill_preserve(with->cairo);
    pen_stroke(with, ink, width);
}

void pen_stroke_cut(const pen *with) {
    cairo_set_dash(with->cairo, (const double[]){4, 3}, 2, 0);
    pen_stroke(with, PEN_GREY, 0.6f);
    cairo_set_dash(with->cairo, NULL, 0, 0);
}

int pen_pixels(const pen *with, float points) {
    enum { MOST = 640 };
    return clampi((int)ceilf(points * with->dots), 1, MOST);
}

cairo_surface_t *pen_surface_of(const image *source, rect part) {
    cairo_surface_t *made =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)part.w, (int)part.h);
    unsigned char *row = cairo_image_surface_get_data(made);
    for (int y = 0; row && y < (int)part.h; y++, row += cairo_image_surface_get_stride(made)) {
        const char *from = (const char *)source->pixels + (y + (ptrdiff_t)part.y) * source->stride;
        memcpy(row, from + (size_t)part.x * sizeof(uint32_t), (size_t)part.w * sizeof(uint32_t));
    }
    cairo_surface_mark_dirty(made);
    return made;
}

// Padded and with hard edges, so that no seam shows between the parts of one picture.
void pen_surface(const pen *with, cairo_surface_t *drawn, rect area) {
    int width = cairo_image_surface_get_width(drawn);
    int height = cairo_image_surface_get_height(drawn);
    if (width == 0 || area.w <= 0 || area.h <= 0 || !pen_shows(with, area)) {
        return;
    }
    cairo_save(with->cairo);
    cairo_translate(with->cairo, area.x, area.y);
    cairo_scale(with->cairo, area.w / (float)width, area.h / (float)height);
    cairo_set_source_surface(with->cairo, drawn, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(with->cairo), CAIRO_EXTEND_PAD);
    cairo_set_antialias(with->cairo, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(with->cairo, 0, 0, width, height);
    cairo_fill(with->cairo);
    cairo_restore(with->cairo);
}

void pen_image(const pen *with, image *drawn, rect area) {
    rect whole = {0, 0, (float)drawn->width, (float)drawn->height};
    cairo_surface_t *copy = pen_surface_of(drawn, whole);
    pen_surface(with, copy, rect_fit(area, whole.w / whole.h));
    cairo_surface_destroy(copy);
    image_release(drawn);
}
