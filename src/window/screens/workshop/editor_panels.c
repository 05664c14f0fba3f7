#include "editor_panels.h"

#include "heat_map.h"
#include "preview_dialog.h"
#include "sheet.h"

typedef struct hint {
    icon sign;
    phrase text;
} hint;

enum { HINTS = 3 };

static void list_hints(const ui *gui, const jump_drag *drag, input last_used, hint hints[HINTS]) {
    const jump_words *words = &art_theme(gui->look)->words;
    bool controller = last_used.controller;
    if (drag->holding) {
        const char *drop = !gui->keyboard ? tr("Put it on its square")
                           : controller   ? tr("A puts it down, and B puts it back")
                                          : tr("Space puts it down, Esc puts it back");
        hints[0] = (hint){ICON_LADDER, phrase_of(tr("%s: it ends higher up"), words->ladder)};
        hints[1] = (hint){ICON_SNAKE, phrase_of(tr("%s: it ends lower down"), words->snake)};
        hints[2] = (hint){ICON_HAND, phrase_of("%s", drop)};
        if (drag->carried != CARGO_JUMP) {
            const char *moving =
                drag->carried == CARGO_GOAL ? tr("Moving the goal") : tr("Moving a special square");
            hints[0] = (hint){ICON_SPARKLE, phrase_of("%s", moving)};
            hints[1] = (hint){ICON_CLOCK, phrase_of("%s", tr("The length follows as it moves"))};
        }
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

static bool show_offer(ui *gui, rect area, int unreal) {
    ui_panel(gui, area);
    area = rect_inset(area, ui_px(gui, 11));
    rect offer = rect_cut_bottom(&area, area.h * 0.58f, ui_px(gui, 4));
    phrase note = phrase_of(
        tr_plural("%d label is only words so far", "%d labels are only words so far", unreal),
        unreal);
    ui_label(gui, area, note.text,
             (text_style){TEXT_SMALL + 1, gui->palette->panel_text, ALIGN_CENTER});
    return ui_button(
        gui, ID("make real"), offer,
        (button){tr_plural("Make it a special square", "Make them special squares", unreal),
                 ICON_SPARKLE, .text_size = TEXT_BODY - 2});
}

bool editor_guide_show(ui *gui, rect area, const jump_drag *drag, input last_used, int unreal) {
    if (drag->refused) {
        preview_dialog_warning(gui, area, preview_dialog_sentence(&drag->why).text);
        return false;
    }
    if (unreal > 0 && !drag->holding) {
        return show_offer(gui, area, unreal);
    }
    const palette *inks = gui->palette;
    hint hints[HINTS];
    list_hints(gui, drag, last_used, hints);
    canvas_box(gui->canvas, area, ui_px(gui, 18), inks->card);
    area = rect_inset(area, ui_px(gui, 8));
    for (int i = 0; i < HINTS; i++) {
        rect line = rect_cell(area, 1, HINTS, i, 0);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &line, ui_px(gui, 40), ui_px(gui, 4))),
                ui_px(gui, 23), hints[i].sign, inks->card_dim);
        ui_label(gui, line, hints[i].text.text,
                 (text_style){TEXT_SMALL + 1, inks->card_text, ALIGN_LEADING});
    }
    return false;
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
