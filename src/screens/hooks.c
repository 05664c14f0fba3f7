#include "launch.h"
#include "screens.h"

const shell_hooks screens_hooks = {
    .show_game = play_open, .show_shortcuts = shortcuts_open, .open_dropped = launch_dropped};
