// What a page may ask for and send. All that it sets going is done in the host's language.
#include "class_round.h"
#include "room_parts.h"
#include "scene.h"

#include <string.h>
#include <utf8proc.h>

// A spoken answer is judged at the window, by whoever heard it.
const guest_action GUEST_ACTIONS[] = {{"roll", SEAT_ROLLS},     {"pick", SEAT_PICKS},
                                      {"answer", SEAT_ANSWERS}, {"reveal", SEAT_REVEALS},
                                      {"go_on", SEAT_GOES_ON},  {"repeat", SEAT_REPEATS},
                                      {NULL, SEAT_ROLLS}};

bool room_allows(const room *of, const guest *who, seat_action action) {
    const runner *game = of->view.game;
    if (room_class(of)) {
        return action == SEAT_ANSWERS && class_may_answer(game, who->pupil);
    }
    return game && !runner_is_paused(game) && runner_awaits(game, action) &&
           runner_command(game, action).seat == room_seat_of(of, who);
}

static void confirm(room *of, web_request *asked, cJSON *reply) {
    if (room_class(of)) {
        room_hold_receipt(of, asked, reply);
    } else {
        web_answer_json(asked, WEB_OK, reply);
    }
}

static void answer_done(room *of, web_request *asked, bool done) {
    cJSON *reply = json_object();
    json_flag(reply, "done", done);
    confirm(of, asked, reply);
}

static void refuse_as_garbled(web_request *asked) {
    web_refuse(asked, WEB_BAD_MESSAGE,
               TR_LATER("The game could not read that. Load the page again."));
}

static void refuse_as_stranger(web_request *asked) {
    web_refuse(asked, WEB_FORBIDDEN, TR_LATER("Join the game first."));
}

static bool is_space(uint32_t letter) {
    return utf8proc_category((utf8proc_int32_t)letter) == UTF8PROC_CATEGORY_ZS;
}

// These would turn round the words that follow a name.
static bool overrides_direction(uint32_t letter) {
    return (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
}

bool room_read_name(const char *text, char name[SEAT_NAME_BYTES], problem *why) {
    const char *start = NULL;
    const char *end = NULL;
    for (const char *next = text; *next;) {
        const char *at = next;
        uint32_t letter = utf8_next(&next);
        if (letter == UTF8_INVALID || utf8_is_control(letter) || overrides_direction(letter)) {
            return problem_set(why, NULL, 0, "%s",
                               tr("That name has a sign that cannot be shown."));
        }
        if (!is_space(letter)) {
            start = start ? start : at;
            end = next;
        }
    }
    if (!start) {
        return problem_set(why, NULL, 0, "%s", tr("Type your name first."));
    }
    size_t length = (size_t)(end - start);
    utf8_copy(name, length < SEAT_NAME_BYTES ? length + 1 : SEAT_NAME_BYTES, start);
    return (length < SEAT_NAME_BYTES && utf8_length(name) <= SEAT_NAME_LETTERS) ||
           problem_set(why, NULL, 0, tr("A name can have at most %d letters."), SEAT_NAME_LETTERS);
}

// Marks, joiners and fillers may be part of a name, but show nothing by themselves.
static bool is_visible(const char *name) {
    enum { BLANK_BRAILLE = 0x2800, OBJECT_MARKER = 0xFFFC, BLANK_NOTE = 0x1D159 };
    for (uint32_t letter; (letter = utf8_next(&name));) {
        const char *kind = utf8proc_category_string((utf8proc_int32_t)letter);
        if (!strchr("MZ", kind[0]) && strcmp(kind, "Cf") != 0 &&
            !utf8proc_get_property((utf8proc_int32_t)letter)->ignorable &&
            letter != BLANK_BRAILLE && letter != OBJECT_MARKER && letter != BLANK_NOTE) {
            return true;
        }
    }
    return false;
}

static bool read_name(web_request *asked, const char *text, char name[SEAT_NAME_BYTES]) {
    problem why;
    const language *before = web_use_language(asked);
    bool good = room_read_name(text, name, &why) &&
                (is_visible(name) || problem_set(&why, NULL, 0, "%s", tr("Type your name first.")));
    language_use_here(before);
    if (!good) {
        web_refuse(asked, WEB_BAD_MESSAGE, why.reason);
    }
    return good;
}

static void join(room *of, web_request *asked, const cJSON *message) {
    guest *who = room_find(of, asked->token);
    int own = who ? room_seat_of(of, who) : ROOM_WATCHING;
    int64_t player = room_class(of)         ? ROOM_SMALLEST_TEAM
                     : own == ROOM_WATCHING ? room_empty_seat(of)
                                            : own;
    int64_t chosen = -1;
    char name[SEAT_NAME_BYTES];
    if (!json_get_whole(message, "seat", ROOM_WATCHING, SNL_MAX_PLAYERS - 1, &player) ||
        !json_get_whole(message, "character", 0, CHARACTER_COUNT - 1, &chosen)) {
        refuse_as_garbled(asked);
        return;
    }
    if (!read_name(asked, json_get_text(message, "name"), name)) {
        return;
    }
    if (player >= 0 && player != own &&
        (player >= room_lineup(of)->count || !room_is_open(of, (int)player))) {
        web_refuse(asked, WEB_FORBIDDEN, TR_LATER("That seat is not for guests."));
        return;
    }
    if (!room_class(of) && player != ROOM_WATCHING &&
        room_character_is_taken(of, who, (int)player, (int)chosen)) {
        web_refuse(asked, WEB_BAD_MESSAGE, TR_LATER("Somebody has that character. Pick another."));
        return;
    }
    who = who ? who : room_add(of);
    if (!who) {
        room_refuse_as_full(asked);
        return;
    }
    who->heard_at = of->now;
    if (room_class(of)) {
        const char *refusal = room_join_class(of, who, name, (int)player);
        if (refusal) {
            web_refuse(asked, WEB_FORBIDDEN, refusal);
            return;
        }
    } else {
        memcpy(who->name, name, strlen(name) + 1);
        room_seat(of, who, (int)player, (int)chosen);
    }
    cJSON *reply = json_object();
    json_text(reply, "token", who->token.text);
    confirm(of, asked, reply);
}

static void act(room *of, web_request *asked, const cJSON *message) {
    const guest *who = room_find(of, asked->token);
    const guest_action *wanted = GUEST_ACTIONS;
    while (wanted->name && strcmp(wanted->name, json_get_text(message, "action")) != 0) {
        wanted++;
    }
    int64_t ticket = -1;
    int64_t choice = -1;
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(message, "text"));
    if (!who) {
        refuse_as_stranger(asked);
    } else if (!wanted->name || !json_get_whole(message, "ticket", 0, UINT32_MAX, &ticket) ||
               ticket < 0 || !json_get_whole(message, "choice", 0, QUESTION_CHOICES, &choice) ||
               (text && utf8_length(text) > QUESTION_LETTERS)) {
        refuse_as_garbled(asked);
    } else {
        seat_command command = {.action = wanted->action,
                                .seat = room_seat_of(of, who),
                                .ticket = (uint32_t)ticket,
                                .choice = (int)choice,
                                .text = text};
        runner *game = of->view.game;
        answer_done(of, asked,
                    room_class(of) ? class_answer_with(game, who->pupil, command)
                                   : game && runner_submit(game, command));
    }
}

