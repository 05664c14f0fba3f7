// Who gets into a class, and the teacher's word on who is in it.
#include "class_round.h"
#include "room_parts.h"

#include <string.h>

static int device_index(const room *of, int number) {
    for (int i = 0; i < of->guest_count; i++) {
        if (of->guests[i].pupil == number) {
            return i;
        }
    }
    return -1;
}

bool room_pupil_is_there(const room *of, int number) {
    return device_index(of, number) >= 0 && of->guests[device_index(of, number)].connected;
}

bool room_is_in_class(const room *of, const guest *who) {
    return who->pupil != NO_PUPIL && !room_class(of)->pupils[who->pupil].removed;
}

int room_count_asking(const room *of) {
    int count = 0;
    for (int i = 0; i < of->guest_count; i++) {
        count += room_is_asking(&of->guests[i]);
    }
    return count;
}

bool room_is_asking(const guest *who) {
    return who->asks_in && who->connected;
}

bool room_may_be(const room *of, const guest *who, int number) {
    const pupil *known = &room_class(of)->pupils[number];
    return who->pupil == NO_PUPIL && pupil_is_called(known, who->name) &&
           (known->removed || !room_pupil_is_there(of, number));
}

void room_let_in(room *of, const secret *token, int number) {
    guest *who = room_find(of, token->text);
    if (!who || room_is_in_class(of, who)) {
        return;
    }
    if (number != NO_PUPIL) {
        int earlier = device_index(of, number);
        if (earlier >= 0) {
            of->guests[earlier].pupil = NO_PUPIL;
            of->guests[earlier].color = ROOM_WATCHING;
            of->guests[earlier].asks_in = false;
        }
        who->pupil = number;
    }
    int team = who->pupil == NO_PUPIL ? -1 : room_class(of)->pupils[who->pupil].team;
    bool has_team = team >= 0 && room_is_open(of, team);
    who->asks_in &= !room_admit(of, who, has_team ? team : ROOM_SMALLEST_TEAM);
    of->changes++;
}

// Says whether it is plain who they are: nobody that the class has had, or its one pupil of that
// name who has no device, as after the game was closed. A tablet that is only asleep leaves a
// doubt.
static bool recognise(const room *of, const guest *who, int *number) {
    *number = NO_PUPIL;
    for (int each = 0; each < room_class(of)->pupil_count; each++) {
        if (room_may_be(of, who, each)) {
            if (*number != NO_PUPIL || device_index(of, each) >= 0) {
                return false;
            }
            *number = each;
        }
    }
    return true;
}

static bool was_removed(const room *of, const guest *who) {
    const classroom *pupils = room_class(of);
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        if (each->pupil != NO_PUPIL && pupils->pupils[each->pupil].removed &&
            (each == who || room_may_be(of, who, each->pupil))) {
            return true;
        }
    }
    return false;
}

bool room_is_plain_case(const room *of, const guest *who) {
    int number;
    if (!room_is_asking(who) || was_removed(of, who) || !recognise(of, who, &number)) {
        return false;
    }
    for (const guest *other = of->guests; other < of->guests + of->guest_count; other++) {
        if (number != NO_PUPIL && other != who && other->asks_in &&
            room_may_be(of, other, number)) {
            return false;
        }
    }
    return true;
}

void room_let_in_plain_cases(room *of) {
    for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        int number;
        if (room_is_plain_case(of, each) && recognise(of, each, &number)) {
            room_let_in(of, &each->token, number);
        }
    }
}

void room_turn_away(room *of, const secret *token) {
    guest *who = room_find(of, token->text);
    if (who) {
        who->asks_in = false;
        of->changes++;
    }
}

void room_change_pupil(room *of, class_event change) {
    int device = device_index(of, change.pupil);
    if (class_change(of->view.game, change) && device >= 0) {
        of->guests[device].overruled = true;
        of->guests[device].asks_in &= change.kind != CLASS_MOVED; // which brings them back
    }
    class_save(of->view.game);
    of->changes++;
    room_follow_class(of);
}

bool room_may_rejoin(const room *of, const guest *who) {
    return room_is_in_class(of, who) && class_is_waiting(of->view.game) && !who->overruled;
}

static void arrive(room *of, guest *who, const char *name, int team) {
    if (who->pupil == NO_PUPIL) {
        utf8_copy(who->name, sizeof who->name, name);
    }
    of->changes++;
    who->asks_in = team != ROOM_WATCHING;
    if (!who->asks_in || !class_is_waiting(of->view.game) || was_removed(of, who)) {
        return;
    }
    int number; // no marks are at stake yet, so a doubt only makes a second pupil
    if (recognise(of, who, &number) && number != NO_PUPIL && team == ROOM_SMALLEST_TEAM) {
        room_let_in(of, &who->token, number);
    } else {
        who->asks_in = !room_admit(of, who, team);
    }
}

const char *room_join_class(room *of, guest *who, const char *name, int team) {
    if (!room_is_in_class(of, who)) {
        arrive(of, who, name, team);
        return NULL;
    }
    bool stays = team == room_seat_of(of, who) || team == ROOM_SMALLEST_TEAM;
    if (!room_may_rejoin(of, who) || team == ROOM_WATCHING) {
        return stays ? NULL : TR_LATER("Only the teacher can change the teams now.");
    }
    if (strcmp(name, who->name) != 0) {
        class_change(of->view.game, (class_event){CLASS_RENAMED, who->pupil, .text = name});
    }
    if (!stays) {
        room_admit(of, who, team);
    }
    room_follow_class(of);
    return NULL;
}
