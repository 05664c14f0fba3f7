#include "board_views.h"

static float token_size(const ui *gui, rect card) {
    return fminf(ui_px(gui, 27), roundf(0.42f * card.h));
}

// They pile up from the bottom.
static point slot_of(const ui *gui, rect card, int index) {
    float size = token_size(gui, card);
    float edge = ui_px(gui, 4);
    ui_cut_trailing(gui, &card, ui_px(gui, 8), 0);
    float rise = fminf((card.h - size - 2 * edge) / (SNL_MAX_NUDGES - 1), size);
    return (point){rect_center(ui_cut_trailing(gui, &card, size, 0)).x,
                   card.y + card.h - edge - size / 2 - rise * (float)index};
}

float nudges_view_draw_held(ui *gui, rect card, const snl_game *game, int player, color faint) {
    if (!game->rules.nudges || !snl_game_is_playing(game, player)) {
        return 0;
    }
    float size = token_size(gui, card);
    for (int i = game->nudges[player]; i < SNL_MAX_NUDGES; i++) {
        canvas_disc(gui->canvas, slot_of(gui, card, i), 0.14f * size, color_fade(faint, 0.4f));
    }
    for (int i = 0; i < game->nudges[player]; i++) {
        ui_nudge_token(gui, slot_of(gui, card, i), size, 0, 0, size);
    }
    return size;
}

void nudges_view_draw_flying(ui *gui, const playfield *field, const director *showing,
                             const rect *cards) {
    const beat *playing = director_beat(showing);
    if (!playing || (playing->kind != BEAT_NUDGE && playing->kind != BEAT_TOKEN)) {
        return;
    }
    int player = playing->step.player;
    float t = beat_progress(playing, director_shown_time(showing));
    pose poses[SNL_MAX_PLAYERS];
    pieces_view_poses(field, showing, poses);
    float size = 0.8f * poses_lone_height(field);
    point head = {poses[player].foot.x,
                  fmaxf(poses[player].foot.y - poses[player].height - size / 2, size / 2)};
    bool spent = playing->kind == BEAT_NUDGE;
    int way = spent ? playing->step.number : 0;
    if (field->calm) {
        ui_nudge_token(gui, head, size, way, 0, size);
    } else if (spent) {
        float off = clampf(2 * t - 1, 0, 1);
        point at = {head.x + 1.5f * size * off, head.y - 2.5f * size * off * (2 - off)};
        ui_nudge_token(gui, at, size * ease_spring(3 * t) * (1 - off * off), way, 7 * off, size);
    } else {
        float flown = ease(1.6f * t - 0.6f);
        point slot = slot_of(gui, cards[player], playing->step.number - 1);
        ui_nudge_token(gui, point_mix(head, slot, flown),
                       mixf(size * ease_spring(3 * t), token_size(gui, cards[player]), flown), way,
                       2 * PI * flown, size);
    }
}
