#include "album_screens.h"
#include "markbook/markbook_screens.h"
#include "wording.h"

#include <time.h>

static seat seat_today(const album_seat *then, const people *known) {
    seat sitter = album_seat_as_it_was(then);
    const seat *now = people_find(known, then->person);
    if (now) {
        utf8_copy(sitter.name, sizeof sitter.name, now->name);
    }
    return sitter;
}

static phrase day_of(const album_game *game) {
    return wording_date((time_t)(game->finished_at / 1000000000));
}

static void draw_game(ui *gui, rect area, const album_game *game, const people *known, tile box) {
    float gap = ui_px(gui, GAP);
    area = rect_inset(area, ui_px(gui, 8));
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &area, ui_px(gui, 44), gap)), ui_px(gui, 28),
            ICON_PLAY, box.text);
    seat winners[SNL_MAX_PLAYERS] = {0}; // the last seat first
    int won = 0;
    for (int player = game->players; player-- > 0;) {
        seat sitter = seat_today(&game->seats[player], known);
        if (game->seats[player].place == 1) {
            winners[won++] = sitter;
        } else {
            float side = fminf(0.72f * area.h, ui_px(gui, 44));
            ui_character(gui, rect_fit(ui_cut_trailing(gui, &area, side, 0), 1), &sitter,
                         game->seats[player].left ? MOOD_ASLEEP : MOOD_GLAD);
        }
    }
    for (int i = won; i-- > 0;) {
        rect spot = ui_cut_leading(gui, &area, won > 2 ? 0.6f * area.h : area.h, i ? 0 : gap);
        ui_character(gui, rect_fit(spot, 1), &winners[i], MOOD_WINNING);
    }
    phrase headline =
        won == 1   ? phrase_of(tr("%s won"), seat_name(&winners[0]))
        : won == 2 ? phrase_of(tr("%s and %s won"), seat_name(&winners[1]), seat_name(&winners[0]))
                   : phrase_of("%s", tr("A shared win!"));
    ui_label(gui, rect_cut_top(&area, 0.56f * area.h, 0), headline.text,
             (text_style){TEXT_BODY + 2, box.text, ALIGN_LEADING});
    text_style small = {TEXT_SMALL, box.dim, ALIGN_LEADING};
    ui_cut_leading(gui, &area, ui_label(gui, area, day_of(game).text, small), 1.5f * gap);
    ui_label(gui, area, design_translate_name(game->board_name, game->squares), small);
}

static void watch(shell *app, const album_game *game, const people *known) {
    problem why;
    match *played = album_open_game(game, &why);
    if (!played || !launch_fits_window(match_design(played), &why)) {
        shell_report(app, &why);
        match_destroy(played);
        return;
    }
    lineup today = *match_lineup(played);
    for (seat *sitter = today.seats; sitter < today.seats + today.count; sitter++) {
        const seat *now = people_find(known, seat_person(sitter));
        if (now) {
            utf8_copy(sitter->name, sizeof sitter->name, now->name);
        }
    }
    match *renamed = match_copy_reseated(played, &today);
    match_seek(renamed, match_throws_with_undone(renamed));
    replay_open(app, renamed);
    match_destroy(renamed);
    match_destroy(played);
}

static void open_answers(shell *app, const album_game *game) {
    problem why;
    match *played = album_open_game(game, &why);
    if (played) {
        answers_open_games(app, marked_games_of(played));
    } else {
        shell_report(app, &why);
    }
}

static void delete_doomed(void *context, shell *app) {
    const game_rows *list = context;
    problem why;
    if (!album_delete(list->book, app->saves, list->doomed, &why)) {
        shell_report(app, &why);
    }
}

// The game that is still on show would only be saved again, so that one has no bin.
static void show_buttons(game_rows *list, shell *app, rect area, const album_game *game,
                         int index) {
    ui *gui = app->gui;
    rect bin = ui_cut_trailing(gui, &area, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, GAP));
    if (game->has_answers &&
        ui_button(gui, ID_AT("answers", index), area,
                  (button){tr("Answers"), ICON_CHECK, .text_size = TEXT_BODY - 2})) {
        open_answers(app, game);
    }
    if ((!app->game || album_id_of(app->game->match) != game->id) &&
        ui_icon_button(gui, ID_AT("delete", index), bin,
                       (button){.text = tr("Delete"), .icon = ICON_TRASH})) {
        list->doomed = game->id;
        phrase text =
            phrase_of(tr("The game on “%s”, played %s, will be gone for good, and so will "
                         "a sticker that only it earned."),
                      design_translate_name(game->board_name, game->squares), day_of(game).text);
        confirmation_open(app, (confirmation){tr("Delete this game?"), text.text, tr("Delete"),
                                              delete_doomed, list});
    }
}

void game_rows_show(game_rows *list, shell *app, scroll *rows, album *book, const people *known) {
    enum { AT_FIRST = 12 };
    ui *gui = app->gui;
    int most = AT_FIRST << 2 * list->older;
    int shown = 0;
    list->book = book;
    for (const album_game *game = book->games; game < book->games + book->count; game++) {
        if (list->person && !album_game_seat(game, list->person)) {
            continue;
        }
        if (shown == 0) {
            scroll_heading(gui, rows, tr("Watch again"));
        }
        rect row = scroll_row(gui, rows, ui_text_px(gui, 76));
        // It has the id of the first game that it brings, so the focus stays in its place.
        if (shown == most) {
            list->older += ui_button(gui, ID_AT("game", shown), row,
                                     (button){.text = tr("Older games"), .icon = ICON_PLUS});
            return;
        }
        float answers = game->has_answers ? fminf(ui_text_px(gui, 170), row.w / 4) : 0;
        rect buttons =
            ui_cut_trailing(gui, &row, ui_px(gui, CONTROL_HEIGHT) + answers, ui_px(gui, GAP));
        tile box = ui_tile(gui, ID_AT("game", shown), row, false, 0);
        if (scroll_shows(rows, row)) {
            draw_game(gui, row, game, known, box);
        }
        if (box.state.clicked) {
            watch(app, game, known);
        }
        show_buttons(list, app, buttons, game, shown++);
    }
}
