#include "booklet.h"

#include "alloc.h"
#include "page_layout.h"
#include "pixels.h"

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

// A large picture that is mostly empty, kept as the strips that are not. Small parts compress
// quickly, so printing can be called off between them.
typedef struct picture_strip {
    cairo_surface_t *pixels;
    rect area;
} picture_strip;

typedef struct picture_strips {
    picture_strip *list;
    size_t count, capacity;
} picture_strips;

typedef struct board_page {
    const page_layout *layout;
    phrase caption;
    // The theme's pictures, which are drawn once for all the sheets of a poster.
    bool has_pictures;
    picture_strips frame, jumps;
} board_page;

enum { STRIP_HEIGHT = 160, BLOCK_WIDTH = 48 };

static bool is_needed(const image *whole, rect block, rect hollow) {
    rect hidden = rect_overlap(block, hollow);
    if (block.w <= 0 || (hidden.w == block.w && hidden.h == block.h)) {
        return false;
    }
    for (int y = (int)block.y; y < (int)(block.y + block.h); y++) {
        const uint32_t *row = pixels_row(whole, y);
        for (int x = (int)block.x; x < (int)(block.x + block.w); x++) {
            if (row[x]) {
                return true;
            }
        }
    }
    return false;
}

// The image covers `area` of the page. Whatever is in `hollow`, in its pixels, may be left out.
static picture_strips picture_strips_cut(const pen *with, const image *whole, rect area,
                                         rect hollow) {
    picture_strips made = {0};
    rect all = {0, 0, (float)whole->width, (float)whole->height};
    point scale = {area.w / all.w, area.h / all.h};
    for (int y = 0; y < whole->height && pen_carry_on(with); y += STRIP_HEIGHT) {
        rect strip = {0};
        for (int x = 0; x < whole->width + BLOCK_WIDTH; x += BLOCK_WIDTH) {
            rect block = rect_overlap((rect){(float)x, (float)y, BLOCK_WIDTH, STRIP_HEIGHT}, all);
            if (is_needed(whole, block, hollow)) {
                strip = strip.w > 0 ? (rect){strip.x, strip.y, strip.w + block.w, strip.h} : block;
            } else if (strip.w > 0) {
                made.list =
                    alloc_grow(made.list, &made.capacity, made.count + 1, sizeof *made.list);
                made.list[made.count++] =
                    (picture_strip){pen_surface_of(whole, strip),
                                    {area.x + strip.x * scale.x, area.y + strip.y * scale.y,
                                     strip.w * scale.x, strip.h * scale.y}};
                strip.w = 0;
            }
        }
    }
    return made;
}

static void picture_strips_draw(const pen *with, const picture_strips *all) {
    for (size_t i = 0; i < all->count && pen_carry_on(with); i++) {
        pen_surface(with, all->list[i].pixels, all->list[i].area);
    }
}

static void picture_strips_free(picture_strips *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        cairo_surface_destroy(spent->list[i].pixels);
    }
    free(spent->list);
}

// Readers let neighbouring strips overlap, which would show as lines in a shadow that can be seen
// through.
static void back_with_paper(image *drawn) {
    for (int y = 0; y < drawn->height; y++) {
        uint32_t *row = pixels_row(drawn, y);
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
    art_draw_frame(with->order->look, drawn, frame, thickness,
                   art_theme(with->order->look)->board.ground);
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

static void draw_page(const pen *with, board_page *page) {
    draw_pictures(with, page);
    draw_heading(with, page);
    page_squares_draw_contents(with, page->layout);
    draw_foot(with, page->layout);
}

// In points.
static const float TRIM_GAP = 3;
static const float TRIM_LENGTH = 12;

static void draw_trim_marks(const pen *with, rect kept) {
    for (int corner = 0; corner < 4; corner++) {
        point out = {corner % 2 ? 1.0f : -1.0f, corner / 2 ? 1.0f : -1.0f};
        point at = point_add(rect_center(kept), (point){out.x * kept.w / 2, out.y * kept.h / 2});
        for (int axis = 0; axis < 2; axis++) {
            point way = axis ? (point){0, out.y} : (point){out.x, 0};
            pen_move(with, point_add(at, point_scale(way, TRIM_GAP)));
            pen_draw_to(with, point_add(at, point_scale(way, TRIM_GAP + TRIM_LENGTH)));
        }
    }
    pen_stroke(with, PEN_BLACK, 0.5f);
}

static void draw_poster_sheet(const pen *with, board_page *page, rect kept, int row, int column) {
    cairo_save(with->cairo);
    cairo_rectangle(with->cairo, kept.x, kept.y, kept.w, kept.h);
    cairo_clip(with->cairo);
    cairo_translate(with->cairo, -(float)column * kept.w, -(float)row * kept.h);
    draw_page(with, page);
    cairo_restore(with->cairo);
    draw_trim_marks(with, kept);
    phrase place = phrase_of(tr("Row %d from the top, sheet %d from the left. Trim at the marks."),
                             row + 1, column + 1);
    pen_line(with, (rect){kept.x, kept.y - TRIM_LENGTH - TRIM_GAP, kept.w, TRIM_LENGTH}, place.text,
             (pen_style){.size = 7, .ink = PEN_GREY});
}

void board_pages_draw(pen *with, const board_design *design, phrase caption, double from,
                      double to) {
    page_layout layout;
    print_order order = {design, with->order->look, with->order->choices};
    if (!page_lay_out(&order, WATCH_PART(with->watcher, from, from), &layout)) {
        return;
    }
    board_page page = {.layout = &layout, .caption = caption};
    rect kept = rect_inset((rect){0, 0, layout.sheet.x, layout.sheet.y}, PEN_MARGIN);
    int across = layout.sheets_across;
    for (int i = 0; i < across * across; i++) {
        with->share_done = from + (to - from) * (i + 0.5) / (across * across);
        if (pen_begin_page(with, layout.sheet)) {
            if (across > 1) {
                draw_poster_sheet(with, &page, kept, i / across, i % across);
            } else {
                draw_page(with, &page);
            }
            pen_end_page(with);
        }
    }
    picture_strips_free(&page.frame);
    picture_strips_free(&page.jumps);
    if (layout.list.h == 0) {
        listing_draw_pages(with, tr("The words that are too long for their squares"),
                           &layout.listed, 2);
    }
    page_layout_free(&layout);
}
