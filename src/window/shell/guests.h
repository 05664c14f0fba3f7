// The shell's invitation, which there is none of until somebody invites.
#ifndef GUESTS_H
#define GUESTS_H

#include "hosting.h"
#include "shell.h"

// Does nothing if there is one already.
bool guests_invite(shell *app, problem *why);
// The same with the invitation that a crash cut off, if one did. Without one, `--host` gets a new
// one, and otherwise nothing listens.
bool guests_invite_again(shell *app, problem *why);
// Before a game comes on show. Only one that is `continued` takes up an invitation that was cut
// off.
void guests_meet_game(shell *app, bool continued);
// For the players of a game that is about to begin.
void guests_bring(shell *app, lineup *players);
// For seats that are kept for another day.
void guests_take_back_names(const shell *app, lineup *players);
// What to tell the host while the game waits for a guest who has gone, or else NULL.
const char *guests_absence(const shell *app);
void guests_stop(shell *app);

// These do nothing without an invitation. It ends when there is neither a game nor a set-up.
void guests_serve(shell *app);
// Until guests need the loop, even with the window out of sight.
double guests_idle_seconds(const shell *app);
// Up to date with the game or the set-up, or NULL.
room *guests_room(shell *app);

#endif
