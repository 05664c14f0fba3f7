// Watching a finished game again, with pause, step and a scrubber.
#include "table.h"

typedef struct replay_screen {
    runner *runner; // its own, so the game beneath stays as it is
    table table;
    bool playing;
} replay_screen;

static void seek(replay_screen *replay, size_t throws) {
    runner_seek(replay->runner, throws);
    replay->table.cheered_at = 0;
}

static void show_transport(replay_screen *replay, ui *gui, rect area) {
    const director *showing = replay->table.director;
    size_t shown = director_shown_throws(showing);
    bool ended = shown == match_throws_with_undone(replay->runner->match);
    float side = fminf(area.h * 1.1f, area.w / 4);
    float gap = ui_px(gui, 8);
    if (ui_button(
            gui, ID("step back"), ui_cut_leading(gui, &area, side, gap),
            (button){tr("Back one throw"), ICON_STEP_BACK, .flags = shown ? 0 : WIDGET_DISABLED})) {
        seek(replay, shown - 1);
        replay->playing = false;
    }
    rect forward = ui_cut_trailing(gui, &area, side, gap);
    button toggle = replay->playing
                        ? (button){.text = tr("Pause"), .icon = ICON_PAUSE}
                        : (button){.text = tr_in("a recording", "Play"), .icon = ICON_PLAY};
    toggle.kind = BUTTON_PRIMARY;
    toggle.flags = WIDGET_DEFAULT;
    if (ui_button(gui, ID("act"), area, toggle)) {
        replay->playing = !replay->playing;
        seek(replay, ended && replay->playing ? 0 : shown);
    }
    if (ui_button(
            gui, ID("step on"), forward,
            (button){tr("On one throw"), ICON_STEP_ON, .flags = ended ? WIDGET_DISABLED : 0})) {
        seek(replay, match_throw_count(replay->runner->match));
        runner_replay_next(replay->runner);
        replay->playing = false;
    }
}

static void show(void *state, shell *app) {
    replay_screen *replay = state;
    ui *gui = app->gui;
    table *laid = &replay->table;
    table_draw_board(laid, app);
    table_draw_panel(laid, app, 1);
    if (ui_icon_button(gui, ID("back"), table_header_button(laid, gui, 0),
                       (button){.text = tr("Stop watching"), .icon = ICON_CLOSE}) ||
        ui_key(gui, KEY_ESCAPE)) {
        shell_pop(app);
    }
    int shown = (int)director_shown_throws(laid->director);
    if (ui_slider(gui, ID("scrubber"), rect_cut_bottom(&laid->dice, ui_px(gui, 38), 0), &shown,
                  (int)match_throws_with_undone(replay->runner->match), 1)) {
        seek(replay, (size_t)shown);
        replay->playing = false;
    }
    ui_describe(gui, tr("Throws shown"), NULL);
    show_transport(replay, gui, laid->actions);
    table_draw_dice(laid, gui);
    table_draw_pieces(laid, gui);
    if ((replay->playing || runner_is_busy(replay->runner)) && !gui->covered) {
        ui_keep_moving(gui);
    }
}

static void advance(void *state, shell *app, double seconds) {
    replay_screen *replay = state;
    runner_set_speed(replay->runner, shell_speed(app));
    runner_advance(replay->runner, seconds);
    if (replay->playing && replay->table.director->phase != PHASE_MOVING) {
        replay->playing = runner_replay_next(replay->runner);
    }
}

static const table *table_of(const void *state) {
    return &((const replay_screen *)state)->table;
}

static void end(void *state) {
    replay_screen *replay = state;
    table_close(&replay->table);
    runner_destroy(replay->runner);
}

void replay_open(shell *app, const match *played) {
    static const screen_kind REPLAY = {
        .name = "replay", .show = show, .advance = advance, .table = table_of, .end = end};
    replay_screen *replay = shell_push(app, &REPLAY, sizeof *replay);
    *replay = (replay_screen){.runner = runner_create_replay(played), .playing = true};
    table_open(&replay->table, app, replay->runner);
}