static void leave(room *of, web_request *asked) {
    const guest *who = room_find(of, asked->token);
    if (who && who->overruled && room_class(of)) { // or they could come back as somebody new
        web_refuse(asked, WEB_FORBIDDEN, TR_LATER("Only the teacher can change the teams now."));
    } else if (who) {
        room_remove(of, (int)(who - of->guests));
        answer_done(of, asked, true);
    } else {
        refuse_as_stranger(asked);
    }
}

static void take_message(room *of, web_request *asked, const char *name) {
    // Another site's form cannot send this type.
    bool typed = strncmp(asked->content_type, JSON_TYPE, strlen(JSON_TYPE)) == 0;
    cJSON *message = typed ? json_read_object(&asked->body) : NULL;
    if (!message) {
        refuse_as_garbled(asked);
    } else if (strcmp(name, "join") == 0) {
        join(of, asked, message);
    } else if (strcmp(name, "act") == 0) {
        act(of, asked, message);
    } else if (strcmp(name, "leave") == 0) {
        leave(of, asked);
    } else {
        web_refuse_as_unknown(asked);
    }
    cJSON_Delete(message);
    room_spread_news(of);
}

// The page finds its files from a link that ends in a stroke.
static void add_last_stroke(const room *of, web_request *asked) {
    buffer address = {0};
    buffer_printf(&address, "%s/", of->link.key.text);
    asked->answer(asked, WEB_MOVED, web_content_create("text/plain", address));
}

const char *room_take(room *of, web_request *asked) {
    const char *rest = link_rest_of_path(&of->link, asked->path);
    bool reads = strcmp(asked->method, "GET") == 0 || strcmp(asked->method, "HEAD") == 0;
    bool sends = strcmp(asked->method, "POST") == 0;
    of->visited |= rest || room_class(of);
    if (!link_is_addressed(&of->link, asked)) {
        web_refuse(asked, WEB_FORBIDDEN, TR_LATER("Open the game by its own link."));
    } else if (asked->too_large || asked->body.length > WEB_MOST_BODY_BYTES) {
        web_refuse(asked, WEB_TOO_LARGE, TR_LATER("A message can be at most 4 KiB."));
    } else if (!rest && room_class(of) && (reads || sends)) {
        return door_take(&of->door, &of->link, asked, of->now);
    } else if (rest && !*rest && reads) {
        add_last_stroke(of, asked);
    } else if (!rest || *rest != '/' || !(reads || sends)) {
        web_refuse_as_unknown(asked);
    } else if (sends) {
        take_message(of, asked, rest + 1);
    } else if (strcmp(rest, "/state") == 0) {
        room_poll_state(of, asked);
    } else if (strcmp(rest, "/scene") == 0) {
        const language *before = web_use_language(asked);
        web_answer_json(asked, WEB_OK, scene_describe(&of->view));
        language_use_here(before);
    } else {
        return rest[1] ? rest + 1 : "index.html";
    }
    return NULL;
}
