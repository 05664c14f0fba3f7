#include "face.h"

#include "alloc.h"
#include "codecs.h"
#include "pixels.h"

enum { PHOTO_SIDE = 1600, MOST_ZOOM = 8 };

static image *on_paper(const char *path, int most_side, color paper, problem *why) {
    // A theme's stand-in colours are only colours here.
    paints as_drawn = {color_hex(0xFF00FF), color_hex(0xFF80FF), color_hex(0xC000C0),
                       color_hex(0x800080), color_hex(0x00FFFF), false};
    picture loaded;
    if (!picture_load(path, most_side, &loaded, why)) {
        return NULL;
    }
    rect size = loaded.decoded ? loaded.decoded->clip
                               : rect_fit((rect){0, 0, (float)most_side, (float)most_side},
                                          picture_aspect(&loaded));
    image *made = image_create(IMAGE_TRANSLUCENT, (int)size.w, (int)size.h);
    image_draw_shape(made, &(shape){.area = made->clip, .fill = paper});
    picture_draw(made, &loaded, (transform){{0, 0}, {made->clip.w, 0}, {0, made->clip.h}},
                 &as_drawn);
    picture_free(&loaded);
    return made;
}

image *face_photo_load(const char *path, problem *why) {
    return on_paper(path, PHOTO_SIDE, color_hex(0xFFFFFF), why);
}

image *face_read(const char *path) {
    return on_paper(path, FACE_SIDE, (color){0}, &(problem){0});
}

face_crop face_usual_crop(const image *photo) {
    rect all = photo->clip;
    return face_crop_within((face_crop){{all.w / 2, 0.42f * all.h}, 0.8f * fminf(all.w, all.h)},
                            photo);
}

face_crop face_crop_within(face_crop wanted, const image *photo) {
    rect all = photo->clip;
    float most = fminf(all.w, all.h);
    float half = clampf(wanted.width, most / MOST_ZOOM, most) / 2;
    return (face_crop){
        {clampf(wanted.middle.x, half, all.w - half), clampf(wanted.middle.y, half, all.h - half)},
        2 * half};
}

// Each pixel is the mean of all that it covers, so that fine hair does not sparkle.
static uint32_t mean_of(const image *photo, point corner, float width) {
    int across = clampi((int)ceilf(width), 1, 8);
    float step = width / (float)across;
    uint64_t mean = 0;
    for (int i = 0; i < across * across; i++) {
        int row = i / across;
        uint32_t one = pixels_sample(photo, corner.x + ((float)(i % across) + 0.5f) * step,
                                     corner.y + ((float)row + 0.5f) * step);
        mean += pixel_spread(one);
    }
    uint64_t divided = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        divided |= (mean >> shift & 0xFFFF) / (uint64_t)(across * across) << shift;
    }
    return pixel_gather(divided);
}

image *face_cut(const image *photo, face_crop crop, int side) {
    image *made = image_create(IMAGE_TRANSLUCENT, side, side);
    float radius = made->clip.w / 2;
    float step = crop.width / made->clip.w;
    for (int y = 0; y < made->height; y++) {
        for (int x = 0; x < made->width; x++) {
            point from = {(float)x - radius, (float)y - radius};
            float inside = clampf(radius - point_distance(from, (point){-0.5f, -0.5f}), 0, 1);
            if (inside > 0) {
                pixels_row(made, y)[x] = pixel_scale(
                    mean_of(photo, point_add(crop.middle, point_scale(from, step)), step),
                    (uint32_t)(256 * inside));
            }
        }
    }
    return made;
}

void face_write(const image *face, buffer *out) {
    png_pixels_write(face, out);
}

// What is drawn over a face, which fills the circle of radius 50 round the origin.
#define CHEEKS                                                                                     \
    "<g fill='#ff4f7b' stroke='none' opacity='0.5'><ellipse cx='-28' cy='16' rx='11' ry='7'/>"     \
    "<ellipse cx='28' cy='16' rx='11' ry='7'/></g>"
static const struct {
    point stretch;
    float tilt;
    const char *marks;
} ACTS[MOOD_COUNT] = {
    [MOOD_WAITING] = {{1, 1}, 0, ""},
    [MOOD_BLINKING] = {{1.02f, 0.96f}, 0, ""},
    [MOOD_TURN] = {{1, 1}, 0.14f, ""},
    [MOOD_GLAD] = {{1.05f, 0.97f}, -0.14f, CHEEKS},
    [MOOD_ALARMED] =
        {{0.86f, 1.08f},
         0,
         "<path d='M-32-34-40-54-22-44-18-58-6-46 0-58 6-46 18-58 22-44 40-54 32-34Q0-52-32-34Z' "
         "fill='#fff'/>"},
    [MOOD_DIZZY] = {{1.07f, 0.9f},
                    -0.38f,
                    "<circle r='50' fill='#7fe04e' stroke='none' opacity='0.2'/>"},
    [MOOD_ASLEEP] =
        {{1.02f, 0.96f},
         0.36f,
         "<path d='M-46-28Q"
         "-34-62 14-58Q52-56 62-22L46-30Z' fill='#5b7bea'/><path d='M-50-22Q0-44 50-22L"
         "45-35Q0-56-45-35Z' fill='#fff'/><circle cx='60' cy='-18' r='8' fill='#fff'/>"},
    [MOOD_WINNING] = {{1, 1},
                      -0.12f,
                      CHEEKS "<path d='M-27-33-33-56-15-47 0-60 15-47 33-56 27-33Q0-41-27-33Z' "
                             "fill='#ffc933'/>"},
};

void face_draw(image *onto, const image *face, point center, float width, color ring,
               mood feeling) {
    // Larger than it will be, since tilting blurs it. Round it is room for a hat.
    int side = (int)fmaxf(width < 100 ? 2 * width : width, 4);
    int margin = side / 5;
    image *head = image_create(IMAGE_TRANSLUCENT, side + 2 * margin, side + 2 * margin);
    rect disc = rect_inset(head->clip, (float)margin);
    image_draw_shape(head, &(shape){.area = disc, .radius = disc.w, .fill = color_hex(0x38202C)});
    image_draw_shape(
        head, &(shape){.area = rect_inset(disc, 0.025f * disc.w), .radius = disc.w, .fill = ring});
    int band = side * 7 / 100;
    image *cut =
        face_cut(face, (face_crop){rect_center(face->clip), face->clip.w}, side - 2 * band);
    image_draw(head, cut, transform_at((float)(margin + band), (float)(margin + band)));
    image_release(cut);

    buffer svg = {0};
    buffer_printf(&svg,
                  "<svg width='140' height='140' viewBox='-70 -70 140 140'><g stroke='#38202c' "
                  "stroke-width='3' stroke-linejoin='round'>%s</g></svg>",
                  ACTS[feeling].marks);
    image *marks = alloc_check(image_from_svg(svg.bytes, svg.length, head->width, head->height));
    image_draw(head, marks, transform_at(0, 0));
    image_release(marks);
    buffer_free(&svg);

    image_draw(onto, head,
               transform_about(head, (point){0.5f, 0.5f}, center,
                               point_scale(ACTS[feeling].stretch, width / (float)side),
                               ACTS[feeling].tilt));
    image_release(head);
}
