// Guests and their seats.
#include "room_parts.h"

#include "alloc.h"
#include "system.h"

#include <string.h>

room *room_create(const guest_link *link) {
    room *made = alloc_zeroed(1, sizeof *made);
    made->link = *link;
    // So that a page from before a crash cannot seem up to date.
    made->version = (uint32_t)system_entropy();
    return made;
}

void room_destroy(room *spent) {
    for (int i = 0; i < spent->poll_count; i++) {
        web_refuse(spent->polls[i].asked, WEB_ENDED, tr("The invitation has ended."));
    }
    buffer_free(&spent->state);
    free(spent);
}

const lineup *room_lineup(const room *of) {
    static const lineup NOBODY = {0};
    return of->view.planned ? of->view.planned
           : of->view.game  ? match_lineup(of->view.game->match)
                            : &NOBODY;
}

int room_seat_of(const room *of, const guest *who) {
    const lineup *players = room_lineup(of);
    for (int i = 0; i < players->count; i++) {
        if ((int)players->seats[i].color == who->color) {
            return i;
        }
    }
    return ROOM_WATCHING;
}

bool room_is_open(const room *of, int player) {
    const seat *asked = &room_lineup(of)->seats[player];
    return of->open[asked->color] && !asked->computer;
}

static int count_team(const room *of, int player, bool only_connected) {
    int count = 0;
    for (int i = 0; i < of->guest_count; i++) {
        const guest *each = &of->guests[i];
        count += room_seat_of(of, each) == player && (each->connected || !only_connected);
    }
    return count;
}

int room_team_size(const room *of, int player) {
    return count_team(of, player, false);
}

static int first_without_guest(const room *of, bool only_connected) {
    for (int i = 0; i < room_lineup(of)->count; i++) {
        if (room_is_open(of, i) && count_team(of, i, only_connected) == 0) {
            return i;
        }
    }
    return ROOM_WATCHING;
}

int room_empty_seat(const room *of) {
    return first_without_guest(of, false);
}

bool room_has_empty_seat(const room *of) {
    return room_empty_seat(of) != ROOM_WATCHING;
}

bool room_has_absent_seat(const room *of) {
    return first_without_guest(of, true) != ROOM_WATCHING;
}

guest *room_find(room *of, const char *token) {
    for (int i = 0; i < of->guest_count && strlen(token) == SECRET_LETTERS; i++) {
        if (secret_begins(&of->guests[i].token, token)) {
            return &of->guests[i];
        }
    }
    return NULL;
}

static bool is_space(uint32_t letter) {
    return letter == ' ' || utf8_is_no_break_space(letter);
}

