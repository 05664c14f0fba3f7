// "Save as a web page".
#include "disk.h"
#include "homework_screens.h"
#include "parts/parts.h"
#include "square_picture.h"
#include "watch.h"
#include "web_page.h"
#include "workshop/workshop_dialogs.h"

void sending_offer_file(shell *app, const char *path) {
    if (!screen_download(app, path)) {
        screen_open_path(app, path_folder(path).text);
        shell_tell(app, phrase_of(tr("The file to send is %s"), path).text);
    }
}

typedef struct page_order {
    board_design *design;
    art *look;
    bool saved;
    file_path written;
    problem why;
} page_order;

static void write_page(void *data, snl_watcher *watcher) {
    page_order *order = data;
    buffer page = {0};
    square_pictures_gather(order->design, &order->design->notes, watcher);
    order->saved =
        watch_carry_on(watcher, 1) &&
        web_page_write(order->design, art_theme(order->look), &page, &order->why) &&
        disk_write_new(folders_user("to-send").text,
                       path_safe_name(design_name(order->design), "board").text, WEB_PAGE_EXTENSION,
                       page.bytes, page.length, &order->written, &order->why);
    buffer_free(&page);
}

static void hand_over(void *data, shell *app) {
    const page_order *order = data;
    if (!order->saved) {
        shell_report(app, &order->why);
        return;
    }
    shell_report_notes(app, &order->design->notes);
    sending_offer_file(app, order->written.text);
}

static void discard_order(void *data) {
    page_order *spent = data;
    design_destroy(spent->design);
    art_release(spent->look);
    free(spent);
}

typedef struct web_page_dialog {
    board_design *design;
    bool offered, asks;
    scroll rows;
    problem why_not;
} web_page_dialog;

static void show(void *state, shell *app) {
    web_page_dialog *dialog = state;
    ui *gui = app->gui;
    preview_dialog box =
        preview_dialog_show(app, tr("Save as a web page"), dialog->asks ? 440 : 330);
    preview_dialog_board(app, box.picture, dialog->design, BOARD_FULL);
    // Asked only at ladders and snakes, a pupil who plays alone may get home with no question.
    if (dialog->asks) {
        scroll_begin(gui, &dialog->rows, rect_cut_top(&box.form, 0.3f * box.form.h, 0), false);
        rules_form_show_rule(gui, &dialog->rows, &dialog->design->rules, RULE_ASK);
        scroll_end(gui, &dialog->rows);
    }
    preview_dialog_warning(gui, rect_cut_bottom(&box.form, 0.36f * box.form.h, ui_px(gui, GAP)),
                           dialog->offered ? web_page_warning(dialog->design)
                                           : preview_dialog_sentence(&dialog->why_not).text);
    ui_paragraph(gui, box.form,
                 tr("One file that plays this board in any browser, even with no internet. Each "
                    "pupil types their name, plays, and saves a small file to hand in. Drop those "
                    "files on this window to put them in the markbook."),
                 (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING});
    if (screen_accept(app, ID("save"), box.buttons, tr("Save"), dialog->offered)) {
        page_order *order = alloc_zeroed(1, sizeof *order);
        order->design = design_copy(dialog->design);
        order->look = art_retain(gui->look);
        wait_open(
            app, (slow_task){tr("Packing the board"), write_page, hand_over, discard_order, order});
    }
}

static void end(void *state) {
    design_destroy(((web_page_dialog *)state)->design);
}

void web_page_dialog_open(shell *app, const board_design *design) {
    static const screen_kind DIALOG = {
        .name = "web page", .dialog = true, .show = show, .end = end};
    web_page_dialog *dialog = shell_push(app, &DIALOG, sizeof *dialog);
    dialog->design = design_copy(design);
    dialog->asks = design->questions || design->rules.ask != SNL_ASK_OFF;
    dialog->offered = web_page_is_offered(&dialog->why_not);
}
