// "That's me": a photo or a drawing becomes the face of a player's piece.
#include "face.h"
#include "file_chooser.h"
#include "guests.h"
#include "seats.h"

enum { ZOOM_STEPS = 30 };
static const float ZOOM_STEP = 1.07f;
static const float KEY_STEP = 0.04f;     // of the circle's width
static const float CIRCLE_SHARE = 0.78f; // of the stage
static const mood MOODS[] = {MOOD_GLAD, MOOD_ALARMED, MOOD_ASLEEP, MOOD_WINNING};

typedef struct face_screen {
    seat who;
    file_chooser *chooser;
    image *photo; // NULL until one is chosen
    face_crop crop;
    image *tried[COUNT_OF(MOODS)]; // the piece with that crop; NULL when out of date
    point dragged_to;
    bool steering; // the arrows move the photo, and not the focus
} face_screen;

static void set_crop(face_screen *form, face_crop wanted) {
    form->crop = face_crop_within(wanted, form->photo);
    for (size_t i = 0; i < COUNT_OF(MOODS); i++) {
        image_release(form->tried[i]);
        form->tried[i] = NULL;
    }
}

typedef struct photo_order {
    face_screen *form; // not for the worker
    file_path path;
    image *photo;
    problem why;
} photo_order;

static void load_photo(void *data, snl_watcher *watcher) {
    (void)watcher;
    photo_order *order = data;
    order->photo = face_photo_load(order->path.text, &order->why);
}

static void take_photo(void *data, shell *app) {
    photo_order *order = data;
    if (!order->photo) {
        shell_report(app, &order->why);
        return;
    }
    image_release(order->form->photo);
    order->form->photo = image_retain(order->photo);
    set_crop(order->form, face_usual_crop(order->photo));
}

static void discard_order(void *data) {
    image_release(((photo_order *)data)->photo);
    free(data);
}

static void follow_files(face_screen *form, shell *app) {
    file_path path = {0};
    problem why;
    if (app->gui->event.kind == INPUT_DROP) {
        path = path_of("%s", app->gui->event.text);
        app->gui->event.kind = INPUT_NONE;
    } else if (file_chooser_collect(&form->chooser, &path, &why) == CHOOSER_FAILED) {
        shell_report(app, &why);
    }
    if (path.text[0]) {
        photo_order *order = alloc_zeroed(1, sizeof *order);
        *order = (photo_order){.form = form, .path = path};
        wait_open(app, (slow_task){tr("Bringing in the pictures"), load_photo, take_photo,
                                   discard_order, order});
    }
}

static void ask_for_photo(face_screen *form) {
    file_chooser_abandon(&form->chooser);
    form->chooser = file_chooser_open(tr("Choose a picture"));
}

// The photo moves by that share of the circle's width, and grows by that factor.
static void move_photo(face_screen *form, point by, float growth) {
    set_crop(form, (face_crop){point_sub(form->crop.middle, point_scale(by, form->crop.width)),
                               form->crop.width / growth});
}

static void take_keys(face_screen *form, ui *gui) {
    static const struct {
        int arrow, stick;
        point way;
    } MOVES[] = {{KEY_LEFT, KEY_LOOK_LEFT, {-1, 0}},
                 {KEY_RIGHT, KEY_LOOK_RIGHT, {1, 0}},
                 {KEY_UP, KEY_LOOK_UP, {0, -1}},
                 {KEY_DOWN, KEY_LOOK_DOWN, {0, 1}}};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        if (ui_repeating_key(gui, MOVES[i].stick) ||
            (form->steering && ui_repeating_key(gui, MOVES[i].arrow))) {
            move_photo(form, point_scale(MOVES[i].way, KEY_STEP), 1);
        }
    }
    if (ui_repeating_key(gui, '+') || ui_repeating_key(gui, '=')) {
        move_photo(form, (point){0}, ZOOM_STEP);
    } else if (ui_repeating_key(gui, '-')) {
        move_photo(form, (point){0}, 1 / ZOOM_STEP);
    }
}

static void take_pointer(face_screen *form, ui *gui, widget_state state, float circle) {
    input event = gui->event;
    if (event.kind == INPUT_PINCH) {
        move_photo(form, point_scale(event.moved, 1 / circle), event.spread);
    } else if (event.kind == INPUT_WHEEL && state.hovered) {
        move_photo(form, (point){0}, powf(ZOOM_STEP, 2 * event.wheel));
    } else if (event.kind == INPUT_MOVE && state.held) {
        move_photo(form, point_scale(point_sub(event.at, form->dragged_to), 1 / circle), 1);
    }
    form->dragged_to = gui->pointer;
}

