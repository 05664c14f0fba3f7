#include "route_parts.h"

#include "alloc.h"

static const float LADDER_WIDTH = 0.42f;
static const float RUNG_GAP = 0.28f;
static const float THINNEST_SNAKE = 0.26f;
static const float THICKEST_SNAKE = 0.33f;
static const float GRAZE = 0.1f; // this near the middle of an end, a jump covers it
static const float POINTING_REACH = 0.12f;

struct routes {
    int count;
    route list[];
};

// A route while it is being laid.
typedef struct plan {
    route route;
    const route_end *ends;
} plan;

bool route_is_snake(const route *of) {
    return of->jump.to < of->jump.from;
}

point route_at(const route *of, float along) {
    float place = clampf(along, 0, 1) * (float)(of->point_count - 1);
    int before = clampi((int)place, 0, of->point_count - 2);
    return point_mix(of->points[before], of->points[before + 1], place - (float)before);
}

float route_heading(const route *of, float along) {
    float step = 1 / (float)(of->point_count - 1);
    float here = clampf(along, 0, 1);
    point ahead = point_sub(route_at(of, here + step), route_at(of, here - step));
    return atan2f(ahead.y, ahead.x);
}

// Ladders first; and of each kind the long ones first, so that they cannot bury the short.
static int compare_plans(const void *first, const void *second) {
    const route *a = &((const plan *)first)->route;
    const route *b = &((const plan *)second)->route;
    if (route_is_snake(a) != route_is_snake(b)) {
        return route_is_snake(a) ? 1 : -1;
    }
    return a->length > b->length ? -1 : a->length < b->length ? 1 : a->jump.from - b->jump.from;
}

static plan plan_jump(snl_jump jump, const route_end *ends) {
    route made = {.jump = jump, .length = point_distance(ends[0].at, ends[1].at)};
    if (route_is_snake(&made)) {
        made.head_radius = ends[0].radius;
        made.width = mixf(THINNEST_SNAKE, THICKEST_SNAKE, clampf((made.length - 1) / 4, 0, 1));
    } else {
        made.width = LADDER_WIDTH;
        made.rungs = (int)fmaxf(roundf(made.length / RUNG_GAP) - 1, 1);
        made.point_count = 2;
        made.points = alloc_zeroed(2, sizeof *made.points);
        made.points[0] = ends[0].at;
        made.points[1] = ends[1].at;
    }
    return (plan){made, ends};
}

// Raises the field to about `height` within `reach` of the route's middle line.
static void add_trail(route_field *field, const route *along, float reach, float height) {
    int steps = (int)(along->length / (reach / 2)) + 1;
    for (int i = 0; i <= steps; i++) {
        route_field_add(field, route_at(along, (float)i / (float)steps), reach * 0.8f, reach,
                        height / 4);
    }
}

// With `times` of -1, a snake takes its own ends away while it looks for a way between them.
static void add_ends(route_field *costs, const plan *of, float times) {
    for (int i = 0; i < 2; i++) {
        float touching = of->ends[i].radius + THICKEST_SNAKE / 2;
        route_field_add(costs, of->ends[i].at, 0, touching + 0.12f, 300 * times);
        route_field_add(costs, of->ends[i].at, touching, touching + 0.35f, 3 * times);
    }
}

// Numbers, labels, signs and the arrows at the turns are drawn on top, but read better with nothing
// under them.
static void add_writing(route_field *costs, const board_design *design) {
    grid squares = grid_of(design);
    for (int square = 1; square <= squares.squares; square++) {
        point center = grid_center(squares, square);
        route_field_add(costs, point_add(center, (point){-0.22f, -0.26f}), 0.1f, 0.34f, 0.45f);
        if (square % squares.columns == 0) {
            route_field_add(costs, point_add(center, (point){0, -0.5f}), 0.15f, 0.4f, 4);
        }
        if (design_has_content(design, square)) {
            route_field_add(costs, point_add(center, (point){0, 0.15f}), 0.3f, 0.55f, 2);
        }
        rect sign = sign_spot(design, square);
        if (sign.w > 0) {
            point middle = point_add(center, point_sub(rect_center(sign), (point){0.5f, 0.5f}));
            route_field_add(costs, middle, sign.w / 2, sign.w, 6);
        }
    }
    route_field_add(costs, grid_center(squares, snl_board_goal(design->board)), 0.3f, 0.7f, 20);
}

static bool wind_snakes(plan *plans, int count, const board_design *design,
                        const snl_watcher *watcher) {
    route_field costs = route_field_create(grid_of(design));
    add_writing(&costs, design);
    for (int i = 0; i < count; i++) {
        add_ends(&costs, &plans[i], 1);
        if (!route_is_snake(&plans[i].route)) {
            add_trail(&costs, &plans[i].route, 0.42f, 1.5f);
        }
    }
    // Short snakes have the least room to turn in, so they choose first.
    for (int i = count - 1; i >= 0 && route_is_snake(&plans[i].route) &&
                            watch_carry_on(watcher, (double)(count - i) / count);
         i--) {
        add_ends(&costs, &plans[i], -1);
        route_snake_wind(&plans[i].route, plans[i].ends[0].at, plans[i].ends[1].at, grid_of(design),
                         &costs);
        add_ends(&costs, &plans[i], 1);
        add_trail(&costs, &plans[i].route, 0.46f, 5);
    }
    free(costs.values);
    return watch_carry_on(watcher, 1);
}

static float sum_along(const route_field *field, const route *along) {
    float sum = 0;
    for (int i = 0; i < along->point_count; i++) {
        sum += route_field_at(field, along->points[i]);
    }
    return sum;
}

