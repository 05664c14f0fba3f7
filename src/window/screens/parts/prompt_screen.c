// A dialog that asks for a line of text.
#include "line_entry.h"
#include "screens.h"

#include <string.h>

typedef struct prompt_screen {
    phrase title, placeholder;
    line_entry entry;
    void (*done)(void *context, shell *app, const char *text);
    void *context;
    bool takes_lists;
} prompt_screen;

static void follow_pasted_list(prompt_screen *asking, shell *app) {
    input *event = &app->gui->event;
    if (!asking->takes_lists || event->kind != INPUT_KEY || event->key != KEY_PASTE) {
        return;
    }
    char *pasted = input_clipboard();
    if (strpbrk(pasted, "\r\n\t")) {
        event->kind = INPUT_NONE;
        shell_pop(app);
        asking->done(asking->context, app, pasted);
    }
    free(pasted);
}

static void show(void *state, shell *app) {
    prompt_screen *asking = state;
    line_entry *entry = &asking->entry;
    ui *gui = app->gui;
    follow_pasted_list(asking, app);
    line_entry_follow(entry, app);
    float gap = ui_px(gui, 18);
    float field = ui_text_px(gui, ENTRY_FIELD_HEIGHT);
    sheet box = screen_dialog(app, asking->title.text, 720,
                              ui_sheet_height(gui, field + gap + ui_px(gui, ENTRY_KEYS_HEIGHT)));
    text_field_draw(gui, rect_cut_top(&box.body, field, gap), &entry->line, &entry->word,
                    asking->placeholder.text);
    if (screen_accept(app, ID("done"), line_entry_show_keys(entry, app, box.body), tr("Done"),
                      true)) {
        asking->done(asking->context, app, line_entry_finish(entry, app));
    }
}

void prompt_open(shell *app, prompt asked) {
    static const screen_kind PROMPT = {
        .name = "prompt", .dialog = true, .typing = true, .show = show};
    prompt_screen *asking = shell_push(app, &PROMPT, sizeof *asking);
    *asking = (prompt_screen){
        .title = phrase_of("%s", asked.title),
        .placeholder = phrase_of("%s", asked.placeholder ? asked.placeholder : ""),
        .entry = {text_edit_of(asked.text ? asked.text : "", asked.most_letters), .capital = true},
        .done = asked.done,
        .context = asked.context,
        .takes_lists = asked.takes_lists};
}
