// The page's events, put into SDL's queue as a desktop's would be.
#include "input_system.h"

#include "input.h"
#include "page.h"

typedef enum change { MOVED, PRESSED, RELEASED, LEFT } change;

// Places are in shares of the canvas's width and height.
void browser_mouse(change what, float x, float y, int clicks);
void browser_finger(change what, float x, float y, int finger);
void browser_wheel(float notches);
void browser_drop(const char *path, float x, float y);
// Both by SDL's names: what the key types, and what it would on an American keyboard.
void browser_key(const char *name, const char *place, bool shift, bool command, bool alt,
                 bool repeat);
void browser_text(const char *letter);
void browser_composition(const char *text);

static SDL_Point last_drop;

static SDL_Point pixel_at(float x, float y) {
    return (SDL_Point){(int)floorf(x * (float)page_width()), (int)floorf(y * (float)page_height())};
}

PAGE_CALLS void browser_mouse(change what, float x, float y, int clicks) {
    SDL_Point at = pixel_at(x, y);
    SDL_Event event = {.button = {.type = what == PRESSED ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = SDL_BUTTON_LEFT,
                                  .clicks = (Uint8)clicks,
                                  .x = at.x,
                                  .y = at.y}};
    if (what == MOVED) {
        event = (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}};
    } else if (what == LEFT) {
        event = (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}};
    }
    SDL_PushEvent(&event);
}

PAGE_CALLS void browser_finger(change what, float x, float y, int finger) {
    Uint32 type = what == MOVED     ? SDL_FINGERMOTION
                  : what == PRESSED ? SDL_FINGERDOWN
                                    : SDL_FINGERUP;
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type, .fingerId = finger, .x = x, .y = y}});
}

PAGE_CALLS void browser_wheel(float notches) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
}

PAGE_CALLS void browser_drop(const char *path, float x, float y) {
    last_drop = pixel_at(x, y);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees its text

PAGE_CALLS void browser_key(const char *name, const char *place, bool shift, bool command, bool alt,
                            bool repeat) {
    int held = (shift ? KMOD_LSHIFT : 0) | (command ? KMOD_LCTRL : 0) | (alt ? KMOD_LALT : 0);
    SDL_Keysym key = {SDL_GetScancodeFromName(place), SDL_GetKeyFromName(name), (Uint16)held, 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = key}});
}

PAGE_CALLS void browser_text(const char *letter) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_utf8strlcpy(event.text.text, letter, sizeof event.text.text);
    SDL_PushEvent(&event);
}

PAGE_CALLS void browser_composition(const char *text) {
    SDL_PushEvent(&(SDL_Event){
        .editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = -1}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees its text

SDL_Point input_system_place_of_drop(const SDL_DropEvent *event) {
    (void)event;
    return last_drop;
}

void input_system_place_candidates(SDL_Rect typed) {
    page_place_typing(typed.x, typed.y, typed.h);
}

bool input_system_escape_is_held(void) {
    return page_escape_is_held();
}

void input_set_typing(bool typing) {
    page_set_typing(typing);
}

bool input_typing_brings_keyboard(void) {
    return true;
}

char *input_clipboard(void) {
    return page_await_clipboard();
}
