// A snake is its body's picture repeated along its route, with a head on top.
#include "art_parts.h"

#include "alloc.h"
#include "ribbon.h"

// In board units.
static const float HEAD_SIZE = 0.86f;
static const float TAIL_SIZE = 0.6f;
static const float NECK_LENGTH = 0.3f;
static const float OUTLINE_WIDTH = 0.024f;
static const float SHADOW_DROP = 0.065f;
static const float SKIN_WIDTH = 0.3f;
static const float TIP_LENGTH = 0.09f;
static const float LONGEST_TAPER = 2.4f;

// The last stretch has more ribs, to make the tip round.
enum { TIP_RIBS = 4, CROWDED_TAIL_RIBS = TIP_RIBS + 6 };

static paints paints_for(const art *look, int hue) {
    const theme *style = art_theme(look);
    return art_paints(look, color_list_at(&style->snakes.colors, hue),
                      color_list_at(&style->snakes.accents, hue));
}

static paints board_paints_for(const board_job *job, int hue) {
    return job->outlines ? paints_bleached() : paints_for(job->look, hue);
}

// The share of the full width, at a distance from the head.
static float girth(const route *snake, float distance) {
    float left = fmaxf(snake->length - distance, 0);
    float thinning = 1 - fminf(left / fminf(snake->length * 0.6f, LONGEST_TAPER), 1);
    float rounding = 1 - fminf(left / TIP_LENGTH, 1);
    float neck = mixf(0.85f, 1, fminf(distance / 0.9f, 1));
    return neck * (1 - 0.72f * thinning * thinning) * sqrtf(1 - rounding * rounding);
}

static ribbon_rib *lay_ribs(const board_job *job, const route *snake, int count) {
    float width = snake->width * (float)job->theme->snakes.width / 100;
    float repeat = width / picture_aspect(art_picture(job->look, SPRITE_BODY, snake->color));
    float gap = snake->length / (float)(snake->point_count - 1);
    ribbon_rib *ribs = alloc_zeroed((size_t)count, sizeof *ribs);
    float distance = 0;
    float row = 0;
    for (int i = 0; i < count; i++) {
        float along = distance / snake->length;
        float heading = route_heading(snake, along);
        float share = job->theme->snakes.taper ? girth(snake, distance) : 1;
        float rest = snake->length - distance;
        float step = i < snake->point_count - 2 ? gap : i < count - 2 ? rest / 2 : rest;
        // The pattern gets shorter as the body gets thinner.
        ribs[i] = (ribbon_rib){board_place_to_pixels(job->place, route_at(snake, along)),
                               {cosf(heading), sinf(heading)},
                               share * width * job->place->cell / 2,
                               row,
                               step / (repeat * fmaxf(share, 0.5f))};
        row = fmodf(row + ribs[i].rows, 1);
        distance += step;
    }
    return ribs;
}

static void draw_body(const board_job *job, const route *snake, image *skins[ROUTE_COLORS],
                      bool only_tail) {
    float cell = job->place->cell;
    paints colors = board_paints_for(job, snake->color);
    if (!skins[snake->color]) {
        skins[snake->color] = ribbon_skin(art_picture(job->look, SPRITE_BODY, snake->color),
                                          SKIN_WIDTH * cell, &colors);
    }
    int count = snake->point_count + TIP_RIBS;
    ribbon_rib *ribs = lay_ribs(job, snake, count);
    int first = only_tail ? clampi(count - CROWDED_TAIL_RIBS, 0, count) : 0;
    ribbon body = {ribs + first, count - first, skins[snake->color], colors.outline,
                   fmaxf(OUTLINE_WIDTH * cell, 0.6f)};
    if (!only_tail && !job->outlines) {
        ribbon_draw_shadow(job->onto, &body, job->theme->board.shadow, SHADOW_DROP * cell);
    }
    ribbon_draw(job->onto, &body);
    free(ribs);
}

static void draw_bodies(const board_job *job, bool only_crowded_tails) {
    image *skins[ROUTE_COLORS] = {0};
    for (int i = 0; i < routes_count(job->jumps) && board_carry_on(job); i++) {
        const route *snake = routes_get(job->jumps, i);
        if (route_is_snake(snake) && (!only_crowded_tails || snake->crowded[1])) {
            draw_body(job, snake, skins, only_crowded_tails);
        }
    }
    for (int hue = 0; hue < ROUTE_COLORS; hue++) {
        image_release(skins[hue]);
    }
}

void snakes_draw_bodies(const board_job *job) {
    draw_bodies(job, false);
}

// How far a picture is turned from one whose snake runs straight down.
static float turn_between(const route *snake, float from, float to) {
    point run = point_sub(route_at(snake, to), route_at(snake, from));
    return atan2f(-run.x, run.y);
}

static float head_size(const route *snake) {
    return HEAD_SIZE * snake->head_radius / ROUTE_HEAD_RADIUS;
}

static float head_angle(const art *look, const route *snake) {
    return turn_between(snake, 0, NECK_LENGTH / snake->length) *
           (float)art_theme(look)->snakes.lean / 100;
}

static void draw_end(const board_job *job, const route *snake, sprite which) {
    const picture *drawn = art_picture(job->look, which, snake->color);
    bool head = which == SPRITE_HEAD;
    if (drawn) {
        paints colors = board_paints_for(job, snake->color);
        picture_draw_at(job->onto, drawn,
                        board_place_to_pixels(job->place, route_at(snake, head ? 0 : 1)),
                        (head ? head_size(snake) : TAIL_SIZE) * job->place->cell,
                        head ? head_angle(job->look, snake)
                             : turn_between(snake, 1 - TIP_LENGTH / snake->length, 1),
                        &colors);
    }
}

void snakes_draw_ends(const board_job *job) {
    static const sprite ENDS[] = {SPRITE_TAIL, SPRITE_HEAD};
    draw_bodies(job, true);
    for (size_t end = 0; end < COUNT_OF(ENDS); end++) {
        for (int i = 0; i < routes_count(job->jumps) && board_carry_on(job); i++) {
            if (route_is_snake(routes_get(job->jumps, i))) {
                draw_end(job, routes_get(job->jumps, i), ENDS[end]);
            }
        }
    }
}

snake_reaction art_snake_reaction(const art *look, const route *snake, const board_place *place) {
    const picture *face = art_picture(look, SPRITE_REACTION, snake->color);
    float size = head_size(snake) * place->cell;
    image *made = image_create(IMAGE_TRANSLUCENT, (int)ceilf(size), (int)ceilf(size));
    paints colors = paints_for(look, snake->color);
    picture_draw_at(made, face ? face : art_picture(look, SPRITE_HEAD, snake->color),
                    rect_center(made->clip), size, 0, &colors);
    return (snake_reaction){made,
                            {0.5f, 0.5f},
                            board_place_to_pixels(place, route_at(snake, 0)),
                            head_angle(look, snake)};
}
