// A class's lobby, to be read from the back of a room: the way in, and the teams. It comes back
// whenever the teacher asks for it.
#include "class_round.h"
#include "invite_parts.h"

#include <SDL_clipboard.h>

enum { MARGIN = 20, FOOTER_HEIGHT = 64, HEADING_HEIGHT = 56 };
enum { LEAST_ROW = 24, MOST_ROW = 60, NAME_ASPECT = 4, ROOMY_CLASS = 40 };

typedef struct lobby_screen {
    double opened_at;
    bool qr_is_large;
    scroll rows;
} lobby_screen;

// As large as that many pixels of height allow, whatever the setting for large text.
static text_style filling(const ui *gui, float height, color ink, text_align align) {
    return (text_style){0.74f * height / (gui->unit * gui->text_zoom), ink, align};
}

static void draw_code(ui *gui, rect area, const char *code) {
    int count = (int)strlen(code);
    float gap = ui_px(gui, count > 6 ? 4 : 10);
    float side = fminf((area.w + gap) / (float)count - gap, area.h);
    rect row = rect_around(rect_center(area), (side + gap) * (float)count - gap,
                           fminf(1.3f * side, area.h));
    ui_note(gui, WORDS_TEXT, area, code);
    for (int i = 0; i < count; i++) { // from the left in every language
        rect cell = rect_cut_left(&row, side, gap);
        canvas_box(gui->canvas, cell, 0.14f * side, gui->palette->card);
        ui_label(gui, cell, phrase_of("%c", code[i]).text,
                 filling(gui, 1.08f * side, gui->palette->card_text, ALIGN_CENTER));
    }
}

static void draw_step(ui *gui, rect area, const char *text) {
    ui_label(gui, area, text, filling(gui, area.h, gui->palette->panel_dim, ALIGN_CENTER));
}

static void show_qr(lobby_screen *lobby, ui *gui, rect area, const room *guests) {
    widget_state state = ui_widget(gui, ID("qr"), area, 0);
    ui_describe(gui, tr("Make the picture larger or smaller"), NULL);
    invite_draw_qr(gui, area, link_text(&guests->link).text);
    ui_focus_ring(gui, state, area, ui_px(gui, CONTROL_RADIUS));
    if (state.clicked) {
        lobby->qr_is_large = !lobby->qr_is_large;
        ui_keep_moving(gui);
    }
}

static void show_way_in(lobby_screen *lobby, ui *gui, rect area, const room *guests) {
    float side = roundf(fminf(area.h, 0.34f * area.w));
    show_qr(lobby, gui, rect_fit(ui_cut_leading(gui, &area, side, ui_px(gui, MARGIN)), 1), guests);
    float whole = area.h;
    draw_step(gui, rect_cut_top(&area, 0.14f * whole, 0), tr("Scan the picture, or go to"));
    rect address = rect_cut_top(&area, 0.29f * whole, 0);
    phrase words = link_short_text(&guests->link);
    text_style style = filling(gui, address.h, gui->palette->panel_text, ALIGN_CENTER);
    style.size *= fminf(1, address.w / fmaxf(ui_label_width(gui, words.text, style.size), 1));
    ui_label(gui, address, words.text, style);
    draw_step(gui, rect_cut_top(&area, 0.14f * whole, 0.02f * whole), tr("and type this code"));
    draw_code(gui, area, door_code_now(&guests->door).text);
}

// Every team has the same grid, so that names are of one size.
typedef struct name_grid {
    int columns, rows;
    float row_height;
} name_grid;

static name_grid grid_for(const ui *gui, int names, float width, float height) {
    name_grid best = {1, names, 0};
    for (int columns = 1; columns <= names; columns++) {
        int rows = (names + columns - 1) / columns;
        float fitting = fminf(height / (float)rows, width / (float)columns / NAME_ASPECT);
        best = fitting > best.row_height ? (name_grid){columns, rows, fitting} : best;
    }
    best.row_height = floorf(clampf(best.row_height, ui_px(gui, LEAST_ROW), ui_px(gui, MOST_ROW)));
    return best;
}

static rect name_cell(const ui *gui, rect column, name_grid cells, int place) {
    int row = place / cells.columns;
    rect line = {column.x, column.y + (float)row * cells.row_height, column.w, cells.row_height};
    return ui_cell(gui, line, cells.columns, 1, place % cells.columns, 0);
}

