#include "scroll.h"

#include "spoken_words.h"

// In design units. The edge leaves room for focus rings.
enum { EDGE = 6, BAR_WIDTH = 20, NOTCH = 70, DRAG_SLACK = 10 };

static float most_offset(const scroll *area) {
    return fmaxf(area->height - area->view.h, 0);
}

static void follow_drag(ui *gui, scroll *area) {
    const widget *held = ui_find(gui, gui->held);
    if (!gui->pointer_down || !rect_contains(area->view, gui->pressed_at) ||
        (held && (held->flags & WIDGET_DRAGS))) {
        area->dragging = false;
        return;
    }
    float moved = gui->pointer.y - gui->pressed_at.y;
    if (!area->dragging && most_offset(area) > 0 && fabsf(moved) > ui_px(gui, DRAG_SLACK)) {
        area->dragging = true;
        area->drag_offset = area->offset + moved;
        gui->held = (widget_id){0};
    }
    if (area->dragging) {
        area->offset = area->drag_offset - moved;
    }
}

static void follow_focus(ui *gui, scroll *area) {
    const widget *focused = gui->focus_moved ? ui_find(gui, gui->focus) : NULL;
    if (focused && focused->scroller == area) {
        // With some to spare, so that the heading above a row comes into view too.
        float spare = fmaxf(fminf(ui_text_px(gui, 100), (area->view.h - focused->area.h) / 2), 0);
        area->offset +=
            fmaxf(focused->area.y + focused->area.h + spare - (area->view.y + area->view.h), 0);
        area->offset -= fmaxf(area->view.y - (focused->area.y - spare), 0);
    }
}

static void follow_input(ui *gui, scroll *area, bool reading) {
    float notch = ui_px(gui, NOTCH);
    if (gui->event.kind == INPUT_WHEEL) {
        area->offset -= gui->event.wheel * notch;
    }
    area->offset +=
        (float)(ui_repeating_key(gui, KEY_PAGE_DOWN) - ui_repeating_key(gui, KEY_PAGE_UP)) *
        (area->view.h - notch);
    if (reading && area->offset < most_offset(area) && ui_repeating_key(gui, KEY_DOWN)) {
        area->offset += notch;
    }
    if (reading && area->offset > 0 && ui_repeating_key(gui, KEY_UP)) {
        area->offset -= notch;
    }
    follow_drag(gui, area);
    follow_focus(gui, area);
}

// A screen may have several.
static widget_id next_bar_id(const ui *gui) {
    widget_id id = ID("scrollbar");
    for (size_t i = 0; i < gui->widgets.count; i++) {
        id.index += ui_same_id(gui->widgets.items[i].id, id);
    }
    return id;
}

static void declare_bar(ui *gui, scroll *area, rect lane) {
    widget_state state =
        ui_widget(gui, next_bar_id(gui), lane, WIDGET_POINTER_ONLY | WIDGET_DRAGS | WIDGET_SILENT);
    rect track = rect_around(rect_center(lane), ui_px(gui, 7), lane.h - 2 * ui_px(gui, EDGE));
    float length = fmaxf(track.h * area->view.h / area->height, fminf(ui_px(gui, 40), track.h / 2));
    if (state.held) {
        area->offset =
            roundf(clampf((gui->pointer.y - track.y - length / 2) / (track.h - length), 0, 1) *
                   most_offset(area));
    }
    rect thumb = {track.x, track.y + (track.h - length) * area->offset / most_offset(area), track.w,
                  length};
    canvas_box(gui->canvas, track, track.w, color_fade(gui->palette->panel_text, 0.12f));
    canvas_box(gui->canvas, thumb, track.w,
               color_fade(gui->palette->panel_text, state.hovered ? 0.9f : 0.55f));
}

