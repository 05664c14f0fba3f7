// The figures of a finished game: places, the story of the race, and the faces thrown.
#include "awards.h"
#include "buffer.h"
#include "computer.h"
#include "narration.h"
#include "table.h"

// A longer game is sampled, since more points than this would only blur.
enum { MOST_POINTS = 240 };

static rect begin_chart(ui *gui, rect area, const char *title, const char *note) {
    canvas_box(gui->canvas, area, ui_px(gui, 16), gui->palette->card);
    area = rect_inset(area, ui_px(gui, 12));
    rect top = rect_cut_top(&area, ui_text_px(gui, 24), ui_px(gui, 6));
    ui_cut_leading(gui, &top,
                   ui_label(gui, top, title,
                            (text_style){TEXT_BODY - 1, gui->palette->card_text, ALIGN_LEADING}),
                   ui_px(gui, 14));
    ui_label(gui, top, note, (text_style){TEXT_SMALL - 1, gui->palette->card_dim, ALIGN_TRAILING});
    return area;
}

static float height_of(rect plot, const snl_game *game, int player) {
    return plot.y +
           plot.h * (1 - (float)game->squares[player] / (float)snl_board_squares(game->board));
}

// Whole numbers in tenths of a pixel, so that the locale cannot get into the SVG.
static void add_line(buffer *svg, const match *played, int player, rect plot, float thickness,
                     color ink) {
    size_t throws = match_throw_count(played);
    size_t points = throws < MOST_POINTS ? throws : MOST_POINTS;
    buffer_printf(svg,
                  "<path fill='none' stroke='#%02x%02x%02x' stroke-width='%d' "
                  "stroke-linejoin='round' stroke-linecap='round' d='",
                  ink.r, ink.g, ink.b, (int)(10 * thickness));
    bool begun = false;
    for (size_t i = 0; i <= points && points > 0; i++) {
        size_t after = i * throws / points;
        // With the changes that came next, so that a line begins where its piece was put down.
        snl_game game = after < throws ? match_game_before(played, after) : *match_game(played);
        if (player >= game.players || game.left[player]) {
            continue;
        }
        bool idle = points == throws && begun && i < points &&
                    match_report(played, after - 1)->player != player &&
                    !match_report(played, after - 1)->bumped[player];
        if (!idle) {
            buffer_printf(svg, "%c%d %d", begun ? 'L' : 'M',
                          (int)(10 * (plot.x + plot.w * (float)i / (float)points)),
                          (int)(10 * height_of(plot, &game, player)));
            begun = true;
        }
    }
    buffer_add(svg, "'/>");
}

static image *draw_lines(ui *gui, const match *played, rect size, float margin) {
    const lineup *players = match_lineup(played);
    buffer svg = {0};
    buffer_printf(&svg, "<svg width='%d' height='%d'>", 10 * (int)size.w, 10 * (int)size.h);
    for (int player = 0; player < players->count; player++) {
        color ink = ui_piece_color(gui, players->seats[player].color);
        add_line(&svg, played, player, rect_inset(size, margin), 0.9f * margin,
                 color_mix(ink, gui->palette->card_text, 0.45f));
        add_line(&svg, played, player, rect_inset(size, margin), 0.6f * margin, ink);
    }
    buffer_add(&svg, "</svg>");
    image *lines = image_from_svg(svg.bytes, svg.length, (int)size.w, (int)size.h);
    buffer_free(&svg);
    return lines ? lines : image_create(IMAGE_TRANSLUCENT, 1, 1);
}

