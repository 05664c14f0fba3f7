// An invitation that is open: the server, the room behind it, and the file that outlives a crash.
// This is for the Invite screen. All else goes through guests.h, which every build has.
#ifndef HOSTING_H
#define HOSTING_H

#include "guests.h"
#include "page_files.h"
#include "web_server.h"

// It goes by name too, so that the choice does not pass to whoever has the seat next.
typedef struct shown_face {
    char name[SEAT_NAME_BYTES]; // empty while none is shown
    file_path file;
} shown_face;

// The fields are for reading.
typedef struct hosting {
    room *room;
    web_server *server;
    page_files *files;
    unsigned kept_changes; // the room's, when it was last written
    double served_at;      // the screens have not seen that request until time moves on
    bool kept;
    bool resumed;                         // after a crash
    shown_face faces[PLAYER_COLOR_COUNT]; // never kept, so each invitation starts with none
} hosting;

// Up to date with the game or the set-up, or NULL.
room *guests_room(shell *app);
// Whether guests are sent that player's own face.
bool guests_see_face(const shell *app, const seat *who);

#endif
