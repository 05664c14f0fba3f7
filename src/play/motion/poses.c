#include "poses.h"

#include "snake_pose.h"

// How a crowd shares a square: the height of each, and where each foot is, in parts of the square
// from its middle. The top left is left clear for the number.
static const struct {
    float height;
    point feet[SNL_MAX_PLAYERS];
} CROWDS[SNL_MAX_PLAYERS] = {
    {0.84f, {{0.13f, 0.48f}}},
    {0.76f, {{-0.22f, 0.48f}, {0.25f, 0.44f}}},
    {0.64f, {{-0.29f, 0.49f}, {0.23f, 0.04f}, {0.17f, 0.49f}}},
    {0.58f, {{-0.33f, 0.49f}, {0.27f, 0.02f}, {0.00f, 0.49f}, {0.33f, 0.49f}}},
    {0.52f, {{-0.44f, 0.49f}, {0.26f, 0.00f}, {-0.15f, 0.49f}, {0.15f, 0.49f}, {0.44f, 0.49f}}},
    {0.50f,
     {{-0.44f, 0.49f},
      {0.10f, 0.00f},
      {-0.15f, 0.49f},
      {0.39f, 0.00f},
      {0.15f, 0.49f},
      {0.44f, 0.49f}}},
};

float poses_lone_height(const playfield *field) {
    return fmaxf(CROWDS[0].height * field->board.cell, field->least_height);
}

rect playfield_square(const playfield *field, int square) {
    return square ? board_place_square(&field->board, square) : field->start;
}

// Each player keeps one spot on the pad, so the others need not shuffle when a piece leaves.
static pose pose_on_pad(rect pad, int player, int players) {
    bool upright = pad.h > pad.w;
    rect spot = rect_cell(pad, upright ? 1 : players, upright ? players : 1, player, 0);
    float height = fminf(spot.h * 0.95f, spot.w * 1.15f);
    return (pose){.foot = {rect_center(spot).x, rect_center(spot).y + height / 2},
                  .height = height};
}

static pose pose_at_rest(const playfield *field, const int *squares, int players, int player) {
    if (squares[player] == 0) {
        return pose_on_pad(field->start, player, players);
    }
    int others = 0;
    int earlier = 0;
    for (int other = 0; other < players; other++) {
        bool shares = other != player && squares[other] == squares[player];
        others += shares;
        earlier += shares && other < player;
    }
    // On tiny squares a crowd grows as a lone piece does, upwards and outwards.
    float cell = field->board.cell;
    float grown = poses_lone_height(field) / CROWDS[0].height;
    point middle = rect_center(playfield_square(field, squares[player]));
    point foot = CROWDS[others].feet[earlier];
    return (pose){.foot = {middle.x + foot.x * (others ? grown : cell),
                           middle.y + cell / 2 + (foot.y - 0.5f) * grown},
                  .height = others ? CROWDS[others].height * grown : poses_lone_height(field)};
}

