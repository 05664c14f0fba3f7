// What the shell has the screens do, and what they all do alike.
#include "backup.h"
#include "board_file.h"
#include "desktop.h"
#include "image_check.h"
#include "markbook/markbook_screens.h"
#include "questions/question_screens.h"

static sheet close_if_leaving(shell *app, sheet shown) {
    if (shown.leaving) {
        shell_pop(app);
    }
    return shown;
}

sheet screen_page(shell *app, const char *title, float width, float height) {
    return close_if_leaving(app, ui_page(app->gui, title, width, height));
}

sheet screen_dialog(shell *app, const char *title, float width, float height) {
    return close_if_leaving(app, ui_dialog(app->gui, title, width, height));
}

bool screen_accept(shell *app, widget_id id, rect area, const char *text, bool enabled) {
    button face = {text, ICON_CHECK, BUTTON_PRIMARY,
                   .flags = WIDGET_DEFAULT | (enabled ? 0 : WIDGET_DISABLED)};
    bool pressed = ui_button(app->gui, id, area, face);
    if (pressed) {
        shell_pop(app);
    }
    return pressed;
}

void screen_open_path(shell *app, const char *path) {
    problem why;
    if (!desktop_open(path, &why)) {
        shell_report(app, &why);
    }
}

bool screen_download(shell *app, const char *path) {
    if (DESKTOP_HAS_FOLDERS) {
        return false;
    }
    screen_open_path(app, path);
    shell_tell(app, phrase_of(tr("Look for %s in your downloads"), path_name(path)).text);
    return true;
}

bool sent_copy_unpack(shell *app, const char *path, file_path *unpacked, problem *why) {
    *unpacked = path_of("%s", path);
    if (!board_bundle_is(path)) {
        return true;
    }
    board_design *design = board_bundle_read(path, why);
    bool kept = design && board_receive(design, unpacked, why);
    if (kept) {
        shell_tell(app, phrase_of(tr("“%s” is now with your boards"), design->name).text);
        shell_report_notes(app, &design->notes);
    }
    design_destroy(design);
    return kept;
}

static void open_dropped(shell *app, const char *path) {
    file_path unpacked;
    problem why;
    if (hand_in_take(app, path)) {
        return;
    }
    if (backup_is(path)) {
        backups_open(app, path);
    } else if (image_is_meant(path)) {
        shell_tell(app, tr("To put a picture on a square, drop it on a board that you are making"));
    } else if (list_preview_suits(path)) {
        list_preview_open_file(app, path, setup_open_with_questions, NULL);
    } else if (sent_copy_unpack(app, path, &unpacked, &why)) {
        launch_dropped(app, unpacked.text);
    } else {
        shell_report(app, &why);
    }
}

const shell_hooks screens_hooks = {.show_game = game_open,
                                   .show_settings = settings_open,
                                   .show_shortcuts = shortcuts_open,
                                   .quit = launch_quit,
                                   .open_dropped = open_dropped};
