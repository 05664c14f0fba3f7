#include "spoken_words.h"

#include "alloc.h"

#include <string.h>

typedef struct wording {
    wording_kind kind;
    rect area;
    const void *scroller;
    size_t widgets; // how many had been declared
    size_t start;   // of its text
} wording;

struct spoken_words {
    wording *notes;
    size_t count, capacity;
    buffer texts;
};

spoken_words *spoken_words_create(void) {
    return alloc_zeroed(1, sizeof(spoken_words));
}

void spoken_words_destroy(spoken_words *spent) {
    if (spent) {
        free(spent->notes);
        buffer_free(&spent->texts);
        free(spent);
    }
}

void spoken_words_clear(spoken_words *of) {
    of->count = 0;
    of->texts.length = 0;
}

void ui_note(ui *gui, wording_kind kind, rect area, const char *text) {
    spoken_words *kept = gui->spoken;
    if (!kept || gui->covered || !text || !*text) {
        return;
    }
    kept->notes = alloc_grow(kept->notes, &kept->capacity, kept->count + 1, sizeof(wording));
    kept->notes[kept->count++] =
        (wording){kind, area, gui->scroller, gui->widgets.count, kept->texts.length};
    buffer_add_bytes(&kept->texts, text, strlen(text) + 1);
}

void ui_describe(ui *gui, const char *name, const char *role) {
    ui_note(gui, WORDS_NAME, (rect){0}, name);
    ui_note(gui, WORDS_ROLE, (rect){0}, role);
}

const char *ui_button_role(bool chosen) {
    return chosen ? tr_in("spoken after a control's name", "button, selected")
                  : tr_in("spoken after a control's name", "button");
}

static const char *text_of(const spoken_words *kept, const wording *noted) {
    return kept->texts.bytes + noted->start;
}

static void add_line(buffer *out, const char *text) {
    buffer_printf(out, "%s\n", text);
}

// The last word on it stands.
static const char *description(const ui *gui, const widget *control, wording_kind kind) {
    const spoken_words *kept = gui->spoken;
    for (size_t i = kept->count; i-- > 0;) {
        const wording *noted = &kept->notes[i];
        if (noted->kind == kind && noted->widgets == (size_t)(control - gui->widgets.items) + 1) {
            return text_of(kept, noted);
        }
    }
    return NULL;
}

static bool is_written_on(const wording *noted, const widget *control) {
    return noted->kind == WORDS_TEXT && noted->scroller == control->scroller &&
           rect_contains(control->area, rect_center(noted->area));
}

bool spoken_words_write_control(const ui *gui, const widget *control, buffer *out) {
    const spoken_words *kept = gui->spoken;
    size_t before = out->length;
    for (size_t i = 0; i < kept->count; i++) {
        const wording *noted = &kept->notes[i];
        if (noted->kind == WORDS_SUBJECT && noted->scroller == control->scroller &&
            rect_contains(noted->area, rect_center(control->area))) {
            add_line(out, text_of(kept, noted));
        }
    }
    const char *name = description(gui, control, WORDS_NAME);
    if (name) {
        add_line(out, name);
    }
    for (size_t i = 0; i < kept->count && !name; i++) {
        if (is_written_on(&kept->notes[i], control)) {
            add_line(out, text_of(kept, &kept->notes[i]));
        }
    }
    bool has_words = out->length > before;
    const char *role = description(gui, control, WORDS_ROLE);
    add_line(out, role ? role : ui_button_role(false));
    if (control->flags & WIDGET_DISABLED) {
        add_line(out, tr_in("spoken after a control's name", "unavailable"));
    }
    return has_words;
}

void spoken_words_write(const ui *gui, wording_kind kind, buffer *out) {
    const spoken_words *kept = gui->spoken;
    for (size_t i = 0; i < kept->count; i++) {
        if (kept->notes[i].kind == kind) {
            add_line(out, text_of(kept, &kept->notes[i]));
        }
    }
}

static bool is_prose(const ui *gui, const wording *noted) {
    const spoken_words *kept = gui->spoken;
    bool prose = noted->kind == WORDS_TEXT;
    for (size_t i = 0; i < gui->widgets.count && prose; i++) {
        const widget *control = &gui->widgets.items[i];
        prose = (control->flags & WIDGET_POINTER_ONLY) || !is_written_on(noted, control);
    }
    for (size_t i = 0; i < kept->count && prose; i++) {
        const wording *other = &kept->notes[i];
        prose = (other->kind != WORDS_TITLE && other->kind != WORDS_SUBJECT) ||
                strcmp(text_of(kept, other), text_of(kept, noted)) != 0;
    }
    return prose;
}

void spoken_words_write_prose(const ui *gui, buffer *out) {
    const spoken_words *kept = gui->spoken;
    for (size_t i = 0; i < kept->count; i++) {
        if (is_prose(gui, &kept->notes[i])) {
            add_line(out, text_of(kept, &kept->notes[i]));
        }
    }
}
