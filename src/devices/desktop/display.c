#include "display.h"

#include "alloc.h"
#include "wayland.h"

#include <SDL.h>
#include <SDL_image.h>

#ifdef __linux__
#include <unistd.h>
#endif

struct display {
    SDL_Window *window;
    window_shape shape;
    SDL_Point windowed_at;
    // With a GPU, the frame goes up as a texture and is shown in step with the screen. Without one,
    // the frame is the window's own surface, since a software OpenGL costs ten times as much.
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    wayland *wayland; // where a window has no surface of its own
    image *frame;
    bool stale; // all of it must be painted and shown again
    SDL_Rect *areas;
    size_t areas_capacity;
};

// The most that a usual frame adds to a window. Its real size is not known until the window shows.
enum { FRAME_WIDTH = 10, FRAME_HEIGHT = 40 };

static bool driver_is(const char *driver) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), driver) == 0;
}

// How many of SDL's units one of the desktop's own is, on that screen. It is 1 except on Windows.
// SDL can do this scaling itself, but before 2.28 it then makes the window's surface too small.
static float screen_scale(int screen) {
    enum { UNSCALED_DPI = 96 };
    float dpi = 0;
    bool known = driver_is("windows") && SDL_GetDisplayDPI(screen, NULL, &dpi, NULL) == 0;
    return known ? dpi / UNSCALED_DPI : 1;
}

static int scaled(int length, float scale) {
    return (int)lroundf((float)length * scale);
}

// X11 does not scale for dense screens, where the usual size would be a postcard.
static bool is_dense(SDL_Rect usable, float scale) {
    return usable.w > scaled(2 * DISPLAY_USUAL_WIDTH, scale) &&
           usable.h > scaled(2 * DISPLAY_USUAL_HEIGHT + FRAME_HEIGHT, scale);
}

// Where a window opens, in SDL's units. With `fit`, all of it and its title bar are clear of the
// screen's edges and panels.
static SDL_Rect choose_place(window_shape wanted, bool fit) {
    float scale = screen_scale(0);
    SDL_Rect least = {.w = scaled(DISPLAY_MIN_WIDTH, scale),
                      .h = scaled(DISPLAY_MIN_HEIGHT, scale)};
    SDL_Rect place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                      SDL_max(scaled(wanted.width, scale), least.w),
                      SDL_max(scaled(wanted.height, scale), least.h)};
    SDL_Rect usable;
    if (!fit || SDL_GetDisplayUsableBounds(0, &usable) != 0 || SDL_RectEmpty(&usable)) {
        return place;
    }
    int density = is_dense(usable, scale) ? 2 : 1;
    if (wanted.width == DISPLAY_USUAL_WIDTH && wanted.height == DISPLAY_USUAL_HEIGHT) {
        place.w *= density;
        place.h *= density;
    }
    int sides = scaled(FRAME_WIDTH * density, scale);
    int title_bar = scaled(FRAME_HEIGHT * density, scale);
    place.w = SDL_max(SDL_min(place.w, usable.w - sides), least.w);
    place.h = SDL_max(SDL_min(place.h, usable.h - title_bar), least.h);
    place.x = usable.x + SDL_max(usable.w - sides - place.w, 0) / 2;
    place.y = usable.y + SDL_max(usable.h - title_bar - place.h, 0) / 2;
    // X11 puts the frame's corner at a new window's position, and the others the picture's.
    if (!driver_is("x11")) {
        place.x += sides / 2;
        place.y += title_bar;
    }
    return place;
}

static bool covers_screen(SDL_Window *window) {
    SDL_Rect screen;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0 &&
           width == screen.w && height == screen.h;
}

static bool should_use_gpu(void) {
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        return true;
    }
#ifdef __linux__
    if (driver_is("x11") || driver_is("wayland")) {
        return access("/dev/dri/renderD128", R_OK) == 0 || access("/dev/nvidiactl", R_OK) == 0;
    }
#endif
    // Windows shows a window's own surface through the compositor, which is on the GPU already.
    return !driver_is("windows") && !driver_is("dummy") && !driver_is("offscreen");
}

static void set_hints(void) {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "snakes-and-ladders", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "snakes-and-ladders", 0);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
}

// SDL falls back on a driver that shows nothing, where the game would wait for ever unseen.
static bool has_screen(void) {
    return SDL_GetHint(SDL_HINT_VIDEODRIVER) || (!driver_is("offscreen") && !driver_is("dummy"));
}

static display *refuse(const char *cause, problem *why) {
    problem_set(why, NULL, 0, tr("the window cannot be opened: %s"), cause);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return NULL;
}

