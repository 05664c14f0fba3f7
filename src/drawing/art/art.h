// A theme made ready to draw. It never changes, so several threads may use it at once, and every
// file was read and checked when it was loaded, so drawing cannot fail. Images that come back are
// the caller's to release.
#ifndef ART_H
#define ART_H

#include "image.h"
#include "mood.h"
#include "route.h"
#include "theme.h"

struct font;

typedef struct art art;

// NULL asks for the default theme. Returns NULL when the theme cannot be used.
art *art_load(const char *name_or_folder, problem *why);
// The same for a small preview: no photo in it keeps more than `most_side` pixels a side.
art *art_load_small(const char *name_or_folder, int most_side, problem *why);
art *art_retain(art *shared);
void art_release(art *shared);

const theme *art_theme(const art *of);
// Why each picture that had to be replaced or left out was refused. NULL after the last.
const problem *art_refusal(const art *of, size_t index);
struct font *art_font(const art *of);

// Covers the whole image, whatever its shape.
void art_draw_backdrop(const art *look, image *onto);

typedef enum board_style {
    BOARD_FULL,
    BOARD_THUMBNAIL,     // without numbers or labels
    BOARD_OUTLINES,      // dark lines on white, to save ink
    BOARD_LARGE_NUMBERS, // in full, for somebody who has asked for larger text
} board_style;

// The shadow reaches at most twice the frame's thickness outside board_place_frame.
void art_draw_board(const art *look, image *onto, const board_design *design, const routes *jumps,
                    const board_place *place, board_style style);
// The same, finding the routes too. Returns false, with the picture unfinished, when called off.
bool art_draw_board_watched(const art *look, image *onto, const board_design *design,
                            const board_place *place, board_style style,
                            const snl_watcher *watcher);
// The empty pad where pieces wait. The palette's card_text can be read on it.
void art_draw_start(const art *look, image *onto, rect area);

// Without a shadow. It stands on the middle of the image's bottom edge.
image *art_piece(const art *look, player_color which, int height);
// False where the theme has only its piece, which art_character then gives in every mood.
bool art_has_character(const art *look, int index);
// It stands like a piece, in the seat's colour and with that colour's mark.
image *art_character(const art *look, const seat *of, mood feeling, int height);
// A flat face with round corners that fills the image: pips up to six sides, or else a numeral.
image *art_die_face(const art *look, int value, int sides, int size);
// The colour of the die between its faces.
color art_die_edge(const art *look);

#endif
