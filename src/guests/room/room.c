// The guests, and keeping their pages up to date: each asks for the state, and is answered when
// there is news.
#include "room_parts.h"

#include "alloc.h"
#include "class_round.h"
#include "system.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// Short enough that no tunnel gives up, and that a phone which has gone is soon missed.
static const double POLL_SECONDS = 10;
// For a page to ask again, or to reload.
static const double GRACE_SECONDS = 4;

room *room_create(const guest_link *link) {
    room *made = alloc_zeroed(1, sizeof *made);
    made->link = *link;
    made->door = door_create();
    // So that a page from before a crash cannot seem up to date.
    made->version = (uint32_t)system_entropy();
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        made->places[which].color_in_game = which;
    }
    return made;
}

void room_destroy(room *spent) {
    for (int i = 0; i < spent->poll_count; i++) {
        web_refuse(spent->polls[i].asked, WEB_ENDED, TR_LATER("The invitation has ended."));
    }
    for (size_t i = 0; i < spent->receipt_count; i++) {
        cJSON_Delete(spent->receipts[i].reply);
        web_refuse(spent->receipts[i].asked, WEB_ENDED, TR_LATER("The invitation has ended."));
    }
    free(spent->receipts);
    door_close(&spent->door);
    buffer_free(&spent->state);
    free(spent);
}

guest *room_find(room *of, const char *token) {
    for (int i = 0; i < of->guest_count && strlen(token) == SECRET_LETTERS; i++) {
        if (secret_begins(&of->guests[i].token, token)) {
            return &of->guests[i];
        }
    }
    return NULL;
}

void room_remove(room *of, int index) {
    if (room_class(of)) {
        class_change(of->view.game, (class_event){CLASS_REMOVED, .pupil = of->guests[index].pupil});
    }
    room_seat(of, &of->guests[index], ROOM_WATCHING, -1);
    of->guest_count--;
    memmove(&of->guests[index], &of->guests[index + 1],
            (size_t)(of->guest_count - index) * sizeof *of->guests);
}

// Of those who have gone, a watcher gives way first, and then the last to join a team. Whoever
// came first to a seat keeps it, and so does every pupil, whose tablet may only be asleep.
static void make_room(room *of) {
    int spare = -1;
    for (int i = 0; i < of->guest_count; i++) {
        const guest *each = &of->guests[i];
        int player = room_seat_of(of, each);
        if (!each->connected && player == ROOM_WATCHING) {
            spare = i;
            break;
        }
        spare = !each->connected && !room_class(of) && room_first_of_team(of, player) != each
                    ? i
                    : spare;
    }
    if (spare >= 0) {
        room_remove(of, spare);
    }
}

guest *room_add(room *of) {
    if (of->guest_count == ROOM_MOST_GUESTS) {
        make_room(of);
    }
    if (of->guest_count == ROOM_MOST_GUESTS) {
        return NULL;
    }
    guest *added = &of->guests[of->guest_count++];
    *added = (guest){.token = secret_create(), .color = ROOM_WATCHING, .pupil = NO_PUPIL};
    return added;
}

static void hear_from(room *of, const web_request *asked) {
    guest *who = room_find(of, asked->token);
    if (who) {
        who->heard_at = of->now;
    }
}

static void send_state(room *of, web_request *asked) {
    const language *before = web_use_language(asked);
    if (!of->state.length || of->state_language != language_current()) {
        buffer_free(&of->state);
        of->state = json_finish(state_for_everybody(of));
        of->state_language = language_current();
    }
    language_use_here(before);
    cJSON *own = json_object();
    guest *who = room_find(of, asked->token);
    json_add(own, "you", state_for_guest(of, who));
    if (who) {
        who->has_news = false;
    }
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

void room_tell(room *of, guest *who) {
    if (who && poll_of(of, who) >= 0) {
        send_state(of, end_poll(of, poll_of(of, who)));
    } else if (who) {
        who->has_news = true;
    }
}

void room_spread_news(room *of) {
    for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        each->connected = of->now < each->heard_at + GRACE_SECONDS || poll_of(of, each) >= 0;
    }
    room_count_awaited(of);
    uint64_t news = state_hash(of);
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
                   TR_LATER("This game is now open in another tab."));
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
    } else if ((who && who->has_news) ||
               strcmp(asked->after, phrase_of("%" PRIu32, of->version).text) != 0) {
        send_state(of, asked);
    } else {
        of->polls[of->poll_count++] = (room_poll){asked, of->now + POLL_SECONDS};
    }
}

void room_refuse_as_full(web_request *asked) {
    const language *before = web_use_language(asked);
    phrase full = phrase_of(tr("This game is full: it has room for %d guests."), ROOM_MOST_GUESTS);
    language_use_here(before);
    web_refuse(asked, WEB_UNAVAILABLE, full.text);
}

void room_follow(room *of, room_view view, double now) {
    of->now = now;
    buffer_free(&of->state);
    room_follow_seats(of, view);
    room_follow_class(of);
    door_follow(&of->door, &of->link, now);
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
    if (of->receipt_count) {
        return of->now;
    }
    double next = of->now < of->expects_all_until ? of->expects_all_until : INFINITY;
    next = fmin(next, door_next_duty(&of->door));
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
