// Every lesson and homework, by class and date, to open or delete.
#include "markbook.h"
#include "markbook_screens.h"

typedef struct markbook_screen {
    job *reading;
    markbook *book; // NULL until it has been read
    lesson doomed;  // that the teacher is being asked about
    bool with_class;
    uint64_t unfolded; // the newest lesson of the class that shows all of its own
    scroll rows;
} markbook_screen;

static void read_book(void *data, snl_watcher *watcher) {
    *(markbook **)data = markbook_read(watcher);
}

static void discard(void *data) {
    markbook_destroy(*(markbook **)data);
    free(data);
}

static void read_again(void *state, shell *app) {
    markbook_screen *view = state;
    job_abandon(&view->reading, discard);
    view->reading = job_start(app->pool, JOB_OTHER, read_book, alloc_zeroed(1, sizeof(markbook *)));
}

static void delete_doomed(void *context, shell *app) {
    markbook_screen *view = context;
    problem why;
    if (!markbook_delete(app->saves, &view->doomed, view->with_class,
                         app->game ? app->game->match : NULL, &why)) {
        shell_report(app, &why);
    }
    read_again(view, app);
}

static const char *class_of(const lesson *each) {
    return each->is_homework   ? tr("Homework")
           : *each->class_name ? each->class_name
                               : tr("Lessons");
}

static void show_bin(markbook_screen *view, shell *app, rect area, size_t index, bool with_class) {
    const lesson *each = &view->book->lessons[index];
    ui *gui = app->gui;
    if (!(with_class ? ui_button(gui, ID_AT("delete class", (int)index), area,
                                 (button){tr("Delete all"), ICON_TRASH, .text_size = TEXT_SMALL})
                     : ui_icon_button(gui, ID_AT("delete", (int)index), area,
                                      (button){.text = tr("Delete"), .icon = ICON_TRASH}))) {
        return;
    }
    view->doomed = *each;
    view->with_class = with_class;
    phrase text =
        with_class
            ? phrase_of(tr("Everything under “%s” will be gone for good, with its names and marks. "
                           "Spreadsheets and slips that you saved will stay."),
                        class_of(each))
            : phrase_of(tr("“%s”, %s, will be gone for good, with its names and marks. "
                           "Spreadsheets and slips that you saved will stay."),
                        class_of(each), mark_sheet_date(each->date).text);
    confirmation_open(app, (confirmation){tr("Delete these marks?"), text.text, tr("Delete"),
                                          delete_doomed, view});
}

static void open_lesson(shell *app, const lesson *which) {
    marked_games games;
    note_list notes = {0};
    problem why;
    if (markbook_open(which, &games, &notes, &why)) {
        answers_open_games(app, games);
        for (size_t i = 0; i < notes.count; i++) {
            shell_report(app, &notes.items[i]);
        }
    } else {
        shell_report(app, &why);
    }
    note_list_free(&notes);
}

static void draw_lesson(ui *gui, rect area, const lesson *each, tile box) {
    float gap = ui_px(gui, GAP);
    area = rect_around(rect_center(area), area.w - 3 * gap, area.h - gap);
    rect top = rect_cut_top(&area, area.h * 0.55f, 0);
    phrase pupils = phrase_of(tr_plural("%d pupil", "%d pupils", each->pupils), (int)each->pupils);
    ui_cut_trailing(
        gui, &top,
        ui_label(gui, top, pupils.text, (text_style){TEXT_BODY, box.text, ALIGN_TRAILING}), gap);
    ui_cut_trailing(gui, &area,
                    ui_label(gui, area, each->finished ? "" : tr("Not finished"),
                             (text_style){TEXT_SMALL, box.dim, ALIGN_TRAILING}),
                    gap);
    ui_label(gui, top, mark_sheet_date(each->date).text,
             (text_style){TEXT_BODY + 2, box.text, ALIGN_LEADING});
    ui_label(gui, area, design_translate_name(each->board_name, each->squares),
             (text_style){TEXT_SMALL, box.dim, ALIGN_LEADING});
}

