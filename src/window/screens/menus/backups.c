// Saving everything as one file, and opening such a file.
#include "backup.h"
#include "board_shelf.h"
#include "screens.h"

#include <string.h>
#include <time.h>

typedef struct backup_work {
    phrase stem;
    file_path path;
    bool takes_settings;
    bool done;
    backup_outcome outcome;
    problem why;
} backup_work;

static void discard(void *data) {
    buffer_free(&((backup_work *)data)->outcome.settings);
    free(data);
}

static void pack(void *data, snl_watcher *watcher) {
    backup_work *work = data;
    work->done = backup_save(work->stem.text, &work->path, watcher, &work->why);
}

static void hand_over(void *data, shell *app) {
    const backup_work *work = data;
    if (!work->done) {
        shell_report(app, &work->why);
    } else if (!screen_download(app, work->path.text)) {
        screen_open_path(app, path_folder(work->path.text).text);
        shell_tell(app, phrase_of(tr("Everything is saved in %s"), work->path.text).text);
    }
}

void backups_save(shell *app) {
    backup_work *work = alloc_zeroed(1, sizeof *work);
    strftime(work->stem.text, sizeof work->stem.text, "snakes-and-ladders-%Y-%m-%d",
             localtime(&(time_t){time(NULL)}));
    wait_open(app, (slow_task){tr("Saving everything"), pack, hand_over, discard, work});
}

static void unpack(void *data, snl_watcher *watcher) {
    backup_work *work = data;
    work->done = backup_open(work->path.text, &work->outcome, watcher, &work->why);
}

// All but what belongs to the other device: its window, its language, and its paths.
static void take_settings(shell *app, const buffer *text) {
    settings given;
    if (!text->length || !settings_parse("", text, &given, &(problem){0})) {
        return;
    }
    const settings *own = &app->settings;
    given.fullscreen = own->fullscreen;
    given.window_width = own->window_width;
    given.window_height = own->window_height;
    memcpy(given.language, own->language, sizeof given.language);
    if (strpbrk(given.last.board, "/\\")) {
        utf8_copy(given.last.board, sizeof given.last.board, BOARD_DEFAULT);
    }
    if (!given.theme[0] || strpbrk(given.theme, "/\\") || !shell_load_theme(app, given.theme)) {
        memcpy(given.theme, own->theme, sizeof given.theme);
    }
    app->settings = given;
    shell_keep_settings(app);
}

static void tell_outcome(void *data, shell *app) {
    const backup_work *work = data;
    if (!work->done) {
        shell_report(app, &work->why);
        return;
    }
    if (work->takes_settings) {
        take_settings(app, &work->outcome.settings);
    }
    shell_tell(app, work->outcome.added ? tr("All that was in the backup is now here too")
                                        : tr("You already have all that is in this backup"));
}

void backups_open(shell *app, const char *path) {
    backup_work *work = alloc_zeroed(1, sizeof *work);
    work->path = path_of("%s", path);
    work->takes_settings = first_play_is_due(app);
    if (backup_is(path)) {
        wait_open(app, (slow_task){tr("Opening the backup"), unpack, tell_outcome, discard, work});
        return;
    }
    problem_set(&work->why, path, 0, "%s",
                tr("this is not a backup; choose a file that “Save everything” made"));
    shell_report(app, &work->why);
    discard(work);
}
