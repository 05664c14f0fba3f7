// One choice of a finished game, on its board: where the piece went, and where it might have gone.
#include "caption.h"
#include "computer.h"
#include "table.h"

typedef struct turning_point_screen {
    const runner *game;
    turning_point moment;
} turning_point_screen;

static const color BETTER = {31, 150, 58, 255}, WORSE = {214, 110, 0, 255};

static void mark_move(ui *gui, const runner *game, const board_place *place, const snl_report *move,
                      color ink) {
    const route *way = move->jumps ? routes_from(game->jumps, move->landed) : NULL;
    int dots = way ? (int)(way->length / 0.36f) : 0;
    for (int i = 1; way && i <= dots; i++) {
        board_mark_dot(gui, board_place_to_pixels(place, route_at(way, (float)i / (float)dots)),
                       place->cell, ink);
    }
    if (move->landed) {
        choice_mark_square(gui, board_place_square(place, move->landed), move,
                           game->drawn->rules.sides, ink, true);
    }
}

static void draw_move(ui *gui, rect area, const match *played, const snl_report *move,
                      const char *title, color ink) {
    const palette *inks = gui->palette;
    canvas_box(gui->canvas, area, ui_px(gui, 16), inks->card);
    canvas_outline(gui->canvas, area, ui_px(gui, 16), ui_px(gui, 5), ink);
    area = rect_inset(area, ui_px(gui, 12));
    rect sign = rect_fit(ui_cut_leading(gui, &area, ui_px(gui, 48), ui_px(gui, GAP)), 1);
    choice_draw_sign(gui, sign, move, match_game(played)->rules.sides, ink);
    ui_label(gui, rect_cut_top(&area, 0.28f * area.h, 0), title,
             (text_style){TEXT_SMALL, inks->card_dim, ALIGN_LEADING});
    bool leads_on = move->to != move->landed || move->place || move->special;
    ui_label(gui, rect_cut_top(&area, (leads_on ? 0.55f : 1) * area.h, 0),
             narrate_choice(move).text, (text_style){TEXT_LARGE, inks->card_text, ALIGN_LEADING});
    if (leads_on) {
        ui_label(gui, area, caption_outcome(played, move, &art_theme(gui->look)->words).text,
                 (text_style){TEXT_SMALL, inks->card_text, ALIGN_LEADING});
    }
}

static phrase verdict_of(double turns_lost) {
    int turns = (int)lround(fmin(fabs(turns_lost), LENGTH_LIMIT_TURNS));
    if (turns == 0) {
        return phrase_of("%s", tr("There was little between them."));
    }
    return phrase_of(turns_lost > 0
                         ? tr_plural("The other way is %d turn quicker, on average.",
                                     "The other way is %d turns quicker, on average.", turns)
                         : tr_plural("Well chosen! That saves %d turn, on average.",
                                     "Well chosen! That saves %d turns, on average.", turns),
                     turns);
}

static void show(void *state, shell *app) {
    const turning_point_screen *shown = state;
    const turning_point *moment = &shown->moment;
    const match *played = shown->game->match;
    const lineup *players = match_lineup(played);
    ui *gui = app->gui;
    bool tall = gui->window.h > gui->window.w;
    sheet page = screen_dialog(app, tr("The choice that mattered most"), 1100, tall ? 1200 : 720);
    float gap = ui_px(gui, GAP);
    rect board = tall ? rect_cut_top(&page.body, roundf(0.52f * page.body.h), gap)
                      : ui_cut_leading(gui, &page.body, roundf(0.56f * page.body.w), 2 * gap);
    board_place place = board_place_fit(grid_of(shown->game->drawn), rect_inset(board, gap));
    gallery_board(app->pictures, gui, ID("turning point"), gui->look, shown->game->drawn, &place,
                  BOARD_FULL);
    color taken = moment->turns_lost > 0 ? WORSE : BETTER;
    color other = moment->turns_lost > 0 ? BETTER : WORSE;
    mark_move(gui, shown->game, &place, &moment->other, other);
    mark_move(gui, shown->game, &place, &moment->taken, taken);
    const seat *mover = &players->seats[moment->taken.player];
    if (moment->taken.from) {
        ui_character(gui, board_place_square(&place, moment->taken.from), mover, MOOD_TURN);
    }

    float row = floorf(fminf((page.body.h - 3 * gap) / 3.7f, ui_text_px(gui, 116)));
    rect top = rect_cut_top(&page.body, row, gap);
    portrait_draw(gui, ui_cut_leading(gui, &top, row, gap), mover, MOOD_TURN);
    ui_label(gui, rect_cut_top(&top, 0.4f * row, 0), phrase_of(tr("Round %d"), moment->round).text,
             (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_LEADING});
    text_style large = {TEXT_LARGE, gui->palette->panel_text, ALIGN_LEADING};
    ui_paragraph(gui, top, narrate_throw(players, moment->taken.player, moment->taken.dice).text,
                 large);
    draw_move(gui, rect_cut_top(&page.body, row, gap), played, &moment->taken,
              tr("What was chosen"), taken);
    draw_move(gui, rect_cut_top(&page.body, row, gap), played, &moment->other, tr("The other way"),
              other);
    large.align = ALIGN_CENTER;
    ui_paragraph(gui, page.body, verdict_of(moment->turns_lost).text, large);
}

void turning_point_open(shell *app, int player) {
    static const screen_kind KIND = {.name = "turning point", .dialog = true, .show = show};
    turning_point moment;
    if (turning_point_of(app->game->match, odds_cache_get(app->game->odds), player, &moment)) {
        turning_point_screen *shown = shell_push(app, &KIND, sizeof *shown);
        *shown = (turning_point_screen){app->game, moment};
    }
}
