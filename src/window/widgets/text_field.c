#include "text_field.h"

#include "buffer.h"
#include "buttons.h"
#include "font.h"
#include "hash.h"
#include "spoken_words.h"
#include "utf8.h"

#include <string.h>

text_edit text_edit_of(const char *text, size_t most_letters) {
    text_edit line = {.most_letters = most_letters};
    text_edit_insert(&line, text);
    line.selected = line.caret > 0;
    return line;
}

static void remove_bytes(text_edit *line, size_t from, size_t to) {
    memmove(line->text + from, line->text + to, strlen(line->text + to) + 1);
    line->caret = from;
    line->selected = false;
}

bool text_edit_insert(text_edit *line, const char *typed) {
    for (size_t letters = line->selected ? 0 : utf8_length(line->text); *typed;) {
        uint32_t letter = utf8_next(&typed);
        if (letter == UTF8_INVALID || letter == '\r') {
            continue;
        }
        if (line->selected) {
            remove_bytes(line, 0, strlen(line->text));
        }
        if (letters++ == line->most_letters) {
            return false;
        }
        char bytes[UTF8_MAX_BYTES];
        bool is_kept = !utf8_is_control(letter) || (letter == '\n' && line->several_lines);
        size_t length = utf8_encode(is_kept ? letter : ' ', bytes);
        char *at = line->text + line->caret;
        memmove(at + length, at, strlen(at) + 1);
        memcpy(at, bytes, length);
        line->caret += length;
    }
    return true;
}

static size_t beside_caret(const text_edit *line, int way) {
    size_t before = 0;
    const char *next = line->text;
    while (next < line->text + line->caret) {
        before = (size_t)(next - line->text);
        utf8_next(&next);
    }
    utf8_next(&next);
    return way < 0 ? before : (size_t)(next - line->text);
}

void text_edit_erase(text_edit *line, int way) {
    if (line->selected) {
        remove_bytes(line, 0, strlen(line->text));
    } else if (way < 0) {
        remove_bytes(line, beside_caret(line, way), line->caret);
    } else {
        remove_bytes(line, line->caret, beside_caret(line, way));
    }
}

