#include "visitors.h"

#include "alloc.h"
#include "cases.h"
#include "hosting.h"
#include "room_parts.h"
#include "tasks.h"
#include "testing.h"

#include <inttypes.h>

#define ANY(random, array) (array)[cases_random(random, 0, (int)COUNT_OF(array) - 1)]

enum { CROWD = 8 };

typedef struct message {
    web_request asked;
    int status;
    bool done;
} message;

static void take_reply(web_request *asked, int status, web_content *content) {
    message *sent = (message *)asked;
    assert_int_equal(sent->status, 0);
    sent->status = status;
    sent->done = content && strstr(buffer_text(&content->bytes), "\"done\":true");
    web_content_release(content);
}

static bool send_message(rig *game, const char *name, secret token, const char *body) {
    room *open = guests_room(game->shell);
    phrase path = phrase_of("/%s/%s", open->link.key.text, name);
    phrase host = phrase_of("127.0.0.1:%d", open->link.port);
    message sent = {.asked = {body ? "POST" : "GET", path.text, "", host.text, "", token.text,
                              JSON_TYPE, "", .answer = take_reply}};
    buffer_add(&sent.asked.body, body ? body : "");
    assert_null(room_take(open, &sent.asked));
    guests_serve(game->shell);
    // A pupil is answered once the disk has what they did.
    for (double began = tasks_now(); !sent.status; guests_serve(game->shell)) {
        require(tasks_now() - began < 60);
        SDL_Delay(1);
        tasks_run(INFINITY);
        rig_pump(game);
    }
    assert_true(sent.status == WEB_OK || sent.status == WEB_BAD_MESSAGE ||
                sent.status == WEB_FORBIDDEN);
    buffer_free(&sent.asked.body);
    rig_pump(game);
    return sent.done;
}

static phrase joining(snl_generator *random) {
    static const char *const NAMES[] = {"Ann",  "ann",   "Bo", "Cy",
                                        "ليلى", "%s<&>", " ",  "WWWWWWWWWWWWWWWWWWWWWWWW"};
    const char *name = ANY(random, NAMES);
    int place = cases_random(random, -6, SNL_MAX_PLAYERS);
    return place < -1 ? phrase_of("{\"name\":\"%s\"}", name)
                      : phrase_of("{\"name\":\"%s\",\"seat\":%d,\"character\":%d}", name, place,
                                  cases_random(random, 0, 6));
}

static phrase acting(const room *open, const guest *who, snl_generator *random) {
    static const char *const TEXTS[] = {"ox", "Lima", "7", "", "=1+1 ;#\\n[end]"};
    const char *action = "roll";
    int allowed = 0;
    for (const guest_action *each = GUEST_ACTIONS; each->name; each++) {
        if ((room_allows(open, who, each->action) || cases_random(random, 1, 20) == 1) &&
            cases_random(random, 0, allowed++) == 0) {
            action = each->name;
        }
    }
    uint32_t ticket = open->view.game ? open->view.game->ticket : 0;
    ticket -= cases_random(random, 1, 10) == 1;
    int choice = cases_random(random, 0, 3);
    return phrase_of("{\"action\":\"%s\",\"ticket\":%" PRIu32 ",\"choice\":%d,\"text\":\"%s\"}",
                     action, ticket, choice, ANY(random, TEXTS));
}

bool visitors_act(rig *game, snl_generator *random) {
    guests_serve(game->shell);
    if (!game->shell->guests) {
        return false;
    }
    const room *open = guests_room(game->shell);
    int lot = cases_random(random, 0, 99);
    if (open->guest_count == 0 || (lot < 10 && open->guest_count < CROWD)) {
        send_message(game, "join", (secret){""}, joining(random).text);
        return false;
    }
    const guest *who = &open->guests[cases_random(random, 0, open->guest_count - 1)];
    if (lot >= 35) {
        return send_message(game, "act", who->token, acting(open, who, random).text);
    }
    if (lot < 17) {
        send_message(game, "join", who->token, joining(random).text);
    } else {
        send_message(game, lot < 20 ? "leave" : "state", who->token, lot < 20 ? "{}" : NULL);
    }
    return false;
}
