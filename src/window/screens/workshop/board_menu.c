#include "board_file.h"
#include "desktop.h"
#include "dialogs.h"
#include "disk.h"
#include "homework/homework_screens.h"
#include "square_picture.h"
#include "watch.h"
#include "workshop_dialogs.h"

#include <string.h>

typedef struct deleted_board {
    phrase name;
    file_path was, is;
    bool was_last_played;
} deleted_board;

typedef struct board_menu {
    file_path path;
    phrase name;
    bool usable;
    deleted_boards *deleted;
} board_menu;

static bool is_last_played(const shell *app, const char *path) {
    return disk_same_file(app->settings.last.board, path);
}

// So that Play on the title does not look for a file that has gone.
static void set_last_played(shell *app, const char *path) {
    utf8_copy(app->settings.last.board, sizeof app->settings.last.board, path);
    shell_keep_settings(app);
}

static void take_name(void *context, shell *app, const char *name) {
    board_menu *menu = context;
    bool last_played = is_last_played(app, menu->path.text);
    file_path renamed;
    problem why;
    if (!*name || strcmp(name, menu->name.text) == 0) {
        return;
    }
    if (!board_rename(menu->path.text, name, &renamed, &why)) {
        shell_report(app, &why);
        return;
    }
    menu->path = renamed;
    menu->name = phrase_of("%s", name);
    if (last_played) {
        set_last_played(app, renamed.text);
    }
}

static void ask_name(board_menu *menu, shell *app) {
    prompt_open(app, (prompt){.title = tr("The board's name"),
                              .text = menu->name.text,
                              .placeholder = menu->name.text,
                              .most_letters = DESIGN_TEXT_LETTERS,
                              .done = take_name,
                              .context = menu});
}

static void duplicate(board_menu *menu, shell *app) {
    file_path copy;
    problem why;
    if (board_duplicate(menu->path.text, &copy, &why)) {
        shell_pop(app);
    } else {
        shell_report(app, &why);
    }
}

#if DESKTOP_HAS_FOLDERS
static void show_folder(board_menu *menu, shell *app) {
    screen_open_path(app, path_folder(menu->path.text).text);
}
#endif

typedef struct sending {
    board_design *design;
    bool sent;
    file_path written;
    problem why;
} sending;

static void pack(void *data, snl_watcher *watcher) {
    sending *work = data;
    square_pictures_gather(work->design, &work->design->notes, watcher);
    work->sent = watch_carry_on(watcher, 1) && board_send(work->design, &work->written, &work->why);
}

static void hand_over(void *data, shell *app) {
    const sending *work = data;
    if (!work->sent) {
        shell_report(app, &work->why);
        return;
    }
    shell_report_notes(app, &work->design->notes);
    sending_offer_file(app, work->written.text);
}

static void discard_sending(void *data) {
    design_destroy(((sending *)data)->design);
    free(data);
}

static void send_copy(board_menu *menu, shell *app) {
    problem why;
    board_design *design = board_file_read(menu->path.text, &why);
    if (!design) {
        shell_report(app, &why);
        return;
    }
    note_list_free(&design->notes);
    sending *work = alloc_zeroed(1, sizeof *work);
    work->design = design;
    shell_pop(app);
    wait_open(app, (slow_task){tr("Packing the board"), pack, hand_over, discard_sending, work});
}

static void save_as_page(board_menu *menu, shell *app) {
    problem why;
    board_design *design = board_file_read(menu->path.text, &why);
    if (design) {
        shell_pop(app);
        web_page_dialog_open(app, design);
    } else {
        shell_report(app, &why);
    }
    design_destroy(design);
}

