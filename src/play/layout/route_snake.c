// At even stations along the line from head to tail, the snake may step some lanes aside from a
// plain wave. Dynamic programming over (lane, slope) finds the cheapest way that bends gently, and
// the stations are then the control points of a cubic B-spline.
#include "route_parts.h"

#include "alloc.h"

enum {
    MIDDLE_LANE = 27,
    LANES = 2 * MIDDLE_LANE + 1,
    STEEPEST = 6, // in lanes for each station
    SLOPES = 2 * STEEPEST + 1,
    SHARPEST = 3, // the most that the slope changes at a station
    SPLINE_STEPS = 8,
};

static const float STATION_GAP = 0.3f;
static const float LANE_WIDTH = 0.06f;
static const float POINT_GAP = 0.07f;
static const float HALF_WAVE = 1.15f;
static const float SWING = 0.24f; // of a half wave's length
static const float SLIM_SWING = 0.07f;
static const float EDGE_CLEARANCE = 0.26f;
static const float SLIM_CLEARANCE = 0.12f;
static const float BEND_COST = 0.22f;
static const float STRAY_COST = 0.002f;
static const float NO_WAY = 1e20f;

typedef struct course {
    point head, tail;
    point across; // of length 1
    int last;     // station
    int half_waves;
    float swing;     // its sign is the side that the wave starts on
    float clearance; // from the edge of the board
} course;

// The least cost of reaching one station, by the slope and the lane that it is reached with.
typedef struct station {
    float cost[SLOPES][LANES];
} station;

static point place_of(const course *way, int at, int lane) {
    float along = (float)at / (float)way->last;
    float aside = way->swing * sinf(PI * (float)way->half_waves * along) +
                  LANE_WIDTH * (float)(lane - MIDDLE_LANE);
    return point_add(point_mix(way->head, way->tail, along), point_scale(way->across, aside));
}

static float overhang(const course *way, float at, int size) {
    float over = way->clearance - (at < (float)size / 2 ? at : (float)size - at);
    return over > 0 ? over : 0;
}

static void price_lanes(const course *way, int at, grid within, const route_field *costs,
                        float prices[LANES]) {
    point middle = place_of(way, at, MIDDLE_LANE);
    for (int lane = 0; lane < LANES; lane++) {
        float stray = (float)(lane - MIDDLE_LANE);
        point place = point_add(middle, point_scale(way->across, LANE_WIDTH * stray));
        prices[lane] =
            route_field_at(costs, place) + STRAY_COST * stray * stray +
            2000 * (overhang(way, place.x, within.columns) + overhang(way, place.y, within.rows));
    }
}

static float bend_cost(int from_slope, int to_slope) {
    return BEND_COST * (float)((to_slope - from_slope) * (to_slope - from_slope));
}

static void advance(const station *before, const float prices[LANES], station *next) {
    for (int slope = 0; slope < SLOPES; slope++) {
        float best[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            best[lane] = NO_WAY;
        }
        for (int earlier = clampi(slope - SHARPEST, 0, SLOPES);
             earlier < clampi(slope + SHARPEST + 1, 0, SLOPES); earlier++) {
            float bend = bend_cost(earlier, slope);
            for (int lane = 0; lane < LANES; lane++) {
                float cost = before->cost[earlier][lane] + bend;
                best[lane] = cost < best[lane] ? cost : best[lane];
            }
        }
        for (int lane = 0; lane < LANES; lane++) {
            int from = lane - (slope - STEEPEST);
            next->cost[slope][lane] =
                from >= 0 && from < LANES ? best[from] + prices[lane] : NO_WAY;
        }
    }
}

// The slope to arrive with, for a snake that leaves with `leaving`.
static int best_slope(const station *at, int lane, int leaving, int sharpest) {
    int best = leaving;
    for (int slope = clampi(leaving - sharpest, 0, SLOPES);
         slope < clampi(leaving + sharpest + 1, 0, SLOPES); slope++) {
        if (at->cost[slope][lane] + bend_cost(slope, leaving) <
            at->cost[best][lane] + bend_cost(best, leaving)) {
            best = slope;
        }
    }
    return best;
}

