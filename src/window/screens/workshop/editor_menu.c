// What a grown-up may want of a board, out of the way of the box.
#include "homework/homework_screens.h"
#include "questions/question_screens.h"

typedef struct editor_menu {
    picture_intake *pictures;
} editor_menu;

// Every choice closes the menu.
static bool choice(shell *app, widget_id id, rect area, button face) {
    bool chosen = ui_button(app->gui, id, area, face);
    if (chosen) {
        shell_pop(app);
    }
    return chosen;
}

static void show_crest_row(picture_intake *pictures, shell *app, rect row) {
    const board_design *design = edit_session_design(pictures->session);
    bool has_one = design_picture(design, DESIGN_FRAME) != NULL;
    rect bin = has_one ? ui_cut_trailing(app->gui, &row, row.h * 1.2f, ui_px(app->gui, GAP)) : row;
    if (choice(app, ID("crest"), row,
               (button){.text = tr("Picture on the frame"), .icon = ICON_PICTURE})) {
        picture_intake_ask(pictures, DESIGN_FRAME);
    }
    if (has_one && choice(app, ID("remove crest"), bin,
                          (button){.text = tr("Remove the picture"), .icon = ICON_TRASH})) {
        edit_session_change(pictures->session, app,
                            design_with_picture(design, DESIGN_FRAME, NULL));
    }
}

static void save_as_page(edit_session *session, shell *app) {
    web_page_dialog_open(app, edit_session_design(session));
}

static void show(void *state, shell *app) {
    enum { WIDTH = 480, ROW = 58 };
    picture_intake *pictures = ((editor_menu *)state)->pictures;
    ui *gui = app->gui;
    const struct {
        const char *id;
        button face;
        void (*open)(edit_session *session, shell *app);
    } rows[] = {
        {"print", {.text = tr("Print"), .icon = ICON_PRINT}, print_dialog_open},
        {"web page", {.text = tr("Save as a web page"), .icon = ICON_COMPUTER}, save_as_page},
        {"size", {.text = tr("Size"), .icon = ICON_GRID}, size_dialog_open},
        {"rules", {.text = tr("Rules"), .icon = ICON_DIE}, rules_dialog_open},
        {"questions", {.text = tr("Questions"), .icon = ICON_LIST}, question_table_open},
    };
    int count = (int)COUNT_OF(rows);
    float gap = ui_px(gui, GAP);
    float height = (float)(count + 1) * (ui_text_px(gui, ROW) + gap) - gap;
    sheet box = screen_dialog(app, tr("More"), WIDTH, ui_sheet_height(gui, height));
    for (int i = 0; i < count; i++) {
        if (choice(app, ID(rows[i].id), rect_cell(box.body, 1, count + 1, i, gap), rows[i].face)) {
            rows[i].open(pictures->session, app);
        }
    }
    show_crest_row(pictures, app, rect_cell(box.body, 1, count + 1, count, gap));
}

void editor_menu_open(picture_intake *pictures, shell *app) {
    static const screen_kind MENU = {.name = "editor menu", .dialog = true, .show = show};
    editor_menu *menu = shell_push(app, &MENU, sizeof *menu);
    menu->pictures = pictures;
}
