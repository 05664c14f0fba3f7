#include "picture_strips.h"

#include "alloc.h"

enum { STRIP_HEIGHT = 160, BLOCK_WIDTH = 48 };

static bool is_needed(const image *whole, rect block, rect hollow) {
    rect hidden = rect_overlap(block, hollow);
    if (block.w <= 0 || (hidden.w == block.w && hidden.h == block.h)) {
        return false;
    }
    for (int y = (int)block.y; y < (int)(block.y + block.h); y++) {
        const uint32_t *row = (const uint32_t *)whole->pixels + (ptrdiff_t)y * whole->stride / 4;
        for (int x = (int)block.x; x < (int)(block.x + block.w); x++) {
            if (row[x]) {
                return true;
            }
        }
    }
    return false;
}

picture_strips picture_strips_cut(const pen *with, const image *whole, rect area, rect hollow) {
    picture_strips made = {0};
    rect all = {0, 0, (float)whole->width, (float)whole->height};
    point scale = {area.w / all.w, area.h / all.h};
    for (int y = 0; y < whole->height && pen_carry_on(with); y += STRIP_HEIGHT) {
        rect strip = {0};
        for (int x = 0; x < whole->width + BLOCK_WIDTH; x += BLOCK_WIDTH) {
            rect block = rect_overlap((rect){(float)x, (float)y, BLOCK_WIDTH, STRIP_HEIGHT}, all);
            if (is_needed(whole, block, hollow)) {
                strip = strip.w > 0 ? (rect){strip.x, strip.y, strip.w + block.w, strip.h} : block;
            } else if (strip.w > 0) {
                made.list =
                    alloc_grow(made.list, &made.capacity, made.count + 1, sizeof *made.list);
                made.list[made.count++] =
                    (picture_strip){pen_surface_of(whole, strip),
                                    {area.x + strip.x * scale.x, area.y + strip.y * scale.y,
                                     strip.w * scale.x, strip.h * scale.y}};
                strip.w = 0;
            }
        }
    }
    return made;
}

void picture_strips_draw(const pen *with, const picture_strips *all) {
    for (size_t i = 0; i < all->count && pen_carry_on(with); i++) {
        pen_surface(with, all->list[i].pixels, all->list[i].area);
    }
}

void picture_strips_free(picture_strips *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        cairo_surface_destroy(spent->list[i].pixels);
    }
    free(spent->list);
}
