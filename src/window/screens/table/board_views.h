// The board and all that is drawn on it, in a game or as a picture.
#ifndef BOARD_VIEWS_H
#define BOARD_VIEWS_H

#include "board_layers.h"
#include "camera.h"
#include "director.h"
#include "parts/parts.h"
#include "poses.h"

// The snakes as actors: what each is doing in this frame, and what that does to a piece.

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
                      const playfield *field, const director *showing);
// Changes the pose of a piece that is being gulped or is sliding.
void snakes_view_carry(const ui *gui, const playfield *field, const director *showing, pose *poses);
// Whether the theme's snakes have a use for the cue's sound.
bool snakes_view_sounds(const ui *gui, cue which);

// The living board: ground, snakes and lettering. A large one is seen through a camera that follows
// the move, and that the player can work.

// It starts zeroed.
typedef struct board_view {
    snakes_view snakes;
    bool large;        // the camera is in use
    board_place whole; // where the board is when it is all seen
    camera camera;
    double aimed_at;
    bool steered;  // the player has moved the camera, and it is theirs until the game moves on
    size_t throws; // that had been made then
    bool dragged;  // since the pointer last went down, so letting go is no click
    bool pressed;  // and nothing else took that press
    point dragged_to;
    const board_layers *drawn; // in this frame, or NULL; borrowed
} board_view;

// Takes the wheel, a pinch, a drag and keys. Returns the board's place for this frame.
board_place board_view_aim(board_view *view, ui *gui, const playfield *whole,
                           const director *showing);
void board_view_draw(board_view *view, shell *app, const board_design *design,
                     const playfield *field, const director *showing);
// Once more, over whatever has been drawn on that square since the board was.
void board_view_draw_number(const board_view *view, ui *gui, const board_design *design,
                            const board_place *place, int square);
// Declares the board's widget. A large board can be dragged, so it is clicked only on letting go.
bool board_view_clicked(board_view *view, ui *gui, int flags);
// Above that widget.
void board_view_show_buttons(board_view *view, ui *gui);

// Keeps what is drawn next inside a zoomed board's frame. Returns the clip that it replaces.
rect board_view_clip(ui *gui, const board_place *place);
// A piece that is out of view stands small on the frame, on the side where it is.
void board_view_keep_in_sight(const playfield *field, const director *showing, pose *poses);

// What is drawn over the board to explain it.

// A thick line round a square.
void board_mark_square(ui *gui, rect square, color ink);
// One dot of a trail, on a board whose squares are `cell` wide.
void board_mark_dot(ui *gui, point at, float cell, color ink);
// Dots along a snake or a ladder, and a line round each end.
void board_mark_jump(ui *gui, const board_place *place, const route *way);
// The jump and where it leads, in words.
void board_explain_jump(ui *gui, const board_place *place, const route *way);
// What a special square does, in words. It does nothing for any other square.
void board_explain_special(ui *gui, const board_place *place, const snl_board *board, int square);
// Dots on the squares still to hop to, and a line round the one to land on.
void board_mark_path(ui *gui, const playfield *field, const director *showing);
// What makes a move of those that can be chosen: its die, edged with `ink`, or its token.
void choice_draw_sign(ui *gui, rect area, const snl_report *move, int sides, color ink);
// Lights the square that it leads to, with that sign in the corner.
void choice_mark_square(ui *gui, rect area, const snl_report *move, int sides, color ink,
                        bool bold);
// The label that was landed on, in large type below its picture, clear of its square. Either may be
// NULL.
void board_show_label(ui *gui, const board_place *place, int square, const char *label,
                      image *picture);

// The pieces on the board, each in its mood.

// Where each player's piece is drawn in this frame.
void pieces_view_poses(const playfield *field, const director *showing, pose *poses);
void pieces_view_draw(ui *gui, const board_view *board, const playfield *field,
                      const director *showing);
// The mood, with a blink now and then for as long as there is ambient motion.
mood pieces_view_blinking(ui *gui, mood feeling, int player);
// One piece with its shadow. `sprite_height` is that of the picture, which is scaled to the pose.
void pieces_view_draw_one(ui *gui, const seat *of, pose at, float sprite_height);

// After the pieces: a sign that is acting, and those over the pieces that must miss a turn.
void pieces_view_draw_signs(ui *gui, const playfield *field, const director *showing);
// The sign for a missed turn, as large as fits in the middle of the area.
void pieces_view_draw_missed_turn(ui *gui, rect area);

// The nudges that a player holds, at the trailing end of their card. Returns the width they take.
float nudges_view_draw_held(ui *gui, rect card, const snl_game *game, int player, color faint);
// A spent token flies off, and one that is gained flies to its card.
void nudges_view_draw_flying(ui *gui, const playfield *field, const director *showing,
                             const rect *cards);

// Dice that tumble and settle.
typedef struct shown_dice {
    snl_dice dice;
    int sides;
    float tumble;     // 1 at rest
    unsigned variety; // changes from throw to throw
    int unused;       // 1 or 2 for a die that was not picked, which is dimmed; else 0
} shown_dice;

// Holds on to what a die in a spot that wide is made from, if it has been drawn before.
void dice_view_keep_ready(ui *gui, float width);
// The part of the area that holds one of `count` dice.
rect dice_view_spot(const ui *gui, rect area, int index, int count);
// With the first `lit` pips of the dice in use alight.
void dice_view_draw(ui *gui, rect area, shown_dice shown, int lit);
// Its pictures are made for a spot that is `width` wide, so that it can grow and shrink cheaply.
void dice_view_draw_one(ui *gui, point ground, float width, float scale, shown_dice shown,
                        int index);

// What is on the square that a piece has landed on, shown large: its picture and its label.

// Zeroed to begin with.
typedef struct landing_view {
    picture_check check;
    job *drawing;
    struct enlargement *drawn;
} landing_view;

void landing_view_draw(landing_view *view, shell *app, const board_place *place,
                       const director *showing);
// A square's or a question's picture, as large as fits in `size`. NULL until it is drawn, and if
// there is none.
image *landing_view_picture(landing_view *view, shell *app, const char *which, point size);
void landing_view_end(landing_view *spent);

// What is seen when a piece finishes.

// Confetti, and the finisher, large, in a wreath over the board. It is drawn as it is that many
// seconds after the finish, and asks for frames until it ends. Once the game is `over`, it has
// the whole window.
void celebration_draw(ui *gui, rect board, const seat *finisher, int place, bool over,
                      float seconds);
// The confetti alone. With reduced motion it lies still and fades.
// Scraps dwindle as they near the edge of `within`, so that none is cut by it.
void confetti_draw(ui *gui, rect within, float seconds);
// One of the theme's pictures for a win, good until the end of the frame.
image *celebration_sprite(ui *gui, sprite which, int index, player_color wearing, float size);
// Empty, for a piece to stand on. Its petals reach a fifth beyond `radius`.
void celebration_draw_rosette(ui *gui, point center, float radius, player_color which);

// From 0 to 1, by way of a little too far.
float ease_spring(float t);

#endif
