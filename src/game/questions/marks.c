#include "marks.h"

#include "alloc.h"
#include "quiz.h"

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

// A seat that has not changed hands goes by its name of today, which is told apart from the others.
static const char *name_of(const match *played, int player, const seat *then) {
    const seat *now = &match_lineup(played)->seats[player];
    return seat_name(seat_person(now) == seat_person(then) ? now : then);
}

static answer_mark *seat_marks(const match *played, size_t *count) {
    answer_mark *marks = alloc_zeroed(match_entry_count(played), sizeof *marks);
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
        const char *name = name_of(played, maker.player, maker.sitter);
        answer_mark made = {
            maker.round, NO_PUPIL,      maker.player,  name,
            name,        command.asked, command.given, command.answer == SNL_ANSWER_RIGHT};
        *count -= *count > 0 && overrules(&made, &marks[*count - 1]);
        marks[(*count)++] = made;
    }
    return marks;
}

answer_mark *marks_of(const match *played, size_t *count) {
    *count = 0;
    const classroom *pupils = match_class(played);
    return pupils ? class_marks(played, pupils, count) : seat_marks(played, count);
}
