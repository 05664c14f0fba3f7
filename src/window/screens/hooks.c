#include "journey/journey_screens.h"
#include "launch.h"
#include "parts/sent_copy.h"
#include "questions/list_preview.h"
#include "screens.h"
#include "theme_image.h"

static void open_dropped(shell *app, const char *path) {
    file_path unpacked;
    problem why;
    if (theme_image_is_meant(path)) {
        shell_tell(app, tr("To put a picture on a square, drop it on a board that you are making"));
    } else if (list_preview_suits(path)) {
        list_preview_open_file(app, path, setup_open_with_questions, NULL);
    } else if (sent_copy_unpack(app, path, &unpacked, &why)) {
        launch_dropped(app, unpacked.text);
    } else {
        shell_report(app, &why);
    }
}

static void show_game(shell *app) {
    map_prepare_for_game(app);
    play_open(app);
}

const shell_hooks screens_hooks = {.show_game = show_game,
                                   .show_settings = settings_open,
                                   .show_shortcuts = shortcuts_open,
                                   .quit = launch_quit,
                                   .open_dropped = open_dropped};
