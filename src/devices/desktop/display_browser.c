// The page's canvas as the window.
#include "display.h"

#include "alloc.h"
#include "language.h"
#include "page.h"

#include <SDL.h>

// A frame goes to the page in bands of about this many pixels, each turned to the canvas's order.
enum { BAND_PIXELS = 1 << 16 };

struct display {
    image *frame;
    uint32_t *band;
    bool stale; // all of it must be painted and shown again
};

void browser_screen_changed(void);

PAGE_CALLS void browser_screen_changed(void) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
}

display *display_open(const char *title, window_shape wanted, bool fit, problem *why) {
    (void)wanted, (void)fit, (void)why;
    display *made = alloc_zeroed(1, sizeof *made);
    display_set_title(made, title);
    return made;
}

void display_set_title(display *of, const char *title) {
    (void)of;
    page_set_title(title, language_current()->code);
}

void display_close(display *spent) {
    display_set_fullscreen(spent, false);
    display_keep_lit(spent, false);
    image_release(spent->frame);
    free(spent->band);
    free(spent);
}

void display_set_icon(display *of, const char *png_path) {
    (void)of, (void)png_path; // the page has its own
}

void display_set_fullscreen(display *of, bool fullscreen) {
    if (fullscreen != display_shape(of).fullscreen) {
        page_set_full_screen(fullscreen);
    }
}

void display_keep_lit(display *of, bool lit) {
    (void)of;
    page_keep_lit(lit);
}

// With no size, since the page's is not for the game to remember.
window_shape display_shape(const display *of) {
    (void)of;
    return (window_shape){.fullscreen = page_is_full_screen()};
}

rect display_area(const display *of) {
    (void)of;
    return (rect){0, 0, (float)page_width(), (float)page_height()};
}

bool display_is_hidden(const display *of) {
    (void)of;
    return page_is_hidden();
}

double display_frame_seconds(const display *of) {
    (void)of;
    return 1.0 / 60;
}

point display_to_pixels(const display *of, point desktop_units) {
    (void)of;
    return desktop_units;
}

void display_notice(display *of, const SDL_Event *event) {
    of->stale |=
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

bool display_prepare(display *of) {
    int width = page_width();
    int height = page_height();
    if (!of->frame || of->frame->width != width || of->frame->height != height) {
        image_release(of->frame);
        free(of->band);
        of->frame = image_create(IMAGE_OPAQUE, width, height);
        of->band = alloc_zeroed((size_t)SDL_max(width, BAND_PIXELS), sizeof *of->band);
        of->stale = true;
    }
    return true;
}

static void turn_row(const uint32_t *restrict from, uint32_t *restrict to, int width) {
    for (int x = 0; x < width; x++) {
        to[x] = 0xFF000000 | (from[x] & 0xFF) << 16 | (from[x] & 0xFF00) | (from[x] >> 16 & 0xFF);
    }
}

static void show_area(const display *of, SDL_Rect area) {
    int band_rows = SDL_max(BAND_PIXELS / SDL_max(area.w, 1), 1);
    for (int top = area.y; area.w > 0 && top < area.y + area.h; top += band_rows) {
        int rows = SDL_min(band_rows, area.y + area.h - top);
        for (int y = 0; y < rows; y++) {
            const void *row = (char *)of->frame->pixels + (ptrdiff_t)(top + y) * of->frame->stride;
            turn_row((const uint32_t *)row + area.x, of->band + (ptrdiff_t)y * area.w, area.w);
        }
        page_paint(of->band, area.x, top, area.w, rows);
    }
}

bool display_show(display *of, canvas *list) {
    display_prepare(of);
    damage painted = canvas_paint(list, of->frame, of->stale);
    of->stale = false;
    for (size_t i = 0; i < painted.count; i++) {
        rect area = rect_overlap(painted.areas[i], of->frame->clip);
        show_area(of, (SDL_Rect){(int)area.x, (int)area.y, (int)area.w, (int)area.h});
    }
    return painted.count > 0;
}

const image *display_frame(const display *of) {
    return of->frame;
}
