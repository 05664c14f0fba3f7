// Somebody joins a game that is under way.
#include "setup/seats.h"
#include "table.h"
#include "table_changes.h"

typedef struct join_screen {
    lineup players; // those who are still there, and last the newcomer
    people_row regulars;
    scroll rows;
} join_screen;

static seat *newcomer_of(join_screen *form) {
    return &form->players.seats[form->players.count - 1];
}

static int free_character(const lineup *players, int wanted) {
    for (int i = 0, tries = 0; i < players->count && tries < CHARACTER_COUNT; i++) {
        if (players->seats[i].character == wanted) {
            wanted = (wanted + 1) % CHARACTER_COUNT;
            tries++;
            i = -1;
        }
    }
    return wanted;
}

// Nobody who is playing gives up a colour or a character for them.
static void seat_newcomer(join_screen *form, const match *played, seat who) {
    who.color = lineup_free_color(match_lineup(played), who.color);
    who.character = free_character(match_lineup(played), who.character);
    form->players = table_staying(played);
    form->players.seats[form->players.count++] = who;
}

static void take_name(void *context, shell *app, const char *text) {
    join_screen *form = context;
    people_row_name_seat(&form->regulars, &form->players, form->players.count - 1, text);
    seat_newcomer(form, app->game->match, *newcomer_of(form));
}

static void show_characters(ui *gui, rect row, seat *newcomer) {
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        rect spot = ui_cell(gui, row, CHARACTER_COUNT, 1, i, ui_px(gui, 8));
        seat model = {.color = newcomer->color, .character = i};
        bool own = i == newcomer->character;
        newcomer->character = ui_tile(gui, ID_AT("character", i), spot, own, 0).state.clicked
                                  ? i
                                  : newcomer->character;
        ui_describe(gui, ui_character_name(gui, &model), ui_button_role(own));
        ui_character(gui, rect_fit(rect_inset(spot, ui_px(gui, 6)), 1), &model,
                     own ? MOOD_GLAD : MOOD_WAITING);
    }
}

static void show_form(join_screen *form, shell *app) {
    ui *gui = app->gui;
    const match *played = app->game->match;
    scroll *rows = &form->rows;
    seat *newcomer = newcomer_of(form);
    const seat *pressed = people_row_show(&form->regulars, gui, rows, &form->players);
    int seated = pressed ? people_row_seat_of(&form->regulars, &form->players, pressed) : 0;
    if (pressed && (seated < 0 || seated == form->players.count - 1)) {
        seat_newcomer(form, played, seated < 0 ? *pressed : seat_of_color(newcomer->color));
    }
    rect row = scroll_row(gui, rows, ui_px(gui, 96));
    portrait_draw(gui, ui_cut_leading(gui, &row, row.h, ui_px(gui, 18)), newcomer, MOOD_GLAD);
    if (ui_field(gui, ID("name"), rect_around(rect_center(row), row.w, ui_text_px(gui, 56)),
                 newcomer->name, seat_usual_name(newcomer))) {
        seat_screen_ask_name(app, match_lineup(played)->count, newcomer, take_name, form);
    }
    if (ui_has_characters(gui)) {
        show_characters(gui, scroll_row(gui, rows, ui_px(gui, 96)), newcomer);
    }
    scroll_switch(gui, rows, ID("computer"), tr("Computer"), NULL, &newcomer->computer);
    if (!newcomer->computer) {
        scroll_switch(gui, rows, ID("counting"), tr("Counting help"), NULL, &newcomer->counting);
    }
}

static void join(join_screen *form, shell *app) {
    // The others stay who they are, even if the newcomer has the name of one.
    for (seat *other = form->players.seats; other < newcomer_of(form); other++) {
        other->person = seat_person(other);
    }
    problem why;
    if (!people_remember(&form->players, &why)) {
        shell_report(app, &why);
    }
    runner_join(app->game, newcomer_of(form));
    changes_return_to_game(app);
}

static void show(void *state, shell *app) {
    join_screen *form = state;
    ui *gui = app->gui;
    sheet box = screen_dialog(app, tr("Add a player"), 720, form->regulars.known.count ? 610 : 545);
    rect done = rect_cut_bottom(&box.body, ui_px(gui, 60), ui_px(gui, GAP));
    scroll_begin(gui, &form->rows, box.body, false);
    show_form(form, app);
    scroll_end(gui, &form->rows);
    if (screen_accept(app, ID("done"), done, tr("Join"), true)) {
        join(form, app);
    }
}

static void end(void *state) {
    people_free(&((join_screen *)state)->regulars.known);
}

void join_open(shell *app) {
    static const screen_kind JOIN = {.name = "join", .dialog = true, .show = show, .end = end};
    join_screen *form = shell_push(app, &JOIN, sizeof *form);
    const match *played = app->game->match;
    form->regulars.known = people_read();
    seat_newcomer(form, played, seat_of_color(lineup_free_color(match_lineup(played), PLAYER_RED)));
}
