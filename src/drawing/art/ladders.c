// A ladder's picture has three equal parts: its top, a rung that repeats, and its foot.
#include "art_parts.h"

#include "alloc.h"
#include "ribbon.h"

#include <SDL_stdinc.h>

// The picture is wider than the rails, to leave room for what hangs on them.
static const float PICTURE_WIDTH = 1.4f;
static const float SHADOW_DROP = 0.06f;

enum { END_RIBS = 3 };

// From the top down. The route runs from the middle of the foot to the middle of the top.
static ribbon_rib *lay_ribs(const board_job *job, const route *ladder, int count) {
    ribbon_rib *ribs = alloc_zeroed((size_t)count, sizeof *ribs);
    point foot = route_at(ladder, 0);
    point top = route_at(ladder, 1);
    point down = point_scale(point_sub(foot, top), 1 / ladder->length);
    for (int i = 0; i < count; i++) {
        point at = point_mix(top, foot, ((float)i - 0.5f) / (float)(count - 2));
        float part = i == 0 ? 0 : i < count - 2 ? 1 : 2;
        ribs[i] = (ribbon_rib){board_place_to_pixels(job->place, at), down,
                               ladder->width * PICTURE_WIDTH * job->place->cell / 2, part / 3,
                               0.9999f / 3};
    }
    return ribs;
}

static void draw_ladder(const board_job *job, const route *ladder, const image *skin,
                        bool only_crowded_ends) {
    int count = ladder->rungs + 3;
    ribbon_rib *ribs = lay_ribs(job, ladder, count);
    ribbon whole = {.ribs = ribs, .count = count, .skin = skin};
    if (!only_crowded_ends) {
        if (!job->outlines) {
            ribbon_draw_shadow(job->onto, &whole, job->theme->board.shadow,
                               SHADOW_DROP * job->place->cell);
        }
        ribbon_draw(job->onto, &whole);
    }
    for (int end = 0; only_crowded_ends && end < 2; end++) {
        if (ladder->crowded[end]) {
            ribbon_draw(job->onto, &(ribbon){.ribs = end ? ribs : ribs + count - END_RIBS,
                                             .count = END_RIBS,
                                             .skin = skin});
        }
    }
    free(ribs);
}

static int count_kinds(const theme *style) {
    int colors = SDL_max(style->ladders.colors.count, style->ladders.accents.count);
    return SDL_max(colors, style->sprites[SPRITE_LADDER].count);
}

static void draw_all(const board_job *job, bool only_crowded_ends) {
    image *skins[2 * THEME_LIST_MOST] = {0}; // slim ladders have their own
    for (int i = 0; i < routes_count(job->jumps) && board_carry_on(job); i++) {
        const route *ladder = routes_get(job->jumps, i);
        if (route_is_snake(ladder) ||
            (only_crowded_ends && !ladder->crowded[0] && !ladder->crowded[1])) {
            continue;
        }
        int kind = i % count_kinds(job->theme);
        image **skin = &skins[2 * kind + ladder->slim];
        if (!*skin) {
            paints colors = board_paints(job, color_list_at(&job->theme->ladders.colors, kind),
                                         color_list_at(&job->theme->ladders.accents, kind));
            *skin = ribbon_skin(art_picture(job->look, SPRITE_LADDER, kind),
                                ladder->width * PICTURE_WIDTH * job->place->cell, &colors);
        }
        draw_ladder(job, ladder, *skin, only_crowded_ends);
    }
    for (size_t i = 0; i < COUNT_OF(skins); i++) {
        image_release(skins[i]);
    }
}

void ladders_draw(const board_job *job) {
    draw_all(job, false);
}

void ladders_draw_crowded_ends(const board_job *job) {
    draw_all(job, true);
}
