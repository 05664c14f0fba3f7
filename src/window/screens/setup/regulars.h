// The remembered players in a row. One press seats each, and another lets them go.
#ifndef REGULARS_H
#define REGULARS_H

#include "people.h"
#include "scroll.h"

// Zeroed, it has yet to read them.
typedef struct regulars {
    people known;
    int first; // of those on show, when they do not all fit
} regulars;

void regulars_free(regulars *spent);
// Takes no room while nobody is remembered. Returns who was pressed, or NULL.
const seat *regulars_show(regulars *row, ui *gui, scroll *rows, const lineup *players);
// The seat that a remembered player has, or -1.
int regulars_seat_of(const regulars *row, const lineup *players, const seat *who);
// Gives the seat a name that was typed. A remembered player of that name takes it.
void regulars_name_seat(const regulars *row, lineup *players, int player, const char *name);

#endif
