#include "art.h"
#include "board_views.h"
#include "director.h"
#include "grid.h"
#include "poses.h"

void pieces_view_poses(const playfield *field, const director *showing, pose *poses) {
    const snl_game *game = match_game(showing->match);
    if (director_beat(showing)) {
        poses_during(field, &showing->move, director_shown_time(showing), poses);
    } else {
        poses_at_rest(field, game->squares, game->players, poses);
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

static void draw_puff(ui *gui, const playfield *field, const director *showing, pose mover) {
    puff_star stars[PUFF_MOST_STARS];
    mover.height = poses_lone_height(field);
    int count = puff_stars(field, &showing->move, director_shown_time(showing), mover, stars);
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

static image *render_backlight(color own, int side, bool has_turn) {
    color white = color_hex(0xFFFFFF);
    const struct {
        float width;
        color fill;
    } discs[] = {{1, color_fade(own, has_turn ? 0.5f : 0)},
                 {0.86f, white},
                 {0.81f, own},
                 {0.69f, color_mix(own, white, 0.72f)}};
    image *made = image_create(IMAGE_TRANSLUCENT, side, side);
    for (size_t i = 0; i < COUNT_OF(discs); i++) {
        float width = discs[i].width * (float)side;
        image_draw_shape(made, &(shape){.area = rect_around(rect_center(made->clip), width, width),
                                        .radius = width,
                                        .fill = discs[i].fill});
    }
    return made;
}

// A ring of its colour round a pale disc, which nothing else on a board has. In a crowd it is
// tighter, to keep off the next square's number and words.
static void draw_backlight(ui *gui, pose at, player_color which, bool has_turn, bool crowded) {
    int side = 2 * (int)ceilf((crowded ? 0.63f : 0.7f) * at.height);
    const int facts[] = {(int)which, side, has_turn};
    uint64_t key = HASH_VALUE(hash_text(HASH_START, "backlight"), facts);
    ui_centered(gui, rect_around((point){at.foot.x, at.foot.y - 0.46f * at.height}, 0, 0),
                UI_CACHED(gui, key, render_backlight(ui_piece_color(gui, which), side, has_turn)));
}

// A square's number goes over the pieces on it. Where it would hide a face, it is only over their
// rings: in the middle of the goal, and on a square that is smaller than a piece.
static void draw_numbers(ui *gui, const board_view *board, const playfield *field,
                         const director *showing, bool over_bodies) {
    snl_game shown = director_shown_game(showing);
    for (int player = 0; player < shown.players; player++) {
        int square = shown.squares[player];
        bool first = true;
        for (int other = 0; other < shown.players; other++) {
            first &= other >= player || shown.squares[other] != square;
        }
        bool has_room = square != snl_board_goal(shown.board) &&
                        poses_lone_height(field) <= 1.1f * field->board.cell;
        if (square > 0 && first && has_room == over_bodies) {
            board_view_draw_number(board, gui, match_design(showing->match), &field->board, square);
        }
    }
}

static int crowd_on(const snl_game *game, int square) {
    int crowd = 0;
    for (int player = 0; player < game->players; player++) {
        crowd += game->squares[player] == square;
    }
    return crowd;
}

void pieces_view_draw(ui *gui, const board_view *board, const playfield *field,
                      const director *showing) {
    const lineup *players = match_lineup(showing->match);
    snl_game shown = director_shown_game(showing);
    pose poses[SNL_MAX_PLAYERS];
    pose resting[SNL_MAX_PLAYERS];
    pieces_view_poses(field, showing, poses);
    snakes_view_carry(gui, field, showing, poses);
    board_view_keep_in_sight(field, showing, poses);
    poses_at_rest(field, match_game(showing->match)->squares, players->count, resting);
    bool awaited = showing->phase == PHASE_READY || showing->phase == PHASE_CHOOSING;
    for (int player = 0; player < players->count; player++) {
        bool moving = poses[player].lift > 0 || // it has been bumped
                      (director_beat(showing) && player == showing->move.report.player);
        bool has_turn = awaited && player == shown.turn;
        // Rings in the largest crowds would reach the next square's number.
        bool has_room = shown.squares[player] > 0 && crowd_on(&shown, shown.squares[player]) <= 4;
        if (!moving && !shown.left[player] && (has_room || has_turn)) {
            draw_backlight(gui, poses[player], players->seats[player].color, has_turn,
                           shown.squares[player] > 0 &&
                               poses[player].height < poses_lone_height(field));
        }
    }
    draw_numbers(gui, board, field, showing, false);
    if (awaited) { // it hops on the spot for a while, to be noticed
        float bounce = fabsf(sinf((float)fmod(gui->now * 3.6, PI)));
        poses[shown.turn].lift = 0.13f * poses[shown.turn].height * bounce * ui_ambience(gui);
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
        if (shown.left[next]) {
            continue;
        }
        // A piece that is changing size is scaled from one picture, not drawn anew for each frame.
        bool settled = poses[next].height == resting[next].height;
        pieces_view_draw_one(gui, &players->seats[next], poses[next],
                             settled ? poses[next].height
                                     : fmaxf(poses_lone_height(field), resting[next].height));
    }
    draw_numbers(gui, board, field, showing, true);
    if (director_beat(showing)) {
        draw_puff(gui, field, showing, poses[showing->move.report.player]);
    }
}

static const snl_special MISS_TURN = {.kind = SNL_SPECIAL_MISS_TURN};

// In heights of a lone piece.
static const float RAISED_SIZE = 1.1f, BADGE_SIZE = 0.48f;

static image *sign_image(ui *gui, snl_special special, point heading, float size) {
    int pixels = (int)fmaxf(roundf(size), 2);
    const int facts[] = {(int)special.kind, special.distance, (int)heading.x, (int)heading.y,
                         pixels};
    uint64_t key = HASH_VALUE(hash_text(HASH_START, "sign"), facts);
    return UI_CACHED(gui, key, art_sign_heading(gui->look, special, heading, pixels, false));
}

void pieces_view_draw_missed_turn(ui *gui, rect area) {
    image *sign = sign_image(gui, MISS_TURN, (point){0}, fminf(area.w, area.h));
    ui_centered(gui, area, sign);
}

// Over the piece's head, or beside it where the window ends.
static point raised_place(const ui *gui, pose at, float size) {
    point place = {at.foot.x, at.foot.y - at.lift - at.height - 0.5f * size};
    float hidden = fmaxf(size / 2 - place.y, 0);
    float aside = fminf(2 * hidden, size);
    return (point){clampf(place.x + aside, size / 2, gui->window.w - size / 2), place.y + hidden};
}

static rect badge_area(const playfield *field, pose at) {
    float size = BADGE_SIZE * poses_lone_height(field);
    return rect_around(
        (point){at.foot.x + 0.36f * at.height, at.foot.y - at.lift - 0.9f * at.height}, size, size);
}

// It jumps from `home` when `rise` goes from 0 to 1, and is gone when `opacity` reaches 0.
static void draw_raised(ui *gui, const playfield *field, image *sign, rect home, pose at,
                        float rise, float angle, float opacity) {
    float size = (float)sign->width;
    float up = field->calm ? 1 : ease_spring(rise);
    float scale = mixf(home.w / size, 1, up);
    point place = point_mix(rect_center(home), raised_place(gui, at, size), up);
    canvas_image(gui->canvas, sign,
                 transform_about(sign, (point){0.5f, 0.5f}, place, (point){scale, scale},
                                 field->calm ? 0 : angle),
                 color_fade(color_hex(0xFFFFFF), clampf(opacity, 0, 1)));
}

static bool is_acting(const beat *playing) {
    return playing->step.kind == SNL_STEP_SPECIAL &&
           (playing->kind == BEAT_SIGN || playing->kind == BEAT_STRIDE ||
            playing->kind == BEAT_DOZE || playing->kind == BEAT_TWIRL ||
            playing->kind == BEAT_RETURN);
}

static void draw_acting(ui *gui, const playfield *field, const director *showing, pose at,
                        float t) {
    const board_design *design = match_design(showing->match);
    const beat *playing = director_beat(showing);
    int square = playing->step.from;
    rect area = playfield_square(field, square);
    rect spot = sign_spot(design, square);
    rect home = {area.x + spot.x * area.w, area.y + spot.y * area.h, spot.w * area.w,
                 spot.h * area.h};
    // It points the way that the piece is going, round the ends of the rows too.
    int next = square + (playing->step.to > square ? 1 : -1);
    bool is_striding = playing->kind == BEAT_STRIDE;
    point heading = point_sub(grid_center(field->board.grid, is_striding ? playing->to : next),
                              grid_center(field->board.grid, is_striding ? playing->from : square));
    image *sign = sign_image(gui, snl_board_special_on(design->board, square), heading,
                             RAISED_SIZE * poses_lone_height(field));
    bool is_last = playing->kind != BEAT_SIGN && playing->to == playing->step.to;
    float angle = playing->kind == BEAT_TWIRL  ? PI * (1 - cosf(PI * t))
                  : playing->kind == BEAT_DOZE ? 0.2f * sinf(2 * PI * t)
                                               : 0;
    draw_raised(gui, field, sign, home, at, playing->kind == BEAT_SIGN ? 1.5f * t : 1, angle,
                is_last ? 4 * (1 - t) : 1);
}

void pieces_view_draw_signs(ui *gui, const playfield *field, const director *showing) {
    if (!snl_board_plan_of(match_game(showing->match)->board).special_count) {
        return;
    }
    snl_game shown = director_shown_game(showing);
    const beat *playing = director_beat(showing);
    float t = playing ? beat_progress(playing, director_shown_time(showing)) : 0;
    pose poses[SNL_MAX_PLAYERS];
    pieces_view_poses(field, showing, poses);
    int passed = playing && playing->kind == BEAT_PASS ? playing->step.player : -1;
    for (int player = 0; player < shown.players; player++) {
        if (shown.must_miss[player] && player != passed) {
            pieces_view_draw_missed_turn(gui, badge_area(field, poses[player]));
        }
    }
    if (passed >= 0) {
        image *sign =
            sign_image(gui, MISS_TURN, (point){0}, RAISED_SIZE * poses_lone_height(field));
        draw_raised(gui, field, sign, badge_area(field, poses[passed]), poses[passed], 3 * t,
                    0.2f * sinf(2 * PI * t), 5 * (1 - t));
    } else if (playing && is_acting(playing)) {
        draw_acting(gui, field, showing, poses[playing->step.player], t);
    }
}
