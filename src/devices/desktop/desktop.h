// Handing a file to whichever program the person uses for it, and hearing back from what was
// started.
#ifndef DESKTOP_H
#define DESKTOP_H

#include "buffer.h"
#include "problem.h"

union SDL_Event;

// In a browser there are no folders to show, and to open a file is to download it.
#ifdef __EMSCRIPTEN__
#define DESKTOP_HAS_FOLDERS false
#else
#define DESKTOP_HAS_FOLDERS true
#endif

// A file or a folder. It does not wait for the other program, so a failure may also come later, as
// an event.
bool desktop_open(const char *path, problem *why);
// Whether this is such an event. Ask only once of each.
bool desktop_failure(const union SDL_Event *event, problem *why);
// Adds the address of an absolute path to `out`, in a form that no name can break out of.
void desktop_address(const char *path, buffer *out);

// Ends the event loop's sleep, from any task.
void desktop_wake(void);
// Not on Windows. Waits, as a task may, for a program that was started. Returns its exit status, or
// -1 if it was killed.
int desktop_await(int process);

#endif
