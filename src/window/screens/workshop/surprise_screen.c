#include "parts/parts.h"
#include "surprise.h"
#include "system.h"
#include "workshop_dialogs.h"

enum { MOST_MINUTES = 180, SINGLE_MINUTES_UP_TO = 30, LONG_STEP = 5 };
// In design units.
enum { ROW = 58, STEPPER_WIDTH = 220, VERDICT = 96, NOTE = 56, PACE = 124, ADVICE = 98 };

typedef struct errand {
    surprise_wish wish;
    board_design *like; // the wish's
    int better_side;
    board_design *made; // NULL when the wish is refused
    problem why;
} errand;

typedef struct surprise_screen {
    surprise_request asked;
    board_design *like;
    grid size;
    int minutes;
    bool minutes_chosen; // until then they follow the size, the players and the pace
    table_pace pace;
    bool adds_specials;
    int better_side; // 0 when the size suits the minutes
    bool stale;      // the form has changed since the last errand set out
    job *working;
    board_design *offer; // NULL before the first
    bool refused;
    problem why;
    odds_preview outlook;
    scroll rows;
} surprise_screen;

static void run_errand(void *data, snl_watcher *watcher) {
    errand *task = data;
    task->made = surprise_create(&task->wish, watcher, &task->why);
    task->better_side = surprise_better_side(&task->wish, watcher);
}

static void discard_errand(void *data) {
    errand *task = data;
    design_destroy(task->made);
    design_destroy(task->like);
    free(task);
}

static void take_answer(surprise_screen *form, const errand *done) {
    form->refused = !done->made;
    form->why = done->why;
    form->better_side = done->better_side;
    if (done->made) {
        design_destroy(form->offer);
        form->offer = design_with_jumps_of(form->like, done->made);
    }
}

static party who_plays(const surprise_screen *form, const shell *app) {
    lineup players = form->asked.seats ? *form->asked.seats
                                       : pace_usual_players(&app->settings, form->asked.players);
    return party_of(&players, form->pace);
}

static void follow_wish(surprise_screen *form, shell *app) {
    if (form->stale) {
        job_abandon(&form->working, discard_errand);
        errand *task = alloc_zeroed(1, sizeof *task);
        task->like = design_copy(form->like);
        task->wish = (surprise_wish){form->size.squares,   form->size.columns, form->like->rules,
                                     who_plays(form, app), form->minutes,      system_entropy(),
                                     task->like,           form->adds_specials};
        if (!form->minutes_chosen) {
            form->minutes = clampi(surprise_kind_minutes(&task->wish), 1, MOST_MINUTES);
            task->wish.minutes = form->minutes;
        }
        form->working = job_start(app->pool, JOB_OTHER, run_errand, task);
        form->stale = false;
    }
    errand *done = job_collect(&form->working);
    if (done) {
        take_answer(form, done);
        discard_errand(done);
    }
}

static bool show_minutes(surprise_screen *form, ui *gui) {
    int stepped = form->minutes;
    if (!ui_stepper(gui, "minutes",
                    scroll_setting(gui, &form->rows, tr("Minutes"), NULL, STEPPER_WIDTH),
                    phrase_of("%d", form->minutes).text, &stepped, 1, MOST_MINUTES)) {
        return false;
    }
    bool is_long = stepped + form->minutes > 2 * SINGLE_MINUTES_UP_TO;
    form->minutes += (stepped - form->minutes) * (is_long ? LONG_STEP : 1);
    form->minutes_chosen = true;
    return true;
}

static int last_labelled_square(const board_design *design) {
    int square = design_squares(design);
    while (square > 0 && !design_label(design, square)) {
        square--;
    }
    return square;
}

static void show_wish(surprise_screen *form, shell *app, rect area) {
    ui *gui = app->gui;
    surprise_request *asked = &form->asked;
    scroll_begin(gui, &form->rows, area, false);
    form->stale |= show_minutes(form, gui);
    form->stale |= preview_dialog_size_rows(gui, &form->rows, &form->size);
    form->stale |=
        !asked->seats &&
        ui_stepper(gui, "players",
                   scroll_setting(gui, &form->rows, tr("Players"), NULL, STEPPER_WIDTH),
                   phrase_of("%d", asked->players).text, &asked->players, 1, SNL_MAX_PLAYERS);
    form->stale |= scroll_switch(gui, &form->rows, ID("specials"), tr("Add special squares"), NULL,
                                 &form->adds_specials);
    form->stale |= pace_row_show(app, &form->rows, &form->pace);
    int squares = design_squares(form->like);
    if (form->size.squares != squares && snl_board_goal(form->like->board) < squares) {
        scroll_paragraph(gui, &form->rows, tr("At this size the goal is the last square."),
                         gui->palette->panel_dim);
    }
    int last = last_labelled_square(form->like);
    if (last) {
        scroll_paragraph(gui, &form->rows,
                         last > form->size.squares
                             ? tr("Labels past the last square will be left out.")
                             : tr("Your labels stay where they are."),
                         gui->palette->panel_dim);
    }
    scroll_end(gui, &form->rows);
}

