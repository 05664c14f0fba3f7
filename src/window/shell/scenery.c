// The backdrop, and the things in it that answer a click.
#include "shell_parts.h"

#include "art.h"
#include "hash.h"

static const double ACT_SECONDS = 1.5;
// The share of its act for which a thing that leaves is on its way. Then it grows back.
static const float AWAY = 0.7f;
enum { SPARKLES = 7 };

typedef struct prop_pose {
    point shift; // in shorter sides of the window
    point scale;
    float angle;
} prop_pose;

static prop_pose leaving(prop_act act, float t) {
    if (t >= AWAY) {
        float back = (t - AWAY) / (1 - AWAY);
        float size = ease(back) + 0.25f * sinf(back * PI) * back;
        return (prop_pose){.scale = {size, size}};
    }
    float gone = t / AWAY;
    float size = ease((1 - gone) * 6);
    return act == PROP_FALL
               ? (prop_pose){{0.03f * gone, 0.62f * gone * (gone - 0.2f)}, {size, size}, 7 * gone}
               : (prop_pose){{0.018f * sinf(gone * 9), -0.36f * gone * gone},
                             {size, size},
                             0.2f * sinf(gone * 9)};
}

static prop_pose pose_at(prop_act act, float t) {
    float swell = 1 + 0.15f * sinf(t * PI);
    float hop = fabsf(sinf(fminf(t / 0.6f, 1) * 2 * PI));
    switch (act) {
    case PROP_HOP:
        return (prop_pose){{0, -0.024f * hop}, {1 - 0.05f * hop, 1 + 0.08f * hop}, -0.12f * hop};
    case PROP_SWING: return (prop_pose){{0, 0}, {1, 1}, 0.5f * sinf(t * 6 * PI) * (1 - t)};
    case PROP_SPIN: return (prop_pose){{0, 0}, {swell, swell}, 2 * PI * ease(t * 1.2f)};
    case PROP_FALL:
    case PROP_FLOAT: break;
    }
    return leaving(act, t);
}

static image *sprite_of(ui *gui, sprite which) {
    uint64_t key = HASH_VALUE(hash_number(hash_text(HASH_START, "prop"), which), gui->window);
    image *found = image_cache_find(gui->images, key);
    image *made = found ? NULL : art_prop_sprite(gui->look, which, gui->window);
    return made ? image_cache_keep(gui->images, key, made) : found;
}

static void draw_posed(ui *gui, image *picture, point home, prop_pose pose) {
    point at = point_add(home, point_scale(pose.shift, fminf(gui->window.w, gui->window.h)));
    canvas_sprite(gui->canvas, picture,
                  transform_about(picture, (point){0.5f, 0.5f}, at, pose.scale, pose.angle));
}

// Each flies out from where the thing was when it was shed, which makes a trail behind one that
// moves.
static void draw_sparkles(ui *gui, image *sparkle, point home, prop_act act, float t) {
    bool trails = act == PROP_FALL || act == PROP_FLOAT;
    for (int i = 0; i < SPARKLES; i++) {
        float born = 0.6f * (float)i / (SPARKLES - 1);
        float age = (t - born) / 0.4f;
        if (age > 0 && age < 1) {
            float heading = -1.2f + 2.4f * (float)i;
            float flown = trails ? 0.025f * age : 0.05f + 0.06f * age;
            float size = ease(age * 5) * ease((1 - age) * 3);
            point from = trails ? pose_at(act, born).shift : (point){0, 0};
            draw_posed(
                gui, sparkle, home,
                (prop_pose){point_add(from, (point){flown * cosf(heading), flown * sinf(heading)}),
                            {size, size},
                            0.5f * sinf(heading + 4 * age)});
        }
    }
}

static void draw_acting(ui *gui, int index, image *resting, rect area, float t) {
    prop_act act = (prop_act)art_theme(gui->look)->props[index].act;
    image *answer = t < 0.75f ? sprite_of(gui, (sprite)(SPRITE_PROP_ANSWER + index)) : NULL;
    image *sparkle = gui->calm ? NULL : sprite_of(gui, (sprite)(SPRITE_PROP_SPARKLE + index));
    draw_posed(gui, answer ? answer : resting, rect_center(area),
               gui->calm ? (prop_pose){.scale = {1, 1}} : pose_at(act, t));
    if (sparkle) {
        draw_sparkles(gui, sparkle, rect_center(area), act, t);
    }
    ui_keep_moving(gui);
}

void scenery_show(shell *app) {
    static const sound_name SOUNDS[] = {[VOICE_CHIME] = SOUND_CHIME,
                                        [VOICE_SQUAWK] = SOUND_SQUAWK,
                                        [VOICE_TWINKLE] = SOUND_TWINKLE,
                                        [VOICE_BOING] = SOUND_BOING};
    ui *gui = app->gui;
    gallery_bare_backdrop(app->pictures, gui, ID("backdrop"));
    int clicked = -1;
    for (int i = 0; i < THEME_PROPS; i++) {
        rect area = art_prop_area(gui->look, i, gui->window);
        image *resting = area.w > 0 ? gallery_prop(app->pictures, gui, i) : NULL;
        double left = app->own->props_act_until[i] - gui->now;
        if (resting && left > 0) {
            draw_acting(gui, i, resting, area, (float)(1 - left / ACT_SECONDS));
        } else if (resting) {
            canvas_sprite(gui->canvas, resting, transform_onto(resting, area));
        }
        clicked = rect_contains(area, gui->pointer) ? i : clicked;
    }
    if (!shell_top(app)->kind->dialog && gui->event.kind == INPUT_PRESS && !gui->hot.name &&
        clicked >= 0) {
        sound_play(app->sounds, SOUNDS[art_theme(gui->look)->props[clicked].voice], 0);
        if (app->own->props_act_until[clicked] <= gui->now) {
            app->own->props_act_until[clicked] = gui->now + ACT_SECONDS;
        }
        ui_keep_moving(gui);
    }
}
