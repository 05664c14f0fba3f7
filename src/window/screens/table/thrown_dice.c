// The dice leave the tray, bounce across the board, lie there to be read, and go back.
#include "table.h"

#include "die_pose.h"
#include "hash.h"

static const float LYING_SECONDS = 0.75f;
static const float HOMING_SECONDS = 0.28f;
// Of the board's shorter side: the room of a die that lies alone, and of each of two.
static const float ALONE = 0.31f, PAIRED = 0.26f;

static float room_of(const table *of, int count) {
    rect frame = board_place_frame(&of->layout.board);
    return roundf(fminf(frame.w, frame.h) * (count == 1 ? ALONE : PAIRED));
}

static point on_board(const table *of, point share) {
    rect frame = board_place_frame(&of->layout.board);
    return (point){frame.x + share.x * frame.w, frame.y + share.y * frame.h};
}

// How far dice that lay there would be from every piece, and from all that the mover can reach.
static float clearance(const table *of, point at, int count) {
    snl_game shown = director_shown_game(of->director);
    int last = design_squares(match_design(of->director->match));
    int from = shown.squares[shown.turn];
    int reach = count * shown.rules.sides + 1;
    float wider = (float)(count - 1) * room_of(of, count) / 2;
    float least = INFINITY;
    for (int i = 0; i < shown.players + reach; i++) {
        int square = i < shown.players ? shown.squares[i] : from + 1 + i - shown.players;
        if (square >= 1 && square <= last) {
            point gap = point_sub(rect_center(playfield_square(&of->field, square)), at);
            least = fminf(least, fmaxf(fabsf(gap.x) - wider, fabsf(gap.y)));
        }
    }
    return least;
}

// Clear of the play above all; then a long way from the tray, and seldom twice the same.
static point choose_landing(const table *of, shown_dice shown) {
    enum { ACROSS = 5 };
    float room = room_of(of, shown.dice.count);
    float edge = shown.dice.count == 1 ? 0.22f : 0.3f;
    snl_generator random = {shown.variety}; // its own, so that nothing cosmetic draws from the die
    point best = {0.5f, 0.5f};
    float most = -INFINITY;
    for (int row = 0; row < ACROSS; row++) {
        for (int column = 0; column < ACROSS; column++) {
            point share = {mixf(edge, 1 - edge, (float)column / (ACROSS - 1)),
                           mixf(0.24f, 0.78f, (float)row / (ACROSS - 1))};
            point at = on_board(of, share);
            float worth = 8 * fminf(clearance(of, at, shown.dice.count), 0.8f * room) +
                          0.5f * point_distance(at, rect_center(of->dice)) -
                          0.6f * point_distance(at, on_board(of, (point){0.5f, 0.5f})) +
                          room * (float)snl_generator_face(&random, 100) / 200;
            best = worth > most ? share : best;
            most = fmaxf(most, worth);
        }
    }
    return best;
}

static shown_dice dice_of(const table *of) {
    const director *showing = of->director;
    const snl_game *game = match_game(showing->match);
    int sides = game->rules.sides;
    size_t throws = match_throw_count(showing->match);
    bool pending = showing->phase == PHASE_THROWING || showing->phase == PHASE_CHOOSING;
    // A throw that waits for a pick or an answer is not in the log yet.
    shown_dice shown = {showing->dice, sides, director_tumble(showing),
                        (unsigned)(throws + (pending || showing->unanswered)), 0};
    if (shown.dice.count == 0) {
        shown.dice = (snl_dice){snl_game_dice_count(game), {sides, sides - 1}};
    } else if (!pending && shown.tumble == 1 && game->rules.dice == SNL_DICE_PICK &&
               shown.dice.faces[0] != shown.dice.faces[1]) {
        const snl_report *last =
            showing->move.count ? &showing->move.report : match_last_report(showing->match);
        shown.unused = last->steps - last->nudge == shown.dice.faces[0] ? 2 : 1;
    }
    return shown;
}

static rect tray_of(const table *of, const ui *gui) {
    return rect_around(rect_center(of->dice), of->dice.w, fminf(of->dice.h, ui_px(gui, 190)));
}

// At normal speed. Less than 0 until they have settled.
static float seconds_lain(const table *of, const ui *gui) {
    return (float)(gui->now - of->thrown.settles_at) * of->thrown.speed;
}

// An undo calls them back at once.
static bool are_out(const table *of, const ui *gui, shown_dice shown) {
    return of->thrown.settles_at > 0 && of->thrown.variety == shown.variety && !gui->calm &&
           seconds_lain(of, gui) < LYING_SECONDS + HOMING_SECONDS;
}

