#include "seats.h"

#include <string.h>

int people_row_seat_of(const people_row *row, const lineup *players, const seat *who) {
    lineup settled = *players;
    people_identify(&row->known, &settled);
    for (int i = 0; i < settled.count; i++) {
        if (seat_person(&settled.seats[i]) == who->person) {
            return i;
        }
    }
    return -1;
}

void people_row_name_seat(const people_row *row, lineup *players, int player, const char *name) {
    seat *named = &players->seats[player];
    if (strcmp(named->name, name) == 0) {
        return;
    }
    lineup before = *players;
    utf8_copy(named->name, sizeof named->name, name);
    named->person = 0;
    lineup settled = *players;
    people_identify(&row->known, &settled);
    const seat *remembered = people_find(&row->known, seat_person(&settled.seats[player]));
    if (remembered && people_row_seat_of(row, &before, remembered) < 0) {
        people_seat(players, player, remembered);
    }
}

static bool show_regular(ui *gui, widget_id id, rect area, const seat *who, bool seated) {
    tile box = ui_tile(gui, id, area, seated, 0);
    if (seated) {
        canvas_outline(gui->canvas, area, ui_px(gui, CONTROL_RADIUS), ui_px(gui, 3),
                       ui_piece_color(gui, who->color));
    }
    area = rect_inset(area, ui_px(gui, 6));
    ui_character(gui, ui_cut_leading(gui, &area, area.h, ui_px(gui, 4)), who,
                 seated ? MOOD_GLAD : MOOD_WAITING);
    float sign = ui_px(gui, 20);
    ui_cut_trailing(gui, &area, ui_px(gui, 4), 0);
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &area, sign, ui_px(gui, 2))), sign,
            seated ? ICON_CHECK : ICON_PLUS, box.text);
    ui_label(gui, area, who->name, (text_style){TEXT_BODY - 1, box.text, ALIGN_LEADING});
    return box.state.clicked;
}

const seat *people_row_show(people_row *row, ui *gui, scroll *rows, const lineup *players) {
    if (!row->known.all) {
        row->known = people_read();
    }
    int count = row->known.count;
    if (count == 0) {
        return NULL;
    }
    float gap = ui_px(gui, 8);
    rect line = scroll_row(gui, rows, ui_px(gui, 54));
    int fit = clampi((int)(line.w / ui_text_px(gui, 175)), 1, count);
    rect more = fit < count ? ui_cut_trailing(gui, &line, line.h, gap) : (rect){0};
    row->first = fit < count ? row->first : 0;
    line = rect_around(rect_center(line), fminf(line.w, (float)fit * ui_text_px(gui, 200)), line.h);
    const seat *pressed = NULL;
    for (int i = 0; i < fit && row->first + i < count; i++) {
        const seat *who = &row->known.all[row->first + i];
        if (show_regular(gui, ID_AT("regular", i), ui_cell(gui, line, fit, 1, i, gap), who,
                         people_row_seat_of(row, players, who) >= 0)) {
            pressed = who;
        }
    }
    if (fit < count && ui_icon_button(gui, ID("more people"), more,
                                      (button){.text = tr("More players"), .icon = ICON_NEXT})) {
        row->first = row->first + fit < count ? row->first + fit : 0;
    }
    return pressed;
}

// In design units.
enum { MOST_CARD_WIDTH = 236, LEAST_CARD_WIDTH = 135, LEAST_CARD = 185, LEAST_GALLERY = 140 };
static const float HOP_SECONDS = 0.45f;

// The seat goes to just past the end, so adding a player brings it back.
static void remove_seat(lineup *players, int index) {
    seat removed = players->seats[index];
    players->count--;
    for (int i = index; i < players->count; i++) {
        players->seats[i] = players->seats[i + 1];
    }
    players->seats[players->count] = removed;
}

void seats_form_end(seats_form *form) {
    people_free(&form->people_row.known);
}

static void rename_seat(void *context, shell *app, const char *text) {
    (void)app;
    seats_form *form = context;
    people_row_name_seat(&form->people_row, &form->setup->players, form->naming, text);
}

static void ask_name(seats_form *form, shell *app, int index) {
    form->naming = index;
    seat_screen_ask_name(app, index, &form->setup->players.seats[index], rename_seat, form);
}

static void name_face(void *context, shell *app, const char *text) {
    seats_form *form = context;
    rename_seat(form, app, text);
    if (text[0]) {
        face_screen_open(app, &form->setup->players.seats[form->naming]);
    }
}

// A face is remembered with a name, so that comes first.
static void ask_face(seats_form *form, shell *app, int index) {
    const seat *sitter = &form->setup->players.seats[index];
    form->naming = index;
    if (sitter->name[0]) {
        face_screen_open(app, sitter);
    } else {
        seat_screen_ask_name(app, index, sitter, name_face, form);
    }
}

