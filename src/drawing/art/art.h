// A theme made ready to draw. It never changes, so several threads may use it at once, and every
// file was read and checked when it was loaded, so drawing cannot fail. Images that come back are
// the caller's to release.
#ifndef ART_H
#define ART_H

#include "image.h"
#include "journey.h"
#include "route.h"
#include "theme.h"

struct font;

typedef struct art art;

// NULL asks for the default theme. Returns NULL when the theme cannot be used.
art *art_load(const char *name_or_folder, problem *why);
// The same for a small preview: no photo in it keeps more than `most_side` pixels a side.
art *art_load_small(const char *name_or_folder, int most_side, problem *why);
// Gives a world that has just been loaded the characters of another, which it holds on to.
void art_borrow_cast(art *visited, art *lender);
// The one that its characters come from, which is usually itself.
const art *art_cast(const art *of);
art *art_retain(art *shared);
void art_release(art *shared);

const theme *art_theme(const art *of);
// Why each picture that had to be replaced or left out was refused. NULL after the last.
const problem *art_refusal(const art *of, size_t index);
struct font *art_font(const art *of);

// Covers the whole image, whatever its shape.
void art_draw_backdrop(const art *look, image *onto);

// The pieces of scenery that answer a click. A window draws them apart from the backdrop, so that
// they can move.

// Like art_draw_backdrop, without them.
void art_draw_bare_backdrop(const art *look, image *onto);
// Where one rests in the window, in whole pixels. It has no size when the theme has none.
rect art_prop_area(const art *look, int index, rect window);
// One of their sprites, at its size in that window. NULL when the theme has none.
image *art_prop_sprite(const art *look, sprite which, rect window);

typedef enum board_style {
    BOARD_FULL,
    BOARD_THUMBNAIL,     // without numbers or labels
    BOARD_OUTLINES,      // dark lines on white, to save ink
    BOARD_LARGE_NUMBERS, // in full, for somebody who has asked for larger text
} board_style;

// The shadow reaches at most twice the frame's thickness outside board_place_frame.
// It finds the routes too. Returns false, with the picture unfinished, when called off.
bool art_draw_board_watched(const art *look, image *onto, const board_design *design,
                            const board_place *place, board_style style,
                            const snl_watcher *watcher);
// The empty pad where pieces wait. The palette's card_text can be read on it.
void art_draw_start(const art *look, image *onto, rect area);

// A board is drawn in parts, so that its snakes can move while its numbers stay on top.
enum {
    BOARD_GROUND = 1,    // the frame, the squares and the ladders
    BOARD_SNAKES = 2,    // lying still
    BOARD_OVERLAY = 4,   // what shows above their bodies: turning arrows, crowded ends of ladders
    BOARD_LETTERING = 8, // numbers and labels
    BOARD_PICTURES = BOARD_GROUND | BOARD_SNAKES | BOARD_OVERLAY,
    BOARD_EVERYTHING = BOARD_PICTURES | BOARD_LETTERING,
};

// Draws as much of those parts as falls on the image. The watcher may be NULL. Returns false, with
// the picture unfinished, when called off.
bool art_draw_board_parts(const art *look, image *onto, const board_design *design,
                          const routes *jumps, const board_place *place, board_style style,
                          int parts, const snl_watcher *watcher);

// For a printed page, which puts these among its own paths and text.
color art_square_color(const art *look, const board_design *design, int square);
// The theme's frame, inside `outer`, filled with `ground` and casting a shadow.
void art_draw_frame(const art *look, image *onto, rect outer, float thickness, color ground);
// The snakes and ladders alone. Of the place, only its origin and cell count.
void art_draw_jumps(const art *look, image *onto, const routes *jumps, const board_place *place,
                    const snl_watcher *watcher);
// What fills the goal's square. It is empty when the theme has none.
image *art_goal(const art *look, int size);

// The signs of the special squares. Each image is `size` pixels each way, and the caller's to
// release. With `outlines` it is black and white.

// For a menu or a key: forward points right, and back left. Those two show their distance, unless
// it is 0. SNL_SPECIAL_NONE gives an empty image.
image *art_sign(const art *look, snl_special special, int size, bool outlines);
// As on a board, where those two point along `heading`, which sign_heading gives.
image *art_sign_heading(const art *look, snl_special special, point heading, int size,
                        bool outlines);

// Pictures of the rules, for those who cannot read, made of a world's own things.

// A round medallion, `size` pixels across, which is the caller's to release.
image *art_emblem(const art *look, emblem which, int size);

// Without a shadow. It stands on the middle of the image's bottom edge.
image *art_piece(const art *look, player_color which, int height);
// False where the theme has only its piece, which art_character then gives in every mood.
bool art_has_character(const art *look, int index);
// It stands like a piece, in the seat's colour and with that colour's mark.
image *art_character(const art *look, const seat *of, mood feeling, int height);
// The same with a player's own face, which may be NULL. What is printed never has one, and
// guests get only those that the host has chosen to show.
image *art_character_with_face(const art *look, const seat *of, const image *face, mood feeling,
                               int height);
// The wreath or a scrap of confetti, in a square of that size.
image *art_win_sprite(const art *look, sprite which, int index, player_color wearing, int size);
// A flat face with round corners that fills the image: pips up to six sides, or else a numeral.
image *art_die_face(const art *look, int value, int sides, int size);
// Its parts, for a die whose six faces would be too large to keep: the face with nothing on it, and
// a picture with one pip, or the numeral, in its middle.
image *art_die_blank(const art *look, int size);
image *art_die_mark(const art *look, int value, int sides, int size);

#endif
