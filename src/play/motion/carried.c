#include "carried.h"

#include "snake_pose.h"

// The share of the bite that the piece spends leaping, before it drops into the mouth.
static const float LEAP = 0.46f;
static const float SHORT_WAY = 3;
enum { BURST_SPARKLES = 8 };

static float ease(float t) {
    t = clampf(t, 0, 1);
    return t * t * (3 - 2 * t);
}

static point along(const stage *set, const route *way, float share) {
    return board_place_to_pixels(&set->board, route_at(way, share));
}

static pose gulped(const stage *set, const route *snake, float t, pose from) {
    float cell = set->board.cell;
    float up = 1 - powf(1 - fminf(t / (0.6f * LEAP), 1), 2);
    float down = clampf((t - LEAP) / (SNAKE_SNAP - LEAP), 0, 1);
    point mouth = point_add(along(set, snake, 0), (point){0, 0.42f * cell});
    pose now = from;
    now.foot = point_mix(from.foot, mouth, up);
    now.lift = 0.95f * cell * up * (1 - down * down);
    now.height = from.height * (1 - ease(down * down * 1.05f));
    now.lean = 0.16f * sinf(t * 40) * (1 - down) + PI * down * down;
    now.squash = -0.12f * up;
    return now;
}

// Head over heels from the end of the way onto its square, with a squash as it lands.
static pose tossed(const stage *set, const route *way, float t, pose to, float first_size) {
    float out = (t - SNAKE_POP) / (1 - SNAKE_POP);
    float flown = fminf(out / 0.8f, 1);
    point end = point_add(along(set, way, 1), (point){0, 0.3f * first_size * to.height});
    pose now = to;
    now.foot = point_mix(end, to.foot, flown);
    now.height = to.height * mixf(first_size, 1, ease(flown * 3));
    now.lift = 0.8f * set->board.cell * 4 * flown * (1 - flown);
    now.lean = flown < 1 ? copysignf(2 * PI, cosf(route_heading(way, 1))) * ease(flown) : 0;
    now.squash = flown < 1 ? 0 : 0.2f * sinf((out - 0.8f) / 0.2f * PI);
    return now;
}

pose carried_by_snake(const stage *set, const beat *playing, float t, pose from, pose to) {
    const route *snake = routes_from(set->jumps, playing->from);
    if (playing->kind == BEAT_BITE) {
        return gulped(set, snake, t, from);
    }
    return t < SNAKE_POP ? (pose){.foot = along(set, snake, snake_pose_carried(t))}
                         : tossed(set, snake, t, to, 0.4f);
}

pose carried_by_slide(const stage *set, const beat *playing, float t, pose from, pose to) {
    const route *slide = routes_from(set->jumps, playing->from);
    bool climbing_on = playing->kind == BEAT_BITE;
    if (!climbing_on && t >= SNAKE_POP) {
        return tossed(set, slide, t, to, 1);
    }
    float share = climbing_on ? 0 : snake_pose_carried(t);
    pose now = from;
    now.height = mixf(from.height, to.height, share);
    now.foot = point_add(along(set, slide, share), (point){0, 0.3f * now.height});
    if (climbing_on) { // two eager bounces
        now.foot = point_mix(from.foot, now.foot, ease(t));
        now.lift = 0.4f * set->board.cell * fabsf(sinf(t * 2 * PI));
    } else {
        float speed = sinf(share * PI);
        now.lean = -0.6f * cosf(route_heading(slide, share)) * speed;
        now.squash = 0.1f * speed;
    }
    return now;
}

sparkle carried_sparkle(const route *way, float t, int index) {
    bool bursts = index < BURST_SPARKLES;
    float born = bursts ? SNAKE_POP
                        : SNAKE_POP * (float)(index - BURST_SPARKLES + 1) /
                              (CARRIED_SPARKLES - BURST_SPARKLES + 1);
    float age = (t - born) / (1 - SNAKE_POP);
    bool crowds = !bursts && way->length < SHORT_WAY && index % 3 != 0;
    if (age <= 0 || age >= 1 || crowds) {
        return (sparkle){.size = 0};
    }
    float share = snake_pose_carried(born);
    float heading = bursts ? 2 * PI * (float)index / BURST_SPARKLES
                           : route_heading(way, share) + (index % 2 ? 2 : -2);
    float flown = 0.2f + (bursts ? 0.7f : 0.4f) * (1 - (1 - age) * (1 - age));
    return (sparkle){
        point_add(route_at(way, share), (point){flown * cosf(heading), flown * sinf(heading)}),
        (bursts ? 0.36f : 0.28f) * ease(age * 6) * ease((1 - age) * 2.5f), heading + 3 * age};
}
