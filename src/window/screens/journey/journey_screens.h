// The ways in to the journey. See docs/reference/journey.md.
#ifndef JOURNEY_SCREENS_H
#define JOURNEY_SCREENS_H

#include "shell.h"

struct trip;

void map_open(shell *app);
// Comes before any game is shown. For a stage, it puts the map beneath and wears the stage's world;
// for another game, it takes both away.
void map_prepare_for_game(shell *app);
// Whether the game on show goes back to the map.
bool map_is_beneath(const shell *app);

// These borrow the trip of the map below them.
void stage_open(shell *app, struct trip *taken, int stage);
void party_open(shell *app, struct trip *taken);

#endif
