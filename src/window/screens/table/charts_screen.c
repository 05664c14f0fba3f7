#include "charts_screen.h"

#include "alloc.h"
#include "celebration.h"
#include "charts.h"
#include "pick_score.h"
#include "screens.h"
#include "sheet.h"
#include "sprites.h"

typedef struct charts_screen {
    const match *match;
    tally sum;
    pick_score picks[SNL_MAX_PLAYERS];
} charts_screen;

static void draw_jump(ui *gui, rect area, icon sign, snl_jump jump, color ink) {
    float side = fminf(area.h * 0.85f, ui_text_px(gui, 20));
    ui_icon(gui, rect_center(ui_cut_leading(gui, &area, side, side / 4)), side, sign, ink);
    phrase text =
        jump.from ? phrase_of(tr("%d to %d"), jump.from, jump.to) : phrase_of("%s", tr("none"));
    ui_label(gui, area, text.text, (text_style){TEXT_SMALL - 1, ink, ALIGN_LEADING});
}

static void draw_player(const charts_screen *results, ui *gui, rect area, int player) {
    const palette *inks = gui->palette;
    const snl_game *game = match_game(results->match);
    const seat *sitter = &match_lineup(results->match)->seats[player];
    int place = snl_game_place(game, player);
    bool winner = place == 1;
    float radius = ui_px(gui, 16);
    canvas_box(gui->canvas, area, radius,
               winner ? inks->card : color_fade(inks->panel_text, 0.08f));
    if (winner) {
        canvas_outline(gui->canvas, area, radius, ui_px(gui, 4),
                       ui_piece_color(gui, sitter->color));
    }
    color text = winner ? inks->card_text : inks->panel_text;
    color dim = winner ? inks->card_dim : inks->panel_dim;
    rect portrait = ui_cut_leading(gui, &area, fminf(area.h * 0.85f, area.w * 0.24f), 0);
    ui_character(gui, rect_inset(rect_fit(portrait, 1), 0.06f * portrait.w), sitter,
                 winner ? MOOD_WINNING : MOOD_GLAD);
    ui_cut_trailing(gui, &area, ui_px(gui, 14), 0);

    area =
        rect_around(rect_center(area), area.w, fminf(area.h - ui_px(gui, 4), ui_text_px(gui, 62)));
    rect top = rect_cut_top(&area, area.h * 0.56f, 0);
    float size = fminf(winner ? TEXT_LARGE + 2 : TEXT_LARGE - 2,
                       top.h * 0.85f / (gui->unit * gui->text_zoom));
    phrase standing = place ? phrase_of("%s", narrate_place(place))
                            : phrase_of(tr("Square %d"), game->squares[player]);
    float taken =
        ui_label(gui, top, standing.text,
                 (text_style){place ? size : TEXT_SMALL, place ? text : dim, ALIGN_TRAILING});
    ui_cut_trailing(gui, &top, taken, ui_px(gui, 6));
    if (winner) {
        ui_icon(gui, rect_center(ui_cut_trailing(gui, &top, top.h * 0.8f, ui_px(gui, 6))),
                top.h * 0.8f, ICON_TROPHY, inks->button_edge);
    }
    ui_label(gui, top, seat_name(sitter), (text_style){size, text, ALIGN_LEADING});
    draw_jump(gui, ui_cell(gui, area, 2, 1, 0, 0), ICON_LADDER, results->sum.longest_climb[player],
              dim);
    draw_jump(gui, ui_cell(gui, area, 2, 1, 1, 0), ICON_SNAKE, results->sum.longest_slide[player],
              dim);
}

