// Questions as a spreadsheet, which reads back as the same list.
#ifndef QUESTION_CSV_H
#define QUESTION_CSV_H

#include "question_sets.h"

// Writes a new file in the per-user "to-send" folder, and any pictures in a folder beside it.
bool question_csv_export(const question_set *set, file_path *written, problem *why);

#endif