static bool show_name(ui *gui, widget_id id, rect cell, const char *name, bool is_there) {
    const palette *inks = gui->palette;
    widget_state state = ui_widget(gui, id, cell, 0);
    if (state.hovered) {
        canvas_box(gui->canvas, cell, 0.2f * cell.h, color_fade(inks->card_text, 0.12f));
    }
    ui_focus_ring(gui, state, cell, 0.2f * cell.h);
    color ink = is_there ? inks->card_text : inks->card_dim;
    if (!is_there) {
        ui_icon(gui, rect_center(ui_cut_trailing(gui, &cell, 0.7f * cell.h, 0)), 0.6f * cell.h,
                ICON_CLOCK, ink);
    }
    cell = rect_around(rect_center(cell), cell.w - ui_px(gui, 6), cell.h);
    ui_label(gui, cell, name, filling(gui, cell.h, ink, ALIGN_CENTER));
    return state.clicked;
}

// Draws the card, and leaves in it the room for names. Returns that for its heading.
static rect cut_card(ui *gui, rect *card, color edge) {
    float radius = ui_px(gui, CONTROL_RADIUS);
    canvas_box(gui->canvas, *card, radius, gui->palette->card);
    canvas_outline(gui->canvas, *card, radius, ui_px(gui, 5), edge);
    *card = rect_inset(*card, ui_px(gui, 6));
    rect heading = rect_cut_top(card, ui_px(gui, HEADING_HEIGHT), 0);
    canvas_box(gui->canvas, heading, 0.6f * radius, color_fade(edge, 0.3f));
    return heading;
}

static void show_team(shell *app, const room *guests, rect card, name_grid cells, int team) {
    ui *gui = app->gui;
    const classroom *pupils = room_class(guests);
    const seat *sitter = &room_lineup(guests)->seats[team];
    rect heading = cut_card(gui, &card, ui_piece_color(gui, sitter->color));
    widget_state state = ui_widget(gui, ID_AT("team", team), heading, 0);
    ui_focus_ring(gui, state, heading, ui_px(gui, 8));
    if (state.clicked) {
        team_name_prompt_open(app, team);
    }
    ui_character(gui, ui_cut_leading(gui, &heading, heading.h, 0), sitter, MOOD_WAITING);
    ui_cut_trailing(gui, &heading, ui_px(gui, 6), 0);
    ui_label(gui, heading, seat_name(sitter),
             filling(gui, 0.85f * heading.h, gui->palette->card_text, ALIGN_CENTER));
    for (int number = 0, place = 0; number < pupils->pupil_count; number++) {
        const pupil *each = &pupils->pupils[number];
        if (each->team == team && !each->removed &&
            show_name(gui, ID_AT("pupil", number), name_cell(gui, card, cells, place++),
                      each->distinct_name, room_pupil_is_there(guests, number))) {
            pupil_dialog_open(app, number);
        }
    }
}

static void show_asking(shell *app, const room *guests, rect card, name_grid cells) {
    ui *gui = app->gui;
    rect heading = cut_card(gui, &card, gui->palette->card_dim);
    ui_label(gui, heading, tr("At the door"),
             filling(gui, 0.6f * heading.h, gui->palette->card_text, ALIGN_CENTER));
    for (int i = 0, place = 0; i < guests->guest_count; i++) {
        const guest *each = &guests->guests[i];
        if (room_is_asking(each) &&
            show_name(gui, ID_AT("asking", place), name_cell(gui, card, cells, place), each->name,
                      true)) {
            newcomer_dialog_open(app, each);
        }
        place += room_is_asking(each);
    }
}

static void show_teams(lobby_screen *lobby, shell *app, rect area, const room *guests) {
    ui *gui = app->gui;
    int teams = room_lineup(guests)->count;
    int asking = room_count_asking(guests);
    int cards = teams + (asking > 0);
    int most = asking ? asking : 1;
    for (int team = 0; team < teams; team++) {
        int size = classroom_team_size(room_class(guests), team);
        most = size > most ? size : most;
    }
    float gap = ui_px(gui, 8);
    float frame = ui_px(gui, HEADING_HEIGHT) + 2 * ui_px(gui, 6);
    name_grid cells = grid_for(
        gui, most, ui_cell(gui, area, cards, 1, 0, gap).w - 2 * ui_px(gui, 6), area.h - frame - 1);
    scroll_begin(gui, &lobby->rows, area, false);
    invite_show_what_to_try(gui, &lobby->rows, lobby->opened_at, guests);
    float left = area.y + area.h - (lobby->rows.rest.y + lobby->rows.offset) - 1;
    rect row =
        scroll_row(gui, &lobby->rows, fmaxf(frame + (float)cells.rows * cells.row_height, left));
    for (int team = 0; team < teams; team++) {
        show_team(app, guests, ui_cell(gui, row, cards, 1, team, gap), cells, team);
    }
    if (asking) {
        show_asking(app, guests, ui_cell(gui, row, cards, 1, teams, gap), cells);
    }
    scroll_end(gui, &lobby->rows);
}

static int count_pupils(const room *guests) {
    int count = 0;
    for (int team = 0; team < room_lineup(guests)->count; team++) {
        count += classroom_team_size(room_class(guests), team);
    }
    return count;
}

