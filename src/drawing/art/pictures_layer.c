// The pictures on a board's squares.
#include "art_parts.h"

#include "alloc.h"
#include "picture_spot.h"
#include "square_picture.h"

rect *pictures_place(const board_job *job) {
    if (!job->design->picture_count) {
        return NULL;
    }
    grid squares = job->place->grid;
    square_room *jumps = alloc_zeroed((size_t)squares.squares + 1, sizeof *jumps);
    for (int i = 0; i < routes_count(job->jumps) && board_carry_on(job); i++) {
        square_rooms_take_route(jumps, squares, (point){1, 1}, routes_get(job->jumps, i));
    }
    rect *spots = alloc_zeroed((size_t)squares.squares + 1, sizeof *spots);
    for (int square = 1; square <= squares.squares && board_carry_on(job); square++) {
        if (design_picture(job->design, square)) {
            spots[square] = picture_spot(lettering_room(job, square), &jumps[square], (point){1, 1},
                                         design_label(job->design, square) != NULL);
        }
    }
    free(jumps);
    return spots;
}

void pictures_draw(const board_job *job) {
    rect *spots = pictures_place(job);
    for (int square = 1; spots && square <= job->place->grid.squares && board_carry_on(job);
         square++) {
        rect whole = board_place_square(job->place, square);
        rect spot = spots[square];
        rect area = {whole.x + spot.x * whole.w, whole.y + spot.y * whole.h, spot.w * whole.w,
                     spot.h * whole.h};
        rect seen = rect_overlap(area, job->onto->clip);
        image *drawn = seen.w >= 1 && seen.h >= 1
                           ? square_picture_render(design_picture(job->design, square),
                                                   (point){area.w, area.h}, job->outlines)
                           : NULL;
        if (drawn) {
            area = rect_around(rect_center(area), (float)drawn->width, (float)drawn->height);
            image_draw(job->onto, drawn, transform_at(roundf(area.x), roundf(area.y)));
        }
        image_release(drawn);
    }
    free(spots);
}
