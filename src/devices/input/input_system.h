// What input.c must ask the system, since no event says it. The same files hold input_set_typing
// and input_clipboard.
#ifndef INPUT_SYSTEM_H
#define INPUT_SYSTEM_H

#include <SDL.h>
#include <stdbool.h>

// Both in the desktop's units, from the window's corner.
SDL_Point input_system_place_of_drop(const SDL_DropEvent *event);
void input_system_place_candidates(SDL_Rect typed);

bool input_system_escape_is_held(void);

#endif
