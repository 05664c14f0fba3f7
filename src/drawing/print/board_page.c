#include "board_page.h"

#include "board_parts.h"
#include "page_squares.h"
#include "signs.h"

#include <stdlib.h>
#include <string.h>

// A poster is seen from further away, so its pictures need no more pixels than A3's.
static const float MOST_PIXELS = 12e6f;
// Just dark enough to show the walls of the path.
enum { PLAIN_GROUND = 0xDDDDDD };

// In outlines, snakes and ladders are line drawings, which photocopy well and can be coloured in.
// Their measures are in units.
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
    for (int rail = -1; rail <= 1; rail += 2) {
        pen_move(with, beside(ladder, 0, half * (float)rail));
        pen_draw_to(with, beside(ladder, 1, half * (float)rail));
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

static void draw_outline_jumps(const pen *with, const page_layout *layout) {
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

// Readers let neighbouring strips overlap, which would show as lines in a shadow that can be seen
// through.
static void back_with_paper(image *drawn) {
    for (int y = 0; y < drawn->height; y++) {
        uint32_t *row = (uint32_t *)drawn->pixels + (ptrdiff_t)y * drawn->stride / 4;
        for (int x = 0; x < drawn->width; x++) {
            row[x] += (0xFF - (row[x] >> 24)) * 0x01010101;
        }
    }
}

static void make_pictures(const pen *with, board_page *page) {
    const page_layout *layout = page->layout;
    rect area = rect_inset(layout->frame, -1.25f * layout->frame_width);
    float dots = fminf(with->dots, sqrtf(MOST_PIXELS / (area.w * area.h)));
    // On whole pixels, so that a PNG takes them as they are.
    rect pixels = {floorf(area.x * dots), floorf(area.y * dots), ceilf(area.w * dots),
                   ceilf(area.h * dots)};
    area = (rect){pixels.x / dots, pixels.y / dots, pixels.w / dots, pixels.h / dots};
    rect frame = {layout->frame.x * dots - pixels.x, layout->frame.y * dots - pixels.y,
                  layout->frame.w * dots, layout->frame.h * dots};
    float thickness = fmaxf(layout->frame_width * dots, 1);

    image *drawn = image_create(IMAGE_TRANSLUCENT, (int)pixels.w, (int)pixels.h);
    art_draw_frame(with->order->look, drawn, frame, thickness);
    back_with_paper(drawn);
    page->frame = picture_strips_cut(with, drawn, area, rect_inset(frame, ceilf(2 * thickness)));
    image_release(drawn);

    board_place place = {
        .grid = layout->grid,
        .origin = {layout->squares.x * dots - pixels.x, layout->squares.y * dots - pixels.y},
        .cell = layout->unit * dots};
    drawn = image_create(IMAGE_TRANSLUCENT, (int)pixels.w, (int)pixels.h);
    art_draw_jumps(with->order->look, drawn, layout->jumps, &place,
                   WATCH_PART(with->watcher, with->share_done, with->share_done));
    page->jumps = picture_strips_cut(with, drawn, area, (rect){0});
    image_release(drawn);
    page->has_pictures = true;
}

void board_page_free(board_page *spent) {
    picture_strips_free(&spent->frame);
    picture_strips_free(&spent->jumps);
}

static void draw_pictures(const pen *with, board_page *page) {
    const page_layout *layout = page->layout;
    if (with->order->choices.outlines) {
        pen_box(with, rect_inset(layout->frame, layout->scale), 0.16f * layout->unit);
        pen_fill_and_stroke(with, color_hex(PLAIN_GROUND), PEN_BLACK, 1.2f * layout->scale);
        page_squares_draw_ground(with, layout);
        draw_outline_jumps(with, layout);
    } else {
        if (!page->has_pictures) {
            make_pictures(with, page);
        }
        pen_box(with, layout->squares, 0);
        pen_fill(with, art_theme(with->order->look)->board.ground);
        picture_strips_draw(with, &page->frame);
        page_squares_draw_ground(with, layout);
        picture_strips_draw(with, &page->jumps);
    }
}

static void draw_name_line(const pen *with, rect area, pen_style style) {
    const char *word = tr_in("a pupil's, before a line to write it on", "Name:");
    bool leftwards = utf8_direction(word) == READS_LEFTWARDS;
    style.align = PEN_LEADING;
    pen_line(with, area, word, style);
    (leftwards ? rect_cut_right : rect_cut_left)(
        &area, pen_text_width(with->face, word, style.size), style.size / 2);
    float y = rect_center(area).y + style.size / 2;
    pen_move(with, (point){area.x, y});
    pen_draw_to(with, (point){area.x + area.w, y});
    pen_stroke(with, PEN_GREY, style.size / 18);
}

static void draw_heading(const pen *with, const board_page *page) {
    const page_layout *layout = page->layout;
    pen_style style = {.size = 12 * layout->scale, .ink = PEN_BLACK, .align = PEN_RIGHT};
    if (layout->name_line.h > 0) {
        draw_name_line(with, layout->name_line, style);
    }
    pen_line(with, layout->caption, page->caption.text, style);
    pen_paragraph(with, layout->title, print_title(layout->design),
                  (pen_style){.size = layout->title.h / PEN_LINE_PITCH, .ink = PEN_BLACK});
}

static void draw_key(const pen *with, const page_layout *layout, pen_style style) {
    int rows = (layout->key_count + PAGE_KEY_COLUMNS - 1) / PAGE_KEY_COLUMNS;
    for (int i = 0; i < layout->key_count; i++) {
        const key_entry *entry = &layout->key_entries[i];
        rect area = rect_cell(layout->key, PAGE_KEY_COLUMNS, rows, i, layout->scale);
        rect sign = rect_cut_left(&area, area.h, style.size / 2);
        pen_image(with,
                  art_sign(with->order->look, entry->example, pen_pixels(with, sign.w),
                           with->order->choices.outlines),
                  sign);
        style.align = PEN_LEFT;
        pen_paragraph(with, area, entry->meaning.text, style);
    }
}

static void draw_foot(const pen *with, const page_layout *layout) {
    pen_style style = {.size = PAGE_TEXT_SIZE * layout->scale, .ink = PEN_BLACK};
    if (layout->list.h > 0) {
        listing_draw(with, &layout->listed, layout->list, PAGE_LIST_COLUMNS, style.size);
    }
    if (layout->start.h > 0) {
        const theme *colors = art_theme(with->order->look);
        bool outlines = with->order->choices.outlines;
        pen_box(with, rect_inset(layout->start, layout->scale), 10 * layout->scale);
        pen_fill_and_stroke(with, outlines ? PEN_WHITE : colors->palette.card,
                            outlines ? PEN_BLACK : colors->board.ground,
                            (outlines ? 1.2f : 2.0f) * layout->scale);
        pen_paragraph(with, rect_inset(layout->start, 6 * layout->scale),
                      tr_in("where a piece stands", "Start"),
                      (pen_style){.size = 2 * style.size,
                                  .ink = outlines ? PEN_BLACK : colors->palette.card_text});
    }
    style.align = PEN_LEADING;
    pen_paragraph(with, layout->instructions, buffer_text(&layout->instructions_text), style);
    draw_key(with, layout, style);
}

void board_page_draw(const pen *with, board_page *page) {
    draw_pictures(with, page);
    draw_heading(with, page);
    page_squares_draw_contents(with, page->layout);
    draw_foot(with, page->layout);
}
