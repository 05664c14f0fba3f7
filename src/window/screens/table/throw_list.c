#include "throw_list.h"

#include "caption.h"
#include "label.h"
#include "sprites.h"

void throw_list_line(ui *gui, rect area, const match *played, size_t index, bool named) {
    const snl_report *report = match_report(played, index);
    const seat *thrower = &match_lineup(played)->seats[report->player];
    const snl_rules *rules = &match_game(played)->rules;
    float gap = ui_px(gui, 8);
    float side = roundf(area.h * 0.72f);
    ui_character(
        gui, rect_around(rect_center(ui_cut_leading(gui, &area, side, gap)), side, side * 1.15f),
        thrower, MOOD_WAITING);
    if (named) {
        ui_label(gui, ui_cut_leading(gui, &area, area.w * 0.22f, gap), seat_name(thrower),
                 (text_style){TEXT_BODY - 2, gui->palette->panel_text, ALIGN_LEADING});
    }
    for (int i = 0; i < (rules->dice == SNL_DICE_ONE ? 1 : 2); i++) {
        rect spot = ui_cut_leading(gui, &area, side, gap / 2);
        if (i < report->dice.count) {
            ui_die_face(gui, spot, report->dice.faces[i], rules->sides);
        }
    }
    ui_cut_leading(gui, &area, gap, 0);
    phrase outcome = caption_outcome(played, report, &art_theme(gui->look)->words);
    color ink = report->jumps || report->place ? gui->palette->panel_text : gui->palette->panel_dim;
    ui_label(gui, area, outcome.text,
             (text_style){named ? TEXT_BODY - 2 : TEXT_SMALL, ink, ALIGN_LEADING});
}

void throw_list_recent(ui *gui, rect area, const match *played, size_t shown) {
    if (shown == 0) {
        ui_label(gui, area, tr("Throws will be listed here"),
                 (text_style){TEXT_SMALL, gui->palette->panel_dim, ALIGN_CENTER});
    }
    int lines = (int)fmaxf(roundf(area.h / ui_text_px(gui, THROW_LINE_HEIGHT)), 1);
    for (int i = 0; i < lines && (size_t)i < shown; i++) {
        throw_list_line(gui, rect_cell(area, 1, lines, i, 0), played, shown - 1 - (size_t)i, false);
    }
}
