// The marks of a game, a lesson or a homework; what to teach again; and the files of the same.
#include "disk.h"
#include "homework/homework_screens.h"
#include "mark_files.h"
#include "markbook_screens.h"
#include "print.h"
#include "questions/question_screens.h"

typedef struct answers_screen {
    marked_games games;
    mark_sheet marks;
    int tab;
    mark_grid grid;
    scroll hard_rows;
    file_path saved; // the last file that was made, if any
} answers_screen;

enum { TAB_GRID, TAB_HARD };

static void draw_hard(answers_screen *report, ui *gui, const sheet_question *asked) {
    const palette *inks = gui->palette;
    float gap = ui_px(gui, GAP);
    rect row = scroll_row(gui, &report->hard_rows, ui_text_px(gui, 76));
    if (!scroll_shows(&report->hard_rows, row)) {
        return;
    }
    canvas_box(gui->canvas, row, ui_px(gui, CONTROL_RADIUS), color_fade(inks->panel_text, 0.08f));
    row = rect_around(rect_center(row), row.w - 3 * gap, row.h - gap / 2);
    float width = row.w;
    rect count = ui_cut_trailing(gui, &row, width * 0.27f, gap);
    if (asked->slip) {
        ui_label(gui, rect_cut_bottom(&count, count.h / 2, 0),
                 phrase_of(tr("Most often: %s"), question_row_line(asked->slip).text).text,
                 (text_style){TEXT_SMALL, inks->panel_dim, ALIGN_TRAILING});
    }
    ui_label(gui, count,
             phrase_of(tr_plural("%d wrong out of %d", "%d wrong out of %d", asked->missed),
                       asked->missed, asked->answered)
                 .text,
             (text_style){TEXT_BODY - 1, inks->panel_text, ALIGN_TRAILING});
    if (asked->answer) {
        rect answer = ui_cut_trailing(gui, &row, width * 0.26f, gap);
        float side = ui_text_px(gui, 22);
        ui_icon(gui, rect_center(ui_cut_leading(gui, &answer, side, gap / 2)), side, ICON_CHECK,
                inks->panel_text);
        ui_paragraph(gui, answer, asked->answer,
                     (text_style){TEXT_BODY, inks->panel_text, ALIGN_LEADING});
    }
    ui_paragraph(gui, row, asked->text, (text_style){TEXT_BODY, inks->panel_text, ALIGN_LEADING});
}

static void keep_set(const answers_screen *report, shell *app) {
    question_set set;
    problem why;
    if (mark_files_keep_hard(&report->marks, &set, &why)) {
        shell_tell(app,
                   phrase_of(tr("“%s” is now with your sets of questions"), set.name.text).text);
    } else {
        shell_report(app, &why);
    }
    question_set_release(&set);
}

static void show_hard(answers_screen *report, ui *gui, rect area) {
    scroll_begin(gui, &report->hard_rows, area, true);
    for (size_t i = 0; i < report->marks.hard_count; i++) {
        draw_hard(report, gui, report->marks.hard[i]);
    }
    scroll_end(gui, &report->hard_rows);
}

static void offer_file(answers_screen *report, shell *app, const file_path *made) {
    report->saved = screen_download(app, made->text) ? (file_path){""} : *made;
}

static void save(answers_screen *report, shell *app) {
    problem why;
    file_path made;
    if (mark_files_save_csv(&report->games, &made, &why)) {
        offer_file(report, app, &made);
    } else {
        shell_report(app, &why);
    }
}

typedef struct slip_printing {
    answers_screen *report; // only for when it is done
    mark_sheet marks;
    art *look;
    page_size paper;
    bool written;
    file_path path;
    problem why;
} slip_printing;

static void make_slips(void *data, snl_watcher *watcher) {
    slip_printing *task = data;
    buffer pdf = {0};
    task->written = print_slips(&task->marks, task->look, task->paper, watcher, &pdf, &task->why) &&
                    disk_write_new(folders_user("answers").text, mark_files_stem(&task->marks).text,
                                   ".pdf", pdf.bytes, pdf.length, &task->path, &task->why);
    buffer_free(&pdf);
}

static void offer_slips(void *data, shell *app) {
    const slip_printing *task = data;
    if (task->written) {
        offer_file(task->report, app, &task->path);
    } else {
        shell_report(app, &task->why);
    }
}

static void discard_slips(void *data) {
    slip_printing *task = data;
    mark_sheet_free(&task->marks);
    art_release(task->look);
    free(task);
}

