// Threading jumps between a board's words: ladders straight, and snakes along the squares' edges.

#include "alloc.h"
#include "route_parts.h"
#include "square_room.h"

#include <string.h>

// On a larger board, words are too small to be read whatever is done.
enum { MOST_SQUARES = 400, ROUNDS = 3, FIRST_WIDE_LETTER = 0x2E80 };

// Routes are the same in every font, so letters are taken to be as wide as most are. In ems.
static const float LETTER_WIDTH = 0.56f;
static const float SPACE_WIDTH = 0.3f;

// In board units.
static const rect BELOW_NUMBER = {0.08f, 0.3f, 0.84f, 0.62f};
static const float COMFORTABLE_SIZE = 0.14f;
static const float SMALLEST_SIZE = 0.04f;
static const float TOLERABLE_SHRINKING = 0.85f;
static const float LADDER_WIDTH = 0.17f;
static const float RUNG_GAP = 0.125f;
static const float SNAKE_WIDTH = 0.13f;
static const float HEAD_RADIUS = 0.145f;
static const float END_REACH = 0.29f; // from the middle of its square
static const float STEP = 0.1f;

// What an end costs in each ninth of its square. The number has the top left.
enum { PLACES = 9 };
static const float END_AMONG_WORDS[PLACES] = {200, 14, 0, 30, 60, 30, 8, 16, 8};
static const float END_ALONE[PLACES] = {200, 14, 4, 8, 0, 1, 4, 1, 2};
static const float END_ON_GOAL[PLACES] = {200, 200, 200, 60, 200, 60, 0, 4, 0};
static const float END_ON_SIGN = 100;

static void guess_words(const char *label, flow_words *words) {
    words->count = 0;
    bool parted = true;
    for (const char *at = label; *at && words->count < DESIGN_TEXT_LETTERS;) {
        uint32_t letter = utf8_next(&at);
        bool wide = letter >= FIRST_WIDE_LETTER;
        if (letter != ' ') {
            if (parted || wide) {
                words->list[words->count++] = (flow_word){.gap = wide ? 0 : SPACE_WIDTH};
            }
            words->list[words->count - 1].width += wide ? 1 : LETTER_WIDTH;
        }
        parted = letter == ' ';
    }
}

static float size_in(const flow_words *words, square_room room) {
    square_room_keep(&room, BELOW_NUMBER);
    return word_flow_fit(words, &room, (point){1, 1}, SMALLEST_SIZE, COMFORTABLE_SIZE, 0.001f).size;
}

// By square, and to be freed.
static bool *find_cramped(const route *list, int count, const board_design *design) {
    grid squares = grid_of(design);
    square_room *rooms = alloc_zeroed((size_t)squares.squares + 1, sizeof *rooms);
    for (int i = 0; i < count; i++) {
        square_rooms_take_route(rooms, squares, (point){1, 1}, &list[i]);
    }
    bool *cramped = alloc_zeroed((size_t)squares.squares + 1, sizeof *cramped);
    for (int square = 1; square <= squares.squares; square++) {
        if (design_picture(design, square)) {
            cramped[square] = true;
        } else if (design_label(design, square)) {
            flow_words words;
            guess_words(design_label(design, square), &words);
            cramped[square] = size_in(&words, rooms[square]) <
                              TOLERABLE_SHRINKING * size_in(&words, (square_room){0});
        }
    }
    free(rooms);
    return cramped;
}

static bool touches_any(const route *jump, grid squares, const bool *marked) {
    int steps = (int)(jump->length * 10) + 1;
    float reach = jump->width * 0.3f;
    for (int i = 0; i <= 4 * steps + 3; i++) {
        int step = i / 4;
        point aside = {i % 2 ? reach : -reach, i % 4 < 2 ? reach : -reach};
        point at = point_add(route_at(jump, (float)step / (float)steps), aside);
        if (marked[grid_square_at(squares, at)]) {
            return true;
        }
    }
    return false;
}

static bool has_contents(const board_design *design) {
    for (int square = 1; square <= design_squares(design); square++) {
        if (design_has_content(design, square)) {
            return true;
        }
    }
    return false;
}

// What it costs to pass over a point: more the deeper it is in a square, and the more that holds.
static float toll_at(const board_design *design, point at) {
    int square = grid_square_at(grid_of(design), at);
    point spot = {at.x - floorf(at.x), at.y - floorf(at.y)};
    float depth = fminf(fminf(spot.x, 1 - spot.x), fminf(spot.y, 1 - spot.y));
    if (!square) {
        return 0;
    }
    if (square == snl_board_goal(design->board) ||
        snl_board_special_on(design->board, square).kind != SNL_SPECIAL_NONE) {
        return 70 * depth;
    }
    const char *label = design_label(design, square);
    float worth = design_picture(design, square) ? 40
                  : label                        ? clampf((float)strlen(label), 12, 70)
                                                 : 0;
    if (spot.y < BELOW_NUMBER.y) {
        worth = spot.x < 0.45f ? 24.0f : worth > 0 ? 6.0f : 0.0f;
    }
    return worth * depth;
}

