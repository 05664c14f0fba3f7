// The state that pages are sent. It is made only of what the window may show, so it never holds
// the seed or a coming throw.
#include "caption.h"
#include "class_round.h"
#include "director.h"
#include "hash.h"
#include "room_parts.h"
#include "scene.h"
#include "table_changes.h"
#include "theme.h"

#include <inttypes.h>

static const char *phase_name(const room *of) {
    const runner *game = of->view.game;
    if (!game) {
        return "lobby";
    }
    if (class_is_waiting(game)) {
        return "waiting";
    }
    if (game->director.phase != PHASE_OVER && runner_is_paused(game)) {
        bool begun = room_class(of) || match_throw_count(game->match) > 0 ||
                     game->director.phase != PHASE_READY;
        return !begun && room_has_empty_seat(of) ? "waiting" : "paused";
    }
    switch (game->director.phase) {
    case PHASE_READY: return game->question.state ? "asking" : "ready";
    case PHASE_CHOOSING: return "choosing";
    case PHASE_ASKING: return "asking";
    case PHASE_OVER: return "over";
    default: return "moving";
    }
}

// In hundredths, so that the pages are not woken for each second.
static int daylight_of(const runner *game) {
    snl_game shown = director_shown_game(&game->director);
    return (int)ceilf(100 * table_daylight(game->match, &shown) - 0.01f);
}

static void add_sunset(cJSON *state, const runner *game) {
    if (!game || !table_has_sunset(game->match)) {
        json_add(state, "sunset", NULL);
        return;
    }
    snl_game shown = director_shown_game(&game->director);
    cJSON *sunset = json_add_object(state, "sunset");
    json_number(sunset, "daylight", daylight_of(game) / 100.0);
    json_flag(sunset, "last_round", table_is_last_round(game->match, &shown));
}

uint64_t state_hash(const room *of) {
    uint64_t hash = hash_text(hash_number(scene_id(&of->view), of->changes), phase_name(of));
    for (int i = 0; i < of->guest_count; i++) {
        hash = hash_number(hash, of->guests[i].connected);
    }
    const lineup *players = room_lineup(of);
    for (const seat *each = players->seats; each < players->seats + players->count; each++) {
        hash = hash_number(hash_text(hash, seat_name(each)), each->color);
        hash = hash_number(hash_number(hash, each->character), each->computer);
    }
    const runner *game = of->view.game;
    if (game) {
        hash = hash_number(hash_number(hash, game->ticket), game->director.phase);
        hash = HASH_VALUE(hash_number(hash, game->question.state), game->director.speed);
        hash = hash_number(hash, game->question.time_limit);
        hash = hash_number(hash, table_has_sunset(game->match) ? daylight_of(game) : -1);
    }
    return hash;
}

static void add_progress(cJSON *to, const runner *game, int player) {
    if (!game) {
        json_number(to, "mood", MOOD_WAITING);
        json_number(to, "square", 0);
        json_text(to, "status", "");
        json_number(to, "nudges", 0);
        json_add(to, "pose", NULL);
        return;
    }
    const director *showing = &game->director;
    snl_game shown = showing->move.count ? showing->move.before : director_shown_game(showing);
    json_number(to, "mood", feelings_of(showing, player));
    json_number(to, "square", shown.squares[player]);
    json_text(to, "status", narrate_whereabouts(&shown, player).text);
    json_number(to, "nudges", snl_game_is_playing(&shown, player) ? shown.nudges[player] : 0);
    playfield field = scene_playfield(game);
    pose resting[SNL_MAX_PLAYERS];
    poses_at_rest(&field, shown.squares, shown.players, resting);
    scene_add_pose(to, "pose", resting[player]);
}

static const char *name_of(const room *of, const guest *who) {
    return room_class(of) && who->pupil != NO_PUPIL
               ? room_class(of)->pupils[who->pupil].distinct_name
               : who->name;
}

