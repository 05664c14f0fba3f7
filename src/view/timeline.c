#include "timeline.h"

#include "alloc.h"

static const float HOP_SECONDS = 0.19f;
// Long moves and long chains hurry, so that no throw drags.
static const float MOST_HOPPING_SECONDS = 2.6f;
static const float MOST_JUMPING_SECONDS = 12;

typedef struct builder {
    timeline made;
    size_t capacity;
    int square;
    int hops;
} builder;

static void add(builder *build, beat_kind kind, float seconds, int to) {
    timeline *made = &build->made;
    made->beats = alloc_grow(made->beats, &build->capacity, (size_t)made->count + 1, sizeof(beat));
    made->beats[made->count++] =
        (beat){kind, made->seconds, seconds, build->square, to, build->hops};
    made->seconds += seconds;
    build->square = to;
    build->hops += kind == BEAT_HOP;
}

static void hop_to(builder *build, int square) {
    float seconds = fminf(HOP_SECONDS, MOST_HOPPING_SECONDS / (float)build->made.report.steps);
    while (build->square != square) {
        add(build, BEAT_HOP, seconds, build->square + (square > build->square ? 1 : -1));
    }
}

static void add_move(builder *build, int last) {
    const snl_report *report = &build->made.report;
    if (report->outcome == SNL_BOUNCED) {
        hop_to(build, last);
        add(build, BEAT_REFUSE, 0.4f, last);
    }
    if (report->landed) {
        hop_to(build, report->landed);
        return;
    }
    add(build, BEAT_REFUSE, 0.75f, report->from);
    if (report->to != report->from) {
        add(build, BEAT_RETURN, 0.7f, report->to);
    }
}

static void add_reading(builder *build, const design *board, float haste) {
    if (design_label(board, build->square)) {
        add(build, BEAT_READ, 1.3f * haste, build->square);
    }
}

int timeline_pulls(const route *ladder) {
    return clampi(ladder->rungs, 1, 20);
}

static void add_jumps(builder *build, const design *board, const routes *jumps) {
    int count = build->made.report.jumps;
    float haste = fminf(MOST_JUMPING_SECONDS / (2 * (float)(count + 1)), 1);
    add_reading(build, board, haste);
    for (int i = 0; i < count; i++) {
        const route *way = routes_from(jumps, build->square);
        if (route_is_snake(way)) {
            add(build, BEAT_BITE, 0.42f * haste, build->square);
            add(build, BEAT_SLIDE, fminf(0.55f + 0.11f * way->length, 1.6f) * haste, way->jump.to);
        } else {
            add(build, BEAT_REST, 0.16f * haste, build->square);
            add(build, BEAT_CLIMB, (0.3f + 0.08f * (float)timeline_pulls(way)) * haste,
                way->jump.to);
        }
        add_reading(build, board, haste);
    }
}

static bool bumps_anybody(const snl_report *report) {
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        if (report->bumped[player]) {
            return true;
        }
    }
    return false;
}

timeline timeline_of_throw(const match *played, size_t index, const routes *jumps, bool thrown) {
    const snl_report *report = match_report(played, index);
    builder build = {
        .made = {.before = match_game_after(played, index),
                 .after = match_game_after(played, index + 1),
                 .report = *report},
        .square = report->from,
    };
    if (!thrown) {
        add(&build, BEAT_THROW, TIMELINE_THROW_SECONDS, report->from);
    }
    add(&build, BEAT_REST, 0.12f, report->from);
    add_move(&build, design_squares(match_design(played)));
    if (report->landed) {
        add_jumps(&build, match_design(played), jumps);
    }
    if (bumps_anybody(report)) {
        add(&build, BEAT_BUMP, 0.8f, report->to);
    }
    add(&build, report->place ? BEAT_CHEER : BEAT_REST, report->place ? 1.1f : 0.1f, report->to);
    return build.made;
}

void timeline_free(timeline *spent) {
    free(spent->beats);
    *spent = (timeline){0};
}

const beat *timeline_beat_at(const timeline *of, float time) {
    const beat *at = of->beats;
    while (at + 1 < of->beats + of->count && at[1].start <= time) {
        at++;
    }
    return at;
}

float beat_progress(const beat *of, float time) {
    return clampf((time - of->start) / of->seconds, 0, 1);
}

void timeline_squares(const timeline *of, const beat *during, int before[SNL_MAX_PLAYERS],
                      int after[SNL_MAX_PLAYERS]) {
    // A bump is followed only by the closing beat.
    bool closing = during == &of->beats[of->count - 1];
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        before[player] = (closing ? &of->after : &of->before)->squares[player];
        after[player] = during->kind == BEAT_BUMP ? of->after.squares[player] : before[player];
    }
    before[of->report.player] = during->from;
    after[of->report.player] = during->to;
}
