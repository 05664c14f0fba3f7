#include "geometry.h"

point rect_center(rect of) {
    return (point){of.x + of.w / 2, of.y + of.h / 2};
}

rect rect_around(point center, float w, float h) {
    return (rect){center.x - w / 2, center.y - h / 2, w, h};
}

rect rect_inset(rect of, float amount) {
    return rect_around(rect_center(of), fmaxf(of.w - 2 * amount, 0), fmaxf(of.h - 2 * amount, 0));
}

rect rect_moved(rect of, float dx, float dy) {
    return (rect){of.x + dx, of.y + dy, of.w, of.h};
}

rect rect_mirrored(rect of, rect within) {
    return (rect){within.x + within.w - (of.x - within.x) - of.w, of.y, of.w, of.h};
}

rect rect_fit(rect within, float aspect) {
    float w = fminf(within.w, within.h * aspect);
    return rect_around(rect_center(within), w, w / aspect);
}

bool rect_contains(rect area, point at) {
    return at.x >= area.x && at.x < area.x + area.w && at.y >= area.y && at.y < area.y + area.h;
}

rect rect_cut_top(rect *from, float size, float gap) {
    rect strip = {from->x, from->y, from->w, size};
    from->y += size + gap;
    from->h = fmaxf(from->h - size - gap, 0);
    return strip;
}

rect rect_cut_bottom(rect *from, float size, float gap) {
    rect strip = {from->x, from->y + from->h - size, from->w, size};
    from->h = fmaxf(from->h - size - gap, 0);
    return strip;
}

rect rect_cut_left(rect *from, float size, float gap) {
    rect strip = {from->x, from->y, size, from->h};
    from->x += size + gap;
    from->w = fmaxf(from->w - size - gap, 0);
    return strip;
}

rect rect_cut_right(rect *from, float size, float gap) {
    rect strip = {from->x + from->w - size, from->y, size, from->h};
    from->w = fmaxf(from->w - size - gap, 0);
    return strip;
}

rect rect_cell(rect of, int columns, int rows, int index, float gap) {
    float w = (of.w - gap * (float)(columns - 1)) / (float)columns;
    float h = (of.h - gap * (float)(rows - 1)) / (float)rows;
    int row = index / columns;
    return (rect){of.x + (w + gap) * (float)(index % columns), of.y + (h + gap) * (float)row, w, h};
}
