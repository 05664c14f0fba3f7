// The cheapest walk over a lattice of four places to a square's side, in eight directions and
// turning by at most one of them at each step. Its places are the control points of the curve.
#include "route_gutter.h"

#include "alloc.h"
#include "route_snake.h"
#include "sign_spot.h"

#include <string.h>

enum { PER_SQUARE = 4, DIRECTIONS = 8, DETOUR = 6, NO_STATE = -1 };
static const int STEP_X[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int STEP_Y[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};

// In board units.
static const float LADDER_WIDTH = 0.17f;
static const float RUNG_GAP = 0.125f;
static const float SNAKE_WIDTH = 0.13f;
static const float HEAD_RADIUS = 0.145f;
static const float WRIGGLE = 0.06f;
static const float END_SPREAD = 1.16f; // moves an end from its place towards the square's edge

// Costs, where a step along an empty edge is 1.
static const float NO_WAY = 1e20f;
static const float LADDER_TURN = 2.2f;
static const float SNAKE_TURN = 0.7f;
// Of an end on each inner place of a square. The number has the top left.
static const float END_AMONG_WORDS[3][3] = {{200, 14, 0}, {30, 60, 30}, {8, 16, 8}};
static const float END_ALONE[3][3] = {{200, 14, 4}, {8, 0, 1}, {4, 1, 2}};
static const float END_ON_SIGN = 100;
static const float END_ON_GOAL[3][3] = {{200, 200, 200}, {60, 200, 60}, {0, 4, 0}};

// A state is a place, and the direction that it was reached in.
typedef struct state {
    float cost;
    int before;
    bool queued;
} state;

typedef struct search {
    const board_design *design;
    const route_field *others;
    grid squares;
    int left, top, width, height; // of the part of the lattice that is searched
    float *tolls;                 // on a lattice twice as fine, for the middles of steps
    state *states;
} search;

static float toll_of_words(const search *walk, point at) {
    int square = grid_square_at(walk->squares, at);
    point spot = {at.x - floorf(at.x), at.y - floorf(at.y)};
    float depth = fminf(fminf(spot.x, 1 - spot.x), fminf(spot.y, 1 - spot.y));
    if (!square || depth == 0) {
        bool on_frame = fminf(at.x, at.y) == 0 || at.x == (float)walk->squares.columns ||
                        at.y == (float)walk->squares.rows;
        bool on_arrow = spot.x == 0.5f && square && square % walk->squares.columns == 0;
        return on_frame ? 5.0f : on_arrow ? 12 : 0;
    }
    if (square == snl_board_goal(walk->design->board) ||
        snl_board_special_on(walk->design->board, square).kind != SNL_SPECIAL_NONE) {
        return 70 * depth;
    }
    const char *label = design_label(walk->design, square);
    float worth = design_picture(walk->design, square) ? 40
                  : label                              ? clampf((float)strlen(label), 12, 40)
                                                       : 0;
    if (spot.y < 0.3f) {
        return (spot.x < 0.45f ? 24.0f : worth > 0 ? 6.0f : 0.0f) * depth;
    }
    return worth * depth;
}

static point place_of(const search *walk, int index) {
    int row = index / walk->width;
    return point_scale((point){(float)(walk->left + index % walk->width), (float)(walk->top + row)},
                       1.0f / PER_SQUARE);
}

static search begin(const route *jump, const board_design *design, const route_field *others) {
    search walk = {.design = design, .others = others, .squares = grid_of(design)};
    point from = point_scale(grid_center(walk.squares, jump->jump.from), PER_SQUARE);
    point to = point_scale(grid_center(walk.squares, jump->jump.to), PER_SQUARE);
    int right = walk.squares.columns * PER_SQUARE;
    int bottom = walk.squares.rows * PER_SQUARE;
    walk.left = clampi((int)fminf(from.x, to.x) - DETOUR, 0, right);
    walk.top = clampi((int)fminf(from.y, to.y) - DETOUR, 0, bottom);
    walk.width = clampi((int)fmaxf(from.x, to.x) + DETOUR, 0, right) - walk.left + 1;
    walk.height = clampi((int)fmaxf(from.y, to.y) + DETOUR, 0, bottom) - walk.top + 1;
    size_t places = (size_t)walk.width * (size_t)walk.height;
    walk.tolls = alloc_zeroed(4 * places, sizeof *walk.tolls);
    for (int y = 0; y < 2 * walk.height; y++) {
        for (int x = 0; x < 2 * walk.width; x++) {
            point at = point_add(place_of(&walk, 0),
                                 point_scale((point){(float)x, (float)y}, 0.5f / PER_SQUARE));
            walk.tolls[y * 2 * walk.width + x] =
                toll_of_words(&walk, at) + fmaxf(route_field_at(others, at), 0);
        }
    }
    walk.states = alloc_zeroed(places * DIRECTIONS, sizeof *walk.states);
    return walk;
}

static float cost_of_end(const search *walk, int place, int square) {
    point at = place_of(walk, place);
    point spot = point_scale(point_sub(at, grid_center(walk->squares, square)), PER_SQUARE);
    if (fmaxf(fabsf(spot.x), fabsf(spot.y)) > 1) {
        return NO_WAY;
    }
    point in_square = {at.x - floorf(at.x), at.y - floorf(at.y)};
    if (rect_contains(sign_spot(walk->design, square), in_square)) {
        return END_ON_SIGN;
    }
    const float(*costs)[3] = design_has_content(walk->design, square)        ? END_AMONG_WORDS
                             : square == snl_board_goal(walk->design->board) ? END_ON_GOAL
                                                                             : END_ALONE;
    return costs[(int)spot.y + 1][(int)spot.x + 1] + 4 * fmaxf(route_field_at(walk->others, at), 0);
}

// A ladder that dips, or a snake that rises, would look as if it went the other way.
static float cost_of_step(bool snake, int way, int turn) {
    float turning = snake ? SNAKE_TURN : LADDER_TURN;
    return (turn ? turning : 0) + (STEP_Y[way] == (snake ? -1 : 1) ? 5 * turning : 0);
}

// A state is queued again whenever a cheaper way to it is found.
static void spread(search *walk, int from_square, bool snake) {
    int count = walk->width * walk->height * DIRECTIONS;
    int *queue = alloc_zeroed((size_t)count, sizeof *queue);
    int waiting = 0;
    for (int i = 0; i < count; i++) {
        float cost = cost_of_end(walk, i / DIRECTIONS, from_square);
        walk->states[i] = (state){cost, NO_STATE, cost < NO_WAY};
        queue[waiting] = i;
        waiting += cost < NO_WAY;
    }
    for (int head = 0; waiting > 0; head = (head + 1) % count, waiting--) {
        int here = queue[head];
        int x = here / DIRECTIONS % walk->width;
        int y = here / DIRECTIONS / walk->width;
        for (int turn = -1; turn <= 1; turn++) {
            int way = (here + DIRECTIONS + turn) % DIRECTIONS;
            int next_x = x + STEP_X[way];
            int next_y = y + STEP_Y[way];
            if (next_x < 0 || next_y < 0 || next_x >= walk->width || next_y >= walk->height) {
                continue;
            }
            float toll = walk->tolls[(y + next_y) * 2 * walk->width + x + next_x] +
                         walk->tolls[next_y * 4 * walk->width + 2 * next_x];
            float cost = walk->states[here].cost + (way % 2 ? 1.41f : 1) * (1 + toll / 2) +
                         cost_of_step(snake, way, turn);
            int index = (next_y * walk->width + next_x) * DIRECTIONS + way;
            state *next = &walk->states[index];
            if (cost < next->cost) {
                if (!next->queued) {
                    queue[(head + waiting++) % count] = index;
                }
                *next = (state){cost, here, true};
            }
        }
        walk->states[here].queued = false;
    }
    free(queue);
}

static int cheapest_end(const search *walk, int square) {
    int cheapest = 0;
    float least = INFINITY;
    for (int i = 0; i < walk->width * walk->height * DIRECTIONS; i++) {
        float cost = walk->states[i].cost + cost_of_end(walk, i / DIRECTIONS, square);
        if (cost < least) {
            least = cost;
            cheapest = i;
        }
    }
    return cheapest;
}

static void follow(const search *walk, int end, route *jump) {
    int last = 0;
    for (int at = end; walk->states[at].before != NO_STATE; at = walk->states[at].before) {
        last++;
    }
    point *controls = alloc_zeroed((size_t)last + 1, sizeof *controls);
    for (int i = last, at = end; i >= 0; i--, at = walk->states[at].before) {
        controls[i] = place_of(walk, at / DIRECTIONS);
        if (i == 0 || i == last) {
            point middle = grid_center(walk->squares, i ? jump->jump.to : jump->jump.from);
            controls[i] = point_mix(middle, controls[i], END_SPREAD);
        } else if (route_is_snake(jump)) {
            float heading = PI / 4 * (float)(at % DIRECTIONS);
            controls[i] = point_add(controls[i], point_scale((point){-sinf(heading), cosf(heading)},
                                                             WRIGGLE * sinf(PI / 2 * (float)i)));
        }
    }
    route_follow_controls(jump, controls, last);
    free(controls);
}

void route_gutter_lay(route *jump, const board_design *design, const route_field *others) {
    bool snake = route_is_snake(jump);
    search walk = begin(jump, design, others);
    spread(&walk, jump->jump.from, snake);
    free(jump->points);
    follow(&walk, cheapest_end(&walk, jump->jump.to), jump);
    free(walk.states);
    free(walk.tolls);
    jump->slim = true;
    jump->width = snake ? SNAKE_WIDTH : LADDER_WIDTH;
    jump->head_radius = snake ? HEAD_RADIUS : 0;
    jump->rungs = snake ? 0 : (int)fmaxf(roundf(jump->length / RUNG_GAP) - 1, 1);
}

void route_gutter_mark(route_field *others, const route *jump, float times) {
    int steps = (int)(jump->length / 0.1f) + 1;
    float touching = (jump->width + LADDER_WIDTH) / 2;
    for (int i = 0; i <= steps; i++) {
        bool end = i == 0 || i == steps;
        route_field_add(others, route_at(jump, (float)i / (float)steps), touching * 0.6f,
                        touching + (end ? 0.16f : 0.04f), times * (end ? 40 : 3));
    }
}
