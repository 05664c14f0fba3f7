#include "lineup.h"

#include "phrase.h"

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

lineup lineup_rotated(const lineup *players) {
    lineup rotated = *players;
    for (int i = 0; i < players->count; i++) {
        rotated.seats[i] = players->seats[(i + 1) % players->count];
    }
    return rotated;
}

const char *player_color_name(player_color which) {
    const char *names[PLAYER_COLOR_COUNT] = {tr("Red"),    tr("Blue"),  tr("Yellow"),
                                             tr("Purple"), tr("Green"), tr("Orange")};
    return names[which];
}

const char *seat_name(const seat *of) {
    return of->name[0] ? of->name : player_color_name(of->color);
}
