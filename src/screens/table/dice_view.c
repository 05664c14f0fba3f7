#include "dice_view.h"

#include "die_pose.h"
#include "hash.h"
#include "sprites.h"

// The faces have round corners, so a slightly smaller cube is drawn first to fill the gaps.
static const float CORE_SHARE = 0.93f;

static image *blank_side(ui *gui, int size) {
    uint64_t key = hash_number(hash_text(HASH_START, "blank side"), size);
    image *found = image_cache_find(gui->images, key);
    if (found) {
        return found;
    }
    image *mask = image_create(IMAGE_MASK, size, size);
    image_draw(mask, ui_die_face_image(gui, 1, 6, (float)size), transform_at(0, 0));
    return image_cache_keep(gui->images, key, mask);
}

static image *core_side(ui *gui, int size) {
    uint64_t key = hash_number(hash_text(HASH_START, "core side"), size);
    image *found = image_cache_find(gui->images, key);
    if (found) {
        return found;
    }
    image *square = image_create(IMAGE_TRANSLUCENT, size, size);
    image_draw_shape(square, &(shape){.area = square->clip,
                                      .radius = 0.07f * (float)size,
                                      .fill = art_die_edge(gui->look)});
    return image_cache_keep(gui->images, key, square);
}

// `depth` and `extent` are pixels from the cube's centre to the side, and from there to its edge.
static transform onto_side(const image *face, const die_side *side, point center, float depth,
                           float extent) {
    point across = point_scale(side->across, extent);
    point down = point_scale(side->down, extent);
    point corner =
        point_sub(point_add(center, point_scale(side->center, depth)), point_add(across, down));
    return (transform){corner, point_scale(across, 2 / (float)face->width),
                       point_scale(down, 2 / (float)face->height)};
}

static void draw_die(ui *gui, rect spot, shown_dice shown, int index) {
    float size = roundf(spot.w * 0.68f);
    float half = size / 2 * (shown.unused == index + 1 ? 0.66f : 1);
    die_pose pose = die_pose_at(gui->calm ? 1 : shown.tumble, shown.variety + 5U * (unsigned)index);
    point ground = point_add(rect_center(spot), point_scale(pose.offset, size));
    point center = {ground.x, ground.y - pose.lift * size};
    float spread = half * (2.1f - pose.lift);
    canvas_shape(gui->canvas,
                 (shape){.area = rect_around((point){ground.x, ground.y + 1.16f * half}, spread,
                                             0.26f * half),
                         .radius = size,
                         .fill = {0, 0, 0, 90},
                         .softness = 0.16f * size});

    image *core = core_side(gui, (int)size);
    for (int i = 0; i < pose.count; i++) {
        canvas_sprite(
            gui->canvas, core,
            onto_side(core, &pose.sides[i], center, half * CORE_SHARE, half * CORE_SHARE * 1.03f));
    }
    image *blank = blank_side(gui, (int)size);
    for (int i = 0; i < pose.count; i++) {
        const die_side *side = &pose.sides[i];
        image *face = ui_die_face_image(
            gui, die_side_value(side->index, shown.dice.faces[index], shown.sides), shown.sides,
            size);
        transform placed = onto_side(face, side, center, half, half);
        // With reduced motion the face fades in. A side seen nearly edge on is left plain.
        float opacity = gui->calm && side->index == 0 ? shown.tumble * shown.tumble
                                                      : clampf(6 * side->light - 1.2f, 0, 1);
        canvas_image(gui->canvas, face, placed, color_fade(color_hex(0xFFFFFF), opacity));
        if (side->light < 0.95f) {
            canvas_image(gui->canvas, blank, placed,
                         color_fade(color_hex(0), 0.2f * (0.95f - side->light)));
        }
    }
}

rect dice_view_spot(rect area, int index, int count) {
    return rect_cell(rect_fit(area, (float)count), count, 1, index, 0);
}

void dice_view_draw(ui *gui, rect area, shown_dice shown) {
    for (int i = 0; i < shown.dice.count && area.h >= 8; i++) {
        draw_die(gui, dice_view_spot(area, i, shown.dice.count), shown, i);
    }
}
