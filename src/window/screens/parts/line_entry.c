#include "line_entry.h"

#include "screens.h"
#include "utf8.h"

#include <string.h>

enum { ROW_HEIGHT = 58 };

#define DIGITS "1234567890"
#define LATIN DIGITS "qwertyuiopasdfghjkl'zxcvbnm-.!"
#define ACCENTS "áàâãäåæçčćéèêëęğíìîïłñńóòôõöøœšśşßúùûüýž"
#define SIGNS DIGITS "+−×÷=<>%½/?!.,:;'\"()-_&@#£$€°*"

// Other scripts are in the order of their alphabets, which a child knows better than a typist's.
static const struct {
    const char *language, *keys;
} OWN_KEYS[] = {
    {"es", LATIN "áéíóúüñ¿¡?"},
    {"fr", LATIN "éèêëàâçîïô"},
    {"de", LATIN "äöüßé,?:()"},
    {"pt", LATIN "áâãçéêíóõú"},
    {"ru", DIGITS "абвгдеёжзийклмнопрстуфхцчшщъыьэюя-.,!?:№"},
    {"ar", DIGITS "رذدخحجثتبافغعظطضصشسزىةيوهنملكق.؟،-ئؤآإأء"},
    {"hi", DIGITS "।़"
                  "अआइईउऊऋएऐओऔं"
                  "्ािीुूृेैोौँ"
                  "कखगघङचछजझञटठ"
                  "डढणतथदधनपफबभ"
                  "मयरलवशषसहःॉऑ"},
};

// The language's own keys come first, and the rest are for names from elsewhere.
static const char *alphabet_at(int index) {
    const char *own = LATIN;
    for (size_t i = 0; i < COUNT_OF(OWN_KEYS); i++) {
        own = strncmp(language_current()->code, OWN_KEYS[i].language, 2) ? own : OWN_KEYS[i].keys;
    }
    const char *const all[] = {own, ACCENTS, LATIN};
    return all[index % (strncmp(own, LATIN, strlen(LATIN)) == 0 ? 2 : 3)];
}

static const char *sample_of(const char *alphabet) {
    return strchr(alphabet, 'a')   ? "abc"
           : strstr(alphabet, "я") ? "абв"
           : strstr(alphabet, "ب") ? "أ ب ت"
           : strstr(alphabet, "क") ? "कखग"
                                   : "áñü";
}

static uint32_t capital_of(uint32_t letter) {
    static const uint32_t STEPS[] = {32, 1, 80}; // back from a small letter, in these alphabets
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        if (letter > STEPS[i] && utf8_lower(letter - STEPS[i]) == letter) {
            return letter - STEPS[i];
        }
    }
    return letter;
}

void line_entry_type(line_entry *entry, shell *app, const char *text) {
    if (!text_edit_insert(&entry->line, text)) {
        shell_tell(app, phrase_of(tr_plural("There is room for %zu character",
                                            "There is room for %zu characters",
                                            (long long)entry->line.most_letters),
                                  entry->line.most_letters)
                            .text);
    }
    entry->capital = false;
}

// Enter on an empty last line is left to end the typing. Returns whether the key was used.
static bool follow_lines(line_entry *entry, shell *app) {
    text_edit *line = &entry->line;
    int key = app->gui->event.kind == INPUT_KEY ? app->gui->event.key : 0;
    bool ends = !line->text[line->caret] && (!line->caret || line->text[line->caret - 1] == '\n');
    if (key == KEY_ENTER && !ends) {
        line_entry_type(entry, app, "\n");
        return true;
    }
    return (key == KEY_UP || key == KEY_DOWN) &&
           text_edit_move_by_line(line, key == KEY_UP ? -1 : 1);
}

