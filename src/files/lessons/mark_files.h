// What a teacher takes away from a sheet of marks.
#ifndef MARK_FILES_H
#define MARK_FILES_H

#include "buffer.h"
#include "mark_sheet.h"
#include "question_sets.h"

// The class and the day, as a file's name without its extension.
phrase mark_files_stem(const mark_sheet *of);
// Adds a whole file for a spreadsheet to `out`. No cell of it can run as a formula.
void mark_files_write_csv(const mark_sheet *of, buffer *out);
// That, untranslated, as a new file in the per-user answers folder.
bool mark_files_save_csv(const marked_games *games, file_path *saved, problem *why);
// Keeps the hard questions as a set, which is to be released either way.
bool mark_files_keep_hard(const mark_sheet *of, question_set *set, problem *why);

#endif
