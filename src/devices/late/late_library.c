#include "late_library.h"

#include <SDL.h>

bool late_library_load(const char *file, const late_function *functions, size_t count,
                       problem *why) {
    void *library = SDL_LoadObject(file);
    for (size_t i = 0; i < count; i++) {
        void *address = library ? SDL_LoadFunction(library, functions[i].name) : NULL;
        if (!address) {
            return problem_set(why, NULL, 0,
                               tr("the library %s is missing; install the game again"), file);
        }
        SDL_memcpy(functions[i].pointer, (const void *)&address, sizeof address);
    }
    return true;
}
