// An invitation that is open: the server, the room behind it, and the file that outlives a crash.
// This is for the Invite screen. All else goes through guests.h, which every build has.
#ifndef HOSTING_H
#define HOSTING_H

#include "guests.h"
#include "page_files.h"
#include "web_server.h"

// The fields are for reading.
typedef struct hosting {
    room *room;
    web_server *server;
    page_files *files;
    unsigned kept_changes; // the room's, when it was last written
    bool kept;
    bool resumed; // after a crash
} hosting;

// Up to date with the game or the set-up, or NULL.
room *guests_room(shell *app);

#endif
