// The person's sets of questions, and what can be done with one.
#include "question_csv.h"
#include "question_screens.h"

typedef struct set_chooser {
    list_taker *take;
    void *context;
    question_shelf shelf;
    size_t picked; // the set that the screens above are about
    edit_session editing;
    bool is_editing;
    scroll rows;
} set_chooser;

static question_set *picked_set(set_chooser *chooser) {
    return &chooser->shelf.sets[chooser->picked];
}

static void read_again(set_chooser *chooser) {
    question_shelf_free(&chooser->shelf);
    chooser->shelf = question_shelf_read();
}

static void rename_set(void *context, shell *app, const char *name) {
    question_set renamed = *picked_set(context);
    utf8_copy(renamed.name.text, sizeof renamed.name.text, name);
    problem why;
    if (*name && !question_set_save(&renamed, &why)) {
        shell_report(app, &why);
    }
    read_again(context);
}

static void delete_set(void *context, shell *app) {
    problem why;
    if (!question_set_delete(picked_set(context)->id.text, &why)) {
        shell_report(app, &why);
    }
    read_again(context);
}

typedef struct set_menu {
    set_chooser *chooser;
    file_path exported; // empty until it has been
} set_menu;

static void show_export(set_menu *menu, shell *app, rect area) {
    bool is_saved = menu->exported.text[0];
    button face = is_saved ? (button){tr("Open the folder"), .icon = ICON_FOLDER}
                           : (button){tr("Save for a spreadsheet"), .icon = ICON_SAVE};
    face.flags = picked_set(menu->chooser)->questions ? 0 : WIDGET_DISABLED;
    if (!ui_button(app->gui, ID("export"), area, face)) {
        return;
    }
    file_path written;
    problem why;
    if (is_saved) {
        screen_open_path(app, path_folder(menu->exported.text).text);
    } else if (!question_csv_export(picked_set(menu->chooser), &written, &why)) {
        shell_report(app, &why);
    } else if (!screen_download(app, written.text)) {
        menu->exported = written;
        shell_tell(app, phrase_of(tr("Saved as %s"), written.text).text);
    }
}

static void show_menu(void *state, shell *app) {
    set_chooser *chooser = ((set_menu *)state)->chooser;
    const question_set *set = picked_set(chooser);
    ui *gui = app->gui;
    enum { ROWS = 4 };
    float gap = ui_px(gui, GAP);
    float height = ROWS * (ui_text_px(gui, CONTROL_HEIGHT + 6) + gap) - gap;
    rect body = screen_dialog(app, set->name.text, 560, ui_sheet_height(gui, height)).body;
    if (ui_button(gui, ID("edit"), ui_cell(gui, body, 1, ROWS, 0, gap),
                  (button){tr("Edit the questions"), .icon = ICON_PENCIL})) {
        shell_pop(app);
        chooser->is_editing = true;
        edit_session_begin_set(&chooser->editing, set);
        question_table_open(&chooser->editing, app);
    }
    if (ui_button(gui, ID("rename"), ui_cell(gui, body, 1, ROWS, 1, gap),
                  (button){tr("Rename"), .icon = ICON_TEXT})) {
        shell_pop(app);
        prompt_open(app, (prompt){.title = tr("Name of the set"),
                                  .text = set->name.text,
                                  .most_letters = DESIGN_TEXT_LETTERS,
                                  .done = rename_set,
                                  .context = chooser});
    }
    show_export(state, app, ui_cell(gui, body, 1, ROWS, 2, gap));
    if (ui_button(gui, ID("delete"), ui_cell(gui, body, 1, ROWS, ROWS - 1, gap),
                  (button){tr("Delete"), ICON_TRASH, .kind = BUTTON_DANGER})) {
        shell_pop(app);
        confirmation_open(app, (confirmation){phrase_of(tr("Delete “%s”?"), set->name.text).text,
                                              tr("Boards and saved games keep their own copies."),
                                              tr("Delete"), delete_set, chooser});
    }
}

static void open_menu(set_chooser *chooser, shell *app, size_t index) {
    static const screen_kind MENU = {.name = "question set", .dialog = true, .show = show_menu};
    chooser->picked = index;
    ((set_menu *)shell_push(app, &MENU, sizeof(set_menu)))->chooser = chooser;
}

static void show_set(set_chooser *chooser, shell *app, size_t index) {
    ui *gui = app->gui;
    const question_set *set = &chooser->shelf.sets[index];
    int count = (int)question_list_count(set->questions);
    rect row = scroll_row(gui, &chooser->rows, question_row_height(gui));
    rect more = ui_cut_trailing(gui, &row, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, 8));
    tile face = ui_tile(gui, ID_AT("set", (int)index), row, false, 0);
    if (scroll_shows(&chooser->rows, row)) {
        rect words = rect_around(rect_center(row), row.w - ui_px(gui, 32), row.h - ui_px(gui, 10));
        ui_label(gui, rect_cut_top(&words, roundf(words.h * 0.56f), 0), set->name.text,
                 (text_style){TEXT_BODY, face.text, ALIGN_LEADING});
        ui_label(gui, words, phrase_of(tr_plural("%d question", "%d questions", count), count).text,
                 (text_style){TEXT_SMALL, face.dim, ALIGN_LEADING});
    }
    if (ui_icon_button(gui, ID_AT("more", (int)index), rect_fit(more, 1),
                       (button){tr("Change this set"), .icon = ICON_PENCIL}) ||
        (face.state.clicked && !count)) {
        open_menu(chooser, app, index);
    } else if (face.state.clicked) {
        shell_pop(app);
        chooser->take(chooser->context, app, set);
    }
}

static void show(void *state, shell *app) {
    set_chooser *chooser = state;
    ui *gui = app->gui;
    sheet page = screen_page(app, tr("Your sets of questions"), 900, 760);
    scroll_begin(gui, &chooser->rows, page.body, false);
    if (!chooser->shelf.count) {
        scroll_paragraph(gui, &chooser->rows,
                         tr("Each list that you paste or open in New game is kept here."),
                         gui->palette->panel_text);
    }
    for (size_t i = 0; i < chooser->shelf.count; i++) {
        show_set(chooser, app, i);
    }
    scroll_end(gui, &chooser->rows);
}

static void stop_editing(set_chooser *chooser) {
    if (chooser->is_editing) {
        edit_session_end(&chooser->editing);
        chooser->is_editing = false;
    }
}

static void uncover(void *state, shell *app) {
    set_chooser *chooser = state;
    (void)app;
    if (chooser->is_editing) {
        stop_editing(chooser);
        read_again(chooser);
    }
}

static void end(void *state) {
    stop_editing(state);
    question_shelf_free(&((set_chooser *)state)->shelf);
}

void set_chooser_open(shell *app, list_taker *take, void *context) {
    static const screen_kind SETS = {
        .name = "question sets", .show = show, .uncover = uncover, .end = end};
    set_chooser *chooser = shell_push(app, &SETS, sizeof *chooser);
    chooser->take = take;
    chooser->context = context;
    chooser->shelf = question_shelf_read();
    shell_report_notes(app, &chooser->shelf.unread);
}
