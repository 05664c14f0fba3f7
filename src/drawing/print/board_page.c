#include "board_page.h"

#include "booklet.h"
#include "paper_art.h"
#include "signs.h"

// A poster is seen from further away, so its pictures need no more pixels than A3's.
static const float MOST_PIXELS = 12e6f;
// Just dark enough to show the walls of the path.
enum { PLAIN_GROUND = 0xDDDDDD };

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
        page_squares_draw_ground(with, page);
        outline_jumps_draw(with, layout);
    } else {
        if (!page->has_pictures) {
            make_pictures(with, page);
        }
        pen_box(with, layout->squares, 0);
        pen_fill(with, art_theme(with->order->look)->board.ground);
        picture_strips_draw(with, &page->frame);
        page_squares_draw_ground(with, page);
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
    pen_paragraph(with, layout->title, booklet_title(page->design),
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
    page_squares_draw_contents(with, page);
    draw_foot(with, page->layout);
}
