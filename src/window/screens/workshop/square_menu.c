// What can be done on one square, in a small panel beside it. It is how a finger or a controller
// does all that a drag and the Delete key do.
#include "editor.h"
#include "rule_words.h"
#include "table/board_views.h"

// Where more than this meet, the rest are reached from their other ends.
enum { MOST_JUMPS = 3 };
// In design units.
enum { LEAST_WIDTH = 340, MOST_WIDTH = 480, PADDING = 16, HEADING = 32, ROW = 48, SPACE = 8 };

typedef struct square_menu {
    editor_board *view;
    int square;
    bool can_start; // a new jump here
    bool is_goal;
    snl_special special; // that it has
    snl_special offered; // by its label
    routes *ways;
    const route *jumps[MOST_JUMPS];
    int jump_count;
} square_menu;

static phrase new_jump_text(const ui *gui) {
    const jump_words *words = &art_theme(gui->look)->words;
    return phrase_of(tr("%s or %s from here"), words->ladder, words->snake);
}

static bool can_be_special(const square_menu *menu) {
    return menu->can_start && menu->square > 1;
}

static rect draw_panel(const square_menu *menu, ui *gui) {
    float space = ui_px(gui, SPACE);
    float pad = ui_px(gui, PADDING);
    int headings = 1 + menu->jump_count + (menu->special.kind != SNL_SPECIAL_NONE);
    int rows = 1 + headings + menu->can_start + can_be_special(menu) + menu->is_goal +
               (menu->offered.kind != SNL_SPECIAL_NONE);
    float height = 2 * pad - space + (float)headings * (ui_text_px(gui, HEADING) + space) +
                   (float)rows * (ui_text_px(gui, ROW) + space);
    rect square = board_place_square(&menu->view->place, menu->square);
    float width = clampf(ui_label_width(gui, new_jump_text(gui).text, TEXT_BODY - 2) + 5.5f * pad,
                         ui_text_px(gui, LEAST_WIDTH), ui_text_px(gui, MOST_WIDTH));
    rect area = rect_around(rect_center(square), width, height);
    bool fits_right = square.x + square.w + area.w + 2 * pad < gui->window.w;
    bool fits_left = square.x > area.w + 2 * pad;
    if (fits_right || fits_left) {
        bool on_right = gui->right_to_left ? !fits_left : fits_right;
        area.x = on_right ? square.x + square.w + pad : square.x - pad - area.w;
    } else {
        area.y = square.y + square.h + pad;
    }
    area.x = roundf(clampf(area.x, space, gui->window.w - area.w - space));
    area.y = roundf(clampf(area.y, space, gui->window.h - area.h - space));

    float radius = ui_px(gui, 22);
    canvas_shape(gui->canvas, (shape){.area = rect_moved(area, 0, space / 2),
                                      .radius = radius,
                                      .fill = {0, 0, 0, 120},
                                      .softness = pad});
    canvas_box(gui->canvas, area, radius, ui_solid_panel(gui));
    canvas_outline(gui->canvas, area, radius, ui_px(gui, 3), gui->palette->button_edge);
    ui_widget(gui, ID("sheet"), area, WIDGET_POINTER_ONLY | WIDGET_SILENT | WIDGET_GROUND);
    return rect_inset(area, pad);
}

static void show_heading(ui *gui, rect *room, const char *text, float size) {
    ui_label(gui, rect_cut_top(room, ui_text_px(gui, HEADING), ui_px(gui, SPACE)), text,
             (text_style){size, gui->palette->panel_text, ALIGN_LEADING});
}

static rect next_row(const ui *gui, rect *room) {
    return rect_cut_top(room, ui_text_px(gui, ROW), ui_px(gui, SPACE));
}

// Every choice closes the menu.
static bool choice(shell *app, widget_id id, rect area, button face) {
    face.text_size = TEXT_BODY - 2;
    bool chosen = ui_button(app->gui, id, area, face);
    if (chosen) {
        shell_pop(app);
    }
    return chosen;
}