// The newcomers' button is in the middle, where no other has just been pressed.
static void show_count(ui *gui, rect area, room *guests) {
    int plain = 0;
    for (int i = 0; i < guests->guest_count; i++) {
        plain += room_is_plain_case(guests, &guests->guests[i]);
    }
    int count = count_pupils(guests);
    if (!plain) {
        ui_label(gui, area,
                 room_count_asking(guests)
                     ? tr("Press a name at the door")
                     : phrase_of(tr_plural("%d pupil", "%d pupils", count), count).text,
                 filling(gui, 0.85f * area.h, gui->palette->panel_text, ALIGN_CENTER));
    } else if (ui_button(gui, ID("let in"), area,
                         (button){phrase_of(tr("Let in: %d"), plain).text, ICON_PLUS, BUTTON_CHOSEN,
                                  .text_size = TEXT_LARGE})) {
        room_let_in_plain_cases(guests);
        ui_keep_moving(gui);
    }
}

static void show_footer(shell *app, rect row, room *guests) {
    ui *gui = app->gui;
    float gap = ui_px(gui, GAP);
    rect last = ui_cut_trailing(gui, &row, roundf(0.28f * row.w), gap);
    bool leaves = ui_icon_button(gui, ID("back"), ui_cut_leading(gui, &row, row.h, gap),
                                 (button){.text = tr("Back"), .icon = ICON_BACK}) ||
                  ui_key(gui, KEY_ESCAPE);
    if (ui_button(gui, ID("copy"), ui_cut_leading(gui, &row, last.w - row.h - gap, gap),
                  (button){.text = tr("Copy link"), .icon = ICON_TEXT}) &&
        SDL_SetClipboardText(guests_link(app).text) == 0) {
        shell_tell(app, tr("The link is copied"));
    }
    show_count(gui, row, guests);
    button face = {class_is_waiting(app->game) ? tr("Start") : tr("Go on"), ICON_PLAY,
                   BUTTON_PRIMARY, WIDGET_DEFAULT, TEXT_TITLE / gui->text_zoom};
    if (ui_button(gui, ID("done"), last, face)) {
        class_start(app->game);
        leaves = true;
    }
    if (leaves) {
        shell_pop(app);
    }
}

static void show(void *state, shell *app) {
    lobby_screen *lobby = state;
    ui *gui = app->gui;
    room *guests = class_room(app);
    canvas_box(gui->canvas, gui->window, 0, ui_solid_panel(gui));
    if (!guests) {
        return;
    }
    float gap = ui_px(gui, GAP);
    rect space = rect_inset(gui->window, ui_px(gui, MARGIN));
    rect footer = rect_cut_bottom(&space, ui_px(gui, FOOTER_HEIGHT), gap);
    if (lobby->qr_is_large) {
        show_qr(lobby, gui, rect_fit(space, 1), guests);
    } else {
        float share = count_pupils(guests) > ROOMY_CLASS ? 0.32f : 0.45f;
        show_way_in(lobby, gui,
                    rect_cut_top(&space, roundf(fminf(share * space.h, 0.34f * space.w)), gap),
                    guests);
        show_teams(lobby, app, space, guests);
    }
    show_footer(app, footer, guests);
}

static void advance(void *state, shell *app, double seconds) {
    (void)state;
    (void)seconds;
    if (!class_room(app)) {
        shell_pop(app);
    }
}

// So that Enter starts the lesson, whichever name was last clicked.
static void uncover(void *state, shell *app) {
    (void)state;
    app->gui->focus = (widget_id){0};
}

void lobby_open(shell *app) {
    static const screen_kind LOBBY = {
        .name = "lobby", .show = show, .advance = advance, .uncover = uncover};
    ((lobby_screen *)shell_push(app, &LOBBY, sizeof(lobby_screen)))->opened_at = app->gui->now;
}

room *class_room(shell *app) {
    room *guests = guests_room(app);
    return guests && room_class(guests) ? guests : NULL;
}

void lobby_show_button(shell *app, rect area) {
    const room *guests = app->guests ? app->guests->room : NULL;
    int asking = guests ? room_count_asking(guests) : 0;
    phrase words = asking   ? phrase_of(tr("At the door: %d"), asking)
                   : guests ? phrase_of("%s", door_code_now(&guests->door).text)
                            : phrase_of("%s", tr("Invite"));
    button face = {words.text, asking ? ICON_HAND : ICON_PERSON,
                   asking ? BUTTON_CHOSEN : BUTTON_PLAIN, app->child_lock ? WIDGET_DISABLED : 0,
                   TEXT_LARGE / app->gui->text_zoom};
    if (ui_button(app->gui, ID("lobby"), area, face) || ui_key(app->gui, 'p')) {
        invite_open(app, INVITE_NO_SEAT);
    }
}