void line_entry_follow(line_entry *entry, shell *app) {
    ui *gui = app->gui;
    text_edit *line = &entry->line;
    composition_follow(&entry->word, gui);
    input event = gui->event;
    // A finger is asked about only at first, or the button under it would move away as it pressed.
    entry->drawn |= gui->controller || gui->wants_keys ||
                    (!entry->begun && gui->finger && !input_typing_brings_keyboard());
    entry->begun = true;
    if (line->several_lines && !event.controller && !gui->focus.name && follow_lines(entry, app)) {
        gui->event.kind = INPUT_NONE;
        return;
    }
    // Until the focus is moved to the drawn keys, the arrows move the caret.
    int sideways = event.controller || gui->focus.name ? 0 : ui_key_sideways(gui);
    if (sideways) {
        text_edit_move(line, sideways);
    } else if (event.kind == INPUT_TEXT) {
        line_entry_type(entry, app, event.text);
        gui->focus = (widget_id){0};
    } else if (ui_key(gui, KEY_PASTE)) {
        char *pasted = input_clipboard();
        line_entry_type(entry, app, pasted);
        free(pasted);
    } else if (ui_repeating_key(gui, KEY_BACKSPACE) || ui_repeating_key(gui, KEY_DELETE)) {
        text_edit_erase(line, event.key == KEY_DELETE && !event.controller ? 1 : -1);
    } else if (ui_key(gui, KEY_HOME) || ui_key(gui, KEY_END)) {
        text_edit_move_to_end(line, event.key == KEY_HOME ? -1 : 1);
    } else if (event.kind == INPUT_KEY && (event.key < KEY_ENTER || event.key == KEY_SPACE)) {
        gui->event.kind = INPUT_NONE; // it comes again as text, and is no shortcut here
    }
}

float line_entry_keys_height(const line_entry *entry, const ui *gui) {
    return ui_px(gui, entry->drawn ? ENTRY_KEYS_HEIGHT : ROW_HEIGHT);
}

// Returns the row that is left below them.
static rect show_letters(line_entry *entry, shell *app, rect area, float gap) {
    const char *shown = entry->signs ? SIGNS : alphabet_at(entry->alphabet);
    int count = (int)utf8_length(shown);
    int columns = count > 50 ? 12 : 10;
    int rows = (count + columns - 1) / columns;
    rect below = rect_cut_bottom(&area, roundf(area.h / 6), gap);
    for (int i = 0; *shown; i++) {
        char letter[UTF8_MAX_BYTES + 1] = "";
        uint32_t small = utf8_next(&shown);
        utf8_encode(entry->capital ? capital_of(small) : small, letter);
        // A key keeps its id, and so the focus, whatever is on it.
        if (ui_button(app->gui, ID_AT("letter", i < (int)strlen(LATIN) ? LATIN[i] : 128 + i),
                      rect_cell(area, columns, rows, i, gap), (button){.text = letter})) {
            line_entry_type(entry, app, letter);
        }
    }
    return below;
}

rect line_entry_show_keys(line_entry *entry, shell *app, rect area) {
    ui *gui = app->gui;
    if (!entry->drawn) {
        gui->wants_keys |=
            ui_icon_button(gui, ID("keys"), ui_cut_leading(gui, &area, area.h, ui_px(gui, GAP)),
                           (button){.text = tr("Show the keys"), .icon = ICON_KEYBOARD});
        return area;
    }
    float gap = ui_px(gui, 6);
    rect row = show_letters(entry, app, area, gap);
    float key = rect_cell(area, 10, 1, 0, gap).w;
    button shift = {.icon = ICON_UP, .kind = entry->capital ? BUTTON_CHOSEN : BUTTON_PLAIN};
    entry->capital ^= ui_button(gui, ID("shift"), rect_cut_left(&row, key, gap), shift);
    ui_describe(gui, tr("Capital letter"), NULL);
    entry->signs ^=
        ui_button(gui, ID("signs"), rect_cut_left(&row, 1.2f * key, gap),
                  (button){"+ ? ,", .kind = entry->signs ? BUTTON_CHOSEN : BUTTON_PLAIN});
    ui_describe(gui, tr("Signs"), NULL);
    if (ui_button(gui, ID("alphabet"), rect_cut_left(&row, 1.2f * key, gap),
                  (button){.text = sample_of(alphabet_at(entry->alphabet + !entry->signs))})) {
        entry->alphabet += !entry->signs;
        entry->signs = false;
    }
    ui_describe(gui, tr("Letters"), NULL);
    bool has_lines = entry->line.several_lines;
    if (ui_button(gui, ID("space"), rect_cut_left(&row, has_lines ? 2 * key : 3 * key + gap, gap),
                  (button){.text = tr("space")})) {
        line_entry_type(entry, app, " ");
    }
    if (ui_button(gui, ID("erase"), rect_cut_left(&row, key, gap), (button){.icon = ICON_ERASE})) {
        text_edit_erase(&entry->line, -1);
    }
    if (has_lines && ui_button(gui, ID("new line"), rect_cut_left(&row, key, gap),
                               (button){.text = tr("New line"), .icon = ICON_NEW_LINE})) {
        line_entry_type(entry, app, "\n");
    }
    return row;
}

const char *line_entry_finish(line_entry *entry, shell *app) {
    line_entry_type(entry, app, entry->word.text.text); // Korean leaves its last syllable open
    text_edit_trim(&entry->line);
    return entry->line.text;
}
