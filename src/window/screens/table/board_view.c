#include "board_views.h"

static const float ZOOM_STEP = 1.4f;
static const float WHEEL_STEP = 1.18f;
// As shares of the view: a key's step, and how far from the middle a piece may be.
static const float LOOK_STEP = 0.3f;
static const float MOVING_SLACK = 0.3f;
static const float WAITING_SLACK = 0.16f;
// The sharp picture reaches about this many squares beyond the view, so it is ready in time.
static const float SPARE_SQUARES = 1.5f;
static const float LONGEST_GLIDE_SECONDS = 1.0f / 20;
enum { DRAG_START = 10, BUTTON = 40, BUTTON_GAP = 6 };

static rect squares_seen(const board_place *place) {
    return rect_inset(board_place_frame(place), place->margin);
}

rect board_view_clip(ui *gui, const board_place *place) {
    return canvas_clip(gui->canvas,
                       place->porthole.w > 0 ? squares_seen(place) : canvas_clip_area(gui->canvas));
}

// About the middle, where the piece is brought back to unless the player has looked elsewhere.
static void zoom_by(board_view *view, const ui *gui, float factor) {
    camera_zoom(&view->camera, &view->whole, gui->unit, factor,
                rect_center(squares_seen(&view->whole)));
}

static void take_keys(board_view *view, ui *gui) {
    static const struct {
        int arrow, stick;
        point pan;
    } LOOKS[] = {{KEY_LEFT, KEY_LOOK_LEFT, {1, 0}},
                 {KEY_RIGHT, KEY_LOOK_RIGHT, {-1, 0}},
                 {KEY_UP, KEY_LOOK_UP, {0, 1}},
                 {KEY_DOWN, KEY_LOOK_DOWN, {0, -1}}};
    if (ui_repeating_key(gui, '+') || ui_repeating_key(gui, '=') ||
        ui_repeating_key(gui, KEY_PAGE_UP)) {
        zoom_by(view, gui, ZOOM_STEP);
    } else if (ui_repeating_key(gui, '-') || ui_repeating_key(gui, KEY_PAGE_DOWN)) {
        zoom_by(view, gui, 1 / ZOOM_STEP);
    } else if (ui_key(gui, 'z')) {
        bool zoomed = view->camera.wanted.zoom > 1;
        zoom_by(view, gui, zoomed ? 0 : camera_usual_zoom(&view->whole, gui->unit));
        view->steered = false;
    }
    for (int i = 0; i < 4; i++) {
        if (ui_repeating_key(gui, LOOKS[i].stick) ||
            (gui->event.shift && ui_repeating_key(gui, LOOKS[i].arrow))) {
            camera_pan(&view->camera, &view->whole,
                       point_scale(LOOKS[i].pan, LOOK_STEP * squares_seen(&view->whole).w));
            view->steered = true;
        }
    }
}

// Returns whether a hand has hold of the board, which then keeps up with it exactly.
static bool take_pointer(board_view *view, ui *gui) {
    input event = gui->event;
    rect frame = board_place_frame(&view->whole);
    if (event.kind == INPUT_PRESS) {
        view->dragged = view->pressed = false;
        view->dragged_to = event.at;
    } else if (event.kind == INPUT_WHEEL && rect_contains(frame, gui->pointer)) {
        camera_zoom(&view->camera, &view->whole, gui->unit, powf(WHEEL_STEP, event.wheel),
                    gui->pointer);
        gui->event.kind = INPUT_NONE;
        view->steered = true;
    } else if (event.kind == INPUT_PINCH && rect_contains(frame, event.at)) {
        camera_pan(&view->camera, &view->whole, event.moved);
        camera_zoom(&view->camera, &view->whole, gui->unit, event.spread, event.at);
        return true;
    } else if (event.kind == INPUT_MOVE && gui->pointer_down &&
               ui_same_id(gui->held, ID("board")) &&
               (view->dragged ||
                point_distance(event.at, gui->pressed_at) > ui_px(gui, DRAG_START))) {
        camera_pan(&view->camera, &view->whole, point_sub(event.at, view->dragged_to));
        view->dragged = true;
        view->dragged_to = event.at;
        return true;
    }
    return false;
}

