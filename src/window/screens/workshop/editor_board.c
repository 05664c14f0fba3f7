#include "editor.h"
#include "rule_words.h"
#include "table/board_views.h"

// Not the theme's, whose buttons may be as red as its warnings. Marks have a white edge, so these
// show on any board.
static const color MARK = {0x14, 0x5C, 0xC4, 255};
static const color REFUSED_MARK = {0xC8, 0x1E, 0x28, 255};

enum { LEAST_MARK = 46 }; // in design units

static int square_under_pointer(const editor_board *view, const ui *gui) {
    return grid_square_at(view->place.grid, board_place_to_units(&view->place, gui->pointer));
}

static snl_special special_on(const editor_board *view, int square) {
    return snl_board_special_on(edit_session_design(view->session)->board, square);
}

static void pick_up(editor_board *view, int square) {
    if (special_on(view, square).kind) {
        jump_drag_take_square(&view->drag, CARGO_SPECIAL, square);
        return;
    }
    jump_drag_take(&view->drag, jump_drag_jump_at(edit_session_design(view->session), square),
                   square);
}

static void carry_to(editor_board *view, int square) {
    jump_drag_move(&view->drag, edit_session_design(view->session), square);
    view->cursor = square > 0 ? square : view->cursor;
}

bool editor_board_has_toy(const editor_board *view) {
    return view->drag.holding && view->drag.carried >= CARGO_NEW_LADDER;
}

void editor_board_take(editor_board *view, ui *gui, toy taken) {
    cargo carried = taken.kind == TOY_LADDER    ? CARGO_NEW_LADDER
                    : taken.kind == TOY_SNAKE   ? CARGO_NEW_SNAKE
                    : taken.kind == TOY_SPECIAL ? CARGO_NEW_SPECIAL
                                                : CARGO_CONTENT;
    jump_drag_take_square(&view->drag, carried, 0);
    view->drag.special = toy_special(taken);
    view->taken = taken;
    if (gui->keyboard) {
        gui->focus = ID("squares");
        carry_to(view, view->cursor);
    }
}

static bool suits_the_frame(const editor_board *view) {
    return editor_board_has_toy(view) && view->taken.kind >= TOY_PHOTO;
}

static void let_go(editor_board *view, shell *app) {
    if (view->drag.carried == CARGO_CONTENT && jump_drag_square(&view->drag)) {
        toy_put(view, app, jump_drag_square(&view->drag));
    }
    board_design *changed = jump_drag_let_go(&view->drag);
    view->pressed = 0;
    if (changed) {
        if (view->drag.carried == CARGO_GOAL &&
            snl_board_jump_count(changed->board) >
                snl_board_jump_count(edit_session_design(view->session)->board)) {
            shell_tell(app, tr("The last square now sends back pieces that go past the goal"));
        }
        edit_session_change(view->session, app, changed);
        sound_play(app->sounds, SOUND_HOP, 0);
    } else if (view->drag.refused) {
        sound_play(app->sounds, SOUND_NO_MOVE, 0);
    }
}

// It is put down where the pointer comes up, whether that was a drag from the box or a second tap.
static void follow_toy(editor_board *view, shell *app, input_kind event) {
    int square = suits_the_frame(view) ? picture_intake_target(&view->place, app->gui->pointer)
                                       : square_under_pointer(view, app->gui);
    carry_to(view, square);
    if (event == INPUT_RELEASE || (event == INPUT_PRESS && !square)) {
        let_go(view, app);
    }
}

// A press becomes a drag when it leaves its square. What the menu picked up follows the pointer
// without one, and the next click or tap puts it down.
static void follow_pointer(editor_board *view, shell *app, input_kind event) {
    const ui *gui = app->gui;
    int square = square_under_pointer(view, gui);
    bool held = view->state.held;
    if (event == INPUT_PRESS) {
        view->pressed = held ? square : 0;
        if (!held || !view->drag.holding) {
            jump_drag_cancel(&view->drag);
        }
    }
    if (held && view->pressed && !view->drag.holding && square != view->pressed) {
        pick_up(view, view->pressed);
    }
    if (view->drag.holding && (held || square)) {
        carry_to(view, square);
    }
    if (event != INPUT_RELEASE || !held) {
        return;
    }
    if (view->drag.holding) {
        let_go(view, app);
    } else if (view->pressed) {
        point units = board_place_to_units(&view->place, gui->pointer);
        view->cursor = square;
        square_menu_open(view, app, &units);
    }
}

