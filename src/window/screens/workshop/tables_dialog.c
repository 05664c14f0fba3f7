// Saves the two tables of `snl analyze --csv` and `snl simulate --csv`, for a spreadsheet.
#include "editor.h"
#include "lesson_tables.h"
#include "system.h"
#include "wording.h"

static const int GAMES[] = {30, 100, 1000, 10000};
enum { USUAL_GAMES = 2 };
// In design units.
enum { WIDTH = 700, HEIGHT = 500, CHOICE_WIDTH = 420, BUTTONS_HEIGHT = 58, NOTE = 76 };

// All that a worker needs, in copies of its own.
typedef struct tabling {
    board_design *design;
    lesson_order order;
    lesson_files files;
    bool saved;
    problem why;
} tabling;

typedef struct tables_dialog {
    const edit_session *session;
    int games; // an index of GAMES
    job *working;
    tabling *made; // NULL until both files are
    scroll rows;
} tables_dialog;

static void save(void *data, snl_watcher *watcher) {
    tabling *task = data;
    task->saved = lesson_tables_save(task->design, task->order, watcher, &task->files, &task->why);
}

static void discard(void *data) {
    tabling *task = data;
    if (task) {
        design_destroy(task->design);
        free(task);
    }
}

static void start(tables_dialog *form, shell *app) {
    tabling *task = alloc_zeroed(1, sizeof *task);
    task->design = design_copy(edit_session_design(form->session));
    task->order = (lesson_order){form->session->players, GAMES[form->games], system_entropy()};
    form->working = job_start(app->pool, JOB_OTHER, save, task);
}

static void collect(tables_dialog *form, shell *app) {
    tabling *done = job_collect(&form->working);
    if (done && done->saved && screen_download(app, done->files.rounds.text)) {
        screen_download(app, done->files.games.text);
        discard(done);
    } else if (done && done->saved) {
        discard(form->made);
        form->made = done;
    } else if (done) {
        shell_report(app, &done->why);
        discard(done);
    }
}

static void show_choices(tables_dialog *form, ui *gui, rect area) {
    int players = form->session->players;
    phrase about = phrase_of(
        tr_plural(
            "Two CSV files for a spreadsheet, for %d player: the chance that the first piece "
            "finishes in each round, and the rounds and winner of games played at random.",
            "Two CSV files for a spreadsheet, for %d players: the chance that the first piece "
            "finishes in each round, and the rounds and winner of games played at random.",
            players),
        players);
    phrase counts[COUNT_OF(GAMES)];
    const char *texts[COUNT_OF(GAMES)];
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        counts[i] = wording_grouped(GAMES[i]);
        texts[i] = counts[i].text;
    }
    scroll_begin(gui, &form->rows, area, false);
    scroll_paragraph(gui, &form->rows, about.text, gui->palette->panel_text);
    ui_choice(gui, "games",
              scroll_setting(gui, &form->rows, tr("Games to play"), NULL, CHOICE_WIDTH), texts,
              (int)COUNT_OF(GAMES), &form->games);
    scroll_end(gui, &form->rows);
}

static void show_made(const lesson_files *files, shell *app, rect note, rect button_area) {
    ui *gui = app->gui;
    file_path folder = path_folder(files->rounds.text);
    canvas_box(gui->canvas, note, ui_px(gui, 18), gui->palette->card);
    phrase where = phrase_of(tr("Saved as %s and %s in %s"), path_name(files->rounds.text),
                             path_name(files->games.text), folder.text);
    ui_paragraph(gui, rect_inset(note, ui_px(gui, GAP)), where.text,
                 (text_style){TEXT_SMALL, gui->palette->card_text, ALIGN_LEADING});
    if (ui_button(gui, ID("folder"), button_area,
                  (button){.text = tr("Folder"), .icon = ICON_FOLDER})) {
        screen_open_path(app, folder.text);
    }
}

static void show(void *state, shell *app) {
    tables_dialog *form = state;
    ui *gui = app->gui;
    collect(form, app);
    sheet box = screen_dialog(app, tr("For a probability lesson"), WIDTH, HEIGHT);
    float gap = ui_px(gui, GAP);
    rect buttons = rect_cut_bottom(&box.body, ui_px(gui, BUTTONS_HEIGHT), gap);
    rect note = rect_cut_bottom(&box.body, ui_text_px(gui, NOTE), gap);
    show_choices(form, gui, box.body);
    if (progress_is_due(form->working)) {
        progress_draw(gui, note, tr("Playing the games…"), form->working);
    } else if (form->made) {
        show_made(&form->made->files, app, note,
                  ui_cut_leading(gui, &buttons, buttons.w * 0.42f, gap));
    }
    if (ui_button(gui, ID("make"), buttons,
                  (button){tr("Save the tables"), ICON_SAVE, BUTTON_PRIMARY,
                           .flags = WIDGET_DEFAULT | (form->working ? WIDGET_DISABLED : 0)})) {
        start(form, app);
    }
}

static void end(void *state) {
    tables_dialog *form = state;
    job_abandon(&form->working, discard);
    discard(form->made);
}

void tables_dialog_open(const edit_session *session, shell *app) {
    static const screen_kind LESSON = {.name = "lesson", .dialog = true, .show = show, .end = end};
    tables_dialog *form = shell_push(app, &LESSON, sizeof *form);
    *form = (tables_dialog){.session = session, .games = USUAL_GAMES};
}
