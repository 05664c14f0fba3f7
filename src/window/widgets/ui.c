#include "ui.h"

#include "alloc.h"

#include <string.h>

static const float AMBIENT_SECONDS = 6;
static const float AMBIENT_FADE_SECONDS = 1.5f;
static const double SETTLING_SECONDS = 1;
enum { FINGER = 80, FINGER_REACH = 18 }; // in design units

ui *ui_create(void) {
    ui *gui = alloc_zeroed(1, sizeof *gui);
    gui->canvas = canvas_create();
    gui->images = image_cache_create();
    gui->text_zoom = 1;
    return gui;
}

void ui_destroy(ui *spent) {
    canvas_destroy(spent->canvas);
    image_cache_destroy(spent->images);
    art_release(spent->look);
    free(spent->widgets.items);
    free(spent->earlier.items);
    free(spent);
}

void ui_set_art(ui *gui, art *look) {
    art *old = gui->look;
    gui->look = art_retain(look);
    gui->palette = &art_theme(look)->palette;
    image_cache_clear(gui->images);
    if (old) {
        art_release(old);
    }
}

void ui_change_screen(ui *gui, widget_id focus) {
    gui->focus = focus;
    gui->held = (widget_id){0};
    gui->pointer_down = false;
    gui->settled_at = gui->now + SETTLING_SECONDS;
    gui->widgets.count = 0;
}

// Small windows get more than their share, so that text stays legible, but there are always 700
// units each way to lay things out in.
static float unit_for(rect window) {
    float share = sqrtf(window.w * window.h / (1280.0f * 800.0f));
    return fminf(share < 1 ? 0.3f + 0.7f * share : share, fminf(window.w, window.h) / 700);
}

// How far a finger is from a button that is too small for it. On a phone, most are.
static float finger_miss(const ui *gui, const widget *candidate) {
    rect area = candidate->visible;
    float side = fminf(area.w, area.h);
    if (side <= 0 || side >= ui_px(gui, FINGER) || (candidate->flags & WIDGET_POINTER_ONLY)) {
        return INFINITY;
    }
    return point_distance(gui->pointer, (point){clampf(gui->pointer.x, area.x, area.x + area.w),
                                                clampf(gui->pointer.y, area.y, area.y + area.h)});
}

// A finger that lands on nothing gets the nearest small button in its reach.
static widget_id widget_under_pointer(const ui *gui) {
    widget_id near = {0};
    float least = gui->finger && !gui->hovering ? ui_px(gui, FINGER_REACH) : 0;
    for (size_t i = gui->earlier.count; i-- > 0;) {
        const widget *each = &gui->earlier.items[i];
        if (rect_contains(each->visible, gui->pointer)) {
            return near.name && (each->flags & WIDGET_GROUND) ? near : each->id;
        }
        float miss = least > 0 ? finger_miss(gui, each) : INFINITY;
        if (miss < least) {
            least = miss;
            near = each->id;
        }
    }
    return near;
}

static void follow_pointer(ui *gui, input event) {
    if (event.kind == INPUT_MOVE || event.kind == INPUT_PRESS || event.kind == INPUT_RELEASE) {
        gui->pointer = event.at;
        gui->hovering = !event.finger;
    }
    gui->hovering &= event.kind != INPUT_LEAVE;
    gui->hot = widget_under_pointer(gui);
    if (event.kind == INPUT_PRESS) {
        gui->held = gui->hot;
        gui->pressed_at = event.at;
        gui->pointer_down = true;
        // After a click, Space and Enter go back to the screen's one obvious action.
        gui->focus = (widget_id){0};
        gui->keyboard = false;
    }
}

static input without_stray_click(ui *gui, input event) {
    if (event.kind == INPUT_PRESS && !event.repeat) {
        gui->settled_at = 0;
    } else if (event.kind == INPUT_PRESS && gui->now < gui->settled_at) {
        event.kind = INPUT_MOVE;
    }
    return event;
}

