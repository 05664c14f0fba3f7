// Keeping every page up to date: each asks for the state, and is answered when there is news.
#include "room_parts.h"

#include "languages.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// Short enough that no tunnel gives up, and that a phone which has gone is soon missed.
static const double POLL_SECONDS = 10;
// For a page to ask again, or to reload.
static const double GRACE_SECONDS = 4;

static void hear_from(room *of, const web_request *asked) {
    guest *who = room_find(of, asked->token);
    if (who) {
        who->heard_at = of->now;
    }
}

const language *room_language(const web_request *asked) {
    const language *best = asked->languages ? languages_best(asked->languages) : NULL;
    const language *before = language_use_here(NULL); // which may be another guest's
    best = best ? best : language_current();
    language_use_here(before);
    return best;
}

static void send_state(room *of, web_request *asked) {
    const language *before = language_use_here(room_language(asked));
    if (!of->state.length || of->state_language != language_current()) {
        buffer_free(&of->state);
        of->state = json_finish(state_for_everybody(of));
        of->state_language = language_current();
    }
    language_use_here(before);
    cJSON *own = json_object();
    json_add(own, "you", state_for_guest(of, room_find(of, asked->token)));
    buffer text = json_finish(own);
    text.bytes[text.length - 1] = ','; // the two objects become one
    buffer_add(&text, of->state.bytes + 1);
    hear_from(of, asked);
    asked->answer(asked, WEB_OK, web_content_create(JSON_TYPE, text));
}

static web_request *end_poll(room *of, int index) {
    web_request *asked = of->polls[index].asked;
    of->polls[index] = of->polls[--of->poll_count];
    return asked;
}

// -1 when they have none.
static int poll_of(const room *of, const guest *who) {
    for (int i = 0; i < of->poll_count; i++) {
        if (strcmp(of->polls[i].asked->token, who->token.text) == 0) {
            return i;
        }
    }
    return -1;
}

void room_spread_news(room *of) {
    for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        each->connected = of->now < each->heard_at + GRACE_SECONDS || poll_of(of, each) >= 0;
    }
    const language *before = language_use_here(NULL); // or each guest's would look like news
    uint64_t news = state_hash(of);
    language_use_here(before);
    if (news == of->news) {
        return;
    }
    of->news = news;
    of->version++;
    buffer_free(&of->state);
    while (of->poll_count) {
        send_state(of, end_poll(of, 0));
    }
}

void room_poll_state(room *of, web_request *asked) {
    const guest *who = room_find(of, asked->token);
    int earlier = who && *asked->after ? poll_of(of, who) : -1;
    if (earlier >= 0) { // from before a reload, or from another tab
        web_refuse(end_poll(of, earlier), WEB_OPEN_ELSEWHERE,
                   tr("This game is now open in another tab."));
    }
    hear_from(of, asked);
    room_spread_news(of);
    // Whoever has joined keeps a place, however many are only looking at the first page.
    for (int i = 0; who && i < of->poll_count && of->poll_count == ROOM_MOST_GUESTS; i++) {
        if (!room_find(of, of->polls[i].asked->token)) {
            web_request *stranger = end_poll(of, i);
            stranger->answer(stranger, WEB_NOTHING_NEW, NULL);
        }
    }
    if (!who && of->poll_count == ROOM_MOST_GUESTS) {
        room_refuse_as_full(asked);
    } else if (strcmp(asked->after, phrase_of("%" PRIu32, of->version).text) != 0) {
        send_state(of, asked);
    } else {
        of->polls[of->poll_count++] = (room_poll){asked, of->now + POLL_SECONDS};
    }
}

void room_refuse_as_full(web_request *asked) {
    web_refuse(
        asked, WEB_UNAVAILABLE,
        phrase_of(tr("This game is full: it has room for %d guests."), ROOM_MOST_GUESTS).text);
}

void room_follow(room *of, room_view view, double now) {
    of->view = view;
    of->view.game = view.planned ? NULL : view.game;
    of->now = now;
    buffer_free(&of->state);
    room_follow_colors(of);
    room_spread_news(of);
    for (int i = of->poll_count; i-- > 0;) {
        if (now >= of->polls[i].until) {
            web_request *asked = end_poll(of, i);
            hear_from(of, asked);
            asked->answer(asked, WEB_NOTHING_NEW, NULL);
        }
    }
}

double room_next_duty(const room *of) {
    double next = INFINITY;
    for (int i = 0; i < of->poll_count; i++) {
        next = fmin(next, of->polls[i].until);
    }
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        if (each->connected && poll_of(of, each) < 0) {
            next = fmin(next, each->heard_at + GRACE_SECONDS);
        }
    }
    return next;
}
