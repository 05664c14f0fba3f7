// What a page may ask for and send.
#include "room_parts.h"
#include "scene.h"

#include <string.h>

static void answer_with(web_request *asked, cJSON *reply) {
    asked->answer(asked, WEB_OK, web_content_create(JSON_TYPE, json_finish(reply)));
}

static void answer_done(web_request *asked, bool done) {
    cJSON *reply = json_object();
    json_flag(reply, "done", done);
    answer_with(asked, reply);
}

static void refuse_as_garbled(web_request *asked) {
    web_refuse(asked, WEB_BAD_MESSAGE, tr("The game could not read that. Load the page again."));
}

static void refuse_as_stranger(web_request *asked) {
    web_refuse(asked, WEB_FORBIDDEN, tr("Join the game first."));
}

static void join(room *of, web_request *asked, const cJSON *message) {
    guest *who = room_find(of, asked->token);
    int own = who ? room_seat_of(of, who) : ROOM_WATCHING;
    int64_t player = own == ROOM_WATCHING ? room_empty_seat(of) : own;
    int64_t chosen = -1;
    char name[SEAT_NAME_BYTES];
    problem why;
    if (!json_get_whole(message, "seat", ROOM_WATCHING, SNL_MAX_PLAYERS - 1, &player) ||
        !json_get_whole(message, "character", 0, CHARACTER_COUNT - 1, &chosen)) {
        refuse_as_garbled(asked);
        return;
    }
    if (!room_read_name(json_get_text(message, "name"), name, &why)) {
        web_refuse(asked, WEB_BAD_MESSAGE, why.reason);
        return;
    }
    if (player != ROOM_WATCHING && player != own &&
        (player >= room_lineup(of)->count || !room_is_open(of, (int)player))) {
        web_refuse(asked, WEB_FORBIDDEN, tr("That seat is not for guests."));
        return;
    }
    who = who ? who : room_add(of);
    if (!who) {
        room_refuse_as_full(asked);
        return;
    }
    memcpy(who->name, name, strlen(name) + 1);
    who->heard_at = of->now;
    room_seat(of, who, (int)player, (int)chosen);
    cJSON *reply = json_object();
    json_text(reply, "token", who->token.text);
    answer_with(asked, reply);
}

static void act(room *of, web_request *asked, const cJSON *message) {
    const guest *who = room_find(of, asked->token);
    const guest_action *wanted = GUEST_ACTIONS;
    while (wanted->name && strcmp(wanted->name, json_get_text(message, "action")) != 0) {
        wanted++;
    }
    int64_t ticket = -1;
    int64_t choice = -1;
    if (!who) {
        refuse_as_stranger(asked);
    } else if (!wanted->name || !json_get_whole(message, "ticket", 0, UINT32_MAX, &ticket) ||
               ticket < 0 || !json_get_whole(message, "choice", 0, QUESTION_CHOICES, &choice)) {
        refuse_as_garbled(asked);
    } else {
        seat_command command = {.action = wanted->action,
                                .seat = room_seat_of(of, who),
                                .ticket = (uint32_t)ticket,
                                .choice = (int)choice};
        answer_done(asked, of->view.game && runner_submit(of->view.game, command));
    }
}

static void leave(room *of, web_request *asked) {
    const guest *who = room_find(of, asked->token);
    if (who) {
        room_remove(of, (int)(who - of->guests));
        answer_done(asked, true);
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

static const char *take(room *of, web_request *asked) {
    const char *rest = link_rest_of_path(&of->link, asked->path);
    bool reads = strcmp(asked->method, "GET") == 0 || strcmp(asked->method, "HEAD") == 0;
    bool sends = strcmp(asked->method, "POST") == 0;
    if (!link_is_addressed(&of->link, asked)) {
        web_refuse(asked, WEB_FORBIDDEN, tr("Open the game by its own link."));
    } else if (asked->too_large || asked->body.length > WEB_MOST_BODY_BYTES) {
        web_refuse(asked, WEB_TOO_LARGE, tr("A message can be at most 4 KiB."));
    } else if (rest && !*rest && reads) {
        add_last_stroke(of, asked);
    } else if (!rest || *rest != '/' || !(reads || sends)) {
        web_refuse_as_unknown(asked);
    } else if (sends) {
        take_message(of, asked, rest + 1);
    } else if (strcmp(rest, "/state") == 0) {
        room_poll_state(of, asked);
    } else if (strcmp(rest, "/scene") == 0) {
        answer_with(asked, scene_describe(&of->view));
    } else {
        return rest[1] ? rest + 1 : "index.html";
    }
    return NULL;
}

const char *room_take(room *of, web_request *asked) {
    const language *before = language_use_here(room_language(asked));
    const char *file = take(of, asked);
    language_use_here(before);
    return file;
}
