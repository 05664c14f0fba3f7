// The yardsticks for bench/measure-window: the least that an SDL program can do.
//
// window_benchmark start FILE  opens a window with SDL's own choice of renderer, shows one frame,
//                              and then writes FILE
// window_benchmark frames      prints the CPU milliseconds for one opaque layer and ten sprites at
//                              1920 x 1080 on the software renderer, at 60 frames a second
// window_benchmark cpu PID     prints that process's CPU milliseconds, with its ended threads'
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static SDL_Renderer *open_window(int width, int height, Uint32 renderer_flags) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("Bare", 0, 0, width, height, SDL_WINDOW_RESIZABLE);
    return window ? SDL_CreateRenderer(window, -1, renderer_flags) : NULL;
}

static int start(const char *path) {
    SDL_Renderer *renderer = open_window(1280, 800, 0);
    if (!renderer) {
        return 1;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    FILE *out = fopen(path, "w");
    return !out || fputs("shown\n", out) < 0 || fclose(out) != 0;
}

static SDL_Texture *filled(SDL_Renderer *renderer, int width, int height, Uint32 format,
                           Uint32 pixel) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format);
    SDL_FillRect(surface, NULL, pixel);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

static int frames(void) {
    enum { FRAMES = 300, SPRITES = 10, SPRITE_SIZE = 96 };
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Renderer *renderer = open_window(1920, 1080, SDL_RENDERER_SOFTWARE);
    if (!renderer) {
        return 1;
    }
    SDL_Texture *layer = filled(renderer, 1920, 1080, SDL_PIXELFORMAT_RGB888, 0x206040);
    SDL_Texture *sprite =
        filled(renderer, SPRITE_SIZE, SPRITE_SIZE, SDL_PIXELFORMAT_ARGB8888, 0xC0F04030);
    clock_t began = clock();
    for (int frame = 0; frame < FRAMES; frame++) {
        SDL_PumpEvents();
        SDL_RenderCopy(renderer, layer, NULL, NULL);
        for (int i = 0; i < SPRITES; i++) {
            SDL_RenderCopy(renderer, sprite, NULL,
                           &(SDL_Rect){150 * i + frame, 90 * i, SPRITE_SIZE, SPRITE_SIZE});
        }
        SDL_RenderPresent(renderer);
        SDL_Delay(14);
    }
    printf("%.3f\n", 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC / FRAMES);
    return 0;
}

static int cpu(const char *pid) {
    clockid_t clock_id;
    struct timespec spent;
    if (clock_getcpuclockid((pid_t)strtol(pid, NULL, 10), &clock_id) != 0 ||
        clock_gettime(clock_id, &spent) != 0) {
        return 1;
    }
    printf("%.3f\n", (double)spent.tv_sec * 1e3 + (double)spent.tv_nsec / 1e6);
    return 0;
}

int main(int argc, char **argv) {
    return argc != 3 ? frames() : strcmp(argv[1], "cpu") == 0 ? cpu(argv[2]) : start(argv[2]);
}
