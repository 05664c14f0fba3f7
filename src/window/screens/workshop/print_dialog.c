// Choosing what to print, making it, and then saying where it went.
#include "disk.h"
#include "editor.h"
#include "workshop_dialogs.h"

// In design units.
enum { FORM_HEIGHT = 470, CHOICE_WIDTH = 270 };

// All that a worker needs, in copies of its own.
typedef struct printing {
    board_design *design;
    art *look;
    print_choices choices;
    const char *extension;
    file_path path;
    bool written;
    problem why;
} printing;

typedef struct print_dialog {
    edit_session *session;
    print_choices choices;
    bool shows_more;
    page_viewer pages;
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
    print_order order = {task->design, task->look, task->choices};
    task->written = disk_make_folders(folder.text, &task->why) &&
                    print_design(&order, task->path.text, watcher, &task->why);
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
    task->choices = form->choices;
    task->extension = app->settings.print_png ? ".png" : ".pdf";
    form->working = job_start(app->pool, JOB_OTHER, print, task);
}

static void collect(print_dialog *form, shell *app) {
    printing *done = job_collect(&form->working);
    if (!done) {
        return;
    }
    if (!done->written) {
        shell_report(app, &done->why);
    } else if (!screen_download(app, done->path.text)) {
        form->made = done->path;
    }
    discard(done);
}

// What was made, or is being made, no longer answers to the choices.
static void forget_made(print_dialog *form) {
    job_abandon(&form->working, discard);
    form->made.text[0] = '\0';
}

static rect row_for(print_dialog *form, ui *gui, const char *name, const char *about) {
    return scroll_setting(gui, &form->rows, name, about, CHOICE_WIDTH);
}

// These are remembered, except that A3 is never anybody's usual paper.
static void show_choices(print_dialog *form, shell *app) {
    ui *gui = app->gui;
    int png = app->settings.print_png;
    int paper = (int)form->choices.paper;
    int outlines = form->choices.outlines;
    bool changed = ui_choice(gui, "format", row_for(form, gui, tr("File"), NULL),
                             (const char *[]){"PDF", "PNG"}, 2, &png);
    changed |= ui_choice(gui, "paper", row_for(form, gui, tr("Paper"), NULL),
                         (const char *[]){"A4", tr("Letter"), "A3"}, 3, &paper);
    changed |= ui_choice(gui, "ink", row_for(form, gui, tr("Ink"), NULL),
                         (const char *[]){tr("Colour"), tr("Outlines")}, 2, &outlines);
    if (changed) {
        form->choices.paper = (page_size)paper;
        form->choices.outlines = app->settings.ink_saving = outlines;
        app->settings.print_png = png;
        app->settings.paper = paper == PAGE_A3 ? app->settings.paper : (paper_size)paper;
        shell_keep_settings(app);
        forget_made(form);
    }
}

static void change_words(print_dialog *form, shell *app, const char *title,
                         const char *instructions) {
    board_design *changed = design_copy(edit_session_design(form->session));
    design_set_print_words(changed, title, instructions);
    edit_session_change(form->session, app, changed);
    forget_made(form);
}

static void take_title(void *context, shell *app, const char *text) {
    print_dialog *form = context;
    change_words(form, app, text, edit_session_design(form->session)->instructions);
}

static void take_instructions(void *context, shell *app, const char *text) {
    print_dialog *form = context;
    change_words(form, app, edit_session_design(form->session)->print_title, text);
}

static void show_words(print_dialog *form, shell *app, widget_id id, prompt asked) {
    asked.text = asked.text ? asked.text : "";
    asked.context = form;
    if (ui_field(app->gui, id, row_for(form, app->gui, asked.title, NULL), asked.text,
                 asked.placeholder)) {
        prompt_open(app, asked);
    }
}

