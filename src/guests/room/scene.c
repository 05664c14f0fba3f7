#include "scene.h"

#include "alloc.h"
#include "hash.h"
#include "json.h"
#include "lineup.h"
#include "theme.h"

#include <inttypes.h>
#include <string.h>

enum { BOARD_PIXELS = 1280, LARGE_BOARD_PIXELS = 2048, LARGE_BOARD_SIDE = 16, JUMP_POINTS = 33 };

static snl_rules rules_of(const room_view *view) {
    return view->game ? match_game(view->game->match)->rules : snl_rules_default();
}

int scene_sides(const room_view *view) {
    return rules_of(view).sides;
}

uint64_t scene_id(const room_view *view) {
    // A theme that is loaded again has a new address, and may have new pictures.
    uint64_t id = hash_text(hash_number(HASH_START, (intptr_t)view->world), view->world->folder);
    id = hash_number(hash_number(id, view->calm), scene_sides(view));
    id = hash_number(id, rules_of(view).dice);
    for (int i = 0; i < PLAYER_COLOR_COUNT; i++) {
        id = view->faces[i] ? hash_text(hash_number(id, i), view->faces[i]) : id;
    }
    if (view->game) {
        id = hash_number(id, (int64_t)design_hash_layout(view->game->drawn));
        id = hash_text(id, view->game->drawn->name);
    }
    return id;
}

phrase scene_picture_name(uint64_t id, scene_picture which) {
    switch (which.subject) {
    case SCENE_BACKDROP: return phrase_of("art/%" PRIx64 "/backdrop.png", id);
    case SCENE_BOARD: return phrase_of("art/%" PRIx64 "/board.png", id);
    case SCENE_CHARACTER:
        return phrase_of("art/%" PRIx64 "/character-%d-%d.png", id, (int)which.color, which.number);
    case SCENE_SQUARE: return phrase_of("art/%" PRIx64 "/square-%d.png", id, which.number);
    case SCENE_QUESTION: // the file's own name may well be the answer
        return phrase_of("art/%" PRIx64 "/question-%" PRIx64 ".png", id, hash_text(id, which.file));
    case SCENE_DIE: break;
    }
    return phrase_of("art/%" PRIx64 "/die-%d.png", id, which.number);
}

static bool is_called(const char *name, uint64_t id, scene_picture which, scene_picture *found) {
    *found = which;
    return strcmp(name, scene_picture_name(id, which).text) == 0;
}

enum { SHOWN_PICTURES = QUESTION_CHOICES + 2 };

static void list_shown_pictures(const runner *game, const char *files[SHOWN_PICTURES]) {
    open_question asked = game ? game->question : (open_question){0};
    files[0] = asked.posed.picture;
    files[1] = open_question_is_revealed(&asked) ? asked.posed.answer_picture : NULL;
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        files[2 + i] = asked.posed.choice_pictures[i];
    }
}

bool scene_find_picture(const room_view *view, const char *name, scene_picture *found) {
    uint64_t id = scene_id(view);
    bool known =
        is_called(name, id, (scene_picture){.subject = SCENE_BACKDROP}, found) ||
        (view->game && is_called(name, id, (scene_picture){.subject = SCENE_BOARD}, found));
    for (int i = 0; i < PLAYER_COLOR_COUNT * CHARACTER_COUNT && !known; i++) {
        scene_picture each = {SCENE_CHARACTER, (player_color)(i / CHARACTER_COUNT),
                              .number = i % CHARACTER_COUNT};
        known = is_called(name, id, each, found);
    }
    int squares = view->game ? design_squares(view->game->drawn) : 0;
    for (int square = 1; square <= squares && !known; square++) {
        known = design_picture(view->game->drawn, square) &&
                is_called(name, id, (scene_picture){SCENE_SQUARE, .number = square}, found);
    }
    for (int face = 1; face <= scene_sides(view) && !known; face++) {
        known = is_called(name, id, (scene_picture){.subject = SCENE_DIE, .number = face}, found);
    }
    const char *files[SHOWN_PICTURES];
    list_shown_pictures(view->game, files);
    for (int i = 0; i < SHOWN_PICTURES && !known; i++) {
        known = files[i] &&
                is_called(name, id, (scene_picture){SCENE_QUESTION, .file = files[i]}, found);
    }
    return known;
}

board_place scene_board_place(const board_design *design, point *size) {
    grid squares = grid_of(design);
    bool large = squares.columns > LARGE_BOARD_SIDE || squares.rows > LARGE_BOARD_SIDE;
    float side = large ? LARGE_BOARD_PIXELS : BOARD_PIXELS;
    board_place place = board_place_fit(squares, (rect){0, 0, side, side});
    rect frame = board_place_bounds(&place);
    place.origin = (point){place.origin.x - frame.x, place.origin.y - frame.y};
    *size = (point){ceilf(frame.w), ceilf(frame.h)};
    return place;
}

