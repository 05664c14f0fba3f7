#include "cues.h"

#include "snake_pose.h"

// A beat's cue sounds `times` times at even spaces, the first of them `first` of the way through.
typedef struct beat_cue {
    cue which;
    int times;
    float first;
} beat_cue;

static beat_cue cue_of(const beat *playing, const routes *jumps) {
    static const cue OF_SIGNS[] = {
        [SNL_SPECIAL_FORWARD] = CUE_FORWARD,
        [SNL_SPECIAL_BACK] = CUE_BACK,
        [SNL_SPECIAL_MISS_TURN] = CUE_MISS_TURN,
        [SNL_SPECIAL_THROW_AGAIN] = CUE_THROW_AGAIN,
        [SNL_SPECIAL_BACK_TO_START] = CUE_BACK_TO_START,
    };
    switch (playing->kind) {
    case BEAT_THROW: return (beat_cue){CUE_THROW, 1, 0};
    case BEAT_HOP: return (beat_cue){CUE_HOP, 1, TIMELINE_HOP_FLIGHT};
    case BEAT_CLIMB:
        return (beat_cue){CUE_RUNG, timeline_pulls(routes_from(jumps, playing->from)), 0};
    case BEAT_BITE: return (beat_cue){CUE_GULP, 1, SNAKE_SNAP - 0.1f};
    case BEAT_SLIDE: return (beat_cue){CUE_SNAKE, 1, 0};
    case BEAT_REFUSE: return (beat_cue){CUE_NO_MOVE, 1, 0};
    case BEAT_SIGN: return (beat_cue){OF_SIGNS[playing->step.special], 1, 0};
    case BEAT_STRIDE: return (beat_cue){CUE_HOP, 1, 0.9f};
    case BEAT_PASS: return (beat_cue){CUE_SNORE, 1, 0};
    case BEAT_RETURN: return (beat_cue){CUE_BUMP, !playing->step.special, 0};
    case BEAT_BUMP: return (beat_cue){CUE_BUMP, 1, 0};
    case BEAT_CHEER: return (beat_cue){CUE_WIN, 1, 0};
    default: return (beat_cue){0};
    }
}

// A walk forward goes up the scale, and a walk back comes down it.
static int note_of(const beat *playing, int time) {
    snl_step step = playing->step;
    if (playing->kind == BEAT_STRIDE) {
        return playing->to - (step.to < step.from ? step.to : step.from);
    }
    return playing->kind == BEAT_HOP ? playing->count : time;
}

void cues_between(const timeline *move, const routes *jumps, float from, float until,
                  cue_listener *hear, void *context) {
    const beat *end = move->beats + move->count;
    for (const beat *playing = timeline_beat_at(move, from);
         playing < end && playing->start < until; playing++) {
        beat_cue sounds = cue_of(playing, jumps);
        for (int i = 0; i < sounds.times; i++) {
            float time =
                playing->start + playing->seconds * (sounds.first + (float)i / (float)sounds.times);
            if (time >= from && time < until) {
                hear(context, sounds.which, note_of(playing, i));
            }
        }
        float out = playing->start + playing->seconds * SNAKE_POP;
        if (playing->kind == BEAT_SLIDE && out >= from && out < until) {
            hear(context, CUE_POP, 0);
        }
    }
}

typedef struct heard {
    bool any;
    cue which;
    int step;
} heard;

static void remember(void *context, cue which, int step) {
    if (which != CUE_GULP && which != CUE_POP) {
        *(heard *)context = (heard){true, which, step};
    }
}

void cues_last_between(const timeline *move, const routes *jumps, float from, float until,
                       cue_listener *hear, void *context) {
    heard last = {0};
    cues_between(move, jumps, from, until, remember, &last);
    if (last.any) {
        hear(context, last.which, last.step);
    }
}