// Each player's square, throw by throw.
static void chart_race(ui *gui, rect area, const match *played) {
    const snl_game *game = match_game(played);
    area = begin_chart(
        gui, area, tr("The race"),
        phrase_of(
            tr("%s, %s"),
            phrase_of(tr_plural("%d round", "%d rounds", game->round), game->round).text,
            phrase_of(tr_plural("%zu throw", "%zu throws", (long long)match_throw_count(played)),
                      match_throw_count(played))
                .text)
            .text);
    float token = ui_px(gui, 28);
    rect scale = rect_cut_left(&area, ui_text_px(gui, 32), ui_px(gui, 4));
    rect_cut_right(&area, token, 0);
    rect_cut_top(&area, token / 4, 0);
    float margin = ui_px(gui, 5);
    rect plot = rect_inset(area, margin);
    for (int half = 0; half <= 2; half++) {
        float y = roundf(plot.y + plot.h * (1 - (float)half / 2));
        canvas_box(gui->canvas, (rect){plot.x, y, plot.w, 1}, 0,
                   color_fade(gui->palette->card_dim, 0.35f));
        ui_label(gui, (rect){scale.x, y - token / 2, scale.w, token},
                 phrase_of("%d", snl_board_squares(game->board) * half / 2).text,
                 (text_style){TEXT_SMALL - 3, gui->palette->card_dim, ALIGN_RIGHT});
    }

    rect size = {0, 0, fmaxf(floorf(area.w), 1), fmaxf(floorf(area.h), 1)};
    uint64_t key = HASH_VALUE(hash_text(HASH_START, "race"), size);
    key = hash_number(key, (int64_t)design_hash_game(match_design(played)));
    for (size_t i = 0; i < match_throw_count(played); i++) {
        const snl_report *report = match_report(played, i);
        key = hash_number(key, report->to * PLAYER_COLOR_COUNT +
                                   (int)match_lineup(played)->seats[report->player].color);
    }
    key = hash_number(key, (int64_t)match_entry_count(played));
    image *lines = UI_CACHED(gui, key, draw_lines(gui, played, size, margin));
    canvas_sprite(gui->canvas, lines, transform_at(roundf(area.x), roundf(area.y)));
    for (int player = 0; player < game->players; player++) {
        if (game->left[player]) {
            continue;
        }
        point end = {plot.x + plot.w + token * (0.3f + 0.1f * (float)player),
                     height_of(plot, game, player)};
        ui_character(gui, rect_around(end, token, token), &match_lineup(played)->seats[player],
                     MOOD_WAITING);
    }
}

