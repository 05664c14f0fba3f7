#include "snake_pose.h"

// Bodies take turns to wriggle, which is calmer to look at, and repaints little.
static const float WRIGGLE_PERIOD = 9;
static const float WRIGGLE_SECONDS = 2.6f;
// Swaying is slow, so twenty pictures a second are smooth. Each snake has its own moments for them.
static const double SWAY_RATE = 20;

static const float WAVE_LENGTH = 1.9f;
static const float NECK_LENGTH = 0.8f;
static const float SIGHT = 2.3f;
static const float BULGE_WIDTH = 0.33f; // half of it
static const float BULGE_REACH = 0.46f;

// Rises from 0 to 1 over the first `edge` seconds, and falls again over the last.
static float come_and_go(float seconds, float whole, float edge) {
    return ease(seconds / edge) * ease((whole - seconds) / edge);
}

void snake_pose_sway(snake_pose *pose, const route *snake, double seconds, float strength) {
    double own = fmod(snake->jump.from * 0.618034, 1);
    double ticked = floor(seconds * SWAY_RATE + own) / SWAY_RATE + own * WRIGGLE_PERIOD;
    float time = (float)fmod(ticked, WRIGGLE_PERIOD);
    float swing = sinf(2 * PI * 4 * time / WRIGGLE_PERIOD) * strength;
    pose->shift.x += 0.045f * swing;
    pose->turn += 0.13f * swing;
    pose->wave += 0.36f * snake->width * strength * come_and_go(time, WRIGGLE_SECONDS, 0.7f);
    pose->wave_phase = 5.5f * time;
}

void snake_pose_watch(snake_pose *pose, const route *snake, const point *pieces, int count) {
    point head = route_at(snake, 0);
    point toward = {0, 0};
    float weights = 0;
    float interest = 0;
    for (int i = 0; i < count; i++) {
        float distance = point_distance(pieces[i], head);
        float near = ease((SIGHT - distance) / 1.1f);
        // The nearest counts for most, and yet the eyes never jump from one piece to another.
        float weight = near * near * near / (distance * distance + 0.2f);
        toward = point_add(toward,
                           point_scale(point_sub(pieces[i], head), weight / fmaxf(distance, 0.4f)));
        weights += weight;
        interest = fmaxf(interest, near);
    }
    if (interest > 0.05f) {
        pose->face = SNAKE_WATCHING;
        pose->gaze = point_scale(toward, 1 / weights);
        pose->shift = point_add(pose->shift, point_scale(pose->gaze, 0.1f * interest));
        pose->turn += 0.26f * pose->gaze.x * interest;
        pose->swell = (point){0.12f * interest, 0.17f * interest};
    }
}

void snake_pose_sulk(snake_pose *pose, float seconds, float side) {
    float huff = come_and_go(seconds, SNAKE_SULK_SECONDS, 0.25f);
    float shake = sinf(seconds * 17) * ease(1 - seconds / 0.9f);
    pose->face = huff > 0.15f ? SNAKE_SULKING : pose->face;
    pose->shift = point_mix(pose->shift, (point){-0.09f * side, 0.06f}, huff);
    pose->turn = mixf(pose->turn, -0.36f * side + 0.2f * shake, huff);
    pose->swell = point_mix(pose->swell, (point){0.24f, 0.1f}, huff);
}

void snake_pose_savour(snake_pose *pose, float seconds) {
    float left = ease(1 - seconds / SNAKE_SAVOUR_SECONDS);
    pose->face = left > 0.05f ? SNAKE_FULL : pose->face;
    pose->turn += 0.22f * sinf(seconds * 11) * left;
}

snake_pose snake_pose_gulping(float t) {
    if (t < SNAKE_SNAP) {
        float open = ease(t / 0.35f);
        return (snake_pose){.face = SNAKE_GAPING,
                            .shift = {0, 0.05f * open},
                            .turn = 0.1f * sinf(t / SNAKE_SNAP * 4 * PI),
                            .swell = {0.6f * open, 0.6f * open + 0.3f * ease(t / 0.3f - 1.2f)}};
    }
    float since = (t - SNAKE_SNAP) / (1 - SNAKE_SNAP);
    float squash = 0.3f * cosf(since * 3 * PI) * (1 - since);
    return (snake_pose){.face = SNAKE_FULL,
                        .shift = {0, 0.05f * (1 - since)},
                        .swell = {0.55f + squash, 0.45f - squash}};
}

float snake_pose_carried(float t) {
    float share = fminf(t / SNAKE_POP, 1);
    return mixf(share, ease(share), 0.4f);
}

snake_pose snake_pose_swallowing(const route *snake, float t) {
    float full = 1 - ease(t / 0.22f);
    float out = clampf((t - SNAKE_POP) / (1 - SNAKE_POP), 0, 1);
    float throb = 1 + 0.07f * sinf(t * 40);
    return (snake_pose){.face = SNAKE_FULL,
                        .turn = 0.12f * sinf(t * 4 * PI),
                        .swell = {0.55f * full, 0.45f * full},
                        .wave = 0.09f * sinf(out * PI), // it shivers as the piece leaves
                        .wave_phase = -14 * out,
                        .bulge = BULGE_WIDTH * throb * (1 - ease(out * 6)),
                        .bulge_at = snake_pose_carried(t) * (snake->length - 0.3f)};
}

snake_pose snake_pose_startled(float t, bool leaving, bool calm) {
    float rearing = leaving ? 1 - 2.5f * t : fminf(4 * t, 1);
    float swell = calm ? 0.1f : 0.5f * rearing;
    return rearing <= 0 ? (snake_pose){0}
                        : (snake_pose){.face = SNAKE_GAPING,
                                       .turn = calm || leaving ? 0 : 0.16f * sinf(t * 4 * PI),
                                       .swell = {swell, swell}};
}

point snake_pose_bend(const snake_pose *pose, float distance, point heading) {
    float neck = ease(distance / NECK_LENGTH);
    float aside = pose->wave > 0
                      ? pose->wave * neck * sinf(2 * PI * distance / WAVE_LENGTH - pose->wave_phase)
                      : 0;
    return point_add(point_scale(pose->shift, 1 - neck),
                     (point){-heading.y * aside, heading.x * aside});
}

float snake_pose_half_width(const snake_pose *pose, float distance, float at_rest) {
    float off = fabsf(distance - pose->bulge_at) / BULGE_REACH;
    if (off >= 1 || pose->bulge <= at_rest) {
        return at_rest;
    }
    // Round on top, and joining the body smoothly. The very tip stays closed.
    float hump = (1 - off * off) * (1 - off * off * off);
    return mixf(at_rest, pose->bulge, hump * fminf(at_rest / 0.03f, 1));
}
