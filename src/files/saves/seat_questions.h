// The keys of a [player] section that say what the seat is asked, and how long it has to answer.
#ifndef SEAT_QUESTIONS_H
#define SEAT_QUESTIONS_H

#include "ini.h"
#include "lineup.h"

bool seat_questions_read(const ini *file, const char *section, seat *into, problem *why);
// Leaves out what has its default.
void seat_questions_write(buffer *out, const seat *written);
// Whether anything would be written.
bool seat_questions_are_set(const seat *sitter);

#endif
