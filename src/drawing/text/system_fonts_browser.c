// A page cannot read the device's fonts, so some go with it. fonts/letters.txt has a line for each,
// best first: its name, and then ranges of letters such as " 600-6ff". An exported page has
// none of them, and has the browser draw those letters.
#include "system_fonts.h"

#include "alloc.h"
#include "disk.h"
#include "page.h"
#include "utf8.h"

#include <string.h>

enum { LARGEST_LIST = 1 << 20 };

struct system_fonts {
    buffer list;
};

system_fonts *system_fonts_open(void) {
    system_fonts *fonts = alloc_zeroed(1, sizeof *fonts);
    disk_read(folders_shipped("fonts/letters.txt").text, LARGEST_LIST, &fonts->list, &(problem){0});
    return fonts;
}

void system_fonts_close(system_fonts *spent) {
    if (spent) {
        buffer_free(&spent->list);
        free(spent);
    }
}

static bool is_in_ranges(const char *ranges, uint32_t letter) {
    for (char *end; *ranges == ' '; ranges = end) {
        unsigned long first = strtoul(ranges, &end, 16);
        unsigned long last = *end == '-' ? strtoul(end + 1, &end, 16) : first;
        if (end == ranges || letter <= last) {
            return end != ranges && letter >= first;
        }
    }
    return false;
}

bool system_fonts_find(system_fonts *fonts, uint32_t letter, font_file *found) {
    // Every device has emoji, and a font of them is 10 MB.
    if (!fonts->list.length || letter == SYSTEM_FONTS_EMOJI) {
        *found = (font_file){.path = SYSTEM_FONTS_OF_DEVICE};
        return true;
    }
    for (const char *line = buffer_text(&fonts->list); *line; line += strspn(line, "\n")) {
        int name_length = (int)strcspn(line, " \n");
        if (is_in_ranges(line + name_length, letter)) {
            file_path path = folders_shipped(phrase_of("fonts/%.*s", name_length, line).text);
            utf8_copy(found->path, sizeof found->path, path.text);
            found->index = 0;
            return page_await_file(found->path);
        }
        line += strcspn(line, "\n");
    }
    return false;
}
