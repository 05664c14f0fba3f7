#include "classroom.h"

#include "alloc.h"

#include <stdio.h>
#include <string.h>

static bool same_name(const char *first, const char *second) {
    while (*first && *second) {
        if (utf8_lower(utf8_next(&first)) != utf8_lower(utf8_next(&second))) {
            return false;
        }
    }
    return *first == *second;
}

bool pupil_is_called(const pupil *who, const char *name) {
    return same_name(who->name, name) || same_name(who->distinct_name, name);
}

static bool has_namesake(const classroom *of, const pupil *named) {
    for (const pupil *other = of->pupils; other < of->pupils + of->pupil_count; other++) {
        if (other != named && same_name(other->distinct_name, named->distinct_name)) {
            return true;
        }
    }
    return false;
}

static bool is_name(const char *text) {
    return text && *text && utf8_is_valid(text) && utf8_length(text) <= SEAT_NAME_LETTERS;
}

// Whoever had the name first keeps it, so nobody's changes because of somebody else.
static void give_name(const classroom *of, pupil *named, const char *name) {
    utf8_copy(named->name, sizeof named->name, name);
    utf8_make_printable(named->name);
    utf8_copy(named->distinct_name, sizeof named->distinct_name, named->name);
    for (int number = 2; has_namesake(of, named); number++) {
        snprintf(named->distinct_name, sizeof named->distinct_name, "%.*s %d", SEAT_NAME_BYTES - 1,
                 name, number);
        utf8_make_printable(named->distinct_name);
    }
}

static bool add_pupil(classroom *of, const class_event *event) {
    if (event->pupil != of->pupil_count || of->pupil_count == CLASS_MOST_PUPILS ||
        !is_name(event->text)) {
        return false;
    }
    of->pupils = alloc_grow(of->pupils, &of->pupils_capacity, (size_t)of->pupil_count + 1,
                            sizeof *of->pupils);
    pupil *added = &of->pupils[of->pupil_count++];
    *added = (pupil){.team = event->team};
    give_name(of, added, event->text);
    return true;
}

static bool ask(classroom *of, question_key key, int round) {
    if (classroom_open_question(of) || classroom_question_of(of, round)) {
        return false;
    }
    of->questions = alloc_grow(of->questions, &of->questions_capacity, of->question_count + 1,
                               sizeof *of->questions);
    of->questions[of->question_count++] = (class_question){.key = key, .round = round};
    return true;
}

static bool add_answer(class_question *to, class_answer added) {
    const class_answer *earlier = classroom_answer_of(to, added.pupil, added.team);
    if (earlier) {
        if (added.pupil == NO_PUPIL) {
            to->answers[earlier - to->answers] = added;
        }
        return added.pupil == NO_PUPIL;
    }
    to->answers = alloc_grow(to->answers, &to->capacity, to->answer_count + 1, sizeof added);
    to->answers[to->answer_count++] = added;
    return true;
}

// A team is right when at least half of its members who answered are; one with no answers is wrong.
static void settle(const classroom *of, class_question *asked) {
    int answered[SNL_MAX_PLAYERS] = {0};
    int right[SNL_MAX_PLAYERS] = {0};
    for (size_t i = 0; i < asked->answer_count; i++) {
        const class_answer *each = &asked->answers[i];
        if (each->pupil == NO_PUPIL || !of->pupils[each->pupil].removed) {
            answered[each->team]++;
            right[each->team] += each->right;
        }
    }
    for (int team = 0; team < SNL_MAX_PLAYERS; team++) {
        asked->team_right[team] = answered[team] > 0 && 2 * right[team] >= answered[team];
    }
    asked->settled = true;
}

static bool change_pupil(classroom *of, const class_event *event, pupil *who) {
    if (event->kind == CLASS_MOVED) {
        who->team = event->team;
        who->removed = false;
        return true;
    }
    if (event->kind == CLASS_REMOVED && !who->removed) {
        who->removed = true;
        return true;
    }
    if (event->kind == CLASS_RENAMED && is_name(event->text)) {
        give_name(of, who, event->text);
        return true;
    }
    return false;
}

bool classroom_take(classroom *of, const class_event *event, const snl_game *game) {
    bool has_team = event->team >= 0 && event->team < game->players;
    pupil *who =
        event->pupil >= 0 && event->pupil < of->pupil_count ? &of->pupils[event->pupil] : NULL;
    class_question *open =
        classroom_open_question(of) ? &of->questions[of->question_count - 1] : NULL;
    if (game->over) {
        return false;
    }
    switch (event->kind) {
    case CLASS_JOINED: return has_team && add_pupil(of, event);
    case CLASS_MOVED: return has_team && who && change_pupil(of, event, who);
    case CLASS_RENAMED:
    case CLASS_REMOVED: return who && change_pupil(of, event, who);
    case CLASS_ASKED: return ask(of, event->asked, game->round);
    case CLASS_ANSWERED:
        return open && who && !who->removed && event->text && event->choice >= NO_CHOICE &&
               event->choice < QUESTION_CHOICES &&
               add_answer(open, (class_answer){event->pupil, who->team, event->text, event->choice,
                                               event->right});
    case CLASS_JUDGED:
        return open && has_team &&
               add_answer(open,
                          (class_answer){NO_PUPIL, event->team, NULL, NO_CHOICE, event->right});
    case CLASS_SETTLED:
        if (open) {
            settle(of, open);
        }
        return open != NULL;
    }
    return false;
}

void classroom_free(classroom *spent) {
    for (size_t i = 0; i < spent->question_count; i++) {
        free(spent->questions[i].answers);
    }
    free(spent->questions);
    free(spent->pupils);
    *spent = (classroom){0};
}

const class_question *classroom_question_of(const classroom *of, int round) {
    for (size_t i = of->question_count; i-- > 0;) {
        if (of->questions[i].round == round) {
            return &of->questions[i];
        }
    }
    return NULL;
}

const class_question *classroom_open_question(const classroom *of) {
    const class_question *last = of->question_count ? &of->questions[of->question_count - 1] : NULL;
    return last && !last->settled ? last : NULL;
}

const class_answer *classroom_answer_of(const class_question *asked, int who, int team) {
    for (size_t i = 0; i < asked->answer_count; i++) {
        const class_answer *each = &asked->answers[i];
        if (each->pupil == who && (who != NO_PUPIL || each->team == team)) {
            return each;
        }
    }
    return NULL;
}

int classroom_team_size(const classroom *of, int team) {
    int size = 0;
    for (int i = 0; i < of->pupil_count; i++) {
        size += !of->pupils[i].removed && of->pupils[i].team == team;
    }
    return size;
}

int classroom_smallest_team(const classroom *of, const lineup *teams, const snl_game *game) {
    int smallest = -1;
    for (int team = 0; team < teams->count; team++) {
        if (snl_game_is_playing(game, team) && !teams->seats[team].computer &&
            (smallest < 0 || classroom_team_size(of, team) < classroom_team_size(of, smallest))) {
            smallest = team;
        }
    }
    return smallest;
}