void ui_begin(ui *gui, rect window, input event) {
    event = without_stray_click(gui, event);
    widget_list spare = gui->earlier;
    gui->earlier = gui->widgets;
    gui->widgets = spare;
    gui->widgets.count = 0;

    gui->window = window;
    gui->unit = unit_for(window);
    gui->event = event;
    gui->wake_at = INFINITY;
    gui->clicked = false;
    gui->typed = (rect){0};
    gui->tip[0] = '\0';
    gui->keyboard |= event.kind == INPUT_KEY;
    if (event.kind == INPUT_KEY || event.kind == INPUT_PRESS) {
        gui->controller = event.controller;
        gui->finger = event.finger;
    }
    gui->wants_keys &= event.kind != INPUT_TEXT;
    if (event.kind != INPUT_NONE) {
        gui->last_input = gui->now;
        gui->inputs++;
    }
    if (!ui_find(gui, gui->focus) && gui->earlier.count > 0) {
        gui->focus = (widget_id){0};
    }
    follow_pointer(gui, event);
    canvas_begin(gui->canvas, window);
}

void ui_end(ui *gui) {
    if (gui->event.kind == INPUT_RELEASE) {
        gui->held = (widget_id){0};
        gui->pointer_down = false;
    }
    widget_id next = gui->event.kind == INPUT_KEY
                         ? focus_after_key(&gui->widgets, ui_focused(gui), gui->event)
                         : (widget_id){0};
    gui->focus_moved = next.name != NULL;
    if (next.name) {
        gui->focus = next;
    }
}

float ui_px(const ui *gui, float units) {
    return fmaxf(roundf(units * gui->unit), units > 0 ? 1 : -INFINITY);
}

float ui_text_px(const ui *gui, float units) {
    return ui_px(gui, units * gui->text_zoom);
}

bool ui_same_id(widget_id first, widget_id second) {
    return first.name && second.name && first.index == second.index &&
           strcmp(first.name, second.name) == 0;
}

const widget *ui_find(const ui *gui, widget_id id) {
    for (size_t i = 0; i < gui->earlier.count; i++) {
        if (ui_same_id(gui->earlier.items[i].id, id)) {
            return &gui->earlier.items[i];
        }
    }
    return NULL;
}

widget_id ui_focused(const ui *gui) {
    return gui->focus.name ? gui->focus : focus_default(&gui->earlier);
}

widget_state ui_widget(ui *gui, widget_id id, rect area, int flags) {
    if (gui->covered) {
        return (widget_state){0};
    }
    widget_list *list = &gui->widgets;
    list->items = alloc_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count++] =
        (widget){id, area, rect_overlap(area, canvas_clip_area(gui->canvas)), flags, gui->scroller};

    bool enabled = !(flags & WIDGET_DISABLED);
    bool under = enabled && ui_same_id(gui->hot, id);
    widget_state state = {.held = enabled && ui_same_id(gui->held, id),
                          .focused = ui_same_id(ui_focused(gui), id)};
    state.hovered = under && (state.held || (gui->hovering && !gui->pointer_down));
    state.ringed = state.focused && gui->keyboard;
    state.clicked =
        (under && state.held &&
         gui->event.kind == (flags & WIDGET_ON_PRESS ? INPUT_PRESS : INPUT_RELEASE)) ||
        (state.focused && (ui_key(gui, KEY_ENTER) || ui_key(gui, KEY_SPACE)) && enabled);
    gui->clicked |= state.clicked && !(flags & WIDGET_SILENT);
    return state;
}

bool ui_repeating_key(ui *gui, int key) {
    bool pressed = !gui->covered && gui->event.kind == INPUT_KEY && gui->event.key == key;
    if (pressed) {
        gui->event.kind = INPUT_NONE;
    }
    return pressed;
}

bool ui_key(ui *gui, int key) {
    return ui_repeating_key(gui, key) && !gui->event.repeat;
}

int ui_key_sideways(ui *gui) {
    return ui_repeating_key(gui, KEY_LEFT) ? -1 : ui_repeating_key(gui, KEY_RIGHT);
}

void ui_wake_at(ui *gui, double when) {
    gui->wake_at = fmin(gui->wake_at, when);
}

void ui_keep_moving(ui *gui) {
    ui_wake_at(gui, gui->now);
}

float ui_ambience(ui *gui) {
    float left = AMBIENT_SECONDS - (float)(gui->now - gui->last_input);
    if (gui->calm || gui->covered || left <= 0) {
        return 0;
    }
    ui_keep_moving(gui);
    return fminf(left / AMBIENT_FADE_SECONDS, 1);
}

rect ui_cut_leading(const ui *gui, rect *from, float size, float gap) {
    return (gui->right_to_left ? rect_cut_right : rect_cut_left)(from, size, gap);
}

