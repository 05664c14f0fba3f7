// The squares. Each different one is drawn once, and copied to every place that it belongs.
#include "art_parts.h"

#include "alloc.h"
#include "pixels.h"
#include "square_picture.h"
#include "square_shape.h"

#include <string.h>

// In board units.
static const float SEAM_WIDTH = 0.026f;
static const float ARROW_SIZE = 0.3f;
static const float TURN_SIZE = 0.4f;

enum { OUTLINE_GREY = 0x666666 };

typedef struct tile {
    square_shape shape;
    color fill;
    int texture;
    int square;
} tile;

color art_square_color(const art *look, const board_design *design, int square) {
    const theme *world = art_theme(look);
    int to = snl_board_jump_from(design->board, square);
    snl_special_kind special = snl_board_special_on(design->board, square).kind;
    bool helps = to > square || special == SNL_SPECIAL_THROW_AGAIN;
    return square == snl_board_goal(design->board) ? world->board.goal_square
           : helps                                 ? world->board.ladder_square
           : to || special                         ? world->board.snake_square
                           : color_list_at(&world->board.squares, square - 1);
}

color squares_color(const board_job *job, int square) {
    return job->outlines ? color_hex(0xFFFFFF) : art_square_color(job->look, job->design, square);
}

static tile tile_of(const board_job *job, int square) {
    square_shape outline = square_shape_of(job->place->grid, square);
    int textures = job->theme->sprites[SPRITE_TEXTURE].count;
    // Only straight squares vary, which keeps the number of different tiles down.
    bool varies = textures && !design_picture(job->design, square) && outline.entry % 2 &&
                  outline.exit % 2 && !snl_board_jump_from(job->design->board, square) &&
                  !snl_board_special_on(job->design->board, square).kind;
    int scattered = (int)((uint32_t)square * UINT32_C(2654435761) >> 20);
    return (tile){outline, squares_color(job, square), varies ? scattered % textures : 0, square};
}

static image *render_blank(const board_job *job, square_shape outline) {
    float cell = job->place->cell;
    float edge_width = fmaxf(job->outlines ? SEAM_WIDTH / 2 : SEAM_WIDTH, 0.8f / cell);
    return square_shape_render(outline, cell, (float)job->theme->board.rounding / 100, edge_width);
}

static image *render_tile(const board_job *job, const image *blank, const tile *which) {
    if (job->outlines) {
        return pixels_recolored(blank, which->fill, which->fill, color_hex(OUTLINE_GREY));
    }
    paints colors = art_paints(job->look, which->fill, job->theme->board.seam);
    colors.shade = color_mix(colors.main, colors.accent, 0.45f);
    image *made = pixels_recolored(blank, colors.main, colors.shade, colors.accent);
    const picture *texture = art_picture(job->look, SPRITE_TEXTURE, which->texture);
    if (texture) {
        int cell = (int)job->place->cell;
        image *grain = picture_render(texture, cell, cell, &colors);
        pixels_draw_atop(made, grain, (made->width - cell) / 2, (made->height - cell) / 2);
        image_release(grain);
    }
    return made;
}

static void stamp_at(const board_job *job, const image *stamp, point units) {
    if (stamp) {
        point center = board_place_to_pixels(job->place, units);
        image_draw(job->onto, stamp,
                   transform_at(roundf(center.x - (float)stamp->width / 2),
                                roundf(center.y - (float)stamp->height / 2)));
    }
}

static int compare_tiles(const void *first, const void *second) {
    return memcmp(first, second, sizeof(tile));
}

// Sorted, so that only one shape and one tile of it need be kept at a time.
static void draw_tiles(const board_job *job) {
    int count = job->place->grid.squares;
    tile *tiles = alloc_zeroed((size_t)count, sizeof *tiles);
    for (int i = 0; i < count; i++) {
        tiles[i] = tile_of(job, i + 1);
    }
    qsort(tiles, (size_t)count, sizeof *tiles, compare_tiles);
    image *blank = NULL;
    image *made = NULL;
    for (const tile *each = tiles; each < tiles + count && board_carry_on(job); each++) {
        if (!blank || memcmp(each, each - 1, sizeof each->shape) != 0) {
            image_release(blank);
            blank = render_blank(job, each->shape);
        }
        if (!made || memcmp(each, each - 1, offsetof(tile, square)) != 0) {
            image_release(made);
            made = render_tile(job, blank, each);
        }
        stamp_at(job, made, grid_center(job->place->grid, each->square));
    }
    image_release(made);
    image_release(blank);
    free(tiles);
}

// The sprite, `size` board units across. NULL when the theme has none.
static image *render_stamp(const board_job *job, sprite which, float size, float angle,
                           const paints *colors) {
    const picture *drawn = art_picture(job->look, which, 0);
    if (!drawn) {
        return NULL;
    }
    int pixels = 2 * (int)ceilf(size * job->place->cell / 2);
    image *stamp = image_create(IMAGE_TRANSLUCENT, pixels, pixels);
    picture_draw_at(stamp, drawn, rect_center(stamp->clip), size * job->place->cell, angle, colors);
    return stamp;
}

// One on the point of each square that is left by the side `exit`.
static void draw_arrows(const board_job *job, sprite which, side exit, float size, point offset) {
    color grey = color_hex(OUTLINE_GREY);
    paints colors = job->outlines
                        ? paints_of(grey, grey, grey)
                        : art_paints(job->look, job->theme->board.arrows, job->theme->board.ground);
    float angle = which == SPRITE_TURN ? 0 : PI / 2 * ((float)exit - SIDE_RIGHT);
    image *arrow = render_stamp(job, which, size, angle, &colors);
    grid squares = job->place->grid;
    for (int square = 1; square < squares.squares; square++) {
        if (square_shape_of(squares, square).exit == exit) {
            stamp_at(job, arrow, point_add(grid_center(squares, square), offset));
        }
    }
    image_release(arrow);
}

static void draw_filler(const board_job *job) {
    grid squares = job->place->grid;
    paints colors = art_paints(job->look, job->theme->board.ground, job->theme->board.seam);
    bool needed = !job->outlines && squares.squares < squares.columns * squares.rows;
    image *filler = needed ? render_stamp(job, SPRITE_FILLER, 1, 0, &colors) : NULL;
    for (int place = squares.squares + 1; place <= squares.columns * squares.rows; place++) {
        stamp_at(job, filler, grid_center(squares, place));
    }
    image_release(filler);
}

static void draw_goal(const board_job *job) {
    grid squares = job->place->grid;
    paints colors = board_paints(job, job->theme->board.goal_square, job->theme->board.arrows);
    image *goal = render_stamp(job, SPRITE_GOAL, 1, 0, &colors);
    stamp_at(job, goal, grid_center(squares, snl_board_goal(job->design->board)));
    image_release(goal);
}

void squares_draw(const board_job *job) {
    draw_filler(job);
    draw_tiles(job);
    draw_arrows(job, SPRITE_ARROW, SIDE_RIGHT, ARROW_SIZE, (point){0.5f, SQUARE_CROSSING - 0.5f});
    draw_arrows(job, SPRITE_ARROW, SIDE_LEFT, ARROW_SIZE, (point){-0.5f, SQUARE_CROSSING - 0.5f});
    draw_goal(job);
}

void squares_draw_turns(const board_job *job) {
    if (job->outlines) {
        draw_arrows(job, SPRITE_ARROW, SIDE_TOP, ARROW_SIZE, (point){0, -0.5f});
    } else {
        draw_arrows(job, SPRITE_TURN, SIDE_TOP, TURN_SIZE, (point){0, -0.54f});
    }
}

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
