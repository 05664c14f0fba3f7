// The way in to the editor: unsaved work to carry on with, and boards to start from.
#include "board_file.h"
#include "editor.h"
#include "workshop_dialogs.h"

// Squares this large have room for a word.
enum { EMPTY_SIDE = 6 };

typedef struct workshop_screen {
    bool listed;
    draft_list drafts;
    board_list boards;
    board_design *last_surprise; // or NULL
    int doomed;                  // the draft that the question is about
    deleted_boards deleted;
    file_chooser *chooser;
    scroll rows;
} workshop_screen;

static void forget_lists(workshop_screen *shop) {
    draft_list_free(&shop->drafts);
    board_list_free(&shop->boards);
    design_destroy(shop->last_surprise);
}

static void make_lists(workshop_screen *shop) {
    problem ignored;
    forget_lists(shop);
    shop->drafts = board_draft_list();
    shop->boards = board_shelf_list();
    shop->last_surprise = board_file_read(board_shelf_surprise_path().text, &ignored);
    shop->listed = true;
}

static void start_from(shell *app, board_design *design, const char *path) {
    editor_open(app, design, board_draft_begin(design, path), app->settings.last.players.count);
}

static void resume(workshop_screen *shop, shell *app, const char *path) {
    problem why;
    board_design *design;
    board_draft *draft = board_draft_resume(path, &design, &why);
    if (draft) {
        editor_open(app, design, draft, app->settings.last.players.count);
    } else {
        shell_report(app, &why);
        shop->listed = false;
    }
}

static void discard(void *context, shell *app) {
    const workshop_screen *shop = context;
    problem why;
    if (!board_draft_discard(shop->drafts.entries[shop->doomed].path, &why)) {
        shell_report(app, &why);
    }
}

static phrase describe_draft(const board_design *design) {
    if (!design) {
        return phrase_of("%s", tr("Needs mending"));
    }
    int labels = design_label_count(design);
    int squares = design_squares(design);
    phrase size = phrase_of(tr_plural("%d square", "%d squares", squares), squares);
    return labels > 1
               ? phrase_of(tr("%s, %s"), size.text,
                           phrase_of(tr_plural("%d label", "%d labels", labels), labels).text)
               : size;
}

static void show_draft(workshop_screen *shop, shell *app, int index) {
    ui *gui = app->gui;
    const draft_entry *entry = &shop->drafts.entries[index];
    const char *name = entry->design ? design_name(entry->design) : path_name(entry->path);
    float gap = ui_px(gui, GAP);
    rect row = scroll_row(gui, &shop->rows, ui_px(gui, 96));
    rect bin = ui_cut_trailing(gui, &row, ui_px(gui, 56), gap);
    tile box = ui_tile(gui, ID_AT("draft", index), row, true, index ? 0 : WIDGET_DEFAULT);
    row = rect_inset(row, ui_px(gui, 8));
    rect picture = ui_cut_leading(gui, &row, row.h, 1.5f * gap);
    if (entry->design && design_squares(entry->design) <= DESIGN_WINDOW_SQUARES &&
        scroll_shows(&shop->rows, picture)) {
        board_place place = board_place_fit(grid_of(entry->design), picture);
        gallery_board(app->pictures, gui, ID_AT("draft", index), gui->look, entry->design, &place,
                      BOARD_THUMBNAIL);
    }
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &row, 4 * gap, 0)), ui_px(gui, 26), ICON_NEXT,
            box.text);
    ui_label(gui, ui_cut_trailing(gui, &row, ui_text_px(gui, 110), gap), tr("Carry on"),
             (text_style){TEXT_BODY, box.text, ALIGN_TRAILING});
    row = rect_around(rect_center(row), row.w, ui_text_px(gui, 58));
    ui_label(gui, rect_cut_top(&row, row.h * 0.58f, 0), name,
             (text_style){TEXT_LARGE - 2, box.text, ALIGN_LEADING});
    ui_label(gui, row, describe_draft(entry->design).text,
             (text_style){TEXT_SMALL, box.dim, ALIGN_LEADING});
    if (box.state.clicked) {
        resume(shop, app, entry->path);
    }
    if (ui_icon_button(gui, ID_AT("discard", index), bin,
                       (button){.text = tr("Throw away"), .icon = ICON_TRASH})) {
        shop->doomed = index;
        phrase text = phrase_of(tr("The unsaved work on “%s” will be gone for good."), name);
        confirmation_open(
            app, (confirmation){tr("Throw it away?"), text.text, tr("Throw away"), discard, shop});
    }
}

static void start_from_surprise(void *context, shell *app, board_design *design, int players) {
    (void)context;
    editor_open(app, design, board_draft_begin(design, NULL), players);
}

