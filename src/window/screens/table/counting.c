#include "turn_controls.h"

static const float HINT_SECONDS = 1.4f;
static const double STOP_SECONDS = 2;
// A tap this soon after the last is still part of the count.
static const double RHYTHM_SECONDS = 1.5;

// A square to click is never smaller than a fingertip.
static rect target_of(const table *laid, const ui *gui, int square) {
    rect area = playfield_square(&laid->field, square);
    float side = fmaxf(laid->layout.board.cell, ui_px(gui, 44));
    return rect_around(rect_center(area), side, side);
}

static void hint(counting *count, const table *laid) {
    count->hinted_at = laid->app->gui->now;
    sound_play(laid->app->sounds, SOUND_HINT, 0);
}

// How many hops the move has made once it reaches the square under `at`; 0 if none ahead is there.
// After a bounce a square comes twice, and the first counts.
static int hops_to(const table *laid, point at) {
    const timeline *move = &laid->director->move;
    int found = 0;
    float nearest = INFINITY;
    for (const beat *hop = move->beats; hop < move->beats + move->count; hop++) {
        if (hop->kind == BEAT_HOP && hop->count >= laid->director->counted) {
            rect area = target_of(laid, laid->app->gui, hop->to);
            float distance = point_distance(at, rect_center(area));
            if (rect_contains(area, at) && distance < nearest) {
                nearest = distance;
                found = hop->count + 1;
            }
        }
    }
    return found;
}

static void count_square(counting *count, table *laid, int square) {
    const director *showing = laid->director;
    int hops = showing->counted + 1;
    bool last = true;
    for (int i = 0; i < showing->move.count; i++) {
        last &= showing->move.beats[i].kind != BEAT_HOP || showing->move.beats[i].count < hops;
    }
    seat_command command = runner_command(laid->runner, SEAT_COUNTS);
    command.choice = square;
    if (runner_submit(laid->runner, command)) {
        *count = (counting){.dragged_hops = last ? 0 : count->dragged_hops,
                            .hops = hops,
                            .finished = last,
                            .square = square,
                            .throws = match_throw_count(showing->match) + showing->unanswered};
    }
}

static bool is_near_last_square(const counting *count, const table *laid, point at) {
    rect area = target_of(laid, laid->app->gui, count->square);
    return rect_contains(rect_inset(area, -2 * area.w), at);
}

void counting_catch_overrun(counting *count, table *laid) {
    ui *gui = laid->app->gui;
    const director *showing = laid->director;
    if (count->finished &&
        match_throw_count(showing->match) + showing->unanswered != count->throws) {
        *count = (counting){0};
    }
    laid->lit_pips = count->hops;
    if (!count->finished || gui->covered || showing->phase == PHASE_ASKING ||
        showing->phase == PHASE_COUNTING) {
        return;
    }
    if (showing->phase != PHASE_READY) {
        count->rested = (quiet_gate){0};
    }
    bool in_rhythm = !quiet_gate_is_open(&count->rested, gui, RHYTHM_SECONDS);
    widget_id focus = ui_focused(gui);
    bool tapped = gui->event.kind == INPUT_PRESS &&
                  (ui_same_id(gui->hot, ID("board")) || ui_same_id(gui->hot, ID("pad"))) &&
                  (in_rhythm || is_near_last_square(count, laid, gui->pointer));
    bool keyed = in_rhythm && (ui_same_id(focus, ID("act")) || ui_same_id(focus, ID("face"))) &&
                 (ui_key(gui, KEY_ENTER) || ui_key(gui, KEY_SPACE));
    if (tapped || keyed) {
        gui->event.kind = INPUT_NONE;
        count->stopped_at = gui->now;
        sound_play(laid->app->sounds, SOUND_NO_MOVE, 0);
    }
}

void counting_show_prompt(counting *count, table *laid, bool board_clicked) {
    ui *gui = laid->app->gui;
    if (board_clicked) {
        hint(count, laid);
    }
    phrase text = phrase_of(count->hinted_at > 0 ? tr("Almost! Look for %d") : tr("Next is %d"),
                            director_beat(laid->director)->to);
    ui_label(gui, laid->actions, text.text,
             (text_style){TEXT_TITLE - 2, gui->palette->panel_text, ALIGN_CENTER});
}

