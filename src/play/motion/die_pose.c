#include "die_pose.h"

typedef struct vector {
    float x, y, z; // z is towards the viewer
} vector;

static void turn(float *first, float *second, float angle) {
    float was = *first;
    *first = was * cosf(angle) - *second * sinf(angle);
    *second = was * sinf(angle) + *second * cosf(angle);
}

static vector rotated(vector of, vector angles) {
    turn(&of.y, &of.z, angles.x);
    turn(&of.z, &of.x, angles.y);
    turn(&of.x, &of.y, angles.z);
    return of;
}

static point flat(vector of) {
    return (point){of.x, of.y};
}

// A throw and three bounces, each lower and shorter than the last.
static float lift_at(float tumble) {
    static const float LANDINGS[] = {0, 0.42f, 0.72f, 0.9f, 1};
    static const float HEIGHTS[] = {0.9f, 0.42f, 0.14f, 0.03f};
    int arc = 0;
    while (arc < 3 && tumble > LANDINGS[arc + 1]) {
        arc++;
    }
    float along = (tumble - LANDINGS[arc]) / (LANDINGS[arc + 1] - LANDINGS[arc]);
    return HEIGHTS[arc] * 4 * along * (1 - along);
}

float die_travel_at(float tumble) {
    return 1 - powf(1 - tumble, 1.7f);
}

die_pose die_pose_at(float tumble, unsigned variety) {
    // For each side: outwards, across, and down.
    static const vector SIDES[6][3] = {
        {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},  {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
        {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}}, {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
        {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}, {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
    };
    float left = 1 - die_travel_at(tumble);
    float way = variety % 2 ? 1.0f : -1.0f;
    // At rest two more sides just show, so that it still looks solid.
    vector angles = {0.13f + (2.2f + 0.3f * (float)(variety % 3)) * PI * left,
                     way * (0.09f + 1.6f * PI * left),
                     way * (0.06f + 0.03f * (float)(variety % 4) + 0.9f * left)};
    die_pose pose = {.lift = lift_at(tumble)};
    for (int i = 0; i < 6 && pose.count < 3; i++) {
        vector out = rotated(SIDES[i][0], angles);
        if (out.z > 0.03f) {
            pose.sides[pose.count++] = (die_side){i, flat(out), flat(rotated(SIDES[i][1], angles)),
                                                  flat(rotated(SIDES[i][2], angles)), out.z};
        }
    }
    return pose;
}

int die_side_value(int index, int front, int sides) {
    if (sides != 6) {
        return (front - 1 + index * (sides / 6 + 1)) % sides + 1;
    }
    // A real die: opposite faces add up to seven.
    int pair = front <= 3 ? front : 7 - front;
    int near_sides[3] = {front, pair % 3 + 1, (pair + 1) % 3 + 1};
    return index < 3 ? near_sides[index] : 7 - near_sides[5 - index];
}

point die_pip_spot(int value, int pip) {
    // Each pip's place in a grid of three by three.
    static const char *const PLACES[DIE_MOST_PIPS] = {"4", "26", "246", "0268", "02468", "023568"};
    int place = PLACES[value - 1][pip] - '0';
    int row = place / 3;
    return (point){0.25f * (float)(place % 3 + 1), 0.25f * (float)(row + 1)};
}