// Takes its room from the top of `room`.
static void draw_places(const charts_screen *results, ui *gui, rect *room, float most_height,
                        bool with_portrait) {
    int players = match_lineup(results->match)->count;
    float gap = ui_px(gui, 8);
    float key_height = ui_text_px(gui, 22);
    float share = (most_height - key_height) / ((float)players + 0.3f) - gap;
    float height = floorf(fminf(share, ui_text_px(gui, 92)));
    // A short list leaves room for the winner's portrait.
    float spare = floorf((share - height) * ((float)players + 0.3f));
    if (with_portrait && spare > ui_px(gui, 110)) {
        rect portrait = rect_fit(rect_cut_top(room, spare - gap, gap), 1);
        const seat *winner = &match_lineup(results->match)->seats[results->sum.standing[0]];
        celebration_draw_rosette(gui, rect_center(portrait), 0.4f * portrait.h, winner->color);
        ui_character(gui, rect_inset(portrait, 0.22f * portrait.h), winner, MOOD_WINNING);
    }
    for (int i = 0; i < players; i++) {
        draw_player(results, gui, rect_cut_top(room, i ? height : roundf(height * 1.3f), gap),
                    results->sum.standing[i]);
    }
    // It may spread into the gaps, on a second line.
    rect key = rect_cut_top(room, key_height, gap);
    ui_label(gui, rect_around(rect_center(key), key.w, key.h + gap),
             tr("With each player’s longest climb and longest slide"),
             (text_style){TEXT_SMALL - 2, gui->palette->panel_dim, ALIGN_CENTER});
}

// Takes its room from the bottom of `room`, and none in a game without picks.
static void draw_picks(const charts_screen *results, ui *gui, rect *room) {
    const lineup *players = match_lineup(results->match);
    int pickers[SNL_MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < players->count; player++) {
        pickers[count] = player;
        count += results->picks[player].picks > 0;
    }
    int columns = count > 2 ? 2 : 1;
    int rows = (count + columns - 1) / columns;
    float gap = ui_px(gui, GAP);
    rect area = rect_cut_bottom(room, (float)rows * ui_text_px(gui, 38), count ? gap : 0);
    for (int i = 0; i < count; i++) {
        pick_score score = results->picks[pickers[i]];
        const seat *sitter = &players->seats[pickers[i]];
        rect row = ui_cell(gui, area, columns, rows, i, 2);
        ui_character(gui, ui_cut_leading(gui, &row, row.h, gap / 2), sitter, MOOD_GLAD);
        phrase text = phrase_of(tr_plural("%s picked the best die %d time out of %d",
                                          "%s picked the best die %d times out of %d", score.best),
                                seat_name(sitter), score.best, score.picks);
        ui_paragraph(gui, row, text.text,
                     (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING});
    }
}

static void show(void *state, shell *app) {
    const charts_screen *results = state;
    ui *gui = app->gui;
    bool tall = gui->window.h > gui->window.w;
    sheet page = ui_dialog(gui, tr("How it went"), 1100, tall ? 1100 : 700);
    float gap = ui_px(gui, GAP);
    rect places =
        tall ? page.body : ui_cut_leading(gui, &page.body, roundf(page.body.w * 0.4f), 1.5f * gap);
    draw_places(results, gui, &places, tall ? places.h * 0.48f : places.h, !tall);
    rect charts = tall ? places : page.body;
    draw_picks(results, gui, &charts);
    chart_faces(gui, rect_cut_bottom(&charts, roundf(charts.h * 0.4f), gap), &results->sum,
                match_game(results->match)->rules.sides);
    chart_race(gui, charts, results->match);
    if (page.leaving) {
        shell_pop(app);
    }
}

void charts_open(shell *app, const match *played) {
    static const screen_kind CHARTS = {
        .name = "charts", .dialog = true, .show = show, .destroy = free};
    charts_screen *results = alloc_zeroed(1, sizeof *results);
    *results = (charts_screen){.match = played, .sum = tally_of(played)};
    if (match_game(played)->rules.dice == SNL_DICE_PICK) {
        pick_scores_of(played, odds_cache_get(app->game->odds), results->picks);
    }
    shell_push(app, &CHARTS, results);
}
