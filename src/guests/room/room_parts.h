// What the room's own files share.
#ifndef ROOM_PARTS_H
#define ROOM_PARTS_H

#include "json.h"
#include "room.h"

// NULL for a token that nobody has.
guest *room_find(room *of, const char *token);
// NULL when the room is full of guests who are there.
guest *room_add(room *of);
// `chosen` is a character, or -1 to leave the seat's. Only the first of a team chooses.
void room_seat(room *of, guest *who, int player, int chosen);
// The first open seat with nobody in it, or ROOM_WATCHING.
int room_empty_seat(const room *of);
// NULL for a seat with nobody in it.
const guest *room_first_of_team(const room *of, int player);
// By a guest in another seat. `who` may be NULL.
bool room_character_is_taken(const room *of, const guest *who, int player, int wanted);
// Takes up the view, and keeps guests in their seats through whatever has changed.
void room_follow_seats(room *of, room_view view);

// In a class. The first keeps each guest's name and team as the log has them.
void room_follow_class(room *of);
void room_count_awaited(room *of);
bool room_is_in_class(const room *of, const guest *who);
// Whether they may still change their own name or team.
bool room_may_rejoin(const room *of, const guest *who);
// Returns NULL, or the sentence to refuse with.
const char *room_join_class(room *of, guest *who, const char *name, int team);
// Takes over the reply.
void room_hold_receipt(room *of, web_request *asked, cJSON *reply);

// The actions that a guest can send. The list ends with a NULL name.
typedef struct guest_action {
    const char *name;
    seat_action action;
} guest_action;
extern const guest_action GUEST_ACTIONS[];
bool room_allows(const room *of, const guest *who, seat_action action);

// Holds the request, unless its version is out of date.
void room_poll_state(room *of, web_request *asked);
void room_refuse_as_full(web_request *asked);
// Answers all who are waiting, if anything has changed.
void room_spread_news(room *of);

// Sends the state to that guest alone, as soon as they ask. `who` may be NULL.
void room_tell(room *of, guest *who);

// Changes whenever the state does, other than by the passing of a move.
uint64_t state_hash(const room *of);
// All but "you".
cJSON *state_for_everybody(const room *of);
cJSON *state_for_guest(const room *of, const guest *who);

// Each is NULL when it does not apply.
cJSON *state_move(const runner *game, const jump_words *words);
cJSON *state_picks(const runner *game, const jump_words *words);
cJSON *state_question(const runner *game, uint64_t scene);
cJSON *state_podium(const runner *game);
cJSON *state_class(const room *of);
cJSON *state_own_answer(const room *of, const guest *who);

cJSON *page_words(void);

#endif
