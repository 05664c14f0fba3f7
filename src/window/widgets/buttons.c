#include "buttons.h"

#include "hash.h"
#include "menu_art.h"
#include "spoken_words.h"
#include "utf8.h"

static const float DISABLED_OPACITY = 0.38f;

void ui_focus_ring(ui *gui, widget_state state, rect area, float radius) {
    if (state.ringed) {
        float out = ui_px(gui, 5);
        canvas_outline(gui->canvas, rect_inset(area, -out), radius + out, ui_px(gui, 3),
                       gui->palette->focus);
    }
}

void ui_tip(ui *gui, rect anchor, const char *text) {
    ui_note(gui, WORDS_TEXT, anchor, text);
    gui->tip_anchor = anchor;
    utf8_copy(gui->tip, sizeof gui->tip, text);
}

void ui_draw_tip(ui *gui) {
    if (!gui->tip[0]) {
        return;
    }
    float gap = ui_px(gui, 8);
    rect anchor = gui->tip_anchor;
    rect box = rect_around(rect_center(anchor), ui_label_width(gui, gui->tip, TEXT_SMALL) + 3 * gap,
                           ui_text_px(gui, 34));
    box.x = roundf(clampf(box.x, gap, gui->window.w - box.w - gap));
    box.y = roundf(anchor.y > box.h + 2 * gap ? anchor.y - box.h - gap : anchor.y + anchor.h + gap);
    canvas_box(gui->canvas, rect_inset(box, -ui_px(gui, 2)), box.h, gui->palette->card_text);
    canvas_box(gui->canvas, box, box.h, gui->palette->card);
    ui_label(gui, box, gui->tip, (text_style){TEXT_SMALL, gui->palette->card_text, ALIGN_CENTER});
}

static void draw_slab(ui *gui, rect area, float radius, color fill, color edge, bool sunk) {
    float rim = ui_px(gui, 2);
    float depth = ui_px(gui, 3);
    // Shaded away from the text's colour, so that no part is harder to read on.
    color backing = art_panel_backing(gui->look);
    color shaded = color_contrast(fill, backing) < color_contrast(fill, gui->palette->panel_text)
                       ? color_mix(fill, backing, 0.22f)
                       : fill;
    bool darker = backing.r == 0;
    canvas_box(gui->canvas, rect_moved(area, 0, depth), radius,
               color_mix(edge, color_hex(0), 0.55f));
    area.y += sunk ? depth - 1 : 0;
    canvas_box(gui->canvas, area, radius, edge);
    canvas_shape(gui->canvas, (shape){.area = rect_inset(area, rim),
                                      .radius = radius - rim,
                                      .fill = darker ? fill : shaded,
                                      .bottom = darker ? shaded : fill});
}

static tile draw_plain(ui *gui, widget_state state, rect area, float radius, bool chosen,
                       bool disabled) {
    const palette *inks = gui->palette;
    float strength = disabled ? DISABLED_OPACITY : 1;
    color edge = chosen ? inks->button : art_theme(gui->look)->menus.edge;
    color fill = chosen ? inks->card : art_button_color(gui->look);
    if (disabled && !chosen) {
        canvas_box(gui->canvas, area, radius, color_fade(fill, 0.45f));
    } else {
        draw_slab(gui, area, radius, fill, edge, state.held);
    }
    if (state.hovered && !state.held && !disabled) {
        canvas_outline(gui->canvas, area, radius, ui_px(gui, 4),
                       chosen ? inks->button_edge : inks->button);
    }
    ui_focus_ring(gui, state, area, radius);
    return (tile){state, color_fade(chosen ? inks->card_text : inks->panel_text, strength),
                  color_fade(chosen ? inks->card_dim : inks->panel_dim, strength)};
}

tile ui_tile(ui *gui, widget_id id, rect area, bool chosen, int flags) {
    widget_state state = ui_widget(gui, id, area, flags);
    ui_describe(gui, NULL, ui_button_role(chosen));
    return draw_plain(gui, state, area, ui_px(gui, CONTROL_RADIUS), chosen,
                      flags & WIDGET_DISABLED);
}

// On two opposite corners, where it is clear of the words.
static void draw_trim(ui *gui, rect area) {
    float side = roundf(0.72f * area.h);
    uint64_t key = hash_number(hash_text(HASH_START, "trim"), (int)side);
    image *trim = UI_CACHED(gui, key, art_trim(gui->look, (int)side));
    float out = roundf(0.16f * side);
    canvas_sprite(gui->canvas, trim, transform_at(roundf(area.x - out), roundf(area.y - out)));
    point far = {roundf(area.x + area.w + out), roundf(area.y + area.h + out)};
    canvas_sprite(gui->canvas, trim, (transform){far, {-1, 0}, {0, -1}});
}

