#include "square_picture.h"

#include "alloc.h"
#include "board_file.h"
#include "codecs.h"
#include "disk.h"
#include "hash.h"
#include "picture.h"
#include "picture_store.h"
#include "pixels.h"
#include "question_pictures.h"
#include "watch.h"

#include <inttypes.h>

enum { MOST_DRAWING_BYTES = 200 << 10 }; // a larger PNG is taken for a photo
enum { DECODING = 2 }; // raised when a photo would now come out otherwise, to shrink it afresh

static bool is_opaque(const image *of) {
    uint32_t all = UINT32_MAX;
    for (int y = 0; y < of->height; y++) {
        for (int x = 0; x < of->width; x++) {
            all &= pixels_row(of, y)[x];
        }
    }
    return all >> 24 == 255;
}

static void encode(const picture *small, buffer *out) {
    if (!small->source.is_jpeg) {
        png_pixels_write(small->decoded, out);
    }
    if (small->source.is_jpeg || (out->length > MOST_DRAWING_BYTES && is_opaque(small->decoded))) {
        buffer_free(out);
        jpeg_pixels_write(small->decoded, out);
    }
}

bool square_picture_import(const char *path, file_path *name, problem *why) {
    buffer bytes = {0};
    picture read = {0};
    bool good = disk_read(path, IMAGE_MOST_BYTES, &bytes, why) &&
                picture_read(path, &bytes, SQUARE_PICTURE_SIDE, &read, why);
    if (good && read.decoded) {
        buffer_free(&bytes);
        encode(&read, &bytes);
    }
    if (good) {
        picture_free(&read);
    }
    good = good && picture_store_keep(path, &bytes, name, why);
    buffer_free(&bytes);
    return good;
}

bool square_picture_keep(const char *stem, const image *drawn, file_path *name, problem *why) {
    buffer bytes = {0};
    png_pixels_write(drawn, &bytes);
    bool good = picture_store_keep(stem, &bytes, name, why);
    buffer_free(&bytes);
    return good;
}

static void keep_shrunk(const picture *small, const char *path) {
    problem ignored; // it is then shrunk again next time
    buffer bytes = {0};
    encode(small, &bytes);
    if (disk_make_folders(path_folder(path).text, &ignored)) {
        disk_write(path, bytes.bytes, bytes.length, &ignored);
    }
    buffer_free(&bytes);
}

// A typed board can name a photo that was never imported. That too is shrunk only once.
static bool load(const char *which, int most_side, picture *loaded, problem *why) {
    file_path path = picture_store_path(which);
    uint64_t stamp = hash_number(hash_text(hash_number(HASH_START, DECODING), path.text),
                                 disk_changed_at(path.text));
    file_path shrunk = folders_user(phrase_of("pictures/shrunk/%016" PRIx64, stamp).text);
    if (picture_load(shrunk.text, most_side, loaded, why)) {
        return true;
    }
    buffer bytes = {0};
    checked_image checked = {0};
    bool good = disk_read(path.text, IMAGE_MOST_BYTES, &bytes, why) &&
                (!image_is_raster(&bytes) || image_check(path.text, &bytes, &checked, why));
    bool is_large = fmaxf(checked.width, checked.height) > SQUARE_PICTURE_SIDE;
    good = good &&
           picture_read(path.text, &bytes, is_large ? SQUARE_PICTURE_SIDE : most_side, loaded, why);
    buffer_free(&bytes);
    if (good && is_large) {
        keep_shrunk(loaded, shrunk.text);
    }
    return good;
}

static uint32_t alpha_at(const image *of, int x, int y) {
    return x >= 0 && y >= 0 && x < of->width && y < of->height ? pixels_row(of, y)[x] >> 24 : 0;
}

// With a dark line just inside its edge, without which a yellow moon is lost on white paper.
static void turn_grey(image *changed) {
    int reach = 1 + (changed->width + changed->height) / 400;
    for (int y = 0; y < changed->height; y++) {
        uint32_t *row = pixels_row(changed, y);
        for (int x = 0; x < changed->width; x++) {
            uint32_t light =
                (77 * (row[x] >> 16 & 255) + 150 * (row[x] >> 8 & 255) + 29 * (row[x] & 255)) >> 8;
            uint32_t alpha = row[x] >> 24;
            uint32_t least = alpha;
            for (int near = 0; near < 9; near++) {
                uint32_t beside =
                    alpha_at(changed, x + (near % 3 - 1) * reach, y + (near / 3 - 1) * reach);
                least = beside < least ? beside : least;
            }
            row[x] = alpha << 24 | (alpha ? light * least / alpha : 0) * 0x010101;
        }
    }
}

