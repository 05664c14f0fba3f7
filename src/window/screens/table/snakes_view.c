#include "board_views.h"
#include "poses.h"
#include "snake_puppet.h"

// On smaller squares, in pixels, swaying would not be seen.
static const float LEAST_SWAYING_CELL = 28;
static const float SWAY_FADE_SECONDS = 0.4f;
// A strength that changed on every frame would repaint every snake on every frame.
static const float SWAY_STEPS = 6;

// What all the snakes can see.
typedef struct scene {
    snake_act act;
    bool calm;
    const beat *catching; // the bite or the way down, or NULL
    float t;              // through that
    point pieces[SNL_MAX_PLAYERS];
    int piece_count;
    float sway;
    double now;
} scene;

static snake_act act_of(const ui *gui) {
    return gui->calm ? ACT_PLAIN : (snake_act)art_theme(gui->look)->snakes.act;
}

static const beat *catching_beat(const director *showing) {
    const beat *playing = director_beat(showing);
    return playing && (playing->kind == BEAT_BITE || playing->kind == BEAT_SLIDE) ? playing : NULL;
}

void snakes_view_carry(const ui *gui, const playfield *field, const director *showing,
                       pose *poses) {
    const beat *playing = catching_beat(showing);
    if (!playing || act_of(gui) == ACT_PLAIN) {
        return;
    }
    int squares[2][SNL_MAX_PLAYERS];
    pose ends[2][SNL_MAX_PLAYERS];
    timeline_squares(&showing->move, playing, squares[0], squares[1]);
    for (int i = 0; i < 2; i++) {
        poses_at_rest(field, squares[i], showing->move.before.players, ends[i]);
    }
    int mover = showing->move.report.player;
    bool gulps = act_of(gui) == ACT_GULP;
    float t = beat_progress(playing, director_shown_time(showing));
    poses[mover] = (gulps ? carried_by_snake : carried_by_slide)(field, playing, t, ends[0][mover],
                                                                 ends[1][mover]);
    poses[mover].mood = !gulps ? MOOD_GLAD : playing->kind == BEAT_BITE ? MOOD_ALARMED : MOOD_DIZZY;
}

static float seconds_of(const snake_feeling *feeling) {
    return feeling->side != 0 ? SNAKE_SULK_SECONDS : SNAKE_SAVOUR_SECONDS;
}

// The snake's own, or else the oldest.
static snake_feeling *feeling_for(snakes_view *view, int square) {
    snake_feeling *oldest = view->feelings;
    for (snake_feeling *each = view->feelings; each < view->feelings + MOST_FEELINGS; each++) {
        if (each->square == square) {
            return each;
        }
        oldest = each->since < oldest->since ? each : oldest;
    }
    return oldest;
}

static void take_to_heart(snakes_view *view, ui *gui, audio *sounds, const playfield *field,
                          const director *showing) {
    const beat *playing = director_beat(showing);
    const route *way =
        playing && playing->from > 0 ? routes_from(field->jumps, playing->from) : NULL;
    if (way && route_is_snake(way) && director_is_playing(showing) && !gui->covered) {
        snake_feeling *feeling = feeling_for(view, playing->from);
        if (playing->kind == BEAT_SLIDE) {
            *feeling = (snake_feeling){playing->from, gui->now, 0};
        } else if (playing->kind == BEAT_HOP && feeling->square != playing->from) {
            float onward = grid_center(field->board.grid, playing->to).x - route_at(way, 0).x;
            *feeling = (snake_feeling){playing->from, gui->now, copysignf(1, onward)};
            if (act_of(gui) == ACT_GULP) {
                sound_play(sounds, SOUND_SULK, 0);
            }
        }
    }
    for (snake_feeling *each = view->feelings; each < view->feelings + MOST_FEELINGS; each++) {
        if (each->square && gui->now - each->since < seconds_of(each)) {
            ui_keep_moving(gui);
        } else {
            *each = (snake_feeling){0};
        }
    }
}

static scene scene_of(snakes_view *view, ui *gui, const playfield *field, const director *showing) {
    scene seen = {act_of(gui), gui->calm, catching_beat(showing), .now = gui->now};
    if (seen.catching) {
        seen.t = beat_progress(seen.catching, director_shown_time(showing));
    }
    if (seen.act == ACT_PLAIN) {
        return seen;
    }
    pose poses[SNL_MAX_PLAYERS];
    pieces_view_poses(field, showing, poses);
    snakes_view_carry(gui, field, showing, poses);
    for (int i = 0; i < match_lineup(showing->match)->count; i++) {
        point middle = {poses[i].foot.x, poses[i].foot.y - poses[i].height / 2};
        if (!rect_contains(field->start, middle)) {
            seen.pieces[seen.piece_count++] = board_place_to_units(&field->board, middle);
        }
    }
    float change = (float)(gui->now - view->drawn_at) / SWAY_FADE_SECONDS;
    view->sway =
        clampf(view->sway + (director_is_playing(showing) ? -change : change / 2), -0.5f, 1);
    view->drawn_at = gui->now;
    // An input's own pass is never painted, and may be the one that opens a dialog.
    bool for_input = view->inputs_seen != gui->inputs;
    view->inputs_seen = gui->inputs;
    if (!gui->covered && !for_input) {
        float strength = field->board.cell >= LEAST_SWAYING_CELL ? ui_ambience(gui) : 0;
        view->shown_sway = floorf(fmaxf(view->sway, 0) * strength * SWAY_STEPS) / SWAY_STEPS;
        view->shown_at = gui->now;
    }
    seen.sway = view->shown_sway;
    return seen;
}

