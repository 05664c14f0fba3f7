#include "turn_controls.h"

// Whatever the turn's main action is has the id "act", so the focus stays on it through the phases.
enum {
    ACTION = WIDGET_DEFAULT | WIDGET_SILENT,
    TARGET = WIDGET_POINTER_ONLY | WIDGET_ON_PRESS | WIDGET_SILENT
};
enum { MOST_FACE_BUTTONS = 12 };

static void enter_face(turn_controls *controls, runner *game, int face) {
    int count = snl_game_dice_count(match_game(game->match));
    if (count == 2 && !controls->first_face) {
        controls->first_face = face;
        return;
    }
    seat_command command = runner_command(game, SEAT_ENTERS_DICE);
    command.dice = count == 2 ? (snl_dice){2, {controls->first_face, face}} : (snl_dice){1, {face}};
    runner_submit(game, command);
    controls->first_face = 0;
}

// Returns the face that was clicked, or 0.
static int show_faces(ui *gui, rect area, int sides) {
    int columns = area.w > 2.6f * area.h && sides <= 6 ? sides : sides <= 6 ? 3 : 4;
    int rows = (sides + columns - 1) / columns;
    area = rect_fit(area, (float)columns / (float)rows);
    int clicked = 0;
    for (int face = 1; face <= sides; face++) {
        rect spot = ui_cell(gui, area, columns, rows, face - 1, ui_px(gui, 8));
        widget_state state =
            ui_widget(gui, ID_AT("face", face), spot, face == 1 ? WIDGET_DEFAULT : 0);
        ui_describe(gui, phrase_of("%d", face).text, NULL);
        ui_die_face(gui,
                    rect_inset(spot, state.held      ? ui_px(gui, 5)
                                     : state.hovered ? 0
                                                     : ui_px(gui, 2)),
                    face, sides);
        ui_focus_ring(gui, state, spot, spot.w / 5);
        clicked = state.clicked || (face <= 9 && ui_key(gui, '0' + face)) ? face : clicked;
    }
    return clicked;
}

static int show_dial(turn_controls *controls, ui *gui, rect area, int sides) {
    int *face = &controls->dialled_face;
    *face = clampi(*face, 1, sides);
    area = rect_around(rect_center(area), area.w, fminf(area.h, ui_px(gui, 124)));
    float gap = ui_px(gui, 8);
    ui_stepper(gui, "dial", rect_cell(area, 1, 2, 0, gap), phrase_of("%d", *face).text, face, 1,
               sides);
    return ui_button(gui, ID("act"), rect_cell(area, 1, 2, 1, gap),
                     (button){tr("That’s it"), .kind = BUTTON_PRIMARY, .flags = WIDGET_DEFAULT})
               ? *face
               : 0;
}

static void show_real_dice(turn_controls *controls, table *laid, ui *gui) {
    const snl_game *game = match_game(laid->director->match);
    rect area = {laid->dice.x, laid->dice.y, laid->dice.w,
                 laid->actions.y + laid->actions.h - laid->dice.y};
    phrase request = controls->first_face
                         ? phrase_of(tr("%d and… which is the other?"), controls->first_face)
                     : snl_game_dice_count(game) > 1
                         ? phrase_of("%s", tr("Throw your dice, and click the first"))
                         : phrase_of("%s", tr("Throw your die, and click what came up"));
    ui_paragraph(gui, rect_cut_top(&area, ui_text_px(gui, 34), ui_px(gui, 2)), request.text,
                 (text_style){TEXT_SMALL + 1, gui->palette->panel_text, ALIGN_CENTER});
    if (ui_key(gui, KEY_BACKSPACE)) {
        controls->first_face = 0;
    }
    int sides = game->rules.sides;
    int face = sides <= MOST_FACE_BUTTONS ? show_faces(gui, area, sides)
                                          : show_dial(controls, gui, area, sides);
    if (face) {
        enter_face(controls, laid->runner, face);
    }
}

