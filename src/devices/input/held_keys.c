#include "held_keys.h"

#include <SDL.h>

bool held_menu_key(void) {
    bool held = SDL_GetKeyboardState(NULL)[SDL_GetScancodeFromKey(SDLK_ESCAPE)];
    int devices = SDL_WasInit(SDL_INIT_GAMECONTROLLER) ? SDL_NumJoysticks() : 0;
    for (int i = 0; i < devices; i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        held |= pad && SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_START);
    }
    return held;
}