static void start_from_entry(shell *app, const board_entry *entry) {
    // Read again, since the file may have changed while the list was on show.
    problem why;
    board_design *design =
        entry->shipped ? design_copy_as_shown(entry->design) : board_file_read(entry->id, &why);
    if (design) {
        start_from(app, design, entry->shipped ? "" : entry->id);
    } else {
        shell_report(app, &why);
    }
}

static void show_board(workshop_screen *shop, shell *app, tile_grid *tiles, int index) {
    ui *gui = app->gui;
    const board_entry *entry = &shop->boards.entries[index];
    if (picker_listed_board(app, tiles, &shop->boards, index, false)) {
        start_from_entry(app, entry);
    }
    float side = ui_px(gui, 44);
    rect corner = rect_inset(tiles->last, ui_px(gui, 5));
    corner.h = side;
    if (!entry->shipped &&
        ui_icon_button(gui, ID_AT("more", index), ui_cut_trailing(gui, &corner, side, 0),
                       (button){.text = tr("Send, rename or delete"), .icon = ICON_MENU})) {
        board_menu_open(app, entry, &shop->deleted);
    }
}

static void show_open(workshop_screen *shop, shell *app, rect header) {
    ui *gui = app->gui;
    rect area = ui_cut_trailing(gui, &header, fminf(ui_text_px(gui, 170), header.w), 0);
    if (ui_button(gui, ID("open"), area, (button){.text = tr("Open…"), .icon = ICON_FOLDER}) &&
        !shop->chooser) {
        shop->chooser = file_chooser_open(tr("Open a board"));
    }
    file_path chosen;
    problem why;
    chooser_state state =
        gui->covered ? CHOOSER_OPEN : file_chooser_collect(&shop->chooser, &chosen, &why);
    if (state == CHOOSER_CHOSE) {
        editor_open_file(app, chosen.text);
    } else if (state == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
}

static void show_starts(workshop_screen *shop, shell *app) {
    ui *gui = app->gui;
    tile_grid tiles = tile_grid_in(gui, &shop->rows, BOARD_TILE_WIDTH, BOARD_TILE_ASPECT);
    if (picker_action_tile(gui, &tiles, ID("empty"), "workshop", tr("Empty board"),
                           tr("Draw it yourself"))) {
        start_from(app, design_empty(DESIGN_NEW_NAME, EMPTY_SIDE, EMPTY_SIDE), "");
    }
    if (picker_action_tile(gui, &tiles, ID("surprise"), "surprise", tr("Surprise me"),
                           tr("By size and minutes"))) {
        board_design *blank =
            design_empty(DESIGN_NEW_NAME, SURPRISE_USUAL_SIDE, SURPRISE_USUAL_SIDE);
        surprise_open(app, (surprise_request){.like = blank,
                                              .players = app->settings.last.players.count,
                                              .chosen = start_from_surprise});
        design_destroy(blank);
    }
    for (int i = 0; i < shop->boards.count; i++) {
        show_board(shop, app, &tiles, i);
    }
    if (shop->last_surprise &&
        picker_board_tile(app, &tiles, ID("last-surprise"), tr("Last surprise"), NULL,
                          shop->last_surprise, false)) {
        start_from(app, design_copy(shop->last_surprise), "");
    }
}

static void show(void *state, shell *app) {
    workshop_screen *shop = state;
    ui *gui = app->gui;
    if (!shop->listed) {
        make_lists(shop);
    }
    sheet page =
        screen_page(app, tr("Make a board"), 1100, gui->window.h > gui->window.w ? 1100 : 760);
    show_open(shop, app, page.header);
    if (deleted_boards_show(&shop->deleted, app, &page.body)) {
        make_lists(shop);
    }
    scroll_begin(gui, &shop->rows, page.body, false);
    if (shop->drafts.count > 0) {
        scroll_heading(gui, &shop->rows, tr("Not saved yet"));
    }
    for (int i = 0; i < shop->drafts.count; i++) {
        show_draft(shop, app, i);
    }
    scroll_heading(gui, &shop->rows, tr("Start afresh, or from any board"));
    show_starts(shop, app);
    scroll_end(gui, &shop->rows);
    editor_take_drop(app);
}

static void uncover(void *state, shell *app) {
    (void)app;
    ((workshop_screen *)state)->listed = false;
}

static void end(void *state) {
    workshop_screen *shop = state;
    forget_lists(shop);
    free(shop->deleted.items);
    file_chooser_abandon(&shop->chooser);
}

void workshop_open(shell *app) {
    static const screen_kind WORKSHOP = {
        .name = "workshop", .show = show, .uncover = uncover, .end = end};
    // A game started from the editor would close the one below, and the editor with it.
    shell_leave_game(app);
    shell_pop_through(app, &WORKSHOP);
    shell_push(app, &WORKSHOP, sizeof(workshop_screen));
}
