// Making a page to print, and then saying where it went.
#include "alloc.h"
#include "desktop.h"
#include "disk.h"
#include "edit_session.h"
#include "folders.h"
#include "page.h"
#include "preview_dialog.h"
#include "progress.h"

// In design units.
enum { FORM_HEIGHT = 290, CHOICE_WIDTH = 240 };

// All that a worker needs, in copies of its own.
typedef struct printing {
    board_design *design;
    art *look;
    paper_size paper;
    bool outlines;
    const char *extension;
    file_path path;
    bool written;
    problem why;
} printing;

typedef struct print_dialog {
    const edit_session *session;
    job *working;
    file_path made; // empty until a page has been, with the choices as they are
    scroll rows;
} print_dialog;

// An earlier page may be open in a viewer, or wanted yet, so each has a name of its own.
static void print(void *data, snl_watcher *watcher) {
    printing *task = data;
    file_path folder = folders_user("prints");
    phrase stem = path_safe_name(task->design->name, "board");
    task->path = path_join(folder.text, phrase_of("%s%s", stem.text, task->extension).text);
    for (int number = 2; disk_kind_of(task->path.text) != DISK_NOTHING; number++) {
        task->path =
            path_join(folder.text, phrase_of("%s-%d%s", stem.text, number, task->extension).text);
    }
    print_order order = {task->design, task->look, task->paper, task->outlines};
    task->written = disk_make_folders(folder.text, &task->why) &&
                    print_design_watched(&order, task->path.text, watcher, &task->why);
}

static void discard(void *data) {
    printing *task = data;
    design_destroy(task->design);
    art_release(task->look);
    free(task);
}

static void start(print_dialog *form, shell *app) {
    printing *task = alloc_zeroed(1, sizeof *task);
    task->design = design_copy(edit_session_design(form->session));
    task->look = art_retain(app->gui->look);
    task->paper = app->settings.paper;
    task->outlines = app->settings.ink_saving;
    task->extension = app->settings.print_png ? ".png" : ".pdf";
    form->working = job_start(app->pool, JOB_OTHER, print, task);
}

static void collect(print_dialog *form, shell *app) {
    printing *done = job_collect(&form->working);
    if (!done) {
        return;
    }
    if (done->written) {
        form->made = done->path;
    } else {
        shell_report(app, &done->why);
    }
    discard(done);
}

static bool choose(ui *gui, scroll *rows, const char *id, const char *name,
                   const char *const texts[2], int *chosen) {
    return ui_choice(gui, id, scroll_setting(gui, rows, name, NULL, CHOICE_WIDTH), texts, 2,
                     chosen);
}

static void show_choices(print_dialog *form, shell *app) {
    ui *gui = app->gui;
    settings *chosen = &app->settings;
    int png = chosen->print_png;
    int paper = (int)chosen->paper;
    int outlines = chosen->ink_saving;
    bool changed =
        choose(gui, &form->rows, "format", tr("File"), (const char *[]){"PDF", "PNG"}, &png);
    changed |= choose(gui, &form->rows, "paper", tr("Paper"), (const char *[]){"A4", tr("Letter")},
                      &paper);
    changed |= choose(gui, &form->rows, "ink", tr("Ink"),
                      (const char *[]){tr("Colour"), tr("Outlines")}, &outlines);
    if (changed && !form->working) {
        chosen->print_png = png;
        chosen->paper = (paper_size)paper;
        chosen->ink_saving = outlines;
        shell_keep_settings(app);
        form->made.text[0] = '\0';
    }
}

static rect on_paper(rect part, rect paper, float scale) {
    return (rect){paper.x + part.x * scale, paper.y + part.y * scale, part.w * scale,
                  part.h * scale};
}

