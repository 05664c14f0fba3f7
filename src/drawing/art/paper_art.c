#include "paper_art.h"

#include "art_parts.h"

color art_square_color(const art *look, const board_design *design, int square) {
    board_place place = {.grid = grid_of(design)};
    board_job job = {.look = look, .theme = art_theme(look), .design = design, .place = &place};
    return squares_color(&job, square);
}

void art_draw_frame(const art *look, image *onto, rect outer, float thickness) {
    frame_draw(look, onto, outer, thickness, art_theme(look)->board.ground);
}

void art_draw_jumps(const art *look, image *onto, const routes *jumps, const board_place *place,
                    const snl_watcher *watcher) {
    board_job job = {.look = look,
                     .theme = art_theme(look),
                     .onto = onto,
                     .jumps = jumps,
                     .place = place,
                     .watcher = watcher};
    ladders_draw(&job);
    snakes_draw_bodies(&job);
    ladders_draw_crowded_ends(&job);
    snakes_draw_ends(&job);
}

image *art_goal(const art *look, int size) {
    const theme *style = art_theme(look);
    const picture *goal = art_picture(look, SPRITE_GOAL, 0);
    image *made = image_create(IMAGE_TRANSLUCENT, size, size);
    if (goal) {
        paints colors = art_paints(look, style->board.goal_square, style->board.arrows);
        picture_draw_at(made, goal, rect_center(made->clip), (float)size, 0, &colors);
    }
    return made;
}