// It lies below the picture, and its first stretch is for the word START.
static rect start_pad(const board_place *place, point size) {
    float thick = fminf(fmaxf(size.x, size.y) / 10, fminf(1.2f * place->cell, size.x / 4));
    return (rect){0, size.y + thick / 8, fminf(7 * thick, size.x), thick};
}

playfield scene_playfield(const runner *game) {
    point size;
    playfield field = {.board = scene_board_place(game->drawn, &size), .jumps = game->jumps};
    rect pad = start_pad(&field.board, size);
    field.start = (rect){pad.x + 1.5f * pad.h, pad.y, pad.w - 1.6f * pad.h, 0.95f * pad.h};
    return field;
}

static void add_rounded(cJSON *to, const char *key, const float *numbers, int count) {
    cJSON *list = json_add_list(to, key);
    for (int i = 0; i < count; i++) {
        json_number(list, NULL, (int)lroundf(numbers[i]));
    }
}

void scene_add_pose(cJSON *to, const char *key, pose at) {
    float parts[] = {at.foot.x, at.foot.y, at.height, at.lift, at.lean * 180 / PI, at.squash * 100};
    int count = COUNT_OF(parts);
    while (count > 3 && lroundf(parts[count - 1]) == 0) {
        count--;
    }
    add_rounded(to, key, parts, count);
}

static void add_place(cJSON *list, const board_place *place, point units) {
    point at = board_place_to_pixels(place, units);
    add_rounded(list, NULL, (const float[]){at.x, at.y}, 2);
}

static cJSON *describe_board(const runner *game, uint64_t id) {
    point size;
    board_place place = scene_board_place(game->drawn, &size);
    cJSON *board = json_object();
    json_text(board, "name", design_name(game->drawn));
    json_text(board, "picture",
              scene_picture_name(id, (scene_picture){.subject = SCENE_BOARD}).text);
    json_number(board, "width", size.x);
    json_number(board, "height", size.y);
    json_number(board, "cell", place.cell);
    json_number(board, "goal", snl_board_goal(game->drawn->board));
    rect pad = start_pad(&place, size);
    add_rounded(board, "start", (const float[]){pad.x, pad.y, pad.w, pad.h}, 4);
    cJSON *squares = json_add_list(board, "squares");
    for (int square = 1; square <= place.grid.squares; square++) {
        add_place(squares, &place, grid_center(place.grid, square));
    }
    cJSON *jumps = json_add_list(board, "jumps");
    for (int i = 0; i < routes_count(game->jumps); i++) {
        const route *way = routes_get(game->jumps, i);
        cJSON *jump = json_add_object(jumps, NULL);
        json_number(jump, "from", way->jump.from);
        json_number(jump, "to", way->jump.to);
        json_flag(jump, "snake", route_is_snake(way));
        cJSON *points = json_add_list(jump, "points");
        for (int step = 0; step < JUMP_POINTS; step++) {
            add_place(points, &place, route_at(way, (float)step / (JUMP_POINTS - 1)));
        }
    }
    return board;
}

static void add_palette(cJSON *to, const palette *colors) {
    json_color(to, "background", colors->background);
    json_color(to, "panel", colors->panel);
    json_color(to, "panel_text", colors->panel_text);
    json_color(to, "panel_dim", colors->panel_dim);
    json_color(to, "card", colors->card);
    json_color(to, "card_text", colors->card_text);
    json_color(to, "card_dim", colors->card_dim);
    json_color(to, "button", colors->button);
    json_color(to, "button_edge", colors->button_edge);
    json_color(to, "button_text", colors->button_text);
    json_color(to, "focus", colors->focus);
    json_color(to, "danger", colors->danger);
}

cJSON *scene_describe(const room_view *view) {
    uint64_t id = scene_id(view);
    cJSON *scene = json_object();
    json_text(scene, "id", phrase_of("%" PRIx64, id).text);
    json_text(scene, "backdrop",
              scene_picture_name(id, (scene_picture){.subject = SCENE_BACKDROP}).text);
    json_flag(scene, "calm", view->calm);
    theme world = *view->world;
    theme_translate(&world);
    add_palette(json_add_object(scene, "palette"), &world.palette);
    cJSON *characters = json_add_list(scene, "characters");
    for (int i = 0; i < view->character_count; i++) {
        json_text(characters, NULL, world.characters[i].name);
    }
    json_number(scene, "moods", MOOD_COUNT);
    json_number(scene, "sides", scene_sides(view));
    json_number(scene, "dice_count", rules_of(view).dice == SNL_DICE_ONE ? 1 : 2);
    cJSON *faces = json_add_list(scene, "faces");
    for (int face = 1; face <= scene_sides(view); face++) {
        json_text(
            faces, NULL,
            scene_picture_name(id, (scene_picture){.subject = SCENE_DIE, .number = face}).text);
    }
    json_add(scene, "board", view->game ? describe_board(view->game, id) : NULL);
    return scene;
}