// Adds a jump to the tolls; or with `times` of -1, takes it away again.
static void mark(route_field *tolls, const route *jump, float times) {
    int steps = (int)(jump->length / STEP) + 1;
    float touching = (jump->width + LADDER_WIDTH) / 2;
    for (int i = 0; i <= steps; i++) {
        bool end = i == 0 || i == steps;
        route_field_add(tolls, route_at(jump, (float)i / (float)steps), touching * 0.6f,
                        touching + (end ? 0.16f : 0.04f), times * (end ? 60 : 3));
    }
}

static point end_at(grid squares, int square, int place) {
    int row = place / 3;
    return point_add(grid_center(squares, square),
                     point_scale((point){(float)(place % 3 - 1), (float)(row - 1)}, END_REACH));
}

static float cost_of_end(const board_design *design, const route_field *tolls, int square,
                         int place) {
    point at = end_at(grid_of(design), square, place);
    const float *costs = design_has_content(design, square)        ? END_AMONG_WORDS
                         : square == snl_board_goal(design->board) ? END_ON_GOAL
                                                                   : END_ALONE;
    bool on_sign =
        rect_contains(sign_spot(design, square), (point){at.x - floorf(at.x), at.y - floorf(at.y)});
    return (on_sign ? END_ON_SIGN : costs[place]) + 2 * route_field_at(tolls, at);
}

// One that is very short, or that lies flat or the wrong way up, would not be known for what it is.
static float cost_of_line(const route_field *tolls, point from, point to, bool snake) {
    float length = point_distance(from, to);
    float rise = snake ? to.y - from.y : from.y - to.y;
    int steps = (int)(length / STEP) + 1;
    float sum = 0;
    for (int i = 1; i < steps; i++) {
        sum += route_field_at(tolls, point_mix(from, to, (float)i / (float)steps));
    }
    // A snake can wind round much of what lies in its way.
    return sum * (snake ? 0.2f : 0.8f) + 150 * fmaxf(0.9f - length, 0) +
           80 * fmaxf(0.35f * length - rise, 0);
}

// Makes the jump slim, and gives it the ends between which it does least harm.
static void lay_slim(route *jump, const board_design *design, const route_field *tolls) {
    bool snake = route_is_snake(jump);
    point ends[2] = {0};
    float least = INFINITY;
    for (int pair = 0; pair < PLACES * PLACES; pair++) {
        point from = end_at(grid_of(design), jump->jump.from, pair / PLACES);
        point to = end_at(grid_of(design), jump->jump.to, pair % PLACES);
        float cost = cost_of_end(design, tolls, jump->jump.from, pair / PLACES) +
                     cost_of_end(design, tolls, jump->jump.to, pair % PLACES) +
                     cost_of_line(tolls, from, to, snake);
        if (cost < least) {
            least = cost;
            ends[0] = from;
            ends[1] = to;
        }
    }
    jump->slim = true;
    jump->width = snake ? SNAKE_WIDTH : LADDER_WIDTH;
    if (snake) {
        free(jump->points);
        jump->head_radius = HEAD_RADIUS;
        route_snake_wind(jump, ends[0], ends[1], grid_of(design), tolls);
    } else {
        memcpy(jump->points, ends, sizeof ends);
        jump->length = point_distance(ends[0], ends[1]);
        jump->rungs = (int)fmaxf(roundf(jump->length / RUNG_GAP) - 1, 1);
    }
}

// Returns whether any was in the way.
static bool thread_round(route *list, int count, const board_design *design, route_field *tolls,
                         const snl_watcher *watcher) {
    bool *cramped = find_cramped(list, count, design);
    bool *in_the_way = alloc_zeroed((size_t)count + 1, sizeof *in_the_way);
    bool any = false;
    for (int i = 0; i < count; i++) {
        in_the_way[i] = !list[i].slim && touches_any(&list[i], grid_of(design), cramped);
        any = any || in_the_way[i];
        if (in_the_way[i]) {
            mark(tolls, &list[i], -1);
        }
    }
    // Ladders cannot bend, so they choose first. In the second turn each chooses again, knowing the
    // ways of those that came after it.
    for (int turn = 0; turn < 2 * count && watch_carry_on(watcher, 1); turn++) {
        route *jump = &list[turn % count];
        if (in_the_way[turn % count]) {
            if (jump->slim) {
                mark(tolls, jump, -1);
            }
            lay_slim(jump, design, tolls);
            mark(tolls, jump, 1);
        }
    }
    free(in_the_way);
    free(cramped);
    return any;
}

void route_thread_all(route *list, int count, const board_design *design,
                      const snl_watcher *watcher) {
    if (design_squares(design) > MOST_SQUARES || !has_contents(design)) {
        return;
    }
    route_field tolls = route_field_create(grid_of(design));
    for (int y = 0; y < tolls.height; y++) {
        for (int x = 0; x < tolls.width; x++) {
            tolls.values[y * tolls.width + x] =
                toll_at(design, (point){(float)x / FIELD_PER_UNIT, (float)y / FIELD_PER_UNIT});
        }
    }
    for (int i = 0; i < count; i++) {
        mark(&tolls, &list[i], 1);
    }
    for (int round = 0; round < ROUNDS && watch_carry_on(watcher, 1) &&
                        thread_round(list, count, design, &tolls, watcher);
         round++) {
    }
    free(tolls.values);
}
