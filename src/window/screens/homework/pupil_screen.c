// The first screen of a page that was handed out: its board, and the pupil's name.
#include "disk.h"
#include "homework_screens.h"
#include "parts/line_entry.h"
#include "save_file.h"
#include "workshop/workshop_dialogs.h"

typedef struct pupil_screen {
    board_design *design;
    line_entry name;
    bool checked;
    match *last; // as it was saved, finished or not; or NULL
} pupil_screen;

// A page that was closed on the podium must still have its file to hand in.
static void find_last_game(pupil_screen *home, shell *app) {
    problem why;
    match_destroy(home->last);
    save_progress progress = save_store_progress(app->saves, &why);
    if (progress == SAVE_UNUSABLE) {
        shell_report(app, &why);
    }
    home->last = progress == SAVE_UNFINISHED
                     ? save_store_continue(app->saves, &why)
                     : save_file_read(folders_user("saves/current.game").text, &why);
    home->checked = true;
}

// With the name, since the next pupil at a shared computer sees it too.
static void show_last_game(pupil_screen *home, shell *app, rect *form) {
    ui *gui = app->gui;
    bool over = home->last && match_game(home->last)->over;
    if (!home->last || (over && !hand_in_is_due(app, home->last))) {
        return;
    }
    phrase text = phrase_of(over ? tr("Hand in: %s") : tr("Continue: %s"),
                            seat_name(&match_lineup(home->last)->seats[0]));
    if (!ui_button(gui, ID("continue"), rect_cut_top(form, ui_px(gui, 70), ui_px(gui, 2 * GAP)),
                   (button){text.text, over ? ICON_SAVE : ICON_PLAY, BUTTON_PRIMARY,
                            .flags = home->name.line.text[0] ? 0 : WIDGET_DEFAULT})) {
        return;
    }
    problem why;
    if (over) {
        hand_in_open(app, home->last);
    } else if (!launch_saved(app, NULL, &why)) {
        shell_report(app, &why);
    }
}

static void start(pupil_screen *home, shell *app) {
    lineup alone = lineup_of_people(1);
    seat *who = &alone.seats[0];
    utf8_copy(who->name, sizeof who->name, line_entry_finish(&home->name, app));
    problem why;
    if (*who->name && !launch_occasion(app, home->design, &alone, false,
                                       (match_occasion){.last_round = app->run.last_round}, &why)) {
        shell_report(app, &why);
    }
}

static void show_name_form(pupil_screen *home, shell *app, rect form) {
    ui *gui = app->gui;
    line_entry *name = &home->name;
    float gap = ui_px(gui, GAP);
    ui_label(gui, rect_cut_top(&form, ui_text_px(gui, 40), gap / 2), tr("What is your name?"),
             (text_style){TEXT_LARGE, gui->palette->panel_text, ALIGN_CENTER});
    text_field_draw(gui, rect_cut_top(&form, ui_text_px(gui, ENTRY_FIELD_HEIGHT), gap), &name->line,
                    &name->word, "");
    bool named = name->line.text[0] || name->word.text.text[0];
    if (ui_button(gui, ID("play"), line_entry_show_keys(name, app, form),
                  (button){tr("Play"), ICON_PLAY, BUTTON_PRIMARY,
                           .flags = named ? WIDGET_DEFAULT : WIDGET_DISABLED})) {
        start(home, app);
    }
}

static void show(void *state, shell *app) {
    enum { ABOVE_KEYS = ENTRY_FIELD_HEIGHT + 200 };
    pupil_screen *home = state;
    ui *gui = app->gui;
    if (!home->checked) {
        find_last_game(home, app);
    }
    line_entry_follow(&home->name, app);
    float space = ui_px(gui, 22);
    rect room = rect_inset(gui->window, space);
    float width = fminf(ui_px(gui, home->name.drawn || room.h > room.w ? 720 : 480), room.w);
    float height = ui_text_px(gui, ABOVE_KEYS) + line_entry_keys_height(&home->name, gui) +
                   (home->last ? ui_px(gui, 70 + 2 * GAP) : 0);
    // In a tall window the form is on top, clear of a phone's own keyboard.
    rect form = room.w > room.h ? ui_cut_trailing(gui, &room, fminf(width, 0.55f * room.w), space)
                                : rect_cut_top(&room, fminf(height, 0.7f * room.h), space);
    form = rect_around(rect_center(form), fminf(width, form.w), fminf(height, form.h));
    preview_dialog_board(app, room, home->design, BOARD_FULL);
    ui_panel(gui, form);
    form = rect_inset(form, space);
    ui_paragraph(gui, rect_cut_top(&form, ui_text_px(gui, 76), ui_px(gui, GAP)),
                 design_name(home->design),
                 (text_style){TEXT_TITLE, gui->palette->panel_text, ALIGN_CENTER});
    show_last_game(home, app, &form);
    show_name_form(home, app, form);
}

static void uncover(void *state, shell *app) {
    (void)app;
    pupil_screen *home = state;
    home->checked = false;
    home->name = (line_entry){text_edit_of("", SEAT_NAME_LETTERS), .capital = true};
}

static void end(void *state) {
    pupil_screen *home = state;
    design_destroy(home->design);
    match_destroy(home->last);
}

static const screen_kind PUPIL = {
    .name = "homework", .typing = true, .home = true, .show = show, .uncover = uncover, .end = end};

void pupil_open(shell *app, const board_design *design) {
    pupil_screen *home = shell_push(app, &PUPIL, sizeof *home);
    home->design = design_copy(design);
    uncover(home, app);
}

bool pupil_is_beneath(const shell *app) {
    size_t depth = 0;
    while (shell_screen(app, depth) && shell_screen(app, depth)->kind != &PUPIL) {
        depth++;
    }
    return shell_screen(app, depth) != NULL;
}
