// The saved games, to load or delete.
#include "screens.h"
#include "wording.h"

typedef struct saves_screen {
    save_list games;
    int doomed; // the one that the player is being asked about
    scroll rows;
} saves_screen;

static void delete_doomed(void *context, shell *app) {
    saves_screen *saves = context;
    problem why;
    if (!save_store_delete(app->saves, saves->games.entries[saves->doomed].path, &why)) {
        shell_report(app, &why);
    }
    save_list_free(&saves->games);
    saves->games = save_store_list(app->saves);
}

static phrase names_of(const save_entry *game) {
    if (!game->usable) {
        return phrase_of("%s", tr("This one cannot be opened; click to see why"));
    }
    phrase names = {""};
    for (int i = 0; i < game->players.count; i++) {
        names = i ? phrase_of(tr("%s, %s"), names.text, seat_name(&game->players.seats[i]))
                  : phrase_of("%s", seat_name(&game->players.seats[i]));
    }
    return names;
}

static void draw_game(ui *gui, rect area, const save_entry *game, tile box) {
    float gap = ui_px(gui, GAP);
    area = rect_inset(area, ui_px(gui, 10));
    rect crowd = ui_cut_leading(gui, &area, ui_px(gui, 84), gap);
    for (int i = 0; i < game->players.count && game->usable; i++) {
        float offset = ((float)i - (float)(game->players.count - 1) / 2) *
                       fminf(crowd.w * 0.6f / (float)game->players.count, crowd.w * 0.3f);
        ui_character(gui,
                     rect_moved(rect_around(rect_center(crowd), crowd.w, ui_px(gui, 46)),
                                offset * (float)ui_forward(gui), 0),
                     &game->players.seats[i], MOOD_WAITING);
    }
    ui_icon(gui, rect_center(crowd), ui_px(gui, 32), game->usable ? ICON_NONE : ICON_WARNING,
            box.dim);
    rect top = rect_cut_top(&area, area.h * 0.55f, 0);
    phrase progress =
        game->over ? phrase_of("%s", tr("Finished"))
                   : phrase_of(game->in_progress ? tr("In progress, round %d") : tr("Round %d"),
                               game->round);
    ui_cut_trailing(gui, &top,
                    ui_label(gui, top, game->usable ? progress.text : "",
                             (text_style){TEXT_SMALL + 1, box.text, ALIGN_TRAILING}),
                    gap);
    ui_cut_trailing(gui, &area,
                    ui_label(gui, area, wording_date_and_time(game->saved_at).text,
                             (text_style){TEXT_SMALL - 1, box.dim, ALIGN_TRAILING}),
                    gap);
    ui_label(gui, top, game->board_name, (text_style){TEXT_BODY + 2, box.text, ALIGN_LEADING});
    ui_label(gui, area, names_of(game).text, (text_style){TEXT_SMALL, box.dim, ALIGN_LEADING});
}

static void show_game(saves_screen *saves, shell *app, int index) {
    ui *gui = app->gui;
    const save_entry *game = &saves->games.entries[index];
    rect row = scroll_row(gui, &saves->rows, ui_text_px(gui, 76));
    rect bin = ui_cut_trailing(gui, &row, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, GAP));
    tile box =
        ui_tile(gui, ID_AT("game", index), row, game->in_progress, index == 0 ? WIDGET_DEFAULT : 0);
    if (scroll_shows(&saves->rows, row)) {
        draw_game(gui, row, game, box);
    }
    problem why;
    if (box.state.clicked && !launch_saved(app, game->path, &why)) {
        shell_report(app, &why);
    }
    if (ui_icon_button(gui, ID_AT("delete", index), bin,
                       (button){.text = tr("Delete"), .icon = ICON_TRASH})) {
        saves->doomed = index;
        phrase text = phrase_of(tr("The game on “%s”, saved %s, will be gone for good."),
                                game->board_name, wording_date_and_time(game->saved_at).text);
        confirmation_open(app, (confirmation){tr("Delete this game?"), text.text, tr("Delete"),
                                              delete_doomed, saves});
    }
}

static void show(void *state, shell *app) {
    saves_screen *saves = state;
    ui *gui = app->gui;
    sheet page = screen_page(app, tr("Saved games"), 820, saves->games.count > 2 ? 720 : 380);
    if (saves->games.count == 0) {
        ui_icon(gui, rect_center(rect_cut_top(&page.body, page.body.h / 2, 0)), ui_px(gui, 72),
                ICON_FOLDER, gui->palette->button);
        ui_paragraph(
            gui, page.body,
            tr("Nothing here yet.\nEvery game that you leave unfinished is kept here for later."),
            (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_CENTER});
        return;
    }
    scroll_begin(gui, &saves->rows, page.body, false);
    for (int i = 0; i < saves->games.count; i++) {
        show_game(saves, app, i);
    }
    scroll_end(gui, &saves->rows);
}

static void end(void *state) {
    save_list_free(&((saves_screen *)state)->games);
}

void saves_open(shell *app) {
    static const screen_kind SAVES = {.name = "saves", .show = show, .end = end};
    saves_screen *saves = shell_push(app, &SAVES, sizeof *saves);
    saves->games = save_store_list(app->saves);
}
