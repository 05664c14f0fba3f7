// Places and sizes here are shares of the medallion.

#include "alloc.h"
#include "art_parts.h"

#include <string.h>

#define DRAWING(parts)                                                                             \
    "<svg viewBox='0 0 100 100'><g stroke='#38202c' stroke-width='2' stroke-linejoin='round' "     \
    "stroke-linecap='round'>" parts "</g></svg>"
#define ARROW(line, head)                                                                          \
    "<path d='" line "' fill='none' stroke-width='9'/><path d='" head "' fill='#ff8a2a'/>"         \
    "<path d='" line "' fill='none' stroke='#ff8a2a' stroke-width='5'/>"

static const char ROUND_AGAIN[] =
    DRAWING(ARROW("M80 39A32 32 0 1 1 55 18.4", "M52 9 69 22 50 29Z"));
static const char TURNING_BACK[] =
    DRAWING(ARROW("M19 72H68A13 13 0 0 0 68 46H60", "M61 36 44 46 61 56Z"));
static const char PLUS[] = DRAWING("<path d='M63 20h7v8h8v7h-8v8h-7v-8h-8v-7h8Z' fill='#ff8a2a'/>");
static const char POINTER[] =
    DRAWING("<path d='M60 57 75 74 67 75 68 86 57 87 56 76 48 77Z' fill='#ff8a2a'/>");
static const char CRASH[] =
    DRAWING("<path d='m50 8 4 11 11-6-4 11 11 4-11 4 5 11-12-5-4 12-4-12-12 5 5-11-11-4 11-4-4-11 "
            "11 6Z' fill='#ffdf3a'/>");
static const char ASKING[] =
    DRAWING("<path d='M47 54A21 21 0 1 1 56 58L45 63Z' fill='#fff'/>"
            "<path d='M54 31c0-11 17-11 17-1 0 7-9 6-9 12' fill='none' stroke='#d9480f' "
            "stroke-width='5.5'/><circle cx='62' cy='51' r='3.3' fill='#d9480f' stroke='none'/>");

static const char NUDGES[] =
    DRAWING("<path d='M7 52 22 37v8h9v14h-9v8ZM93 52 78 37v8h-9v14h9v8Z' fill='#0a828c'/>"
            "<path d='M16 52h10M74 52h10M79 47v10' stroke='#fff' stroke-width='3'/>");

static int pixels(const image *onto, float share) {
    return (int)fmaxf(roundf(share * (float)onto->width), 2);
}

// Takes over the part.
static void put(image *onto, image *part, float x, float y, float angle) {
    point at = point_scale((point){x, y}, (float)onto->width);
    image_draw(onto, part, transform_about(part, (point){0.5f, 0.5f}, at, (point){1, 1}, angle));
    image_release(part);
}

static void put_drawing(image *onto, const char *svg) {
    put(onto, alloc_check(image_from_svg(svg, strlen(svg), onto->width, onto->height)), 0.5f, 0.5f,
        0);
}

static void put_sign(const art *look, image *onto, snl_special_kind kind, point at, float size) {
    put(onto, art_sign(look, (snl_special){.kind = kind}, pixels(onto, size), false), at.x, at.y,
        0);
}

// With an edge, since a pale die would be lost on the medallion.
static void put_die(const art *look, image *onto, int value, point at, float size, float angle) {
    int side = pixels(onto, size);
    image *die = image_create(IMAGE_TRANSLUCENT, side, side);
    image_draw_shape(
        die,
        &(shape){.area = die->clip, .radius = 0.22f * (float)side, .fill = color_hex(0x38202C)});
    put(die, art_die_face(look, value, 6, pixels(die, 0.9f)), 0.5f, 0.5f, 0);
    put(onto, die, at.x, at.y, angle);
}

static void put_character(const art *look, image *onto, player_color who, mood feeling, point at,
                          float angle) {
    seat sitter = seat_of_color(who);
    put(onto, art_character(look, &sitter, feeling, pixels(onto, 0.5f)), at.x, at.y, angle);
}

static void put_goal(const art *look, image *onto, point at, float size) {
    const picture *goal = art_picture(look, SPRITE_GOAL, 0);
    if (goal) {
        const theme *world = art_theme(look);
        paints inks = art_paints(look, world->board.goal_square, world->board.arrows);
        float side = (float)onto->width;
        picture_draw_at(onto, goal, point_scale(at, side), size * side, 0, &inks);
    }
}

// One jump across a block of four squares, without the squares. The goal is in a row above them.
static void put_jump(const art *look, image *onto, snl_jump jump, point at, float cell) {
    board_design *design = design_create("", alloc_check(snl_board_create(6, &jump, 1, NULL)));
    design->columns = 2;
    float side = (float)onto->width;
    board_place place = {.grid = grid_of(design),
                         .origin = point_scale((point){at.x - cell, at.y - 2 * cell}, side),
                         .cell = cell * side};
    routes *ways = routes_create(design);
    art_draw_jumps(look, onto, ways, &place, NULL);
    routes_destroy(ways);
    design_destroy(design);
}