static void show_next_square(counting *count, table *laid, ui *gui, color ink) {
    int square = director_beat(laid->director)->to;
    rect area = target_of(laid, gui, square);
    widget_state state =
        ui_widget(gui, ID("act"), area, WIDGET_DEFAULT | WIDGET_SILENT | WIDGET_ON_PRESS);
    float hinting = count->hinted_at > 0
                        ? fmaxf(1 - (float)(gui->now - count->hinted_at) / HINT_SECONDS, 0)
                        : 0;
    if (hinting > 0) {
        float ripple = gui->calm ? 0.5f : fmodf(2 * hinting, 1);
        rect ring = rect_inset(area, -area.w * 0.9f * ripple);
        canvas_outline(gui->canvas, ring, ring.w * 0.3f, area.w * 0.09f,
                       color_fade(ink, 1 - 0.8f * ripple));
        ui_keep_moving(gui);
    }
    // With the line round it, it keeps off the next square's number.
    rect card = rect_inset(area, area.w * (state.hovered ? 0.04f : 0.06f));
    canvas_box(gui->canvas, card, card.w * 0.16f, gui->palette->card);
    board_mark_square(gui, card, ink);
    ui_focus_ring(gui, state, rect_inset(card, -ui_px(gui, 3)), card.w * 0.2f);
    text_style style = {area.w * 0.66f / (gui->unit * gui->text_zoom), gui->palette->card_text,
                        ALIGN_CENTER};
    style.size *= square > 999 ? 0.6f : square > 99 ? 0.78f : 1;
    ui_label(gui, rect_inset(card, card.w * 0.06f), phrase_of("%d", square).text, style);
    if (state.clicked || laid->director->counted < count->dragged_hops) {
        count_square(count, laid, square);
    }
}

static widget_state declare_piece(const table *laid, ui *gui) {
    int square = director_beat(laid->director)->from;
    return ui_widget(gui, ID("dragged piece"),
                     square ? target_of(laid, gui, square) : laid->layout.pad,
                     WIDGET_POINTER_ONLY | WIDGET_SILENT | WIDGET_DRAGS);
}

static void follow_drag(counting *count, table *laid, widget_state piece, color ink) {
    ui *gui = laid->app->gui;
    const director *showing = laid->director;
    count->dragging =
        piece.held &&
        (count->dragging || point_distance(gui->pointer, gui->pressed_at) > ui_px(gui, 10));
    if (piece.held && gui->event.kind == INPUT_RELEASE) {
        count->dragged_hops = count->dragging ? hops_to(laid, gui->pointer) : 0;
        count->dragging = false;
        if (!count->dragged_hops) {
            hint(count, laid);
        }
    }
    if (count->dragging) {
        float height = 1.25f * poses_lone_height(&laid->field);
        int dots = (int)(point_distance(gui->pressed_at, gui->pointer) / (0.3f * height));
        for (int i = 1; i < dots; i++) {
            board_mark_dot(gui, point_mix(gui->pressed_at, gui->pointer, (float)i / (float)dots),
                           0.8f * height, ink);
        }
        point above = {gui->pointer.x, gui->pointer.y - 0.3f * height};
        ui_character(gui, rect_around(above, height, height),
                     &match_lineup(showing->match)->seats[showing->move.report.player], MOOD_GLAD);
    }
}

// A road sign with a raised hand, for a child who cannot read the word.
static void draw_stop(const counting *count, const table *laid, ui *gui) {
    static const color RED = {208, 40, 44, 255};
    static const color WHITE = {255, 255, 255, 255};
    rect square = playfield_square(&laid->field, count->square);
    rect frame = board_place_frame(&laid->layout.board);
    float radius = ui_px(gui, 66);
    float reach = 0.75f * square.h + 1.15f * radius;
    point at = rect_center(square);
    at.y += at.y - reach - radius > frame.y ? -reach : reach;
    at.x = clampf(at.x, frame.x + radius, frame.x + frame.w - radius);
    board_mark_square(gui, square, RED);
    canvas_disc(gui->canvas, (point){at.x, at.y + ui_px(gui, 4)}, 1.1f * radius,
                (color){0, 0, 0, 70});
    canvas_disc(gui->canvas, at, 1.08f * radius, WHITE);
    canvas_disc(gui->canvas, at, radius, RED);
    ui_icon(gui, (point){at.x, at.y - 0.28f * radius}, 1.05f * radius, ICON_STOP, WHITE);
    ui_label(gui, rect_around((point){at.x, at.y + 0.52f * radius}, 1.4f * radius, 0.5f * radius),
             tr("Stop!"), (text_style){TEXT_LARGE / gui->text_zoom, WHITE, ALIGN_CENTER});
    ui_wake_at(gui, count->stopped_at + STOP_SECONDS);
}

void counting_show_on_board(counting *count, table *laid, color ink) {
    ui *gui = laid->app->gui;
    if (runner_awaits(laid->runner, SEAT_COUNTS)) {
        widget_state piece = declare_piece(laid, gui);
        show_next_square(count, laid, gui, ink);
        if (runner_awaits(laid->runner, SEAT_COUNTS)) {
            follow_drag(count, laid, piece, ink);
        }
    } else if (count->stopped_at > 0 && gui->now < count->stopped_at + STOP_SECONDS) {
        draw_stop(count, laid, gui);
    }
}
