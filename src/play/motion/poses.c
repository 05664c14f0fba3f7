#include "poses.h"

#include "special_poses.h"

// How a crowd shares a square: the height of each, and where each foot is, in parts of the square
// from its middle. The top left is left clear for the number as long as it can be.
static const struct {
    float height;
    point feet[SNL_MAX_PLAYERS];
} CROWDS[SNL_MAX_PLAYERS] = {
    {0.84f, {{0.13f, 0.48f}}},
    {0.76f, {{-0.22f, 0.48f}, {0.25f, 0.44f}}},
    {0.68f, {{-0.27f, 0.49f}, {0.08f, 0.12f}, {0.29f, 0.49f}}},
    {0.62f, {{-0.30f, 0.49f}, {-0.06f, 0.04f}, {0.14f, 0.49f}, {0.34f, 0.04f}}},
    {0.58f, {{-0.35f, 0.49f}, {-0.02f, 0.00f}, {0.00f, 0.49f}, {0.34f, 0.00f}, {0.35f, 0.49f}}},
    {0.57f,
     {{-0.35f, 0.49f},
      {-0.35f, -0.02f},
      {0.00f, 0.49f},
      {0.00f, -0.02f},
      {0.35f, 0.49f},
      {0.35f, -0.02f}}},
};

float poses_lone_height(const stage *set) {
    return fmaxf(CROWDS[0].height * set->board.cell, set->least_height);
}

rect stage_square(const stage *set, int square) {
    return square ? board_place_square(&set->board, square) : set->start;
}

// Each player keeps one spot on the pad, so the others need not shuffle when a piece leaves.
static pose pose_on_pad(rect pad, int player, int players) {
    bool upright = pad.h > pad.w;
    rect spot = rect_cell(pad, upright ? 1 : players, upright ? players : 1, player, 0);
    float height = fminf(spot.h * 0.95f, spot.w * 1.15f);
    return (pose){.foot = {rect_center(spot).x, rect_center(spot).y + height / 2},
                  .height = height};
}

static pose pose_at_rest(const stage *set, const int *squares, int players, int player) {
    if (squares[player] == 0) {
        return pose_on_pad(set->start, player, players);
    }
    int others = 0;
    int earlier = 0;
    for (int other = 0; other < players; other++) {
        bool shares = other != player && squares[other] == squares[player];
        others += shares;
        earlier += shares && other < player;
    }
    // On tiny squares a crowd grows as a lone piece does, upwards and outwards.
    float cell = set->board.cell;
    float grown = poses_lone_height(set) / CROWDS[0].height;
    point middle = rect_center(stage_square(set, squares[player]));
    point foot = CROWDS[others].feet[earlier];
    return (pose){.foot = {middle.x + foot.x * (others ? grown : cell),
                           middle.y + cell / 2 + (foot.y - 0.5f) * grown},
                  .height = others ? CROWDS[others].height * grown : poses_lone_height(set)};
}

void poses_at_rest(const stage *set, const int *squares, int players, pose *poses) {
    for (int player = 0; player < players; player++) {
        poses[player] = pose_at_rest(set, squares, players, player);
    }
}

static float smooth(float t) {
    t = clampf(t, 0, 1);
    return t * t * (3 - 2 * t);
}

static float arc(float t) {
    return 4 * t * (1 - t);
}

static pose between(pose from, pose to, float t) {
    return (pose){.foot = point_mix(from.foot, to.foot, t),
                  .height = mixf(from.height, to.height, t)};
}

static pose hop(pose from, pose to, float t, float height) {
    float flown = fminf(t / TIMELINE_HOP_FLIGHT, 1);
    pose now = between(from, to, flown);
    now.lift = height * arc(flown);
    now.squash = t < TIMELINE_HOP_FLIGHT
                     ? -0.07f * arc(flown)
                     : 0.15f * arc((t - TIMELINE_HOP_FLIGHT) / (1 - TIMELINE_HOP_FLIGHT));
    now.lean = 0.14f * arc(flown) * clampf((to.foot.x - from.foot.x) / from.height, -1, 1);
    return now;
}

static pose fling(const stage *set, pose from, pose to, float t) {
    pose now =
        hop(from, to, t, 0.6f * set->board.cell + 0.16f * point_distance(from.foot, to.foot));
    now.lean = (to.foot.x < from.foot.x ? -2 : 2) * PI * smooth(t / 0.75f);
    return now;
}

