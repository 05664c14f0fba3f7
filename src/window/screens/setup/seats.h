// Choosing who plays.
#ifndef SEATS_H
#define SEATS_H

#include "people.h"
#include "screens.h"

// The remembered players in a row. One press seats each, and another lets them go.

// Zeroed, it has yet to read them.
typedef struct people_row {
    people known;
    int first; // of those on show, when they do not all fit
} people_row;

// Takes no room while nobody is remembered. Returns who was pressed, or NULL.
const seat *people_row_show(people_row *row, ui *gui, scroll *rows, const lineup *players);
// The seat that a remembered player has, or -1.
int people_row_seat_of(const people_row *row, const lineup *players, const seat *who);
// Gives the seat a name that was typed. A remembered player of that name takes it.
void people_row_name_seat(const people_row *row, lineup *players, int player, const char *name);

// Who is playing: a card for each of one to six seats, and a gallery of characters for the one that
// is chosen. Whatever else a seat has is one press away, in seat_screen.c.

// It and its set-up must stay where they are, since other screens write back to them.
typedef struct seats_form {
    game_setup *setup;
    int chosen;       // the seat that the gallery dresses
    double picked_at; // when it last did
    int naming;       // the seat whose name was last asked for
    people_row people_row;
} seats_form;

void seats_form_end(seats_form *form);
// Fills what is left of the view.
void seats_form_show(seats_form *form, shell *app, scroll *rows);
// The question, for a page that has another title, and the choice of real dice.
void seats_form_show_heading(seats_form *form, ui *gui, scroll *rows);

// The world's characters, large, and the colours for them to wear.

// Dresses the `chosen` seat, which swaps with whoever has what it takes. Returns whether something
// was picked.
bool character_gallery_show(ui *gui, rect area, lineup *players, int chosen);

// All that can be said of one seat, in set-up or in mid-game.
typedef struct seat_request {
    int player;
    seat sitter;
    bool all_real_dice; // so this seat has no say in that
    bool has_level;     // the game asks questions
    // After each change. `context` should belong to the screen that asks, which stays below.
    void (*changed)(void *context, shell *app, int player, const seat *edited);
    void *context;
} seat_request;

void seat_screen_open(shell *app, seat_request asked);
// Asks for the seat's name alone.
void seat_screen_ask_name(shell *app, int player, const seat *sitter,
                          void (*done)(void *context, shell *app, const char *text), void *context);

// A photo or a drawing for the face of a player, who must have a name.
void face_screen_open(shell *app, const seat *who);
// The way to it. A computer has none.
bool face_button_show(ui *gui, widget_id id, rect area, const seat *who);

#endif
