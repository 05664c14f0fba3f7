// Where things are. `inside` is a path within the folder, such as "themes/jungle", or "" for the
// folder itself; nothing need be there. The result is empty when the folder cannot be found.
#ifndef FOLDERS_H
#define FOLDERS_H

#include "path.h"

// What came with the game. It is found from where the program really is, so an install can move.
file_path folders_shipped(const char *inside);
// The person's own boards, themes, saves and settings.
file_path folders_user(const char *inside);

#endif