static void start_slips(answers_screen *report, shell *app) {
    slip_printing *task = alloc_zeroed(1, sizeof *task);
    task->report = report;
    task->marks = mark_sheet_of(&report->games);
    task->look = art_retain(app->gui->look);
    task->paper = (page_size)app->settings.paper;
    wait_open(app, (slow_task){tr("Print slips"), make_slips, offer_slips, discard_slips, task});
}

static void show_saved(const answers_screen *report, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    float width = area.w * 0.2f;
    if (ui_button(gui, ID("open"), ui_cut_trailing(gui, &area, width, gap),
                  (button){.text = tr("Open it"), .kind = BUTTON_PRIMARY})) {
        screen_open_path(app, report->saved.text);
    }
    if (ui_button(gui, ID("folder"), ui_cut_trailing(gui, &area, width, gap),
                  (button){.text = tr("Folder"), .icon = ICON_FOLDER})) {
        screen_open_path(app, path_folder(report->saved.text).text);
    }
    ui_paragraph(gui, area, phrase_of(tr("Saved as %s"), report->saved.text).text,
                 (text_style){TEXT_SMALL, gui->palette->panel_text, ALIGN_LEADING});
}

static void show_actions(answers_screen *report, shell *app, rect area) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    if (report->tab == TAB_HARD) {
        if (ui_button(gui, ID("make set"), area,
                      (button){tr("Make a set of these questions"), ICON_PLUS, BUTTON_PRIMARY,
                               report->marks.hard_count ? 0 : WIDGET_DISABLED, TEXT_BODY})) {
            keep_set(report, app);
        }
        return;
    }
    if (ui_button(gui, ID("slips"), ui_cell(gui, area, 2, 1, 0, gap),
                  (button){tr("Print slips"), ICON_PRINT, .text_size = TEXT_BODY})) {
        start_slips(report, app);
    }
    if (ui_button(gui, ID("save"), ui_cell(gui, area, 2, 1, 1, gap),
                  (button){tr("Save for a spreadsheet"), ICON_SAVE, .text_size = TEXT_BODY})) {
        save(report, app);
    }
}

static void say_in_middle(ui *gui, rect area, const char *text) {
    ui_paragraph(gui, area, text, (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_CENTER});
}

static void show(void *state, shell *app) {
    answers_screen *report = state;
    const mark_sheet *marks = &report->marks;
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    float height = ui_px(gui, CONTROL_HEIGHT);
    sheet page = screen_dialog(app, marks->title.text, 1600, marks->pupil_count > 6 ? 1600 : 760);
    ui_label(gui, page.header, mark_sheet_date(marks->date).text,
             (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_LEADING});
    if (!marks->pupil_count) {
        say_in_middle(gui, page.body, tr("No answers"));
        return;
    }
    if (pupil_is_beneath(app)) { // the rest is a teacher's
        mark_grid_show(&report->grid, gui, page.body, marks);
        return;
    }
    ui_choice(gui, "tab", rect_cut_top(&page.body, height, gap),
              (const char *[]){tr("Answers"), tr("To teach again")}, 2, &report->tab);
    rect actions = rect_cut_bottom(&page.body, height, gap + ui_px(gui, 4));
    bool shows_file = report->saved.text[0] && report->tab == TAB_GRID;
    rect file = shows_file ? rect_cut_bottom(&page.body, height, gap) : actions;
    if (report->tab == TAB_GRID) {
        mark_grid_show(&report->grid, gui, page.body, marks);
    } else if (marks->hard_count) {
        show_hard(report, gui, page.body);
    } else {
        say_in_middle(gui, page.body, tr("No question was often missed."));
    }
    if (shows_file) {
        show_saved(report, app, file);
    }
    show_actions(report, app, actions);
}

static void end(void *state) {
    answers_screen *report = state;
    mark_sheet_free(&report->marks);
    marked_games_free(&report->games);
}

void answers_open_games(shell *app, marked_games games) {
    static const screen_kind ANSWERS = {
        .name = "answers", .dialog = true, .show = show, .end = end};
    answers_screen *report = shell_push(app, &ANSWERS, sizeof *report);
    report->games = games;
    report->marks = mark_sheet_of(&games);
}

// Of a copy, since pupils may go on answering while it is open.
void answers_open(shell *app, const match *played) {
    answers_open_games(app, marked_games_of(marks_copy_game(played, match_design(played))));
}
