// Preloaded into the game by bench/measure-window, to plug in a virtual controller.
#include <SDL.h>

__attribute__((constructor)) static void plug_in(void) {
    // What the game starts in turn, such as D-Bus's launcher, needs no controller.
    SDL_setenv("LD_PRELOAD", "", 1);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0 ||
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_MAX, 0) < 0) {
        SDL_Log("no virtual controller: %s", SDL_GetError());
        exit(EXIT_FAILURE);
    }
}
