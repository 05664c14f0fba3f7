#include "picture.h"

#include "alloc.h"
#include "codecs.h"
#include "disk.h"
#include "pixels.h"

#include <SDL.h>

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

// An SVG that is being drawn. Areas are in the pixels that `placed` leads to.
typedef struct svg_job {
    const svg_drawing *svg;
    transform placed;
    const paints *colors;
    size_t next; // part
} svg_job;

static rect area_of(const svg_job *job, const svg_part *part, rect within) {
    transform placed = job->placed;
    svg_box box = part->bounds;
    transform spanned = {
        point_add(placed.origin, point_add(point_scale(placed.x_axis, (float)box.left),
                                           point_scale(placed.y_axis, (float)box.top))),
        point_scale(placed.x_axis, (float)(box.right - box.left)),
        point_scale(placed.y_axis, (float)(box.bottom - box.top))};
    // A stretched picture keeps its round pen, which reaches further across the narrower way.
    float spare = (float)part->margin * fmaxf(point_distance(placed.x_axis, (point){0, 0}),
                                              point_distance(placed.y_axis, (point){0, 0}));
    rect bounds = transform_bounds(&(image){.width = 1, .height = 1}, spanned);
    return rect_overlap(rect_inset(bounds, -ceilf(spare)), within);
}

static image *rasterize_shapes(const svg_job *job, const svg_part *shapes, rect area) {
    transform placed = job->placed;
    svg_placing placing = {
        (int)area.w,     (int)area.h,     placed.origin.x - area.x, placed.origin.y - area.y,
        placed.x_axis.x, placed.x_axis.y, placed.y_axis.x,          placed.y_axis.y};
    buffer text = {0};
    svg_write_part(job->svg, shapes, placing, &text);
    repaint(text.bytes, text.length, job->colors);
    image *made =
        alloc_check(image_from_svg(text.bytes, text.length, placing.width, placing.height));
    buffer_free(&text);
    return made;
}

// Takes the parts up to the end of the layer, or of the picture.
static image *rasterize_layer(svg_job *job, rect area) {
    image *made = image_create(IMAGE_TRANSLUCENT, (int)area.w, (int)area.h);
    while (job->next < job->svg->part_count) {
        const svg_part *part = &job->svg->parts[job->next++];
        if (part->step == SVG_CLOSE_LAYER) {
            break;
        }
        rect own = area_of(job, part, area);
        bool seen = own.w >= 1 && own.h >= 1;
        image *drawn = part->step == SVG_OPEN_LAYER ? rasterize_layer(job, seen ? own : (rect){0})
                       : seen ? rasterize_shapes(job, part, own)
                                                    : NULL;
        if (seen) {
            image_draw_tinted(made, drawn, transform_at(own.x - area.x, own.y - area.y),
                              color_fade(color_hex(0xFFFFFF), (float)part->opacity));
        }
        image_release(drawn);
    }
    return made;
}

static image *rasterize_svg(const svg_drawing *svg, transform placed, int width, int height,
                            const paints *colors) {
    svg_job job = {svg, placed, colors, 0};
    rect whole = {0, 0, (float)width, (float)height};
    return svg->part_count == 1 ? rasterize_shapes(&job, svg->parts, whole)
                                : rasterize_layer(&job, whole);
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
            : rasterize_svg(&drawn->source.svg, placed, (int)part.w, (int)part.h, colors);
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