// These would turn round the words that follow a name.
static bool overrides_direction(uint32_t letter) {
    return (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
}

bool room_read_name(const char *text, char name[SEAT_NAME_BYTES], problem *why) {
    const char *start = NULL;
    const char *end = NULL;
    for (const char *next = text; *next;) {
        const char *at = next;
        uint32_t letter = utf8_next(&next);
        if (letter == UTF8_INVALID || utf8_is_control(letter) || overrides_direction(letter)) {
            return problem_set(why, NULL, 0, "%s",
                               tr("That name has a sign that cannot be shown."));
        }
        if (!is_space(letter)) {
            start = start ? start : at;
            end = next;
        }
    }
    if (!start) {
        return problem_set(why, NULL, 0, "%s", tr("Type your name first."));
    }
    size_t length = (size_t)(end - start);
    utf8_copy(name, length < SEAT_NAME_BYTES ? length + 1 : SEAT_NAME_BYTES, start);
    return (length < SEAT_NAME_BYTES && utf8_length(name) <= SEAT_NAME_LETTERS) ||
           problem_set(why, NULL, 0, tr("A name can have at most %d letters."), SEAT_NAME_LETTERS);
}

static seat seat_to_edit(const room *of, int player) {
    return of->view.planned ? of->view.planned->seats[player]
                            : match_seat_to_edit(of->view.game->match, player);
}

// An edit saves the game and makes commands late, so it is not made for nothing.
static void edit_seat(room *of, int player, seat *edited) {
    seat before = seat_to_edit(of, player);
    edited->person = strcmp(before.name, edited->name) == 0 ? before.person : 0;
    if (of->view.planned) {
        of->view.planned->seats[player] = *edited;
    } else if (strcmp(before.name, edited->name) != 0 || before.character != edited->character ||
               before.computer != edited->computer || before.counting != edited->counting ||
               before.real_die != edited->real_die) {
        runner_edit_seat(of->view.game, player, edited);
    }
}

static const guest *first_of_team(const room *of, int player) {
    for (int i = 0; i < of->guest_count; i++) {
        if (room_seat_of(of, &of->guests[i]) == player) {
            return &of->guests[i];
        }
    }
    return NULL;
}

static void leave_seat(room *of, guest *who) {
    int player = room_seat_of(of, who);
    bool named_it = player != ROOM_WATCHING && first_of_team(of, player) == who;
    who->color = ROOM_WATCHING;
    of->changes++;
    if (named_it) {
        const guest *next = first_of_team(of, player);
        seat left = seat_to_edit(of, player);
        utf8_copy(left.name, sizeof left.name, next ? next->name : "");
        edit_seat(of, player, &left);
    }
}

void room_seat(room *of, guest *who, int player, int chosen) {
    of->changes++;
    if (player != room_seat_of(of, who) || player == ROOM_WATCHING) {
        leave_seat(of, who);
    }
    if (player == ROOM_WATCHING) {
        return;
    }
    seat taken = seat_to_edit(of, player);
    const guest *first = first_of_team(of, player);
    who->color = (int)taken.color;
    if (!first || first == who) {
        utf8_copy(taken.name, sizeof taken.name, who->name);
        taken.character = chosen < 0 ? taken.character : chosen;
        taken.counting = taken.real_die = false; // both need hands at the window
        edit_seat(of, player, &taken);
    }
}

void room_remove(room *of, int index) {
    leave_seat(of, &of->guests[index]);
    of->guest_count--;
    memmove(&of->guests[index], &of->guests[index + 1],
            (size_t)(of->guest_count - index) * sizeof *of->guests);
}

guest *room_add(room *of) {
    for (int i = 0; i < of->guest_count && of->guest_count == ROOM_MOST_GUESTS; i++) {
        if (!of->guests[i].connected && room_seat_of(of, &of->guests[i]) == ROOM_WATCHING) {
            room_remove(of, i);
        }
    }
    if (of->guest_count == ROOM_MOST_GUESTS) {
        return NULL;
    }
    guest *added = &of->guests[of->guest_count++];
    *added = (guest){.token = secret_create(), .color = ROOM_WATCHING};
    return added;
}

void room_open_seat(room *of, player_color which, bool open) {
    of->open[which] = open;
    of->changes++;
    for (int i = 0; i < of->guest_count && !open; i++) {
        if (of->guests[i].color == (int)which) {
            leave_seat(of, &of->guests[i]);
        }
    }
}

void room_set_computer(room *of, int player, bool computer) {
    seat edited = seat_to_edit(of, player);
    edited.computer = computer;
    edit_seat(of, player, &edited);
}

void room_follow_colors(room *of) {
    const lineup *before = &of->last_planned;
    const lineup *now = of->view.planned;
    if (now && now->count == before->count) {
        int becomes[PLAYER_COLOR_COUNT];
        bool open[PLAYER_COLOR_COUNT] = {false};
        for (int which = 0; which < PLAYER_COLOR_COUNT; which++) {
            becomes[which] = ROOM_WATCHING;
        }
        for (int i = 0; i < now->count; i++) {
            becomes[before->seats[i].color] = (int)now->seats[i].color;
            open[now->seats[i].color] = of->open[before->seats[i].color];
        }
        memcpy(of->open, open, sizeof open);
        for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
            each->color = each->color == ROOM_WATCHING ? ROOM_WATCHING : becomes[each->color];
        }
    }
    of->last_planned = now ? *now : (lineup){0};
}

// A spoken answer is judged at the window, by whoever heard it.
const guest_action GUEST_ACTIONS[] = {{"roll", SEAT_ROLLS},     {"pick", SEAT_PICKS},
                                      {"answer", SEAT_ANSWERS}, {"reveal", SEAT_REVEALS},
                                      {"go_on", SEAT_GOES_ON},  {NULL, SEAT_ROLLS}};

bool room_allows(const room *of, const guest *who, seat_action action) {
    const runner *game = of->view.game;
    return game && !runner_is_paused(game) && runner_awaits(game, action) &&
           runner_command(game, action).seat == room_seat_of(of, who);
}