static void show_label_row(const square_menu *menu, shell *app, rect row) {
    edit_session *session = menu->view->session;
    bool labelled = design_label(edit_session_design(session), menu->square) != NULL;
    rect bin =
        labelled ? ui_cut_trailing(app->gui, &row, row.h * 1.2f, ui_px(app->gui, SPACE)) : row;
    if (choice(app, ID("label"), row,
               (button){labelled ? tr("Change the label") : tr("Write a label"), ICON_TEXT,
                        .flags = WIDGET_DEFAULT})) {
        labeller_ask_for_square(menu->view->labels, app, menu->square);
    }
    if (labelled && choice(app, ID("unlabel"), bin,
                           (button){.text = tr("Remove the label"), .icon = ICON_TRASH})) {
        edit_session_change(session, app,
                            design_with_label(edit_session_design(session), menu->square, NULL));
    }
}

static void show_picture_row(const square_menu *menu, shell *app, rect row) {
    edit_session *session = menu->view->session;
    bool has_one = design_picture(edit_session_design(session), menu->square) != NULL;
    rect bin =
        has_one ? ui_cut_trailing(app->gui, &row, row.h * 1.2f, ui_px(app->gui, SPACE)) : row;
    if (choice(app, ID("picture"), row,
               (button){.text = has_one ? tr("Change the picture") : tr("Choose a picture"),
                        .icon = ICON_PICTURE})) {
        picture_intake_ask(menu->view->pictures, menu->square);
    }
    if (has_one && choice(app, ID("remove picture"), bin,
                          (button){.text = tr("Remove the picture"), .icon = ICON_TRASH})) {
        edit_session_change(session, app,
                            design_with_picture(edit_session_design(session), menu->square, NULL));
    }
}

static void show_jump(const square_menu *menu, shell *app, rect *room, int index) {
    ui *gui = app->gui;
    snl_jump jump = menu->jumps[index]->jump;
    show_heading(gui, room, editor_board_describe_jump(gui, jump).text, TEXT_BODY);
    rect row = next_row(gui, room);
    if ((jump.from == menu->square || jump.to == menu->square) &&
        choice(app, ID_AT("move", index),
               ui_cut_leading(gui, &row, row.w * 0.56f, ui_px(gui, SPACE)),
               (button){.text = tr("Move this end"), .icon = ICON_HAND})) {
        jump_drag_take(&menu->view->drag, jump, menu->square);
    }
    if (choice(app, ID_AT("remove", index), row,
               (button){.text = tr("Remove"), .icon = ICON_TRASH})) {
        edit_session_remove_jump(menu->view->session, app, jump.from);
    }
}

static void show_special(const square_menu *menu, shell *app, rect *room) {
    ui *gui = app->gui;
    edit_session *session = menu->view->session;
    float space = ui_px(gui, SPACE);
    show_heading(gui, room, special_name(menu->special).text, TEXT_BODY);
    rect row = next_row(gui, room);
    rect bin = ui_cut_trailing(gui, &row, row.h * 1.2f, space);
    if (choice(app, ID("move special"), ui_cell(gui, row, 2, 1, 0, space),
               (button){.text = tr_in("a special square", "Move"), .icon = ICON_HAND})) {
        jump_drag_take_square(&menu->view->drag, CARGO_SPECIAL, menu->square);
    }
    if (choice(app, ID("special"), ui_cell(gui, row, 2, 1, 1, space),
               (button){.text = tr_in("a special square", "Change"), .icon = ICON_PENCIL})) {
        special_dialog_open(session, app, menu->square);
    }
    if (choice(app, ID("remove special"), bin,
               (button){.text = tr("Remove"), .icon = ICON_TRASH})) {
        edit_session_set_special(session, app, menu->square, (snl_special){0});
    }
}

