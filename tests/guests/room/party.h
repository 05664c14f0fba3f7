// A game with a room, and guests who ask it things directly.
#ifndef PARTY_H
#define PARTY_H

#include "json.h"
#include "room.h"

#define PARTY_HOST "192.168.1.20:8765"

typedef struct visit {
    web_request asked;
    phrase path, after, token;
    int status;  // 0 until it is answered
    cJSON *body; // NULL unless it is JSON
    const char *file;
} visit;

typedef struct gathering {
    room *room;
    runner *game;
    lineup *planned;
    theme *world;
    double now;
    visit last;
} gathering;

// Three people on the classic board, of whom the first two are for guests.
gathering *party_create(snl_rules rules, uint64_t seed, question_level level);
void party_destroy(gathering *spent);
// Lets that long pass, or until the game waits for somebody.
void party_wait(gathering *all, double seconds);
void party_settle(gathering *all);

// Fills in a proper request, which the caller may spoil before party_send. A body makes it a POST.
void party_prepare(gathering *all, visit *made, const char *path, const char *token,
                   const char *body);
int party_send(gathering *all, visit *prepared);
// Until whatever pupils have sent is saved and answered.
void party_await_receipts(gathering *all);
void party_forget(visit *spent);
// These use `last`, which is good until the next.
int party_ask(gathering *all, const char *path, const char *token, const char *body);
secret party_join(gathering *all, const char *message);
bool party_act(gathering *all, const secret *who, const char *action, uint32_t ticket, int choice);
// As JSON, the part of the state at a path such as "seats/0/name". `who` may be NULL.
phrase party_sees(gathering *all, const secret *who, const char *path);
// Asks for the state after the present one.
int party_poll(gathering *all, visit *made, const secret *who);

#endif