// The piece's middle follows the route. It gets on and off over the first and last stretch.
static pose ride(const stage *set, const route *way, pose from, pose to, float along) {
    pose now = between(from, to, along);
    point sit = {0, 0.3f * now.height};
    point on = point_add(board_place_to_pixels(&set->board, route_at(way, along)), sit);
    point first = point_add(board_place_to_pixels(&set->board, route_at(way, 0)), sit);
    point last = point_add(board_place_to_pixels(&set->board, route_at(way, 1)), sit);
    float stretch = fminf(0.6f / way->length, 0.4f);
    now.foot = point_add(
        on, point_add(point_scale(point_sub(from.foot, first), 1 - smooth(along / stretch)),
                      point_scale(point_sub(to.foot, last), 1 - smooth((1 - along) / stretch))));
    return now;
}

static pose climb(const stage *set, const route *ladder, pose from, pose to, float t) {
    float pulls = (float)timeline_pulls(ladder);
    float pull = floorf(t * pulls);
    float part = t * pulls - pull;
    pose now = ride(set, ladder, from, to, set->calm ? t : (pull + smooth(part)) / pulls);
    now.lean = (fmodf(pull, 2) > 0 ? 0.11f : -0.11f) * arc(part);
    now.lift = 0.05f * set->board.cell * arc(part);
    return now;
}

static pose slide(const stage *set, const route *snake, pose from, pose to, float t) {
    pose now = ride(set, snake, from, to, smooth(t));
    now.lean = -0.55f * cosf(route_heading(snake, smooth(t))) * arc(t);
    now.squash = 0.08f * arc(t);
    return now;
}

static pose mover_pose(const stage *set, const beat *playing, pose from, pose to, float t) {
    float cell = set->board.cell;
    pose now = from;
    switch (playing->kind) {
    case BEAT_HOP: return hop(from, to, t, 0.42f * cell);
    case BEAT_CLIMB: return climb(set, routes_from(set->jumps, playing->from), from, to, t);
    case BEAT_SLIDE: return slide(set, routes_from(set->jumps, playing->from), from, to, t);
    case BEAT_RETURN: return fling(set, from, to, t);
    case BEAT_CHEER: return hop(from, to, fmodf(t * 3, 1), 0.45f * cell);
    case BEAT_BITE:
        now.lift = 0.62f * cell * sqrtf(arc(t)); // leaps clear, so that the head can be seen
        now.lean = 0.12f * sinf(t * 8 * PI);
        return now;
    case BEAT_HURRAY: return hop(from, to, t, 0.4f * cell);
    case BEAT_DAZE:
        now.lean = 0.3f * sinf(t * 3 * PI) * (1 - t);
        now.squash = 0.2f * arc(fminf(3 * t, 1));
        return now;
    case BEAT_REFUSE: now.lean = 0.26f * sinf(t * 5 * PI) * sqrtf(arc(t)); return now;
    case BEAT_STRIDE:
        return special_pose(between(from, to, t), playing, t,
                            clampf((to.foot.x - from.foot.x) / cell, -1, 1));
    case BEAT_SIGN:
    case BEAT_DOZE:
    case BEAT_TWIRL: return special_pose(from, playing, t, 0);
    default: return between(from, to, smooth(t));
    }
}

void poses_during(const stage *set, const timeline *move, float time, pose *poses) {
    const beat *playing = timeline_beat_at(move, time);
    float t = beat_progress(playing, time);
    int players = move->before.players;
    int before[SNL_MAX_PLAYERS];
    int after[SNL_MAX_PLAYERS];
    timeline_squares(move, playing, before, after);
    for (int player = 0; player < players; player++) {
        pose from = pose_at_rest(set, before, players, player);
        pose to = pose_at_rest(set, after, players, player);
        if (playing->kind == BEAT_PASS && player == playing->step.player) {
            poses[player] = special_pose(from, playing, t, 0);
        } else if (player == move->report.player) {
            poses[player] = mover_pose(set, playing, from, to, t);
        } else if (before[player] != after[player]) {
            poses[player] = fling(set, from, to, t);
        } else {
            // A bystander makes room as a piece arrives, and spreads out again as it leaves.
            poses[player] =
                between(from, to, smooth(playing->to == after[player] ? 3 * t - 2 : 3 * t));
        }
        if (set->calm) {
            poses[player] = (pose){.foot = poses[player].foot, .height = poses[player].height};
        }
    }
}
