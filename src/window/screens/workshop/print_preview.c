#include "workshop_dialogs.h"

// In design units.
enum { TURNER_HEIGHT = 46, TURNER_WIDTH = 280 };

// All that a worker needs, in copies of its own.
typedef struct previewing {
    board_design *design;
    art *look;
    print_choices choices;
    int page;
    point pixels; // none for the warning alone
    print_preview made;
    phrase warning;
} previewing;

static void run(void *data, snl_watcher *watcher) {
    previewing *task = data;
    print_order order = {task->design, task->look, task->choices};
    problem why;
    bool drawn = task->pixels.x == 0 ||
                 print_preview_page(&order, task->page, task->pixels, watcher, &task->made, &why);
    task->warning = drawn ? print_note_on_labels(&order, watcher) : preview_dialog_sentence(&why);
}

static void discard(void *data) {
    previewing *task = data;
    design_destroy(task->design);
    art_release(task->look);
    image_release(task->made.picture);
    free(task);
}

static void restart(job **working, shell *app, const print_order *order, int page, point pixels) {
    previewing *task = alloc_zeroed(1, sizeof *task);
    *task = (previewing){.design = design_copy(order->design),
                         .look = art_retain(app->gui->look),
                         .choices = order->choices,
                         .page = page,
                         .pixels = pixels};
    job_abandon(working, discard);
    *working = job_start(app->pool, JOB_OTHER, run, task);
}

static uint64_t hash_request(const print_order *order, int page, rect area) {
    const print_choices *of = &order->choices;
    int values[] = {(int)of->paper, of->outlines, of->name_line, of->poster,
                    of->boards,     of->counters, of->cards,     of->answers,
                    page,           (int)area.w,  (int)area.h};
    return HASH_VALUE(design_hash(order->design), values);
}

static void collect(page_viewer *viewer) {
    previewing *done = job_collect(&viewer->working);
    if (done) {
        image_release(viewer->shown.picture);
        viewer->shown = done->made;
        viewer->warning = done->warning;
        viewer->page = clampi(viewer->page, 0, done->made.pages ? done->made.pages - 1 : 0);
        done->made.picture = NULL;
        discard(done);
    }
}

static void show_turner(page_viewer *viewer, ui *gui, rect area) {
    area = rect_around(rect_center(area), fminf(area.w, ui_text_px(gui, TURNER_WIDTH)), area.h);
    for (int way = -1; way <= 1; way += 2) {
        int page = viewer->page + way;
        button face = {way < 0 ? tr("Previous page") : tr("Next page"),
                       way < 0 ? ICON_BACK : ICON_NEXT,
                       .flags = page < 0 || page >= viewer->shown.pages ? WIDGET_DISABLED : 0};
        rect place = (way < 0 ? ui_cut_leading : ui_cut_trailing)(gui, &area, area.h, 0);
        if (ui_icon_button(gui, ID_AT("turn", way > 0), place, face)) {
            viewer->page = page;
        }
    }
    ui_label(gui, area, phrase_of(tr("Page %d of %d"), viewer->page + 1, viewer->shown.pages).text,
             (text_style){TEXT_SMALL, gui->palette->panel_text, ALIGN_CENTER});
}

void page_viewer_show(page_viewer *viewer, shell *app, rect area, const print_order *order) {
    ui *gui = app->gui;
    collect(viewer);
    if (viewer->shown.pages > 1) {
        show_turner(viewer, gui, rect_cut_bottom(&area, ui_px(gui, TURNER_HEIGHT), ui_px(gui, 8)));
    }
    uint64_t wanted = hash_request(order, viewer->page, area);
    if (wanted != viewer->asked_for) {
        viewer->asked_for = wanted;
        restart(&viewer->working, app, order, viewer->page,
                (point){fmaxf(area.w, 1), fmaxf(area.h, 1)});
    }
    image *picture = viewer->shown.picture;
    if (picture) {
        rect paper = rect_fit(area, (float)picture->width / (float)picture->height);
        // At its own size it is copied, and so stays sharp.
        canvas_sprite(gui->canvas, picture,
                      fabsf(paper.w - (float)picture->width) < 2
                          ? transform_at(roundf(paper.x), roundf(paper.y))
                          : transform_onto(picture, paper));
    } else {
        canvas_box(gui->canvas, rect_fit(area, sqrtf(0.5f)), 0, color_hex(0xFFFFFF));
    }
    progress_draw_bar(gui, rect_around(rect_center(area), area.w / 2, ui_px(gui, 20)),
                      viewer->working);
}

void page_viewer_end(page_viewer *spent) {
    job_abandon(&spent->working, discard);
    image_release(spent->shown.picture);
}

void print_watch_follow(print_watch *watch, shell *app, const board_design *design) {
    uint64_t layout = design_label_count(design) ? design_hash_layout(design) : 0;
    if (layout != watch->checked) {
        watch->checked = layout;
        print_order order = {design, app->gui->look, {.paper = (page_size)app->settings.paper}};
        restart(&watch->working, app, &order, 0, (point){0, 0});
    }
    previewing *done = job_collect(&watch->working);
    if (done) {
        uint64_t warning = hash_text(HASH_START, done->warning.text);
        if (done->warning.text[0] && warning != watch->told) {
            shell_tell(app, done->warning.text);
        }
        watch->told = warning;
        discard(done);
    }
}

void print_watch_end(print_watch *spent) {
    job_abandon(&spent->working, discard);
}