// In fractions of the picture. Clip art often has wide empty margins, and a square has no room for
// them.
static rect painted_part(const picture *of, const paints *colors) {
    enum { SIDE = 96, FAINT = 16 };
    image *trial = picture_render(of, SIDE, SIDE, colors);
    point low = {SIDE, SIDE};
    point high = {0, 0};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (alpha_at(trial, x, y) > FAINT) {
                low = (point){fminf(low.x, (float)x - 1), fminf(low.y, (float)y - 1)};
                high = (point){fmaxf(high.x, (float)x + 2), fmaxf(high.y, (float)y + 2)};
            }
        }
    }
    image_release(trial);
    rect whole = {0, 0, 1, 1};
    rect part = {low.x / SIDE, low.y / SIDE, (high.x - low.x) / SIDE, (high.y - low.y) / SIDE};
    return part.w > 0 ? rect_overlap(part, whole) : whole;
}

image *square_picture_render(const char *which, point size, bool grey) {
    // A theme's stand-in colours are only colours here.
    paints as_drawn = {color_hex(0xFF00FF), color_hex(0xFF80FF), color_hex(0xC000C0),
                       color_hex(0x800080), color_hex(0x00FFFF), false};
    picture loaded;
    if (!load(which, 3 * (int)fmaxf(fmaxf(size.x, size.y), 32), &loaded, &(problem){0})) {
        return NULL;
    }
    rect part = painted_part(&loaded, &as_drawn);
    rect fitted = rect_fit((rect){0, 0, size.x, size.y}, picture_aspect(&loaded) * part.w / part.h);
    image *made = image_create(IMAGE_TRANSLUCENT, (int)fitted.w, (int)fitted.h);
    point whole = {(float)made->width / part.w, (float)made->height / part.h};
    picture_draw(made, &loaded,
                 (transform){{-part.x * whole.x, -part.y * whole.y}, {whole.x, 0}, {0, whole.y}},
                 &as_drawn);
    picture_free(&loaded);
    if (grey) {
        turn_grey(made);
    }
    return made;
}

static void note_unusable(const board_design *design, int square, const problem *why,
                          note_list *notes) {
    const char *which = design_picture(design, square);
    if (disk_kind_of(picture_store_path(which).text) == DISK_NOTHING) {
        board_pictures_note_missing(design, square, notes);
    } else if (square == DESIGN_FRAME) {
        note_list_add(notes, path_name(which), 0, "%s", why->reason);
    } else if (notes->count < BOARD_PICTURES_MOST_NOTES) {
        note_list_add(notes, path_name(which), 0,
                      tr("the picture for square %d cannot be used: %s"), square, why->reason);
    }
}

static bool can_be_used(const char *which, problem *why) {
    enum { GLANCE = 64 };
    picture loaded;
    bool good = load(which, GLANCE, &loaded, why);
    if (good) {
        picture_free(&loaded);
    }
    return good;
}

static bool carry_on(const board_design *design, int square, const snl_watcher *watcher) {
    return design->pictures && square <= design_squares(design) &&
           watch_carry_on(watcher, fmax(square, 0) / design_squares(design));
}

void square_pictures_check(const board_design *design, note_list *notes,
                           const snl_watcher *watcher) {
    question_pictures_note_missing(design->questions, notes);
    for (int square = DESIGN_FRAME; carry_on(design, square, watcher); square++) {
        problem why;
        if (design_picture(design, square) && !can_be_used(design_picture(design, square), &why)) {
            note_unusable(design, square, &why, notes);
        }
    }
}

typedef struct gathering {
    bool leaves_out;
    note_list *notes;
    const snl_watcher *watcher;
    double done, whole; // pictures, and about how many there are
} gathering;

static char *gathered_name(void *context, const char *which) {
    gathering *work = context;
    problem why;
    file_path name = path_of("%s", which);
    bool good = !watch_carry_on(work->watcher, fmin(work->done++ / work->whole, 1)) ||
                (picture_store_is_outside(which) ? square_picture_import(which, &name, &why)
                                                 : can_be_used(which, &why));
    if (!good) {
        question_pictures_note(work->notes, which, work->leaves_out, why.reason);
    }
    return good ? alloc_text(name.text) : work->leaves_out ? NULL : alloc_text(which);
}

void question_pictures_gather(question_list **list, bool leaves_out, note_list *notes,
                              const snl_watcher *watcher) {
    gathering work = {leaves_out, notes, watcher, 0, (double)question_list_count(*list)};
    question_list_rename_pictures(list, gathered_name, &work);
}

void square_pictures_gather(board_design *design, note_list *notes, const snl_watcher *watcher) {
    question_list *questions = question_list_share(design->questions);
    question_pictures_gather(&questions, true, notes, watcher);
    design_set_questions(design, questions);
    question_list_release(questions);
    for (int square = DESIGN_FRAME; carry_on(design, square, watcher); square++) {
        const char *which = design_picture(design, square);
        if (!which) {
            continue;
        }
        problem why;
        file_path name = path_of("%s", which);
        bool good = picture_store_is_outside(which) ? square_picture_import(which, &name, &why)
                                                    : can_be_used(which, &why);
        if (!good) {
            note_unusable(design, square, &why, notes);
        }
        design_set_picture(design, square, good ? name.text : NULL);
    }
}