// A raised button that sinks when held. Returns its top.
static rect draw_primary(ui *gui, widget_state state, rect area) {
    const palette *inks = gui->palette;
    color white = color_hex(0xFFFFFF);
    float depth = roundf(area.h * 0.09f);
    rect top = {area.x, area.y + (state.held ? depth - 1 : 0), area.w, area.h - depth};
    color fill = color_mix(inks->button, white, state.hovered ? 0.16f : 0);
    canvas_box(gui->canvas, (rect){area.x, area.y + depth, area.w, top.h}, top.h / 2,
               inks->button_edge);
    canvas_shape(gui->canvas, (shape){.area = top,
                                      .radius = top.h / 2,
                                      .fill = color_mix(fill, white, 0.22f),
                                      .bottom = color_mix(fill, inks->button_edge, 0.12f)});
    ui_focus_ring(gui, state, area, area.h / 2);
    if (area.w > 3 * area.h) {
        draw_trim(gui, top);
    }
    return top;
}

static void draw_face(ui *gui, widget_state state, rect area, button face, color ink) {
    float size = face.text_size > 0            ? face.text_size
                 : face.kind == BUTTON_PRIMARY ? TEXT_LARGE
                                               : TEXT_BODY;
    float icon_size = fminf(ui_text_px(gui, size * 1.1f), area.h * 0.6f);
    float gap = ui_px(gui, 9);
    float lead = face.icon ? icon_size + gap : 0;
    float room = area.w - 2 * fminf(gap, area.w / 10) - lead;
    float width = face.text ? ui_label_width(gui, face.text, size) : 0;
    if (!face.text || (face.icon && room < 0.75f * width)) {
        ui_icon(gui, rect_center(area), icon_size, face.icon, ink);
        if (face.text && (state.hovered || state.ringed)) {
            ui_tip(gui, area, face.text);
        }
        return;
    }
    rect content = rect_around(rect_center(area), lead + fminf(width, room), area.h);
    rect sign = {content.x, area.y, icon_size, area.h};
    rect words = {content.x + lead, area.y, fminf(width, room), area.h};
    ui_icon(gui, rect_center(ui_directed(gui, sign, content)), icon_size, face.icon, ink);
    ui_label(gui, ui_directed(gui, words, content), face.text,
             (text_style){size, ink, ALIGN_CENTER});
}

// For the icons that need no words to be understood by eye.
static const char *icon_name(icon sign) {
    switch (sign) {
    case ICON_BACK: return tr("Back");
    case ICON_CLOSE: return tr("Close");
    case ICON_ERASE: return tr("Erase");
    case ICON_MINUS: return tr_in("makes a number smaller", "Less");
    case ICON_PLUS: return tr_in("makes a number larger", "More");
    default: return NULL;
    }
}

static bool declare(ui *gui, widget_id id, rect area, button face, float radius) {
    widget_state state = ui_widget(gui, id, area, face.flags);
    bool disabled = face.flags & WIDGET_DISABLED;
    if (gui->spoken) {
        ui_describe(gui, face.text ? face.text : icon_name(face.icon),
                    ui_button_role(face.kind == BUTTON_CHOSEN));
    }
    if (face.kind == BUTTON_PRIMARY && !disabled) {
        draw_face(gui, state, draw_primary(gui, state, area), face, gui->palette->button_text);
    } else if (face.kind == BUTTON_DANGER && !disabled) {
        draw_plain(gui, state, area, radius, true, false);
        canvas_outline(gui->canvas, area, radius, ui_px(gui, 3), gui->palette->danger);
        draw_face(gui, state, area, face, gui->palette->danger);
    } else if (face.kind == BUTTON_PRIMARY) {
        // Lying flat shows that it is off. Its words may say why, so they are not faded.
        draw_plain(gui, state, area, area.h / 2, false, true);
        draw_face(gui, state, area, face, gui->palette->panel_dim);
    } else {
        draw_face(gui, state, area, face,
                  draw_plain(gui, state, area, radius, face.kind == BUTTON_CHOSEN, disabled).text);
    }
    return state.clicked;
}

bool ui_button(ui *gui, widget_id id, rect area, button face) {
    return declare(gui, id, area, face, ui_px(gui, CONTROL_RADIUS));
}

bool ui_icon_button(ui *gui, widget_id id, rect area, button face) {
    return declare(gui, id, rect_fit(area, 1), face, area.h / 2);
}
