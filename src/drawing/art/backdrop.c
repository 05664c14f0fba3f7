// What is behind everything: a gradient, then pictures that cover it, repeat across it, run along
// its edges or sit in its corners. So it suits a window of any shape.
#include "art_parts.h"

#include "alloc.h"

// Pictures have their own size in a window whose shorter side is this long.
static const float USUAL_SIDE = 800;
static const float WASH_SIDE = 160;
static const float SMALLEST_TILE = 16;
// A tile with more pixels than this repeats too few times to be worth keeping.
static const float MOST_KEPT_PIXELS = 1 << 19;

typedef struct layer {
    sprite sprite;
    point anchor; // the same share of the way across the picture and the window
    bool across, down;
} layer;

static const layer LAYERS[] = {
    {SPRITE_PATTERN, {0, 0}, true, true},        {SPRITE_LEFT, {0, 0}, false, true},
    {SPRITE_RIGHT, {1, 0}, false, true},         {SPRITE_TOP, {0, 0}, true, false},
    {SPRITE_BOTTOM, {0, 1}, true, false},        {SPRITE_TOP_LEFT, {0, 0}, false, false},
    {SPRITE_TOP_RIGHT, {1, 0}, false, false},    {SPRITE_BOTTOM_LEFT, {0, 1}, false, false},
    {SPRITE_BOTTOM_RIGHT, {1, 1}, false, false},
};

static transform over(rect area) {
    return (transform){{area.x, area.y}, {area.w, 0}, {0, area.h}};
}

static rect covering(rect window, const picture *drawn) {
    float width = fmaxf(window.w, window.h * picture_aspect(drawn));
    return rect_around(rect_center(window), width, width / picture_aspect(drawn));
}

// Soft light needs no detail, so it is drawn small and enlarged.
static void draw_wash(image *onto, const picture *wash, rect window, const paints *colors) {
    float shrink = WASH_SIDE / fmaxf(window.w, window.h);
    image *small = image_create(IMAGE_TRANSLUCENT, (int)ceilf(window.w * shrink) + 2,
                                (int)ceilf(window.h * shrink) + 2);
    picture_draw(small, wash, over(covering(small->clip, wash)), colors);
    // Its outermost pixels fade, so they go outside the window.
    rect enlarged =
        rect_around(rect_center(window), small->clip.w / shrink, small->clip.h / shrink);
    image_draw(onto, small, transform_onto(small, enlarged));
    image_release(small);
}

static void draw_layer(image *onto, const picture *drawn, const layer *how, rect window,
                       const paints *colors) {
    float scale = fminf(window.w, window.h) / USUAL_SIDE;
    scale = fmaxf(scale, (how->across ? SMALLEST_TILE : 1) / drawn->source.width);
    scale = fmaxf(scale, (how->down ? SMALLEST_TILE : 1) / drawn->source.height);
    rect first = {0, 0, roundf(drawn->source.width * scale), roundf(drawn->source.height * scale)};
    first = rect_moved(first, (window.w - first.w) * how->anchor.x,
                       (window.h - first.h) * how->anchor.y);
    int columns = how->across ? (int)ceilf(window.w / first.w) : 1;
    int rows = how->down ? (int)ceilf(window.h / first.h) : 1;
    image *kept = columns * rows > 1 && first.w * first.h <= MOST_KEPT_PIXELS
                      ? picture_render(drawn, (int)first.w, (int)first.h, colors)
                      : NULL;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            rect tile = rect_moved(first, first.w * (float)column, first.h * (float)row);
            if (kept) {
                image_draw(onto, kept, transform_at(tile.x, tile.y));
                continue;
            }
            rect clip = onto->clip; // what overhangs a tile must not show beside it
            image_clip(onto, rect_overlap(clip, tile));
            picture_draw(onto, drawn, over(tile), colors);
            image_clip(onto, clip);
        }
    }
    image_release(kept);
}

static paints sky_paints(const art *look) {
    const color_list *sky = &art_theme(look)->backdrop;
    return art_paints(look, color_list_at(sky, 0), color_list_at(sky, 1));
}

void art_draw_bare_backdrop(const art *look, image *onto) {
    rect window = {0, 0, (float)onto->width, (float)onto->height};
    paints colors = sky_paints(look);
    image_draw_shape(
        onto,
        &(shape){.area = rect_inset(window, -2), .fill = colors.main, .bottom = colors.accent});
    const picture *wash = art_picture(look, SPRITE_WASH, 0);
    if (wash) {
        draw_wash(onto, wash, window, &colors);
    }
    const picture *scene = art_picture(look, SPRITE_SCENE, 0);
    if (scene) {
        picture_draw(onto, scene, over(covering(window, scene)), &colors);
    }
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++) {
        const picture *drawn = art_picture(look, LAYERS[i].sprite, 0);
        if (drawn) {
            draw_layer(onto, drawn, &LAYERS[i], window, &colors);
        }
    }
}

// However large its picture, no piece of scenery is larger than the window's shorter side.
static point prop_size(const picture *drawn, rect window) {
    float scale = fminf(window.w, window.h) /
                  fmaxf(USUAL_SIDE, fmaxf(drawn->source.width, drawn->source.height));
    return (point){fmaxf(roundf(drawn->source.width * scale), 1),
                   fmaxf(roundf(drawn->source.height * scale), 1)};
}

rect art_prop_area(const art *look, int index, rect window) {
    const picture *drawn = art_picture(look, (sprite)(SPRITE_PROP + index), 0);
    if (!drawn) {
        return (rect){0};
    }
    const prop *thing = &art_theme(look)->props[index];
    point in = point_scale((point){(float)thing->x, (float)thing->y},
                           fminf(window.w, window.h) / USUAL_SIDE);
    point middle = {thing->corner % 2 ? window.w - in.x : in.x,
                    thing->corner / 2 ? window.h - in.y : in.y};
    point size = prop_size(drawn, window);
    return (rect){roundf(middle.x - size.x / 2), roundf(middle.y - size.y / 2), size.x, size.y};
}

image *art_prop_sprite(const art *look, sprite which, rect window) {
    const picture *drawn = art_picture(look, which, 0);
    if (!drawn) {
        return NULL;
    }
    point size = prop_size(drawn, window);
    paints colors = sky_paints(look);
    return picture_render(drawn, (int)size.x, (int)size.y, &colors);
}

void art_draw_backdrop(const art *look, image *onto) {
    art_draw_bare_backdrop(look, onto);
    rect window = {0, 0, (float)onto->width, (float)onto->height};
    paints colors = sky_paints(look);
    for (int i = 0; i < THEME_PROPS; i++) {
        rect area = art_prop_area(look, i, window);
        if (area.w > 0) {
            picture_draw(onto, art_picture(look, (sprite)(SPRITE_PROP + i), 0), over(area),
                         &colors);
        }
    }
}