static void show_roll_button(table *laid, ui *gui, bool board_clicked) {
    const director *showing = laid->director;
    bool ready = runner_awaits(laid->runner, SEAT_ROLLS);
    const char *text = ready ? tr("Roll")
                       : showing->phase == PHASE_READY || showing->phase == PHASE_CHOOSING
                           ? tr("Computer’s turn")
                           : tr("Moving…");
    button face = {text, ready ? ICON_DIE : ICON_NONE, BUTTON_PRIMARY,
                   .flags = ACTION | WIDGET_ON_PRESS | (ready ? 0 : WIDGET_DISABLED),
                   .text_size = ready ? TEXT_TITLE - 2 : TEXT_BODY};
    bool die_clicked = ui_widget(gui, ID("dice"), laid->dice, TARGET).clicked;
    die_clicked |= ui_widget(gui, ID("mover"), laid->portrait, TARGET).clicked;
    if (ui_button(gui, ID("act"), laid->actions, face) || die_clicked || board_clicked) {
        runner_submit(laid->runner, runner_command(laid->runner, SEAT_ROLLS));
    }
}

void turn_controls_show(turn_controls *controls, table *laid, ui *gui) {
    const director *showing = laid->director;
    counting_catch_overrun(&controls->count, laid);
    bool board_clicked = board_view_clicked(&laid->board, gui, TARGET);
    board_clicked |= ui_widget(gui, ID("pad"), laid->layout.pad, TARGET).clicked;
    if (runner_awaits(laid->runner, SEAT_ENTERS_DICE)) {
        show_real_dice(controls, laid, gui);
        return;
    }
    table_draw_dice(laid, gui);
    if (runner_awaits(laid->runner, SEAT_PICKS)) {
        choosing_show_buttons(laid, gui, board_clicked);
    } else if (showing->phase == PHASE_COUNTING) {
        counting_show_prompt(&controls->count, laid, board_clicked);
    } else {
        show_roll_button(laid, gui, board_clicked);
    }
}

void turn_controls_show_targets(turn_controls *controls, table *laid, ui *gui) {
    const director *showing = laid->director;
    color ink = ui_piece_color(
        gui, match_lineup(showing->match)->seats[director_shown_game(showing).turn].color);
    if (showing->phase == PHASE_CHOOSING) {
        choosing_show_squares(laid, gui, ink);
    }
    counting_show_on_board(&controls->count, laid, ink);
}

static const double HOLD_SECONDS = 3;

static void draw_hold(ui *gui, rect area, float share) {
    enum { DOTS = 18 };
    // Wide enough to be seen round a finger.
    float radius = 0.72f * area.w;
    for (int i = 0; i < DOTS; i++) {
        float angle = 2 * PI * (float)i / DOTS;
        point at =
            point_add(rect_center(area), (point){radius * sinf(angle), -radius * cosf(angle)});
        canvas_disc(gui->canvas, at, 0.1f * area.w,
                    (float)i < share * DOTS ? gui->palette->button
                                            : color_fade(gui->palette->panel_text, 0.25f));
    }
}

void child_lock_show(unlock_button *padlock, shell *app, rect area) {
    ui *gui = app->gui;
    widget_state state = ui_widget(gui, ID("unlock"), area, WIDGET_POINTER_ONLY | WIDGET_SILENT);
    bool holding = !gui->covered && ((state.held && state.hovered) || input_menu_key_is_held());
    if (!holding || !padlock->holding || gui->event.kind == INPUT_PRESS) {
        padlock->since = gui->now;
    }
    padlock->holding = holding;
    canvas_box(gui->canvas, area, area.h, color_fade(gui->palette->panel_text, 0.1f));
    ui_icon(gui, rect_center(area), 0.52f * area.w, ICON_LOCK, gui->palette->panel_text);
    if (holding || state.hovered) {
        ui_tip(gui, rect_inset(area, -0.3f * area.w), tr("Hold to unlock"));
    }
    if (!holding) {
        return;
    }
    float share = (float)((gui->now - padlock->since) / HOLD_SECONDS);
    draw_hold(gui, area, share);
    ui_keep_moving(gui);
    if (share >= 1) {
        padlock->holding = false;
        child_lock_open(app);
    }
}
