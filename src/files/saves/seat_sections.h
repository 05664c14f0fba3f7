// The sections [player 1] to [player 6], which saved games and settings both have.
#ifndef SEAT_SECTIONS_H
#define SEAT_SECTIONS_H

#include "ini.h"
#include "lineup.h"

extern const char *const seat_section_keys[];
// clang-format off
#define SEAT_SECTIONS                                                                              \
    {"player 1", seat_section_keys}, {"player 2", seat_section_keys},                              \
    {"player 3", seat_section_keys}, {"player 4", seat_section_keys},                              \
    {"player 5", seat_section_keys}, {"player 6", seat_section_keys}
// clang-format on

// Changes only what the file gives, but a seat with no character gets its colour's. Fails when two
// of the first players->count share a piece.
bool seat_sections_read(const ini *file, lineup *players, problem *why);
void seat_sections_write(buffer *out, const lineup *players, int count);

// One seat, under any heading.
bool seat_section_read(const ini *file, const char *section, seat *into, problem *why);
// The same with no heading.
bool seat_keys_parse(const char *keys, seat *into);
void seat_keys_write(buffer *out, const seat *written);

#endif
