#include "line.h"

#include "alloc.h"

// In pixels: how far a straight step may stray from its curve, and one that is too short to have a
// direction.
static const float STRAY = 0.07f;
static const float NO_STEP = 0.005f;
enum { MOST_STEPS = 200 };

static bool is_same(point a, point b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) < NO_STEP;
}

static void add_point(line *run, point at, bool is_corner) {
    if (run->count && is_same(run->points[run->count - 1].at, at)) {
        run->points[run->count - 1].is_corner |= is_corner;
        return;
    }
    if (run->count == run->capacity) {
        run->points =
            alloc_grow(run->points, &run->capacity, 2 * run->count + 32, sizeof *run->points);
    }
    run->points[run->count++] = (line_point){at, is_corner};
}

void line_to(line *run, point end) {
    add_point(run, end, true);
}

static int steps_for(float wanted) {
    return wanted < MOST_STEPS ? (int)wanted + 1 : MOST_STEPS;
}

void line_curve_to(line *run, point first, point second, point end) {
    point start = run->points[run->count - 1].at;
    float early = point_distance(point_sub(first, start), point_sub(second, first));
    float late = point_distance(point_sub(second, first), point_sub(end, second));
    int steps = steps_for(sqrtf(0.75f * (early > late ? early : late) / STRAY));
    for (int i = 1; i < steps; i++) {
        float t = (float)i / (float)steps;
        point middle = point_mix(first, second, t);
        add_point(run,
                  point_mix(point_mix(point_mix(start, first, t), middle, t),
                            point_mix(middle, point_mix(second, end, t), t), t),
                  false);
    }
    line_to(run, end);
}

void line_add_inside(const line *run, polygon *to) {
    for (size_t i = 0; i < run->count; i++) {
        polygon_add_edge(to, run->points[i ? i - 1 : run->count - 1].at, run->points[i].at);
    }
}

// One side of a stroke, as far as it has been followed.
typedef struct border {
    polygon *to;
    const line_pen *pen;
    float reach; // half the pen's width
    bool begun;
    point first, last;
} border;

typedef struct step {
    point heading;
    float length;
} step;

static step step_between(point from, point to) {
    float length = point_distance(from, to);
    return (step){length > 0 ? point_scale(point_sub(to, from), 1 / length) : (point){1, 0},
                  length};
}

static point left_of(point heading) {
    return (point){heading.y, -heading.x};
}

// `away` is in reaches.
static void go(border *side, point from, point away) {
    point at = point_add(from, point_scale(away, side->reach));
    if (side->begun) {
        polygon_add_edge(side->to, side->last, at);
    } else {
        side->first = at;
    }
    side->begun = true;
    side->last = at;
}

static void close_ring(border *side) {
    polygon_add_edge(side->to, side->last, side->first);
    side->begun = false;
}

// Clockwise, and without its ends.
static void go_round(border *side, point center, point away, float angle) {
    int steps = steps_for(angle * sqrtf(side->reach / (8 * STRAY)));
    point turn = {cosf(angle / (float)steps), sinf(angle / (float)steps)};
    for (int i = 1; i < steps; i++) {
        away = (point){away.x * turn.x - away.y * turn.y, away.x * turn.y + away.y * turn.x};
        go(side, center, away);
    }
}

static void join(border *side, line_point bend, step in, step out) {
    point before = left_of(in.heading);
    point after = left_of(out.heading);
    float cosine = before.x * after.x + before.y * after.y;
    float sine = before.x * after.y - before.y * after.x;
    bool inner = sine < 0;
    bool round = side->pen->round_joins || !bend.is_corner;
    float limit = side->pen->miter_limit;
    float room = (in.length < out.length ? in.length : out.length) / 2;
    bool meet = inner ? side->reach * -sine < room * (1 + cosine)
                      : side->reach * (1 - cosine) < 2 * STRAY * (1 + cosine) ||
                            (!round && limit * limit * (1 + cosine) >= 2);
    if (meet) {
        go(side, bend.at, point_scale(point_add(before, after), 1 / (1 + cosine)));
        return;
    }
    go(side, bend.at, before);
    if (inner) { // by way of the middle, or short steps would leave holes
        go(side, bend.at, (point){0, 0});
    } else if (round) {
        go_round(side, bend.at, before, atan2f(fabsf(sine), cosine));
    }
    go(side, bend.at, after);
}

static void cap(border *side, point end, point heading) {
    point left = left_of(heading);
    point beyond = point_scale(heading, side->pen->cap == CAP_SQUARE ? 1 : 0);
    go(side, end, point_add(beyond, left));
    if (side->pen->cap == CAP_ROUND) {
        go_round(side, end, left, PI);
    }
    go(side, end, point_sub(beyond, left));
}

// Along the left of the points, taken `by` 1 or -1.
static void follow(border *side, const line_point *at, ptrdiff_t count, ptrdiff_t by, bool closed) {
    point start = at->at;
    const line_point *last = at + (count - 1) * by;
    step in = closed ? step_between(last->at, start) : (step){{(float)by, 0}, 0};
    for (const line_point *first = at; at != last; at += by) {
        step out = step_between(at->at, at[by].at);
        if (closed || at != first) {
            join(side, *at, in, out);
        }
        in = out;
    }
    if (closed) {
        join(side, *last, in, step_between(last->at, start));
        close_ring(side);
    } else {
        cap(side, last->at, in.heading);
    }
}

void line_add_grown(const line *run, float reach, polygon *to) {
    border side = {.to = to, .pen = &(line_pen){2 * reach, .round_joins = true}, .reach = reach};
    ptrdiff_t count = (ptrdiff_t)run->count;
    count -= count > 1 && is_same(run->points[0].at, run->points[count - 1].at);
    if (count > 1) {
        follow(&side, run->points, count, 1, true);
    }
}

void line_add_stroke(const line *run, bool closed, const line_pen *pen, polygon *to) {
    ptrdiff_t count = (ptrdiff_t)run->count;
    count -= closed && count > 1 && is_same(run->points[0].at, run->points[count - 1].at);
    closed &= count > 1;
    border side = {.to = to, .pen = pen, .reach = pen->width / 2};
    if (count > 0) {
        follow(&side, run->points, count, 1, closed);
        follow(&side, run->points + count - 1, count, -1, closed);
    }
    if (side.begun) {
        close_ring(&side);
    }
}
