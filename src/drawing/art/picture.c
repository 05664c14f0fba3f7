#include "picture.h"

#include "alloc.h"
#include "codecs.h"
#include "disk.h"
#include "pixels.h"
#include "svg_pixels.h"

#include <SDL.h>

enum { BAND_PIXELS = 1 << 18 };

paints paints_of(color main, color accent, color outline) {
    color dark = {outline.r, outline.g, outline.b, 255};
    return (paints){.main = main,
                    .light = color_mix(main, color_hex(0xFFFFFF), 0.42f),
                    .shade = color_mix(main, dark, 0.24f),
                    .outline = color_mix(main, dark, (float)outline.a / 255),
                    .accent = accent};
}

paints paints_bleached(void) {
    color white = color_hex(0xFFFFFF);
    return (paints){white, white, white, color_hex(0), white, true};
}

static image *turn_upright(image *stored, int orientation) {
    bool sideways = orientation >= EXIF_FIRST_SIDEWAYS;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    image *made = image_create(IMAGE_TRANSLUCENT, sideways ? stored->height : stored->width,
                               sideways ? stored->width : stored->height);
    for (int y = 0; y < stored->height; y++) {
        const uint32_t *row = pixels_row(stored, from_bottom ? stored->height - 1 - y : y);
        for (int x = 0; x < stored->width; x++) {
            pixels_row(made, sideways ? x : y)[sideways ? y : x] =
                row[from_right ? stored->width - 1 - x : x];
        }
    }
    image_release(stored);
    return made;
}

static bool decode(const char *path, const buffer *bytes, int most_side, picture *read,
                   problem *why) {
    bool is_jpeg = read->source.is_jpeg;
    image *stored = (is_jpeg ? jpeg_pixels_read : png_pixels_read)(bytes, most_side);
    int orientation = read->source.orientation;
    read->decoded = stored && orientation > 1 ? turn_upright(stored, orientation) : stored;
    return read->decoded ||
           problem_set(why, path, 0, "%s",
                       is_jpeg ? tr("the JPEG is damaged or cut short; save it again")
                               : tr("the PNG is damaged or cut short; save it again"));
}

bool picture_read(const char *path, const buffer *bytes, int most_side, picture *read,
                  problem *why) {
    *read = (picture){0};
    return image_check(path, bytes, &read->source, why) &&
           (read->source.is_svg || decode(path, bytes, most_side, read, why));
}

bool picture_load(const char *path, int most_side, picture *loaded, problem *why) {
    *loaded = (picture){0};
    buffer bytes = {0};
    bool good = disk_read(path, IMAGE_MOST_BYTES, &bytes, why) &&
                picture_read(path, &bytes, most_side, loaded, why);
    buffer_free(&bytes);
    return good;
}

void picture_free(picture *spent) {
    svg_free(&spent->source.svg);
    image_release(spent->decoded);
}

float picture_aspect(const picture *of) {
    return of->source.width / of->source.height;
}

static void resample_png(image *made, const image *source, transform placed) {
    float area = placed.x_axis.x * placed.y_axis.y - placed.x_axis.y * placed.y_axis.x;
    for (int y = 0; y < made->height; y++) {
        for (int x = 0; x < made->width; x++) {
            point from = point_sub((point){(float)x + 0.5f, (float)y + 0.5f}, placed.origin);
            float u = (from.x * placed.y_axis.y - from.y * placed.y_axis.x) / area;
            float v = (from.y * placed.x_axis.x - from.x * placed.x_axis.y) / area;
            if (u >= 0 && u <= 1 && v >= 0 && v <= 1) {
                pixels_row(made, y)[x] =
                    pixels_sample(source, u * (float)source->width, v * (float)source->height);
            }
        }
    }
}

// Sampling alone would skip pixels of a PNG that is drawn at under half its size. NULL otherwise.
static image *shrink_for(const picture *drawn, transform placed) {
    float width = fmaxf(point_distance(placed.x_axis, (point){0, 0}), 1);
    int factor = drawn->decoded ? (int)((float)drawn->decoded->width / width) : 1;
    return factor > 1 ? pixels_shrunk(drawn->decoded, factor) : NULL;
}

static image *rasterize(const picture *drawn, const image *shrunk, transform placed, rect part,
                        const paints *colors) {
    placed.origin = point_sub(placed.origin, (point){part.x, part.y});
    image *made = image_create(IMAGE_TRANSLUCENT, (int)part.w, (int)part.h);
    if (drawn->decoded) {
        resample_png(made, shrunk ? shrunk : drawn->decoded, placed);
    } else {
        svg_pixels_draw(made, &drawn->source.svg, placed, colors);
    }
    if (colors->bleached) {
        pixels_bleach(made);
    }
    return made;
}

rect picture_cut_band(rect *rest) {
    return rect_cut_top(rest, fminf(ceilf(BAND_PIXELS / rest->w), rest->h), 0);
}

void picture_draw(image *onto, const picture *drawn, transform placed, const paints *colors) {
    const image unit = {.width = 1, .height = 1};
    rect rest = rect_overlap(transform_bounds(&unit, placed), onto->clip);
    if (!drawn->decoded && !colors->bleached && onto->kind != IMAGE_MASK) {
        rect clip = onto->clip;
        image_clip(onto, rest);
        svg_pixels_draw(onto, &drawn->source.svg, placed, colors);
        onto->clip = clip;
        return;
    }
    image *shrunk = shrink_for(drawn, placed);
    while (rest.w >= 1 && rest.h >= 1) {
        rect band = picture_cut_band(&rest);
        image *part = rasterize(drawn, shrunk, placed, band, colors);
        image_draw(onto, part, transform_at(band.x, band.y));
        image_release(part);
    }
    image_release(shrunk);
}

void picture_draw_at(image *onto, const picture *drawn, point center, float size, float angle,
                     const paints *colors) {
    const image unit = {.width = 1, .height = 1};
    rect fitted = rect_fit((rect){0, 0, size, size}, picture_aspect(drawn));
    transform placed =
        transform_about(&unit, (point){0.5f, 0.5f}, center, (point){fitted.w, fitted.h}, angle);
    picture_draw(onto, drawn, placed, colors);
}

image *picture_render(const picture *drawn, int width, int height, const paints *colors) {
    rect whole = {0, 0, (float)SDL_max(width, 1), (float)SDL_max(height, 1)};
    transform placed = {{0, 0}, {whole.w, 0}, {0, whole.h}};
    image *shrunk = shrink_for(drawn, placed);
    image *made = rasterize(drawn, shrunk, placed, whole, colors);
    image_release(shrunk);
    return made;
}
