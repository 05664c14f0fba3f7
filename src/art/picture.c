#include "picture.h"

#include "alloc.h"
#include "disk.h"
#include "pixels.h"

#include <SDL_image.h>

// A large picture is drawn in bands of about this many pixels, to keep memory low.
enum { BAND_PIXELS = 1 << 18, HEX_LENGTH = 7 };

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

static bool decode_png(const char *path, int most_side, picture *png, problem *why) {
    SDL_RWops *bytes =
        alloc_check(SDL_RWFromConstMem(png->source.bytes.bytes, (int)png->source.bytes.length));
    png->decoded = image_from_surface(IMG_LoadPNG_RW(bytes));
    SDL_RWclose(bytes);
    buffer_free(&png->source.bytes);
    if (!png->decoded) {
        return problem_set(why, path, 0, tr("the PNG is damaged or cut short; save it again"));
    }
    int factor = (SDL_max(png->decoded->width, png->decoded->height) + most_side - 1) / most_side;
    if (factor > 1) {
        image *whole = png->decoded;
        png->decoded = pixels_shrunk(whole, factor);
        image_release(whole);
    }
    return true;
}

bool picture_load(const char *path, int most_side, picture *loaded, problem *why) {
    *loaded = (picture){0};
    buffer bytes = {0};
    bool good = disk_read(path, THEME_IMAGE_MOST_BYTES, &bytes, why) &&
                theme_image_check(path, &bytes, &loaded->source, why);
    buffer_free(&bytes);
    return good && (loaded->source.is_svg || decode_png(path, most_side, loaded, why));
}

void picture_free(picture *spent) {
    buffer_free(&spent->source.bytes);
    image_release(spent->decoded);
}

float picture_aspect(const picture *of) {
    return of->source.width / of->source.height;
}

static void repaint(char *svg, size_t length, const paints *colors) {
    const struct {
        const char *stand_in;
        color real;
    } swaps[] = {{"#ff00ff", colors->main},
                 {"#ff80ff", colors->light},
                 {"#c000c0", colors->shade},
                 {"#800080", colors->outline},
                 {"#00ffff", colors->accent}};
    for (char *at = svg; (at = memchr(at, '#', length - (size_t)(at - svg))); at++) {
        for (size_t i = 0; i < COUNT_OF(swaps); i++) {
            if (at[-1] == '"' && strncmp(at, swaps[i].stand_in, HEX_LENGTH) == 0 &&
                at[HEX_LENGTH] == '"') {
                color real = swaps[i].real;
                memcpy(at, phrase_of("#%02x%02x%02x", real.r, real.g, real.b).text, HEX_LENGTH);
                break;
            }
        }
    }
}

static image *rasterize_svg(const theme_image *svg, transform placed, int width, int height,
                            const paints *colors) {
    point across = point_scale(placed.x_axis, 1 / svg->width);
    point down = point_scale(placed.y_axis, 1 / svg->height);
    point origin = point_sub(
        placed.origin, point_add(point_scale(across, svg->left), point_scale(down, svg->top)));
    const float matrix[] = {across.x, across.y, down.x, down.y, origin.x, origin.y};
    buffer text = {0};
    buffer_printf(&text, "<svg width=\"%d\" height=\"%d\"><g transform=\"matrix(", width, height);
    for (size_t i = 0; i < COUNT_OF(matrix); i++) {
        // With no decimal point, which would follow the locale.
        buffer_printf(&text, " %.0fe-6", (double)matrix[i] * 1e6);
    }
    buffer_add(&text, ")\">");
    buffer_add_bytes(&text, svg->bytes.bytes, svg->bytes.length);
    buffer_add(&text, "</g></svg>");
    repaint(text.bytes, text.length, colors);
    image *made = alloc_check(image_from_svg(text.bytes, text.length, width, height));
    buffer_free(&text);
    return made;
}

static image *resample_png(const image *source, transform placed, int width, int height) {
    image *made = image_create(IMAGE_TRANSLUCENT, width, height);
    float area = placed.x_axis.x * placed.y_axis.y - placed.x_axis.y * placed.y_axis.x;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            point from = point_sub((point){(float)x + 0.5f, (float)y + 0.5f}, placed.origin);
            float u = (from.x * placed.y_axis.y - from.y * placed.y_axis.x) / area;
            float v = (from.y * placed.x_axis.x - from.x * placed.x_axis.y) / area;
            if (u >= 0 && u <= 1 && v >= 0 && v <= 1) {
                pixels_row(made, y)[x] =
                    pixels_sample(source, u * (float)source->width, v * (float)source->height);
            }
        }
    }
    return made;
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
    image *made =
        drawn->decoded
            ? resample_png(shrunk ? shrunk : drawn->decoded, placed, (int)part.w, (int)part.h)
            : rasterize_svg(&drawn->source, placed, (int)part.w, (int)part.h, colors);
    if (colors->bleached) {
        pixels_bleach(made);
    }
    return made;
}

void picture_draw(image *onto, const picture *drawn, transform placed, const paints *colors) {
    const image unit = {.width = 1, .height = 1};
    rect rest = rect_overlap(transform_bounds(&unit, placed), onto->clip);
    image *shrunk = shrink_for(drawn, placed);
    while (rest.w >= 1 && rest.h >= 1) {
        rect band = rect_cut_top(&rest, fminf(ceilf(BAND_PIXELS / rest.w), rest.h), 0);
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
