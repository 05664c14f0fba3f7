// What the window's real pixels show, as of the last rig_draw.
#ifndef SIGHT_H
#define SIGHT_H

#include "rig.h"

// Equal for pictures that look the same.
uint64_t sight_hash(const image *drawn);
int sight_count(const rig *game, rect area, color ink);

// The share of the player's piece that can be seen, if the pieces stand on `squares`.
float sight_of_piece(const rig *game, const int *squares, int player);
// That each can be seen where the engine has it. The game must be at rest.
void sight_assert_pieces(const rig *game);

#endif
