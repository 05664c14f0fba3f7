// Opening a copy that somebody sent makes its board one of the person's own.
#ifndef SENT_COPY_H
#define SENT_COPY_H

#include "shell.h"

// Gives the file to go on with, which for anything but such a copy is `path` itself.
bool sent_copy_unpack(shell *app, const char *path, file_path *unpacked, problem *why);

#endif