// Where the piece that is moving, or is next to, stands on the board.
static point subject_of(const playfield *whole, const director *showing) {
    snl_game shown = director_shown_game(showing);
    int player = director_beat(showing) ? showing->move.report.player
                 : shown.over           ? shown.ranking[0]
                                        : shown.turn;
    pose poses[SNL_MAX_PLAYERS];
    pieces_view_poses(whole, showing, poses);
    return rect_contains(board_place_frame(&whole->board), poses[player].foot)
               ? board_place_to_units(&whole->board, poses[player].foot)
               : grid_center(whole->board.grid, 1);
}

board_place board_view_aim(board_view *view, ui *gui, const playfield *whole,
                           const director *showing) {
    bool opening = !view->large;
    view->whole = whole->board;
    view->large = camera_is_needed(&view->whole, gui->unit);
    if (!view->large) {
        return view->whole;
    }
    if (opening) {
        view->camera.wanted.zoom = camera_usual_zoom(&view->whole, gui->unit);
        view->camera.shown = view->camera.wanted;
    }
    size_t throws = match_throw_count(showing->match);
    view->steered &= throws == view->throws;
    view->throws = throws;
    take_keys(view, gui);
    bool held = take_pointer(view, gui);
    view->steered |= held;
    if (!view->steered) {
        camera_follow(&view->camera, &view->whole, subject_of(whole, showing),
                      opening                  ? 0
                      : director_beat(showing) ? MOVING_SLACK
                                               : WAITING_SLACK);
    }
    float seconds = fminf((float)(gui->now - view->aimed_at), LONGEST_GLIDE_SECONDS);
    view->aimed_at = gui->now;
    if (camera_glide(&view->camera, &view->whole,
                     opening || held || gui->calm ? INFINITY : seconds)) {
        ui_keep_moving(gui);
    }
    return camera_place(view->camera.shown, &view->whole);
}

// The layers round what is seen, at the zoom that the camera is going to. Their edges move in
// steps, so that a small move needs no new ones.
static const board_layers *close_layers(const board_view *view, shell *app,
                                        const board_design *design) {
    camera_shot shot = view->camera.wanted;
    if (view->camera.shown.zoom == shot.zoom) {
        shot.middle = point_mix(view->camera.shown.middle, shot.middle, 0.3f);
    }
    board_place place = camera_place(shot, &view->whole);
    if (place.porthole.w <= 0) {
        return NULL;
    }
    rect seen = squares_seen(&place);
    float step = roundf(SPARE_SQUARES * place.cell);
    rect area = rect_inset(seen, -step);
    area.x = place.origin.x + step * roundf((area.x - place.origin.x) / step);
    area.y = place.origin.y + step * roundf((area.y - place.origin.y) / step);
    place.porthole = (rect){0};
    return gallery_layers(app->pictures, app->gui, ID("table close"), design, &place,
                          rect_overlap(area, squares_seen(&place)), true);
}

static bool covers(rect outer, rect inner) {
    rect shared = rect_overlap(outer, inner);
    return shared.w >= inner.w && shared.h >= inner.h;
}

void board_view_draw(board_view *view, shell *app, const board_design *design,
                     const playfield *field, const director *showing) {
    ui *gui = app->gui;
    const board_place *whole = &view->whole;
    const board_place *place = &field->board;
    const board_layers *close = view->large ? close_layers(view, app, design) : NULL;
    bool closing_in = view->large && camera_place(view->camera.wanted, whole).porthole.w > 0;
    rect area = rect_overlap(rect_inset(board_place_frame(whole), -2 * whole->margin), gui->window);
    const board_layers *far =
        gallery_layers(app->pictures, gui, ID("table"), design, whole, area, !closing_in);
    view->drawn = far && close ? close : far;
    if (!far) {
        gallery_stand_in(app->pictures, gui, ID("table"), whole);
        return;
    }
    gallery_layers_draw_ground(gui, far, whole);
    rect clip = board_view_clip(gui, place);
    if (place->porthole.w > 0 &&
        !(close && covers(gallery_layers_area(close, place), squares_seen(place)))) {
        gallery_layers_draw_ground(gui, far, place);
    }
    if (close) {
        gallery_layers_draw_ground(gui, close, place);
    }
    board_mark_path(gui, field, showing);
    const board_layers *best = view->drawn;
    snakes_view_draw(&view->snakes, gui, app->sounds, best, field, showing);
    gallery_layers_draw_cutouts(gui, best, &best->lettering, place);
    canvas_clip(gui->canvas, clip);
    gallery_stand_in(app->pictures, gui, ID("table"), whole);
}

