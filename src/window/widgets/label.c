#include "label.h"

#include "font.h"
#include "hash.h"
#include "spoken_words.h"

#include <string.h>

static const float LINE_SPACING = 1.28f;
static const float LEAST_SHRINK = 0.72f;
enum { SMALLEST_PIXELS = 8, MOST_LINES = 40 };
enum { SPARE_PIXELS = 2 };               // letters do not fill a line to its edges
enum { FIRST_UNSPACED_LETTER = 0x2E80 }; // Chinese and Japanese may part anywhere

void (*clipping_watcher)(const char *text, rect room);

static void note_clipping(const char *text, rect room) {
    if (clipping_watcher) {
        clipping_watcher(text, room);
    }
}

static uint64_t key_of(const char *kind, const char *text, int size, int width) {
    return hash_number(hash_number(hash_text(hash_text(HASH_START, kind), text), size), width);
}

static text_align physical(const ui *gui, text_align align) {
    if (align != ALIGN_LEADING && align != ALIGN_TRAILING) {
        return align;
    }
    return (align == ALIGN_LEADING) == gui->right_to_left ? ALIGN_RIGHT : ALIGN_LEFT;
}

static float aligned(float room, float width, text_align align) {
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTER ? (room - width) / 2 : room - width;
}

static void place(ui *gui, rect area, image *words, text_style style) {
    float x = roundf(area.x + aligned(area.w, (float)words->width, physical(gui, style.align)));
    canvas_image(gui->canvas, words,
                 transform_at(x, roundf(area.y + (area.h - (float)words->height) / 2)), style.ink);
}

typedef struct wrapping {
    int count;
    const char *starts[MOST_LINES];
    size_t lengths[MOST_LINES];
} wrapping;

static wrapping wrap(font *face, const char *text, int size, int width) {
    wrapping lines = {0};
    for (; *text && lines.count < MOST_LINES; lines.count++) {
        lines.starts[lines.count] = text;
        lines.lengths[lines.count] = font_wrap(face, text, size, width, &text);
    }
    return lines;
}

static float line_pitch(int size) {
    return roundf((float)size * LINE_SPACING);
}

// The image has half a line of room above and below, for accents and tails.
static image *render_paragraph(font *face, const char *text, int size, rect room,
                               text_align align) {
    wrapping lines = wrap(face, text, size, (int)room.w);
    while (size > SMALLEST_PIXELS && (float)lines.count * line_pitch(size) > room.h) {
        size -= 1 + size / 16;
        lines = wrap(face, text, size, (int)room.w);
    }
    float pitch = line_pitch(size);
    if ((float)lines.count * pitch > room.h && lines.count > 1) {
        note_clipping(text, room);
    }
    image *block = image_create(IMAGE_MASK, (int)room.w, (int)pitch * (lines.count + 1));
    for (int i = 0; i < lines.count; i++) {
        image *line =
            font_render(face, font_line(text, lines.starts[i], lines.lengths[i]).text, size);
        float x = roundf(aligned(room.w, (float)line->width, align));
        transform placed =
            transform_at(x, roundf(pitch * (float)(i + 1) - (float)line->height / 2));
        image_draw(block, line, placed);
        if (line->pictures) {
            image_draw(image_pictures(block), line->pictures, placed);
        }
        image_release(line);
    }
    return block;
}

// The largest size, up to `size`, at which it fits on one or two lines with no word broken; or 0.
static int size_for_two_lines(font *face, const char *text, int size, rect room) {
    for (; size >= SMALLEST_PIXELS; size--) {
        wrapping lines = wrap(face, text, size, (int)room.w);
        const char *end = text + lines.lengths[0];
        bool parts_well = *end == ' ' || utf8_next(&end) >= FIRST_UNSPACED_LETTER;
        if (lines.count == 1 ||
            (lines.count == 2 && parts_well && 2 * line_pitch(size) <= room.h + SPARE_PIXELS)) {
            return size;
        }
    }
    return 0;
}

// What is too wide shrinks, then takes a second line, and only then is cut short.
static image *render_line(font *face, const char *text, int size, rect room, text_align align) {
    int width = (int)room.w;
    int natural = font_width(face, text, size);
    if (natural <= width) {
        return font_render(face, text, size);
    }
    int least = (int)fmaxf((float)size * LEAST_SHRINK, fminf(SMALLEST_PIXELS, (float)size));
    size = clampi(size * width / natural, least, size);
    while (size > least && font_width(face, text, size) > width) {
        size--;
    }
    if (font_width(face, text, size) <= width) {
        return font_render(face, text, size);
    }
    int smaller = size_for_two_lines(face, text, size, room);
    if (smaller) {
        return render_paragraph(face, text, smaller, (rect){0, 0, room.w, INFINITY}, align);
    }
    note_clipping(text, room);
    return font_render(face, font_shorten(face, text, size, width).text, size);
}

static image *line_image(ui *gui, const char *text, text_style style, rect room) {
    int pixels = (int)ui_text_px(gui, style.size);
    text_align align = physical(gui, style.align);
    uint64_t key =
        hash_number(hash_number(key_of("line", text, pixels, (int)room.w), (int)room.h), align);
    return UI_CACHED(gui, key, render_line(art_font(gui->look), text, pixels, room, align));
}

float ui_label(ui *gui, rect area, const char *text, text_style style) {
    ui_note(gui, WORDS_TEXT, area, text);
    if (!*text || area.w < 1) {
        return 0;
    }
    image *words = line_image(gui, text, style, area);
    place(gui, area, words, style);
    return (float)words->width;
}

float ui_label_width(ui *gui, const char *text, float size) {
    return *text ? (float)line_image(gui, text, (text_style){.size = size}, gui->window)->width : 0;
}

static image *paragraph_image(ui *gui, rect room, const char *text, text_style style) {
    int size = (int)ui_text_px(gui, style.size);
    text_align align = physical(gui, style.align);
    uint64_t key =
        hash_number(HASH_VALUE(key_of("paragraph", text, size, (int)room.w), room.h), align);
    return UI_CACHED(gui, key, render_paragraph(art_font(gui->look), text, size, room, align));
}

void ui_paragraph(ui *gui, rect area, const char *text, text_style style) {
    ui_note(gui, WORDS_TEXT, area, text);
    if (*text && area.w >= 1 && rect_overlap(area, canvas_clip_area(gui->canvas)).h > 0) {
        place(gui, area, paragraph_image(gui, area, text, style), style);
    }
}

float ui_paragraph_height(ui *gui, float width, const char *text, text_style style) {
    image *block = paragraph_image(gui, (rect){0, 0, fmaxf(width, 1), INFINITY}, text, style);
    return (float)block->height - line_pitch((int)ui_text_px(gui, style.size));
}
