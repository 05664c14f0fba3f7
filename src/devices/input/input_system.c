#include "input_system.h"

#include "alloc.h"
#include "input.h"

// During another program's drag the window hears no motion.
SDL_Point input_system_place_of_drop(const SDL_DropEvent *event) {
    SDL_Window *target = SDL_GetWindowFromID(event->windowID);
    SDL_Point pointer = {0, 0};
    SDL_Point corner = {0, 0};
    if (target) {
        SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
        SDL_GetWindowPosition(target, &corner.x, &corner.y);
    }
    return (SDL_Point){pointer.x - corner.x, pointer.y - corner.y};
}

void input_system_place_candidates(SDL_Rect typed) {
    SDL_SetTextInputRect(&typed);
}

bool input_system_escape_is_held(void) {
    return SDL_GetKeyboardState(NULL)[SDL_GetScancodeFromKey(SDLK_ESCAPE)];
}

void input_set_typing(bool typing) {
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

bool input_typing_brings_keyboard(void) {
    return false;
}

char *input_clipboard(void) {
    char *held = SDL_GetClipboardText();
    char *text = alloc_text(held ? held : "");
    SDL_free(held);
    return text;
}