// They take the first seat that has a person with no name, or else a new one.
static void seat_regular(seats_form *form, const seat *who) {
    lineup *players = &form->setup->players;
    int place = 0;
    while (place < players->count &&
           (players->seats[place].name[0] || players->seats[place].computer)) {
        place++;
    }
    form->chosen = place < SNL_MAX_PLAYERS ? place : form->chosen;
    players->count += form->chosen == players->count;
    people_seat(players, form->chosen, who);
}

static void show_regulars(seats_form *form, ui *gui, scroll *rows) {
    lineup *players = &form->setup->players;
    const seat *pressed = people_row_show(&form->people_row, gui, rows, players);
    if (!pressed) {
        return;
    }
    int seated = people_row_seat_of(&form->people_row, players, pressed);
    if (seated < 0) {
        seat_regular(form, pressed);
        form->picked_at = gui->now;
        return;
    }
    players->seats[seated] = seat_of_color(players->seats[seated].color);
    if (players->count > 2) {
        remove_seat(players, seated);
        form->chosen = clampi(form->chosen, 0, players->count - 1);
    }
}

static void replace_seat(void *context, shell *app, int player, const seat *edited) {
    (void)app;
    ((lineup *)context)->seats[player] = *edited;
}

static bool show_toggle(ui *gui, widget_id id, rect area, button face, bool on) {
    face.kind = on ? BUTTON_CHOSEN : BUTTON_PLAIN;
    return ui_icon_button(gui, id, area, face);
}

static void show_seat_buttons(seats_form *form, shell *app, rect row, int index) {
    ui *gui = app->gui;
    lineup *players = &form->setup->players;
    seat *sitter = &players->seats[index];
    button who = sitter->computer ? (button){.text = tr("Computer"), .icon = ICON_COMPUTER}
                                  : (button){.text = tr("Person"), .icon = ICON_PERSON};
    sitter->computer ^=
        show_toggle(gui, ID_AT("who", index), ui_cell(gui, row, 3, 1, 0, 2), who, sitter->computer);
    button help = {tr("Counting help"), ICON_HAND, .flags = sitter->computer ? WIDGET_DISABLED : 0};
    sitter->counting ^= show_toggle(gui, ID_AT("counting", index), ui_cell(gui, row, 3, 1, 1, 2),
                                    help, sitter->counting && !sitter->computer);
    if (ui_icon_button(gui, ID_AT("more", index), ui_cell(gui, row, 3, 1, 2, 2),
                       (button){.text = tr("More"), .icon = ICON_SETTINGS})) {
        seat_screen_open(app, (seat_request){.player = index,
                                             .sitter = *sitter,
                                             .all_real_dice = form->setup->real_dice,
                                             .has_level = form->setup->rules.ask != SNL_ASK_OFF,
                                             .changed = replace_seat,
                                             .context = players});
    }
}

static void show_portrait(seats_form *form, ui *gui, rect area, int index) {
    widget_state state = ui_widget(gui, ID_AT("piece", index), area, 0);
    if (state.clicked) {
        form->chosen = index;
        form->picked_at = gui->now;
    }
    bool chosen = index == form->chosen;
    ui_describe(gui, ui_character_name(gui, &form->setup->players.seats[index]),
                ui_button_role(chosen));
    float share = (float)(gui->now - form->picked_at) / HOP_SECONDS;
    bool hopping = chosen && form->picked_at > 0 && share < 1 && !gui->calm;
    if (hopping) {
        ui_keep_moving(gui);
    }
    ui_focus_ring(gui, state, rect_fit(area, 1), area.h);
    portrait_draw(gui,
                  rect_moved(area, 0, hopping ? roundf(-0.08f * area.h * sinf(PI * share)) : 0),
                  &form->setup->players.seats[index], chosen ? MOOD_TURN : MOOD_WAITING);
}

