// The link, the guests and their seats as a file, so that an invitation outlives a crash.
#ifndef INVITATION_H
#define INVITATION_H

#include "room.h"

void invitation_write(const room *of, buffer *out);
// A room in which nobody is connected yet. NULL for text that does not hold together.
room *invitation_parse(const buffer *text);

// Only its owner can read the file.
bool invitation_keep(const room *of, problem *why);
// NULL when none is kept.
room *invitation_load(void);
// For one that an earlier release left open to all.
void invitation_make_private(void);
void invitation_forget(void);

#endif