static bool is_catching(const scene *seen, const route *snake) {
    return seen->catching && seen->catching->from == snake->jump.from;
}

static snake_pose pose_of(const snakes_view *view, const scene *seen, const route *snake) {
    if (is_catching(seen, snake)) {
        bool leaving = seen->catching->kind == BEAT_SLIDE;
        return seen->act != ACT_GULP ? snake_pose_startled(seen->t, leaving, seen->calm)
               : leaving             ? snake_pose_swallowing(snake, seen->t)
                                     : snake_pose_gulping(seen->t);
    }
    snake_pose held = {0};
    if (seen->act == ACT_PLAIN) {
        return held;
    }
    snake_pose_watch(&held, snake, seen->pieces, seen->piece_count);
    snake_pose_sway(&held, snake, view->shown_at, seen->sway);
    for (const snake_feeling *each = view->feelings; each < view->feelings + MOST_FEELINGS;
         each++) {
        if (each->square == snake->jump.from && each->side != 0) {
            snake_pose_sulk(&held, (float)(seen->now - each->since), each->side);
        } else if (each->square == snake->jump.from) {
            snake_pose_savour(&held, (float)(seen->now - each->since));
        }
    }
    if (seen->act == ACT_SLIDE) { // only its tower moves
        held.wave = 0;
        held.shift = (point){0, 0};
        held.turn /= 2;
    }
    return held;
}

// It shows through, so that a child never loses sight of it.
static void draw_swallowed(ui *gui, const snake_puppet *snake, const director *showing, float t) {
    const route *way = snake->figure->way;
    const seat *mover = &match_lineup(showing->match)->seats[showing->move.report.player];
    image *piece = ui_character_image(gui, mover, MOOD_ALARMED, 0.5f * snake->layers->place.cell);
    point at =
        board_place_to_pixels(snake->place, route_at(way, snake->pose.bulge_at / way->length));
    float scale = snake->place->cell / snake->layers->place.cell;
    float glow = 0.46f * snake->place->cell;
    canvas_shape(gui->canvas, (shape){.area = rect_around(at, glow, glow),
                                      .radius = glow,
                                      .fill = {255, 255, 255, 190},
                                      .softness = 0.3f * glow});
    canvas_image(
        gui->canvas, piece,
        transform_about(piece, (point){0.5f, 0.5f}, at, (point){scale, scale}, 0.5f * sinf(t * 24)),
        color_fade(color_hex(0xFFFFFF), 0.92f));
}

static void draw_sparkles(ui *gui, const snake_puppet *snake, float t) {
    for (int i = 0; i < CARRIED_SPARKLES; i++) {
        sparkle one = carried_sparkle(snake->figure->way, t, i);
        if (one.size > 0) {
            snake_puppet_draw_sprite(gui, snake, SPRITE_SPARKLE, one.at, one.size, one.angle);
        }
    }
}

static bool is_in_view(const ui *gui, const snake_figure *figure, const board_place *place) {
    rect reach = rect_inset(figure->bounds, -2 * SNAKE_POSE_REACH);
    point corner = board_place_to_pixels(place, (point){reach.x, reach.y});
    rect seen =
        rect_overlap((rect){corner.x, corner.y, reach.w * place->cell, reach.h * place->cell},
                     canvas_clip_area(gui->canvas));
    return seen.w > 0 && seen.h > 0;
}

void snakes_view_draw(snakes_view *view, ui *gui, audio *sounds, const board_layers *layers,
                      const playfield *field, const director *showing) {
    if (act_of(gui) != ACT_PLAIN) {
        take_to_heart(view, gui, sounds, field, showing);
    }
    scene seen = scene_of(view, gui, field, showing);
    snake_puppet *puppets = alloc_zeroed((size_t)layers->snake_count + 1, sizeof *puppets);
    const snake_puppet *star = NULL; // the one that has caught a piece
    int count = 0;
    for (const snake_figure *each = layers->snakes; each < layers->snakes + layers->snake_count;
         each++) {
        if (is_in_view(gui, each, &field->board)) {
            star = is_catching(&seen, each->way) ? &puppets[count] : star;
            puppets[count++] =
                (snake_puppet){layers, each, &field->board, pose_of(view, &seen, each->way)};
        }
    }
    const snake_puppet *bulging = star && star->pose.bulge > 0 ? star : NULL;
    for (int i = 0; i < count; i++) {
        if (&puppets[i] != bulging) {
            snake_puppet_draw_body(gui, &puppets[i]);
        }
    }
    gallery_layers_draw_cutouts(gui, layers, &layers->overlay, &field->board);
    if (bulging) {
        snake_puppet_draw_body(gui, bulging);
    }
    for (int i = 0; i < count; i++) {
        snake_puppet_draw_tail(gui, &puppets[i]);
    }
    if (bulging && seen.t < SNAKE_POP) {
        draw_swallowed(gui, bulging, showing, seen.t);
    }
    for (int i = 0; i < count; i++) {
        if (&puppets[i] != star) {
            snake_puppet_draw_head(gui, &puppets[i]);
        }
    }
    if (star) {
        snake_puppet_draw_head(gui, star);
        if (seen.catching->kind == BEAT_SLIDE && seen.act != ACT_PLAIN) {
            draw_sparkles(gui, star, seen.t);
        }
    }
    free(puppets);
}

bool snakes_view_sounds(const ui *gui, cue which) {
    return which == CUE_GULP ? act_of(gui) == ACT_GULP
                             : which != CUE_POP || act_of(gui) != ACT_PLAIN;
}
