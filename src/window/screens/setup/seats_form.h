// Who is playing: a card for each of one to six seats, and a gallery of characters for the one that
// is chosen. Whatever else a seat has is one press away, in seat_screen.h.
#ifndef SEATS_FORM_H
#define SEATS_FORM_H

#include "regulars.h"
#include "scroll.h"
#include "sheet.h"
#include "shell.h"

// It and its set-up must stay where they are, since other screens write back to them.
typedef struct seats_form {
    game_setup *setup;
    int chosen;       // the seat that the gallery dresses
    double picked_at; // when it last did
    int naming;       // the seat whose name was last asked for
    regulars regulars;
} seats_form;

void seats_form_end(seats_form *form);
// Fills what is left of the view.
void seats_form_show(seats_form *form, shell *app, scroll *rows);
// A page of its own. Its body is the place for one large button.
sheet seats_form_show_page(seats_form *form, shell *app, scroll *rows);
// The question, for a page that has another title, and the choice of real dice.
void seats_form_show_heading(seats_form *form, ui *gui, scroll *rows);

#endif