static void show_advice(surprise_screen *form, ui *gui, rect area) {
    int side = form->better_side;
    phrase offer = phrase_of(tr_plural("Try %d square", "Try %d squares", (long long)side * side),
                             side * side);
    if (ui_button(gui, ID("larger"),
                  rect_cut_bottom(&area, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, 4)),
                  (button){offer.text, ICON_GRID, .text_size = TEXT_BODY - 2})) {
        form->size = (grid){side * side, side, side, .starts_right = form->size.starts_right};
        form->better_side = 0;
        form->minutes_chosen = true;
        form->stale = true;
    }
    ui_paragraph(gui, area,
                 tr("The board is small for so long a game, so some games would drag on."),
                 (text_style){TEXT_SMALL, gui->palette->panel_text, ALIGN_CENTER});
}

static void show_offer(surprise_screen *form, shell *app, rect picture, rect verdict) {
    ui *gui = app->gui;
    text_style note = {TEXT_BODY, gui->palette->panel_dim, ALIGN_CENTER};
    ui_label(gui, rect_cut_bottom(&picture, ui_text_px(gui, 26), ui_px(gui, 6)),
             phrase_of(tr_plural("%d square", "%d squares", form->size.squares), form->size.squares)
                 .text,
             note);
    const board_design *shown = form->offer ? form->offer : form->like;
    preview_dialog_board(app, picture, shown, BOARD_FULL);
    if (form->refused || form->working) {
        board_place place = board_place_fit(grid_of(shown), picture);
        canvas_box(gui->canvas, rect_inset(board_place_frame(&place), -place.margin), 0,
                   color_fade(ui_solid_panel(gui), form->refused ? 0.85f : 0.5f));
    }
    if (form->working) {
        progress_draw(gui, verdict, tr("Making a board…"), form->working);
    } else if (form->refused) {
        preview_dialog_warning(gui, verdict, preview_dialog_sentence(&form->why).text);
    } else {
        odds_preview_draw(
            gui, verdict,
            odds_preview_update(&form->outlook, app->pool, shown, who_plays(form, app)));
    }
}

static void show(void *state, shell *app) {
    surprise_screen *form = state;
    ui *gui = app->gui;
    const surprise_request *asked = &form->asked;
    int rows = 4 + !asked->seats;
    preview_dialog box = preview_dialog_show(
        app, tr("Surprise me"),
        (float)(rows * ROW + PACE + VERDICT + (design_label_count(form->like) ? NOTE : 0)));
    rect verdict = rect_cut_bottom(&box.form, ui_text_px(gui, VERDICT - GAP), ui_px(gui, GAP));
    show_wish(form, app, box.form);
    form->stale |=
        ui_button(gui, ID("another"),
                  ui_cut_leading(gui, &box.buttons, box.buttons.w * 0.42f, ui_px(gui, GAP)),
                  (button){.text = tr("Another"), .icon = ICON_REPEAT});
    if (form->better_side) {
        show_advice(form, gui,
                    rect_cut_bottom(&box.picture, ui_text_px(gui, ADVICE), ui_px(gui, 6)));
    }
    follow_wish(form, app);
    show_offer(form, app, box.picture, verdict);
    bool ready = !form->working && !form->refused;
    bool taken = screen_accept(app, ID("use"), box.buttons, tr("Use it"), ready);
    if (taken && app->settings.pace != form->pace) { // or the workshop would show other minutes
        app->settings.pace = form->pace;
        shell_keep_settings(app);
    }
    if (taken) {
        asked->chosen(asked->context, app, design_copy(form->offer), asked->players);
    }
}

static void end(void *state) {
    surprise_screen *form = state;
    job_abandon(&form->working, discard_errand);
    odds_preview_end(&form->outlook);
    design_destroy(form->offer);
    design_destroy(form->like);
}

void surprise_open(shell *app, surprise_request asked) {
    static const screen_kind SURPRISE = {
        .name = "surprise", .dialog = true, .show = show, .end = end};
    surprise_screen *form = shell_push(app, &SURPRISE, sizeof *form);
    form->like = design_copy(asked.like);
    form->asked = asked;
    form->asked.like = form->like;
    form->size = grid_of(asked.like);
    form->pace = design_label_count(asked.like) ? PACE_TALKING : app->settings.pace;
    form->stale = true;
    follow_wish(form, app);
}
