#include "image.h"

#include "alloc.h"
#include "copying.h"
#include "turning.h"
#include "wide.h"

#include <SDL_image.h>
#include <pixman.h>
#include <stdatomic.h>
#include <string.h>

static pixman_image_t *pixman_over(image_kind kind, int width, int height, void *pixels,
                                   int stride) {
    static const pixman_format_code_t formats[] = {[IMAGE_TRANSLUCENT] = PIXMAN_a8r8g8b8,
                                                   [IMAGE_OPAQUE] = PIXMAN_x8r8g8b8,
                                                   [IMAGE_MASK] = PIXMAN_a8};
    return alloc_check(pixman_image_create_bits(formats[kind], width, height, pixels, stride));
}

static image *wrap(image_kind kind, int width, int height, void *pixels, int stride) {
    static atomic_uint made_so_far;
    pixman_image_t *pixman = pixman_over(kind, width, height, pixels, stride);
    image *made = alloc_zeroed(1, sizeof *made);
    *made = (image){.kind = kind,
                    .width = width,
                    .height = height,
                    .stride = pixman_image_get_stride(pixman),
                    .pixels = pixman_image_get_data(pixman),
                    .clip = {0, 0, (float)width, (float)height},
                    .solid = {0, 0, kind == IMAGE_OPAQUE ? (float)width : 0, (float)height},
                    .references = 1,
                    .serial = ++made_so_far,
                    .pixman = pixman};
    return made;
}

image *image_create(image_kind kind, int width, int height) {
    image *made = wrap(kind, SDL_max(width, 1), SDL_max(height, 1), NULL, 0);
    alloc_claim_pages(made->pixels, (size_t)made->height * (size_t)made->stride);
    return made;
}

image *image_borrow(void *pixels, int width, int height, int stride) {
    alloc_claim_pages(pixels, (size_t)height * (size_t)stride);
    return wrap(IMAGE_OPAQUE, width, height, pixels, stride);
}

image *image_twin(image *of) {
    return wrap(of->kind, of->width, of->height, of->pixels, of->stride);
}

static void release_sheet(pixman_image_t *owner, void *sheet) {
    (void)owner;
    image_release(sheet);
}

image *image_reusing(image *sheet, int width, int height) {
    image *made = wrap(IMAGE_TRANSLUCENT, width, height, sheet->pixels, 4 * width);
    memset(made->pixels, 0, (size_t)made->stride * (size_t)height);
    pixman_image_set_destroy_function(made->pixman, release_sheet, image_retain(sheet));
    return made;
}

// From bytes in the order R, G, B, A, which is what the SVG and PNG readers give.
static void premultiply_row(uint32_t *row, int width) {
    for (int x = 0; x < width; x++) {
        const uint8_t *from = (const uint8_t *)&row[x];
        uint32_t red = from[0];
        uint32_t green = from[1];
        uint32_t blue = from[2];
        uint32_t alpha = from[3];
        if (alpha == 255) {
            row[x] = alpha << 24 | red << 16 | green << 8 | blue;
        } else if (row[x]) {
            row[x] = alpha << 24 | (red * alpha + 127) / 255 << 16 |
                     (green * alpha + 127) / 255 << 8 | (blue * alpha + 127) / 255;
        }
    }
}

static void free_surface(pixman_image_t *owner, void *surface) {
    (void)owner;
    SDL_FreeSurface(surface);
}

image *image_from_surface(SDL_Surface *surface) {
    // The image keeps the surface's pixels, so they must be the surface's own, with no padding.
    if (surface && (surface->format->format != SDL_PIXELFORMAT_RGBA32 ||
                    surface->flags & SDL_PREALLOC || surface->pitch != 4 * surface->w)) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    if (!surface) {
        return NULL;
    }
    image *made = wrap(IMAGE_TRANSLUCENT, surface->w, surface->h, surface->pixels, surface->pitch);
    pixman_image_set_destroy_function(made->pixman, free_surface, surface);
    for (int y = 0; y < made->height; y++) {
        premultiply_row((uint32_t *)made->pixels + (size_t)y * (size_t)made->stride / 4,
                        made->width);
    }
    return made;
}

image *image_from_svg(const char *svg, size_t length, int width, int height) {
    SDL_RWops *source = SDL_RWFromConstMem(svg, (int)length);
    if (!source) {
        return NULL;
    }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, SDL_max(width, 1), SDL_max(height, 1));
    SDL_RWclose(source);
    return image_from_surface(surface);
}

image *image_pictures(image *mask) {
    if (!mask->pictures) {
        mask->pictures = image_create(IMAGE_TRANSLUCENT, mask->width, mask->height);
    }
    return mask->pictures;
}

image *image_retain(image *shared) {
    if (shared) {
        shared->references++;
    }
    return shared;
}

void image_release(image *shared) {
    if (shared && --shared->references == 0) {
        pixman_image_unref(shared->pixman);
        image_release(shared->pictures);
        free(shared);
    }
}

void image_clip(image *onto, rect area) {
    onto->clip = rect_overlap((rect){floorf(area.x), floorf(area.y), ceilf(area.w), ceilf(area.h)},
                              (rect){0, 0, (float)onto->width, (float)onto->height});
}

void image_unclip(image *onto) {
    image_clip(onto, (rect){0, 0, (float)onto->width, (float)onto->height});
}

transform transform_at(float x, float y) {
    return (transform){{x, y}, {1, 0}, {0, 1}};
}

transform transform_onto(const image *source, rect area) {
    return (transform){
        {area.x, area.y}, {area.w / (float)source->width, 0}, {0, area.h / (float)source->height}};
}