// At the edge a fresh press is left alone, so that it takes the focus off the board.
static void follow_arrow(editor_board *view, ui *gui) {
    int key = gui->event.key;
    point step = {(float)((key == KEY_RIGHT) - (key == KEY_LEFT)),
                  (float)((key == KEY_DOWN) - (key == KEY_UP))};
    grid squares = view->place.grid;
    int next = grid_square_at(squares, point_add(grid_center(squares, view->cursor), step));
    if (next || gui->event.repeat) {
        gui->event.kind = INPUT_NONE;
    }
    bool leaves_frame = view->drag.holding && jump_drag_square(&view->drag) == DESIGN_FRAME;
    view->cursor = next && !leaves_frame ? next : view->cursor;
    if (view->drag.holding) {
        carry_to(view,
                 !next && key == KEY_UP && suits_the_frame(view) ? DESIGN_FRAME : view->cursor);
    }
}

static void delete_at_cursor(editor_board *view, shell *app) {
    const board_design *design = edit_session_design(view->session);
    snl_jump jump = jump_drag_jump_at(design, view->cursor);
    if (special_on(view, view->cursor).kind) {
        edit_session_set_special(view->session, app, view->cursor, (snl_special){0});
    } else if (jump.from) {
        edit_session_remove_jump(view->session, app, jump.from);
    } else if (design_label(design, view->cursor)) {
        edit_session_change(view->session, app, design_with_label(design, view->cursor, NULL));
    } else {
        edit_session_change(view->session, app, design_with_picture(design, view->cursor, NULL));
    }
}

static void follow_key_while_carrying(editor_board *view, shell *app, input key) {
    if ((key.key == KEY_ENTER || key.key == KEY_SPACE) && !key.repeat) {
        let_go(view, app);
    } else if (key.key == KEY_ESCAPE) {
        jump_drag_cancel(&view->drag);
        view->pressed = 0;
    }
    app->gui->event.kind = INPUT_NONE;
}

static void follow_key(editor_board *view, shell *app, input key) {
    ui *gui = app->gui;
    bool carrying = view->drag.holding;
    if (key.key >= KEY_LEFT && key.key <= KEY_DOWN && (carrying || view->state.focused)) {
        follow_arrow(view, gui);
    }
    if (carrying) {
        follow_key_while_carrying(view, app, key);
        return;
    }
    if (!key.repeat) {
        jump_drag_cancel(&view->drag);
    }
    if (!view->state.focused) {
        return;
    }
    if (view->state.clicked && key.key == KEY_SPACE) {
        pick_up(view, view->cursor);
    } else if (view->state.clicked) {
        square_menu_open(view, app, NULL);
    } else if (ui_key(gui, KEY_DELETE) || ui_key(gui, KEY_BACKSPACE)) {
        delete_at_cursor(view, app);
    } else if (ui_key(gui, 'l')) {
        labeller_ask_for_square(view->labels, app, view->cursor);
    }
}

void editor_board_follow(editor_board *view, shell *app, rect area) {
    ui *gui = app->gui;
    input event = gui->event;
    view->place = board_place_fit(grid_of(edit_session_design(view->session)), area);
    view->cursor = clampi(view->cursor, 1, view->place.grid.squares);
    rect squares = rect_inset(board_place_frame(&view->place), view->place.margin);
    view->state = ui_widget(gui, ID("squares"), squares, WIDGET_DEFAULT | WIDGET_SILENT);
    ui_describe(gui, phrase_of(tr("Square %d"), view->cursor).text,
                tr_in("spoken after a control's name", "board"));
    if (event.kind == INPUT_KEY) {
        follow_key(view, app, event);
    } else if (event.kind == INPUT_PRESS || event.kind == INPUT_MOVE ||
               event.kind == INPUT_RELEASE) {
        (editor_board_has_toy(view) ? follow_toy : follow_pointer)(view, app, event.kind);
    } else if (event.kind == INPUT_DROP) {
        jump_drag_cancel(&view->drag); // or letting go would undo what was dropped
    }
    // Keys act on the square that is shown, and a moving mouse shows its own.
    if (event.kind == INPUT_MOVE && view->state.hovered && !view->drag.holding) {
        int square = square_under_pointer(view, gui);
        view->cursor = square ? square : view->cursor;
    }
}

