// The snakes as actors: what each is doing in this frame, and what that does to a piece.
#ifndef SNAKES_VIEW_H
#define SNAKES_VIEW_H

#include "board_layers.h"
#include "director.h"
#include "poses.h"
#include "sound.h"
#include "ui.h"

// What a snake goes on showing after the piece has gone.
typedef struct snake_feeling {
    int square; // of its head; 0 for none
    double since;
    float side; // that the piece passed to; 0 when it was caught
} snake_feeling;

enum { MOST_FEELINGS = 4 };

// It starts zeroed.
typedef struct snakes_view {
    snake_feeling feelings[MOST_FEELINGS];
    float sway; // they hold still while a piece moves
    double drawn_at;
    float shown_sway; // and when; kept under a dialog, which then has no snake to paint again
    double shown_at;
    long inputs_seen;
} snakes_view;

// Between the ground and the lettering, with the layers' overlay in its place among them.
void snakes_view_draw(snakes_view *view, ui *gui, audio *sounds, const board_layers *layers,
                      const stage *set, const director *showing);
// Changes the pose of a piece that is being gulped or is sliding.
void snakes_view_carry(const ui *gui, const stage *set, const director *showing, pose *poses);
// Whether the theme's snakes have a use for the cue's sound.
bool snakes_view_sounds(const ui *gui, cue which);

#endif
