// Who sits where. The room edits its own copy of the seats, and passes that on to the set-up or the
// game. A seat whose game is over takes nothing, so its copy waits for whatever is played next.
#include "room_parts.h"

#include <string.h>

const lineup *room_lineup(const room *of) {
    return of->view.game ? match_lineup(of->view.game->match) : &of->seats;
}

// -1 when none of the first `count` has that colour.
static int seat_with(const lineup *players, int count, int which) {
    while (count-- > 0 && (int)players->seats[count].color != which) {
    }
    return count;
}

int room_seat_of(const room *of, const guest *who) {
    return seat_with(&of->seats, of->seats.count, who->color);
}

bool room_is_open(const room *of, int player) {
    const seat *asked = &of->seats.seats[player];
    return of->places[asked->color].open && !of->places[asked->color].left && !asked->computer;
}

const guest *room_first_of_team(const room *of, int player) {
    for (int i = 0; i < of->guest_count; i++) {
        if (room_seat_of(of, &of->guests[i]) == player) {
            return &of->guests[i];
        }
    }
    return NULL;
}

static int count_team(const room *of, int player, bool only_connected) {
    int count = 0;
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        count += room_seat_of(of, each) == player && (each->connected || !only_connected);
    }
    return count;
}

int room_team_size(const room *of, int player) {
    return count_team(of, player, false);
}

bool room_is_deserted(const room *of, int player) {
    return player < of->seats.count && room_is_open(of, player) && !count_team(of, player, true);
}

int room_empty_seat(const room *of) {
    for (int i = 0; i < of->seats.count; i++) {
        if (room_is_open(of, i) && !room_first_of_team(of, i)) {
            return i;
        }
    }
    return ROOM_WATCHING;
}

bool room_has_empty_seat(const room *of) {
    return room_empty_seat(of) != ROOM_WATCHING;
}

bool room_has_absent_seat(const room *of) {
    bool found = false;
    for (int i = 0; i < of->seats.count; i++) {
        found |= room_is_deserted(of, i);
    }
    return found;
}

static bool has_guests_name(const room *of, const seat *sitter) {
    return strcmp(sitter->name, of->places[sitter->color].lent_name) == 0;
}

bool room_is_named(const room *of, int player) {
    const seat *asked = &of->seats.seats[player];
    return room_class(of) || (asked->name[0] && !has_guests_name(of, asked));
}

static void rename_seat(seat *sitter, const char *name) {
    if (strcmp(sitter->name, name) != 0) {
        utf8_copy(sitter->name, sizeof sitter->name, name);
        sitter->person = 0;
        sitter->distinct_name[0] = '\0';
    }
}

void room_take_back_names(const room *of, lineup *players) {
    for (seat *each = players->seats; each < players->seats + SNL_MAX_PLAYERS; each++) {
        if (has_guests_name(of, each)) {
            rename_seat(each, "");
        }
    }
}

static bool look_alike(const seat *one, const seat *other) {
    return strcmp(one->name, other->name) == 0 && one->character == other->character &&
           one->computer == other->computer;
}

// An edit saves the game and makes commands late, so it is not made for nothing.
static void edit_game(runner *game, int player, const seat *edited) {
    seat before = match_seat_to_edit(game->match, player);
    if (!look_alike(&before, edited) || before.counting != edited->counting ||
        before.real_die != edited->real_die) {
        runner_edit_seat(game, player, edited);
    }
}

// A seat that the host has not named goes by its first guest's name.
static void pass_on(room *of) {
    for (int i = 0; i < of->seats.count; i++) {
        seat *sitter = &of->seats.seats[i];
        const guest *first = room_first_of_team(of, i);
        bool named = room_is_named(of, i);
        guest_place *place = &of->places[sitter->color];
        utf8_copy(place->lent_name, SEAT_NAME_BYTES, first && !named ? first->name : "");
        if (!named) {
            rename_seat(sitter, place->lent_name);
        }
        place->left = of->view.game && match_game(of->view.game->match)->left[i];
        place->held_back = of->view.game && !match_can_edit_seat(of->view.game->match, i);
        if (of->view.game && !place->held_back) {
            edit_game(of->view.game, i, sitter);
        }
    }
    if (of->view.planned) {
        *of->view.planned = of->seats;
    }
}

bool room_character_is_taken(const room *of, const guest *who, int player, int wanted) {
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        int theirs = room_seat_of(of, each);
        if (each != who && theirs != player && theirs != ROOM_WATCHING &&
            of->seats.seats[theirs].character == wanted) {
            return true;
        }
    }
    return false;
}

static void take_character(room *of, const guest *who, int player, int wanted) {
    seat *taken = &of->seats.seats[player];
    while (room_character_is_taken(of, who, player, wanted)) { // the host gave two seats the same
        wanted = (wanted + 1) % CHARACTER_COUNT;
    }
    for (int i = 0; i < of->seats.count; i++) {
        if (room_is_open(of, i) && of->seats.seats[i].character == wanted) {
            of->seats.seats[i].character = taken->character;
        }
    }
    taken->character = wanted;
}

