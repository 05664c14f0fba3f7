#include "dialogs.h"

#include "controls.h"
#include "sheet.h"

// So that the tap which asked cannot be followed by one that agrees.
static const double QUIET_SECONDS = 1;

typedef struct confirmation_screen {
    phrase title, text, yes;
    confirmation asked; // whose words may be gone
    void (*discard)(void *context);
    quiet_gate gate;
} confirmation_screen;

static void show_confirmation(void *state, shell *app) {
    enum { WIDTH = 560 };
    confirmation_screen *asking = state;
    ui *gui = app->gui;
    bool meant = quiet_gate_is_open(&asking->gate, gui, QUIET_SECONDS);
    text_style style = {TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING};
    float gap = ui_px(gui, GAP);
    float buttons = ui_text_px(gui, CONTROL_HEIGHT + 6);
    float words =
        ui_paragraph_height(gui, ui_sheet_body_width(gui, WIDTH), asking->text.text, style);
    sheet box =
        ui_dialog(gui, asking->title.text, WIDTH, ui_sheet_height(gui, words + 2 * gap + buttons));
    rect row = rect_cut_bottom(&box.body, buttons, 2 * gap);
    ui_paragraph(gui, box.body, asking->text.text, style);
    bool refused = ui_button(gui, ID("no"), ui_cell(gui, row, 2, 1, 0, gap),
                             (button){tr("Cancel"), .flags = WIDGET_DEFAULT});
    bool agreed = ui_button(gui, ID("yes"), ui_cell(gui, row, 2, 1, 1, gap),
                            (button){asking->yes.text, ICON_TRASH, BUTTON_DANGER,
                                     .flags = meant ? 0 : WIDGET_DISABLED});
    if (refused || agreed || box.leaving) {
        shell_pop(app);
    }
    if (agreed) {
        asking->asked.agreed(asking->asked.context, app);
    }
}

static void end_confirmation(void *state) {
    confirmation_screen *asking = state;
    if (asking->discard) {
        asking->discard(asking->asked.context);
    }
}

static const screen_kind CONFIRMATION = {
    .name = "confirmation", .dialog = true, .show = show_confirmation, .end = end_confirmation};

bool confirmation_is_asking(const shell *app, void (*agreed)(void *context, shell *app)) {
    const screen *top = shell_top(app);
    return top->kind == &CONFIRMATION &&
           ((confirmation_screen *)top->state)->asked.agreed == agreed;
}

void confirmation_open_owning(shell *app, confirmation asked, void (*discard)(void *context)) {
    confirmation_screen *asking = shell_push(app, &CONFIRMATION, sizeof *asking);
    *asking = (confirmation_screen){phrase_of("%s", asked.title),
                                    phrase_of("%s", asked.text),
                                    phrase_of("%s", asked.yes),
                                    asked,
                                    discard,
                                    {.open = false}};
}

void confirmation_open(shell *app, confirmation asked) {
    confirmation_open_owning(app, asked, NULL);
}

typedef struct wait_screen {
    slow_task task;
    job *working; // NULL once it has finished
    double seconds_shown;
} wait_screen;

static void show_wait(void *state, shell *app) {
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

static void advance_wait(void *state, shell *app, double seconds) {
    static const double LEAST_SECONDS = 0.3; // any less would be a flash
    wait_screen *waiting = state;
    waiting->seconds_shown += seconds;
    if (!waiting->working && waiting->seconds_shown >= LEAST_SECONDS) {
        shell_pop(app);
        waiting->task.done(waiting->task.data, app);
    }
}

static void end_wait(void *state) {
    wait_screen *waiting = state;
    if (waiting->working) {
        job_abandon(&waiting->working, waiting->task.discard);
    } else {
        waiting->task.discard(waiting->task.data);
    }
}

void wait_open(shell *app, slow_task task) {
    static const screen_kind WAIT = {.name = "wait",
                                     .dialog = true,
                                     .show = show_wait,
                                     .advance = advance_wait,
                                     .end = end_wait};
    wait_screen *waiting = shell_push(app, &WAIT, sizeof *waiting);
    *waiting = (wait_screen){task, .working = job_start(app->pool, JOB_OTHER, task.run, task.data)};
}
