// A snake is its body's picture repeated along its route, with a head on top.
#include "art_parts.h"

#include "alloc.h"
#include "board_layers.h"

// In board units.
static const float HEAD_SIZE = 0.86f;
static const float TAIL_SIZE = 0.6f;
static const float SPARKLE_SIZE = 0.3f;
static const float NECK_LENGTH = 0.3f;
static const float SKIN_WIDTH = 0.3f;
static const float TIP_LENGTH = 0.09f;
static const float LONGEST_TAPER = 2.4f;

static const float SPRITE_DETAIL = 1.4f;

// The last stretch has more ribs, to make the tip round.
enum { TIP_RIBS = 4 };

static paints paints_for(const art *look, int hue) {
    const theme *style = art_theme(look);
    return art_paints(look, color_list_at(&style->snakes.colors, hue),
                      color_list_at(&style->snakes.accents, hue));
}

// The share of the full width, at a distance from the head.
static float girth(const route *snake, float distance) {
    float left = fmaxf(snake->length - distance, 0);
    float thinning = 1 - fminf(left / fminf(snake->length * 0.6f, LONGEST_TAPER), 1);
    float rounding = 1 - fminf(left / TIP_LENGTH, 1);
    float neck = mixf(0.85f, 1, fminf(distance / 0.9f, 1));
    return neck * (1 - 0.72f * thinning * thinning) * sqrtf(1 - rounding * rounding);
}

static snake_rib *lay_ribs(const art *look, const route *snake, int count) {
    const theme *style = art_theme(look);
    float width = snake->width * (float)style->snakes.width / 100;
    float repeat = width / picture_aspect(art_picture(look, SPRITE_BODY, snake->color));
    float gap = snake->length / (float)(snake->point_count - 1);
    snake_rib *ribs = alloc_zeroed((size_t)count, sizeof *ribs);
    float distance = 0;
    float row = 0;
    for (int i = 0; i < count; i++) {
        float along = distance / snake->length;
        float heading = route_heading(snake, along);
        float share = style->snakes.taper ? girth(snake, distance) : 1;
        float rest = snake->length - distance;
        float step = i < snake->point_count - 2 ? gap : i < count - 2 ? rest / 2 : rest;
        // The pattern gets shorter as the body gets thinner.
        ribs[i] = (snake_rib){{route_at(snake, along),
                               {cosf(heading), sinf(heading)},
                               share * width / 2,
                               row,
                               step / (repeat * fmaxf(share, 0.5f))},
                              distance};
        row = fmodf(row + ribs[i].cut.rows, 1);
        distance += step;
    }
    return ribs;
}

static ribbon_rib *ribs_in_pixels(const board_job *job, const route *snake, int count) {
    snake_rib *laid = lay_ribs(job->look, snake, count);
    ribbon_rib *ribs = alloc_zeroed((size_t)count, sizeof *ribs);
    for (int i = 0; i < count; i++) {
        ribs[i] = laid[i].cut;
        ribs[i].at = board_place_to_pixels(job->place, ribs[i].at);
        ribs[i].half_width *= job->place->cell;
    }
    free(laid);
    return ribs;
}

static void draw_body(const board_job *job, const route *snake, image *skins[ROUTE_COLORS],
                      bool only_tail) {
    float cell = job->place->cell;
    paints colors = job->outlines ? paints_bleached() : paints_for(job->look, snake->color);
    if (!skins[snake->color]) {
        skins[snake->color] = ribbon_skin(art_picture(job->look, SPRITE_BODY, snake->color),
                                          SKIN_WIDTH * cell, &colors);
    }
    int count = snake->point_count + TIP_RIBS;
    ribbon_rib *ribs = ribs_in_pixels(job, snake, count);
    int first = only_tail ? clampi(count - SNAKE_CROWDED_TAIL_RIBS, 0, count) : 0;
    ribbon body = {ribs + first, count - first, skins[snake->color], colors.outline,
                   fmaxf(SNAKE_OUTLINE_WIDTH * cell, 0.6f)};
    if (!only_tail && !job->outlines) {
        ribbon_draw_shadow(job->onto, &body, job->theme->board.shadow, SNAKE_SHADOW_DROP * cell);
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

static float tail_angle(const route *snake) {
    return turn_between(snake, 1 - TIP_LENGTH / snake->length, 1);
}

static void draw_end(const board_job *job, const route *snake, sprite which) {
    const picture *drawn = art_picture(job->look, which, snake->color);
    bool head = which == SPRITE_HEAD;
    if (drawn) {
        paints colors = job->outlines ? paints_bleached() : paints_for(job->look, snake->color);
        picture_draw_at(job->onto, drawn,
                        board_place_to_pixels(job->place, route_at(snake, head ? 0 : 1)),
                        (head ? head_size(snake) : TAIL_SIZE) * job->place->cell,
                        head ? head_angle(job->look, snake) : tail_angle(snake), &colors);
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

static rect bounds_of(const route *snake) {
    point least = snake->points[0];
    point most = least;
    for (const point *each = snake->points; each < snake->points + snake->point_count; each++) {
        least = (point){fminf(least.x, each->x), fminf(least.y, each->y)};
        most = (point){fmaxf(most.x, each->x), fmaxf(most.y, each->y)};
    }
    return (rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

snake_figure snake_figure_of(const art *look, const route *snake) {
    int count = snake->point_count + TIP_RIBS;
    return (snake_figure){snake,
                          lay_ribs(look, snake, count),
                          count,
                          bounds_of(snake),
                          head_size(snake),
                          head_angle(look, snake),
                          TAIL_SIZE,
                          tail_angle(snake)};
}

snake_costume snake_costume_of(const art *look, int hue, float cell) {
    paints colors = paints_for(look, hue);
    image *skin = ribbon_skin(art_picture(look, SPRITE_BODY, hue), SKIN_WIDTH * cell, &colors);
    return (snake_costume){
        skin, ribbon_shadow_skin(skin, art_theme(look)->board.shadow, SNAKE_SHADOW_DROP * cell),
        snake_sprite(look, SPRITE_HEAD, hue, cell), colors.outline};
}

image *snake_sprite(const art *look, sprite which, int hue, float cell) {
    const picture *drawn = art_picture(look, which, hue);
    if (!drawn) {
        return NULL;
    }
    float share = which == SPRITE_SPARKLE ? SPARKLE_SIZE
                  : which == SPRITE_TAIL  ? TAIL_SIZE
                                          : HEAD_SIZE;
    float size = ceilf(share * cell * SPRITE_DETAIL);
    image *made = image_create(IMAGE_TRANSLUCENT, (int)size, (int)size);
    paints colors = paints_for(look, hue);
    picture_draw_at(made, drawn, rect_center(made->clip), size, 0, &colors);
    return made;
}
