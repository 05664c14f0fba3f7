// The game itself: a table with the shell's runner on it, and the controls.
#include "class_round.h"
#include "guests/invite.h"
#include "homework/homework_screens.h"
#include "questions/question_screens.h"
#include "turn_controls.h"

static const double CELEBRATION_SECONDS = 2.2;

typedef struct play_screen {
    const match *match;
    table table;
    turn_controls controls;
    unlock_button padlock;
    double over_for;  // seconds since the game was seen to end
    int pointed_jump; // stepped to by key, from 1
} play_screen;

static void step_through_log(play_screen *play, void (*move)(runner *)) {
    move(play->table.runner);
    play->controls = (turn_controls){0};
    play->table.cheered_at = 0;
}

static bool header_button(play_screen *play, const char *name, int index, button face, int key) {
    ui *gui = play->table.app->gui;
    bool pressed = ui_key(gui, key) && !(face.flags & WIDGET_DISABLED);
    return ui_icon_button(gui, ID(name), table_header_button(&play->table, gui, index), face) ||
           pressed;
}

// From the trailing end. Redo comes and goes, and Mute makes way for it, so that Undo stays under
// the pointer.
enum { PLACE_MENU, PLACE_REDO, PLACE_UNDO, PLACE_SPARE };

static bool is_celebrating(const play_screen *play) {
    return play->table.director->phase == PHASE_OVER && play->over_for < CELEBRATION_SECONDS;
}

static void show_header_buttons(play_screen *play, shell *app) {
    const director *showing = play->table.director;
    int moving = director_is_playing(showing) || is_celebrating(play) ? WIDGET_DISABLED : 0;
    int mute_place = match_can_redo(play->match) ? PLACE_SPARE : PLACE_REDO;
    button redo = {tr("Redo"), ICON_REDO, .flags = moving};
    if (match_can_redo(play->match) && header_button(play, "redo", PLACE_REDO, redo, KEY_REDO)) {
        step_through_log(play, runner_redo);
    }
    button undo = {tr("Undo"), ICON_UNDO,
                   .flags = match_can_undo(play->match) ? moving : WIDGET_DISABLED};
    if (SNL_HOSTING && match_class(play->match)) { // which has no undo
        button lobby = {tr("Class"), ICON_PERSON,
                        .flags = showing->phase == PHASE_OVER ? WIDGET_DISABLED : 0};
        if (header_button(play, "lobby", PLACE_UNDO, lobby, 'p')) {
            invite_open(app, INVITE_NO_SEAT);
        }
    } else if (header_button(play, "undo", PLACE_UNDO, undo, KEY_UNDO)) {
        step_through_log(play, runner_undo);
    }
    bool muted = shell_is_muted(app);
    button mute = {.text = muted ? tr("Sound on") : tr("Mute"),
                   .icon = muted ? ICON_MUTED : ICON_SOUND};
    if (header_button(play, "mute", mute_place, mute, 'm')) {
        shell_toggle_mute(app);
    }
    button menu = {
        .text = tr("Menu"), .icon = ICON_MENU, .flags = is_celebrating(play) ? WIDGET_DISABLED : 0};
    if (header_button(play, "menu", PLACE_MENU, menu, KEY_MENU) ||
        (ui_key(app->gui, KEY_ESCAPE) && !menu.flags)) {
        pause_open(app, play->match, director_shown_throws(showing));
    }
    if (ui_widget(app->gui, ID("recent"), play->table.layout.recent,
                  WIDGET_POINTER_ONLY | menu.flags)
            .clicked ||
        (ui_key(app->gui, 'h') && !menu.flags)) {
        history_open(app, play->match, director_shown_throws(showing));
    }
}

static void show_pointed_jump(play_screen *play, ui *gui) {
    const table *laid = &play->table;
    if (ui_repeating_key(gui, 'j')) {
        play->pointed_jump = (play->pointed_jump + 1) % (routes_count(laid->runner->jumps) + 1);
    } else if (laid->director->phase == PHASE_MOVING || !gui->keyboard) {
        play->pointed_jump = 0;
    }
    // The pointer rests on the board between clicks, so only one that has moved since is pointing.
    bool pointing = gui->hovering && !gui->keyboard && ui_same_id(gui->hot, ID("board")) &&
                    point_distance(gui->pointer, gui->pressed_at) > ui_px(gui, 6);
    const route *way = play->pointed_jump ? routes_get(laid->runner->jumps, play->pointed_jump - 1)
                       : pointing
                           ? routes_near(laid->runner->jumps,
                                         board_place_to_units(&laid->layout.board, gui->pointer))
                           : NULL;
    if (gui->covered || laid->director->phase == PHASE_MOVING) {
        return;
    }
    const board_place *place = &laid->layout.board;
    if (way) {
        board_explain_jump(gui, place, way);
    } else if (pointing) {
        board_explain_special(
            gui, place, laid->runner->drawn->board,
            grid_square_at(place->grid, board_place_to_units(place, gui->pointer)));
    }
}