static size_t start_of_line(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

void text_edit_move_to_end(text_edit *line, int way) {
    line->caret = way < 0 ? start_of_line(line->text, line->caret)
                          : line->caret + strcspn(line->text + line->caret, "\n");
    line->selected = false;
}

bool text_edit_move_by_line(text_edit *line, int way) {
    size_t was = line->caret;
    text_edit_move_to_end(line, way);
    bool has_one = way < 0 ? line->caret > 0 : line->text[line->caret] != '\0';
    line->caret = !has_one ? was : way < 0 ? line->caret - 1 : line->caret + 1;
    if (has_one) {
        text_edit_move_to_end(line, 1);
    }
    return has_one;
}

void text_edit_move(text_edit *line, int way) {
    if (line->selected) {
        text_edit_move_to_end(line, way);
    } else {
        line->caret = beside_caret(line, way);
    }
}

void text_edit_trim(text_edit *line) {
    remove_bytes(line, 0, strspn(line->text, " \n"));
    size_t end = strlen(line->text);
    while (end > 0 && strchr(" \n", line->text[end - 1])) {
        end--;
    }
    line->text[end] = '\0';
}

enum { TEXT_SIZE = TEXT_LARGE + 2, LINE_PITCH = 38 };

static bool begins_right_to_left(const char *text) {
    uint32_t first = utf8_next(&text);
    return first >= 0x590 && first <= 0x8FF;
}

static image *text_image(ui *gui, const char *text) {
    int size = (int)ui_text_px(gui, TEXT_SIZE);
    uint64_t key = hash_number(hash_text(hash_text(HASH_START, "typed"), text), size);
    return UI_CACHED(gui, key, font_render(art_font(gui->look), text, size));
}

// How far from the left of the text's image the place after `bytes` of it is.
static float offset_of(ui *gui, const char *text, size_t bytes) {
    buffer start = {0};
    buffer_add_bytes(&start, text, bytes);
    float width =
        (float)font_width(art_font(gui->look), start.bytes, (int)ui_text_px(gui, TEXT_SIZE));
    buffer_free(&start);
    return begins_right_to_left(text) ? (float)text_image(gui, text)->width - width : width;
}

// The places are in bytes. The word that is being made lies from `word_from` to `word_to`.
typedef struct typed_row {
    const char *text;
    size_t caret, word_from, word_to;
    bool has_caret, selected;
} typed_row;

static void draw_row(ui *gui, rect area, typed_row row) {
    color ink = gui->palette->card_text;
    image *words = text_image(gui, row.text);
    float left = ui_directed(gui, (rect){.x = area.x, .w = (float)words->width}, area).x;
    if (row.has_caret) {
        float caret = offset_of(gui, row.text, row.caret);
        left = clampf(left, area.x - caret, area.x + area.w - caret);
        float tall = fminf(area.h, ui_text_px(gui, LINE_PITCH));
        rect mark = {left + caret, area.y + (area.h - tall) / 2, ui_px(gui, 2.5f), tall};
        float from = left + offset_of(gui, row.text, row.word_from);
        float to = left + offset_of(gui, row.text, row.word_to);
        rect under = {fminf(from, to), mark.y + mark.h, fabsf(to - from), mark.w};
        if (row.word_to > row.word_from) {
            canvas_box(gui->canvas, under, 0, ink);
        } else if (row.selected) {
            canvas_box(gui->canvas, (rect){left, mark.y, (float)words->width, mark.h},
                       ui_px(gui, 4), color_fade(ink, 0.2f));
        }
        canvas_box(gui->canvas, mark, 0, ink);
        gui->typed = (rect){under.x, area.y, under.w + mark.w, area.h};
    }
    canvas_image(gui->canvas, words,
                 transform_at(left, roundf(area.y + (area.h - (float)words->height) / 2)), ink);
}

static size_t within(size_t place, size_t from, size_t to) {
    return (place < from ? from : place > to ? to : place) - from;
}

// Where the next row begins, which for the last is past the end of the text.
static size_t end_of_row(ui *gui, const char *text, size_t from, float width) {
    const char *rest = text + from;
    if (*rest) {
        font_wrap(art_font(gui->look), rest, (int)ui_text_px(gui, TEXT_SIZE), (int)width, &rest);
    }
    bool is_last = !*rest && (rest == text + from || rest[-1] != '\n');
    return (size_t)(rest - text) + is_last;
}

static void draw_rows(ui *gui, rect area, typed_row all) {
    enum { MOST_ROWS = 16 };
    float pitch = ui_text_px(gui, LINE_PITCH);
    int rows = clampi((int)(area.h / pitch), 1, MOST_ROWS);
    // Only what could be in view is wrapped, so a long list costs no more than a short one.
    size_t from = start_of_line(all.text, all.caret);
    for (int i = 1; i < rows && from > 0; i++) {
        from = start_of_line(all.text, from - 1);
    }
    size_t starts[MOST_ROWS] = {0};
    int passed = 0;
    for (; from <= all.caret; from = end_of_row(gui, all.text, from, area.w)) {
        starts[passed++ % rows] = from;
    }
    from = starts[passed > rows ? passed % rows : 0];
    for (int i = 0; i < rows && from <= strlen(all.text); i++) {
        size_t next = end_of_row(gui, all.text, from, area.w);
        size_t to = from + within(from + strcspn(all.text + from, "\n"), from, next);
        buffer text = {0};
        buffer_printf(&text, "%.*s", (int)(to - from), all.text + from);
        draw_row(gui, rect_cut_top(&area, pitch, 0),
                 (typed_row){buffer_text(&text), within(all.caret, from, to),
                             within(all.word_from, from, to), within(all.word_to, from, to),
                             all.caret >= from && all.caret < next, false});
        buffer_free(&text);
        from = next;
    }
}

void text_field_draw(ui *gui, rect area, const text_edit *line, const composition *word,
                     const char *placeholder) {
    size_t word_bytes = strlen(word->text.text);
    bool replaced = line->selected && word_bytes > 0;
    size_t before = replaced ? 0 : line->caret;
    ui_note(gui, WORDS_TYPED, area, line->text);
    buffer shown = {0};
    buffer_printf(&shown, "%.*s%s%s", (int)before, line->text, word->text.text,
                  replaced ? "" : line->text + before);

    canvas_box(gui->canvas, area, ui_px(gui, CONTROL_RADIUS), gui->palette->card);
    float pad = ui_px(gui, 16);
    float top = line->several_lines ? pad / 2 : 0;
    rect inside = {area.x + pad, area.y + top, area.w - 2 * pad, area.h - 2 * top};
    if (!shown.bytes[0]) {
        rect first = rect_moved(inside, (float)ui_forward(gui) * pad / 2, 0);
        first.h = line->several_lines ? ui_text_px(gui, LINE_PITCH) : first.h;
        ui_label(gui, first, placeholder,
                 (text_style){TEXT_SIZE, gui->palette->card_dim, ALIGN_LEADING});
    }
    rect outer = canvas_clip(
        gui->canvas, rect_overlap(rect_inset(area, pad / 3), canvas_clip_area(gui->canvas)));
    (line->several_lines ? draw_rows
                         : draw_row)(gui, inside,
                                     (typed_row){shown.bytes, before + word->caret, before,
                                                 before + word_bytes, true, line->selected});
    canvas_clip(gui->canvas, outer);
    gui->typed = rect_overlap(gui->typed, area);
    buffer_free(&shown);
}

// Some input methods pass on the key that ends a word just after the word. Nobody presses a key
// twice in this time.
static const double CLOSING_SECONDS = 0.08;

static void replace(composition *word, const char *text, int letters_to_caret, double now) {
    if (word->text.text[0] && !text[0]) {
        word->closed_at = now + CLOSING_SECONDS;
    }
    word->text = phrase_of("%s", text);
    const char *caret = word->text.text;
    for (int i = 0; *caret && i != letters_to_caret; i++) {
        utf8_next(&caret);
    }
    word->caret = (size_t)(caret - word->text.text);
}

void composition_follow(composition *word, ui *gui) {
    input event = gui->event;
    if (event.kind == INPUT_COMPOSE) {
        replace(word, event.text, event.caret, gui->now);
    } else if (event.kind == INPUT_TEXT) {
        replace(word, "", 0, gui->now);
    } else if (event.kind == INPUT_KEY && !event.controller) {
        bool ends = event.key == KEY_ENTER || event.key == KEY_ESCAPE || event.key == KEY_BACKSPACE;
        if (word->text.text[0] || (ends && gui->now < word->closed_at)) {
            gui->event.kind = INPUT_NONE;
        }
    }
}
