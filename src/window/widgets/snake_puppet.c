#include "snake_puppet.h"

#include "alloc.h"
#include "hash.h"

#include <string.h>

enum { LENGTH_RIBS = 9 };
// How far pupils move, as a share of the head's picture.
static const float PUPIL_TRAVEL = 0.048f;

// The canvas's notes for one length of a body, in pixels.
typedef struct length {
    ribbon_rib ribs[LENGTH_RIBS];
    int count;
    color outline;
    float outline_width;
    float drop;    // of a shadow; 0 for the body itself
    point ends[2]; // of the whole shadow
} length;

static void paint_length(image *frame, const image *skin, const void *notes) {
    const length *part = notes;
    ribbon body = {part->ribs, part->count, skin, part->outline, part->outline_width};
    if (part->drop > 0) {
        ribbon_draw_shadow_part(frame, &body, part->ends, part->drop);
    } else {
        ribbon_draw(frame, &body);
    }
}

static void bend(ribbon_rib *rib, const snake_pose *pose, float distance) {
    static const float STEP = 0.03f;
    point here = snake_pose_bend(pose, distance, rib->heading);
    point next = snake_pose_bend(pose, distance + STEP, rib->heading);
    point run = point_add(point_scale(rib->heading, STEP), point_sub(next, here));
    rib->at = point_add(rib->at, here);
    rib->heading = point_scale(run, 1 / point_distance(run, (point){0, 0}));
}

// From that rib to the tip, in pixels.
static void pose_ribs(const snake_puppet *snake, int from, ribbon_rib *rib) {
    const snake_pose *pose = &snake->pose;
    bool shifted = point_distance(pose->shift, (point){0, 0}) > 0;
    for (int i = from; i < snake->figure->rib_count; i++, rib++) {
        const snake_rib *rest = &snake->figure->ribs[i];
        *rib = rest->cut;
        if (pose->wave > 0 || (shifted && rest->distance < 1)) {
            bend(rib, pose, rest->distance);
        }
        if (pose->bulge > 0) {
            rib->half_width = snake_pose_half_width(pose, rest->distance, rib->half_width);
        }
        rib->at = board_place_to_pixels(snake->place, rib->at);
        rib->half_width *= snake->place->cell;
    }
}

static void draw_ribs(ui *gui, const snake_puppet *snake, const ribbon_rib *ribs, int count,
                      bool as_shadow) {
    const snake_figure *figure = snake->figure;
    const snake_costume *costume = &snake->layers->costumes[figure->way->color];
    float cell = snake->place->cell;
    length part = {.outline = costume->outline,
                   .outline_width = fmaxf(SNAKE_OUTLINE_WIDTH * cell, 0.6f)};
    if (as_shadow) {
        part.drop = SNAKE_SHADOW_DROP * cell;
        part.ends[0] = board_place_to_pixels(snake->place, figure->ribs[0].cut.at);
        part.ends[1] =
            board_place_to_pixels(snake->place, figure->ribs[figure->rib_count - 1].cut.at);
    }
    for (int first = 0; first < count - 1; first += LENGTH_RIBS - 1) {
        part.count = clampi(count - first, 2, LENGTH_RIBS);
        memset(part.ribs + part.count, 0, (size_t)(LENGTH_RIBS - part.count) * sizeof *ribs);
        memcpy(part.ribs, ribs + first, (size_t)part.count * sizeof *ribs);
        canvas_painted(gui->canvas, ribbon_bounds(ribs + first, part.count, part.drop),
                       paint_length, as_shadow ? costume->shadow : costume->skin, &part,
                       sizeof part);
    }
}

void snake_puppet_draw_body(ui *gui, const snake_puppet *snake) {
    int count = snake->figure->rib_count;
    ribbon_rib *ribs = alloc_zeroed((size_t)count, sizeof *ribs);
    pose_ribs(snake, 0, ribs);
    if (snake->layers->costumes[snake->figure->way->color].shadow) {
        draw_ribs(gui, snake, ribs, count, true);
    }
    draw_ribs(gui, snake, ribs, count, false);
    free(ribs);
}

static image *sprite_of(ui *gui, const snake_puppet *snake, sprite which) {
    const board_layers *layers = snake->layers;
    int hue = snake->figure->way->color;
    if (which == SPRITE_HEAD) {
        return layers->costumes[hue].head;
    }
    uint64_t key = hash_number(hash_number(hash_text(HASH_START, "snake"), which), hue);
    key = HASH_VALUE(hash_number(key, (intptr_t)layers->look), layers->place.cell);
    image *found = image_cache_find(gui->images, key);
    image *made = found ? NULL : snake_sprite(layers->look, which, hue, layers->place.cell);
    return made ? image_cache_keep(gui->images, key, made) : found;
}

static transform placing(const snake_puppet *snake, const image *picture, point at, point size,
                         float angle) {
    return transform_about(picture, (point){0.5f, 0.5f}, board_place_to_pixels(snake->place, at),
                           point_scale(size, snake->place->cell / (float)picture->width), angle);
}

void snake_puppet_draw_sprite(ui *gui, const snake_puppet *snake, sprite which, point at,
                              float size, float angle) {
    image *picture = sprite_of(gui, snake, which);
    if (picture) {
        canvas_sprite(gui->canvas, picture,
                      placing(snake, picture, at, (point){size, size}, angle));
    }
}

void snake_puppet_draw_tail(ui *gui, const snake_puppet *snake) {
    const snake_figure *figure = snake->figure;
    ribbon_rib ribs[SNAKE_CROWDED_TAIL_RIBS] = {0};
    int count = figure->way->crowded[1] ? clampi(figure->rib_count, 1, SNAKE_CROWDED_TAIL_RIBS) : 1;
    pose_ribs(snake, figure->rib_count - count, ribs);
    draw_ribs(gui, snake, ribs, count, false);
    point tip = board_place_to_units(snake->place, ribs[count - 1].at);
    snake_puppet_draw_sprite(gui, snake, SPRITE_TAIL, tip, figure->tail_size, figure->tail_angle);
}

void snake_puppet_draw_head(ui *gui, const snake_puppet *snake) {
    static const sprite FACES[] = {[SNAKE_RESTING] = SPRITE_HEAD,
                                   [SNAKE_WATCHING] = SPRITE_WATCHING,
                                   [SNAKE_SULKING] = SPRITE_SULKING,
                                   [SNAKE_GAPING] = SPRITE_REACTION,
                                   [SNAKE_FULL] = SPRITE_FULL};
    const snake_figure *figure = snake->figure;
    const snake_pose *pose = &snake->pose;
    point at = point_add(route_at(figure->way, 0), pose->shift);
    point size = point_scale(point_add(pose->swell, (point){1, 1}), figure->head_size);
    float angle = figure->head_angle + pose->turn;
    image *face = sprite_of(gui, snake, FACES[pose->face]);
    image *head = face ? face : sprite_of(gui, snake, SPRITE_HEAD);
    canvas_sprite(gui->canvas, head, placing(snake, head, at, size, angle));
    image *pupils =
        face && pose->face == SNAKE_WATCHING ? sprite_of(gui, snake, SPRITE_PUPILS) : NULL;
    if (pupils) {
        point looking = point_add(at, point_scale(pose->gaze, PUPIL_TRAVEL * size.x));
        canvas_sprite(gui->canvas, pupils, placing(snake, pupils, looking, size, angle));
    }
}
