#include "drawings.h"

#include "pixels.h"

art *drawings_load(const char *name) {
    problem why = {0};
    art *look = art_load(name, &why);
    assert_string_equal(problem_describe(&why).text, "");
    require(look);
    return look;
}

image *drawings_board(const art *look, const board_design *design, int side, board_style style,
                      board_place *place) {
    image *page = image_create(IMAGE_OPAQUE, side, side);
    memset(page->pixels, 255, (size_t)page->stride * (size_t)side);
    *place = board_place_fit(grid_of(design), page->clip);
    routes *jumps = routes_create(design);
    art_draw_board_parts(look, page, design, jumps, place, style, BOARD_EVERYTHING, NULL);
    routes_destroy(jumps);
    return page;
}

color drawings_pixel(const image *of, int x, int y) {
    uint32_t pixel = pixels_row(of, y)[x];
    color found = color_hex(pixel);
    found.a = of->kind == IMAGE_OPAQUE ? 255 : (uint8_t)(pixel >> 24);
    return found;
}

bool drawings_alike(color first, color second, int within) {
    return abs(first.r - second.r) <= within && abs(first.g - second.g) <= within &&
           abs(first.b - second.b) <= within;
}