static void show_more(print_dialog *form, shell *app) {
    ui *gui = app->gui;
    const board_design *design = edit_session_design(form->session);
    print_choices *chosen = &form->choices;
    show_words(form, app, ID("title"),
               (prompt){tr_in("of a page", "Title"), design->print_title, design_name(design),
                        .most_letters = DESIGN_TEXT_LETTERS, .done = take_title});
    show_words(form, app, ID("instructions"),
               (prompt){tr("Instructions"), design->instructions, tr("The board's rules"),
                        .most_letters = DESIGN_INSTRUCTION_LETTERS, .done = take_instructions,
                        .several_lines = true});
    scroll *rows = &form->rows;
    bool changed = scroll_switch(gui, rows, ID("name line"), tr("A line for a name"), NULL,
                                 &chosen->name_line);
    int sheets = chosen->poster * chosen->poster;
    changed |= ui_stepper(gui, "poster", row_for(form, gui, tr("Poster"), NULL),
                          phrase_of(tr_plural("%d sheet", "%d sheets", sheets), sheets).text,
                          &chosen->poster, 1, PRINT_MOST_POSTER);
    changed |= ui_stepper(
        gui, "boards", row_for(form, gui, tr("Different boards"), tr("All of one length")),
        phrase_of("%d", chosen->boards).text, &chosen->boards, 1, PRINT_MOST_BOARDS);
    changed |=
        scroll_switch(gui, rows, ID("counters"), tr("Counters and a die"), NULL, &chosen->counters);
    changed |= print_has_cards(design) &&
               scroll_switch(gui, rows, ID("cards"), tr("Question cards"), NULL, &chosen->cards);
    changed |= print_has_answers(design) &&
               scroll_switch(gui, rows, ID("answers"), tr("Answer sheet"), NULL, &chosen->answers);
    if (changed) {
        forget_made(form);
    }
}

static void show_form(print_dialog *form, shell *app, rect area) {
    ui *gui = app->gui;
    scroll_begin(gui, &form->rows, area, false);
    show_choices(form, app);
    scroll_switch(gui, &form->rows, ID("more"), tr("More choices"),
                  form->shows_more ? NULL : tr("Your own title, a poster, counters, cards"),
                  &form->shows_more);
    if (form->shows_more) {
        show_more(form, app);
    }
    scroll_end(gui, &form->rows);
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
        screen_open_path(app, folder.text);
    }
    if (ui_button(gui, ID("open"), buttons,
                  (button){tr("Open it"), ICON_PRINT, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
        screen_open_path(app, form->made.text);
    }
}

static void show(void *state, shell *app) {
    print_dialog *form = state;
    ui *gui = app->gui;
    collect(form, app);
    preview_dialog box = preview_dialog_show(app, tr("Print"), FORM_HEIGHT);
    bool made = form->made.text[0];
    bool warned = form->pages.warning.text[0];
    rect note = made || warned
                    ? rect_cut_bottom(&box.form, ui_text_px(gui, made ? 100 : 76), ui_px(gui, GAP))
                    : (rect){0};
    show_form(form, app, box.form);
    page_viewer_show(&form->pages, app, box.picture,
                     &(print_order){edit_session_design(form->session), gui->look, form->choices});
    if (made) {
        show_made(form, app, note, box.buttons);
    } else {
        if (warned) {
            preview_dialog_warning(gui, note, form->pages.warning.text);
        }
        float bar = ui_px(gui, 20);
        progress_draw_bar(gui, (rect){box.buttons.x, box.buttons.y - bar, box.buttons.w, bar},
                          form->working);
        int pages = form->pages.shown.pages > 1 ? form->pages.shown.pages : 1;
        button face = {form->working ? tr_plural("Making the page…", "Making the pages…", pages)
                                     : tr_plural("Make the page", "Make the pages", pages),
                       ICON_PRINT, BUTTON_PRIMARY,
                       .flags = WIDGET_DEFAULT | (form->working ? WIDGET_DISABLED : 0)};
        if (ui_button(gui, ID("make"), box.buttons, face)) {
            start(form, app);
        }
    }
}

static void end(void *state) {
    print_dialog *form = state;
    job_abandon(&form->working, discard);
    page_viewer_end(&form->pages);
}

void print_dialog_open(edit_session *session, shell *app) {
    static const screen_kind PRINT = {.name = "print", .dialog = true, .show = show, .end = end};
    print_dialog *form = shell_push(app, &PRINT, sizeof *form);
    form->session = session;
    form->choices = (print_choices){.paper = (page_size)app->settings.paper,
                                    .outlines = app->settings.ink_saving,
                                    .poster = 1,
                                    .boards = 1,
                                    .seed = design_hash_game(edit_session_design(session))};
}