static void delete_board(board_menu *menu, shell *app) {
    deleted_board gone = {menu->name, menu->path,
                          .was_last_played = is_last_played(app, menu->path.text)};
    problem why;
    if (!board_delete(menu->path.text, &gone.is, &why)) {
        shell_report(app, &why);
        return;
    }
    if (gone.was_last_played) {
        set_last_played(app, BOARD_DEFAULT);
    }
    deleted_boards *all = menu->deleted;
    all->items = alloc_grow(all->items, &all->capacity, all->count + 1, sizeof gone);
    all->items[all->count++] = gone;
    shell_pop(app);
}

static void show(void *state, shell *app) {
    enum { WIDTH = 520, FILE_LINE = 26 };
    board_menu *menu = state;
    ui *gui = app->gui;
    int if_usable = menu->usable ? 0 : WIDGET_DISABLED;
    const struct {
        const char *id;
        button face;
        void (*act)(board_menu *menu, shell *app);
    } rows[] = {
        {"send", {tr("Send a copy"), ICON_UP, .flags = if_usable | WIDGET_DEFAULT}, send_copy},
        {"web page", {tr("Save as a web page"), ICON_COMPUTER, .flags = if_usable}, save_as_page},
        {"rename", {tr("Rename"), ICON_PENCIL, .flags = if_usable}, ask_name},
        {"duplicate", {tr("Duplicate"), ICON_PLUS, .flags = if_usable}, duplicate},
#if DESKTOP_HAS_FOLDERS
        {"folder", {.text = tr("Show folder"), .icon = ICON_FOLDER}, show_folder},
#endif
        {"delete", {.text = tr("Delete"), .icon = ICON_TRASH}, delete_board},
    };
    int count = (int)COUNT_OF(rows);
    float gap = ui_px(gui, GAP);
    float height =
        ui_text_px(gui, FILE_LINE) + (float)count * (ui_text_px(gui, CONTROL_HEIGHT) + gap);
    sheet box = screen_dialog(app, menu->name.text, WIDTH, ui_sheet_height(gui, height));
    ui_label(gui, rect_cut_top(&box.body, ui_text_px(gui, FILE_LINE), gap),
             path_name(menu->path.text),
             (text_style){TEXT_SMALL, gui->palette->panel_text, ALIGN_CENTER});
    for (int i = 0; i < count; i++) {
        if (ui_button(gui, ID(rows[i].id), rect_cell(box.body, 1, count, i, gap), rows[i].face)) {
            rows[i].act(menu, app);
        }
    }
}

void board_menu_open(shell *app, const board_entry *entry, deleted_boards *deleted) {
    static const screen_kind MENU = {.name = "own board", .dialog = true, .show = show};
    board_menu *menu = shell_push(app, &MENU, sizeof *menu);
    *menu = (board_menu){
        path_of("%s", entry->id),
        phrase_of("%s", entry->design ? design_name(entry->design) : path_name(entry->id)),
        entry->design != NULL, deleted};
}

bool deleted_boards_show(deleted_boards *deleted, shell *app, rect *room) {
    if (!deleted->count) {
        return false;
    }
    ui *gui = app->gui;
    const deleted_board *last = &deleted->items[deleted->count - 1];
    float gap = ui_px(gui, GAP);
    rect row = rect_cut_bottom(room, ui_text_px(gui, CONTROL_HEIGHT), gap);
    rect undo = ui_cut_trailing(gui, &row, ui_text_px(gui, 220), gap);
    ui_label(gui, row, phrase_of(tr("“%s” was deleted."), last->name.text).text,
             (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_TRAILING});
    if (!ui_button(gui, ID("undo"), undo,
                   (button){tr("Undo"), ICON_UNDO, .kind = BUTTON_PRIMARY}) &&
        !ui_key(gui, KEY_UNDO)) {
        return false;
    }
    file_path restored;
    problem why;
    if (!board_restore(last->is.text, path_name(last->was.text), &restored, &why)) {
        shell_report(app, &why);
        return false;
    }
    if (last->was_last_played) {
        set_last_played(app, restored.text);
    }
    deleted->count--;
    return true;
}