static float scale_of(const display *of) {
    return screen_scale(SDL_GetWindowDisplayIndex(of->window));
}

static void set_minimum_size(display *of) {
    SDL_SetWindowMinimumSize(of->window, (int)lroundf(DISPLAY_MIN_WIDTH * scale_of(of)),
                             (int)lroundf(DISPLAY_MIN_HEIGHT * scale_of(of)));
}

static void note_windowed_place(display *of) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(of->window, &width, &height);
    SDL_GetWindowPosition(of->window, &of->windowed_at.x, &of->windowed_at.y);
    of->shape.width = (int)lroundf((float)width / scale_of(of));
    of->shape.height = (int)lroundf((float)height / scale_of(of));
}

display *display_open(const char *title, window_shape wanted, bool fit, problem *why) {
    set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return refuse(SDL_GetError(), why);
    }
    if (!has_screen()) {
        return refuse(tr("there is no display; snl plays in a terminal"), why);
    }
    bool gpu = should_use_gpu();
    if (!gpu) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_Rect place = choose_place(wanted, fit);
    SDL_Window *window =
        SDL_CreateWindow(title, place.x, place.y, place.w, place.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window) {
        return refuse(SDL_GetError(), why);
    }
    display *made = alloc_zeroed(1, sizeof *made);
    *made = (display){.window = window, .stale = true};
    made->wayland = gpu ? NULL : wayland_open(window);
    gpu |= !made->wayland && driver_is("wayland");
    made->renderer = gpu ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    // In this order: a renderer may make the window anew, and a full-screen one takes no minimum.
    set_minimum_size(made);
    note_windowed_place(made);
    display_set_fullscreen(made, wanted.fullscreen);
    SDL_ShowWindow(window);
    return made;
}

static void drop_frame(display *of) {
    if (of->texture) {
        SDL_DestroyTexture(of->texture);
    }
    image_release(of->frame);
    of->texture = NULL;
    of->frame = NULL;
    of->stale = true;
}

void display_set_title(display *of, const char *title) {
    if (SDL_strcmp(SDL_GetWindowTitle(of->window), title) != 0) {
        SDL_SetWindowTitle(of->window, title);
    }
}

