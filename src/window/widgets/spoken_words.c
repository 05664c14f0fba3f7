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
