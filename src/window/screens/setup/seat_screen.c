#include "guests/invite.h"
#include "parts/parts.h"
#include "seats.h"

#include <string.h>

typedef struct seat_screen {
    seat_request asked;
    scroll rows;
} seat_screen;

static void report(const seat_request *asked, shell *app) {
    asked->changed(asked->context, app, asked->player, &asked->sitter);
}

static void rename_seat(void *context, shell *app, const char *text) {
    seat_request *asked = context;
    if (strcmp(asked->sitter.name, text) != 0) {
        asked->sitter.person = 0; // another name is somebody else
    }
    utf8_copy(asked->sitter.name, sizeof asked->sitter.name, text);
    report(asked, app);
}

void seat_screen_ask_name(shell *app, int player, const seat *sitter,
                          void (*done)(void *context, shell *app, const char *text),
                          void *context) {
    phrase title = phrase_of(tr("Player %d’s name"), player + 1);
    prompt_open(app, (prompt){.title = title.text,
                              .text = sitter->name,
                              .placeholder = seat_usual_name(sitter),
                              .most_letters = SEAT_NAME_LETTERS,
                              .done = done,
                              .context = context});
}

static void name_face(void *context, shell *app, const char *text) {
    rename_seat(context, app, text);
    if (text[0]) {
        face_screen_open(app, &((seat_request *)context)->sitter);
    }
}

static void show_name(seat_request *asked, shell *app, rect row) {
    ui *gui = app->gui;
    const seat *sitter = &asked->sitter;
    portrait_draw(gui, ui_cut_leading(gui, &row, row.h, ui_px(gui, 18)), sitter, MOOD_GLAD);
    float side = ui_px(gui, 56);
    rect corner =
        rect_fit(ui_cut_trailing(gui, &row, sitter->computer ? 0 : side, ui_px(gui, GAP)), 1);
    if (ui_field(gui, ID("name"), rect_around(rect_center(row), row.w, ui_text_px(gui, 56)),
                 sitter->name, seat_usual_name(sitter))) {
        seat_screen_ask_name(app, asked->player, sitter, rename_seat, asked);
    }
    bool wants_face = face_button_show(gui, ID("me"), corner, sitter);
    if (wants_face && sitter->name[0]) {
        face_screen_open(app, sitter);
    } else if (wants_face) {
        seat_screen_ask_name(app, asked->player, sitter, name_face, asked);
    }
}

// Returns whether anything changed.
static bool show_switches(seat_request *asked, shell *app, scroll *rows) {
    ui *gui = app->gui;
    seat *sitter = &asked->sitter;
    bool changed = scroll_switch(gui, rows, ID("computer"), tr("Computer"),
                                 tr("It takes this player’s turns."), &sitter->computer);
    if (sitter->computer) {
        return opponent_row_show(gui, rows, sitter) || changed;
    }
    changed |= scroll_switch(gui, rows, ID("counting"), tr("Counting help"),
                             tr("Tap each square in turn, or drag the piece."), &sitter->counting);
    voice_row_show(app, rows);
    if (!asked->all_real_dice) {
        changed |= scroll_switch(gui, rows, ID("real die"), tr("Real die"),
                                 tr("Throw your own die, and click the face that came up."),
                                 &sitter->real_die);
    }
    if (asked->has_level) {
        scroll_heading(gui, rows, tr("Questions"));
        changed |= level_form_show(gui, rows, sitter, 0, tr("The game’s own"));
    }
    return changed;
}

static void show(void *state, shell *app) {
    seat_screen *form = state;
    ui *gui = app->gui;
    sheet box = screen_dialog(app, phrase_of(tr("Player %d"), form->asked.player + 1).text,
                              form->asked.has_level ? 720 : 600, form->asked.has_level ? 760 : 600);
    if (SNL_HOSTING &&
        ui_button(gui, ID("invite"),
                  ui_cut_trailing(gui, &box.header, fminf(ui_text_px(gui, 190), box.header.w), 0),
                  (button){.text = tr("Invite"), .icon = ICON_PERSON})) {
        shell_pop(app); // its copy of the seat would miss the guest's name
        invite_open(app, form->asked.player);
    }
    rect done = rect_cut_bottom(&box.body, ui_px(gui, 60), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, box.body, false);
    show_name(&form->asked, app, scroll_row(gui, &form->rows, ui_px(gui, 120)));
    if (show_switches(&form->asked, app, &form->rows)) {
        report(&form->asked, app);
    }
    scroll_end(gui, &form->rows);
    screen_accept(app, ID("done"), done, tr("Done"), true);
}

void seat_screen_open(shell *app, seat_request asked) {
    static const screen_kind SEAT = {.name = "seat", .dialog = true, .show = show};
    seat_screen *form = shell_push(app, &SEAT, sizeof *form);
    form->asked = asked;
}
