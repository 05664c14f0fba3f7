#include "puff.h"

int puff_stars(const stage *set, const timeline *move, float time, pose mover,
               puff_star stars[PUFF_MOST_STARS]) {
    const beat *playing = timeline_beat_at(move, time);
    bool bump = playing->kind == BEAT_BUMP;
    float t = beat_progress(playing, time) / (bump ? 0.8f : 1);
    if (set->calm || !(bump || playing->kind == BEAT_HURRAY) || t >= 1) {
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