static uint64_t key_of_glow(float room) {
    return hash_number(hash_text(HASH_START, "die's glow"), (int)room);
}

void table_draw_dice(table *of, ui *gui) {
    shown_dice shown = dice_of(of);
    float room = room_of(of, shown.dice.count);
    dice_view_keep_ready(gui, room);
    dice_view_keep_ready(gui, dice_view_spot(gui, tray_of(of, gui), 0, shown.dice.count).w);
    image_cache_find(gui->images, key_of_glow(room));
    if (shown.tumble < 1) {
        bool fresh = !are_out(of, gui, shown);
        float speed = of->director->speed;
        of->thrown = (thrown_dice){
            .variety = shown.variety,
            .thrower = director_shown_game(of->director).turn,
            .landing = fresh ? choose_landing(of, shown) : of->thrown.landing,
            .speed = speed,
            .settles_at = gui->now + (1 - shown.tumble) * TIMELINE_THROW_SECONDS / speed};
    }
    if (!are_out(of, gui, shown)) {
        dice_view_draw(gui, tray_of(of, gui), shown, of->lit_pips);
        return;
    }
    for (int i = 0; i < shown.dice.count; i++) {
        rect spot = dice_view_spot(gui, tray_of(of, gui), i, shown.dice.count);
        canvas_box(gui->canvas, rect_inset(spot, 0.16f * spot.w), 0.14f * spot.w,
                   color_fade(gui->palette->panel_text, 0.1f));
    }
}

// A glow of the thrower's colour sets a die off from any board.
static void draw_glow(ui *gui, point at, float room, color ink) {
    int side = (int)(1.06f * room);
    shape glow = {.area = rect_inset((rect){0, 0, (float)side, (float)side}, 0.06f * room),
                  .radius = 0.26f * room,
                  .softness = 0.11f * room};
    canvas_image(gui->canvas,
                 UI_CACHED(gui, key_of_glow(room), image_mask_of_shape(side, side, glow)),
                 transform_at(roundf(at.x - (float)side / 2), roundf(at.y - (float)side / 2)), ink);
}

static void draw_stars(ui *gui, point at, float room, float lain) {
    float out = lain / 0.35f;
    for (int i = 0; i < 8 && out > 0 && out < 1; i++) {
        float angle = PI * ((float)i + 0.5f) / 4;
        float reach = room * (0.58f + 0.24f * out * (2 - out));
        ui_star(gui, point_add(at, (point){reach * cosf(angle), reach * sinf(angle)}),
                0.2f * room * sinf(PI * sqrtf(out)), 2 * out, 0.2f * room);
    }
}

void table_draw_thrown_dice(const table *of, ui *gui) {
    shown_dice shown = dice_of(of);
    if (!are_out(of, gui, shown)) {
        return;
    }
    int count = shown.dice.count;
    float room = room_of(of, count);
    float lain = shown.tumble < 1 ? (shown.tumble - 1) * TIMELINE_THROW_SECONDS
                                  : fmaxf(seconds_lain(of, gui), 0);
    float home = ease((lain - LYING_SECONDS) / HOMING_SECONDS);
    float out = die_travel_at(shown.tumble) * (1 - home);
    rect row = rect_around(on_board(of, of->thrown.landing), room * (float)count, room);
    color ink =
        ui_piece_color(gui, match_lineup(of->director->match)->seats[of->thrown.thrower].color);
    // It goes out as they start to leave.
    float glow = ease((lain + 0.08f) / 0.16f) * (1 - ease(8 * home));
    for (int i = 0; i < count; i++) {
        if (glow > 0 && shown.unused != i + 1) {
            draw_glow(gui, rect_center(dice_view_spot(gui, row, i, count)), room,
                      color_fade(ink, glow));
        }
        draw_stars(gui, rect_center(dice_view_spot(gui, row, i, count)), room, lain);
    }
    for (int i = 0; i < count; i++) {
        rect from = dice_view_spot(gui, tray_of(of, gui), i, count);
        point to = rect_center(dice_view_spot(gui, row, i, count));
        point at = point_mix(rect_center(from), to, out);
        // Two dice part in the air, and roll together again.
        at.y += (float)(2 * i + 1 - count) * 0.4f * room * sinf(PI * shown.tumble);
        dice_view_draw_one(gui, at, room, mixf(from.w / room, 1, fminf(2 * out, 1)), shown, i);
    }
    if (lain < 0.35f || lain >= LYING_SECONDS) {
        ui_keep_moving(gui);
    } else {
        ui_wake_at(gui, of->thrown.settles_at + LYING_SECONDS / of->thrown.speed);
    }
}