void display_close(display *spent) {
    drop_frame(spent);
    if (spent->renderer) {
        SDL_DestroyRenderer(spent->renderer);
    }
    wayland_close(spent->wayland);
    SDL_DestroyWindow(spent->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(spent->areas);
    free(spent);
}

void display_set_icon(display *of, const char *png_path) {
    SDL_Surface *icon = IMG_Load(png_path);
    if (icon) {
        SDL_SetWindowIcon(of->window, icon);
        SDL_FreeSurface(icon);
    }
}

static bool has_flag(const display *of, Uint32 flags) {
    return SDL_GetWindowFlags(of->window) & flags;
}

void display_set_fullscreen(display *of, bool fullscreen) {
    if (fullscreen == display_shape(of).fullscreen) {
        return;
    }
    bool managers_doing = !fullscreen && !has_flag(of, SDL_WINDOW_FULLSCREEN);
    // SDL does nothing if it believes that the window is so already, so it is first put right.
    SDL_SetWindowFullscreen(of->window, fullscreen ? 0U : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_SetWindowFullscreen(of->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U);
    of->shape.fullscreen = fullscreen;
    // SDL 2.32 takes the screen's corner to be where such a window came from.
    if (managers_doing && !has_flag(of, SDL_WINDOW_MAXIMIZED)) {
        SDL_PumpEvents(); // so that it knows of the title bar again
        SDL_SetWindowPosition(of->window, of->windowed_at.x, of->windowed_at.y);
    }
}

void display_keep_lit(display *of, bool lit) {
    (void)of;
    (lit ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

// On X11, SDL's flag does not follow what the window manager does by itself.
window_shape display_shape(const display *of) {
    window_shape now = of->shape;
    if (!driver_is("x11")) {
        now.fullscreen = has_flag(of, SDL_WINDOW_FULLSCREEN);
    }
    return now;
}

rect display_area(const display *of) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(of->window, &width, &height);
    return (rect){0, 0, (float)SDL_max(width, 1), (float)SDL_max(height, 1)};
}

bool display_is_hidden(const display *of) {
    return has_flag(of, SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

double display_frame_seconds(const display *of) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(of->window), &mode) == 0;
    return 1.0 / (known && mode.refresh_rate > 60 ? mode.refresh_rate : 60);
}

point display_to_pixels(const display *of, point desktop_units) {
    int width = 0;
    SDL_GetWindowSize(of->window, &width, NULL);
    return point_scale(desktop_units, display_area(of).w / (float)SDL_max(width, 1));
}

void display_notice(display *of, const SDL_Event *event) {
    Uint8 change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED || event->type == SDL_RENDER_DEVICE_RESET ||
        event->type == SDL_RENDER_TARGETS_RESET) {
        drop_frame(of);
    }
    of->stale |= change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_RESTORED;
    if (change == SDL_WINDOWEVENT_RESIZED) {
        of->shape.fullscreen = covers_screen(of->window);
    }
    if ((change == SDL_WINDOWEVENT_SIZE_CHANGED || change == SDL_WINDOWEVENT_RESIZED ||
         change == SDL_WINDOWEVENT_MOVED) &&
        !display_shape(of).fullscreen && !has_flag(of, SDL_WINDOW_MAXIMIZED) &&
        !covers_screen(of->window)) {
        note_windowed_place(of);
    }
    // On X11 this would also move the window, and there every screen has the same scale.
    if (change == SDL_WINDOWEVENT_DISPLAY_CHANGED && driver_is("windows")) {
        set_minimum_size(of);
    }
}

static bool frame_has_size(const display *of, int width, int height) {
    return of->frame && of->frame->width == width && of->frame->height == height;
}

static bool prepare_own_frame(display *of) {
    rect area = display_area(of);
    if (!frame_has_size(of, (int)area.w, (int)area.h)) {
        drop_frame(of);
        of->frame = image_create(IMAGE_OPAQUE, (int)area.w, (int)area.h);
    }
    if (of->renderer && !of->texture) {
        of->texture = SDL_CreateTexture(of->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, (int)area.w, (int)area.h);
    }
    return of->texture || of->wayland;
}

static bool is_our_format(const SDL_Surface *surface) {
    return surface->format->format == SDL_PIXELFORMAT_RGB888;
}

static bool prepare_surface(display *of) {
    SDL_Surface *surface = SDL_GetWindowSurface(of->window);
    if (surface && (!frame_has_size(of, surface->w, surface->h) ||
                    (is_our_format(surface) && of->frame->pixels != surface->pixels))) {
        drop_frame(of);
        of->frame = is_our_format(surface)
                        ? image_borrow(surface->pixels, surface->w, surface->h, surface->pitch)
                        : image_create(IMAGE_OPAQUE, surface->w, surface->h);
    }
    return surface != NULL;
}

bool display_prepare(display *of) {
    return of->renderer || of->wayland ? prepare_own_frame(of) : prepare_surface(of);
}

static void *pixel_at(void *pixels, int stride, int pixel_bytes, SDL_Rect area) {
    return (char *)pixels + (ptrdiff_t)area.y * stride + (ptrdiff_t)area.x * pixel_bytes;
}

static void show_texture(display *of, size_t count) {
    for (size_t i = 0; i < count; i++) {
        SDL_UpdateTexture(of->texture, &of->areas[i],
                          pixel_at(of->frame->pixels, of->frame->stride, 4, of->areas[i]),
                          of->frame->stride);
    }
    SDL_RenderCopy(of->renderer, of->texture, NULL, NULL);
    SDL_RenderPresent(of->renderer);
}

static void show_surface(display *of, size_t count) {
    SDL_Surface *surface = SDL_GetWindowSurface(of->window);
    for (size_t i = 0; i < count && !is_our_format(surface); i++) {
        SDL_Rect area = of->areas[i];
        SDL_ConvertPixels(
            area.w, area.h, SDL_PIXELFORMAT_RGB888,
            pixel_at(of->frame->pixels, of->frame->stride, 4, area), of->frame->stride,
            surface->format->format,
            pixel_at(surface->pixels, surface->pitch, surface->format->BytesPerPixel, area),
            surface->pitch);
    }
    SDL_UpdateWindowSurfaceRects(of->window, of->areas, (int)count);
}

bool display_show(display *of, canvas *list) {
    if (!display_prepare(of)) {
        return false;
    }
    damage painted = canvas_paint(list, of->frame, of->stale);
    of->stale = false;
    of->areas = alloc_grow(of->areas, &of->areas_capacity, painted.count, sizeof *of->areas);
    for (size_t i = 0; i < painted.count; i++) {
        rect area = rect_overlap(painted.areas[i], of->frame->clip);
        of->areas[i] = (SDL_Rect){(int)area.x, (int)area.y, (int)area.w, (int)area.h};
    }
    if (painted.count > 0 && of->wayland) {
        of->stale = !wayland_show(of->wayland, of->frame, of->areas, painted.count);
    } else if (painted.count > 0) {
        (of->renderer ? show_texture : show_surface)(of, painted.count);
    }
    return painted.count > 0;
}

const image *display_frame(const display *of) {
    return of->frame;
}
