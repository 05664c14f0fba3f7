#include "mark_files.h"

#include "disk.h"
#include "language.h"

phrase mark_files_stem(const mark_sheet *of) {
    return phrase_of("%s%s%.10s", path_safe_name(of->title.text, "answers").text,
                     *of->date ? "-" : "", of->date);
}

void mark_files_write_csv(const mark_sheet *of, buffer *out) {
    // Without the byte order mark, Excel takes the file for the system's old code page.
    buffer_add(out, "\xEF\xBB\xBF"
                    "pupil,team,right,wrong,not_answered");
    for (size_t i = 0; i < of->column_count; i++) {
        buffer heading = {0};
        buffer_printf(&heading, "Q%zu %s", i + 1, of->columns[i].question->text);
        buffer_add(out, ",");
        buffer_add_csv_cell(out, heading.bytes);
        buffer_printf(out, ",Q%zu right", i + 1);
        buffer_free(&heading);
    }
    for (size_t row = 0; row < of->pupil_count; row++) {
        const sheet_pupil *who = &of->pupils[row];
        buffer_add(out, "\r\n");
        buffer_add_csv_cell(out, who->name);
        buffer_add(out, ",");
        buffer_add_csv_cell(out, who->team ? who->team : "");
        buffer_printf(out, ",%d,%d,%d", who->right, who->answered - who->right, who->unanswered);
        for (size_t i = 0; i < of->column_count; i++) {
            const sheet_cell *cell = mark_sheet_cell(of, row, i);
            buffer_add(out, ",");
            if (cell && cell->given) {
                buffer_add_csv_cell(out, cell->given);
            }
            buffer_add(out, !cell ? "," : cell->right ? ",1" : ",0");
        }
    }
    buffer_add(out, "\r\n");
}

bool mark_files_save_csv(const marked_games *games, file_path *saved, problem *why) {
    buffer text = {0};
    const language *spoken = language_use_here(&language_english);
    mark_sheet marks = mark_sheet_of(games);
    mark_files_write_csv(&marks, &text);
    language_use_here(spoken);
    bool written = disk_write_new(folders_user("answers").text, mark_files_stem(&marks).text,
                                  ".csv", text.bytes, text.length, saved, why);
    mark_sheet_free(&marks);
    buffer_free(&text);
    return written;
}

bool mark_files_keep_hard(const mark_sheet *of, question_set *set, problem *why) {
    phrase whose = phrase_of("%s%s%.10s", of->title.text, *of->date ? " " : "", of->date);
    *set = (question_set){.name = phrase_of(tr("Again: %s"), whose.text),
                          .questions = mark_sheet_hard_list(of)};
    return question_list_count(set->questions) > 0
               ? question_set_add(set, why)
               : problem_set(why, NULL, 0, "%s", tr("a set cannot hold pictures to count"));
}