void board_view_draw_number(const board_view *view, ui *gui, const board_design *design,
                            const board_place *place, int square) {
    const board_layers *layers = view->drawn;
    if (!layers) {
        return;
    }
    rect area = board_place_square(place, square);
    if (design_label(design, square)) {
        area.h *= art_number_depth(layers->look, design, &layers->place, layers->style, square);
    }
    rect clip = board_view_clip(gui, place);
    canvas_clip(gui->canvas, rect_overlap(area, canvas_clip_area(gui->canvas)));
    rect own = board_place_square(&layers->place, square);
    for (size_t i = 0; i < layers->lettering.count; i++) {
        cutout *each = &layers->lettering.items[i];
        if (rect_contains(own, point_add(each->at, rect_center(each->picture->clip)))) {
            gallery_layers_draw_cutouts(gui, layers, &(cutout_list){.items = each, .count = 1},
                                        place);
        }
    }
    canvas_clip(gui->canvas, clip);
}

bool board_view_clicked(board_view *view, ui *gui, int flags) {
    rect frame = board_place_frame(&view->whole);
    if (!view->large) {
        return ui_widget(gui, ID("board"), frame, flags).clicked;
    }
    view->pressed |= gui->event.kind == INPUT_PRESS;
    return ui_widget(gui, ID("board"), frame, flags & ~WIDGET_ON_PRESS).clicked && view->pressed &&
           !view->dragged;
}

void board_view_show_buttons(board_view *view, ui *gui) {
    if (!view->large) {
        return;
    }
    rect frame = board_place_frame(&view->whole);
    float side = ui_px(gui, BUTTON);
    // On the frame's corner, half off the board, to hide as little of it as they can.
    rect spot = {frame.x + frame.w - 0.7f * side, frame.y + frame.h - 0.7f * side, side, side};
    spot = rect_moved(spot, 0, fminf(gui->window.h - spot.y - spot.h, 0));
    if (ui_icon_button(
            gui, ID("zoom out"), spot,
            (button){tr("Zoom out"), ICON_MINUS, BUTTON_PRIMARY, .flags = WIDGET_POINTER_ONLY})) {
        zoom_by(view, gui, 1 / ZOOM_STEP);
    }
    spot.y -= side + ui_px(gui, BUTTON_GAP);
    if (ui_icon_button(
            gui, ID("zoom in"), spot,
            (button){tr("Zoom in"), ICON_PLUS, BUTTON_PRIMARY, .flags = WIDGET_POINTER_ONLY})) {
        zoom_by(view, gui, ZOOM_STEP);
    }
}

void board_view_keep_in_sight(const playfield *field, const director *showing, pose *poses) {
    if (field->board.porthole.w <= 0) {
        return;
    }
    const snl_game *game = match_game(showing->match);
    int before[SNL_MAX_PLAYERS];
    int after[SNL_MAX_PLAYERS];
    const beat *playing = director_beat(showing);
    if (playing) {
        timeline_squares(&showing->move, playing, before, after);
    }
    rect seen = squares_seen(&field->board);
    float small = field->least_height;
    for (int i = 0; i < game->players; i++) {
        bool by_pad = playing ? before[i] == 0 || after[i] == 0 : game->squares[i] == 0;
        point foot = poses[i].foot;
        point kept = {clampf(foot.x, seen.x, seen.x + seen.w),
                      clampf(foot.y, seen.y + small / 2, seen.y + seen.h + small / 2)};
        float out = fminf(point_distance(foot, kept) / small, 1);
        if (!by_pad && out > 0) {
            poses[i].foot = kept;
            poses[i].height = mixf(poses[i].height, fminf(poses[i].height, small), out);
            poses[i].lift *= 1 - out;
        }
    }
}
