#include "charts.h"

#include "buffer.h"
#include "hash.h"
#include "label.h"
#include "sprites.h"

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
    for (size_t i = 0; i <= points; i++) {
        size_t after = i * throws / points;
        bool idle = points == throws && i > 0 && i < points &&
                    match_report(played, after - 1)->player != player &&
                    !match_report(played, after - 1)->bumped[player];
        if (!idle) {
            snl_game game = match_game_after(played, after);
            buffer_printf(svg, "%c%d %d", i ? 'L' : 'M',
                          (int)(10 * (plot.x + plot.w * (float)i / (float)points)),
                          (int)(10 * height_of(plot, &game, player)));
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

void chart_race(ui *gui, rect area, const match *played) {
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
    image *lines = image_cache_find(gui->images, key);
    lines =
        lines ? lines : image_cache_keep(gui->images, key, draw_lines(gui, played, size, margin));
    canvas_sprite(gui->canvas, lines, transform_at(roundf(area.x), roundf(area.y)));
    for (int player = 0; player < game->players; player++) {
        point end = {plot.x + plot.w + token * (0.3f + 0.1f * (float)player),
                     height_of(plot, game, player)};
        ui_character(gui, rect_around(end, token, token), &match_lineup(played)->seats[player],
                     MOOD_WAITING);
    }
}

void chart_faces(ui *gui, rect area, const tally *sum, int sides) {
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
