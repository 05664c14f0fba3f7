#include "grid.h"

// Of the grid's longer side.
static const float FRAME_SHARE = 0.028f;
// In thicknesses of the frame. It rises no further than the frame's shadow may reach.
static const float CREST_RISE = 2;
static const point CREST_SIZE = {7, 3.3f};
static const float LEAST_CELL = 0.01f;

grid grid_of(const board_design *design) {
    int squares = design_squares(design);
    int columns = design->columns < squares ? design->columns : squares;
    return (grid){squares, columns, (squares + columns - 1) / columns, design->starts_right,
                  design_picture(design, DESIGN_FRAME) != NULL};
}

int grid_columns_for_play(const board_design *design) {
    int longest_side = design_default_columns(DESIGN_WINDOW_SQUARES);
    grid own = grid_of(design);
    return own.columns > longest_side || own.rows > longest_side
               ? design_default_columns(own.squares)
               : design->columns;
}

// Turns a place along a row into a column, and back.
static int along_row(grid of, int row, int index) {
    return row % 2 != of.starts_right ? of.columns - 1 - index : index;
}

point grid_center(grid of, int square) {
    int row = (square - 1) / of.columns;
    int column = along_row(of, row, (square - 1) % of.columns);
    return (point){(float)column + 0.5f, (float)(of.rows - row) - 0.5f};
}

int grid_square_at(grid of, point at) {
    if (!rect_contains((rect){0, 0, (float)of.columns, (float)of.rows}, at)) {
        return 0;
    }
    int row = of.rows - 1 - (int)at.y;
    int square = row * of.columns + along_row(of, row, (int)at.x) + 1;
    return square <= of.squares ? square : 0;
}

board_place board_place_fit(grid of, rect area) {
    float columns = (float)of.columns;
    float rows = (float)of.rows;
    float frame = FRAME_SHARE * fmaxf(columns, rows);
    float rise = of.crested ? CREST_RISE * frame : 0;
    float most = fminf(area.w / (columns + 2 * frame), area.h / (rows + 2 * frame + rise));
    float cell = most >= 1 ? floorf(most) : fmaxf(most, LEAST_CELL);
    rect squares = rect_around(rect_center(area), columns * cell, rows * cell);
    return (board_place){of,
                         {roundf(squares.x), roundf(squares.y + rise * cell / 2)},
                         cell,
                         fmaxf(floorf(frame * cell), 1),
                         {0, 0, 0, 0}};
}

rect board_place_frame(const board_place *place) {
    if (place->porthole.w > 0) {
        return place->porthole;
    }
    rect squares = {place->origin.x, place->origin.y, (float)place->grid.columns * place->cell,
                    (float)place->grid.rows * place->cell};
    return rect_inset(squares, -place->margin);
}

rect board_place_bounds(const board_place *place) {
    rect frame = board_place_frame(place);
    float rise = place->grid.crested ? CREST_RISE * place->margin : 0;
    return (rect){frame.x, frame.y - rise, frame.w, frame.h + rise};
}

rect board_place_crest(const board_place *place) {
    rect frame = board_place_frame(place);
    point size = point_scale(CREST_SIZE, place->margin);
    return (rect){frame.x + (frame.w - size.x) / 2, frame.y - CREST_RISE * place->margin, size.x,
                  size.y};
}

rect board_place_square(const board_place *place, int square) {
    return rect_around(board_place_to_pixels(place, grid_center(place->grid, square)), place->cell,
                       place->cell);
}

point board_place_to_pixels(const board_place *place, point units) {
    return point_add(place->origin, point_scale(units, place->cell));
}

point board_place_to_units(const board_place *place, point pixels) {
    return point_scale(point_sub(pixels, place->origin), 1 / place->cell);
}

static bool is_shared(const board_design *design, int square) {
    snl_board_plan plan = snl_board_plan_of(design->board);
    for (size_t i = 0; i < plan.jump_count; i++) {
        if (plan.jumps[i].to == square) {
            return true;
        }
    }
    return design_has_content(design, square);
}

rect sign_spot(const board_design *design, int square) {
    if (!snl_board_special_on(design->board, square).kind) {
        return (rect){0};
    }
    return is_shared(design, square) ? (rect){0.52f, 0.05f, 0.47f, 0.47f}
                                     : (rect){0.25f, 0.3f, 0.66f, 0.66f};
}

point sign_heading(const board_design *design, int square) {
    int to = snl_board_jump_from(design->board, square);
    if (!to) {
        return (point){0};
    }
    grid squares = grid_of(design);
    return point_sub(grid_center(squares, square + (to > square ? 1 : -1)),
                     grid_center(squares, square));
}
