#include "board_views.h"
#include "rule_words.h"

#include <limits.h>

static const color WHITE = {255, 255, 255, 255};

void board_mark_square(ui *gui, rect square, color ink) {
    float line = fmaxf(roundf(square.w * 0.065f), 2);
    float halo = fmaxf(roundf(line / 3), 1);
    canvas_outline(gui->canvas, rect_inset(square, -2 * halo), square.w * 0.16f + halo,
                   line + 2 * halo, WHITE);
    canvas_outline(gui->canvas, rect_inset(square, -halo), square.w * 0.16f, line, ink);
}

void board_mark_dot(ui *gui, point at, float cell, color ink) {
    float radius = fmaxf(0.075f * cell, 2);
    canvas_disc(gui->canvas, at, radius * 1.4f, WHITE);
    canvas_disc(gui->canvas, at, radius, ink);
}

void board_mark_jump(ui *gui, const board_place *place, const route *way) {
    color ink = gui->palette->button_edge;
    rect clip = board_view_clip(gui, place);
    int dots = (int)(way->length / 0.36f);
    for (int i = 1; i < dots; i++) {
        board_mark_dot(gui, board_place_to_pixels(place, route_at(way, (float)i / (float)dots)),
                       0.8f * place->cell, ink);
    }
    board_mark_square(gui, board_place_square(place, way->jump.from), ink);
    board_mark_square(gui, board_place_square(place, way->jump.to), ink);
    canvas_clip(gui->canvas, clip);
}

void board_explain_jump(ui *gui, const board_place *place, const route *way) {
    board_mark_jump(gui, place, way);
    rect end = board_place_square(place, way->jump.to);
    bool end_shows = rect_contains(board_place_frame(place), rect_center(end));
    ui_tip(gui, end_shows ? end : board_place_square(place, way->jump.from),
           narrate_jump(&art_theme(gui->look)->words, way->jump).text);
}

void board_explain_special(ui *gui, const board_place *place, const snl_board *board, int square) {
    snl_special special = snl_board_special_on(board, square);
    if (!special.kind) {
        return;
    }
    int end = snl_board_jump_from(board, square);
    rect clip = board_view_clip(gui, place);
    board_mark_square(gui, board_place_square(place, end ? end : square),
                      gui->palette->button_edge);
    canvas_clip(gui->canvas, clip);
    ui_tip(gui, board_place_square(place, square), special_name(special).text);
}

void board_mark_path(ui *gui, const playfield *field, const director *showing) {
    const beat *playing = director_beat(showing);
    const timeline *move = &showing->move;
    if (!playing || playing->kind == BEAT_THROW || showing->counted != INT_MAX) {
        return;
    }
    color ink = ui_piece_color(gui, match_lineup(showing->match)->seats[move->report.player].color);
    bool hops_ahead = false;
    for (const beat *next = playing; next < move->beats + move->count; next++) {
        if (next->kind == BEAT_HOP && next->to != move->report.landed) {
            point middle = rect_center(playfield_square(field, next->to));
            board_mark_dot(gui, (point){middle.x, middle.y + 0.24f * field->board.cell},
                           field->board.cell, ink);
        }
        hops_ahead |= next->kind == BEAT_HOP;
    }
    if (hops_ahead) {
        board_mark_square(gui, playfield_square(field, move->report.landed), ink);
    }
}

void choice_draw_sign(ui *gui, rect area, const snl_report *move, int sides, color ink) {
    if (move->nudge) {
        ui_nudge_token(gui, rect_center(area), area.w, move->nudge, 0, area.w);
    } else {
        canvas_box(gui->canvas, rect_inset(area, -ui_px(gui, 2)), area.w * 0.24f, ink);
        ui_die_face(gui, area, move->steps, move->steps > sides ? 2 * sides : sides);
    }
}

void choice_mark_square(ui *gui, rect area, const snl_report *move, int sides, color ink,
                        bool bold) {
    canvas_box(gui->canvas, area, area.w * 0.16f, color_fade(ink, bold ? 0.4f : 0.2f));
    board_mark_square(gui, area, ink);
    rect corner = {area.x + area.w * 0.42f, area.y + area.h * 0.42f, area.w * 0.48f,
                   area.w * 0.48f};
    choice_draw_sign(gui, corner, move, sides, ink);
}

void board_show_label(ui *gui, const board_place *place, int square, const char *label,
                      image *picture) {
    rect frame = board_place_frame(place);
    rect at = board_place_square(place, square);
    float pad = ui_px(gui, 20);
    text_style style = {46, gui->palette->card_text, ALIGN_CENTER};
    float most_width =
        fmaxf(frame.w * 0.86f, fminf(ui_px(gui, 420), gui->window.w * 0.6f)) - 2 * pad;
    point shown = picture ? (point){(float)picture->width, (float)picture->height} : (point){0, 0};
    float width =
        fmaxf(label ? fminf(ui_label_width(gui, label, style.size) + pad, most_width) : 0, shown.x);
    float words = label ? fminf(ui_paragraph_height(gui, width, label, style),
                                gui->window.h * (picture ? 0.12f : 0.26f))
                        : 0;
    float height = words + (picture ? shown.y + 0.6f * pad : 0);

    rect banner = rect_around(rect_center(at), width + 2 * pad, height + 1.4f * pad);
    bool below = rect_center(at).y < rect_center(frame).y;
    banner.y = roundf(below ? at.y + at.h + pad : at.y - banner.h - pad);
    if (picture) {
        banner.y = roundf(clampf(banner.y, 0, gui->window.h - banner.h));
    }
    banner.x =
        roundf(fmaxf(clampf(banner.x, frame.x + pad, frame.x + frame.w - banner.w - pad), pad));
    color edge = gui->palette->button_edge;
    canvas_shape(gui->canvas, (shape){.area = rect_moved(banner, 0, pad / 4),
                                      .radius = pad,
                                      .fill = {0, 0, 0, 100},
                                      .softness = pad * 0.7f});
    for (int i = 1; i <= 2; i++) {
        point step = {rect_center(at).x, below ? banner.y - 0.42f * pad * (float)i
                                               : banner.y + banner.h + 0.42f * pad * (float)i};
        canvas_disc(gui->canvas, step, pad * (0.3f - 0.08f * (float)i), edge);
    }
    canvas_box(gui->canvas, banner, pad, gui->palette->card);
    canvas_outline(gui->canvas, banner, pad, ui_px(gui, 4), edge);
    rect inside = rect_around(rect_center(banner), width, height);
    if (picture) {
        canvas_sprite(gui->canvas, picture,
                      transform_at(roundf(rect_center(banner).x - shown.x / 2), banner.y + pad));
    }
    if (label) {
        ui_paragraph(gui, rect_cut_bottom(&inside, words, 0), label, style);
    }
}
