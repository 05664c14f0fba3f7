// The order in which the parts of a board are drawn.
#include "art_parts.h"

#include "alloc.h"
#include "square_picture.h"

// Of the margin. The rest is ground, which makes the outer wall of the path as thick as the others.
static const float FRAME_SHARE = 0.86f;

// Just dark enough to show the walls of the path on paper.
enum { PLAIN_GROUND = 0xE6E6E6 };

paints board_paints(const board_job *job, color main, color accent) {
    return job->outlines ? paints_bleached() : art_paints(job->look, main, accent);
}

static void draw_plain_frame(image *onto, const board_place *place) {
    shape sheet = {.area = rect_inset(board_place_frame(place), place->margin * FRAME_SHARE),
                   .radius = place->margin,
                   .fill = color_hex(PLAIN_GROUND)};
    image_draw_shape(onto, &sheet);
    sheet.fill = color_hex(0);
    sheet.outline = fmaxf(place->margin / 12, 1);
    image_draw_shape(onto, &sheet);
}

bool board_carry_on(const board_job *job) {
    return watch_carry_on(job->watcher, job->share_done);
}

static void draw_frame(const board_job *job) {
    if (job->outlines) {
        draw_plain_frame(job->onto, job->place);
    } else {
        art_draw_frame(job->look, job->onto, board_place_frame(job->place),
                       ceilf(job->place->margin * FRAME_SHARE), job->theme->board.ground);
    }
}

// On a white plaque, so that any picture shows against any world.
static void draw_crest(const board_job *job) {
    const char *which = design_picture(job->design, DESIGN_FRAME);
    rect room = board_place_crest(job->place);
    float rim = room.h * 0.1f;
    rect inside = rect_inset(room, rim);
    image *drawn = which && inside.h >= 1 && rect_overlap(room, job->onto->clip).h > 0
                       ? square_picture_render(which, (point){inside.w, inside.h}, job->outlines)
                       : NULL;
    if (!drawn) {
        return;
    }
    inside = rect_around(rect_center(room), (float)drawn->width, (float)drawn->height);
    shape plaque = {
        .area = rect_inset(inside, -rim), .radius = 1.8f * rim, .fill = color_hex(0xFFFFFF)};
    image_draw_shape(job->onto, &plaque);
    plaque.fill = job->outlines ? color_hex(0) : job->theme->palette.button_edge;
    plaque.outline = rim / 2;
    image_draw_shape(job->onto, &plaque);
    image_draw(job->onto, drawn, transform_at(roundf(inside.x), roundf(inside.y)));
    image_release(drawn);
}

static const struct {
    int part;
    void (*draw)(const board_job *job);
} LAYERS[] = {
    {BOARD_GROUND, draw_frame},          {BOARD_GROUND, squares_draw},
    {BOARD_GROUND, draw_crest},          {BOARD_GROUND, pictures_draw},
    {BOARD_GROUND, ladders_draw},        {BOARD_SNAKES, snakes_draw_bodies},
    {BOARD_OVERLAY, squares_draw_turns}, {BOARD_OVERLAY, ladders_draw_crowded_ends},
    {BOARD_OVERLAY, signs_draw},         {BOARD_SNAKES, snakes_draw_ends},
    {BOARD_LETTERING, lettering_draw},
};

bool art_draw_board_parts(const art *look, image *onto, const board_design *design,
                          const routes *jumps, const board_place *place, board_style style,
                          int parts, const snl_watcher *watcher) {
    parts &= style == BOARD_THUMBNAIL ? BOARD_PICTURES : BOARD_EVERYTHING;
    int count = (int)COUNT_OF(LAYERS);
    for (int i = 0; i < count && watch_carry_on(watcher, (double)i / count); i++) {
        if (LAYERS[i].part & parts) {
            LAYERS[i].draw(&(board_job){look, art_theme(look), onto, design, jumps, place,
                                        style == BOARD_OUTLINES, watcher, (double)i / count,
                                        style == BOARD_LARGE_NUMBERS});
        }
    }
    return watch_carry_on(watcher, 1);
}

bool art_draw_board_watched(const art *look, image *onto, const board_design *design,
                            const board_place *place, board_style style,
                            const snl_watcher *watcher) {
    routes *jumps = routes_create_watched(design, WATCH_PART(watcher, 0, 0.3));
    bool drawn = jumps && art_draw_board_parts(look, onto, design, jumps, place, style,
                                               BOARD_EVERYTHING, WATCH_PART(watcher, 0.3, 1));
    routes_destroy(jumps);
    return drawn;
}

void art_draw_jumps(const art *look, image *onto, const routes *jumps, const board_place *place,
                    const snl_watcher *watcher) {
    board_job job = {.look = look,
                     .theme = art_theme(look),
                     .onto = onto,
                     .jumps = jumps,
                     .place = place,
                     .watcher = watcher};
    ladders_draw(&job);
    snakes_draw_bodies(&job);
    ladders_draw_crowded_ends(&job);
    snakes_draw_ends(&job);
}

image *art_goal(const art *look, int size) {
    const theme *style = art_theme(look);
    const picture *goal = art_picture(look, SPRITE_GOAL, 0);
    image *made = image_create(IMAGE_TRANSLUCENT, size, size);
    if (goal) {
        paints colors = art_paints(look, style->board.goal_square, style->board.arrows);
        picture_draw_at(made, goal, rect_center(made->clip), (float)size, 0, &colors);
    }
    return made;
}
