#include "screen_reader.h"

#include "ui.h"

#include <string.h>

// More text than this comes after the focused control, so that nobody has to sit through it.
enum { BRIEF_BYTES = 200 };

void screen_reader_reset(screen_reader *reader) {
    buffer_free(&reader->words);
    buffer_free(&reader->typed);
    *reader = (screen_reader){0};
}

static const widget *find(const ui *gui, widget_id id) {
    for (size_t i = 0; i < gui->widgets.count; i++) {
        const widget *each = &gui->widgets.items[i];
        if (ui_same_id(each->id, id) && !(each->flags & WIDGET_POINTER_ONLY)) {
            return each;
        }
    }
    return NULL;
}

static const widget *focused_control(const ui *gui) {
    const widget *focused = find(gui, gui->focus);
    return focused ? focused : find(gui, focus_default(&gui->widgets));
}

static bool continues_letter(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// Each is a line with its ending, or empty.
static void add_typing(const char *before, const char *now, buffer *out) {
    size_t start = 0;
    size_t old_end = strlen(before) - (*before != '\0');
    size_t new_end = strlen(now) - (*now != '\0');
    while (start < old_end && start < new_end && before[start] == now[start]) {
        start++;
    }
    while (start > 0 && continues_letter(now[start])) {
        start--;
    }
    while (old_end > start && new_end > start && before[old_end - 1] == now[new_end - 1]) {
        old_end--, new_end--;
    }
    while (continues_letter(now[new_end])) {
        old_end++, new_end++;
    }
    bool added = new_end > start;
    phrase part = phrase_of("%.*s", (int)((added ? new_end : old_end) - start),
                            (added ? now : before) + start);
    const char *letters = strcmp(part.text, " ") == 0 ? tr("space") : part.text;
    buffer_printf(out, "%s\n", added ? letters : phrase_of(tr("Erased %s"), letters).text);
}

static void introduce(const ui *gui, const buffer *typed, buffer *out) {
    buffer control = {0};
    if (focused_control(gui)) {
        spoken_words_write_control(gui, focused_control(gui), &control);
    }
    buffer prose = {0};
    spoken_words_write_prose(gui, &prose);
    bool brief = prose.length <= BRIEF_BYTES;
    spoken_words_write(gui, WORDS_TITLE, out);
    buffer_add(out, buffer_text(typed));
    buffer_add(out, buffer_text(brief ? &prose : &control));
    buffer_add(out, buffer_text(brief ? &control : &prose));
    buffer_free(&prose);
    buffer_free(&control);
}

void screen_reader_follow(screen_reader *reader, const ui *gui, bool reticent, buffer *out) {
    // A child who cannot read points at a button to hear it.
    const widget *control = gui->keyboard ? focused_control(gui) : find(gui, gui->hot);
    screen_reader now = {.introduced = true,
                         .control = control ? control->id : (widget_id){0},
                         .inputs = gui->inputs};
    if (control) {
        spoken_words_write_control(gui, control, &now.words);
    }
    spoken_words_write(gui, WORDS_TYPED, &now.typed);
    bool prompted = reader->introduced && gui->inputs != reader->inputs;
    bool moved = !ui_same_id(now.control, reader->control);
    bool changed = strcmp(buffer_text(&now.words), buffer_text(&reader->words)) != 0;
    if (reticent) {
        if (prompted && moved && ui_same_id(now.control, gui->focus)) {
            buffer_add(out, buffer_text(&now.words));
        }
    } else if (!reader->introduced) {
        introduce(gui, &now.typed, out);
    } else if (strcmp(buffer_text(&now.typed), buffer_text(&reader->typed)) != 0) {
        add_typing(buffer_text(&reader->typed), buffer_text(&now.typed), out);
    } else if (moved || (changed && (prompted || gui->now - gui->last_input < 1))) {
        buffer_add(out, buffer_text(&now.words));
    }
    screen_reader_reset(reader);
    *reader = now;
}
