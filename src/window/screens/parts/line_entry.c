#include "line_entry.h"

#include "screens.h"
#include "utf8.h"

enum { KEY_COLUMNS = 10, KEY_ROWS = 5 };

static void type(line_entry *entry, shell *app, const char *text) {
    if (!text_edit_insert(&entry->line, text)) {
        shell_tell(app, phrase_of(tr_plural("There is room for %zu character",
                                            "There is room for %zu characters",
                                            (long long)entry->line.most_letters),
                                  entry->line.most_letters)
                            .text);
    }
    entry->capital = false;
}

void line_entry_follow(line_entry *entry, shell *app) {
    ui *gui = app->gui;
    text_edit *line = &entry->line;
    composition_follow(&entry->word, gui);
    input event = gui->event;
    // Until the focus is moved to the drawn keys, the arrows move the caret.
    int sideways = event.controller || gui->focus.name ? 0 : ui_key_sideways(gui);
    if (sideways) {
        text_edit_move(line, sideways);
    } else if (event.kind == INPUT_TEXT) {
        type(entry, app, event.text);
        gui->focus = (widget_id){0};
    } else if (ui_key(gui, KEY_PASTE)) {
        char *pasted = input_clipboard();
        type(entry, app, pasted);
        free(pasted);
    } else if (ui_repeating_key(gui, KEY_BACKSPACE) || ui_repeating_key(gui, KEY_DELETE)) {
        text_edit_erase(line, event.key == KEY_DELETE && !event.controller ? 1 : -1);
    } else if (ui_key(gui, KEY_HOME) || ui_key(gui, KEY_END)) {
        text_edit_move_to_end(line, event.key == KEY_HOME ? -1 : 1);
    } else if (event.kind == INPUT_KEY && (event.key < KEY_ENTER || event.key == KEY_SPACE)) {
        gui->event.kind = INPUT_NONE; // it comes again as text, and is no shortcut here
    }
}

rect line_entry_show_keys(line_entry *entry, shell *app, rect area) {
    static const char SMALL[] = "1234567890qwertyuiopasdfghjkl'zxcvbnm-.!";
    static const char CAPITALS[] = "1234567890QWERTYUIOPASDFGHJKL'ZXCVBNM-.!";
    static const char SIGNS[] = "1234567890+−×÷=<>%½/?!.,:;'\"()-_&@#£$€°*";
    ui *gui = app->gui;
    float gap = ui_px(gui, 6);
    const char *shown = entry->signs ? SIGNS : entry->capital ? CAPITALS : SMALL;
    for (int i = 0; *shown; i++) {
        char letter[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(utf8_next(&shown), letter);
        // A key keeps its id, and so the focus, whatever is on it.
        if (ui_button(gui, ID_AT("letter", SMALL[i]),
                      rect_cell(area, KEY_COLUMNS, KEY_ROWS, i, gap), (button){.text = letter})) {
            type(entry, app, letter);
        }
    }
    rect row = rect_cell(area, 1, KEY_ROWS, KEY_ROWS - 1, gap);
    float key = rect_cell(area, KEY_COLUMNS, 1, 0, gap).w;
    button shift = {.icon = ICON_UP, .kind = entry->capital ? BUTTON_CHOSEN : BUTTON_PLAIN};
    entry->capital ^= ui_button(gui, ID("shift"), rect_cut_left(&row, key, gap), shift);
    ui_describe(gui, tr("Capital letter"), NULL);
    entry->signs ^= ui_button(gui, ID("signs"), rect_cut_left(&row, 1.5f * key + gap, gap),
                              (button){.text = entry->signs ? "abc" : "+ ? ,"});
    ui_describe(gui, entry->signs ? tr("Letters") : tr("Signs"), NULL);
    if (ui_button(gui, ID("space"), rect_cut_left(&row, 3 * key + 2 * gap, gap),
                  (button){.text = tr("space")})) {
        type(entry, app, " ");
    }
    if (ui_button(gui, ID("erase"), rect_cut_left(&row, 1.5f * key, gap),
                  (button){.icon = ICON_ERASE})) {
        text_edit_erase(&entry->line, -1);
    }
    return row;
}

const char *line_entry_finish(line_entry *entry, shell *app) {
    type(entry, app, entry->word.text.text); // Korean leaves its last syllable open
    text_edit_trim(&entry->line);
    return entry->line.text;
}
