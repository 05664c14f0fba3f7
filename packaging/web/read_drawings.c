// Usage: node read_drawings.cjs LIST SVG...
// Makes the list of svg_ready.h. It is compiled as the game is, so that they agree on its layout.
#include "disk.h"
#include "image_check.h"
#include "page.h"
#include "svg/svg_ready.h"

#include <stdio.h>

// Here every file is on the disk.
bool page_await_file(const char *path) {
    (void)path;
    return true;
}

static bool add_drawing(buffer *list, const char *path, problem *why) {
    buffer file = {0};
    svg_drawing read;
    bool good = disk_read(path, IMAGE_MOST_BYTES, &file, why) && svg_read(path, &file, &read, why);
    if (good) {
        svg_ready_add(list, &file, &read);
        svg_free(&read);
    }
    buffer_free(&file);
    return good;
}

int main(int argc, char **argv) {
    buffer list = {0};
    problem why;
    bool good = true;
    for (int i = 2; good && i < argc; i++) {
        good = add_drawing(&list, argv[i], &why);
    }
    good = good && disk_write(argv[1], list.bytes, list.length, &why);
    if (!good) {
        fprintf(stderr, "%s\n", problem_describe(&why).text);
    }
    buffer_free(&list);
    return good ? 0 : 1;
}
