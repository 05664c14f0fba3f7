#include "alloc.h"
#include "caption.h"
#include "table.h"

enum { THROW_LINE_HEIGHT = 34 }; // in design units

// The piece, its dice and what came of them; `named` adds who threw, and from where.
static void draw_line(ui *gui, rect area, const match *played, size_t index, bool named) {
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
    if (report->nudge) {
        ui_nudge_token(gui, rect_center(ui_cut_leading(gui, &area, side, gap / 2)), side,
                       report->nudge, 0, side);
    }
    ui_cut_leading(gui, &area, gap, 0);
    phrase outcome = caption_outcome(played, report, &art_theme(gui->look)->words);
    color ink = report->jumps || report->place ? gui->palette->panel_text : gui->palette->panel_dim;
    ui_label(gui, area, outcome.text,
             (text_style){named ? TEXT_BODY - 2 : TEXT_SMALL, ink, ALIGN_LEADING});
}

void throw_list_recent(ui *gui, rect area, const match *played, size_t shown) {
    int lines = (int)fmaxf(roundf(area.h / ui_text_px(gui, THROW_LINE_HEIGHT)), 1);
    for (int i = 0; i < lines && (size_t)i < shown; i++) {
        draw_line(gui, rect_cell(area, 1, lines, i, 0), played, shown - 1 - (size_t)i, false);
    }
}

typedef struct history_line {
    size_t throws; // up to and with this line
    char *change;  // NULL for a throw
} history_line;

typedef struct history_screen {
    const match *match;
    history_line *lines; // oldest first
    size_t count, capacity;
    scroll rows;
} history_screen;

static void show(void *state, shell *app) {
    history_screen *history = state;
    ui *gui = app->gui;
    sheet page = screen_dialog(app, tr("Every throw"), 760, 720);
    text_style dim = {TEXT_SMALL, gui->palette->panel_dim, ALIGN_TRAILING};
    if (history->count == 0) {
        ui_label(gui, page.body, tr("Nobody has thrown yet"),
                 (text_style){TEXT_BODY, dim.ink, ALIGN_CENTER});
    }
    scroll_begin(gui, &history->rows, page.body, true);
    float height = ui_text_px(gui, THROW_LINE_HEIGHT + 8);
    rect all = scroll_row(gui, &history->rows, height * (float)history->count);
    for (size_t i = (size_t)(history->rows.offset / height); i < history->count; i++) {
        rect line = {all.x, all.y + height * (float)i, all.w, height};
        if (!scroll_shows(&history->rows, line)) {
            break;
        }
        canvas_box(gui->canvas, line, ui_px(gui, 10),
                   color_fade(gui->palette->panel_text, i % 2 ? 0 : 0.06f));
        const history_line *shown = &history->lines[history->count - 1 - i];
        rect number = ui_cut_leading(gui, &line, ui_text_px(gui, 46), ui_px(gui, GAP));
        if (shown->change) {
            ui_label(gui, line, shown->change,
                     (text_style){TEXT_BODY - 2, gui->palette->panel_text, ALIGN_LEADING});
        } else {
            ui_label(gui, number, phrase_of("%zu", shown->throws).text, dim);
            draw_line(gui, line, history->match, shown->throws - 1, true);
        }
    }
    scroll_end(gui, &history->rows);
}

static void end(void *state) {
    history_screen *history = state;
    for (size_t i = 0; i < history->count; i++) {
        free(history->lines[i].change);
    }
    free(history->lines);
}

void history_open(shell *app, const match *played, size_t shown_throws) {
    static const screen_kind HISTORY = {
        .name = "history", .dialog = true, .show = show, .end = end};
    history_screen *history = shell_push(app, &HISTORY, sizeof *history);
    history->match = played;
    played_throw at = {0};
    size_t throws = 0;
    for (const log_entry *move; (move = match_next_move(played, &at));) {
        history_line line = {0};
        if (move->kind != ENTRY_THROW) {
            line.change = alloc_text(narrate_change(&at.after, match_lineup(played), move).text);
        } else if (++throws > shown_throws) {
            break;
        }
        line.throws = throws;
        history->lines =
            alloc_grow(history->lines, &history->capacity, history->count + 1, sizeof line);
        history->lines[history->count++] = line;
    }
}
