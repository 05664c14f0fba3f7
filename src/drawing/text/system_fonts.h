// The fonts installed on this computer, asked for in each system's own way.
#ifndef SYSTEM_FONTS_H
#define SYSTEM_FONTS_H

#include "problem.h"

#include <stdint.h>

typedef struct system_fonts system_fonts;

// A frog. Asking for it is asking for the font of emoji in colour.
#define SYSTEM_FONTS_EMOJI 0x1F438

// In a browser, the path of the fonts that it draws with but does not let the game read.
#define SYSTEM_FONTS_OF_DEVICE "device:"

typedef struct font_file {
    char path[PATH_BYTES];
    int index; // of the face, in a file that holds several
} font_file;

// Slow, so it is called only once a letter is missing. NULL when the system cannot be asked.
system_fonts *system_fonts_open(void);
void system_fonts_close(system_fonts *spent);
// The font, bold and plain where there is a choice, that best draws the letter.
bool system_fonts_find(system_fonts *fonts, uint32_t letter, font_file *found);

#endif
