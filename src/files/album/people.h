// The players who are remembered, a file each. Anybody who starts a game under a name is one.
#ifndef PEOPLE_H
#define PEOPLE_H

#include "buffer.h"
#include "lineup.h"
#include "path.h"
#include "problem.h"

typedef struct people {
    seat *all; // by name; each has a name and a `person`
    int count;
    int unusable;    // files that were passed over
    problem trouble; // with the first of those
} people;

people people_read(void);
void people_free(people *spent);
// NULL for somebody who is not remembered.
const seat *people_find(const people *known, uint64_t person);

// Settles who is in each seat, so that seat_person tells them apart, and remembers those who have
// names as they now sit. The seats are settled even when this fails.
bool people_remember(lineup *players, problem *why);
// The same for one seat that is edited in mid-game. It is somebody else only if its name changes.
bool people_remember_change(const lineup *players, int player, seat *edited, problem *why);
// Settles the seats alone, and writes nothing.
void people_identify(const people *known, lineup *players);
// Gives seats that have only a name all else that is remembered of them, but for the colour.
void people_recall(lineup *players);
// Puts them in the seat. They get their own colour, unless somebody with a name has it.
void people_seat(lineup *players, int player, const seat *who);

// These also change any of `players` that they are. A renamed player keeps their games, and so does
// a nameless one who gets a name. A removed player's games stay in the album.
bool people_rename(const seat *who, const char *name, lineup *players, problem *why);
bool people_remove(uint64_t person, lineup *players, problem *why);

// A player's own face is a PNG beside their file, and goes when they are removed. No seat and no
// save names it, so nothing that is exported can lead to it.

// Empty for somebody who has none.
file_path people_face_path(const seat *who);
// They need a name, and are remembered from now on.
bool people_keep_face(const seat *who, const buffer *png, problem *why);
bool people_remove_face(const seat *who, problem *why);

// One remembered player as a file. docs/reference/album.md describes the format.
// What is read has a name and a `person`. `path` is only for problems.
bool person_file_parse(const char *path, const buffer *bytes, seat *read, problem *why);
void person_file_write(const seat *who, buffer *out);

#endif