static void show_photo(face_screen *form, ui *gui, rect stage) {
    float circle = CIRCLE_SHARE * stage.w;
    widget_state state = ui_widget(gui, ID("photo"), stage, WIDGET_DRAGS);
    ui_describe(gui, tr("Move the picture"), ui_button_role(form->steering));
    form->steering = state.ringed && form->steering != state.clicked;
    take_keys(form, gui);
    take_pointer(form, gui, state, circle);

    float scale = circle / form->crop.width;
    point middle = rect_center(stage);
    rect clip = canvas_clip(gui->canvas, stage);
    canvas_sprite(gui->canvas, form->photo,
                  (transform){point_sub(middle, point_scale(form->crop.middle, scale)),
                              {scale, 0},
                              {0, scale}});
    rect hole = rect_around(middle, circle, circle);
    canvas_outline(gui->canvas, rect_inset(hole, -circle / 2), circle, circle / 2,
                   color_fade(ui_solid_panel(gui), 0.72f));
    canvas_outline(gui->canvas, rect_inset(hole, -ui_px(gui, 7)), circle, ui_px(gui, 8),
                   form->steering ? gui->palette->focus : ui_piece_color(gui, form->who.color));
    canvas_clip(gui->canvas, clip);
    ui_focus_ring(gui, state, stage, ui_px(gui, 4));
}

static void show_zoom(face_screen *form, ui *gui, rect row) {
    color ink = gui->palette->panel_text;
    ui_icon(gui, rect_center(ui_cut_leading(gui, &row, row.h, 0)), 0.4f * row.h, ICON_PERSON, ink);
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &row, row.h, 0)), 0.8f * row.h, ICON_PERSON, ink);
    float widest = fminf(form->photo->clip.w, form->photo->clip.h);
    int steps =
        clampi((int)roundf(logf(widest / form->crop.width) / logf(ZOOM_STEP)), 0, ZOOM_STEPS);
    if (ui_slider(gui, ID("zoom"), row, &steps, ZOOM_STEPS, 1)) {
        set_crop(form, (face_crop){form->crop.middle, widest / powf(ZOOM_STEP, (float)steps)});
    }
    ui_describe(gui, tr("Zoom in"), NULL);
}

static void show_invitation(face_screen *form, ui *gui, rect stage) {
    tile box = ui_tile(gui, ID("choose"), stage, true, WIDGET_DEFAULT);
    rect inside = rect_inset(stage, 0.1f * stage.w);
    ui_paragraph(gui, rect_cut_bottom(&inside, 0.28f * inside.h, 0),
                 tr("Choose a photo or a drawing"),
                 (text_style){TEXT_LARGE, box.text, ALIGN_CENTER});
    canvas_disc(gui->canvas, rect_center(inside), 0.46f * inside.h, gui->palette->button);
    ui_icon(gui, rect_center(inside), 0.5f * inside.h, ICON_PICTURE, gui->palette->button_text);
    if (box.state.clicked) {
        ask_for_photo(form);
    }
}

static void draw_moods(face_screen *form, ui *gui, rect area) {
    int columns = area.w > 2 * area.h ? 4 : 2;
    area = rect_fit(area, (float)(columns * columns) / 4);
    image *face = NULL;
    for (int i = 0; i < (int)COUNT_OF(MOODS); i++) {
        rect spot = ui_cell(gui, area, columns, 4 / columns, i, ui_px(gui, 4));
        int height = (int)fmaxf(spot.h, 2);
        if (!form->photo) {
            ui_character(gui, spot, &form->who, MOODS[i]);
            continue;
        }
        if (!form->tried[i] || form->tried[i]->height != height) {
            face = face ? face : face_cut(form->photo, form->crop, height);
            image_release(form->tried[i]);
            form->tried[i] = art_character_with_face(gui->look, &form->who, face, MOODS[i], height);
        }
        ui_centered(gui, spot, form->tried[i]);
    }
    image_release(face);
}

