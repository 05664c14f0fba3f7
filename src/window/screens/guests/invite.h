// The invitation: its code and link, who has come, and who sits where.
#ifndef INVITE_H
#define INVITE_H

#include "shell.h"

enum { INVITE_NO_SEAT = -1 };

#if SNL_HOSTING
// Invites, if nobody has yet, and offers that player's seat to guests. A failure is reported.
void invite_open(shell *app, int player);
// For a game that has just come on show: it waits behind the invitation until its guests are there.
void invite_open_if_waiting(shell *app);
// Leads to a class's lobby, which is its invitation.
void class_setup_open(shell *app);
// The way back there during the lesson. It shows the code, or how many are waiting to be let in.
void lobby_show_button(shell *app, rect area);
#else
#define invite_open(app, player) ((void)0)
#define invite_open_if_waiting(app) ((void)0)
#define lobby_show_button(app, area) ((void)(area))
#endif

#endif
