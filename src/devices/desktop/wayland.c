#include "wayland.h"

#if defined(__linux__) && defined(SDL_VIDEO_DRIVER_WAYLAND)

#include "alloc.h"
#include "pixels.h"

#include <SDL_syswm.h>
#include <linux/memfd.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

// SDL has loaded libwayland already. It is called by the numbers of the protocol's first version,
// which never change, so that nothing more is needed to build the game or to run it under X11.
enum { GET_REGISTRY = 1, BIND = 0, CREATE_POOL = 0, CREATE_BUFFER = 0 };
enum { DESTROY_POOL = 1, DESTROY_BUFFER = 0, ATTACH = 1, COMMIT = 6, XRGB8888 = 1 };
enum { DAMAGE_BUFFER = 9, DAMAGE_BUFFER_SINCE = 4 };

struct wayland {
    void *library;
    void (*send)(void *to, uint32_t request, ...);
    void *(*make)(void *from, uint32_t request, const void *kind, ...);
    void (*forget)(void *proxy);
    int (*listen)(void *proxy, const void *listener, void *data);
    uint32_t (*version)(void *proxy);
    int (*roundtrip)(void *connection);
    int (*flush)(void *connection);
    const void *registry_kind, *memory_kind, *pool_kind, *buffer_kind;
    void *connection, *surface, *memory, *buffer;
    image *shared; // the buffer's pixels. Painting straight into them would show half-made frames
};

static bool find(wayland *in, const char *name, void *field) {
    void *found = SDL_LoadFunction(in->library, name);
    memcpy(field, &found, sizeof found);
    return found != NULL;
}

static bool load_library(wayland *into) {
    into->library = SDL_LoadObject("libwayland-client.so.0");
    return into->library && find(into, "wl_proxy_marshal", (void *)&into->send) &&
           find(into, "wl_proxy_marshal_constructor", (void *)&into->make) &&
           find(into, "wl_proxy_destroy", (void *)&into->forget) &&
           find(into, "wl_proxy_add_listener", (void *)&into->listen) &&
           find(into, "wl_proxy_get_version", (void *)&into->version) &&
           find(into, "wl_display_roundtrip", (void *)&into->roundtrip) &&
           find(into, "wl_display_flush", (void *)&into->flush) &&
           find(into, "wl_registry_interface", (void *)&into->registry_kind) &&
           find(into, "wl_shm_interface", (void *)&into->memory_kind) &&
           find(into, "wl_shm_pool_interface", (void *)&into->pool_kind) &&
           find(into, "wl_buffer_interface", (void *)&into->buffer_kind);
}

static void offered(void *data, void *registry, uint32_t name, const char *kind, uint32_t version) {
    (void)version;
    wayland *on = data;
    if (strcmp(kind, "wl_shm") == 0) {
        on->memory = on->make(registry, BIND, on->memory_kind, name, kind, 1, NULL);
    }
}

static void withdrawn(void *data, void *registry, uint32_t name) {
    (void)data;
    (void)registry;
    (void)name;
}

wayland *wayland_open(SDL_Window *window) {
    static void (*const LISTENER[])(void) = {(void (*)(void))offered, (void (*)(void))withdrawn};
    SDL_SysWMinfo native;
    SDL_VERSION(&native.version);
    if (!SDL_GetWindowWMInfo(window, &native) || native.subsystem != SDL_SYSWM_WAYLAND) {
        return NULL;
    }
    wayland *made = alloc_zeroed(1, sizeof *made);
    made->connection = native.info.wl.display;
    made->surface = native.info.wl.surface;
    if (load_library(made) && made->version(made->surface) >= DAMAGE_BUFFER_SINCE) {
        void *registry =
            alloc_check(made->make(made->connection, GET_REGISTRY, made->registry_kind, NULL));
        made->listen(registry, (const void *)LISTENER, made);
        made->roundtrip(made->connection);
        made->forget(registry);
    }
    if (!made->memory) {
        wayland_close(made);
        return NULL;
    }
    return made;
}

static void drop_buffer(wayland *of) {
    if (of->shared) {
        of->send(of->buffer, DESTROY_BUFFER);
        of->forget(of->buffer);
        munmap(of->shared->pixels, (size_t)of->shared->stride * (size_t)of->shared->height);
        image_release(of->shared);
        of->shared = NULL;
    }
}

void wayland_close(wayland *spent) {
    if (!spent) {
        return;
    }
    drop_buffer(spent);
    if (spent->memory) {
        spent->forget(spent->memory);
    }
    SDL_UnloadObject(spent->library);
    free(spent);
}

static void make_buffer(wayland *on, const image *like) {
    int size = like->stride * like->height;
    int file = (int)syscall(SYS_memfd_create, "frame", MFD_CLOEXEC);
    if (file < 0) {
        return;
    }
    void *pixels = ftruncate(file, size) == 0
                       ? mmap(NULL, (size_t)size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                       : MAP_FAILED;
    if (pixels != MAP_FAILED) {
        void *pool =
            alloc_check(on->make(on->memory, CREATE_POOL, on->pool_kind, NULL, file, size));
        on->buffer = alloc_check(on->make(pool, CREATE_BUFFER, on->buffer_kind, NULL, 0,
                                          like->width, like->height, like->stride, XRGB8888));
        on->send(pool, DESTROY_POOL);
        on->forget(pool);
        on->shared = image_borrow(pixels, like->width, like->height, like->stride);
    }
    close(file);
}

bool wayland_show(wayland *on, const image *frame, const SDL_Rect *areas, size_t count) {
    // More requests for a compositor that has stopped reading would end the connection.
    if (on->flush(on->connection) < 0) {
        return false;
    }
    if (!on->shared || on->shared->width != frame->width || on->shared->height != frame->height) {
        drop_buffer(on);
        make_buffer(on, frame);
    }
    if (!on->shared) {
        return false;
    }
    SDL_Rect changed = {0};
    for (const SDL_Rect *area = areas; area < areas + count; area++) {
        for (int y = area->y; y < area->y + area->h; y++) {
            memcpy(pixels_row(on->shared, y) + area->x, pixels_row(frame, y) + area->x,
                   (size_t)area->w * sizeof(uint32_t));
        }
        SDL_UnionRect(&changed, area, &changed);
    }
    on->send(on->surface, ATTACH, on->buffer, 0, 0);
    on->send(on->surface, DAMAGE_BUFFER, changed.x, changed.y, changed.w, changed.h);
    on->send(on->surface, COMMIT);
    on->flush(on->connection);
    return true;
}

#else

wayland *wayland_open(SDL_Window *window) {
    (void)window;
    return NULL;
}

void wayland_close(wayland *spent) {
    (void)spent;
}

bool wayland_show(wayland *on, const image *frame, const SDL_Rect *areas, size_t count) {
    (void)on;
    (void)frame;
    (void)areas;
    (void)count;
    return false;
}

#endif
