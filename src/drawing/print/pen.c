#include "pen.h"

#include "alloc.h"
#include "fractions.h"
#include "glyphs.h"

#include <cairo-ft.h>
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

enum { MEASURING_SIZE = 96 };

// In ems.
static const float BASELINE_DROP = 0.34f; // from the middle of a line
static const float EMOJI_HEIGHT = 1.2f;
static const float HALO_WIDTH = 0.28f;

float pen_text_width(font *face, const char *text, float size) {
    return (float)font_width(face, text, MEASURING_SIZE) * size / MEASURING_SIZE;
}

// Clusters tie the glyphs to their letters, which is what a reader of the file gives back.
static void show_run(const pen *with, const glyph_run *run, point at, pen_style style) {
    cairo_glyph_t *glyphs = alloc_zeroed(run->count, sizeof *glyphs);
    cairo_text_cluster_t *clusters = alloc_zeroed(run->count, sizeof *clusters);
    int cluster_count = 0;
    for (size_t i = 0; i < run->count; i++) {
        point place = point_add(at, point_scale(run->glyphs[i].at, style.size));
        glyphs[i] = (cairo_glyph_t){run->glyphs[i].index, place.x, place.y};
        if (run->glyphs[i].bytes >= 0) {
            clusters[cluster_count++].num_bytes = run->glyphs[i].bytes;
        }
        clusters[cluster_count - 1].num_glyphs++;
    }
    cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(run->outlines, 0);
    cairo_set_font_face(with->cairo, face);
    cairo_font_face_destroy(face);
    cairo_set_font_size(with->cairo, style.size * (run->stacked ? FRACTION_SIZE : 1));
    if (run->stacked) {
        pen_box(with,
                rect_around(point_add(at, point_scale((point){run->width / 2, -FRACTION_BAR_HEIGHT},
                                                      style.size)),
                            (run->width - 2 * FRACTION_MARGIN) * style.size,
                            FRACTION_BAR_THICKNESS * style.size),
                0);
        pen_fill(with, style.ink);
    }
    if (style.halo.a) {
        cairo_glyph_path(with->cairo, glyphs, (int)run->count);
        pen_stroke(with, style.halo, HALO_WIDTH * style.size);
    }
    pen_set_color(with, style.ink);
    if (cairo_surface_has_show_text_glyphs(cairo_get_target(with->cairo))) {
        cairo_show_text_glyphs(with->cairo, buffer_text(&run->text), (int)run->text.length, glyphs,
                               (int)run->count, clusters, cluster_count, 0);
    } else {
        // On pixels Cairo would round each glyph's place, which spaces small words unevenly.
        cairo_glyph_path(with->cairo, glyphs, (int)run->count);
        cairo_fill(with->cairo);
    }
    free(clusters);
    free(glyphs);
}

void pen_line(const pen *with, rect area, const char *text, pen_style style) {
    if (!pen_shows(with, rect_inset(area, -style.size))) {
        return;
    }
    glyph_line line = glyphs_shape(with->face, text);
    bool right = style.align == PEN_RIGHT ||
                 (style.align == PEN_LEADING && utf8_direction(text) == READS_LEFTWARDS);
    float spare = area.w - line.width * style.size;
    point at = {area.x + (style.align == PEN_CENTER ? spare / 2
                          : right                   ? spare
                                                    : 0),
                rect_center(area).y};
    for (const glyph_run *run = line.runs; run < line.runs + line.count; run++) {
        float width = run->width * style.size;
        if (run->picture) {
            float height = EMOJI_HEIGHT * style.size;
            pen_image(with, image_retain(run->picture),
                      (rect){at.x, at.y - height / 2, width, height});
        } else if (run->count) {
            show_run(with, run, (point){at.x, at.y + BASELINE_DROP * style.size}, style);
        }
        at.x += width;
    }
    glyph_line_free(&line);
}

static size_t wrap(font *face, const char **text, float width, float size) {
    return font_wrap(face, *text, MEASURING_SIZE, (int)(width * MEASURING_SIZE / size), text);
}

float pen_paragraph_height(font *face, float width, const char *text, float size) {
    int lines = 0;
    for (; *text; lines++) {
        wrap(face, &text, width, size);
    }
    return (float)lines * PEN_LINE_PITCH * size;
}

// `most`, or the size below it at which the text fits.
static float fitting_size(font *face, point room, const char *text, float most) {
    float size = most;
    while (size > 1 && pen_paragraph_height(face, room.x, text, size) > room.y + 0.01f) {
        size *= 0.93f;
    }
    return size;
}

void pen_paragraph(const pen *with, rect area, const char *text, pen_style style) {
    style.size = fitting_size(with->face, (point){area.w, area.h}, text, style.size);
    float height = pen_paragraph_height(with->face, area.w, text, style.size);
    area = rect_around(rect_center(area), area.w, height);
    for (const char *rest = text; *rest && pen_carry_on(with);) {
        const char *line = rest;
        size_t length = wrap(with->face, &rest, area.w, style.size);
        pen_line(with, rect_cut_top(&area, PEN_LINE_PITCH * style.size, 0),
                 font_line(text, line, length).text, style);
    }
}
