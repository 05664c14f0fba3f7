#include "sprites.h"

#include "alloc.h"
#include "disk.h"
#include "face.h"
#include "hash.h"
#include "picture.h"

#include <string.h>

static int whole(float size) {
    return (int)fmaxf(roundf(size), 2);
}

bool ui_has_characters(const ui *gui) {
    for (int index = 0; index < CHARACTER_COUNT; index++) {
        if (art_has_character(gui->look, index)) {
            return true;
        }
    }
    return false;
}

const char *ui_character_name(const ui *gui, const seat *of) {
    const char *name = art_theme(gui->look)->characters[of->character].name;
    return name[0] && art_has_character(gui->look, of->character) ? name
                                                                  : player_color_name(of->color);
}

static uint64_t key_of_face(const seat *of) {
    uint64_t person = seat_person(of);
    return hash_text(HASH_VALUE(hash_text(HASH_START, "own face"), person), of->name);
}

// One pixel stands for none, so that the disk is asked only once.
static image *read_face(const ui *gui, const seat *of) {
    file_path path = gui->find_face(of);
    image *face = path.text[0] ? face_read(path.text) : NULL;
    return face ? face : image_create(IMAGE_MASK, 1, 1);
}

static const image *face_of(ui *gui, const seat *of) {
    if (!gui->find_face || !of->name[0] || of->computer) {
        return NULL;
    }
    uint64_t key = key_of_face(of);
    const image *face = UI_CACHED(gui, key, read_face(gui, of));
    return face->kind == IMAGE_MASK ? NULL : face;
}

bool ui_has_face(ui *gui, const seat *of) {
    return face_of(gui, of) != NULL;
}

void ui_forget_faces(ui *gui) {
    image_cache_clear(gui->images);
}

image *ui_character_image(ui *gui, const seat *of, mood feeling, float height) {
    const image *face = face_of(gui, of);
    // A plain piece is one picture, whatever the character or the mood.
    int drawing = face || art_has_character(gui->look, of->character)
                      ? of->character * MOOD_COUNT + (int)feeling
                      : -1;
    uint64_t whose = face ? key_of_face(of) : hash_text(HASH_START, "piece");
    uint64_t key = hash_number(hash_number(hash_number(whose, of->color), drawing), whole(height));
    return UI_CACHED(gui, key,
                     art_character_with_face(gui->look, of, face, feeling, whole(height)));
}

image *ui_die_face_image(ui *gui, int value, int sides, float size) {
    uint64_t key = hash_number(
        hash_number(hash_number(hash_text(HASH_START, "face"), value), sides), whole(size));
    return UI_CACHED(gui, key, art_die_face(gui->look, value, sides, whole(size)));
}

static image *render_shipped(const char *folder, const char *name, int side) {
    picture drawing;
    file_path path = folders_shipped(phrase_of("%s/%s.svg", folder, name).text);
    if (!picture_load(path.text, side, &drawing, &(problem){0})) {
        return image_create(IMAGE_TRANSLUCENT, side, side);
    }
    image *made = picture_render(&drawing, side, side, &(paints){0});
    picture_free(&drawing);
    return made;
}

image *ui_shipped_image(ui *gui, const char *folder, const char *name, float size) {
    uint64_t key = hash_number(hash_text(hash_text(HASH_START, folder), name), whole(size));
    return UI_CACHED(gui, key, render_shipped(folder, name, whole(size)));
}

void ui_centered(ui *gui, rect area, image *shown) {
    rect placed = rect_around(rect_center(area), (float)shown->width, (float)shown->height);
    canvas_sprite(gui->canvas, shown, transform_at(roundf(placed.x), roundf(placed.y)));
}

void ui_character(ui *gui, rect area, const seat *of, mood feeling) {
    ui_centered(gui, area, ui_character_image(gui, of, feeling, area.h));
}

void ui_die_face(ui *gui, rect area, int value, int sides) {
    ui_centered(gui, area, ui_die_face_image(gui, value, sides, fminf(area.w, area.h)));
}

