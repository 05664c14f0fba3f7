#include "child_lock.h"

#include "buttons.h"

static const double HOLD_SECONDS = 3;

static void draw_progress(ui *gui, rect area, float share) {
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
    draw_progress(gui, area, share);
    ui_keep_moving(gui);
    if (share >= 1) {
        app->child_lock = padlock->holding = false;
        shell_tell(app, tr("The child lock is off"));
    }
}
