#include "autosave.h"

#include "album.h"
#include "narration.h"

autosave autosave_start(const match *played, autosave_place place) {
    return (autosave){.place = place,
                      .match = played,
                      .throws = match_throw_count(played),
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

static void save(autosave *of) {
    problem why;
    of->throws = match_throw_count(of->match);
    keep_in_album(of);
    of->behind = of->place.store && !save_store_keep(of->place.store, of->match, &why);
    if (of->behind) {
        problem_set(&why, why.file, 0, tr("%s. The game goes on, but this throw is not saved"),
                    why.reason);
        of->place.report(of->place.context, &why);
        return;
    }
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

bool autosave_retry(autosave *of) {
    if (of->behind || of->album_behind || of->saved_clock != (int)match_clock(of->match)) {
        save(of);
    }
    return !of->behind && !of->album_behind;
}

void autosave_end(autosave *of) {
    if (is_logging(of) && !of->log_closed) {
        transcript_write_closing(of->place.log, &of->saved);
        flush_log(of);
    }
    *of = (autosave){.match = of->match};
}
