#include "launch.h"
#include "questions/list_preview.h"
#include "screens.h"

static void open_dropped(shell *app, const char *path) {
    if (list_preview_suits(path)) {
        list_preview_open_file(app, path, setup_open_with_questions, NULL);
    } else {
        launch_dropped(app, path);
    }
}

const shell_hooks screens_hooks = {
    .show_game = play_open, .show_shortcuts = shortcuts_open, .open_dropped = open_dropped};
