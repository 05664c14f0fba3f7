// The squares. Each different one is drawn once, and copied to every place that it belongs.
#include "art_parts.h"

#include "alloc.h"
#include "pixels.h"
#include "square_shape.h"

#include <string.h>

// In board units.
static const float SEAM_WIDTH = 0.026f;
static const float ARROW_SIZE = 0.3f;
static const float TURN_SIZE = 0.4f;
static const float GOAL_SIZE = 0.78f;
static const point GOAL_OFFSET = {0.08f, 0.05f};

typedef struct tile {
    square_shape shape;
    color fill;
    int texture;
} tile;

color squares_color(const board_job *job, int square) {
    int to = snl_board_jump_from(job->board->board, square);
    return job->outlines                        ? color_hex(0xFFFFFF)
           : square == job->place->grid.squares ? job->theme->board.goal_square
           : to > square                        ? job->theme->board.ladder_square
           : to                                 ? job->theme->board.snake_square
                : color_list_at(&job->theme->board.squares, square - 1);
}

bool squares_bend_at_number(grid of, int square) {
    square_shape outline = square_shape_of(of, square);
    return square_shape_has_wall(outline, SIDE_TOP) && square_shape_has_wall(outline, SIDE_LEFT);
}

static tile tile_of(const board_job *job, int square) {
    square_shape outline = square_shape_of(job->place->grid, square);
    int textures = job->theme->sprites[SPRITE_TEXTURE].count;
    // Only straight squares vary, which keeps the number of different tiles down.
    bool varies = textures && outline.entry % 2 && outline.exit % 2 &&
                  !snl_board_jump_from(job->board->board, square);
    int scattered = (int)((uint32_t)square * UINT32_C(2654435761) >> 20);
    return (tile){outline, squares_color(job, square), varies ? scattered % textures : 0};
}

static float overhang_of(const board_job *job) {
    return ceilf(SQUARE_OVERHANG * job->place->cell);
}

static image *render_tile(const board_job *job, const tile *which) {
    float cell = job->place->cell;
    float overhang = overhang_of(job);
    image *made =
        image_create(IMAGE_TRANSLUCENT, (int)(cell + 2 * overhang), (int)(cell + 2 * overhang));
    paints colors = art_paints(job->look, which->fill, job->theme->board.seam);
    colors.shade = color_mix(colors.main, colors.accent, 0.45f);
    if (job->outlines) {
        colors.shade = colors.main;
        colors.accent = color_hex(0x555555);
    }
    picture outline = square_shape_picture(which->shape, (float)job->theme->board.rounding / 100,
                                           fmaxf(job->outlines ? 0.012f : SEAM_WIDTH, 0.8f / cell));
    point center = {overhang + cell / 2, overhang + cell / 2};
    picture_draw_at(made, &outline, center, cell * (1 + 2 * SQUARE_OVERHANG), 0, &colors);
    picture_free(&outline);

    const picture *texture = art_picture(job->look, SPRITE_TEXTURE, which->texture);
    if (texture && !job->outlines) {
        image *grain = picture_render(texture, (int)cell, (int)cell, &colors);
        pixels_draw_atop(made, grain, (int)overhang, (int)overhang);
        image_release(grain);
    }
    return made;
}

static void draw_tiles(const board_job *job) {
    int count = job->place->grid.squares;
    tile *tiles = alloc_zeroed((size_t)count + 1, sizeof *tiles);
    bool *drawn = alloc_zeroed((size_t)count + 1, sizeof *drawn);
    for (int square = 1; square <= count; square++) {
        tiles[square] = tile_of(job, square);
    }
    for (int first = 1; first <= count; first++) {
        image *made = drawn[first] ? NULL : render_tile(job, &tiles[first]);
        for (int square = first; made && square <= count; square++) {
            if (memcmp(&tiles[square], &tiles[first], sizeof *tiles) == 0) {
                rect area = rect_inset(board_place_square(job->place, square), -overhang_of(job));
                image_draw(job->onto, made, transform_at(roundf(area.x), roundf(area.y)));
                drawn[square] = true;
            }
        }
        image_release(made);
    }
    free(drawn);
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

static void stamp_at(const board_job *job, const image *stamp, point units) {
    if (stamp) {
        point center = board_place_to_pixels(job->place, units);
        image_draw(job->onto, stamp,
                   transform_at(roundf(center.x - (float)stamp->width / 2),
                                roundf(center.y - (float)stamp->height / 2)));
    }
}

// One on the point of each square that is left by the side `exit`.
static void draw_arrows(const board_job *job, sprite which, side exit, float size, point offset) {
    paints colors = board_paints(job, job->theme->board.arrows, job->theme->board.ground);
    if (job->outlines && which == SPRITE_ARROW) {
        colors = paints_of(color_hex(0x777777), color_hex(0x777777), color_hex(0));
    }
    image *arrow = render_stamp(job, which, size, exit == SIDE_LEFT ? PI : 0, &colors);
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
    image *goal = render_stamp(job, SPRITE_GOAL, GOAL_SIZE, 0, &colors);
    stamp_at(job, goal, point_add(grid_center(squares, squares.squares), GOAL_OFFSET));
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
    draw_arrows(job, SPRITE_TURN, SIDE_TOP, TURN_SIZE, (point){0, -0.55f});
}
