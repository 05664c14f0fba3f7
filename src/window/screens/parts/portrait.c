#include "portrait.h"

#include "sprites.h"

void portrait_draw(ui *gui, rect area, const seat *of, mood feeling) {
    area = rect_fit(area, 1);
    if (area.h < 8) {
        return;
    }
    color own = ui_piece_color(gui, of->color);
    point middle = rect_center(area);
    canvas_disc(gui->canvas, middle, 0.48f * area.h, own);
    canvas_disc(gui->canvas, middle, 0.45f * area.h, color_mix(gui->palette->card, own, 0.22f));
    ui_character(gui, rect_moved(rect_inset(area, 0.09f * area.h), 0, -0.02f * area.h), of,
                 feeling);
}
