#include "dialogs.h"
#include "disk.h"
#include "editor.h"
#include "image_check.h"
#include "square_picture.h"
#include "watch.h"

#include <string.h>

static const double DROP_SECONDS = 0.15; // after which no more of one drop will come

typedef struct picture_batch {
    edit_session *session; // not for the worker
    int square;            // for a picture that comes alone; or 0
    disk_listing files;
    size_t capacity;
    disk_listing kept; // their names in the store
    note_list refusals;
} picture_batch;

static picture_batch *batch_create(edit_session *session, int square) {
    picture_batch *made = alloc_zeroed(1, sizeof *made);
    *made = (picture_batch){.session = session, .square = square};
    return made;
}

static void batch_add(picture_batch *batch, const char *path) {
    disk_listing *files = &batch->files;
    files->names = alloc_grow(files->names, &batch->capacity, files->count + 1, sizeof(char *));
    files->names[files->count++] = alloc_text(path);
}

static void batch_destroy(void *data) {
    picture_batch *spent = data;
    if (spent) {
        disk_listing_free(&spent->files);
        disk_listing_free(&spent->kept);
        note_list_free(&spent->refusals);
        free(spent);
    }
}

static void import_all(void *data, snl_watcher *watcher) {
    picture_batch *batch = data;
    size_t count = batch->files.count;
    batch->kept.names = alloc_zeroed(count, sizeof(char *));
    for (size_t i = 0; i < count && watch_carry_on(watcher, (double)i / (double)count); i++) {
        file_path name;
        problem why;
        if (square_picture_import(batch->files.names[i], &name, &why)) {
            batch->kept.names[batch->kept.count++] = alloc_text(name.text);
        } else {
            note_list_add(&batch->refusals, why.file, 0, "%s", why.reason);
        }
    }
}

static board_design *with_kept(const picture_batch *batch, problem *why) {
    const board_design *design = edit_session_design(batch->session);
    bool is_aimed =
        batch->files.count == 1 && batch->square && batch->square <= design_squares(design);
    return is_aimed ? design_with_picture(design, batch->square, batch->kept.names[0])
                    : design_with_pictures(design, (const char *const *)batch->kept.names,
                                           (int)batch->kept.count, why);
}

static void put_on_board(void *data, shell *app) {
    const picture_batch *batch = data;
    shell_report_notes(app, &batch->refusals);
    problem why;
    if (batch->kept.count) {
        edit_session_try(batch->session, app, with_kept(batch, &why), &why);
    }
}

// Too many are refused before any time is spent on them.
static void start(picture_batch *batch, shell *app) {
    problem why;
    batch->kept = batch->files;
    board_design *trial = with_kept(batch, &why);
    batch->kept = (disk_listing){0};
    if (trial) {
        wait_open(app, (slow_task){tr("Bringing in the pictures"), import_all, put_on_board,
                                   batch_destroy, batch});
    } else {
        edit_session_refuse(app, &why);
        batch_destroy(batch);
    }
    design_destroy(trial);
}

void picture_intake_ask(picture_intake *intake, int square) {
    file_chooser_abandon(&intake->chooser);
    intake->chosen_for = square;
    intake->chooser = square ? file_chooser_open(tr("Choose a picture"))
                             : file_chooser_open_many(tr("Choose pictures"));
}

static void follow_chooser(picture_intake *intake, shell *app) {
    disk_listing chosen = {0};
    problem why;
    chooser_state state = file_chooser_collect_many(&intake->chooser, &chosen, &why);
    if (state == CHOOSER_CHOSE) {
        picture_batch *batch = batch_create(intake->session, intake->chosen_for);
        batch->files = chosen;
        start(batch, app);
    } else if (state == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
}

static bool take_file(picture_intake *intake, const char *path, int square) {
    if (!image_is_meant(path)) {
        return false;
    }
    intake->dropped = intake->dropped ? intake->dropped : batch_create(intake->session, square);
    batch_add(intake->dropped, path);
    return true;
}

static bool take_drop(picture_intake *intake, const char *path, int square) {
    if (disk_kind_of(path) != DISK_FOLDER) {
        return take_file(intake, path, square);
    }
    if (disk_kind_of(path_join(path, "theme.ini").text) != DISK_NOTHING) {
        return false;
    }
    bool any = false;
    disk_listing inside = disk_list(path);
    for (size_t i = 0; i < inside.count; i++) {
        any |= take_file(intake, path_join(path, inside.names[i]).text, square);
    }
    disk_listing_free(&inside);
    return any;
}

int picture_intake_target(const board_place *place, point at) {
    rect frame = board_place_frame(place);
    bool on_frame =
        rect_contains(frame, at) && !rect_contains(rect_inset(frame, place->margin), at);
    return on_frame || rect_contains(board_place_crest(place), at)
               ? DESIGN_FRAME
               : grid_square_at(place->grid, board_place_to_units(place, at));
}

void picture_intake_follow(picture_intake *intake, shell *app, const board_place *place) {
    ui *gui = app->gui;
    picture_check_follow(&intake->check, app, edit_session_design(intake->session));
    if (gui->covered) {
        return;
    }
    if (gui->event.kind == INPUT_DROP &&
        take_drop(intake, gui->event.text, picture_intake_target(place, gui->event.at))) {
        gui->event.kind = INPUT_NONE;
        intake->dropped_at = gui->now;
    }
    if (!intake->dropped) {
        follow_chooser(intake, app);
    } else if (gui->now < intake->dropped_at + DROP_SECONDS) {
        ui_wake_at(gui, intake->dropped_at + DROP_SECONDS);
    } else {
        start(intake->dropped, app);
        intake->dropped = NULL;
    }
}

void picture_intake_end(picture_intake *spent) {
    picture_check_end(&spent->check);
    file_chooser_abandon(&spent->chooser);
    batch_destroy(spent->dropped);
}
