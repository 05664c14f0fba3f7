// Settings, which take effect and are saved as they change.
#include "language.h"
#include "parts/parts.h"

typedef struct settings_screen {
    scroll rows;
    bool unsaved; // a slider is saved when it is let go, not at every pixel
} settings_screen;

static bool show_play_settings(shell *app, scroll *rows) {
    ui *gui = app->gui;
    settings *chosen = &app->settings;
    const char *speeds[] = {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")};
    int speed = (int)shell_speed(app);
    bool changed = ui_choice(gui, "speed", scroll_setting(gui, rows, tr("Speed"), NULL, 420),
                             speeds, (int)COUNT_OF(speeds), &speed);
    if (changed) {
        chosen->speed = (game_speed)speed;
        app->run.has_speed = false;
    }
    bool audible = !shell_is_muted(app);
    if (scroll_switch(gui, rows, ID("sound"), tr("Sound"), NULL, &audible)) {
        shell_toggle_mute(app);
    }
    changed |= ui_slider(gui, ID("volume"), scroll_setting(gui, rows, tr("Volume"), NULL, 420),
                         &chosen->volume, 100, 10);
    voice_row_show(app, rows);
    changed |=
        scroll_switch(gui, rows, ID("chances"), tr("Chances and figures"),
                      tr("Who may win, the latest throws, and more."), &chosen->show_chances);
    return changed;
}

static bool show_look_settings(shell *app, scroll *rows) {
    ui *gui = app->gui;
    settings *chosen = &app->settings;
    bool fullscreen = app->fullscreen;
    if (scroll_switch(gui, rows, ID("fullscreen"), tr("Full screen"), NULL, &fullscreen)) {
        shell_toggle_fullscreen(app);
    }
    bool changed =
        scroll_switch(gui, rows, ID("large text"), tr("Larger text"), NULL, &chosen->large_text);
    changed |=
        scroll_switch(gui, rows, ID("calm"), tr("Reduced motion"),
                      tr("Pieces glide; nothing tumbles or bounces."), &chosen->reduced_motion);
    return changed;
}

static void show(void *state, shell *app) {
    settings_screen *form = state;
    ui *gui = app->gui;
    sheet page = screen_dialog(app, tr("Settings"), 760, 830);
    float gap = ui_px(gui, GAP);
    rect links = rect_cut_bottom(&page.body, ui_text_px(gui, CONTROL_HEIGHT + 4), 1.5f * gap);
    scroll_begin(gui, &form->rows, page.body, false);
    if (ui_button(gui, ID("language"), scroll_setting(gui, &form->rows, tr("Language"), NULL, 420),
                  (button){.text = language_current()->own_name})) {
        language_open(app);
    }
    bool changed = show_play_settings(app, &form->rows);
    changed |= show_look_settings(app, &form->rows);
    pace_row_show(app, &form->rows, &app->settings.pace);
    scroll_end(gui, &form->rows);
    if (changed) {
        shell_apply_settings(app);
    }
    form->unsaved |= changed;
    if (form->unsaved && (!gui->pointer_down || page.leaving)) {
        shell_keep_settings(app);
        form->unsaved = false;
    }
    if (ui_button(gui, ID("worlds"), ui_cell(gui, links, 2, 1, 0, gap),
                  (button){.text = tr("Change world"), .icon = ICON_SPARKLE})) {
        worlds_open(app);
    }
    if (ui_button(gui, ID("shortcuts"), ui_cell(gui, links, 2, 1, 1, gap),
                  (button){.text = tr("Shortcuts"), .icon = ICON_KEYBOARD})) {
        shortcuts_open(app);
    }
}

void settings_open(shell *app) {
    static const screen_kind SETTINGS = {.name = "settings", .dialog = true, .show = show};
    shell_push(app, &SETTINGS, sizeof(settings_screen));
}