rect ui_cut_trailing(const ui *gui, rect *from, float size, float gap) {
    return (gui->right_to_left ? rect_cut_left : rect_cut_right)(from, size, gap);
}

rect ui_cell(const ui *gui, rect of, int columns, int rows, int index, float gap) {
    return ui_directed(gui, rect_cell(of, columns, rows, index, gap), of);
}

rect ui_directed(const ui *gui, rect part, rect whole) {
    return gui->right_to_left ? rect_mirrored(part, whole) : part;
}

int ui_forward(const ui *gui) {
    return gui->right_to_left ? -1 : 1;
}

static bool takes_focus(const widget *candidate) {
    return !(candidate->flags & WIDGET_POINTER_ONLY);
}

widget_id focus_default(const widget_list *widgets) {
    widget_id first = {0};
    for (size_t i = 0; i < widgets->count; i++) {
        const widget *candidate = &widgets->items[i];
        if (candidate->flags & WIDGET_DEFAULT) {
            return candidate->id;
        }
        first = !first.name && takes_focus(candidate) ? candidate->id : first;
    }
    return first;
}

static widget_id in_order(const widget_list *widgets, size_t from, bool backwards) {
    size_t at = from;
    do {
        at = (at + (backwards ? widgets->count - 1 : 1)) % widgets->count;
    } while (at != from && !takes_focus(&widgets->items[at]));
    return widgets->items[at].id;
}

// Turns a rectangle so that the key's direction is towards greater x.
static rect facing(rect area, int key) {
    if (key == KEY_UP || key == KEY_DOWN) {
        area = (rect){area.y, area.x, area.h, area.w};
    }
    if (key == KEY_LEFT || key == KEY_UP) {
        area.x = -area.x - area.w;
    }
    return area;
}

static widget_id nearest(const widget_list *widgets, const widget *from, int key) {
    rect here = facing(from->area, key);
    widget_id best = {0};
    float least = INFINITY;
    for (size_t i = 0; i < widgets->count; i++) {
        const widget *candidate = &widgets->items[i];
        rect there = facing(candidate->area, key);
        float ahead = there.x - (here.x + here.w);
        float aside = fmaxf(fmaxf(there.y - here.y - here.h, here.y - there.y - there.h), 0);
        float cost =
            fmaxf(ahead, 0) + 2 * aside + 0.05f * fabsf(rect_center(there).y - rect_center(here).y);
        // The rest of a scrolled list comes before whatever is drawn past its end.
        cost *= from->scroller && candidate->scroller != from->scroller ? 1000.0f : 1.0f;
        bool reachable = candidate->scroller == from->scroller || candidate->visible.h > 0;
        bool in_line = aside == 0 || key == KEY_UP || key == KEY_DOWN || aside < ahead;
        // A button in the top corner of a card is above the rest of it.
        bool inside = key == KEY_UP && there.x > rect_center(here).x &&
                      rect_contains(here, rect_center(there));
        if (takes_focus(candidate) && reachable && in_line &&
            (inside || ahead > -0.25f * fminf(here.w, there.w)) && cost < least) {
            least = cost;
            best = candidate->id;
        }
    }
    return best;
}

widget_id focus_after_key(const widget_list *widgets, widget_id from, input key) {
    for (size_t i = 0; i < widgets->count; i++) {
        if (ui_same_id(widgets->items[i].id, from)) {
            if (key.key == KEY_TAB) {
                return in_order(widgets, i, key.shift);
            }
            if (key.key >= KEY_LEFT && key.key <= KEY_DOWN) {
                return nearest(widgets, &widgets->items[i], key.key);
            }
        }
    }
    return (widget_id){0};
}

bool quiet_gate_is_open(quiet_gate *gate, ui *gui, double seconds) {
    // Whatever was pressed on a screen that covered this one went unseen.
    if (gui->settled_at > gate->settled_at) {
        gate->settled_at = gui->settled_at;
        gate->opens_at = 0;
    }
    gate->open |= gate->opens_at > 0 && gui->now >= gate->opens_at;
    if (gate->open) {
        return true;
    }
    // The rest of a double click is no press to the widgets, but it is part of a run.
    bool pressed = gui->event.kind == INPUT_PRESS || gui->event.kind == INPUT_RELEASE ||
                   gui->event.kind == INPUT_KEY;
    if (pressed || gate->opens_at == 0) {
        gate->opens_at = gui->now + seconds;
    }
    ui_wake_at(gui, gate->opens_at);
    return false;
}
