#include "pen_text.h"

#include "alloc.h"
#include "glyphs.h"

#include <cairo-ft.h>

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
    cairo_set_font_size(with->cairo, style.size);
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
