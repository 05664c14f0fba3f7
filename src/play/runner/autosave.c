#include "autosave.h"

#include "album.h"
#include "alloc.h"
#include "disk.h"
#include "narration.h"
#include "save_file.h"
#include "tasks.h"

#include <stdatomic.h>

typedef struct background_save {
    task *writer;
    file_path path;
    buffer text;
    bool written;
    atomic_bool done;
} background_save;

autosave autosave_start(const match *played, autosave_place place) {
    return (autosave){.place = place,
                      .match = played,
                      .throws = match_throw_count(played),
                      .entries = match_entry_count(played),
                      .tried_entries = match_entry_count(played),
                      .saved = *match_game(played),
                      .saved_clock = (int)match_clock(played)};
}

// A log that has failed stays stopped, for later games too, so that it has no gaps.
static bool is_logging(const autosave *of) {
    return of->place.log && !ferror(of->place.log);
}

static void flush_log(const autosave *of) {
    if (fflush(of->place.log) != 0 || ferror(of->place.log)) {
        problem why;
        problem_set(&why, NULL, 0, "%s", tr("the log cannot be written, so it stops here"));
        of->place.report(of->place.context, &why);
    }
}

static void log_saved_throws(autosave *of) {
    if (of->unlogged > 0 && is_logging(of)) {
        for (size_t i = of->throws - of->unlogged; i < of->throws; i++) {
            transcript_write_throw(of->place.log, &of->saved, match_report(of->match, i));
        }
        of->log_closed = of->saved.over;
        if (of->log_closed) {
            transcript_write_closing(of->place.log, &of->saved);
        }
        flush_log(of);
    }
    of->unlogged = 0;
}

// The album hears of a win before the save does, and of its undoing after. So wherever the program
// is killed, a game that is saved as over is in the album.
static void keep_in_album(autosave *of) {
    problem why;
    of->album_behind =
        of->place.store && match_game(of->match)->over && !album_keep(of->match, &why);
    if (of->album_behind) {
        problem_set(&why, why.file, 0, tr("%s. This game is not in the album yet"), why.reason);
        of->place.report(of->place.context, &why);
    }
}

static void withdraw_undone_win(const autosave *of) {
    problem why;
    if (of->place.store && of->saved.ranked > 0 && match_game(of->match)->ranked == 0 &&
        !album_withdraw(of->match, &why)) {
        of->place.report(of->place.context, &why);
    }
}

static void write_in_background(void *data) {
    background_save *save = data;
    save->written = disk_write(save->path.text, save->text.bytes, save->text.length, &(problem){0});
    atomic_store(&save->done, true);
}

// Returns false for one that failed.
static bool end_background_save(autosave *of) {
    if (!of->writing) {
        return true;
    }
    task_join(of->writing->writer);
    bool written = of->writing->written;
    of->entries = written ? of->tried_entries : of->entries;
    buffer_free(&of->writing->text);
    free(of->writing);
    of->writing = NULL;
    return written;
}

static void save(autosave *of) {
    problem why;
    end_background_save(of);
    of->tried_entries = match_entry_count(of->match);
    of->throws = match_throw_count(of->match);
    keep_in_album(of);
    of->behind = of->place.store && !save_store_keep(of->place.store, of->match, &why);
    if (of->behind) {
        problem_set(&why, why.file, 0, tr("%s. The game goes on, but this throw is not saved"),
                    why.reason);
        of->place.report(of->place.context, &why);
        return;
    }
    of->entries = of->tried_entries;
    withdraw_undone_win(of);
    of->saved = *match_game(of->match);
    of->saved_clock = (int)match_clock(of->match);
    log_saved_throws(of);
}

void autosave_after_throw(autosave *of) {
    of->unlogged++;
    save(of);
}

void autosave_after_change(autosave *of) {
    size_t logged = of->throws - of->unlogged;
    size_t throws = match_throw_count(of->match);
    of->unlogged = of->unlogged > 0 && throws > logged ? throws - logged : 0;
    save(of);
}

void autosave_after_table_change(autosave *of) {
    of->log_closed = false;
    autosave_after_change(of);
    if (of->saved.over && !of->log_closed && is_logging(of)) {
        of->log_closed = true;
        transcript_write_closing(of->place.log, &of->saved);
        flush_log(of);
    }
}

// Whatever is out of the ordinary is left to an ordinary save, which also reports it.
void autosave_in_background(autosave *of) {
    if (of->writing && !atomic_load(&of->writing->done)) {
        return;
    }
    bool failed = !end_background_save(of);
    if (!failed && of->tried_entries == match_entry_count(of->match)) {
        return;
    }
    file_path path = of->place.store ? save_store_settled_path(of->place.store) : (file_path){""};
    buffer text = {0};
    if (path.text[0] && !failed && !of->behind && tasks_have_threads()) {
        save_file_write(of->match, &text);
    }
    if (!text.length || text.length > SAVE_FILE_MOST_BYTES) {
        buffer_free(&text);
        autosave_after_change(of);
        return;
    }
    of->tried_entries = match_entry_count(of->match);
    of->writing = alloc_zeroed(1, sizeof *of->writing);
    of->writing->path = path;
    of->writing->text = text;
    of->writing->writer = task_start(write_in_background, of->writing);
}

bool autosave_retry(autosave *of) {
    end_background_save(of);
    if (of->behind || (of->place.store && of->entries != match_entry_count(of->match)) ||
        of->album_behind || of->saved_clock != (int)match_clock(of->match)) {
        save(of);
    }
    return !of->behind && !of->album_behind;
}

void autosave_end(autosave *of) {
    end_background_save(of);
    if (is_logging(of) && !of->log_closed) {
        transcript_write_closing(of->place.log, &of->saved);
        flush_log(of);
    }
    *of = (autosave){.match = of->match};
}