static void show_lesson(markbook_screen *view, shell *app, size_t index) {
    ui *gui = app->gui;
    const lesson *each = &view->book->lessons[index];
    rect row = scroll_row(gui, &view->rows, ui_text_px(gui, 72));
    rect bin = ui_cut_trailing(gui, &row, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, GAP));
    tile box = ui_tile(gui, ID_AT("lesson", (int)index), row, false, index ? 0 : WIDGET_DEFAULT);
    if (scroll_shows(&view->rows, row)) {
        draw_lesson(gui, row, each, box);
    }
    if (box.state.clicked) {
        open_lesson(app, each);
    }
    show_bin(view, app, bin, index, false);
}

static void show_class(markbook_screen *view, shell *app, size_t first, size_t end) {
    enum { AT_FIRST = 4 };
    ui *gui = app->gui;
    const lesson *newest = &view->book->lessons[first];
    rect head = scroll_row(gui, &view->rows, ui_text_px(gui, 44));
    show_bin(view, app, ui_cut_trailing(gui, &head, ui_text_px(gui, 190), ui_px(gui, GAP)), first,
             true);
    ui_label(gui, head, class_of(newest),
             (text_style){TEXT_LARGE, gui->palette->panel_text, ALIGN_LEADING});
    bool folded = view->unfolded != newest->id && end - first > AT_FIRST + 1;
    for (size_t i = first; i < (folded ? first + AT_FIRST : end); i++) {
        show_lesson(view, app, i);
    }
    // It has the id of the first lesson that it brings, so the focus stays in its place.
    if (folded && ui_button(gui, ID_AT("lesson", (int)first + AT_FIRST),
                            scroll_row(gui, &view->rows, ui_px(gui, CONTROL_HEIGHT)),
                            (button){tr("Older lessons"), ICON_PLUS, .text_size = TEXT_BODY})) {
        view->unfolded = newest->id;
    }
    scroll_row(gui, &view->rows, ui_px(gui, 4));
}

static void show_book(markbook_screen *view, shell *app, rect area) {
    ui *gui = app->gui;
    const markbook *book = view->book;
    scroll_begin(gui, &view->rows, area, false);
    if (book->unusable) {
        phrase text = phrase_of(
            tr_plural("%d file cannot be used, and is left out: %s",
                      "%d files cannot be used, and are left out. The first: %s", book->unusable),
            book->unusable, problem_describe(&book->trouble).text);
        scroll_paragraph(gui, &view->rows, text.text, gui->palette->panel_dim);
    }
    if (book->count == 0) {
        scroll_paragraph(gui, &view->rows,
                         tr("Every lesson with a class is kept here, on this computer only. To add "
                            "homework, drop the pupils' files on this window."),
                         gui->palette->panel_text);
    }
    for (size_t first = 0, end = 0; first < book->count; first = end) {
        while (end < book->count &&
               markbook_same_class(&book->lessons[first], &book->lessons[end])) {
            end++;
        }
        show_class(view, app, first, end);
    }
    scroll_end(gui, &view->rows);
}

static void show(void *state, shell *app) {
    markbook_screen *view = state;
    markbook **read = view->reading ? job_collect(&view->reading) : NULL;
    if (read) {
        markbook_destroy(view->book);
        view->book = *read;
        free((void *)read);
    }
    sheet page =
        screen_page(app, tr("Markbook"), 900, view->book && view->book->count ? 1000 : 340);
    if (view->book) {
        show_book(view, app, page.body);
    } else if (progress_is_due(view->reading)) {
        progress_draw(app->gui, page.body, tr("Looking through the games"), view->reading);
    }
}

static void end(void *state) {
    markbook_screen *view = state;
    job_abandon(&view->reading, discard);
    markbook_destroy(view->book);
}

void markbook_screen_open(shell *app) {
    static const screen_kind MARKBOOK = {
        .name = "markbook", .show = show, .uncover = read_again, .end = end};
    shell_pop_through(app, &MARKBOOK);
    read_again(shell_push(app, &MARKBOOK, sizeof(markbook_screen)), app);
}
