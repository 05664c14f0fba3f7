#include "focus.h"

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