static void add_seat(cJSON *list, const room *of, int player, uint64_t scene) {
    const seat *sitter = &room_lineup(of)->seats[player];
    cJSON *to = json_add_object(list, NULL);
    json_text(to, "name", seat_name(sitter));
    json_flag(to, "named", room_is_named(of, player));
    json_color(to, "color", of->view.world->pieces[sitter->color]);
    json_number(to, "character", sitter->character);
    scene_picture picture = {SCENE_CHARACTER, sitter->color, .number = sitter->character};
    json_text(to, "picture", scene_picture_name(scene, picture).text);
    cJSON *choices = json_add_list(to, "choices");
    for (picture.number = 0; picture.number < of->view.character_count; picture.number++) {
        json_text(choices, NULL, scene_picture_name(scene, picture).text);
    }
    add_progress(to, of->view.game, player);
    json_flag(to, "left", of->view.game && match_game(of->view.game->match)->left[player]);
    json_flag(to, "computer", sitter->computer);
    json_flag(to, "open", room_is_open(of, player));
    cJSON *team = json_add_list(to, "guests");
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        if (room_seat_of(of, each) == player) {
            cJSON *member = json_add_object(team, NULL);
            json_text(member, "name", name_of(of, each));
            json_flag(member, "connected", each->connected);
        }
    }
}

static void add_game(cJSON *state, const runner *game, const jump_words *words, uint64_t scene) {
    caption said = game ? caption_of(&game->director, words) : (caption){0};
    snl_dice dice = game ? game->director.dice : (snl_dice){0};
    int labelled = game ? caption_labelled_square(&game->director) : 0;
    json_number_if(state, "ticket", game, game ? game->ticket : 0);
    json_number_if(state, "turn", game, game ? director_shown_game(&game->director).turn : 0);
    json_numbers(state, "dice", dice.faces, dice.count);
    json_text(state, "headline", said.headline.text);
    json_text(state, "detail", said.detail.text);
    json_text(state, "label", labelled ? design_label(game->drawn, labelled) : NULL);
    json_add(state, "move", game ? state_move(game, words) : NULL);
    json_add(state, "picks", game ? state_picks(game, words) : NULL);
    json_add(state, "question", game ? state_question(game, scene) : NULL);
    add_sunset(state, game);
    json_add(state, "podium", game ? state_podium(game) : NULL);
}

cJSON *state_for_everybody(const room *of) {
    uint64_t scene = scene_id(&of->view);
    cJSON *state = json_object();
    json_number(state, "version", of->version);
    json_text(state, "scene", phrase_of("%" PRIx64, scene).text);
    json_text(state, "language", language_current()->code);
    json_flag(state, "rtl", language_current()->right_to_left);
    json_add(state, "words", page_words());
    json_text(state, "phase", phase_name(of));
    cJSON *seats = json_add_list(state, "seats");
    for (int i = 0; i < room_lineup(of)->count; i++) {
        add_seat(seats, of, i, scene);
    }
    int watchers = 0;
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        watchers += each->connected && room_seat_of(of, each) == ROOM_WATCHING;
    }
    json_number(state, "watchers", watchers);
    json_add(state, "class", state_class(of));
    theme world = *of->view.world;
    theme_translate(&world);
    add_game(state, of->view.game, &world.words, scene);
    return state;
}

cJSON *state_for_guest(const room *of, const guest *who) {
    if (!who) {
        return NULL;
    }
    cJSON *you = json_object();
    json_text(you, "name", name_of(of, who));
    if (room_class(of)) {
        json_add(you, "answer", state_own_answer(of, who));
        json_text(you, "standing",
                  !room_class(of)             ? NULL
                  : room_may_rejoin(of, who)  ? "joining"
                  : room_is_in_class(of, who) ? "in"
                  : who->asks_in              ? "asking"
                                              : "out");
    }
    json_number(you, "seat", room_seat_of(of, who));
    cJSON *may = json_add_list(you, "may");
    for (const guest_action *each = GUEST_ACTIONS; each->name; each++) {
        if (room_allows(of, who, each->action)) {
            json_text(may, NULL, each->name);
        }
    }
    return you;
}