const board_design *editor_board_design(const editor_board *view) {
    return view->drag.outcome ? view->drag.outcome : edit_session_design(view->session);
}

int editor_board_pointed_square(const editor_board *view, const ui *gui) {
    if (view->state.ringed) {
        return view->cursor;
    }
    return view->state.hovered ? square_under_pointer(view, gui) : 0;
}

phrase editor_board_describe_jump(const ui *gui, snl_jump jump) {
    const jump_words *words = &art_theme(gui->look)->words;
    return phrase_of(tr("%s from %d to %d"), jump.to > jump.from ? words->ladder : words->snake,
                     jump.from, jump.to);
}

// A small square is ringed from outside, or its mark would be lost among the rest.
static void mark_square(ui *gui, rect square, color ink) {
    float side = fmaxf(square.w, ui_px(gui, LEAST_MARK));
    board_mark_square(gui, rect_around(rect_center(square), side, side), ink);
}

// The picture takes a moment to follow, so a line of dots answers at once.
static void draw_carried(const editor_board *view, ui *gui) {
    const jump_drag *drag = &view->drag;
    const board_place *place = &view->place;
    color ink = drag->refused ? REFUSED_MARK : MARK;
    rect fixed = board_place_square(place, drag->by_start ? drag->jump.to : drag->jump.from);
    mark_square(gui, fixed, ink);
    if (!jump_drag_square(drag)) {
        return;
    }
    rect carried = board_place_square(place, jump_drag_square(drag));
    point from = rect_center(fixed);
    point to = rect_center(carried);
    float cell = fmaxf(place->cell, ui_px(gui, LEAST_MARK));
    int dots = (int)(point_distance(from, to) / (0.36f * cell));
    for (int i = 1; i < dots; i++) {
        board_mark_dot(gui, point_mix(from, to, (float)i / (float)dots), 0.7f * cell, ink);
    }
    mark_square(gui, carried, ink);
    if (drag->refused) {
        canvas_disc(gui->canvas, to, 0.3f * cell, color_hex(0xFFFFFF));
        ui_icon(gui, to, 0.44f * cell, ICON_CLOSE, ink);
    } else if (drag->carried == CARGO_GOAL) {
        ui_tip(gui, carried, tr("The goal"));
    } else if (drag->carried == CARGO_SPECIAL) {
        ui_tip(gui, carried, special_name(special_on(view, drag->taken_at)).text);
    } else if (drag->jump.from != drag->jump.to) {
        ui_tip(gui, carried, editor_board_describe_jump(gui, drag->jump).text);
    }
}

static void mark_target(const editor_board *view, ui *gui) {
    int square = jump_drag_square(&view->drag);
    if (square > 0) {
        mark_square(gui, board_place_square(&view->place, square),
                    view->drag.refused ? REFUSED_MARK : MARK);
    }
    if (suits_the_frame(view)) {
        rect frame = board_place_frame(&view->place);
        point spot = {rect_center(frame).x, frame.y + view->place.margin / 2};
        float radius = ui_px(gui, square == DESIGN_FRAME ? 25 : 20);
        canvas_disc(gui->canvas, spot, radius, color_hex(0xFFFFFF));
        canvas_disc(gui->canvas, spot, radius - ui_px(gui, 3), MARK);
        ui_icon(gui, spot, radius, ICON_PICTURE, color_hex(0xFFFFFF));
    }
}

void editor_board_draw_marks(const editor_board *view, ui *gui, bool names_jumps) {
    int square = editor_board_pointed_square(view, gui);
    if (editor_board_has_toy(view)) {
        mark_target(view, gui);
    } else if (view->drag.holding) {
        draw_carried(view, gui);
    } else if (square) {
        rect area = board_place_square(&view->place, square);
        snl_jump jump = jump_drag_jump_at(edit_session_design(view->session), square);
        mark_square(gui, area, MARK);
        if (special_on(view, square).kind && names_jumps) {
            ui_tip(gui, area, special_name(special_on(view, square)).text);
        } else if (jump.from && names_jumps) {
            ui_tip(gui, area, editor_board_describe_jump(gui, jump).text);
        }
    }
    ui_focus_ring(gui, view->state, board_place_frame(&view->place), view->place.margin);
}
