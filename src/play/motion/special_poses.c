#include "special_poses.h"

// From 0 up to 1 and down again.
static float swell(float t) {
    return sinf(PI * clampf(t, 0, 1));
}

static bool is_welcome(snl_special_kind kind) {
    return kind == SNL_SPECIAL_FORWARD || kind == SNL_SPECIAL_THROW_AGAIN;
}

// It crouches to spring, or starts back in surprise.
static pose notice(pose now, snl_special_kind kind, float t) {
    now.squash = (is_welcome(kind) ? 0.16f : -0.12f) * swell(t);
    return now;
}

// It dashes forward head first, but is dragged back with its head trailing.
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

static pose snore(pose now, float t) {
    float breath = sinf(2 * PI * t);
    now.squash = 0.14f * breath * breath;
    now.lean = 0.25f * swell(t);
    return now;
}

pose special_pose(pose plain, const beat *playing, float t, float rightward) {
    switch (playing->kind) {
    case BEAT_SIGN: return notice(plain, playing->step.special, t);
    case BEAT_STRIDE: return stride(plain, playing->step.special, t, rightward);
    case BEAT_DOZE: return doze(plain, t);
    case BEAT_TWIRL: return twirl(plain, t);
    case BEAT_PASS: return snore(plain, t);
    default: return plain;
    }
}
