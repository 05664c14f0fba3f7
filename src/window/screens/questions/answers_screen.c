// Each player's right answers and the questions that were missed, and a file of the same.
#include "answer_sheet.h"
#include "lesson_tables.h"
#include "question_screens.h"

typedef struct answers_screen {
    const match *played;
    answer_sheet marks;
    phrase file_stem;
    file_path saved; // empty until it has been
    scroll rows;
} answers_screen;

static void draw_player(ui *gui, rect area, const answer_sheet *marks, int player) {
    const palette *inks = gui->palette;
    const seat *sitter = &marks->players.seats[player];
    int asked = marks->asked[player];
    int right = marks->right[player];
    float gap = ui_px(gui, GAP);
    canvas_box(gui->canvas, area, ui_px(gui, CONTROL_RADIUS), inks->card);
    area = rect_inset(area, ui_px(gui, 8));
    ui_character(gui, ui_cut_leading(gui, &area, area.h, gap), sitter, MOOD_GLAD);
    ui_cut_trailing(gui, &area, gap / 2, 0);
    ui_meter(gui, rect_cut_bottom(&area, ui_px(gui, 10), 0),
             asked ? (float)right / (float)asked : 0, RIGHT_ANSWER_GREEN,
             color_fade(inks->card_text, 0.14f));
    ui_label(gui, rect_cut_top(&area, area.h * 0.52f, 0), seat_name(sitter),
             (text_style){TEXT_LARGE - 2, inks->card_text, ALIGN_LEADING});
    phrase score = asked ? phrase_of(tr_plural("%d right out of %d", "%d right out of %d", right),
                                     right, asked)
                         : phrase_of("%s", tr("Not asked yet"));
    ui_label(gui, area, score.text, (text_style){TEXT_BODY - 1, inks->card_text, ALIGN_LEADING});
}

static void draw_players(answers_screen *report, ui *gui) {
    int listed[SNL_MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < report->marks.players.count; player++) {
        if (answer_sheet_lists(&report->marks, player)) {
            listed[count++] = player;
        }
    }
    int columns = count % 3 == 0 && report->rows.rest.w > ui_text_px(gui, 800) ? 3 : 2;
    rect row = {0};
    for (int i = 0; i < count; i++) {
        row = i % columns ? row : scroll_row(gui, &report->rows, ui_text_px(gui, 92));
        draw_player(gui, ui_cell(gui, row, columns, 1, i % columns, ui_px(gui, GAP)),
                    &report->marks, listed[i]);
    }
}

static void draw_missed(answers_screen *report, ui *gui, const missed_question *missed) {
    const palette *inks = gui->palette;
    float gap = ui_px(gui, GAP);
    rect row = scroll_row(gui, &report->rows, ui_text_px(gui, 64));
    if (!scroll_shows(&report->rows, row)) {
        return;
    }
    canvas_box(gui->canvas, row, ui_px(gui, CONTROL_RADIUS), color_fade(inks->panel_text, 0.08f));
    row = rect_around(rect_center(row), row.w - 3 * gap, row.h - gap / 2);
    float width = row.w;
    ui_paragraph(gui, ui_cut_trailing(gui, &row, width * 0.22f, gap),
                 answer_sheet_who_missed(&report->marks, missed).text,
                 (text_style){TEXT_SMALL, inks->panel_dim, ALIGN_TRAILING});
    if (missed->question.answer) {
        rect answer = ui_cut_trailing(gui, &row, width * 0.3f, gap);
        float side = ui_text_px(gui, 22);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &answer, side, gap / 2)), side, ICON_CHECK,
                inks->panel_text);
        ui_paragraph(gui, answer, missed->question.answer,
                     (text_style){TEXT_BODY, inks->panel_text, ALIGN_LEADING});
    }
    ui_paragraph(gui, row, missed->question.text,
                 (text_style){TEXT_BODY, inks->panel_text, ALIGN_LEADING});
}

static void save(answers_screen *report, shell *app) {
    problem why;
    if (!lesson_answers_save(report->played, report->file_stem.text, &report->saved, &why)) {
        report->saved = (file_path){""};
        shell_report(app, &why);
    } else if (screen_download(app, report->saved.text)) {
        report->saved = (file_path){""};
    }
}

static void show_footer(answers_screen *report, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    if (!report->saved.text[0]) {
        if (ui_button(gui, ID("save"),
                      ui_cut_trailing(gui, &area, fminf(area.w, ui_text_px(gui, 440)), 0),
                      (button){tr("Save for a spreadsheet"), ICON_SAVE, BUTTON_PRIMARY,
                               WIDGET_DEFAULT, TEXT_BODY + 2})) {
            save(report, app);
        }
        return;
    }
    float width = area.w * 0.22f;
    if (ui_button(
            gui, ID("open"), ui_cut_trailing(gui, &area, width, gap),
            (button){tr("Open it"), ICON_NONE, BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_BODY + 2})) {
        screen_open_path(app, report->saved.text);
    }
    if (ui_button(gui, ID("folder"), ui_cut_trailing(gui, &area, width, gap),
                  (button){.text = tr("Folder"), .icon = ICON_FOLDER})) {
        screen_open_path(app, path_folder(report->saved.text).text);
    }
    ui_paragraph(gui, area, phrase_of(tr("Saved as %s"), report->saved.text).text,
                 (text_style){TEXT_SMALL, gui->palette->panel_text, ALIGN_LEADING});
}

static void show(void *state, shell *app) {
    answers_screen *report = state;
    ui *gui = app->gui;
    sheet page = screen_dialog(app, tr("How the questions went"), 1100,
                               gui->window.h > gui->window.w ? 1100 : 760);
    rect footer = rect_cut_bottom(&page.body, ui_px(gui, 60), ui_px(gui, GAP));
    scroll_begin(gui, &report->rows, page.body, true);
    draw_players(report, gui);
    if (report->marks.missed_count) {
        scroll_heading(gui, &report->rows, tr("Missed, and worth another look"));
    }
    for (size_t i = 0; i < report->marks.missed_count; i++) {
        draw_missed(report, gui, &report->marks.missed[i]);
    }
    scroll_end(gui, &report->rows);
    show_footer(report, app, footer);
}

static void end(void *state) {
    answer_sheet_free(&((answers_screen *)state)->marks);
}

void answers_open(shell *app, const match *played) {
    static const screen_kind ANSWERS = {
        .name = "answers", .dialog = true, .show = show, .end = end};
    answers_screen *report = shell_push(app, &ANSWERS, sizeof *report);
    report->played = played;
    report->marks = answer_sheet_of(played);
    report->file_stem = path_safe_name(match_design(played)->name, "answers");
}
