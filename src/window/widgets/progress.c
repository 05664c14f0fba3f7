#include "progress.h"

#include "controls.h"
#include "label.h"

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