static void keep_face(const face_screen *form, shell *app) {
    image *face = face_cut(form->photo, form->crop, FACE_SIDE);
    buffer bytes = {0};
    face_write(face, &bytes);
    problem why;
    if (people_keep_face(&form->who, &bytes, &why)) {
        guests_show_face(app, &form->who, false); // the choice was about the last one
        ui_forget_faces(app->gui);
        shell_pop(app);
    } else {
        shell_report(app, &why);
    }
    buffer_free(&bytes);
    image_release(face);
}

static void remove_face(void *context, shell *app) {
    const face_screen *form = context;
    problem why;
    guests_show_face(app, &form->who, false);
    if (!people_remove_face(&form->who, &why)) {
        shell_report(app, &why);
    }
    ui_forget_faces(app->gui);
}

static void show_actions(face_screen *form, shell *app, rect row) {
    ui *gui = app->gui;
    rect lesser = form->photo || ui_has_face(gui, &form->who)
                      ? ui_cut_leading(gui, &row, 0.42f * row.w, ui_px(gui, GAP))
                      : (rect){0};
    if (form->photo) {
        if (ui_button(gui, ID("choose"), lesser,
                      (button){.text = tr("Choose a picture"), .icon = ICON_PICTURE})) {
            ask_for_photo(form);
        }
        if (ui_button(
                gui, ID("keep"), row,
                (button){tr("That’s me"), ICON_CHECK, BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})) {
            keep_face(form, app);
        }
        return;
    }
    if (lesser.w > 0 && ui_button(gui, ID("remove"), lesser,
                                  (button){tr("Remove"), ICON_TRASH, .kind = BUTTON_DANGER})) {
        confirmation_open(app, (confirmation){tr("Remove this face?"),
                                              tr("The game deletes its copy for good. Your own "
                                                 "picture stays where it is."),
                                              tr("Remove"), remove_face, form});
    }
    if (ui_button(gui, ID("done"), row, (button){.text = tr("Done"), .icon = ICON_CHECK})) {
        shell_pop(app);
    }
}

static void show(void *state, shell *app) {
    face_screen *form = state;
    ui *gui = app->gui;
    bool tall = gui->window.h > gui->window.w;
    form->steering = form->steering && !ui_key(gui, KEY_ESCAPE);
    sheet box = screen_dialog(app, seat_name(&form->who), tall ? 640 : 940, tall ? 960 : 720);
    float gap = ui_px(gui, GAP);
    rect actions = rect_cut_bottom(&box.body, ui_px(gui, 64), gap);
    ui_paragraph(gui, rect_cut_bottom(&box.body, ui_text_px(gui, 44), gap / 2),
                 !form->photo
                     ? tr("It stays on this computer, unless you choose to show it to guests.")
                 : gui->keyboard ? tr("Press the picture, and move it with the arrows.")
                                 : tr("Drag the picture until the face fills the circle."),
                 (text_style){TEXT_BODY - 1, gui->palette->panel_text, ALIGN_CENTER});
    rect moods = tall ? rect_cut_bottom(&box.body, 0.22f * box.body.h, gap)
                      : ui_cut_trailing(gui, &box.body, 0.46f * box.body.w, gap);
    if (form->photo) {
        rect zoom = rect_cut_bottom(&box.body, ui_px(gui, 44), gap / 2);
        rect stage = rect_fit(box.body, 1);
        show_photo(form, gui, stage);
        show_zoom(form, gui, (rect){stage.x, zoom.y, stage.w, zoom.h});
    } else {
        show_invitation(form, gui, rect_fit(box.body, 1));
    }
    draw_moods(form, gui, moods);
    show_actions(form, app, actions);
    if (shell_top(app)->state == form) {
        follow_files(form, app);
    }
}

static void end(void *state) {
    face_screen *form = state;
    if (form->photo) {
        set_crop(form, form->crop);
    }
    image_release(form->photo);
    file_chooser_abandon(&form->chooser);
}

void face_screen_open(shell *app, const seat *who) {
    static const screen_kind FACE = {.name = "face", .dialog = true, .show = show, .end = end};
    face_screen *form = shell_push(app, &FACE, sizeof *form);
    form->who = *who;
}

bool face_button_show(ui *gui, widget_id id, rect area, const seat *who) {
    return !who->computer &&
           ui_icon_button(gui, id, area,
                          (button){tr("That’s me"), ICON_PICTURE, .kind = BUTTON_CHOSEN});
}
