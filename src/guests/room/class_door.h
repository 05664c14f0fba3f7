// The way in for a class: a short address, whose page trades a typed code for the link.
//
// Every try is judged, whoever sends it, so nobody can use up the others' tries. What is capped is
// the wrong tries at each length of the code, after which it grows. docs/reference/guests.md has
// the arithmetic.
#ifndef CLASS_DOOR_H
#define CLASS_DOOR_H

#include "guest_link.h"

#define CODE_ALPHABET "CDFGHJKMNPRSTVWXYZ"
enum { CODE_MOST_LETTERS = 14, DOOR_MOST_WAITING = 100 };

typedef struct door_code {
    char text[CODE_MOST_LETTERS + 1];
} door_code;

typedef struct door_try {
    web_request *asked;
    double until;
} door_try;

typedef struct class_door {
    door_code letters; // the code is the first of these
    int wrong;
    door_code last_wrong;                // which a second press of Join sends again
    door_try waiting[DOOR_MOST_WAITING]; // oldest first
    int waiting_count;
} class_door;

// The code has `letters` letters until there have been `until` wrong tries in all.
typedef struct code_length {
    int letters, until;
} code_length;
enum { CODE_LENGTH_COUNT = 4 };
extern const code_length CODE_LENGTHS[CODE_LENGTH_COUNT];

class_door door_create(void);
// Sends away whoever is waiting.
void door_close(class_door *spent);
// Empty once the last length has had all its tries.
door_code door_code_now(const class_door *of);

// For keeping through a crash. The count runs ahead of the tries, so that it seldom changes.
int door_wrong_to_keep(const class_door *of);
bool door_restore(class_door *into, const char *letters, int wrong);

// For a request that has no secret. As room_take: it is answered now or by door_follow, unless the
// name of a file is returned.
const char *door_take(class_door *of, const guest_link *link, web_request *asked, double now);
void door_follow(class_door *of, const guest_link *link, double now);
// When door_follow next has something to do, or INFINITY.
double door_next_duty(const class_door *of);

#endif
