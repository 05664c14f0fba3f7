#include "disk.h"
#include "room_parts.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 2, MOST_BYTES = 1 << 20 };

static file_path kept_path(void) {
    return folders_user("invitation.json");
}

void invitation_write(const room *of, buffer *out) {
    cJSON *kept = json_object();
    json_number(kept, "format", FORMAT);
    json_text(kept, "secret", of->link.key.text);
    json_text(kept, "listen", of->link.listen);
    json_number(kept, "port", of->link.port);
    json_text(kept, "public_url", of->link.public_url);
    json_text(kept, "lesson", phrase_of("%" PRIu64, of->lesson).text);
    json_text(kept, "code", of->door.letters.text);
    json_number(kept, "wrong_codes", door_wrong_to_keep(&of->door));
    cJSON *open = json_add_list(kept, "open");
    for (int which = 0; which < PLAYER_COLOR_COUNT; which++) {
        json_flag(open, NULL, of->places[which].open);
    }
    cJSON *guests = json_add_list(kept, "guests");
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        cJSON *one = json_add_object(guests, NULL);
        json_text(one, "token", each->token.text);
        json_text(one, "name", each->name);
        json_number(one, "color", each->color);
        json_number(one, "pupil", each->pupil);
        json_flag(one, "asks_in", each->asks_in);
        json_flag(one, "overruled", each->overruled);
    }
    *out = json_finish(kept);
}

static bool read_link(const cJSON *kept, guest_link *link) {
    int64_t format = 0;
    int64_t port = 0;
    const char *listen = json_get_text(kept, "listen");
    const char *url = json_get_text(kept, "public_url");
    bool good = json_get_whole(kept, "format", FORMAT, FORMAT, &format) && format &&
                json_get_whole(kept, "port", 1, LINK_LAST_PORT, &port) && port &&
                secret_read(json_get_text(kept, "secret"), &link->key) && *listen &&
                strlen(listen) < sizeof link->listen &&
                (!*url || link_read_public_url(url, link->public_url, &(problem){0}));
    link->port = (int)port;
    utf8_copy(link->listen, sizeof link->listen, listen);
    return good;
}

static bool read_guest(room *into, const cJSON *kept) {
    guest read = {.heard_at = -INFINITY};
    int64_t which = ROOM_WATCHING;
    int64_t number = NO_PUPIL;
    if (into->guest_count == ROOM_MOST_GUESTS ||
        !secret_read(json_get_text(kept, "token"), &read.token) ||
        !room_read_name(json_get_text(kept, "name"), read.name, &(problem){0}) ||
        !json_get_whole(kept, "pupil", NO_PUPIL, CLASS_MOST_PUPILS - 1, &number) ||
        !json_get_whole(kept, "color", ROOM_WATCHING, PLAYER_COLOR_COUNT - 1, &which)) {
        return false;
    }
    read.color = (int)which;
    read.pupil = (int)number;
    read.asks_in = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(kept, "asks_in"));
    read.overruled = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(kept, "overruled"));
    if (which != ROOM_WATCHING && !into->places[which].lent_name[0]) {
        utf8_copy(into->places[which].lent_name, SEAT_NAME_BYTES, read.name);
    }
    into->guests[into->guest_count++] = read;
    return true;
}

room *invitation_parse(const buffer *text) {
    cJSON *kept = json_read_object(text);
    guest_link link = {0};
    room *made = kept && read_link(kept, &link) ? room_create(&link) : NULL;
    int64_t wrong = 0;
    if (made && json_get_whole(kept, "wrong_codes", 0, INT32_MAX, &wrong)) {
        door_restore(&made->door, json_get_text(kept, "code"), (int)wrong); // or it has a new one
    }
    if (made) {
        made->lesson = strtoull(json_get_text(kept, "lesson"), NULL, 10);
    }
    const cJSON *open = cJSON_GetObjectItemCaseSensitive(kept, "open");
    for (int which = 0; made && which < PLAYER_COLOR_COUNT; which++) {
        made->places[which].open = cJSON_IsTrue(cJSON_GetArrayItem(open, which));
    }
    const cJSON *guests = cJSON_GetObjectItemCaseSensitive(kept, "guests");
    for (const cJSON *each = guests ? guests->child : NULL; made && each; each = each->next) {
        if (!read_guest(made, each)) {
            room_destroy(made);
            made = NULL;
        }
    }
    cJSON_Delete(kept);
    return made;
}

bool invitation_keep(const room *of, problem *why) {
    buffer text;
    invitation_write(of, &text);
    bool kept = disk_make_folders(folders_user("").text, why) &&
                disk_write_private(kept_path().text, text.bytes, text.length, why);
    buffer_free(&text);
    return kept;
}

room *invitation_load(void) {
    buffer text = {0};
    room *kept = disk_read(kept_path().text, MOST_BYTES, &text, &(problem){0})
                     ? invitation_parse(&text)
                     : NULL;
    buffer_free(&text);
    return kept;
}

void invitation_make_private(void) {
    system_make_private(kept_path().text);
}

void invitation_forget(void) {
    disk_remove(kept_path().text, &(problem){0});
}
