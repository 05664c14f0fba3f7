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
        size_t length = utf8_encode(utf8_is_control(letter) ? ' ' : letter, bytes);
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

void text_edit_move_to_end(text_edit *line, int way) {
    line->caret = way < 0 ? 0 : strlen(line->text);
    line->selected = false;
}

void text_edit_move(text_edit *line, int way) {
    if (line->selected) {
        text_edit_move_to_end(line, way);
    } else {
        line->caret = beside_caret(line, way);
    }
}

void text_edit_trim(text_edit *line) {
    remove_bytes(line, 0, strspn(line->text, " "));
    size_t end = strlen(line->text);
    while (end > 0 && line->text[end - 1] == ' ') {
        end--;
    }
    line->text[end] = '\0';
}

enum { TEXT_SIZE = TEXT_LARGE + 2 };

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

void text_field_draw(ui *gui, rect area, const text_edit *line, const composition *word,
                     const char *placeholder) {
    const palette *inks = gui->palette;
    size_t word_bytes = strlen(word->text.text);
    bool replaced = line->selected && word_bytes > 0;
    size_t before = replaced ? 0 : line->caret;
    ui_note(gui, WORDS_TYPED, area, line->text);
    buffer shown = {0};
    buffer_printf(&shown, "%.*s%s%s", (int)before, line->text, word->text.text,
                  replaced ? "" : line->text + before);

    canvas_box(gui->canvas, area, ui_px(gui, CONTROL_RADIUS), inks->card);
    float pad = ui_px(gui, 16);
    rect inside = {area.x + pad, area.y, area.w - 2 * pad, area.h};
    if (!shown.bytes[0]) {
        ui_label(gui, rect_moved(inside, (float)ui_forward(gui) * pad / 2, 0), placeholder,
                 (text_style){TEXT_SIZE, inks->card_dim, ALIGN_LEADING});
    }
    image *words = text_image(gui, shown.bytes);
    float caret = offset_of(gui, shown.bytes, before + word->caret);
    float left = ui_directed(gui, (rect){.x = inside.x, .w = (float)words->width}, inside).x;
    left = clampf(left, inside.x - caret, inside.x + inside.w - caret);
    rect mark = {left + caret, area.y + area.h * 0.2f, ui_px(gui, 2.5f), area.h * 0.6f};
    float word_from = left + offset_of(gui, shown.bytes, before);
    float word_to = left + offset_of(gui, shown.bytes, before + word_bytes);
    rect under = {fminf(word_from, word_to), mark.y + mark.h, fabsf(word_to - word_from), mark.w};

    rect outer = canvas_clip(gui->canvas, rect_inset(area, pad / 3));
    if (word_bytes > 0) {
        canvas_box(gui->canvas, under, 0, inks->card_text);
    } else if (line->selected) {
        canvas_box(gui->canvas, (rect){left, mark.y, (float)words->width, mark.h}, ui_px(gui, 4),
                   color_fade(inks->card_text, 0.2f));
    }
    canvas_image(gui->canvas, words,
                 transform_at(left, roundf(area.y + (area.h - (float)words->height) / 2)),
                 inks->card_text);
    canvas_box(gui->canvas, mark, 0, inks->card_text);
    canvas_clip(gui->canvas, outer);
    gui->typed = rect_overlap((rect){under.x, area.y, under.w + mark.w, area.h}, area);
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
