#include "easel.h"

#include "buttons.h"
#include "design_edit.h"
#include "table/board_marks.h"

// Not the theme's, whose buttons may be as red as its warnings. Marks have a white edge, so these
// show on any board.
static const color MARK = {0x14, 0x5C, 0xC4, 255};
static const color REFUSED_MARK = {0xC8, 0x1E, 0x28, 255};

enum { LEAST_MARK = 46 }; // in design units

static int square_under_pointer(const easel *stand, const ui *gui) {
    return grid_square_at(stand->place.grid, board_place_to_units(&stand->place, gui->pointer));
}

static void pick_up(easel *stand, int square) {
    grip_take(&stand->hand, grip_jump_at(bench_board(stand->work), square), square);
}

static void carry_to(easel *stand, int square) {
    grip_move(&stand->hand, bench_board(stand->work), square);
    stand->cursor = square ? square : stand->cursor;
}

static void let_go(easel *stand, shell *app) {
    design *changed = grip_let_go(&stand->hand);
    stand->pressed = 0;
    if (changed) {
        bench_change(stand->work, app, changed);
        sound_play(app->sounds, SOUND_HOP, 0);
    } else if (stand->hand.refused) {
        sound_play(app->sounds, SOUND_NO_MOVE, 0);
    }
}

// A press becomes a drag when it leaves its square. What the menu picked up follows the pointer
// without one, and the next click or tap puts it down.
static void follow_pointer(easel *stand, shell *app, input_kind event) {
    const ui *gui = app->gui;
    int square = square_under_pointer(stand, gui);
    bool held = stand->state.held;
    if (event == INPUT_PRESS) {
        stand->pressed = held ? square : 0;
        if (!held || !stand->hand.holding) {
            grip_cancel(&stand->hand);
        }
    }
    if (held && stand->pressed && !stand->hand.holding && square != stand->pressed) {
        pick_up(stand, stand->pressed);
    }
    if (stand->hand.holding && (held || square)) {
        carry_to(stand, square);
    }
    if (event != INPUT_RELEASE || !held) {
        return;
    }
    if (stand->hand.holding) {
        let_go(stand, app);
    } else if (stand->pressed) {
        point units = board_place_to_units(&stand->place, gui->pointer);
        stand->cursor = square;
        square_menu_open(stand, app, &units);
    }
}

// At the edge a fresh press is left alone, so that it takes the focus off the board.
static void follow_arrow(easel *stand, ui *gui) {
    int key = gui->event.key;
    point step = {(float)((key == KEY_RIGHT) - (key == KEY_LEFT)),
                  (float)((key == KEY_DOWN) - (key == KEY_UP))};
    grid squares = stand->place.grid;
    int next = grid_square_at(squares, point_add(grid_center(squares, stand->cursor), step));
    if (next || gui->event.repeat) {
        gui->event.kind = INPUT_NONE;
    }
    stand->cursor = next ? next : stand->cursor;
    if (stand->hand.holding) {
        carry_to(stand, stand->cursor);
    }
}

static void delete_at_cursor(easel *stand, shell *app) {
    const design *board = bench_board(stand->work);
    snl_jump jump = grip_jump_at(board, stand->cursor);
    if (jump.from) {
        bench_remove_jump(stand->work, app, jump.from);
    } else {
        bench_change(stand->work, app, design_with_label(board, stand->cursor, NULL));
    }
}

static void follow_key_while_carrying(easel *stand, shell *app, input key) {
    if ((key.key == KEY_ENTER || key.key == KEY_SPACE) && !key.repeat) {
        let_go(stand, app);
    } else if (key.key == KEY_ESCAPE) {
        grip_cancel(&stand->hand);
        stand->pressed = 0;
    }
    app->gui->event.kind = INPUT_NONE;
}

