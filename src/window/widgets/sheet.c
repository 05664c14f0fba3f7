#include "sheet.h"

#include "spoken_words.h"

// In design units.
enum { RADIUS = 26, MARGIN = 16, PADDING = 26, HEADER = 50, HEADER_GAP = 18 };

void ui_panel(ui *gui, rect area) {
    canvas_box(gui->canvas, area, ui_px(gui, RADIUS - 4), gui->palette->panel);
    canvas_outline(gui->canvas, area, ui_px(gui, RADIUS - 4), 1,
                   color_fade(gui->palette->panel_text, 0.14f));
}

color ui_solid_panel(const ui *gui) {
    color panel = gui->palette->panel;
    return color_mix(gui->palette->background, (color){panel.r, panel.g, panel.b, 255},
                     (float)panel.a / 255);
}

static float outer_width(const ui *gui, float width) {
    return fminf(ui_text_px(gui, width), gui->window.w - 2 * ui_px(gui, MARGIN));
}

float ui_sheet_body_width(const ui *gui, float width) {
    return outer_width(gui, width) - 2 * ui_px(gui, PADDING);
}

float ui_sheet_height(const ui *gui, float pixels) {
    return (pixels + 2 * ui_px(gui, PADDING) + ui_px(gui, HEADER) + ui_px(gui, HEADER_GAP) + 1) /
           (gui->unit * gui->text_zoom);
}

static rect draw_sheet(ui *gui, float width, float height) {
    rect area = rect_around(rect_center(gui->window), outer_width(gui, width),
                            fminf(ui_text_px(gui, height), gui->window.h - 2 * ui_px(gui, MARGIN)));
    area.x = roundf(area.x);
    area.y = roundf(area.y);
    float radius = ui_px(gui, RADIUS);
    canvas_shape(gui->canvas, (shape){.area = rect_moved(area, 0, ui_px(gui, 6)),
                                      .radius = radius,
                                      .fill = {0, 0, 0, 80},
                                      .softness = ui_px(gui, 20)});
    canvas_box(gui->canvas, area, radius, ui_solid_panel(gui));
    canvas_outline(gui->canvas, area, radius, ui_px(gui, 2),
                   color_fade(gui->palette->panel_text, 0.2f));
    return area;
}

static sheet fill_in(ui *gui, rect area, const char *title, bool dialog) {
    sheet made = {.body = rect_inset(area, ui_px(gui, PADDING))};
    made.header = rect_cut_top(&made.body, ui_px(gui, HEADER), ui_px(gui, HEADER_GAP));
    ui_note(gui, WORDS_TITLE, made.header, title);
    float gap = ui_px(gui, 16);
    rect corner =
        (dialog ? ui_cut_trailing : ui_cut_leading)(gui, &made.header, made.header.h, gap);
    button face = dialog ? (button){.icon = ICON_CLOSE} : (button){.icon = ICON_BACK};
    made.leaving = ui_icon_button(gui, ID("back"), corner, face) || ui_key(gui, KEY_ESCAPE);
    ui_cut_leading(gui, &made.header,
                   ui_label(gui, made.header, title,
                            (text_style){TEXT_TITLE - 2, gui->palette->panel_text, ALIGN_LEADING}),
                   2 * gap);
    return made;
}

sheet ui_page(ui *gui, const char *title, float width, float height) {
    return fill_in(gui, draw_sheet(gui, width, height), title, false);
}

sheet ui_dialog(ui *gui, const char *title, float width, float height) {
    canvas_box(gui->canvas, gui->window, 0, (color){0, 0, 0, 130});
    bool outside =
        ui_widget(gui, ID("outside"), gui->window, WIDGET_POINTER_ONLY | WIDGET_SILENT).clicked;
    rect area = draw_sheet(gui, width, height);
    ui_widget(gui, ID("sheet"), area, WIDGET_POINTER_ONLY | WIDGET_SILENT);
    sheet made = fill_in(gui, area, title, true);
    made.leaving |= outside;
    return made;
}
