// An invitation that is open: the server, the room behind it, and the file that outlives a crash.
#ifndef HOSTING_H
#define HOSTING_H

#include "hosting_options.h"
#include "page_files.h"
#include "qr_code.h"
#include "web_server.h"

// The fields are for reading.
typedef struct hosting {
    room *room;
    qr_code code;
    web_server *server;
    page_files *files;
    unsigned kept_changes; // the room's, when it was last written
    bool kept;
    bool resumed; // after a crash
} hosting;

// A failure is wrong usage.
bool hosting_check_options(const hosting_options *given, problem *why);
// Takes over `earlier`, a room from before a crash, which may be NULL. NULL on failure.
hosting *hosting_start(const hosting_options *given, room *earlier, workers *pool, problem *why);
// Ends the invitation for good. NULL does nothing.
void hosting_stop(hosting *spent);

// Tells guests what is new, and does what they ask, for a few milliseconds at most. Fails, once for
// each change, when the invitation could not be written.
bool hosting_serve(hosting *of, room_view view, art *look, double now, problem *why);
// When it must next be served, if no event comes first.
double hosting_next_duty(const hosting *of);

#endif