static void put_subject(const art *look, image *onto, emblem which) {
    const point middle = {0.5f, 0.5f};
    switch (which) {
    case EMBLEM_LADDER: put_jump(look, onto, (snl_jump){1, 3}, (point){0.48f, 0.45f}, 0.5f); break;
    case EMBLEM_SNAKE: put_jump(look, onto, (snl_jump){4, 2}, middle, 0.52f); break;
    case EMBLEM_CHAIN:
        put_jump(look, onto, (snl_jump){1, 3}, (point){0.48f, 0.64f}, 0.34f);
        put_jump(look, onto, (snl_jump){2, 4}, (point){0.48f, 0.3f}, 0.34f);
        break;
    case EMBLEM_ARROWS:
        put_sign(look, onto, SNL_SPECIAL_BACK, (point){0.36f, 0.65f}, 0.44f);
        put_sign(look, onto, SNL_SPECIAL_FORWARD, (point){0.61f, 0.38f}, 0.52f);
        break;
    case EMBLEM_MISS_A_TURN:
        put_sign(look, onto, SNL_SPECIAL_MISS_TURN, (point){0.63f, 0.37f}, 0.48f);
        put_character(look, onto, PLAYER_RED, MOOD_ASLEEP, (point){0.37f, 0.6f}, 0);
        break;
    case EMBLEM_THROW_AGAIN: put_sign(look, onto, SNL_SPECIAL_THROW_AGAIN, middle, 0.74f); break;
    case EMBLEM_BACK_TO_START:
        put_sign(look, onto, SNL_SPECIAL_BACK_TO_START, (point){0.62f, 0.38f}, 0.5f);
        put_character(look, onto, PLAYER_RED, MOOD_ALARMED, (point){0.36f, 0.62f}, -0.3f);
        break;
    case EMBLEM_SIX_AGAIN:
        put_drawing(onto, ROUND_AGAIN);
        put_die(look, onto, 6, middle, 0.4f, 0);
        break;
    case EMBLEM_BUMP:
        put_drawing(onto, CRASH);
        put_character(look, onto, PLAYER_RED, MOOD_GLAD, (point){0.32f, 0.6f}, 0.15f);
        put_character(look, onto, PLAYER_BLUE, MOOD_DIZZY, (point){0.69f, 0.58f}, 0.45f);
        break;
    case EMBLEM_TWO_DICE:
        put_die(look, onto, 3, (point){0.33f, 0.42f}, 0.36f, -0.2f);
        put_die(look, onto, 4, (point){0.62f, 0.66f}, 0.36f, 0.2f);
        put_drawing(onto, PLUS);
        break;
    case EMBLEM_PICK:
        put_die(look, onto, 2, (point){0.27f, 0.5f}, 0.27f, -0.25f);
        put_die(look, onto, 5, (point){0.63f, 0.43f}, 0.42f, 0.12f);
        put_drawing(onto, POINTER);
        break;
    case EMBLEM_BOUNCE:
        put_drawing(onto, TURNING_BACK);
        put_goal(look, onto, (point){0.62f, 0.26f}, 0.3f);
        put_character(look, onto, PLAYER_BLUE, MOOD_ALARMED, (point){0.3f, 0.42f}, -0.25f);
        break;
    case EMBLEM_QUESTION:
        put_character(look, onto, PLAYER_BLUE, MOOD_TURN, (point){0.34f, 0.63f}, 0);
        put_drawing(onto, ASKING);
        break;
    case EMBLEM_NUDGE:
        put_drawing(onto, NUDGES);
        put_character(look, onto, PLAYER_RED, MOOD_TURN, middle, 0.12f);
        break;
    case EMBLEM_GOAL: put_goal(look, onto, middle, 0.66f); break;
    }
}

image *art_emblem(const art *look, emblem which, int size) {
    const theme *world = art_theme(look);
    image *made = image_create(IMAGE_TRANSLUCENT, size, size);
    shape disc = {.area = made->clip, .radius = (float)size, .fill = world->palette.button_edge};
    image_draw_shape(made, &disc);
    disc.area = rect_inset(disc.area, 0.035f * (float)size);
    // A jump is drawn to be seen on its own world's squares, which may be dark.
    bool jump = which == EMBLEM_LADDER || which == EMBLEM_SNAKE || which == EMBLEM_CHAIN;
    disc.fill = jump ? color_list_at(&world->board.squares, 0) : color_hex(0xFFFDF5);
    disc.bottom = color_mix(disc.fill, world->palette.button, jump ? 0.1f : 0.3f);
    image_draw_shape(made, &disc);
    put_subject(look, made, which);
    return made;
}