// How often each face came up, beside what a fair die would give.
static void chart_faces(ui *gui, rect area, const tally *sum, int sides) {
    enum { MOST_LABELLED = 12 };
    const palette *inks = gui->palette;
    double fewest = fmax(sum->fair_count - sum->fair_spread, 0);
    double most = sum->fair_count + sum->fair_spread;
    phrase fair =
        phrase_of(tr("Fair: about %.0f each, usually %.0f to %.0f"), sum->fair_count, fewest, most);
    area = sum->tells_fairness ? begin_chart(gui, area, tr("Was the die fair?"), fair.text)
                               : begin_chart(gui, area, tr("What was thrown"), "");
    bool labelled = sides <= MOST_LABELLED;
    rect legend = rect_cut_bottom(&area, ui_px(gui, 26), ui_px(gui, 4));
    rect_cut_top(&area, labelled ? ui_text_px(gui, 18) : 0, 0);
    double top = sum->tells_fairness ? most : 1;
    for (int face = 1; face <= sides; face++) {
        top = fmax(top, sum->faces[face]);
    }
    float per_throw = area.h / (float)top;
    float base = area.y + area.h;
    if (sum->tells_fairness) {
        canvas_box(gui->canvas,
                   (rect){area.x, base - (float)most * per_throw, area.w,
                          (float)(most - fewest) * per_throw},
                   ui_px(gui, 4), color_fade(inks->card_dim, 0.13f));
        canvas_box(gui->canvas,
                   (rect){area.x, roundf(base - (float)sum->fair_count * per_throw), area.w,
                          ui_px(gui, 2)},
                   0, color_fade(inks->card_dim, 0.55f));
    }
    text_style figure = {TEXT_SMALL - 1, inks->card_text, ALIGN_CENTER};
    for (int face = 1; face <= sides; face++) {
        rect column = rect_cell(area, sides, 1, face - 1, 0);
        rect bar = rect_cut_bottom(&column, fmaxf((float)sum->faces[face] * per_throw, 1), 0);
        canvas_box(gui->canvas,
                   rect_around(rect_center(bar), fminf(bar.w * 0.7f, ui_px(gui, 44)), bar.h),
                   ui_px(gui, 4), inks->button_edge);
        rect below = rect_cell(legend, sides, 1, face - 1, 0);
        if (labelled) {
            rect count = rect_around((point){rect_center(bar).x, bar.y - legend.h * 0.45f},
                                     fminf(bar.w, 1.3f * legend.h), legend.h * 0.72f);
            canvas_box(gui->canvas, count, count.h, inks->card);
            ui_label(gui, count, phrase_of("%d", sum->faces[face]).text, figure);
            canvas_box(gui->canvas, rect_inset(rect_fit(below, 1), -1), below.h / 4.5f,
                       inks->card_dim);
            ui_die_face(gui, below, face, sides);
        } else if (face == 1 || face % 10 == 0) {
            ui_label(gui, rect_around(rect_center(below), 2 * legend.h, legend.h),
                     phrase_of("%d", face).text, figure);
        }
    }
}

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
    phrase standing =
        place ? phrase_of("%s", narrate_place(place)) : narrate_whereabouts(game, player);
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
static void show_picks(const charts_screen *results, shell *app, rect *room) {
    ui *gui = app->gui;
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
    rect area = rect_cut_bottom(room, (float)rows * ui_text_px(gui, columns > 1 ? 60 : 48),
                                count ? gap : 0);
    for (int i = 0; i < count; i++) {
        pick_score score = results->picks[pickers[i]];
        const seat *sitter = &players->seats[pickers[i]];
        rect row = ui_cell(gui, area, columns, rows, i, gap / 3);
        tile box = ui_tile(gui, ID_AT("turning point", pickers[i]), row, false, 0);
        if (box.state.hovered || box.state.ringed) {
            ui_tip(gui, row, tr("The choice that mattered most"));
        }
        if (box.state.clicked) {
            turning_point_open(app, pickers[i]);
        }
        row = rect_inset(row, ui_px(gui, 3));
        float arrow = ui_px(gui, 18);
        ui_icon(gui, rect_center(ui_cut_trailing(gui, &row, arrow, 0)), arrow, ICON_NEXT, box.text);
        ui_character(gui, rect_fit(ui_cut_leading(gui, &row, ui_px(gui, 36), gap / 3), 1), sitter,
                     MOOD_GLAD);
        phrase text = phrase_of(tr_plural("%s made the best choice %d time out of %d",
                                          "%s made the best choice %d times out of %d", score.best),
                                seat_name(sitter), score.best, score.picks);
        ui_paragraph(gui, row, text.text,
                     (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING});
    }
}

static void show(void *state, shell *app) {
    const charts_screen *results = state;
    ui *gui = app->gui;
    bool tall = gui->window.h > gui->window.w;
    sheet page = screen_dialog(app, tr("How it went"), 1100, tall ? 1100 : 700);
    float gap = ui_px(gui, GAP);
    rect places =
        tall ? page.body : ui_cut_leading(gui, &page.body, roundf(page.body.w * 0.4f), 1.5f * gap);
    draw_places(results, gui, &places, tall ? places.h * 0.48f : places.h, !tall);
    rect charts = tall ? places : page.body;
    show_picks(results, app, &charts);
    chart_faces(gui, rect_cut_bottom(&charts, roundf(charts.h * 0.4f), gap), &results->sum,
                match_game(results->match)->rules.sides);
    chart_race(gui, charts, results->match);
}

void charts_open(shell *app, const match *played) {
    static const screen_kind CHARTS = {.name = "charts", .dialog = true, .show = show};
    charts_screen *results = shell_push(app, &CHARTS, sizeof *results);
    *results = (charts_screen){.match = played, .sum = tally_of(played)};
    if (rules_have_choices(&match_game(played)->rules)) {
        pick_scores_of(played, odds_cache_get(app->game->odds), results->picks);
    }
}
