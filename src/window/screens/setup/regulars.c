#include "regulars.h"

#include "sprites.h"

#include <string.h>

void regulars_free(regulars *spent) {
    people_free(&spent->known);
}

int regulars_seat_of(const regulars *row, const lineup *players, const seat *who) {
    lineup settled = *players;
    people_identify(&row->known, &settled);
    for (int i = 0; i < settled.count; i++) {
        if (seat_person(&settled.seats[i]) == who->person) {
            return i;
        }
    }
    return -1;
}

void regulars_name_seat(const regulars *row, lineup *players, int player, const char *name) {
    seat *named = &players->seats[player];
    if (strcmp(named->name, name) == 0) {
        return;
    }
    lineup before = *players;
    utf8_copy(named->name, sizeof named->name, name);
    named->person = 0;
    lineup settled = *players;
    people_identify(&row->known, &settled);
    const seat *remembered = people_find(&row->known, seat_person(&settled.seats[player]));
    if (remembered && regulars_seat_of(row, &before, remembered) < 0) {
        people_seat(players, player, remembered);
    }
}

static bool show_regular(ui *gui, widget_id id, rect area, const seat *who, bool seated) {
    tile box = ui_tile(gui, id, area, seated, 0);
    if (seated) {
        canvas_outline(gui->canvas, area, ui_px(gui, CONTROL_RADIUS), ui_px(gui, 3),
                       ui_piece_color(gui, who->color));
    }
    area = rect_inset(area, ui_px(gui, 6));
    ui_character(gui, ui_cut_leading(gui, &area, area.h, ui_px(gui, 4)), who,
                 seated ? MOOD_GLAD : MOOD_WAITING);
    float sign = ui_px(gui, 20);
    ui_cut_trailing(gui, &area, ui_px(gui, 4), 0);
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &area, sign, ui_px(gui, 2))), sign,
            seated ? ICON_CHECK : ICON_PLUS, box.text);
    ui_label(gui, area, who->name, (text_style){TEXT_BODY - 1, box.text, ALIGN_LEADING});
    return box.state.clicked;
}

const seat *regulars_show(regulars *row, ui *gui, scroll *rows, const lineup *players) {
    if (!row->known.all) {
        row->known = people_read();
    }
    int count = row->known.count;
    if (count == 0) {
        return NULL;
    }
    float gap = ui_px(gui, 8);
    rect line = scroll_row(gui, rows, ui_px(gui, 54));
    int fit = clampi((int)(line.w / ui_text_px(gui, 175)), 1, count);
    rect more = fit < count ? ui_cut_trailing(gui, &line, line.h, gap) : (rect){0};
    row->first = fit < count ? row->first : 0;
    line = rect_around(rect_center(line), fminf(line.w, (float)fit * ui_text_px(gui, 200)), line.h);
    const seat *pressed = NULL;
    for (int i = 0; i < fit && row->first + i < count; i++) {
        const seat *who = &row->known.all[row->first + i];
        if (show_regular(gui, ID_AT("regular", i), ui_cell(gui, line, fit, 1, i, gap), who,
                         regulars_seat_of(row, players, who) >= 0)) {
            pressed = who;
        }
    }
    if (fit < count && ui_icon_button(gui, ID("more regulars"), more,
                                      (button){.text = tr("More players"), .icon = ICON_NEXT})) {
        row->first = row->first + fit < count ? row->first + fit : 0;
    }
    return pressed;
}
