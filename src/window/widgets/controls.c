#include "controls.h"

#include "label.h"
#include "spoken_words.h"

bool ui_switch(ui *gui, widget_id id, rect area, bool *on) {
    const palette *inks = gui->palette;
    widget_state state = ui_widget(gui, id, area, 0);
    *on ^= state.clicked;
    ui_describe(gui, NULL,
                *on ? tr_in("spoken after a control's name", "switch, on")
                    : tr_in("spoken after a control's name", "switch, off"));
    float height = ui_px(gui, 36);
    rect track = {area.x + area.w - 1.8f * height, roundf(area.y + (area.h - height) / 2),
                  1.8f * height, height};
    track = ui_directed(gui, track, area);
    canvas_box(gui->canvas, track, height, *on ? inks->button : color_fade(inks->panel_text, 0.1f));
    canvas_outline(gui->canvas, track, height, ui_px(gui, 2),
                   color_fade(inks->panel_text, state.hovered ? 0.9f
                                                : *on         ? 0
                                                              : 0.4f));
    rect groove = track;
    point knob = rect_center((*on ? ui_cut_trailing : ui_cut_leading)(gui, &groove, height, 0));
    canvas_disc(gui->canvas, knob, height * (state.held ? 0.3f : 0.37f),
                *on ? inks->button_text : inks->panel_dim);
    ui_icon(gui, knob, height * 0.48f, *on ? ICON_CHECK : ICON_NONE, inks->button);
    ui_focus_ring(gui, state, track, height / 2);
    return state.clicked;
}

bool ui_choice(ui *gui, const char *name, rect area, const char *const *texts, int count,
               int *chosen) {
    int before = *chosen;
    for (int i = 0; i < count; i++) {
        button face = {.text = texts[i],
                       .kind = i == before ? BUTTON_CHOSEN : BUTTON_PLAIN,
                       .text_size = TEXT_BODY - 2};
        if (ui_button(gui, ID_AT(name, i), ui_cell(gui, area, count, 1, i, ui_px(gui, 8)), face)) {
            *chosen = i;
        }
    }
    return *chosen != before;
}

static bool step_button(ui *gui, widget_id id, rect area, icon sign, bool enabled) {
    static const double FIRST_REPEAT_SECONDS = 0.45;
    static const double REPEAT_SECONDS = 0.07;
    bool held_key = enabled && ui_same_id(ui_focused(gui), id) && gui->event.repeat &&
                    (ui_repeating_key(gui, KEY_ENTER) || ui_repeating_key(gui, KEY_SPACE));
    bool clicked = ui_button(
        gui, id, area,
        (button){.icon = sign, .flags = WIDGET_ON_PRESS | (enabled ? 0 : WIDGET_DISABLED)});
    if (!enabled || gui->covered || !ui_same_id(gui->held, id)) {
        return clicked || held_key;
    }
    bool due = clicked || gui->now >= gui->repeat_at;
    if (due) {
        gui->repeat_at = gui->now + (clicked ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS);
    }
    ui_wake_at(gui, gui->repeat_at);
    return due;
}

bool ui_stepper(ui *gui, const char *name, rect area, const char *text, int *value, int low,
                int high) {
    ui_note(gui, WORDS_SUBJECT, area, text);
    float side = fminf(area.h * 1.2f, area.w / 4);
    int change = -step_button(gui, ID_AT(name, 0), ui_cut_leading(gui, &area, side, 0), ICON_MINUS,
                              *value > low);
    change += step_button(gui, ID_AT(name, 1), ui_cut_trailing(gui, &area, side, 0), ICON_PLUS,
                          *value < high);
    ui_label(gui, rect_inset(area, ui_px(gui, 4)), text,
             (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_CENTER});
    *value += change;
    return change != 0;
}

void ui_meter(ui *gui, rect area, float share, color fill, color track) {
    canvas_box(gui->canvas, area, area.h, track);
    if (share > 0) {
        rect filled = ui_cut_leading(gui, &area, mixf(area.h, area.w, fminf(share, 1)), 0);
        canvas_box(gui->canvas, filled, filled.h, fill);
    }
}

bool ui_slider(ui *gui, widget_id id, rect area, int *value, int high, int step) {
    const palette *inks = gui->palette;
    widget_state state = ui_widget(gui, id, area, WIDGET_DRAGS);
    float radius = ui_px(gui, 14);
    rect track = rect_around(rect_center(area), area.w - 2 * radius, ui_px(gui, 10));
    int before = *value;
    if (state.held && gui->event.kind != INPUT_NONE) {
        float along = ui_directed(gui, rect_around(gui->pointer, 0, 0), track).x - track.x;
        *value = (int)roundf(clampf(along / track.w, 0, 1) * (float)high);
    } else if (state.focused) {
        *value = clampi(*value + ui_key_sideways(gui) * ui_forward(gui) * step, 0, high);
    }
    ui_describe(
        gui, NULL,
        phrase_of(tr_in("spoken after a control's name", "slider, %d of %d"), *value, high).text);
    float share = high > 0 ? (float)*value / (float)high : 0;
    ui_meter(gui, track, share, inks->button, color_fade(inks->panel_text, 0.25f));
    rect knob = rect_around((point){track.x + track.w * share, rect_center(track).y}, 2 * radius,
                            2 * radius);
    knob = ui_directed(gui, knob, track);
    canvas_box(gui->canvas, rect_inset(knob, state.hovered ? -ui_px(gui, 2) : 0), 2 * radius,
               inks->panel_text);
    ui_focus_ring(gui, state, knob, radius);
    return *value != before;
}

bool ui_field(ui *gui, widget_id id, rect area, const char *text, const char *placeholder) {
    tile box = ui_tile(gui, id, area, true, 0);
    ui_describe(gui, NULL, tr_in("spoken after a control's name", "text box"));
    float pad = ui_px(gui, 14);
    ui_cut_leading(gui, &area, pad, 0);
    ui_icon(gui, rect_center(ui_cut_trailing(gui, &area, 3 * pad, 0)), ui_px(gui, 20), ICON_PENCIL,
            box.dim);
    ui_label(gui, area, *text ? text : placeholder,
             (text_style){TEXT_BODY, *text ? box.text : box.dim, ALIGN_LEADING});
    return box.state.clicked;
}

// In design units.
enum { BAR_HEIGHT = 10, LONGEST_BAR = 300, RIM = 3, LINE = 28 };

bool progress_is_due(const job *working) {
    return working && job_seconds(working) >= 1;
}

void progress_draw_bar(ui *gui, rect area, const job *working) {
    if (!progress_is_due(working)) {
        return;
    }
    float rim = ui_px(gui, RIM);
    rect bar = rect_around(rect_center(area), fminf(area.w * 0.8f, ui_px(gui, LONGEST_BAR)),
                           ui_px(gui, BAR_HEIGHT));
    canvas_box(gui->canvas, rect_inset(bar, -rim), bar.h + rim, gui->palette->card);
    ui_meter(gui, bar, fmaxf((float)job_share_done(working), 0.01f), gui->palette->card_text,
             color_fade(gui->palette->card_text, 0.15f));
}

void progress_draw(ui *gui, rect area, const char *text, const job *working) {
    float line = fminf(ui_text_px(gui, LINE), area.h / 2);
    area = rect_around(rect_center(area), area.w, 2 * line);
    ui_label(gui, rect_cut_top(&area, line, 0), text,
             (text_style){TEXT_BODY, gui->palette->panel_dim, ALIGN_CENTER});
    progress_draw_bar(gui, area, working);
}
