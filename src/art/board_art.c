// The order in which the parts of a board are drawn.
#include "art_parts.h"

// Of the margin. The rest is ground, which makes the outer wall of the path as thick as the others.
static const float FRAME_SHARE = 0.86f;

// Just dark enough to show the walls of the path on paper.
enum { PLAIN_GROUND = 0xE6E6E6 };

paints board_paints(const board_job *job, color main, color accent) {
    return job->outlines ? paints_bleached() : art_paints(job->look, main, accent);
}

static void draw_plain_frame(image *onto, const board_place *place) {
    shape sheet = {.area = rect_inset(board_place_frame(place), place->margin * FRAME_SHARE),
                   .radius = place->margin,
                   .fill = color_hex(PLAIN_GROUND)};
    image_draw_shape(onto, &sheet);
    sheet.fill = color_hex(0);
    sheet.outline = fmaxf(place->margin / 12, 1);
    image_draw_shape(onto, &sheet);
}

void art_draw_board(const art *look, image *onto, const design *board, const routes *jumps,
                    const board_place *place, board_style style) {
    board_job job = {look, art_theme(look), onto, board, jumps, place, style == BOARD_OUTLINES};
    if (job.outlines) {
        draw_plain_frame(onto, place);
    } else {
        frame_draw(look, onto, board_place_frame(place), ceilf(place->margin * FRAME_SHARE),
                   job.theme->board.ground);
    }
    squares_draw(&job);
    ladders_draw(&job);
    snakes_draw_bodies(&job);
    squares_draw_turns(&job);
    ladders_draw_crowded_ends(&job);
    snakes_draw_ends(&job);
    if (style != BOARD_THUMBNAIL) {
        lettering_draw(&job);
    }
}