// Fills in a control point for each station, and returns the cost.
static float search(const course *way, grid within, const route_field *costs, point *controls) {
    station *stations = alloc_zeroed((size_t)way->last + 1, sizeof *stations);
    for (int slope = 0; slope < SLOPES; slope++) {
        for (int lane = 0; lane < LANES; lane++) {
            stations[0].cost[slope][lane] =
                lane == MIDDLE_LANE ? bend_cost(STEEPEST, slope) / 2 : NO_WAY;
        }
    }
    for (int at = 1; at <= way->last; at++) {
        float prices[LANES];
        price_lanes(way, at, within, costs, prices);
        advance(&stations[at - 1], prices, &stations[at]);
    }
    int lane = MIDDLE_LANE;
    int slope = best_slope(&stations[way->last], lane, STEEPEST, STEEPEST);
    float cost = stations[way->last].cost[slope][lane];
    for (int at = way->last; at > 0; at--) {
        controls[at] = place_of(way, at, lane);
        lane -= slope - STEEPEST;
        slope = best_slope(&stations[at - 1], lane, slope, SHARPEST);
    }
    controls[0] = way->head;
    controls[way->last] = way->tail;
    free(stations);
    return cost;
}

// Past each end the controls are mirrored through it, which makes the curve end just there.
static point control_at(const point *controls, int last, int index) {
    int end = clampi(index, 0, last);
    return point_sub(point_scale(controls[end], 2), controls[2 * end - index]);
}

static point spline_at(const point *controls, int last, int step) {
    int span = clampi(step / SPLINE_STEPS, 0, last - 1);
    float t = (float)(step - span * SPLINE_STEPS) / SPLINE_STEPS;
    float s = 1 - t;
    float weights[] = {s * s * s, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t), t * t * t};
    point sum = {0, 0};
    for (int i = 0; i < 4; i++) {
        sum = point_add(sum, point_scale(control_at(controls, last, span - 1 + i), weights[i] / 6));
    }
    return sum;
}

void route_follow_controls(route *jump, const point *controls, int last) {
    int steps = last * SPLINE_STEPS;
    point *fine = alloc_zeroed((size_t)steps + 1, sizeof *fine);
    float *reach = alloc_zeroed((size_t)steps + 1, sizeof *reach);
    for (int i = 0; i <= steps; i++) {
        fine[i] = spline_at(controls, last, i);
        reach[i] = i ? reach[i - 1] + point_distance(fine[i - 1], fine[i]) : 0;
    }
    jump->length = reach[steps];
    jump->point_count = (int)(jump->length / POINT_GAP) + 2;
    jump->points = alloc_zeroed((size_t)jump->point_count, sizeof *jump->points);
    for (int i = 0, step = 1; i < jump->point_count; i++) {
        float wanted = jump->length * (float)i / (float)(jump->point_count - 1);
        while (step < steps && reach[step] < wanted) {
            step++;
        }
        jump->points[i] = point_mix(fine[step - 1], fine[step],
                                    (wanted - reach[step - 1]) / (reach[step] - reach[step - 1]));
    }
    free(reach);
    free(fine);
}

void route_snake_wind(route *snake, point head, point tail, grid within, const route_field *costs) {
    float span = point_distance(head, tail);
    int half_waves = (int)fmaxf(roundf(span / HALF_WAVE), 2);
    course way = {.head = head,
                  .tail = tail,
                  .across = {(head.y - tail.y) / span, (tail.x - head.x) / span},
                  .last = (int)fmaxf(roundf(span / STATION_GAP), 4),
                  .half_waves = half_waves,
                  .swing = (snake->slim ? SLIM_SWING : SWING) * span / (float)half_waves *
                           (snake->jump.from % 2 ? 1.0f : -1.0f),
                  .clearance = snake->slim ? SLIM_CLEARANCE : EDGE_CLEARANCE};
    point *first = alloc_zeroed(2 * ((size_t)way.last + 1), sizeof *first);
    point *mirrored = first + way.last + 1;
    float first_cost = search(&way, within, costs, first);
    way.swing = -way.swing;
    float mirrored_cost = search(&way, within, costs, mirrored);
    route_follow_controls(snake, mirrored_cost < first_cost ? mirrored : first, way.last);
    free(first);
}
