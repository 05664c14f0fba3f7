// A game on standard output, in words or as JSON. `play` and `replay` both print through this.
#ifndef COMMENTARY_H
#define COMMENTARY_H

#include "narration.h"

typedef struct commentary {
    const board_design *design;
    lineup players;
    bool json;
    jump_words words;
} commentary;

// Borrows the board and the players.
commentary commentary_begin(const board_design *design, const lineup *players, bool json);
// Returns false once standard output has failed.
bool commentary_throw(const commentary *of, const snl_game *game, const snl_report *report);
void commentary_end(const commentary *of, const snl_game *game);

#endif