// Returns whether the seat is to be removed.
static bool show_seat(seats_form *form, shell *app, rect card, int index) {
    ui *gui = app->gui;
    lineup *players = &form->setup->players;
    seat *sitter = &players->seats[index];
    bool chosen = index == form->chosen;
    color own = ui_piece_color(gui, sitter->color);
    float radius = ui_px(gui, 20);
    float gap = ui_px(gui, 6);
    canvas_box(gui->canvas, card, radius,
               color_fade(gui->palette->panel_text, chosen ? 0.17f : 0.06f));
    if (chosen) {
        canvas_outline(gui->canvas, card, radius, ui_px(gui, 5), own);
    }
    ui_note(gui, WORDS_SUBJECT, card, phrase_of(tr("Player %d"), index + 1).text);
    card = rect_inset(card, ui_px(gui, 10));
    rect buttons = rect_cut_bottom(&card, ui_px(gui, 42), gap);
    rect name = rect_cut_bottom(&card, ui_text_px(gui, 40), gap);
    show_portrait(form, gui, card, index);
    // On a narrow card the name needs the room of the field's pencil.
    button plain = {seat_name(sitter), .kind = BUTTON_CHOSEN, .text_size = TEXT_BODY - 2};
    if (name.w < ui_text_px(gui, 140)
            ? ui_button(gui, ID_AT("name", index), name, plain)
            : ui_field(gui, ID_AT("name", index), name, sitter->name, seat_usual_name(sitter))) {
        ask_name(form, app, index);
    }
    show_seat_buttons(form, app, buttons, index);
    rect top = rect_cut_top(&card, ui_px(gui, 34), 0);
    if (chosen &&
        face_button_show(gui, ID_AT("me", index), ui_cut_leading(gui, &top, top.h, 0), sitter)) {
        ask_face(form, app, index);
    }
    return chosen && players->count > 1 &&
           ui_icon_button(gui, ID_AT("remove", index), ui_cut_trailing(gui, &top, top.h, 0),
                          (button){tr("Remove"), ICON_CLOSE, .kind = BUTTON_CHOSEN});
}

static void show_empty_seat(seats_form *form, shell *app, rect card) {
    ui *gui = app->gui;
    tile box = ui_tile(gui, ID("add"), card, false, 0);
    float side = fminf(0.5f * card.w, 0.4f * card.h);
    rect content = rect_around(rect_center(card), 0.9f * card.w, side + ui_text_px(gui, 56));
    point middle = rect_center(rect_cut_top(&content, side, 0));
    canvas_disc(gui->canvas, middle, side / 2, color_fade(box.text, 0.14f));
    ui_icon(gui, middle, 0.6f * side, ICON_PLUS, box.text);
    ui_paragraph(gui, content, tr("Add a player"), (text_style){TEXT_BODY, box.text, ALIGN_CENTER});
    if (box.state.clicked) {
        form->chosen = form->setup->players.count++;
        form->picked_at = gui->now;
        if (form->setup->rules.ask != SNL_ASK_OFF) { // the questions and their report go by name
            ask_name(form, app, form->chosen);
        }
    }
}

void seats_form_show(seats_form *form, shell *app, scroll *rows) {
    ui *gui = app->gui;
    lineup *players = &form->setup->players;
    float gap = ui_px(gui, GAP);
    show_regulars(form, gui, rows);
    int seats = players->count;
    int cards = seats + (seats < SNL_MAX_PLAYERS);
    int columns = rows->rest.w >= (float)cards * ui_px(gui, LEAST_CARD_WIDTH) ? cards : 3;
    int lines = (cards + columns - 1) / columns;
    float room = floorf(rows->view.y + rows->view.h - rows->rest.y - rows->offset - gap) -
                 (float)lines * gap;
    float share = lines > 1 ? 0.36f : rows->rest.w > room ? 0.56f : 0.4f;
    float height = floorf(fmaxf(share * room, ui_px(gui, LEAST_CARD)));
    float width = fminf(rows->rest.w, (float)columns * (ui_px(gui, MOST_CARD_WIDTH) + gap));
    rect line = {0};
    int removed = -1;
    for (int i = 0; i < cards; i++) {
        line = i % columns ? line
                           : rect_around(rect_center(scroll_row(gui, rows, height)), width, height);
        rect card = ui_cell(gui, line, columns, 1, i % columns, gap);
        if (i == seats) {
            show_empty_seat(form, app, card);
        } else if (show_seat(form, app, card, i)) {
            removed = i;
        }
    }
    if (removed >= 0) {
        remove_seat(players, removed);
        form->chosen = clampi(form->chosen, 0, players->count - 1);
    }
    rect shelf =
        scroll_row(gui, rows, fmaxf(room - (float)lines * height, ui_px(gui, LEAST_GALLERY)));
    if (character_gallery_show(gui, shelf, players, form->chosen)) {
        form->picked_at = gui->now;
    }
}

void seats_form_show_heading(seats_form *form, ui *gui, scroll *rows) {
    rect row = scroll_row(gui, rows, ui_text_px(gui, 42));
    bool *real = &form->setup->real_dice;
    *real ^= ui_button(gui, ID("real dice"),
                       ui_cut_trailing(gui, &row, ui_text_px(gui, 190), ui_px(gui, GAP)),
                       (button){tr("Real dice"), *real ? ICON_CHECK : ICON_DIE,
                                *real ? BUTTON_CHOSEN : BUTTON_PLAIN, .text_size = TEXT_BODY - 2});
    ui_label(gui, row, tr("Who is playing?"),
             (text_style){TEXT_LARGE + 2, gui->palette->panel_text, ALIGN_LEADING});
}