static void add_color(route_field *taken, int *uses, const route *snake, int times) {
    uses[snake->color] += times;
    add_trail(&taken[snake->color], snake, 0.56f, 1000 * (float)times);
    add_trail(&taken[snake->color], snake, 1.4f, 0.2f * (float)times);
}

// The colour that the snake touches least; failing that, one that is not near or much used.
static int freest_color(const route_field *taken, const int *uses, const route *snake) {
    int freest = 0;
    float least = INFINITY;
    for (int hue = 0; hue < ROUTE_COLORS; hue++) {
        float cost = sum_along(&taken[hue], snake) + (float)uses[hue];
        if (cost < least) {
            least = cost;
            freest = hue;
        }
    }
    return freest;
}

// In the second round each chooses again, knowing the colours of those that came after it.
static void color_snakes(route *list, int count, grid squares) {
    route_field taken[ROUTE_COLORS];
    int uses[ROUTE_COLORS] = {0};
    for (int hue = 0; hue < ROUTE_COLORS; hue++) {
        taken[hue] = route_field_create(squares);
    }
    for (int i = 0; i < 2 * count; i++) {
        route *snake = &list[i % count];
        if (route_is_snake(snake)) {
            if (i >= count) {
                add_color(taken, uses, snake, -1);
            }
            snake->color = freest_color(taken, uses, snake);
            add_color(taken, uses, snake, 1);
        }
    }
    for (int hue = 0; hue < ROUTE_COLORS; hue++) {
        free(taken[hue].values);
    }
}

// To its edge, and negative inside it. Anything beyond `limit` comes back as `limit`.
static float distance_to(const route *of, point at, float limit) {
    float gap = of->length / (float)(of->point_count - 1);
    float least = limit + of->width / 2;
    for (int i = 0; i + 1 < of->point_count;) {
        float distance = distance_to_segment(at, of->points[i], of->points[i + 1]);
        least = distance < least ? distance : least;
        i += 1 + (int)((distance - least) / gap); // it cannot come any nearer before then
    }
    return least - of->width / 2;
}

static bool is_covered(const routes *all, int index, point end) {
    for (int above = index + 1; above < all->count; above++) {
        if (distance_to(&all->list[above], end, 2 * GRAZE) < GRAZE) {
            return true;
        }
    }
    return false;
}

static routes *empty_routes(size_t count) {
    routes *made = alloc_zeroed(1, sizeof *made + count * sizeof *made->list);
    made->count = (int)count;
    return made;
}

routes *routes_create_watched(const board_design *design, const snl_watcher *watcher) {
    size_t count = snl_board_jump_count(design->board);
    route_end *ends = route_ends_place(design);
    plan *plans = alloc_zeroed(count + 1, sizeof *plans);
    for (size_t i = 0; i < count; i++) {
        plans[i] = plan_jump(snl_board_jumps(design->board)[i], &ends[2 * i]);
    }
    qsort(plans, count, sizeof *plans, compare_plans);
    bool wound = wind_snakes(plans, (int)count, design, watcher);

    routes *all = empty_routes(count);
    for (int i = 0; i < all->count; i++) {
        all->list[i] = plans[i].route;
    }
    if (wound) {
        route_thread_all(all->list, all->count, design, watcher);
        wound = watch_carry_on(watcher, 1);
    }
    for (int i = 0; wound && i < all->count; i++) {
        all->list[i].crowded[0] = is_covered(all, i, route_at(&all->list[i], 0));
        all->list[i].crowded[1] = is_covered(all, i, route_at(&all->list[i], 1));
    }
    free(plans);
    free(ends);
    if (!wound) {
        routes_destroy(all);
        return NULL;
    }
    color_snakes(all->list, all->count, grid_of(design));
    return all;
}

routes *routes_create(const board_design *design) {
    return routes_create_watched(design, NULL);
}

static route stretched(const route *original, point stretch) {
    route made = *original;
    point *controls = alloc_zeroed((size_t)made.point_count, sizeof *controls);
    for (int i = 0; i < made.point_count; i++) {
        controls[i] = (point){made.points[i].x * stretch.x, made.points[i].y * stretch.y};
    }
    route_follow_controls(&made, controls, made.point_count - 1);
    free(controls);
    made.rungs = (int)lroundf((float)made.rungs * made.length / original->length);
    return made;
}

routes *routes_stretched(const routes *all, point stretch) {
    routes *made = empty_routes((size_t)all->count);
    for (int i = 0; i < all->count; i++) {
        made->list[i] = stretched(&all->list[i], stretch);
    }
    return made;
}

void routes_destroy(routes *spent) {
    for (int i = 0; spent && i < spent->count; i++) {
        free(spent->list[i].points);
    }
    free(spent);
}

int routes_count(const routes *all) {
    return all->count;
}

const route *routes_get(const routes *all, int index) {
    return &all->list[index];
}

const route *routes_from(const routes *all, int square) {
    for (const route *each = all->list; each < all->list + all->count; each++) {
        if (each->jump.from == square) {
            return each;
        }
    }
    return NULL;
}

const route *routes_near(const routes *all, point units) {
    const route *nearest = NULL;
    float least = POINTING_REACH;
    for (int i = all->count - 1; i >= 0 && least > 0; i--) {
        const route *each = &all->list[i];
        float distance = distance_to(each, units, 2 * POINTING_REACH);
        if (route_is_snake(each)) {
            distance = fminf(distance, point_distance(units, each->points[0]) - each->head_radius);
        }
        if (distance < least) {
            least = distance;
            nearest = each;
        }
    }
    return nearest;
}
