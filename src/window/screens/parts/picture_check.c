#include "parts.h"
#include "question_pictures.h"
#include "square_picture.h"

static bool is_picture(const char *name) {
    return *name != '\0';
}

static void run(void *design, snl_watcher *watcher) {
    square_pictures_check(design, &((board_design *)design)->notes, watcher);
}

static void discard(void *design) {
    design_destroy(design);
}

void picture_check_follow(picture_check *check, shell *app, const board_design *design) {
    if (!check->begun &&
        (design->picture_count || question_pictures_any(design->questions, is_picture))) {
        check->working = job_start(app->pool, JOB_OTHER, run, design_copy(design));
    }
    check->begun = true;
    board_design *checked = job_collect(&check->working);
    if (checked) {
        shell_report_notes(app, &checked->notes);
        design_destroy(checked);
    }
}

void picture_check_end(picture_check *spent) {
    job_abandon(&spent->working, discard);
}
