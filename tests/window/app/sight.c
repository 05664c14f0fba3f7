#include "sight.h"

#include "face.h"
#include "hash.h"
#include "people.h"
#include "sprites.h"
#include "testing.h"

static uint32_t pixel_of(const image *drawn, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < drawn->width && y < drawn->height;
    return inside ? ((const uint32_t *)drawn->pixels)[y * drawn->stride / 4 + x] : 0;
}

static uint32_t seen_at(const rig *game, int x, int y) {
    return pixel_of(display_frame(game->app->window), x, y) & 0xFFFFFF;
}

uint64_t sight_hash(const image *drawn) {
    uint64_t hash = HASH_START;
    for (int y = 0; y < drawn->height; y++) {
        for (int x = 0; x < drawn->width; x++) {
            hash = hash_number(hash, pixel_of(drawn, x, y) & 0xFFFFFF);
        }
    }
    return hash;
}

int sight_count(const rig *game, rect area, color ink) {
    uint32_t wanted = (uint32_t)ink.r << 16 | (uint32_t)ink.g << 8 | ink.b;
    int count = 0;
    for (int y = (int)area.y; y < (int)(area.y + area.h); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.w); x++) {
            count += seen_at(game, x, y) == wanted;
        }
    }
    return count;
}

// Of the sprite's solid pixels.
static float share_seen(const rig *game, const image *drawn, int left, int top) {
    int solid = 0;
    int seen = 0;
    for (int y = 0; y < drawn->height; y++) {
        for (int x = 0; x < drawn->width; x++) {
            uint32_t pixel = pixel_of(drawn, x, y);
            solid += pixel >> 24 == 0xFF;
            seen += pixel == (0xFF000000 | seen_at(game, left + x, top + y));
        }
    }
    return (float)seen / (float)SDL_max(solid, 1);
}

// Whether a quarter of the pixels down the middle agree, which rules out most places quickly.
static bool is_worth_a_look(const rig *game, const image *drawn, int left, int top) {
    const image *frame = display_frame(game->app->window);
    int x = drawn->width / 2;
    int agreeing = 0;
    for (int y = 0; y < drawn->height; y++) {
        agreeing += pixel_of(drawn, x, y) == (0xFF000000 | pixel_of(frame, left + x, top + y));
    }
    return agreeing > drawn->height / 4;
}

// The picture is looked for with its foot anywhere on the square.
static float best_share(const rig *game, const image *drawn, rect square) {
    float best = 0;
    for (int foot = (int)ceilf(square.y + square.h); foot >= (int)square.y && best < 0.9f; foot--) {
        for (int x = (int)square.x; x <= (int)(square.x + square.w); x++) {
            int left = x - drawn->width / 2;
            int top = foot - drawn->height;
            if (is_worth_a_look(game, drawn, left, top)) {
                best = fmaxf(best, share_seen(game, drawn, left, top));
            }
        }
    }
    return best;
}

// Only the size comes from the poses, and any mood will do.
float sight_of_piece(const rig *game, const int *squares, int player) {
    const playfield *field = &rig_table(game)->field;
    const lineup *players = match_lineup(rig_match(game));
    pose poses[SNL_MAX_PLAYERS];
    poses_at_rest(field, squares, players->count, poses);
    const seat *who = &players->seats[player];
    image *face = ui_has_face(game->gui, who) ? face_read(people_face_path(who).text) : NULL;
    float best = 0;
    for (mood feeling = 0; feeling < MOOD_COUNT && best < 0.9f; feeling++) {
        image *drawn = art_character_with_face(game->gui->look, who, face, feeling,
                                               (int)fmaxf(roundf(poses[player].height), 2));
        best = fmaxf(best, best_share(game, drawn, playfield_square(field, squares[player])));
        image_release(drawn);
    }
    image_release(face);
    return best;
}

static bool is_crowded(const snl_game *engine, int player) {
    for (int other = 0; other < engine->players; other++) {
        if (other != player && engine->squares[other] == engine->squares[player]) {
            return engine->squares[player] != 0; // on the pad each has a spot of its own
        }
    }
    return false;
}

// On a board that is zoomed in, such a piece stands on the frame instead.
static bool is_out_of_view(const rig *game, int square) {
    const board_place *place = &rig_table(game)->field.board;
    return square > 0 && place->porthole.w > 0 &&
           !rect_contains(rect_inset(place->porthole, place->margin + place->cell / 2 - 1),
                          rect_center(board_place_square(place, square)));
}

void sight_assert_pieces(const rig *game) {
    const snl_game *engine = match_game(rig_match(game));
    for (int player = 0; player < engine->players; player++) {
        if (engine->left[player] || is_out_of_view(game, engine->squares[player])) {
            continue;
        }
        float share = sight_of_piece(game, engine->squares, player);
        // Neighbours in a crowd, and their shadows, cover more of it.
        if (share < (is_crowded(engine, player) ? 0.4f : 0.6f)) {
            fail_msg("only %.0f%% of player %d shows on square %d", 100.0 * share, player + 1,
                     engine->squares[player]);
        }
    }
}
