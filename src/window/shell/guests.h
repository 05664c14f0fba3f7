// All that the window knows of guests. There is no invitation until somebody invites, and never in
// a build without SNL_HOSTING.
#ifndef GUESTS_H
#define GUESTS_H

#include "shell.h"

#if SNL_HOSTING

// A failure is wrong usage.
bool guests_check_options(const hosting_options *given, problem *why);
// As the program starts, and so before any game, which can then wait for its guests. With `--host`
// it invites: for a game that is `continued`, by the link that a crash cut off.
bool guests_begin(shell *app, bool continued, problem *why);
// Does nothing if there is an invitation already.
bool guests_invite(shell *app, problem *why);
phrase guests_link(const shell *app);
// Before a game comes on show. Only one that is `continued` takes up an invitation that was cut
// off.
void guests_meet_game(shell *app, bool continued);

// The rest do nothing without an invitation. It ends when there is neither a game nor a set-up.
void guests_stop(shell *app);
// Tells guests what is new, and does what they ask, for a few milliseconds at most.
void guests_serve(shell *app);
// Until guests need the loop, even with the window out of sight.
double guests_idle_seconds(const shell *app);
// For the players of a game that is about to begin.
void guests_bring(shell *app, lineup *players);
// For seats that are kept for another day.
void guests_take_back_names(const shell *app, lineup *players);
// Whether to send them that player's own face, for as long as this invitation lasts.
void guests_show_face(shell *app, const seat *who, bool shown);
// What to tell the host while the game waits for a guest who has gone, or else NULL.
const char *guests_absence(const shell *app);

#else

static inline bool guests_check_options(const hosting_options *given, problem *why) {
    return !(given->at_once || given->has_port || given->listen || given->public_url) ||
           problem_set(why, NULL, 0, "%s",
                       tr("this build of the game cannot host guests, so it does not take --host, "
                          "--port, --listen or --public-url"));
}
#define guests_begin(app, continued, why) true
#define guests_link(app) ((phrase){""})
#define guests_meet_game(app, continued) ((void)0)
#define guests_stop(app) ((void)0)
#define guests_serve(app) ((void)0)
#define guests_idle_seconds(app) INFINITY
#define guests_bring(app, players) ((void)0)
#define guests_take_back_names(app, players) ((void)0)
#define guests_show_face(app, who, shown) ((void)0)
#define guests_absence(app) NULL

#endif
#endif
