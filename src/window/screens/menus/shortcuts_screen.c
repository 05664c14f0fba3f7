// What the keys and a controller's buttons do.
#include "screens.h"

static void draw_line(ui *gui, rect line, const char *const cells[3], color first_ink,
                      color other_ink) {
    ui_cut_leading(gui, &line, ui_px(gui, GAP), 0);
    ui_label(gui, ui_cut_leading(gui, &line, line.w * 0.42f, ui_px(gui, 8)), cells[0],
             (text_style){TEXT_BODY - 2, first_ink, ALIGN_LEADING});
    ui_label(gui, ui_cut_leading(gui, &line, line.w * 0.56f, ui_px(gui, 8)), cells[1],
             (text_style){TEXT_BODY - 2, other_ink, ALIGN_LEADING});
    ui_label(gui, line, cells[2], (text_style){TEXT_BODY - 2, other_ink, ALIGN_LEADING});
}

static void show(void *state, shell *app) {
    scroll *rows = state;
    ui *gui = app->gui;
    const char *const heading[3] = {"", tr("Keyboard"), tr("Controller")};
    const char *const lines[][3] = {
        {tr("Roll, or press a button"), tr("Space, Enter"), "A"},
        {tr("Move between buttons"), tr("Arrows, Tab"), tr("Pad, stick, Y")},
        {tr("Go back, or pause"), tr("Esc"), tr("B, Start")},
        {tr("Undo"), tr("Ctrl+Z"), tr("Left bumper")},
        {tr("Redo"), tr("Ctrl+Y"), tr("Right bumper")},
        {tr("Every throw"), "H", ""},
        {tr("Show where each jump leads"), "J", ""},
        {tr("Zoom a large board"), tr("+, -, Z for all of it"), tr("Triggers")},
        {tr("Look round a large board"), tr("Shift+arrows"), tr("Right stick")},
        {tr("Enter a real die"), tr("1 to 9"), ""},
        {tr("Answer a question"), tr("A to F; Y or N"), ""},
        {tr("A class’s code and pupils"), "P", ""},
        {tr("Delete, in the board workshop"), tr_in("the key", "Delete"), "X"},
        {tr("Save, in the board workshop"), tr("Ctrl+S"), ""},
        {tr("Mute"), "M", ""},
        {tr("Voice"), "V", ""},
        {tr("Full screen"), tr("F11, Alt+Enter"), ""},
        {tr("Load the theme again"), "F5", ""},
        {tr("This page"), "F1", tr_in("the controller's button", "Back")},
    };
    sheet page = screen_dialog(app, tr("Shortcuts"), 780, 860);
    float height = ui_text_px(gui, 38);
    draw_line(gui, rect_cut_top(&page.body, height, ui_px(gui, 8)), heading,
              gui->palette->panel_text, gui->palette->panel_text);
    scroll_begin(gui, rows, page.body, true);
    size_t count = COUNT_OF(lines);
    rect all = scroll_row(gui, rows, height * (float)count);
    for (size_t i = 0; i < count; i++) {
        rect line = rect_cut_top(&all, height, 0);
        canvas_box(gui->canvas, line, ui_px(gui, 10),
                   color_fade(gui->palette->panel_text, i % 2 ? 0 : 0.06f));
        draw_line(gui, line, lines[i], gui->palette->panel_text, gui->palette->panel_dim);
    }
    scroll_end(gui, rows);
    if (ui_key(gui, KEY_HELP)) {
        shell_pop(app);
    }
}

void shortcuts_open(shell *app) {
    static const screen_kind SHORTCUTS = {.name = "shortcuts", .dialog = true, .show = show};
    shell_push(app, &SHORTCUTS, sizeof(scroll));
}
