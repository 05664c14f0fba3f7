#include "page.h"

#include "alloc.h"
#include "font.h"
#include "rules_line.h"

#include <string.h>

static const float LINE_PITCH = 1.25f; // in ems
enum { SMALLEST_TEXT = 24 };

typedef struct pen {
    const print_order *order;
    image *onto;
    color ink;
    float inset;
} pen;

static int count_lines(font *face, const char *text, int size, float width) {
    int lines = 0;
    for (; *text; lines++) {
        font_wrap(face, text, size, (int)width, &text);
    }
    return lines;
}

// Centred, and as large as fits up to `size`.
static void draw_text(const pen *with, const char *text, rect area, int size) {
    font *face = art_font(with->order->look);
    int lines = count_lines(face, text, size, area.w);
    while (size > SMALLEST_TEXT && (float)(lines * size) * LINE_PITCH > area.h) {
        size -= 2;
        lines = count_lines(face, text, size, area.w);
    }
    // The narrowest measure that takes no more lines leaves no word alone on the last.
    float width = area.w;
    while (lines > 1 && count_lines(face, text, size, width - 20) == lines) {
        width -= 20;
    }
    for (int i = 0; i < lines; i++) {
        const char *line = text;
        int length = (int)font_wrap(face, line, size, (int)width, &text);
        image *letters = font_render(face, phrase_of("%.*s", length, line).text, size);
        point middle = rect_center(area);
        middle.y += ((float)i - (float)(lines - 1) / 2) * LINE_PITCH * (float)size;
        transform placed = transform_at(roundf(middle.x - (float)letters->width / 2),
                                        roundf(middle.y - (float)letters->height / 2));
        image_draw_tinted(with->onto, letters, placed, with->ink);
        image_release(letters);
    }
}

// Returns the room on it for text.
static rect draw_plaque(const pen *with, rect area) {
    if (with->order->outlines) {
        // In from the edge as far as the board's own line is.
        shape line = {
            .area = rect_inset(area, with->inset), .radius = 48, .fill = with->ink, .outline = 5};
        image_draw_shape(with->onto, &line);
    } else {
        art_draw_start(with->order->look, with->onto, area);
    }
    rect room = rect_inset(area, area.h * 0.12f);
    return rect_around(rect_center(room), room.w - 64, room.h);
}

static void draw_words(const pen *with, const page_layout *layout) {
    const board_design *design = with->order->design;
    if (design->name[0]) {
        rect room = with->order->outlines ? layout->name : draw_plaque(with, layout->name);
        draw_text(with, design->name, room, (int)(layout->name.h * 0.55f));
    }
    if (layout->start.w > 0) {
        draw_text(with, tr("Start"), draw_plaque(with, layout->start), 110);
    }
    draw_text(with, rules_line(design).text, draw_plaque(with, layout->rules), 60);
}

static bool draw_all(const print_order *order, const page_layout *layout, uint32_t *pixels,
                     const snl_watcher *watcher) {
    int stride = layout->width * (int)sizeof *pixels;
    rect within = layout->printable;
    if (!order->outlines) {
        image *backdrop = image_borrow(pixels + (int)within.y * layout->width + (int)within.x,
                                       (int)within.w, (int)within.h, stride);
        art_draw_backdrop(order->look, backdrop);
        image_release(backdrop);
    }
    pen with = {order, image_borrow(pixels, layout->width, layout->height, stride),
                order->outlines ? color_hex(0) : art_theme(order->look)->palette.card_text,
                fminf(layout->place.margin / 2, 20)};
    image_clip(with.onto, within);
    bool drawn = art_draw_board_watched(order->look, with.onto, order->design, &layout->place,
                                        order->outlines ? BOARD_OUTLINES : BOARD_FULL, watcher);
    if (drawn) {
        draw_words(&with, layout);
    }
    image_release(with.onto);
    return drawn;
}

// In place, since a second page would double the memory that printing takes.
static uint8_t *pack(const page *sheet, uint32_t *pixels) {
    uint8_t *packed = (uint8_t *)pixels;
    size_t length = 0;
    for (int y = 0; y < (int)sheet->area.h; y++) {
        const uint32_t *row =
            pixels + (y + (int)sheet->area.y) * sheet->layout.width + (int)sheet->area.x;
        for (int x = 0; x < (int)sheet->area.w; x++) {
            color dot = color_hex(row[x]);
            if (sheet->channels == 1) {
                packed[length++] = (uint8_t)((dot.r + 2 * dot.g + dot.b) / 4);
            } else {
                packed[length++] = dot.r;
                packed[length++] = dot.g;
                packed[length++] = dot.b;
            }
        }
    }
    return alloc_check(realloc(packed, length + 1));
}

page page_draw(const print_order *order, bool with_margins, const snl_watcher *watcher) {
    page_layout layout = page_lay_out(order->design, order->paper);
    rect whole = {0, 0, (float)layout.width, (float)layout.height};
    page sheet = {layout, with_margins ? whole : layout.printable, order->outlines ? 1 : 3, NULL};
    size_t bytes = (size_t)layout.width * (size_t)layout.height * sizeof(uint32_t);
    uint32_t *pixels = memset(alloc_zeroed(bytes, 1), 0xFF, bytes);
    if (draw_all(order, &layout, pixels, watcher)) {
        sheet.bytes = pack(&sheet, pixels);
    } else {
        free(pixels);
    }
    return sheet;
}