void room_seat(room *of, guest *who, int player, int chosen) {
    of->changes++;
    if (player == ROOM_WATCHING) {
        who->color = ROOM_WATCHING;
    } else {
        seat *taken = &of->seats.seats[player];
        const guest *first = room_first_of_team(of, player);
        who->color = (int)taken->color;
        if (!first || first == who) {
            take_character(of, who, player, chosen < 0 ? taken->character : chosen);
            taken->counting = taken->real_die = false; // both need hands at the window
        }
    }
    pass_on(of);
}

void room_open_seat(room *of, player_color which, bool open) {
    of->places[which].open = open;
    of->places[which].handed_over = true;
    of->changes++;
    for (guest *each = of->guests; each < of->guests + of->guest_count && !open; each++) {
        each->color = each->color == (int)which ? ROOM_WATCHING : each->color;
    }
    pass_on(of);
}

void room_set_computer(room *of, int player, bool computer) {
    of->seats.seats[player].computer = computer;
    of->places[of->seats.seats[player].color].handed_over = true;
    of->changes++;
    pass_on(of);
}

// Seats past the count wait to be added, each with a colour of its own.
static void add_seat(lineup *players, player_color which) {
    int spare = seat_with(players, SNL_MAX_PLAYERS, (int)which);
    if (spare >= 0) {
        players->seats[spare] = players->seats[players->count];
    }
    players->seats[players->count++] = seat_of_color(which);
}

static void carry_seat(lineup *players, int player, const seat *carried) {
    for (seat *other = players->seats; other < players->seats + SNL_MAX_PLAYERS; other++) {
        if (other->character == carried->character) {
            other->character = players->seats[player].character;
        }
    }
    players->seats[player] = *carried;
    players->seats[player].distinct_name[0] = '\0';
}

static void carry_seats(const room *of, lineup *players, bool may_add) {
    for (int i = 0; i < of->seats.count; i++) {
        const seat *carried = &of->seats.seats[i];
        const guest_place *place = &of->places[carried->color];
        if (may_add && !place->left && room_first_of_team(of, i) &&
            seat_with(players, players->count, (int)carried->color) < 0) {
            add_seat(players, carried->color);
        }
        int player = seat_with(players, players->count, (int)carried->color);
        if (player >= 0 && !place->left && (place->open || place->handed_over) &&
            !look_alike(carried, &players->seats[player])) {
            carry_seat(players, player, carried);
        }
    }
}

void room_bring_guests(const room *of, lineup *players) {
    carry_seats(of, players, true);
}

static int swapped(int value, player_color one, player_color other) {
    return value == (int)one ? (int)other : value == (int)other ? (int)one : value;
}

static void swap_colors(room *of, player_color one, player_color other) {
    guest_place kept = of->places[one];
    of->places[one] = of->places[other];
    of->places[other] = kept;
    for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        each->color = swapped(each->color, one, other);
    }
    for (seat *each = of->seats.seats; each < of->seats.seats + of->seats.count; each++) {
        each->color = (player_color)swapped((int)each->color, one, other);
    }
}

// From a set-up that was called off.
static void restore_colors(room *of) {
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        while (of->places[which].color_in_game != which) {
            swap_colors(of, which, of->places[which].color_in_game);
        }
    }
}

// The game's seats are now the ones that count, and a colour that it lacks is kept for nobody.
static void settle_in_game(room *of) {
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        if (of->places[which].open && seat_with(&of->seats, of->seats.count, (int)which) < 0) {
            room_open_seat(of, which, false);
        }
        of->places[which].color_in_game = which;
        of->places[which].handed_over &= of->places[which].held_back;
    }
}

void room_follow_seats(room *of, room_view view) {
    lineup now = view.planned ? *view.planned
                 : view.game  ? *match_lineup(view.game->match)
                              : (lineup){0};
    bool same_game = view.game == of->last_game;
    of->last_game = view.game;
    view.game = view.planned ? NULL : view.game;
    for (int i = 0; view.game && i < now.count; i++) {
        now.seats[i] = match_seat_to_edit(view.game->match, i);
    }
    if (view.planned && view.planned == of->view.planned) {
        for (int i = 0; i < now.count && now.count == of->seats.count; i++) {
            swap_colors(of, of->seats.seats[i].color, now.seats[i].color);
        }
    } else if (view.planned) {
        carry_seats(of, &now, true);
    } else if (view.game && same_game && of->view.planned) {
        restore_colors(of);
        carry_seats(of, &now, false);
    } else if (same_game && !of->view.planned) {
        for (int i = 0; i < now.count && i < of->seats.count; i++) { // the rest have just joined
            now.seats[i] =
                of->places[now.seats[i].color].held_back ? of->seats.seats[i] : now.seats[i];
        }
    } else if (view.game && match_throw_count(view.game->match) == 0 &&
               !match_class(view.game->match)) {
        carry_seats(of, &now, false); // a saved game that is under way keeps its own players
    }
    of->view = view;
    of->seats = now;
    pass_on(of);
    if (view.game) {
        settle_in_game(of);
    }
}
