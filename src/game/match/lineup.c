#include "lineup.h"

#include "hash.h"
#include "phrase.h"

#include <string.h>

seat seat_of_color(player_color which) {
    return (seat){.color = which, .character = (int)which};
}

lineup lineup_of_people(int count) {
    lineup players = {.count = count};
    for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
        players.seats[i] = seat_of_color((player_color)i);
    }
    return players;
}

player_color lineup_free_color(const lineup *players, player_color wanted) {
    bool taken[PLAYER_COLOR_COUNT] = {false};
    for (int i = 0; i < players->count; i++) {
        taken[players->seats[i].color] = true;
    }
    for (player_color other = 0; taken[wanted] && other < PLAYER_COLOR_COUNT; other++) {
        wanted = other;
    }
    return wanted;
}

lineup lineup_rotated(const lineup *players) {
    lineup rotated = *players;
    for (int i = 0; i < players->count; i++) {
        rotated.seats[i] = players->seats[(i + 1) % players->count];
    }
    return rotated;
}

// Saved games rely on these numbers, so the way that they are made must never change.
uint64_t seat_person(const seat *of) {
    if (of->computer || of->person) {
        return of->computer ? 0 : of->person;
    }
    uint64_t hash = HASH_START;
    for (const char *rest = of->name; *rest;) {
        char bytes[UTF8_MAX_BYTES];
        hash = hash_bytes(hash, bytes, utf8_encode(utf8_lower(utf8_next(&rest)), bytes));
    }
    return of->name[0] ? hash : 1 + (uint64_t)of->color;
}

const char *player_color_name(player_color which) {
    const char *names[PLAYER_COLOR_COUNT] = {tr("Red"),    tr("Blue"),  tr("Yellow"),
                                             tr("Purple"), tr("Green"), tr("Orange")};
    return names[which];
}

// They suit that character in any world.
const char *seat_usual_name(const seat *of) {
    static const char *const OPPONENTS[CHARACTER_COUNT] = {TR_LATER("Pip"),  TR_LATER("Momo"),
                                                           TR_LATER("Kiki"), TR_LATER("Ziggy"),
                                                           TR_LATER("Bao"),  TR_LATER("Tumble")};
    return of->computer ? tr(OPPONENTS[of->character]) : player_color_name(of->color);
}

static const char *given_name(const seat *of) {
    return of->name[0] ? of->name : seat_usual_name(of);
}

const char *seat_name(const seat *of) {
    return of->distinct_name[0] ? of->distinct_name : given_name(of);
}

static bool sound_alike(const char *first, const char *second) {
    while (*first || *second) {
        if (utf8_lower(utf8_next(&first)) != utf8_lower(utf8_next(&second))) {
            return false;
        }
    }
    return true;
}

void lineup_tell_apart(lineup *players) {
    for (int i = 0; i < players->count && i < SNL_MAX_PLAYERS; i++) {
        seat *named = &players->seats[i];
        memset(named->distinct_name, 0, sizeof named->distinct_name);
        for (int other = 0; other < players->count && other < SNL_MAX_PLAYERS; other++) {
            if (other != i && (named->name[0] || named->computer) &&
                sound_alike(given_name(named), given_name(&players->seats[other]))) {
                phrase both =
                    phrase_of(tr("%s (%s)"), given_name(named), player_color_name(named->color));
                utf8_copy(named->distinct_name, sizeof named->distinct_name, both.text);
            }
        }
    }
}