transform transform_about(const image *source, point anchor, point at, point scale, float angle) {
    point x_axis = point_scale((point){cosf(angle), sinf(angle)}, scale.x);
    point y_axis = point_scale((point){-sinf(angle), cosf(angle)}, scale.y);
    point to_anchor = point_add(point_scale(x_axis, anchor.x * (float)source->width),
                                point_scale(y_axis, anchor.y * (float)source->height));
    return (transform){point_sub(at, to_anchor), x_axis, y_axis};
}

bool transform_is_shift(transform placed) {
    return placed.x_axis.x == 1 && placed.x_axis.y == 0 && placed.y_axis.x == 0 &&
           placed.y_axis.y == 1 && placed.origin.x == floorf(placed.origin.x) &&
           placed.origin.y == floorf(placed.origin.y);
}

rect transform_bounds(const image *source, transform placed) {
    if (transform_is_shift(placed)) {
        return (rect){placed.origin.x, placed.origin.y, (float)source->width,
                      (float)source->height};
    }
    point across = point_scale(placed.x_axis, (float)source->width);
    point down = point_scale(placed.y_axis, (float)source->height);
    float blur = source->stands_in ? 0 : 1;
    float left = floorf(placed.origin.x + lesser(across.x, 0) + lesser(down.x, 0) - blur);
    float top = floorf(placed.origin.y + lesser(across.y, 0) + lesser(down.y, 0) - blur);
    float right = ceilf(placed.origin.x + greater(across.x, 0) + greater(down.x, 0) + blur);
    float bottom = ceilf(placed.origin.y + greater(across.y, 0) + greater(down.y, 0) + blur);
    return (rect){left, top, right - left, bottom - top};
}

// Samples the source as `placed` says, by pixels counted from the corner of `bounds`. It is made
// afresh, so that threads can share a source. NULL when that is seen edge on.
static pixman_image_t *sampler_of(const image *source, transform placed, rect bounds) {
    struct pixman_f_transform forward = {
        {{placed.x_axis.x, placed.y_axis.x, placed.origin.x - bounds.x},
         {placed.x_axis.y, placed.y_axis.y, placed.origin.y - bounds.y},
         {0, 0, 1}}};
    struct pixman_f_transform backward;
    pixman_transform_t fixed;
    if (!pixman_f_transform_invert(&backward, &forward) ||
        !pixman_transform_from_pixman_f_transform(&fixed, &backward)) {
        return NULL;
    }
    pixman_image_t *sampler =
        pixman_over(source->kind, source->width, source->height, source->pixels, source->stride);
    pixman_image_set_filter(
        sampler, source->stands_in ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, NULL, 0);
    // Without a soft edge to blend, pixman can copy an opaque image.
    bool hard_edges = source->stands_in && !transform_is_shift(placed);
    pixman_image_set_repeat(sampler, hard_edges ? PIXMAN_REPEAT_PAD : PIXMAN_REPEAT_NONE);
    return alloc_check(pixman_image_set_transform(sampler, &fixed) ? sampler : NULL);
}

static uint16_t widen(uint8_t channel, uint8_t alpha) {
    return (uint16_t)(channel * 257 * alpha / 255);
}

static void composite(image *onto, const image *source, transform placed, color tint) {
    rect bounds = transform_bounds(source, placed);
    rect seen = rect_overlap(bounds, onto->clip);
    pixman_image_t *sampler = seen.w > 0 && seen.h > 0 ? sampler_of(source, placed, bounds) : NULL;
    if (!sampler) {
        return;
    }
    bool masked = source->kind == IMAGE_MASK;
    pixman_color_t wide = {widen(tint.r, tint.a), widen(tint.g, tint.a), widen(tint.b, tint.a),
                           widen(255, tint.a)};
    pixman_image_t *solid =
        masked || tint.a < 255 ? alloc_check(pixman_image_create_solid_fill(&wide)) : NULL;
    int x = (int)(seen.x - bounds.x);
    int y = (int)(seen.y - bounds.y);
    pixman_image_composite32(PIXMAN_OP_OVER, masked ? solid : sampler, masked ? sampler : solid,
                             onto->pixman, x, y, x, y, (int)seen.x, (int)seen.y, (int)seen.w,
                             (int)seen.h);
    pixman_image_unref(sampler);
    if (solid) {
        pixman_image_unref(solid);
    }
}

void image_draw_tinted(image *onto, const image *source, transform placed, color tint) {
    bool shifted = transform_is_shift(placed);
    if (shifted && tint.a == 255 && source->kind != IMAGE_MASK && onto->kind != IMAGE_MASK) {
        WIDEST(copying_draw)(onto, source, placed.origin);
    } else if (shifted || !WIDEST(turning_draw)(onto, source, placed, tint, 1)) {
        composite(onto, source, placed, tint);
    }
    if (source->pictures && onto->kind != IMAGE_MASK) {
        image_draw_tinted(onto, source->pictures, placed, tint);
    }
}

void image_draw(image *onto, const image *source, transform placed) {
    image_draw_tinted(onto, source, placed, color_hex(0xFFFFFF));
}

void image_draw_dimmed(image *onto, const image *source, transform placed, float opacity,
                       float light) {
    color tint = color_fade(color_hex(0xFFFFFF), opacity);
    if (!WIDEST(turning_draw)(onto, source, placed, tint, light)) {
        composite(onto, source, placed, tint);
    }
}

image *image_mask_of(const image *source) {
    image *mask = image_create(IMAGE_MASK, source->width, source->height);
    image_draw(mask, source, transform_at(0, 0));
    return mask;
}
