// Each end tries a lattice of spots in its square, and takes the one that best keeps clear of the
// number, the label, the other ends there and the ladders that pass.
#include "route_parts.h"

#include "alloc.h"

enum { LATTICE = 9, ROUNDS = 3, MOST_NEIGHBOURS = 8 };

// In a square. The usual spot is below and right of the middle, away from the number.
static const point USUAL_SPOT = {0.6f, 0.6f};
static const rect SPOTS = {0.24f, 0.3f, 0.54f, 0.48f};
static const point NUMBER_SPOT = {0.24f, 0.22f};
static const float GOAL_FOOT = 0.85f;
static const float STUB_LENGTH = 0.8f;
static const float SMALL_HEAD_RADIUS = 0.21f;

typedef struct placing {
    const board_design *design;
    grid grid;
    const snl_jump *jumps;
    int count; // of ends
    route_end *ends;
} placing;

// What is near enough to one square to matter, as indexes of ends.
typedef struct neighbours {
    int sharing[MOST_NEIGHBOURS];
    int sharing_count;
    int ladders[MOST_NEIGHBOURS];
    int ladder_count;
} neighbours;

float distance_to_segment(point at, point from, point to) {
    point span = point_sub(to, from);
    point offset = point_sub(at, from);
    float squared = span.x * span.x + span.y * span.y;
    float along = squared > 0 ? (offset.x * span.x + offset.y * span.y) / squared : 0;
    return point_distance(at, point_mix(from, to, along < 0 ? 0 : along > 1 ? 1 : along));
}

static bool is_ladder(const placing *job, int end) {
    return job->jumps[end / 2].to > job->jumps[end / 2].from;
}

static neighbours neighbours_of(const placing *job, int end) {
    neighbours near = {0};
    point center = grid_center(job->grid, job->ends[end].square);
    for (int other = 0; other < job->count; other++) {
        if (other / 2 == end / 2) {
            continue;
        }
        if (job->ends[other].square == job->ends[end].square &&
            near.sharing_count < MOST_NEIGHBOURS) {
            near.sharing[near.sharing_count++] = other;
        }
        if (other % 2 == 0 && near.ladder_count < MOST_NEIGHBOURS && is_ladder(job, other) &&
            distance_to_segment(center, job->ends[other].at, job->ends[other + 1].at) < 0.8f) {
            near.ladders[near.ladder_count++] = other;
        }
    }
    return near;
}

static float intrusion(float distance, float wanted) {
    return distance < wanted ? (wanted - distance) * (wanted - distance) : 0;
}

// From `at` to the first stretch of a jump that leaves `from` for `towards`.
static float distance_to_stub(point at, point from, point towards) {
    float share = fminf(STUB_LENGTH / point_distance(from, towards), 1);
    return distance_to_segment(at, from, point_mix(from, towards, share));
}

static float cost_of_company(const placing *job, int end, point at, const neighbours *near) {
    float radius = job->ends[end].radius;
    float cost = 0;
    for (int i = 0; i < near->sharing_count; i++) {
        const route_end *other = &job->ends[near->sharing[i]];
        point other_far = job->ends[near->sharing[i] ^ 1].at;
        cost += 40 * intrusion(point_distance(at, other->at), radius + other->radius + 0.2f);
        cost += 15 * intrusion(distance_to_stub(at, other->at, other_far), radius + 0.25f);
        cost += 15 * intrusion(distance_to_stub(other->at, at, job->ends[end ^ 1].at),
                               other->radius + 0.25f);
    }
    // Snakes lie on top of ladders, so only another ladder's end is in danger from one.
    float weight = is_ladder(job, end) ? 8 : 1.5f;
    for (int i = 0; i < near->ladder_count; i++) {
        const route_end *foot = &job->ends[near->ladders[i]];
        cost += weight * intrusion(distance_to_segment(at, foot[0].at, foot[1].at), radius + 0.25f);
    }
    return cost;
}

static float cost_in_square(const placing *job, const route_end *end, point spot) {
    float stray = point_distance(spot, USUAL_SPOT);
    float to_edge = fminf(fminf(spot.x, 1 - spot.x), fminf(spot.y, 1 - spot.y));
    float cost = stray * stray + 20 * intrusion(to_edge, end->radius + 0.1f) +
                 30 * intrusion(point_distance(spot, NUMBER_SPOT), end->radius + 0.22f);
    if (snl_board_special_on(job->design->board, end->square).kind) {
        rect sign = sign_spot(job->design, end->square);
        cost += 40 * intrusion(point_distance(spot, rect_center(sign)), end->radius + sign.w / 2);
    } else if (design_has_content(job->design, end->square)) {
        cost += 25 * intrusion(ROUTE_LABEL_TOP - spot.y, fmaxf(end->radius, 0.2f));
    } else if (end->square == snl_board_goal(job->design->board)) {
        cost += 25 * intrusion(spot.y, GOAL_FOOT);
    }
    return cost;
}

static void place_end(placing *job, int index) {
    route_end *end = &job->ends[index];
    neighbours near = neighbours_of(job, index);
    point corner = point_sub(grid_center(job->grid, end->square), (point){0.5f, 0.5f});
    float best = INFINITY;
    for (int row = 0; row < LATTICE; row++) {
        for (int column = 0; column < LATTICE; column++) {
            point spot = {SPOTS.x + SPOTS.w * (float)column / (LATTICE - 1),
                          SPOTS.y + SPOTS.h * (float)row / (LATTICE - 1)};
            point at = point_add(corner, spot);
            float cost = cost_in_square(job, end, spot);
            cost += cost < best ? cost_of_company(job, index, at, &near) : 0;
            if (cost < best) {
                best = cost;
                end->at = at;
            }
        }
    }
}

static float radius_of(const placing *job, int end, bool shared) {
    return is_ladder(job, end) ? ROUTE_LADDER_RADIUS
           : end % 2           ? ROUTE_TAIL_RADIUS
           : shared            ? SMALL_HEAD_RADIUS
                               : ROUTE_HEAD_RADIUS;
}

route_end *route_ends_place(const board_design *design) {
    placing job = {design, grid_of(design), snl_board_jumps(design->board),
                   2 * (int)snl_board_jump_count(design->board), NULL};
    job.ends = alloc_zeroed((size_t)job.count + 1, sizeof *job.ends);
    bool *arrivals = alloc_zeroed((size_t)job.grid.squares + 1, sizeof *arrivals);
    for (int i = 0; i < job.count / 2; i++) {
        arrivals[job.jumps[i].to] = true;
    }
    for (int i = 0; i < job.count; i++) {
        int square = i % 2 ? job.jumps[i / 2].to : job.jumps[i / 2].from;
        bool shared = arrivals[square] || design_has_content(design, square);
        job.ends[i] =
            (route_end){square, grid_center(job.grid, square), radius_of(&job, i, shared)};
    }
    free(arrivals);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < job.count; i++) {
            place_end(&job, i);
        }
    }
    return job.ends;
}
