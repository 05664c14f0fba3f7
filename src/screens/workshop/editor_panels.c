#include "editor_panels.h"

#include "heat_map.h"
#include "preview_dialog.h"
#include "sheet.h"

typedef struct hint {
    icon sign;
    phrase text;
} hint;

enum { HINTS = 3 };

static void list_hints(const ui *gui, bool carrying, input last_used, hint hints[HINTS]) {
    const jump_words *words = &art_theme(gui->look)->words;
    bool controller = last_used.controller;
    if (carrying) {
        const char *drop = !gui->keyboard ? tr("Put this end on its square")
                           : controller   ? tr("A puts it down, and B puts it back")
                                          : tr("Space puts it down, Esc puts it back");
        hints[0] = (hint){ICON_LADDER, phrase_of(tr("%s: it ends higher up"), words->ladder)};
        hints[1] = (hint){ICON_SNAKE, phrase_of(tr("%s: it ends lower down"), words->snake)};
        hints[2] = (hint){ICON_HAND, phrase_of("%s", drop)};
    } else if (!gui->keyboard) {
        hints[0] = (hint){ICON_LADDER, phrase_of(tr("%s: drag up the board"), words->ladder)};
        hints[1] = (hint){ICON_SNAKE, phrase_of(tr("%s: drag down the board"), words->snake)};
        const char *choose = last_used.finger ? tr("Tap a square for labels and specials")
                                              : tr("Click a square for labels and specials");
        hints[2] = (hint){ICON_HAND, phrase_of("%s", choose)};
    } else if (controller) {
        hints[0] = (hint){ICON_GRID, phrase_of("%s", tr("A: change this square"))};
        hints[1] = (hint){ICON_TRASH, phrase_of("%s", tr("X: remove what is on it"))};
        hints[2] = (hint){ICON_NEXT, phrase_of("%s", tr("Y: go to the buttons"))};
    } else {
        hints[0] =
            (hint){ICON_LADDER, phrase_of(tr("Space: %s or %s"), words->ladder, words->snake)};
        hints[1] = (hint){ICON_TEXT, phrase_of("%s", tr("L: write a label"))};
        hints[2] = (hint){ICON_GRID, phrase_of("%s", tr("Enter: more for this square"))};
    }
}

void editor_guide_draw(ui *gui, rect area, const jump_drag *drag, input last_used) {
    if (drag->refused) {
        preview_dialog_warning(gui, area, preview_dialog_sentence(&drag->why).text);
        return;
    }
    const palette *inks = gui->palette;
    hint hints[HINTS];
    list_hints(gui, drag->holding, last_used, hints);
    canvas_box(gui->canvas, area, ui_px(gui, 18), inks->card);
    area = rect_inset(area, ui_px(gui, 8));
    for (int i = 0; i < HINTS; i++) {
        rect line = rect_cell(area, 1, HINTS, i, 0);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &line, ui_px(gui, 40), ui_px(gui, 4))),
                ui_px(gui, 23), hints[i].sign, inks->card_dim);
        ui_label(gui, line, hints[i].text.text,
                 (text_style){TEXT_SMALL + 1, inks->card_text, ALIGN_LEADING});
    }
}

bool editor_odds_show(ui *gui, rect area, grid squares, const odds_preview_figures *figures,
                      int *players) {
    float space = ui_px(gui, 8);
    ui_panel(gui, area);
    area = rect_inset(area, ui_px(gui, 13));
    rect count_area = rect_cut_bottom(&area, fminf(ui_px(gui, 44), area.h * 0.21f), space);
    rect tables = ui_cut_trailing(gui, &count_area, count_area.h, space);
    phrase count = phrase_of(tr_plural("for %d player", "for %d players", *players), *players);
    ui_stepper(gui, "players", count_area, count.text, players, 1, SNL_MAX_PLAYERS);
    bool asked = ui_icon_button(gui, ID("lesson"), tables,
                                (button){tr("Tables for a probability lesson"), ICON_LIST,
                                         .flags = figures->playable ? 0 : WIDGET_DISABLED});
    if (!figures->known || !figures->playable) {
        odds_preview_draw(gui, area, figures);
        return asked;
    }
    odds_preview_draw(gui, rect_cut_top(&area, ui_text_px(gui, 54), space), figures);
    rect map = ui_cut_trailing(gui, &area, fminf(area.h, area.w * 0.35f), 2 * space);
    odds_preview_draw_histogram(gui, area, figures);
    heat_map_draw(gui, map, squares, figures);
    return asked;
}
