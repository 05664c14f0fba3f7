// Snakes and ladders as line drawings, which photocopy well and can be coloured in.
#include "board_page.h"

#include <stdlib.h>
#include <string.h>

// In units.
static const float LINE_WIDTH = 0.016f;
static const float SPOT_GAP = 1.3f; // times the snake's width
static const float STEP = 0.05f;

// `aside` is to the left of the way that the jump goes.
static point beside(const route *jump, float along, float aside) {
    float heading = route_heading(jump, along);
    return point_add(route_at(jump, along),
                     point_scale((point){sinf(heading), -cosf(heading)}, aside));
}

static void stroke_rod(const pen *with, float width) {
    pen_set_color(with, PEN_BLACK);
    cairo_set_line_width(with->cairo, width + 2 * LINE_WIDTH);
    cairo_stroke_preserve(with->cairo);
    pen_stroke(with, PEN_WHITE, width);
}

static void draw_ladder(const pen *with, const route *ladder) {
    float rod = ladder->width * 0.13f;
    float half = (ladder->width - rod) / 2 - LINE_WIDTH;
    for (int rung = 0; rung < ladder->rungs; rung++) {
        float along = ((float)rung + 0.5f) / (float)ladder->rungs;
        pen_move(with, beside(ladder, along, half));
        pen_draw_to(with, beside(ladder, along, -half));
    }
    stroke_rod(with, rod * 0.7f);
    int steps = ladder->slim ? (int)(ladder->length / STEP) + 1 : 1;
    for (int rail = -1; rail <= 1; rail += 2) {
        cairo_new_sub_path(with->cairo);
        for (int i = 0; i <= steps; i++) {
            pen_draw_to(with, beside(ladder, (float)i / (float)steps, half * (float)rail));
        }
    }
    stroke_rod(with, rod);
}

static float half_girth(const route *snake, float along) {
    float thinning = 1 - fminf((1 - along) * snake->length / fminf(snake->length * 0.6f, 1.5f), 1);
    return snake->width / 2 * (1 - 0.85f * thinning * thinning);
}

static void draw_body(const pen *with, const route *snake) {
    int steps = (int)(snake->length / STEP) + 1;
    for (int i = -steps; i <= steps; i++) {
        float along = 1 - (float)abs(i) / (float)steps;
        pen_draw_to(with,
                    beside(snake, along, half_girth(snake, along) * (float)((i > 0) - (i < 0))));
    }
    pen_fill_and_stroke(with, PEN_WHITE, PEN_BLACK, LINE_WIDTH * 1.3f);
    // Neighbours have different colours, which here become spots or bands.
    int marks = (int)(snake->length / (SPOT_GAP * snake->width));
    for (int i = 1; i < marks; i++) {
        float along = (float)i / (float)marks;
        float half = half_girth(snake, along);
        if (snake->color % 2) {
            pen_move(with, beside(snake, along, half * 0.6f));
            pen_draw_to(with, beside(snake, along, -half * 0.6f));
            pen_stroke(with, PEN_GREY, half * 0.5f);
        } else {
            pen_circle(with, route_at(snake, along), half * 0.42f);
            pen_fill(with, PEN_GREY);
        }
    }
}

// Upright, in a circle of radius 1. A world whose jumps are not snakes gets an arrow down instead.
static void draw_head(const pen *with, const route *snake, bool has_face) {
    point at = route_at(snake, 0);
    float line = LINE_WIDTH * 1.3f / snake->head_radius;
    cairo_save(with->cairo);
    cairo_translate(with->cairo, at.x, at.y);
    cairo_scale(with->cairo, snake->head_radius, snake->head_radius);
    pen_box(with, rect_around((point){0, 0}, 2, has_face ? 1.7f : 2), 1);
    pen_fill_and_stroke(with, PEN_WHITE, PEN_BLACK, line);
    for (int eye = -1; has_face && eye <= 1; eye += 2) {
        pen_circle(with, (point){0.42f * (float)eye, -0.55f}, 0.38f);
        pen_fill_and_stroke(with, PEN_WHITE, PEN_BLACK, line);
        pen_circle(with, (point){0.38f * (float)eye, -0.5f}, 0.17f);
        pen_fill(with, PEN_BLACK);
    }
    if (has_face) {
        cairo_arc(with->cairo, 0, -0.35, 0.8, PI * 0.27f, PI * 0.73f);
    } else {
        pen_move(with, (point){0, -0.5f});
        pen_draw_to(with, (point){0, 0.5f});
    }
    float fork = has_face ? 1 : 0;
    if (has_face) {
        pen_move(with, (point){0, 0.45f});
        pen_draw_to(with, (point){0, 0.85f});
    }
    pen_move(with, (point){has_face ? -0.17f : -0.45f, fork});
    pen_draw_to(with, (point){0, has_face ? 0.8f : 0.5f});
    pen_draw_to(with, (point){has_face ? 0.17f : 0.45f, fork});
    pen_stroke(with, PEN_BLACK, line);
    cairo_restore(with->cairo);
}

void outline_jumps_draw(const pen *with, const page_layout *layout) {
    bool snakes =
        strcmp(art_theme(with->order->look)->words.snake, jump_words_default().snake) == 0;
    int count = routes_count(layout->jumps);
    cairo_save(with->cairo);
    cairo_translate(with->cairo, layout->squares.x, layout->squares.y);
    cairo_scale(with->cairo, layout->unit, layout->unit);
    for (int i = 0; i < 2 * count && pen_carry_on(with); i++) {
        const route *jump = routes_get(layout->jumps, i % count);
        if (i < count) {
            (route_is_snake(jump) ? draw_body : draw_ladder)(with, jump);
        } else if (route_is_snake(jump)) {
            draw_head(with, jump, snakes);
        }
    }
    cairo_restore(with->cairo);
}
