#include "board_views.h"
#include "caption.h"
#include "square_picture.h"

#include <string.h>

static const point SHARE_OF_BOARD = {0.56f, 0.36f};

typedef struct enlargement {
    file_path which;
    point size;
    image *picture; // NULL when it is missing or damaged
} enlargement;

static void enlarge(void *data, snl_watcher *watcher) {
    (void)watcher;
    enlargement *wanted = data;
    wanted->picture = square_picture_render(wanted->which.text, wanted->size, false);
}

static void discard(void *data) {
    enlargement *spent = data;
    if (spent) {
        image_release(spent->picture);
        free(spent);
    }
}

// NULL until there is one of that picture to show.
static const enlargement *enlarged(landing_view *view, shell *app, const char *which, point size) {
    enlargement *finished = job_collect(&view->drawing);
    if (finished) {
        discard(view->drawn);
        view->drawn = finished;
    }
    bool is_it = view->drawn && strcmp(view->drawn->which.text, which) == 0;
    if (!view->drawing && !(is_it && point_distance(view->drawn->size, size) < 1)) {
        enlargement *wanted = alloc_zeroed(1, sizeof *wanted);
        *wanted = (enlargement){path_of("%s", which), size, NULL};
        view->drawing = job_start(app->pool, JOB_PICTURE, enlarge, wanted);
    }
    return is_it ? view->drawn : NULL;
}

image *landing_view_picture(landing_view *view, shell *app, const char *which, point size) {
    const enlargement *large = which ? enlarged(view, app, which, size) : NULL;
    return large ? large->picture : NULL;
}

void landing_view_draw(landing_view *view, shell *app, const board_place *place,
                       const director *showing) {
    const board_design *design = match_design(showing->match);
    picture_check_follow(&view->check, app, design);
    int square = caption_labelled_square(showing);
    const char *label = design_label(design, square);
    const char *which = design_picture(design, square);
    rect frame = board_place_frame(place);
    point size = {frame.w * SHARE_OF_BOARD.x,
                  fmaxf(frame.h * SHARE_OF_BOARD.y, ui_px(app->gui, 160))};
    const enlargement *large = which ? enlarged(view, app, which, size) : NULL;
    image *picture = large ? large->picture : NULL;
    if (picture || (label && (large || !which))) {
        board_show_label(app->gui, place, square, label, picture);
    }
}

void landing_view_end(landing_view *spent) {
    picture_check_end(&spent->check);
    job_abandon(&spent->drawing, discard);
    discard(spent->drawn);
}
