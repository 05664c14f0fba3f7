// One remembered player as a file. docs/reference/album.md describes the format.
#ifndef PERSON_FILE_H
#define PERSON_FILE_H

#include "buffer.h"
#include "lineup.h"
#include "problem.h"

#define PERSON_FILE_EXTENSION ".player"

// What is read has a name and a `person`. `path` is only for problems.
bool person_file_parse(const char *path, const buffer *bytes, seat *read, problem *why);
void person_file_write(const seat *who, buffer *out);

#endif