void poses_at_rest(const playfield *field, const int *squares, int players, pose *poses) {
    for (int player = 0; player < players; player++) {
        poses[player] = pose_at_rest(field, squares, players, player);
    }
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

static pose fling(const playfield *field, pose from, pose to, float t) {
    pose now =
        hop(from, to, t, 0.6f * field->board.cell + 0.16f * point_distance(from.foot, to.foot));
    now.lean = (to.foot.x < from.foot.x ? -2 : 2) * PI * ease(t / 0.75f);
    return now;
}

static point on_route(const playfield *field, const route *way, float share) {
    return board_place_to_pixels(&field->board, route_at(way, share));
}

// The piece's middle follows the route. It gets on and off over the first and last stretch.
static pose ride(const playfield *field, const route *way, pose from, pose to, float along) {
    pose now = between(from, to, along);
    point sit = {0, 0.3f * now.height};
    point on = point_add(on_route(field, way, along), sit);
    point first = point_add(on_route(field, way, 0), sit);
    point last = point_add(on_route(field, way, 1), sit);
    float stretch = fminf(0.6f / way->length, 0.4f);
    now.foot = point_add(
        on, point_add(point_scale(point_sub(from.foot, first), 1 - ease(along / stretch)),
                      point_scale(point_sub(to.foot, last), 1 - ease((1 - along) / stretch))));
    return now;
}

static pose climb(const playfield *field, const route *ladder, pose from, pose to, float t) {
    float pulls = (float)timeline_pulls(ladder);
    float pull = floorf(t * pulls);
    float part = t * pulls - pull;
    pose now = ride(field, ladder, from, to, field->calm ? t : (pull + ease(part)) / pulls);
    now.lean = (fmodf(pull, 2) > 0 ? 0.11f : -0.11f) * arc(part);
    now.lift = 0.05f * field->board.cell * arc(part);
    return now;
}

static pose slide(const playfield *field, const route *snake, pose from, pose to, float t) {
    pose now = ride(field, snake, from, to, ease(t));
    now.lean = -0.55f * cosf(route_heading(snake, ease(t))) * arc(t);
    now.squash = 0.08f * arc(t);
    return now;
}

// From 0 up to 1 and down again.
static float swell(float t) {
    return sinf(PI * clampf(t, 0, 1));
}

// It crouches to spring, or starts back in surprise.
static pose notice(pose now, snl_special_kind kind, float t) {
    bool welcome = kind == SNL_SPECIAL_FORWARD || kind == SNL_SPECIAL_THROW_AGAIN;
    now.squash = (welcome ? 0.16f : -0.12f) * swell(t);
    return now;
}

// It dashes forward head first, but is dragged back with its head trailing.
// `rightward` is from -1 to 1.
static pose stride(pose now, snl_special_kind kind, float t, float rightward) {
    bool dashes = kind == SNL_SPECIAL_FORWARD;
    now.lean = (dashes ? 0.42f : -0.38f) * rightward * swell(t);
    now.lift = dashes ? 0.14f * now.height * swell(t) : 0;
    now.squash = dashes ? 0 : 0.1f * swell(t);
    return now;
}

// A long stretch, and then its head drops.
static pose doze(pose now, float t) {
    float nod = swell((t - 0.4f) / 0.6f);
    now.squash = -0.16f * swell(t / 0.4f) + 0.14f * nod;
    now.lean = 0.4f * nod;
    return now;
}

static pose twirl(pose now, float t) {
    now.lift = 0.55f * now.height * swell(t);
    now.lean = PI * (1 - cosf(PI * t));
    return now;
}

// It reaches out the way that it is going, or leans back on its heels and shudders.
static pose nudge(pose now, int way, float t, float rightward) {
    float strength = swell(t);
    now.squash = (way > 0 ? -0.3f : 0.22f) * strength;
    now.lean = (way > 0 ? 0.4f : -0.4f + 0.08f * sinf(t * 9 * PI)) * rightward * strength;
    return now;
}

static float heading_from(const playfield *field, int square) {
    int from = clampi(square, 1, field->board.grid.squares - 1);
    return rect_center(playfield_square(field, from + 1)).x <
                   rect_center(playfield_square(field, from)).x
               ? -1
               : 1;
}

static pose snore(pose now, float t) {
    float breath = sinf(2 * PI * t);
    now.squash = 0.14f * breath * breath;
    now.lean = 0.25f * swell(t);
    return now;
}

static pose mover_pose(const playfield *field, const beat *playing, pose from, pose to, float t) {
    float cell = field->board.cell;
    pose now = from;
    switch (playing->kind) {
    case BEAT_HOP: return hop(from, to, t, 0.42f * cell);
    case BEAT_CLIMB: return climb(field, routes_from(field->jumps, playing->from), from, to, t);
    case BEAT_SLIDE: return slide(field, routes_from(field->jumps, playing->from), from, to, t);
    case BEAT_RETURN: return fling(field, from, to, t);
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
        return stride(between(from, to, t), playing->step.special, t,
                      clampf((to.foot.x - from.foot.x) / cell, -1, 1));
    case BEAT_SIGN: return notice(from, playing->step.special, t);
    case BEAT_NUDGE:
        return nudge(from, playing->step.number, t, heading_from(field, playing->from));
    case BEAT_DOZE: return doze(from, t);
    case BEAT_TWIRL: return twirl(from, t);
    default: return between(from, to, ease(t));
    }
}

void poses_during(const playfield *field, const timeline *move, float time, pose *poses) {
    const beat *playing = timeline_beat_at(move, time);
    float t = beat_progress(playing, time);
    int players = move->before.players;
    int before[SNL_MAX_PLAYERS];
    int after[SNL_MAX_PLAYERS];
    timeline_squares(move, playing, before, after);
    for (int player = 0; player < players; player++) {
        pose from = pose_at_rest(field, before, players, player);
        pose to = pose_at_rest(field, after, players, player);
        if (playing->kind == BEAT_PASS && player == playing->step.player) {
            poses[player] = snore(from, t);
        } else if (player == move->report.player) {
            poses[player] = mover_pose(field, playing, from, to, t);
        } else if (before[player] != after[player]) {
            poses[player] = fling(field, from, to, t);
        } else {
            // A bystander makes room as a piece arrives, and spreads out again as it leaves.
            poses[player] =
                between(from, to, ease(playing->to == after[player] ? 3 * t - 2 : 3 * t));
        }
        if (field->calm) {
            poses[player] = (pose){.foot = poses[player].foot, .height = poses[player].height};
        }
    }
}

// The share of the bite that the piece spends leaping, before it drops into the mouth.
static const float LEAP = 0.46f;
static const float SHORT_WAY = 3;
enum { BURST_SPARKLES = 8 };

static pose gulped(const playfield *field, const route *snake, float t, pose from) {
    float cell = field->board.cell;
    float up = 1 - powf(1 - fminf(t / (0.6f * LEAP), 1), 2);
    float down = clampf((t - LEAP) / (SNAKE_SNAP - LEAP), 0, 1);
    point mouth = point_add(on_route(field, snake, 0), (point){0, 0.42f * cell});
    pose now = from;
    now.foot = point_mix(from.foot, mouth, up);
    now.lift = 0.95f * cell * up * (1 - down * down);
    now.height = from.height * (1 - ease(down * down * 1.05f));
    now.lean = 0.16f * sinf(t * 40) * (1 - down) + PI * down * down;
    now.squash = -0.12f * up;
    return now;
}

// Head over heels from the end of the way onto its square, with a squash as it lands.
static pose tossed(const playfield *field, const route *way, float t, pose to, float first_size) {
    float out = (t - SNAKE_POP) / (1 - SNAKE_POP);
    float flown = fminf(out / 0.8f, 1);
    point end = point_add(on_route(field, way, 1), (point){0, 0.3f * first_size * to.height});
    pose now = to;
    now.foot = point_mix(end, to.foot, flown);
    now.height = to.height * mixf(first_size, 1, ease(flown * 3));
    now.lift = 0.8f * field->board.cell * 4 * flown * (1 - flown);
    now.lean = flown < 1 ? copysignf(2 * PI, cosf(route_heading(way, 1))) * ease(flown) : 0;
    now.squash = flown < 1 ? 0 : 0.2f * sinf((out - 0.8f) / 0.2f * PI);
    return now;
}

pose carried_by_snake(const playfield *field, const beat *playing, float t, pose from, pose to) {
    const route *snake = routes_from(field->jumps, playing->from);
    if (playing->kind == BEAT_BITE) {
        return gulped(field, snake, t, from);
    }
    return t < SNAKE_POP ? (pose){.foot = on_route(field, snake, snake_pose_carried(t))}
                         : tossed(field, snake, t, to, 0.4f);
}

pose carried_by_slide(const playfield *field, const beat *playing, float t, pose from, pose to) {
    const route *slide = routes_from(field->jumps, playing->from);
    bool climbing_on = playing->kind == BEAT_BITE;
    if (!climbing_on && t >= SNAKE_POP) {
        return tossed(field, slide, t, to, 1);
    }
    float share = climbing_on ? 0 : snake_pose_carried(t);
    pose now = from;
    now.height = mixf(from.height, to.height, share);
    now.foot = point_add(on_route(field, slide, share), (point){0, 0.3f * now.height});
    if (climbing_on) { // two eager bounces
        now.foot = point_mix(from.foot, now.foot, ease(t));
        now.lift = 0.4f * field->board.cell * fabsf(sinf(t * 2 * PI));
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

int puff_stars(const playfield *field, const timeline *move, float time, pose mover,
               puff_star stars[PUFF_MOST_STARS]) {
    const beat *playing = timeline_beat_at(move, time);
    bool bump = playing->kind == BEAT_BUMP;
    float t = beat_progress(playing, time) / (bump ? 0.8f : 1);
    if (field->calm || !(bump || playing->kind == BEAT_HURRAY) || t >= 1) {
        return 0;
    }
    // A bump's go all the way round, and a cheer's fan out overhead.
    int count = bump ? PUFF_MOST_STARS : 5;
    float spread = bump ? 2 * PI / (float)count : 0.62f;
    float out = 1 - (1 - t) * (1 - t) * (1 - t);
    point middle = {mover.foot.x, mover.foot.y - 0.6f * mover.height};
    for (int i = 0; i < count; i++) {
        float heading = spread * ((float)i - (float)(count - 1) / 2);
        float reach = mover.height * mixf(0.3f, i % 2 ? 0.95f : 1.3f, out);
        stars[i] =
            (puff_star){.at = {middle.x + reach * sinf(heading), middle.y - reach * cosf(heading)},
                        .size = (i % 2 ? 0.32f : 0.48f) * fminf(fminf(10 * t, 1), 3 * (1 - t)),
                        .angle = heading + (i % 2 ? 3 : -3) * t};
    }
    return count;
}
