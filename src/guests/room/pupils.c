// Guests as the pupils of a class. The log says who each is and in which team; the room adds only
// which device is whose, and who is there.
#include "alloc.h"
#include "class_round.h"
#include "room_parts.h"

#include <string.h>

// For pages to find the game again after a crash, before a question settles without them.
static const double RETURN_SECONDS = 15;

const classroom *room_class(const room *of) {
    return of->view.game ? match_class(of->view.game->match) : NULL;
}

static void take_from_log(room *of, guest *who) {
    const pupil *known = &room_class(of)->pupils[who->pupil];
    int which = known->removed ? ROOM_WATCHING : (int)room_lineup(of)->seats[known->team].color;
    if (who->color != which || strcmp(who->name, known->name) != 0) {
        who->color = which;
        utf8_copy(who->name, sizeof who->name, known->name);
        of->changes++;
    }
}

bool room_admit(room *of, guest *who, int team) {
    runner *game = of->view.game;
    const classroom *pupils = room_class(of);
    bool is_new = who->pupil == NO_PUPIL;
    class_event event = {is_new ? CLASS_JOINED : CLASS_MOVED,
                         is_new ? pupils->pupil_count : who->pupil, team,
                         .text = is_new ? who->name : NULL};
    if (team == ROOM_SMALLEST_TEAM) {
        event.team = classroom_smallest_team(pupils, room_lineup(of), match_game(game->match));
    }
    if (!class_change(game, event)) {
        return false;
    }
    who->pupil = event.pupil;
    of->changes++;
    take_from_log(of, who);
    return true;
}

// A pupil's number means nothing in another lesson. Whoever had a team keeps it in one that has not
// begun, such as a rematch.
static void enter_lesson(room *of, uint64_t lesson) {
    of->lesson = lesson;
    of->changes++;
    for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        int team = room_seat_of(of, each);
        each->pupil = NO_PUPIL;
        each->overruled &= team != ROOM_WATCHING;
        if (team == ROOM_WATCHING || !class_is_waiting(of->view.game) || !room_is_open(of, team) ||
            !room_admit(of, each, team)) {
            each->color = ROOM_WATCHING;
        }
    }
    class_save(of->view.game);
}

void room_follow_class(room *of) {
    const classroom *pupils = room_class(of);
    if (!pupils) {
        return;
    }
    const match *played = of->view.game->match;
    for (int team = 0; team < of->seats.count; team++) {
        of->places[of->seats.seats[team].color].open = true;
    }
    uint64_t lesson = match_occasion_of(played)->series ^ match_die_setup(played)->seed;
    if (!of->has_lesson) {
        of->has_lesson = true;
        of->expects_all_until = of->guest_count ? of->now + RETURN_SECONDS : 0;
    }
    if (lesson != of->lesson) {
        enter_lesson(of, lesson);
    }
    for (guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        if (each->pupil >= pupils->pupil_count) { // the crash came between the two files
            each->pupil = NO_PUPIL;
            each->color = ROOM_WATCHING;
            each->asks_in = true;
        } else if (each->pupil != NO_PUPIL) {
            take_from_log(of, each);
        }
    }
}

void room_count_awaited(room *of) {
    const class_question *asked = room_class(of) ? class_shown_question(of->view.game) : NULL;
    if (!asked || asked->settled) {
        return;
    }
    int awaited = 0;
    for (const guest *each = of->guests; each < of->guests + of->guest_count; each++) {
        awaited += each->pupil != NO_PUPIL && each->color != ROOM_WATCHING &&
                   (each->connected || of->now < of->expects_all_until) &&
                   !classroom_answer_of(asked, each->pupil, 0);
    }
    class_expect(of->view.game, awaited);
}

void room_hold_receipt(room *of, web_request *asked, cJSON *reply) {
    of->receipts = alloc_grow(of->receipts, &of->receipts_capacity, of->receipt_count + 1,
                              sizeof *of->receipts);
    of->receipts[of->receipt_count++] =
        (room_receipt){asked, reply, of->lesson, match_entry_count(of->view.game->match)};
}

void room_send_receipts(room *of) {
    autosave *saving = room_class(of) ? &of->view.game->saving : NULL;
    if (saving) {
        autosave_in_background(saving);
    }
    size_t held = 0;
    for (size_t i = 0; i < of->receipt_count; i++) {
        room_receipt *each = &of->receipts[i];
        // A lesson that has gone from view was saved as it went.
        bool saved = !saving || each->lesson != of->lesson || each->entries <= saving->entries;
        if (!saved && !saving->behind) {
            of->receipts[held++] = *each;
            continue;
        }
        room_tell(of, room_find(of, each->asked->token));
        if (saved) {
            web_answer_json(each->asked, WEB_OK, each->reply);
        } else {
            cJSON_Delete(each->reply);
            web_refuse(each->asked, WEB_UNAVAILABLE,
                       TR_LATER("The game could not save that. Tell the teacher."));
        }
    }
    of->receipt_count = held;
}

cJSON *state_class(const room *of) {
    if (!room_class(of)) {
        return NULL;
    }
    const class_question *asked = class_shown_question(of->view.game);
    cJSON *to = json_object();
    json_text(to, "name", match_occasion_of(of->view.game->match)->class_name);
    json_flag(to, "started", !class_is_waiting(of->view.game));
    json_number(to, "questions", (double)room_class(of)->question_count);
    cJSON *right =
        json_add(to, "teams_right", asked && asked->settled ? cJSON_CreateArray() : NULL);
    for (int team = 0; asked && asked->settled && team < room_lineup(of)->count; team++) {
        json_flag(right, NULL, asked->team_right[team]);
    }
    return to;
}

cJSON *state_own_answer(const room *of, const guest *who) {
    const class_answer *given =
        room_class(of) ? class_saved_answer(of->view.game, who->pupil) : NULL;
    if (!given) {
        return NULL;
    }
    bool settled = class_shown_question(of->view.game)->settled;
    cJSON *to = json_object();
    json_number_if(to, "chosen", given->choice != NO_CHOICE, given->choice);
    json_text(to, "typed", given->choice == NO_CHOICE ? given->given : NULL);
    json_add(to, "right", settled ? cJSON_CreateBool(given->right) : NULL);
    return to;
}
