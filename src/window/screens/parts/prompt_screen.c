// A line of text, typed on a real keyboard or on the one that is drawn for mice, fingers and
// controllers.
#include "screens.h"
#include "text_field.h"
#include "utf8.h"

#include <string.h>

enum { KEY_COLUMNS = 10, KEY_ROWS = 5, KEY_HEIGHT = 52, FIELD_HEIGHT = 64 };

typedef struct prompt_screen {
    phrase title, placeholder;
    text_edit line;
    composition word;
    bool capital; // the next drawn key types one
    bool signs;   // the drawn keys are punctuation and arithmetic
    void (*done)(void *context, shell *app, const char *text);
    void *context;
    bool takes_lists;
} prompt_screen;

static void type(prompt_screen *asking, shell *app, const char *text) {
    if (!text_edit_insert(&asking->line, text)) {
        shell_tell(app, phrase_of(tr_plural("There is room for %zu character",
                                            "There is room for %zu characters",
                                            (long long)asking->line.most_letters),
                                  asking->line.most_letters)
                            .text);
    }
    asking->capital = false;
}

static void follow_keys(prompt_screen *asking, shell *app) {
    ui *gui = app->gui;
    text_edit *line = &asking->line;
    composition_follow(&asking->word, gui);
    input event = gui->event;
    // Until the focus is moved to the drawn keys, the arrows move the caret.
    int sideways = event.controller || gui->focus.name ? 0 : ui_key_sideways(gui);
    if (sideways) {
        text_edit_move(line, sideways);
    } else if (event.kind == INPUT_TEXT) {
        type(asking, app, event.text);
        gui->focus = (widget_id){0};
    } else if (ui_key(gui, KEY_PASTE)) {
        char *pasted = input_clipboard();
        if (asking->takes_lists && strpbrk(pasted, "\r\n\t")) {
            shell_pop(app);
            asking->done(asking->context, app, pasted);
        } else {
            type(asking, app, pasted);
        }
        free(pasted);
    } else if (ui_repeating_key(gui, KEY_BACKSPACE) || ui_repeating_key(gui, KEY_DELETE)) {
        text_edit_erase(line, event.key == KEY_DELETE && !event.controller ? 1 : -1);
    } else if (ui_key(gui, KEY_HOME) || ui_key(gui, KEY_END)) {
        text_edit_move_to_end(line, event.key == KEY_HOME ? -1 : 1);
    } else if (event.kind == INPUT_KEY && (event.key < KEY_ENTER || event.key == KEY_SPACE)) {
        gui->event.kind = INPUT_NONE; // it comes again as text, and is no shortcut here
    }
}

// Returns whether Done was pressed.
static bool show_keyboard(prompt_screen *asking, shell *app, rect area) {
    static const char SMALL[] = "1234567890qwertyuiopasdfghjkl'zxcvbnm-.!";
    static const char CAPITALS[] = "1234567890QWERTYUIOPASDFGHJKL'ZXCVBNM-.!";
    static const char SIGNS[] = "1234567890+−×÷=<>%½/?!.,:;'\"()-_&@#£$€°*";
    ui *gui = app->gui;
    float gap = ui_px(gui, 6);
    const char *shown = asking->signs ? SIGNS : asking->capital ? CAPITALS : SMALL;
    for (int i = 0; *shown; i++) {
        char letter[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(utf8_next(&shown), letter);
        // A key keeps its id, and so the focus, whatever is on it.
        if (ui_button(gui, ID_AT("letter", SMALL[i]),
                      rect_cell(area, KEY_COLUMNS, KEY_ROWS, i, gap), (button){.text = letter})) {
            type(asking, app, letter);
        }
    }
    rect row = rect_cell(area, 1, KEY_ROWS, KEY_ROWS - 1, gap);
    float key = rect_cell(area, KEY_COLUMNS, 1, 0, gap).w;
    button shift = {.icon = ICON_UP, .kind = asking->capital ? BUTTON_CHOSEN : BUTTON_PLAIN};
    asking->capital ^= ui_button(gui, ID("shift"), rect_cut_left(&row, key, gap), shift);
    ui_describe(gui, tr("Capital letter"), NULL);
    asking->signs ^= ui_button(gui, ID("signs"), rect_cut_left(&row, 1.5f * key + gap, gap),
                               (button){.text = asking->signs ? "abc" : "+ ? ,"});
    ui_describe(gui, asking->signs ? tr("Letters") : tr("Signs"), NULL);
    if (ui_button(gui, ID("space"), rect_cut_left(&row, 3 * key + 2 * gap, gap),
                  (button){.text = tr("space")})) {
        type(asking, app, " ");
    }
    if (ui_button(gui, ID("erase"), rect_cut_left(&row, 1.5f * key, gap),
                  (button){.icon = ICON_ERASE})) {
        text_edit_erase(&asking->line, -1);
    }
    return screen_accept(app, ID("done"), row, tr("Done"), true);
}

static void show(void *state, shell *app) {
    prompt_screen *asking = state;
    ui *gui = app->gui;
    follow_keys(asking, app);
    float gap = ui_px(gui, 18);
    float field = ui_text_px(gui, FIELD_HEIGHT);
    sheet box =
        screen_dialog(app, asking->title.text, 720,
                      ui_sheet_height(gui, field + gap + ui_px(gui, KEY_ROWS * (KEY_HEIGHT + 6))));
    text_field_draw(gui, rect_cut_top(&box.body, field, gap), &asking->line, &asking->word,
                    asking->placeholder.text);
    if (show_keyboard(asking, app, box.body)) {
        type(asking, app, asking->word.text.text); // Korean leaves its last syllable open
        text_edit_trim(&asking->line);
        asking->done(asking->context, app, asking->line.text);
    }
}

void prompt_open(shell *app, prompt asked) {
    static const screen_kind PROMPT = {
        .name = "prompt", .dialog = true, .typing = true, .show = show};
    prompt_screen *asking = shell_push(app, &PROMPT, sizeof *asking);
    *asking =
        (prompt_screen){.title = phrase_of("%s", asked.title),
                        .placeholder = phrase_of("%s", asked.placeholder ? asked.placeholder : ""),
                        .line = text_edit_of(asked.text ? asked.text : "", asked.most_letters),
                        .capital = true,
                        .done = asked.done,
                        .context = asked.context,
                        .takes_lists = asked.takes_lists};
}
