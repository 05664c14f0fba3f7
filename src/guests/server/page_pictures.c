#include "page_pictures.h"

#include "alloc.h"
#include "square_picture.h"

#include <SDL_image.h>

enum { BACKDROP_PIXELS = 1024, CHARACTER_PIXELS = 224, DIE_PIXELS = 192, SQUARE_PIXELS = 512 };

struct picture_order {
    scene_picture which;
    art *look;
    board_design *design; // only for the board and its squares
    int sides;
    buffer png;
};

picture_order *picture_order_create(const room_view *view, art *look, scene_picture which) {
    picture_order *made = alloc_zeroed(1, sizeof *made);
    *made = (picture_order){.which = which, .look = art_retain(look), .sides = scene_sides(view)};
    bool of_board = which.subject == SCENE_BOARD || which.subject == SCENE_SQUARE;
    made->design = of_board ? design_copy(view->game->drawn) : NULL;
    return made;
}

static image *draw_moods(const picture_order *order) {
    seat sitter = seat_of_color(order->which.color);
    sitter.character = order->which.number;
    image *row = image_create(IMAGE_TRANSLUCENT, MOOD_COUNT * CHARACTER_PIXELS, CHARACTER_PIXELS);
    for (int feeling = 0; feeling < MOOD_COUNT; feeling++) {
        image *one = art_character(order->look, &sitter, (mood)feeling, CHARACTER_PIXELS);
        rect cell = {(float)(feeling * CHARACTER_PIXELS), 0, CHARACTER_PIXELS, CHARACTER_PIXELS};
        image_clip(row, cell);
        image_draw(row, one, transform_at(roundf(rect_center(cell).x - (float)one->width / 2), 0));
        image_release(one);
    }
    return row;
}

static image *draw_backdrop(const picture_order *order) {
    image *drawn = image_create(IMAGE_OPAQUE, BACKDROP_PIXELS, BACKDROP_PIXELS);
    art_draw_backdrop(order->look, drawn);
    return drawn;
}

static image *draw_board(const picture_order *order, const snl_watcher *watcher) {
    point size;
    board_place place = scene_board_place(order->design, &size);
    image *drawn = image_create(IMAGE_TRANSLUCENT, (int)size.x, (int)size.y);
    art_draw_board_watched(order->look, drawn, order->design, &place, BOARD_FULL, watcher);
    return drawn;
}

// One that is missing takes no room on the page.
static image *draw_square(const picture_order *order) {
    image *drawn = square_picture_render(design_picture(order->design, order->which.number),
                                         (point){SQUARE_PIXELS, SQUARE_PIXELS}, false);
    return drawn ? drawn : image_create(IMAGE_TRANSLUCENT, 1, 1);
}

// A PNG's colours are not multiplied by their opacity.
static void straighten(image *drawn) {
    for (int y = 0; y < drawn->height; y++) {
        uint32_t *row = (uint32_t *)drawn->pixels + (ptrdiff_t)y * drawn->stride / 4;
        for (int x = 0; x < drawn->width; x++) {
            uint32_t opacity = drawn->kind == IMAGE_OPAQUE ? 255 : row[x] >> 24;
            uint32_t straight = opacity << 24;
            for (int shift = 0; opacity && shift < 24; shift += 8) {
                straight |= SDL_min((row[x] >> shift & 255) * 255 / opacity, 255) << shift;
            }
            row[x] = straight;
        }
    }
}

static size_t add_to_buffer(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    buffer_add_bytes(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

void picture_order_draw(void *order, snl_watcher *watcher) {
    picture_order *given = order;
    scene_subject subject = given->which.subject;
    image *drawn = subject == SCENE_BACKDROP ? draw_backdrop(given)
                   : subject == SCENE_BOARD  ? draw_board(given, watcher)
                   : subject == SCENE_SQUARE ? draw_square(given)
                   : subject == SCENE_CHARACTER
                       ? draw_moods(given)
                       : art_die_face(given->look, given->which.number, given->sides, DIE_PIXELS);
    straighten(drawn);
    SDL_Surface *surface = alloc_check(SDL_CreateRGBSurfaceWithFormatFrom(
        drawn->pixels, drawn->width, drawn->height, 32, drawn->stride, SDL_PIXELFORMAT_ARGB8888));
    SDL_RWops stream = {.write = add_to_buffer, .hidden.unknown.data1 = &given->png};
    IMG_SavePNG_RW(surface, &stream, false);
    SDL_FreeSurface(surface);
    image_release(drawn);
}

web_content *picture_order_finish(picture_order *drawn) {
    web_content *content = web_content_create("image/png", drawn->png);
    content->lasting = true;
    drawn->png = (buffer){0};
    picture_order_discard(drawn);
    return content;
}

void picture_order_discard(void *order) {
    picture_order *spent = order;
    art_release(spent->look);
    design_destroy(spent->design);
    buffer_free(&spent->png);
    free(spent);
}
