#include "party.h"

#include "alloc.h"
#include "testing.h"

#include <inttypes.h>

gathering *party_create(snl_rules rules, uint64_t seed, question_level level) {
    gathering *all = alloc_zeroed(1, sizeof *all);
    problem why;
    board_design *design = design_create("Classic", snl_board_classic());
    design->rules = rules;
    lineup players = lineup_of_people(3);
    players.seats[0].level = players.seats[1].level = players.seats[2].level = level;
    match *played = match_create(design, &players, &(match_die){.seed = seed}, &why);
    require(played);
    all->game = runner_create(played, odds_cache_create(design, &why), (autosave_place){0});
    design_destroy(design);
    all->world = alloc_zeroed(1, sizeof *all->world);
    all->world->words = jump_words_default();
    all->room =
        room_create(&(guest_link){secret_create(), LINK_EVERYWHERE, "192.168.1.20", 8765, ""});
    party_wait(all, 0);
    room_open_seat(all->room, PLAYER_RED, true);
    room_open_seat(all->room, PLAYER_BLUE, true);
    return all;
}

void party_destroy(gathering *spent) {
    room_destroy(spent->room);
    party_forget(&spent->last);
    runner_destroy(spent->game);
    free(spent->world);
    free(spent);
}

void party_wait(gathering *all, double seconds) {
    all->now += seconds;
    runner_advance(all->game, seconds);
    room_follow(all->room,
                (room_view){all->game, all->planned, all->world, CHARACTER_COUNT, .calm = false},
                all->now);
}

void party_settle(gathering *all) {
    while (runner_is_busy(all->game)) {
        party_wait(all, 0.25);
    }
}

static void answer(web_request *asked, int status, web_content *content) {
    visit *made = (visit *)asked;
    assert_int_equal(made->status, 0);
    made->status = status;
    made->body = content ? json_read_object(&content->bytes) : NULL;
    web_content_release(content);
}

void party_forget(visit *spent) {
    cJSON_Delete(spent->body);
    buffer_free(&spent->asked.body);
    *spent = (visit){0};
}

void party_prepare(gathering *all, visit *made, const char *path, const char *token,
                   const char *body) {
    party_forget(made);
    made->path = phrase_of("/%s/%s", all->room->link.key.text, path);
    made->token = phrase_of("%s", token ? token : "");
    made->asked =
        (web_request){body ? "POST" : "GET", made->path.text,  made->after.text, PARTY_HOST,
                      "http://" PARTY_HOST,  made->token.text, JSON_TYPE,        .answer = answer};
    buffer_add(&made->asked.body, body ? body : "");
}

void party_await_receipts(gathering *all) {
    do {
        room_send_receipts(all->room);
    } while (all->room->receipt_count);
}

int party_send(gathering *all, visit *prepared) {
    prepared->file = room_take(all->room, &prepared->asked);
    party_await_receipts(all);
    return prepared->status;
}

int party_ask(gathering *all, const char *path, const char *token, const char *body) {
    party_prepare(all, &all->last, path, token, body);
    return party_send(all, &all->last);
}

secret party_join(gathering *all, const char *message) {
    secret token;
    assert_int_equal(party_ask(all, "join", NULL, message), WEB_OK);
    assert_true(secret_read(json_get_text(all->last.body, "token"), &token));
    return token;
}

bool party_act(gathering *all, const secret *who, const char *action, uint32_t ticket, int choice) {
    phrase message = phrase_of("{\"action\":\"%s\",\"ticket\":%" PRIu32 ",\"choice\":%d}", action,
                               ticket, choice);
    assert_int_equal(party_ask(all, "act", who->text, message.text), WEB_OK);
    return cJSON_IsTrue(cJSON_GetObjectItem(all->last.body, "done"));
}

phrase party_sees(gathering *all, const secret *who, const char *path) {
    assert_int_equal(party_ask(all, "state", who ? who->text : NULL, NULL), WEB_OK);
    const cJSON *part = all->last.body;
    phrase keys = phrase_of("%s", path);
    for (char *key = strtok(keys.text, "/"); key; key = strtok(NULL, "/")) {
        part = cJSON_IsArray(part) ? cJSON_GetArrayItem(part, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItem(part, key);
        require(part);
    }
    char *text = cJSON_PrintUnformatted(part);
    phrase seen = phrase_of("%s", text);
    free(text);
    return seen;
}

int party_poll(gathering *all, visit *made, const secret *who) {
    party_ask(all, "state", who ? who->text : NULL, NULL); // which makes them connected
    party_prepare(all, made, "state", who ? who->text : NULL, NULL);
    made->after = phrase_of("%" PRIu32, all->room->version);
    return party_send(all, made);
}
