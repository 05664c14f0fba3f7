// A dialog that asks for a line of text, or several.
#include "line_entry.h"
#include "screens.h"

#include <string.h>

// In design units.
enum { WIDTH = 720, BOX_HEIGHT = 290, BOX_ABOVE_KEYS = 136, PASTE_WIDTH = 170 };

typedef struct prompt_screen {
    phrase title, placeholder;
    line_entry entry;
    prompt asked; // without its words
} prompt_screen;

static void paste(prompt_screen *asking, shell *app) {
    char *pasted = input_clipboard();
    if (asking->asked.take_list && strpbrk(pasted, "\r\n\t")) {
        shell_pop(app);
        asking->asked.take_list(asking->asked.context, app, line_entry_finish(&asking->entry, app),
                                pasted);
    } else {
        line_entry_type(&asking->entry, app, pasted);
    }
    free(pasted);
}

static void show(void *state, shell *app) {
    prompt_screen *asking = state;
    line_entry *entry = &asking->entry;
    ui *gui = app->gui;
    bool pastes = gui->event.kind == INPUT_KEY && ui_key(gui, KEY_PASTE);
    line_entry_follow(entry, app);
    float gap = ui_px(gui, GAP);
    float keys = line_entry_keys_height(entry, gui);
    float field = ui_text_px(gui, !entry->line.several_lines ? ENTRY_FIELD_HEIGHT
                                  : entry->drawn             ? BOX_ABOVE_KEYS
                                                             : BOX_HEIGHT);
    sheet box =
        screen_dialog(app, asking->title.text, WIDTH, ui_sheet_height(gui, field + gap + keys));
    rect rest = line_entry_show_keys(entry, app, rect_cut_bottom(&box.body, keys, gap));
    rect paste_area = entry->drawn
                          ? ui_cut_trailing(gui, &box.body, ui_px(gui, ENTRY_FIELD_HEIGHT), gap)
                          : ui_cut_leading(gui, &rest, ui_text_px(gui, PASTE_WIDTH), gap);
    pastes |=
        ui_button(gui, ID("paste"), paste_area, (button){.text = tr("Paste"), .icon = ICON_PASTE});
    text_field_draw(gui, box.body, &entry->line, &entry->word, asking->placeholder.text);
    if (screen_accept(app, ID("done"), rest, tr("Done"), true) ||
        (box.leaving && entry->line.several_lines)) {
        asking->asked.done(asking->asked.context, app, line_entry_finish(entry, app));
    } else if (pastes) {
        paste(asking, app);
    }
}

void prompt_open(shell *app, prompt asked) {
    static const screen_kind PROMPT = {
        .name = "prompt", .dialog = true, .typing = true, .show = show};
    prompt_screen *asking = shell_push(app, &PROMPT, sizeof *asking);
    asking->title = phrase_of("%s", asked.title);
    asking->placeholder = phrase_of("%s", asked.placeholder ? asked.placeholder : "");
    text_edit *line = &asking->entry.line;
    line->most_letters = asked.most_letters;
    line->several_lines = asked.several_lines;
    text_edit_insert(line, asked.text ? asked.text : "");
    line->selected = line->caret > 0 && !asked.several_lines;
    asking->entry.capital = !asked.several_lines;
    asking->asked =
        (prompt){.done = asked.done, .context = asked.context, .take_list = asked.take_list};
}