static void follow_key(easel *stand, shell *app, input key) {
    ui *gui = app->gui;
    bool carrying = stand->hand.holding;
    if (key.key >= KEY_LEFT && key.key <= KEY_DOWN && (carrying || stand->state.focused)) {
        follow_arrow(stand, gui);
    }
    if (carrying) {
        follow_key_while_carrying(stand, app, key);
        return;
    }
    if (!key.repeat) {
        grip_cancel(&stand->hand);
    }
    if (!stand->state.focused) {
        return;
    }
    if (stand->state.clicked && key.key == KEY_SPACE) {
        pick_up(stand, stand->cursor);
    } else if (stand->state.clicked) {
        square_menu_open(stand, app, NULL);
    } else if (ui_key(gui, KEY_DELETE) || ui_key(gui, KEY_BACKSPACE)) {
        delete_at_cursor(stand, app);
    } else if (ui_key(gui, 'l')) {
        labeller_ask_for_square(stand->pen, app, stand->cursor);
    }
}

void easel_follow(easel *stand, shell *app, rect area) {
    ui *gui = app->gui;
    input event = gui->event;
    stand->place = board_place_fit(grid_of(bench_board(stand->work)), area);
    stand->cursor = clampi(stand->cursor, 1, stand->place.grid.squares);
    rect squares = rect_inset(board_place_frame(&stand->place), stand->place.margin);
    stand->state = ui_widget(gui, ID("squares"), squares, WIDGET_DEFAULT | WIDGET_SILENT);
    if (event.kind == INPUT_KEY) {
        follow_key(stand, app, event);
    } else if (event.kind == INPUT_PRESS || event.kind == INPUT_MOVE ||
               event.kind == INPUT_RELEASE) {
        follow_pointer(stand, app, event.kind);
    }
    // Keys act on the square that is shown, and a moving mouse shows its own.
    if (event.kind == INPUT_MOVE && stand->state.hovered && !stand->hand.holding) {
        int square = square_under_pointer(stand, gui);
        stand->cursor = square ? square : stand->cursor;
    }
}

const design *easel_board(const easel *stand) {
    return stand->hand.outcome ? stand->hand.outcome : bench_board(stand->work);
}

int easel_pointed_square(const easel *stand, const ui *gui) {
    if (stand->state.ringed) {
        return stand->cursor;
    }
    return stand->state.hovered ? square_under_pointer(stand, gui) : 0;
}

phrase easel_describe_jump(const ui *gui, snl_jump jump) {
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
static void draw_carried(const easel *stand, ui *gui) {
    const grip *hand = &stand->hand;
    const board_place *place = &stand->place;
    color ink = hand->refused ? REFUSED_MARK : MARK;
    rect fixed = board_place_square(place, hand->by_start ? hand->jump.to : hand->jump.from);
    mark_square(gui, fixed, ink);
    if (!grip_square(hand)) {
        return;
    }
    rect carried = board_place_square(place, grip_square(hand));
    point from = rect_center(fixed);
    point to = rect_center(carried);
    float cell = fmaxf(place->cell, ui_px(gui, LEAST_MARK));
    int dots = (int)(point_distance(from, to) / (0.36f * cell));
    for (int i = 1; i < dots; i++) {
        board_mark_dot(gui, point_mix(from, to, (float)i / (float)dots), 0.7f * cell, ink);
    }
    mark_square(gui, carried, ink);
    if (hand->refused) {
        canvas_disc(gui->canvas, to, 0.3f * cell, color_hex(0xFFFFFF));
        ui_icon(gui, to, 0.44f * cell, ICON_CLOSE, ink);
    } else if (hand->jump.from != hand->jump.to) {
        ui_tip(gui, carried, easel_describe_jump(gui, hand->jump).text);
    }
}

void easel_draw_marks(const easel *stand, ui *gui, bool names_jumps) {
    int square = easel_pointed_square(stand, gui);
    if (stand->hand.holding) {
        draw_carried(stand, gui);
    } else if (square) {
        rect area = board_place_square(&stand->place, square);
        snl_jump jump = grip_jump_at(bench_board(stand->work), square);
        mark_square(gui, area, MARK);
        if (jump.from && names_jumps) {
            ui_tip(gui, area, easel_describe_jump(gui, jump).text);
        }
    }
    ui_focus_ring(gui, stand->state, board_place_frame(&stand->place), stand->place.margin);
}

void easel_end(easel *spent) {
    grip_cancel(&spent->hand);
}
