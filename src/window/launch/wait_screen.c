#include "wait_screen.h"

#include "alloc.h"
#include "controls.h"
#include "sheet.h"

typedef struct wait_screen {
    slow_task task;
    job *working; // NULL once it has finished
    double seconds_shown;
} wait_screen;

static void show(void *state, shell *app) {
    enum { WIDTH = 520, NOTE = 64 };
    wait_screen *waiting = state;
    ui *gui = app->gui;
    job_collect(&waiting->working);
    if (!waiting->working) {
        ui_keep_moving(gui);
    }
    float gap = ui_px(gui, GAP);
    float button_height = ui_text_px(gui, CONTROL_HEIGHT + 6);
    sheet box = ui_dialog(gui, waiting->task.title, WIDTH,
                          ui_sheet_height(gui, ui_text_px(gui, NOTE) + gap + button_height));
    rect row = rect_cut_bottom(&box.body, button_height, gap);
    progress_draw(gui, box.body, tr("This may take a few seconds."), waiting->working);
    if (ui_button(gui, ID("cancel"), row, (button){tr("Cancel"), .flags = WIDGET_DEFAULT}) ||
        box.leaving) {
        shell_pop(app);
    }
}

static void advance(void *state, shell *app, double seconds) {
    static const double LEAST_SECONDS = 0.3; // any less would be a flash
    wait_screen *waiting = state;
    waiting->seconds_shown += seconds;
    if (!waiting->working && waiting->seconds_shown >= LEAST_SECONDS) {
        shell_pop(app);
        waiting->task.done(waiting->task.data, app);
    }
}

static void end(void *state) {
    wait_screen *waiting = state;
    if (waiting->working) {
        job_abandon(&waiting->working, waiting->task.discard);
    } else {
        waiting->task.discard(waiting->task.data);
    }
}

void wait_open(shell *app, slow_task task) {
    static const screen_kind WAIT = {
        .name = "wait", .dialog = true, .show = show, .advance = advance, .end = end};
    wait_screen *waiting = shell_push(app, &WAIT, sizeof *waiting);
    *waiting = (wait_screen){task, .working = job_start(app->pool, JOB_OTHER, task.run, task.data)};
}
