#include "marks.h"

#include "alloc.h"
#include "quiz.h"

#include <assert.h>
#include <string.h>

static answer_mark *class_marks(const match *played, const classroom *pupils, size_t *count) {
    size_t most = 0;
    for (size_t i = 0; i < pupils->question_count; i++) {
        most += pupils->questions[i].answer_count;
    }
    answer_mark *marks = alloc_zeroed(most, sizeof *marks);
    for (size_t i = 0; i < pupils->question_count; i++) {
        const class_question *asked = &pupils->questions[i];
        for (size_t n = 0; n < asked->answer_count; n++) {
            const class_answer *each = &asked->answers[n];
            const char *team = seat_name(&match_lineup(played)->seats[each->team]);
            marks[(*count)++] = (answer_mark){
                .round = asked->round,
                .pupil = each->pupil,
                .team = each->team,
                .pupil_name =
                    each->pupil == NO_PUPIL ? team : pupils->pupils[each->pupil].distinct_name,
                .team_name = team,
                .asked = asked->key,
                .given = each->given,
                .right = each->right};
        }
    }
    return marks;
}

// Only a person's word can make the very same answer right one time and wrong the next.
static bool overrules(const answer_mark *later, const answer_mark *earlier) {
    return later->round == earlier->round && later->team == earlier->team &&
           question_key_compare(&later->asked, &earlier->asked) == 0 && later->given &&
           earlier->given && strcmp(later->given, earlier->given) == 0 &&
           later->right != earlier->right;
}

// Those who sat at the table, during a throw, beside somebody of the same name.
typedef struct namesakes {
    const seat **all;
    size_t count, capacity;
} namesakes;

static bool is_namesake(const namesakes *known, const seat *who) {
    for (size_t i = 0; i < known->count; i++) {
        if (known->all[i]->color == who->color && seat_person(known->all[i]) == seat_person(who)) {
            return true;
        }
    }
    return false;
}

static const char *own_name(const seat *of) {
    return of->name[0] ? of->name : seat_usual_name(of);
}

static void note_namesakes(namesakes *known, const seat *const sitting[SNL_MAX_PLAYERS]) {
    for (int i = 0; i < SNL_MAX_PLAYERS; i++) {
        for (int other = 0; sitting[i] && sitting[i]->name[0] && other < SNL_MAX_PLAYERS; other++) {
            if (other != i && sitting[other] &&
                strcmp(sitting[i]->name, own_name(sitting[other])) == 0 &&
                !is_namesake(known, sitting[i])) {
                known->all = alloc_grow((void *)known->all, &known->capacity, known->count + 1,
                                        sizeof(seat *));
                known->all[known->count++] = sitting[i];
            }
        }
    }
}

// A newcomer counts from their first throw, since only that says for sure where they sit.
static namesakes namesakes_of(const match *played) {
    const lineup *opening = &match_opening_of(played)->players;
    const seat *sitting[SNL_MAX_PLAYERS] = {NULL};
    for (int i = 0; i < opening->count; i++) {
        sitting[i] = &opening->seats[i];
    }
    namesakes known = {0};
    for (size_t i = 0; i < match_entry_count(played); i++) {
        log_entry entry = match_entry(played, i);
        if (entry.kind == ENTRY_SEAT) {
            sitting[entry.seated.player] = entry.seated.sitter;
        } else if (entry.kind == ENTRY_CHANGE && entry.changed.change.kind == SNL_CHANGE_LEAVE) {
            sitting[entry.changed.change.player] = NULL;
        } else if (entry.kind == ENTRY_THROW) {
            entry_maker maker = match_entry_maker(played, i);
            sitting[maker.player] = maker.sitter;
            note_namesakes(&known, sitting);
        }
    }
    return known;
}

// Somebody who ever shared their name has their colour after it throughout, or their marks would
// pass to the namesake who stayed. A remembered player who was renamed has the name of today.
static phrase name_of(const match *played, entry_maker maker, const namesakes *known) {
    const seat *now = &match_lineup(played)->seats[maker.player];
    const seat *who = maker.sitter;
    const char *name = own_name(who->person && who->person == now->person ? now : who);
    return is_namesake(known, who) ? phrase_of(tr("%s (%s)"), name, player_color_name(who->color))
                                   : phrase_of("%s", name);
}

// The names lie after the marks, and are freed with them.
static answer_mark *seat_marks(const match *played, size_t *count) {
    enum { NAME_BYTES = sizeof((seat){0}.distinct_name) };
    size_t most = match_entry_count(played);
    answer_mark *marks = alloc_zeroed(most, sizeof *marks + NAME_BYTES);
    namesakes known = namesakes_of(played);
    for (size_t i = 0; i < match_entry_count(played); i++) {
        log_entry entry = match_entry(played, i);
        if (entry.kind != ENTRY_THROW || !entry.thrown.command.answer) {
            continue;
        }
        throw_command command = entry.thrown.command;
        entry_maker maker = match_entry_maker(played, i);
        if (maker.sitter->computer && command.asked.kind == QUESTION_ALOUD) {
            continue;
        }
        char *name = (char *)(marks + most) + i * NAME_BYTES;
        utf8_copy(name, NAME_BYTES, name_of(played, maker, &known).text);
        answer_mark made = {
            maker.round, NO_PUPIL,      maker.player,  name,
            name,        command.asked, command.given, .right = command.answer == SNL_ANSWER_RIGHT};
        made.timed_out = !made.right && made.given && !*made.given;
        *count -= *count > 0 && overrules(&made, &marks[*count - 1]);
        marks[(*count)++] = made;
    }
    free((void *)known.all);
    return marks;
}

answer_mark *marks_of(const match *played, size_t *count) {
    *count = 0;
    const classroom *pupils = match_class(played);
    return pupils ? class_marks(played, pupils, count) : seat_marks(played, count);
}

char *marks_question_text(const board_design *design, question_key key) {
    const char *listed = key.kind == QUESTION_LISTED
                             ? question_list_at(design->questions, (size_t)key.first - 1)->text
                             : "";
    posed_question posed = quiz_recall(design, key);
    char *text = alloc_text(*listed ? listed : posed.text);
    posed_question_free(&posed);
    return text;
}

const seat *marks_lone_person(const match *played) {
    const lineup *players = match_lineup(played);
    const seat *found = NULL;
    int people = 0;
    for (const seat *each = players->seats; each < players->seats + players->count; each++) {
        people += !each->computer;
        found = each->computer ? found : each;
    }
    return people == 1 ? found : NULL;
}

match *marks_copy_game(const match *original, const board_design *design) {
    const match_opening *opening = match_opening_of(original);
    match *copy =
        alloc_check(match_create(design, &opening->players, &opening->die, &(problem){0}));
    match_set_occasion(copy, match_occasion_of(original));
    match_set_clock(copy, match_clock(original));
    for (size_t i = 0; i < match_entry_count(original); i++) {
        bool added = match_add(copy, match_entry(original, i));
        assert(added);
        (void)added;
    }
    return copy;
}