static void show_special_rows(const square_menu *menu, shell *app, rect *room) {
    ui *gui = app->gui;
    edit_session *session = menu->view->session;
    if (can_be_special(menu) &&
        choice(app, ID("special"), next_row(gui, room),
               (button){.text = tr("Special square"), .icon = ICON_SPARKLE})) {
        special_dialog_open(session, app, menu->square);
    }
    phrase offer = phrase_of(tr("Make “%s” real"), special_name(menu->offered).text);
    if (menu->offered.kind && choice(app, ID("make real"), next_row(gui, room),
                                     (button){.text = offer.text, .icon = ICON_CHECK})) {
        edit_session_set_special(session, app, 0, menu->offered);
    }
    if (menu->is_goal && choice(app, ID("move goal"), next_row(gui, room),
                                (button){.text = tr("Move the goal"), .icon = ICON_TROPHY})) {
        jump_drag_take_square(&menu->view->drag, CARGO_GOAL, menu->square);
    }
    if (menu->special.kind) {
        show_special(menu, app, room);
    }
}

static void show(void *state, shell *app) {
    const square_menu *menu = state;
    ui *gui = app->gui;
    const board_place *place = &menu->view->place;
    if (ui_widget(gui, ID("outside"), gui->window,
                  WIDGET_POINTER_ONLY | WIDGET_SILENT | WIDGET_ON_PRESS)
            .clicked ||
        ui_key(gui, KEY_ESCAPE)) {
        shell_pop(app);
    }
    canvas_box(gui->canvas, gui->window, 0, (color){0, 0, 0, 50});
    for (int i = 0; i < menu->jump_count; i++) {
        board_mark_jump(gui, place, menu->jumps[i]);
    }
    board_mark_square(gui, board_place_square(place, menu->square), gui->palette->button_edge);

    rect room = draw_panel(menu, gui);
    show_heading(gui, &room, phrase_of(tr("Square %d"), menu->square).text, TEXT_LARGE);
    show_label_row(menu, app, next_row(gui, &room));
    show_picture_row(menu, app, next_row(gui, &room));
    phrase start = new_jump_text(gui);
    if (menu->can_start && choice(app, ID("jump"), next_row(gui, &room),
                                  (button){.text = start.text, .icon = ICON_LADDER})) {
        jump_drag_take(&menu->view->drag, (snl_jump){0}, menu->square);
    }
    show_special_rows(menu, app, &room);
    for (int i = 0; i < menu->jump_count; i++) {
        show_jump(menu, app, &room, i);
    }
}

static void list_jumps(square_menu *menu, const point *clicked) {
    const route *starting = routes_from(menu->ways, menu->square);
    if (starting) {
        menu->jumps[menu->jump_count++] = starting;
    }
    for (int i = 0; i < routes_count(menu->ways) && menu->jump_count < MOST_JUMPS; i++) {
        if (routes_get(menu->ways, i)->jump.to == menu->square) {
            menu->jumps[menu->jump_count++] = routes_get(menu->ways, i);
        }
    }
    const route *passing = clicked && !menu->jump_count ? routes_near(menu->ways, *clicked) : NULL;
    if (passing) {
        menu->jumps[menu->jump_count++] = passing;
    }
}

static void end(void *state) {
    routes_destroy(((square_menu *)state)->ways);
}

void square_menu_open(editor_board *view, shell *app, const point *clicked) {
    static const screen_kind SQUARE = {.name = "square", .dialog = true, .show = show, .end = end};
    const board_design *design = edit_session_design(view->session);
    square_menu *menu = shell_push(app, &SQUARE, sizeof *menu);
    *menu = (square_menu){.view = view, .square = view->cursor, .ways = routes_create(design)};
    menu->is_goal = menu->square == snl_board_goal(design->board);
    menu->special = snl_board_special_on(design->board, menu->square);
    menu->offered = design_special_to_make_real(design, menu->square);
    menu->can_start =
        !menu->is_goal && !menu->special.kind && !routes_from(menu->ways, menu->square);
    list_jumps(menu, clicked);
}
