// The theme's pieces and dice, for any screen.
#ifndef SPRITES_H
#define SPRITES_H

#include "lineup.h"
#include "ui.h"

// False in a world whose pieces go by colour alone, where there is no character to choose.
bool ui_has_characters(const ui *gui);
// Such as "Frog", or else the name of the seat's colour.
const char *ui_character_name(const ui *gui, const seat *of);

// Whether the player has a face of their own, which their character then wears.
bool ui_has_face(ui *gui, const seat *of);
// For when a face or its owner has changed. No image that was got earlier in the pass stays good.
void ui_forget_faces(ui *gui);

// Good until the end of the frame. A character stands on the middle of the bottom edge.
image *ui_character_image(ui *gui, const seat *of, mood feeling, float height);
image *ui_die_face_image(ui *gui, int value, int sides, float size);
// A square SVG that comes with the game. One that is missing gives an empty image.
image *ui_shipped_image(ui *gui, const char *folder, const char *name, float size);

// Pixel for pixel, in the middle of the area.
void ui_centered(ui *gui, rect area, image *shown);
// As tall as the area, in the middle of it.
void ui_character(ui *gui, rect area, const seat *of, mood feeling);
void ui_die_face(ui *gui, rect area, int value, int sides);
// Scaled from one picture of the `largest` size, so that it can grow and shrink cheaply.
void ui_star(ui *gui, point center, float size, float angle, float largest);
// The same for a nudge's token. It shows which `way` it goes, 1 or -1, or both for 0.
void ui_nudge_token(ui *gui, point center, float size, int way, float angle, float largest);
#define NUDGE_COLOR ((color){10, 130, 140, 255})
// An ellipse that fills the area; and a soft dark one, for what stands or flies above the table.
void ui_oval(ui *gui, rect area, color fill);
void ui_shadow(ui *gui, rect area, float darkness);
color ui_piece_color(const ui *gui, player_color which);

// A player's character, large, against a disc of their colour, in the largest square that fits.
void portrait_draw(ui *gui, rect area, const seat *of, mood feeling);

#endif