// A likeness, with the name and the board where they will be.
static void draw_page(const print_dialog *form, shell *app, rect area) {
    ui *gui = app->gui;
    const board_design *design = edit_session_design(form->session);
    page_layout layout = page_lay_out(design, app->settings.paper);
    rect paper = rect_fit(area, (float)layout.width / (float)layout.height);
    float scale = paper.w / (float)layout.width;
    bool outlines = app->settings.ink_saving;
    color ink = outlines ? color_hex(0) : gui->palette->card_text;
    rect name = on_paper(layout.name, paper, scale);
    rect rules = on_paper(layout.rules, paper, scale);
    canvas_box(gui->canvas, paper, ui_px(gui, 4), color_hex(0xFFFFFF));
    if (!outlines) {
        gallery_backdrop(app->pictures, gui, ID("page"), gui->look,
                         on_paper(layout.printable, paper, scale));
        canvas_box(gui->canvas, name, name.h / 4, gui->palette->card);
        canvas_box(gui->canvas, rules, name.h / 4, gui->palette->card);
    }
    ui_label(gui, name, design->name, (text_style){TEXT_SMALL / gui->text_zoom, ink, ALIGN_CENTER});
    preview_dialog_board(app, on_paper(board_place_frame(&layout.place), paper, scale), design,
                         outlines ? BOARD_OUTLINES : BOARD_FULL);
    rules = rect_inset(rules, rules.h / 6);
    for (int line = 1; line <= 3; line += 2) {
        canvas_box(gui->canvas, rect_cell(rules, 1, 5, line, rules.h / 12), rules.h,
                   color_fade(ink, 0.35f));
    }
}

static void open_path(shell *app, const char *path) {
    problem why;
    if (!desktop_open(path, &why)) {
        shell_report(app, &why);
    }
}

static void show_made(const print_dialog *form, shell *app, rect note, rect buttons) {
    ui *gui = app->gui;
    file_path folder = path_folder(form->made.text);
    canvas_box(gui->canvas, note, ui_px(gui, 18), gui->palette->card);
    note = rect_inset(note, ui_px(gui, GAP));
    ui_label(gui, rect_cut_top(&note, ui_text_px(gui, 26), 0),
             phrase_of(tr("Saved as %s in this folder:"), path_name(form->made.text)).text,
             (text_style){TEXT_BODY - 1, gui->palette->card_text, ALIGN_LEADING});
    ui_paragraph(gui, note, folder.text,
                 (text_style){TEXT_SMALL - 1, gui->palette->card_dim, ALIGN_LEADING});
    if (ui_button(gui, ID("folder"),
                  ui_cut_leading(gui, &buttons, buttons.w * 0.42f, ui_px(gui, GAP)),
                  (button){.text = tr("Folder"), .icon = ICON_FOLDER})) {
        open_path(app, folder.text);
    }
    if (ui_button(gui, ID("open"), buttons,
                  (button){tr("Open it"), ICON_PRINT, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
        open_path(app, form->made.text);
    }
}

static void show(void *state, shell *app) {
    print_dialog *form = state;
    ui *gui = app->gui;
    collect(form, app);
    preview_dialog box = preview_dialog_show(gui, tr("Print"), FORM_HEIGHT);
    rect note = rect_cut_bottom(&box.form, ui_text_px(gui, 100), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, box.form, false);
    show_choices(form, app);
    scroll_end(gui, &form->rows);
    draw_page(form, app, box.picture);
    if (form->made.text[0]) {
        show_made(form, app, note, box.buttons);
    } else {
        progress_draw_bar(gui, rect_cut_top(&note, ui_px(gui, 20), 0), form->working);
        ui_paragraph(gui, note, tr("One page, with the board's name, its labels and its rules."),
                     (text_style){TEXT_BODY - 2, gui->palette->panel_dim, ALIGN_LEADING});
        button face = {form->working ? tr("Making the page…") : tr("Make the page"), ICON_PRINT,
                       BUTTON_PRIMARY,
                       .flags = WIDGET_DEFAULT | (form->working ? WIDGET_DISABLED : 0)};
        if (ui_button(gui, ID("make"), box.buttons, face)) {
            start(form, app);
        }
    }
    if (box.leaving) {
        shell_pop(app);
    }
}

static void destroy(void *state) {
    print_dialog *form = state;
    job_abandon(&form->working, discard);
    free(form);
}

void print_dialog_open(edit_session *session, shell *app) {
    static const screen_kind PRINT = {
        .name = "print", .dialog = true, .show = show, .destroy = destroy};
    print_dialog *form = alloc_zeroed(1, sizeof *form);
    form->session = session;
    shell_push(app, &PRINT, form);
}