static void open_results(const play_screen *play, shell *app) {
    results_open(app, play->match);
    if (hand_in_is_due(app, play->match)) {
        hand_in_open(app, play->match);
    }
}

// Where Roll was there is nothing that could start a game.
static void show_ending(play_screen *play, shell *app) {
    ui *gui = app->gui;
    bool celebrating = is_celebrating(play);
    table_draw_dice(&play->table, gui);
    if (ui_button(gui, ID("results"), play->table.actions,
                  (button){tr("Results"), ICON_TROPHY, BUTTON_PRIMARY,
                           .flags = WIDGET_DEFAULT | (celebrating ? WIDGET_DISABLED : 0)})) {
        open_results(play, app);
    }
    if (celebrating && !gui->covered) {
        ui_keep_moving(gui);
    }
}

// A class's teams move by themselves.
static void show_class_controls(play_screen *play, ui *gui) {
    bool waiting = class_is_waiting(play->table.runner);
    table_draw_dice(&play->table, gui);
    if (ui_button(gui, ID("act"), play->table.actions,
                  (button){waiting ? tr("Play now") : tr("Moving…"), .kind = BUTTON_PRIMARY,
                           .flags = WIDGET_DEFAULT | (waiting ? 0 : WIDGET_DISABLED)})) {
        class_start(play->table.runner);
    }
}

static void show(void *state, shell *app) {
    play_screen *play = state;
    ui *gui = app->gui;
    table_draw_board(&play->table, app);
    show_pointed_jump(play, gui);
    if (app->child_lock) {
        table_draw_panel(&play->table, app, 1);
        child_lock_show(&play->padlock, app, table_header_button(&play->table, gui, PLACE_MENU));
    } else {
        table_draw_panel(&play->table, app, PLACE_SPARE + match_can_redo(play->match));
        show_header_buttons(play, app);
    }
    if (play->table.director->phase == PHASE_OVER) {
        show_ending(play, app);
    } else if (match_class(play->match)) {
        show_class_controls(play, gui);
    } else {
        turn_controls_show(&play->controls, &play->table, gui);
    }
    table_draw_pieces(&play->table, gui);
    turn_controls_show_targets(&play->controls, &play->table, gui);
    if (play->table.runner->question.state && shell_top(app)->state == play) {
        (match_class(play->match) ? class_question_open : question_open)(app);
    }
}

// Unless somebody has just got home, and has been cheered for that.
static void cheer_at_sunset(play_screen *play, shell *app) {
    const snl_game *game = match_game(play->match);
    if (game->out_of_rounds &&
        (match_last_change(play->match) || !match_last_report(play->match)->place)) {
        sound_play(app->sounds, SOUND_WIN, 0);
        play->table.cheered_at = app->gui->now;
        play->table.cheered_player = game->ranking[0];
    }
}

static void advance(void *state, shell *app, double seconds) {
    play_screen *play = state;
    bool celebrating = play->over_for < CELEBRATION_SECONDS;
    bool ending = play->over_for == 0;
    play->over_for = play->table.director->phase == PHASE_OVER
                         ? play->over_for + fmin(seconds, MOST_CATCH_UP_SECONDS)
                         : 0;
    if (ending && play->over_for > 0) {
        cheer_at_sunset(play, app);
    }
    if (celebrating && play->over_for >= CELEBRATION_SECONDS) {
        open_results(play, app);
    }
}

static const table *table_of(const void *state) {
    return &((const play_screen *)state)->table;
}

static void end(void *state) {
    table_close(&((play_screen *)state)->table);
}

void play_open(shell *app) {
    static const screen_kind PLAY = {.name = "play",
                                     .shows_game = true,
                                     .show = show,
                                     .advance = advance,
                                     .table = table_of,
                                     .end = end};
    play_screen *play = shell_push(app, &PLAY, sizeof *play);
    play->match = app->game->match;
    table_open(&play->table, app, app->game);
    invite_open_if_waiting(app);
}
