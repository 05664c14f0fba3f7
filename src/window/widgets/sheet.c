#include "sheet.h"

#include "alloc.h"
#include "hash.h"
#include "menu_art.h"
#include "spoken_words.h"

// In design units.
enum { TILE = 320, THIN_FRAME = 8, THICK_FRAME = 14, WIDER_THAN_DIALOGS = 1200 };
enum { MARGIN = 16, PADDING = 26, HEADER = 50, HEADER_GAP = 18 };

void ui_cover(ui *gui, rect area) {
    float side = ui_px(gui, TILE);
    uint64_t key = hash_number(hash_text(HASH_START, "panel"), (int)side);
    image *stuff = UI_CACHED(gui, key, art_panel_tile(gui->look, (int)side));
    rect before = canvas_clip(gui->canvas, rect_overlap(area, canvas_clip_area(gui->canvas)));
    for (int row = 0; (float)row * side < area.h; row++) {
        for (int column = 0; (float)column * side < area.w; column++) {
            canvas_sprite(gui->canvas, stuff,
                          transform_at(area.x + (float)column * side, area.y + (float)row * side));
        }
    }
    canvas_clip(gui->canvas, before);
}

static image *render_frame_part(const ui *gui, rect outer, float thickness, rect part) {
    image *made = image_create(IMAGE_TRANSLUCENT, (int)part.w, (int)part.h);
    art_draw_frame(gui->look, made, rect_moved(outer, -part.x, -part.y), thickness, (color){0});
    return made;
}

// The board's own frame, kept as four strips, since one picture would be mostly empty.
static void draw_framed(ui *gui, rect area, float half_thickness) {
    float thickness = 2 * ui_px(gui, half_thickness);
    area = (rect){roundf(area.x), roundf(area.y), roundf(area.w), roundf(area.h)};
    ui_cover(gui, rect_inset(area, thickness / 2));
    rect outer = {0, 0, area.w, area.h};
    rect rest = rect_inset(outer, -2 * thickness);
    rect (*const cuts[])(rect *, float, float) = {rect_cut_top, rect_cut_bottom, rect_cut_left,
                                                  rect_cut_right};
    for (int i = 0; i < (int)COUNT_OF(cuts); i++) {
        rect part = cuts[i](&rest, fminf(6 * thickness, i < 2 ? rest.h : rest.w), 0);
        const float facts[] = {area.w, area.h, thickness, (float)i};
        uint64_t key = HASH_VALUE(hash_text(HASH_START, "frame"), facts);
        if (part.w >= 1 && part.h >= 1) {
            canvas_sprite(gui->canvas,
                          UI_CACHED(gui, key, render_frame_part(gui, outer, thickness, part)),
                          transform_at(area.x + part.x, area.y + part.y));
        }
    }
}

void ui_panel(ui *gui, rect area) {
    draw_framed(gui, rect_inset(area, -ui_px(gui, 2)), THIN_FRAME / 2.0f);
}

void ui_large_panel(ui *gui, rect area) {
    draw_framed(gui, area, THICK_FRAME / 2.0f);
}

color ui_solid_panel(const ui *gui) {
    return art_panel_color(gui->look);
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
    ui_large_panel(gui, area);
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
    if (gui->covered && width < WIDER_THAN_DIALOGS) {
        canvas_clip(gui->canvas, (rect){0}); // or its frame would stick out round the dialog's
    }
    return fill_in(gui, draw_sheet(gui, width, height), title, false);
}

sheet ui_dialog(ui *gui, const char *title, float width, float height) {
    canvas_box(gui->canvas, gui->window, 0, (color){0, 0, 0, 130});
    bool outside =
        ui_widget(gui, ID("outside"), gui->window, WIDGET_POINTER_ONLY | WIDGET_SILENT).clicked;
    rect area = draw_sheet(gui, width, height);
    ui_widget(gui, ID("sheet"), area, WIDGET_POINTER_ONLY | WIDGET_SILENT | WIDGET_GROUND);
    sheet made = fill_in(gui, area, title, true);
    made.leaving |= outside;
    return made;
}
