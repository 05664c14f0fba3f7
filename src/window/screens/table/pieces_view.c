#include "pieces_view.h"

#include "board_view.h"
#include "feelings.h"
#include "puff.h"
#include "sprites.h"

void pieces_view_poses(const stage *set, const director *showing, pose *poses) {
    const snl_game *game = match_game(showing->match);
    if (director_beat(showing)) {
        poses_during(set, &showing->move, director_shown_time(showing), poses);
    } else {
        poses_at_rest(set, game->squares, game->players, poses);
    }
    for (int player = 0; player < game->players; player++) {
        poses[player].mood = feelings_of(showing, player);
    }
}

mood pieces_view_blinking(ui *gui, mood feeling, int player) {
    bool blinks = feeling == MOOD_WAITING && ui_has_characters(gui) && ui_ambience(gui) > 0;
    return blinks ? feelings_with_blinks(feeling, gui->now, player) : feeling;
}

static void draw_shadow(ui *gui, pose at) {
    float size = at.height / (1 + at.lift / at.height * 0.5f);
    ui_shadow(
        gui,
        rect_around((point){at.foot.x, at.foot.y - 0.05f * at.height}, 0.95f * size, 0.34f * size),
        0.42f);
}

void pieces_view_draw_one(ui *gui, const seat *of, pose at, float sprite_height) {
    if (at.height < 1) { // swallowed
        return;
    }
    image *picture = ui_character_image(gui, of, at.mood, sprite_height);
    draw_shadow(gui, at);
    if (at.squash == 0 && at.lean == 0 && at.height == sprite_height) {
        // Upright, it is copied pixel for pixel, which keeps it sharp.
        canvas_sprite(gui->canvas, picture,
                      transform_at(roundf(at.foot.x - (float)picture->width / 2),
                                   roundf(at.foot.y - at.lift) - (float)picture->height));
        return;
    }
    float scale = at.height / (float)picture->height;
    point stretch = {scale * (1 + at.squash), scale * (1 - at.squash)};
    point waist = {at.foot.x, at.foot.y - at.lift - 0.4f * at.height * (1 - at.squash)};
    canvas_sprite(gui->canvas, picture,
                  transform_about(picture, (point){0.5f, 0.6f}, waist, stretch, at.lean));
}

static void draw_puff(ui *gui, const stage *set, const director *showing, pose mover) {
    puff_star stars[PUFF_MOST_STARS];
    mover.height = poses_lone_height(set);
    int count = puff_stars(set, &showing->move, director_shown_time(showing), mover, stars);
    for (int i = 0; i < count; i++) {
        if (stars[i].size * mover.height >= 1) {
            ui_star(gui, stars[i].at, stars[i].size * mover.height, stars[i].angle,
                    mover.height / 2);
        }
    }
}

// Between throws a dizzy piece reels, and a sleeping one breathes.
static void fidget(ui *gui, pose *at) {
    if (at->mood == MOOD_DIZZY) {
        at->lean = 0.12f * (float)sin(gui->now * 5) * ui_ambience(gui);
    } else if (at->mood == MOOD_ASLEEP) {
        at->squash = 0.035f * (float)sin(gui->now * 2.2) * ui_ambience(gui);
    }
}

// A halo under the piece whose turn it is, which hops on the spot for a while to be noticed.
static void mark_turn(ui *gui, pose *at, player_color which) {
    float strength = ui_ambience(gui);
    float bounce = fabsf(sinf((float)fmod(gui->now * 3.6, PI)));
    at->lift = 0.13f * at->height * bounce * strength;
    rect halo = rect_around((point){at->foot.x, at->foot.y - 0.1f * at->height}, 1.04f * at->height,
                            0.44f * at->height);
    ui_oval(gui, rect_inset(halo, -0.045f * at->height), color_hex(0xFFFFFF));
    ui_oval(gui, halo, color_mix(ui_piece_color(gui, which), color_hex(0xFFFFFF), 0.2f));
}

void pieces_view_draw(ui *gui, const stage *set, const director *showing) {
    const lineup *players = match_lineup(showing->match);
    snl_game shown = director_shown_game(showing);
    pose poses[SNL_MAX_PLAYERS];
    pose resting[SNL_MAX_PLAYERS];
    pieces_view_poses(set, showing, poses);
    snakes_view_carry(gui, set, showing, poses);
    board_view_keep_in_sight(set, showing, poses);
    poses_at_rest(set, match_game(showing->match)->squares, players->count, resting);
    if (showing->phase == PHASE_READY || showing->phase == PHASE_CHOOSING) {
        mark_turn(gui, &poses[shown.turn], players->seats[shown.turn].color);
    }
    for (int player = 0; player < players->count; player++) {
        poses[player].mood = pieces_view_blinking(gui, poses[player].mood, player);
        if (!director_beat(showing)) {
            fidget(gui, &poses[player]);
        }
    }

    // From the back to the front, and the moving piece last.
    bool drawn[SNL_MAX_PLAYERS] = {false};
    for (int done = 0; done < players->count; done++) {
        int next = 0;
        float least = INFINITY;
        for (int player = 0; player < players->count; player++) {
            float depth =
                poses[player].foot.y +
                (showing->phase == PHASE_MOVING && player == shown.turn ? gui->window.h : 0);
            if (!drawn[player] && depth < least) {
                least = depth;
                next = player;
            }
        }
        drawn[next] = true;
        // A piece that is changing size is scaled from one picture, not drawn anew for each frame.
        bool settled = poses[next].height == resting[next].height;
        pieces_view_draw_one(gui, &players->seats[next], poses[next],
                             settled ? poses[next].height
                                     : fmaxf(poses_lone_height(set), resting[next].height));
    }
    if (director_beat(showing)) {
        draw_puff(gui, set, showing, poses[showing->move.report.player]);
    }
}
