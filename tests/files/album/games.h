// Finished games for the album's tests.
#ifndef GAMES_H
#define GAMES_H

#include "album.h"

// Names with commas between them. An empty one goes by colour, and "*" is a computer.
lineup games_lineup(const char *names);
// On the classic board, to the end.
match *games_finished(const lineup *players, uint64_t seed, match_occasion occasion);
// Remembers the players and puts such a game in the album. Returns its id.
uint64_t games_keep(const char *names, uint64_t seed);
// Read afresh from the disk.
album_figures games_figures(uint64_t person);
uint64_t games_person(const char *name);

#endif