void scroll_begin(ui *gui, scroll *area, rect view, bool reading) {
    float edge = ui_px(gui, EDGE);
    area->view = rect_inset(view, -edge);
    if (!gui->covered) {
        follow_input(gui, area, reading);
    }
    area->offset = roundf(clampf(area->offset, 0, most_offset(area)));
    if (most_offset(area) > 0) {
        // In the margin, so that the content is as wide with a bar as without.
        rect lane = {view.x + view.w + edge / 2, area->view.y, ui_px(gui, BAR_WIDTH), area->view.h};
        declare_bar(gui, area, ui_directed(gui, lane, view));
    }
    area->outer_clip =
        canvas_clip(gui->canvas, rect_overlap(area->view, canvas_clip_area(gui->canvas)));
    area->rest = rect_moved(view, 0, -area->offset);
    gui->scroller = area;
}

void scroll_end(ui *gui, scroll *area) {
    float height = area->rest.y + area->offset - area->view.y - ui_px(gui, GAP) + ui_px(gui, EDGE);
    if (height != area->height) {
        area->height = height;
        ui_keep_moving(gui);
    }
    canvas_clip(gui->canvas, area->outer_clip);
    gui->scroller = NULL;
}

rect scroll_row(const ui *gui, scroll *area, float height) {
    return rect_cut_top(&area->rest, height, ui_px(gui, GAP));
}

bool scroll_shows(const scroll *area, rect row) {
    return rect_overlap(area->view, row).h > 0;
}

void scroll_heading(ui *gui, scroll *area, const char *text) {
    ui_label(gui, scroll_row(gui, area, ui_text_px(gui, 34)), text,
             (text_style){TEXT_LARGE - 2, gui->palette->panel_text, ALIGN_LEADING});
}

void scroll_paragraph(ui *gui, scroll *area, const char *text, color ink) {
    text_style style = {TEXT_BODY - 2, ink, ALIGN_LEADING};
    ui_paragraph(gui, scroll_row(gui, area, ui_paragraph_height(gui, area->rest.w, text, style)),
                 text, style);
}

// Returns the whole row, of which the words take `width`.
static rect describe(ui *gui, scroll *area, const char *name, const char *about, float width,
                     float least_height) {
    text_style about_style = {TEXT_SMALL, gui->palette->panel_dim, ALIGN_LEADING};
    float name_height = ui_text_px(gui, 28);
    float about_height = about ? ui_paragraph_height(gui, width, about, about_style) : 0;
    rect row = scroll_row(gui, area, fmaxf(name_height + about_height, least_height));
    rect words = {row.x, row.y + (row.h - name_height - about_height) / 2, width,
                  name_height + about_height};
    words = ui_directed(gui, words, row);
    ui_label(gui, rect_cut_top(&words, name_height, 0), name,
             (text_style){TEXT_BODY, gui->palette->panel_text, ALIGN_LEADING});
    if (about) {
        ui_paragraph(gui, (rect){words.x, words.y, width, about_height}, about, about_style);
    }
    return row;
}

rect scroll_setting(ui *gui, scroll *area, const char *name, const char *about, float width) {
    float height = ui_text_px(gui, CONTROL_HEIGHT - 4);
    float wanted = ui_text_px(gui, width);
    float beside = area->rest.w - wanted - ui_px(gui, GAP);
    if (beside < fminf(ui_text_px(gui, 290), 0.6f * wanted)) {
        describe(gui, area, name, about, area->rest.w, 0);
        area->rest.y -= ui_px(gui, GAP / 2.0f);
        rect below = scroll_row(gui, area, height);
        ui_note(gui, WORDS_SUBJECT, below, name);
        return below;
    }
    rect row = describe(gui, area, name, about, beside, height);
    ui_note(gui, WORDS_SUBJECT, row, name);
    return (rect){ui_cut_trailing(gui, &row, wanted, 0).x, roundf(row.y + (row.h - height) / 2),
                  wanted, height};
}

bool scroll_switch(ui *gui, scroll *area, widget_id id, const char *name, const char *about,
                   bool *on) {
    rect row = describe(gui, area, name, about, area->rest.w - ui_px(gui, 80),
                        ui_text_px(gui, CONTROL_HEIGHT - 4));
    return ui_switch(gui, id, row, on);
}
