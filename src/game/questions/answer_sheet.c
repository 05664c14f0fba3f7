#include "answer_sheet.h"

#include "alloc.h"
#include "buffer.h"
#include "quiz.h"

typedef struct answered {
    question_key key; // first, for question_key_compare
    int player;
    bool right;
} answered;

static int most_missed_first(const void *first, const void *second) {
    const missed_question *a = first;
    const missed_question *b = second;
    return a->missed != b->missed ? b->missed - a->missed
                                  : question_key_compare(&a->question.key, &b->question.key);
}

static void list_missed(answer_sheet *sheet, const board_design *design, answered *answers,
                        size_t count) {
    qsort(answers, count, sizeof *answers, question_key_compare);
    sheet->missed = alloc_zeroed(count, sizeof *sheet->missed);
    for (size_t i = 0; i < count;) {
        question_key key = answers[i].key;
        missed_question row = {0};
        for (; i < count && question_key_compare(&answers[i].key, &key) == 0; i++) {
            row.asked++;
            row.missed += !answers[i].right;
            row.missed_by[answers[i].player] |= !answers[i].right;
        }
        if (row.missed && key.kind != QUESTION_ALOUD) {
            row.question = quiz_recall(design, key);
            sheet->missed[sheet->missed_count++] = row;
        }
    }
    qsort(sheet->missed, sheet->missed_count, sizeof *sheet->missed, most_missed_first);
}

answer_sheet answer_sheet_of(const match *played) {
    size_t throws = match_throw_count(played);
    answer_sheet sheet = {.players = *match_lineup(played)};
    lineup_tell_apart(&sheet.players); // in the language of the moment
    answered *answers = alloc_zeroed(throws, sizeof *answers);
    size_t count = 0;
    for (size_t i = 0; i < throws; i++) {
        throw_command command = match_command(played, i);
        int player = match_report(played, i)->player;
        bool by_chance = match_thrower(played, i)->computer && command.asked.kind == QUESTION_ALOUD;
        if (command.answer && !by_chance) {
            bool right = command.answer == SNL_ANSWER_RIGHT;
            answers[count++] = (answered){command.asked, player, right};
            sheet.asked[player]++;
            sheet.right[player] += right;
        }
    }
    list_missed(&sheet, match_design(played), answers, count);
    free(answers);
    return sheet;
}

void answer_sheet_free(answer_sheet *spent) {
    for (size_t i = 0; i < spent->missed_count; i++) {
        posed_question_free(&spent->missed[i].question);
    }
    free(spent->missed);
    *spent = (answer_sheet){0};
}

bool answer_sheet_lists(const answer_sheet *of, int player) {
    return !of->players.seats[player].computer || of->asked[player];
}

phrase answer_sheet_who_missed(const answer_sheet *of, const missed_question *missed) {
    phrase names = {""};
    for (int player = 0; player < of->players.count; player++) {
        const char *name = seat_name(&of->players.seats[player]);
        if (missed->missed_by[player]) {
            names =
                names.text[0] ? phrase_of(tr("%s, %s"), names.text, name) : phrase_of("%s", name);
        }
    }
    return names;
}

void answer_sheet_write_csv(const answer_sheet *of, buffer *out) {
    // Without the byte order mark, Excel takes the file for the system's old code page.
    buffer_add(out, "\xEF\xBB\xBF"
                    "player,right,asked\r\n");
    for (int player = 0; player < of->players.count; player++) {
        if (answer_sheet_lists(of, player)) {
            buffer_add_csv_cell(out, seat_name(&of->players.seats[player]));
            buffer_printf(out, ",%d,%d\r\n", of->right[player], of->asked[player]);
        }
    }
    buffer_add(out, "\r\nquestion,answer,missed,asked,missed_by\r\n");
    for (size_t i = 0; i < of->missed_count; i++) {
        const missed_question *row = &of->missed[i];
        buffer_add_csv_cell(out, row->question.text);
        buffer_add(out, ",");
        buffer_add_csv_cell(out, row->question.answer ? row->question.answer : "");
        buffer_printf(out, ",%d,%d,", row->missed, row->asked);
        buffer_add_csv_cell(out, answer_sheet_who_missed(of, row).text);
        buffer_add(out, "\r\n");
    }
}
