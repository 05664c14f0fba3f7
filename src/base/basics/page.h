// What the game asks of the web page that it runs in. src/devices/browser answers, and the build
// finds the names here. Only the browser's build may call them.
//
// Only a page_await_ function may wait. The whole program then stands still, its tasks too, as for
// a slow disk.
#ifndef PAGE_H
#define PAGE_H

#include <stdbool.h>
#include <stdint.h>

// Marks a function that the page calls, which it does only while the program waits. It must not
// wait itself.
#define PAGE_CALLS __attribute__((used))

// Runs fibre_begin on that stack, or goes on from page_await_turn. Returns whether it left again.
bool page_await_fibre(void *fibre, void *stack_top);
void page_await_turn(void);

void page_await_time(double seconds);
// For at most that long, which may be INFINITY.
void page_await_event(double seconds);
void page_await_frame(void);

// Fetches a shipped file that has not come yet. False if it cannot be had.
bool page_await_file(const char *path);
// A number for page_unlock; negative if another tab has the lock.
int page_await_lock(const char *path);
void page_unlock(int lock);

// In pixels.
int page_width(void);
int page_height(void);
bool page_is_hidden(void);
void page_paint(const uint32_t *rgba, int x, int y, int width, int height);
// Takes the loading picture away.
void page_begin(void);
// Whether this tab has shown the game at this address before.
bool page_is_reloaded(void);
void page_set_title(const char *title, const char *language);
bool page_is_full_screen(void);
void page_set_full_screen(bool wanted);
void page_keep_lit(bool wanted);

// In the device's own fonts. `size` is the em, in pixels.
int page_measure_letters(const char *text, int size, bool bold);
// Fills all the pixels. Letters are black, and emoji in their own colours.
void page_draw_letters(const char *text, int size, bool bold, bool right_to_left, void *rgba,
                       int width, int height, int baseline);

bool page_escape_is_held(void);
void page_set_typing(bool typing);
void page_place_typing(int x, int y, int height);
// To be freed.
char *page_await_clipboard(void);

void page_open_picker(bool many);
// A path on each line, to be freed; NULL while the picker is open.
char *page_picked(void);
void page_download(const char *path);

void page_open_sound(void);
void page_close_sound(void);
void page_set_loudness(double share);
void page_play(const int16_t *samples, int count, int rate);

// `language` is such as "pt_BR".
bool page_has_voice(const char *language);
// In place of what is being said. Fails when the voice has gone.
bool page_say(const char *text, const char *language);
bool page_is_speaking(void);
// For a screen reader. Each line is a sentence.
void page_announce(const char *text);

#endif