void ui_star(ui *gui, point center, float size, float angle, float largest) {
    static const char STAR[] =
        "<svg viewBox='0 0 100 100'><path d='M50 7 63 33 92 38 71 59 76 88 50 75 24 88 29 59 8 38 "
        "37 33Z' fill='#ffdf3a' stroke='#38202c' stroke-width='6' stroke-linejoin='round'/></svg>";
    int side = whole(largest);
    uint64_t key = hash_number(hash_text(HASH_START, "star"), side);
    image *star =
        UI_CACHED(gui, key, alloc_check(image_from_svg(STAR, sizeof STAR - 1, side, side)));
    float scale = size / (float)side;
    canvas_sprite(gui->canvas, star,
                  transform_about(star, (point){0.5f, 0.5f}, center, (point){scale, scale}, angle));
}

static image *render_token(int way, int side) {
    static const char *const SIGNS[] = {"M29 50h42", "M50 25v32M34 41h32M34 72h32",
                                        "M29 50h42M50 29v42"};
    phrase svg =
        phrase_of("<svg viewBox='0 0 100 100' stroke='#fff' stroke-linecap='round'><circle "
                  "cx='50' cy='50' r='46' fill='#%02x%02x%02x' stroke-width='7'/><path "
                  "d='%s' stroke-width='11'/></svg>",
                  NUDGE_COLOR.r, NUDGE_COLOR.g, NUDGE_COLOR.b, SIGNS[way + 1]);
    return alloc_check(image_from_svg(svg.text, strlen(svg.text), side, side));
}

void ui_nudge_token(ui *gui, point center, float size, int way, float angle, float largest) {
    int side = whole(largest);
    uint64_t key = hash_number(hash_number(hash_text(HASH_START, "nudge"), way + 1), side);
    image *token = UI_CACHED(gui, key, render_token(way, side));
    float scale = size / (float)side;
    if (size == largest && angle == 0) {
        ui_centered(gui, rect_around(center, size, size), token);
    } else if (size >= 1) {
        canvas_sprite(
            gui->canvas, token,
            transform_about(token, (point){0.5f, 0.5f}, center, (point){scale, scale}, angle));
    }
}

// A disc, whose edge fades over that part of its width, squeezed into the area.
static void draw_disc(ui *gui, rect area, int size, float softness, color fill) {
    uint64_t key = HASH_VALUE(hash_number(hash_text(HASH_START, "disc"), size), softness);
    float fade = softness * (float)size;
    shape disc = {.area = rect_inset((rect){0, 0, (float)size, (float)size}, fade / 2),
                  .radius = (float)size,
                  .softness = fade};
    image *mask = UI_CACHED(gui, key, image_mask_of_shape(size, size, disc));
    canvas_image(gui->canvas, mask, transform_onto(mask, area), fill);
}

void ui_oval(ui *gui, rect area, color fill) {
    draw_disc(gui, area, whole(sqrtf(area.w * area.h)), 0, fill);
}

void ui_shadow(ui *gui, rect area, float darkness) {
    draw_disc(gui, area, 48, 0.36f, color_fade(color_hex(0), darkness));
}

color ui_piece_color(const ui *gui, player_color which) {
    return art_theme(gui->look)->pieces[which];
}

void portrait_draw(ui *gui, rect area, const seat *of, mood feeling) {
    area = rect_fit(area, 1);
    if (area.h < 8) {
        return;
    }
    color own = ui_piece_color(gui, of->color);
    point middle = rect_center(area);
    canvas_disc(gui->canvas, middle, 0.48f * area.h, own);
    canvas_disc(gui->canvas, middle, 0.45f * area.h, color_mix(gui->palette->card, own, 0.22f));
    ui_character(gui, rect_moved(rect_inset(area, 0.09f * area.h), 0, -0.02f * area.h), of,
                 feeling);
}
