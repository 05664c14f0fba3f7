#ifndef PAGE_PNG_H
#define PAGE_PNG_H

#include "print_order.h"

#define PAGE_DPI 300

// Adds a whole file of an opaque image to `out`. When it is called off, what it adds is of no use.
// Otherwise it fails only when memory runs out.
bool page_to_png(const image *sheet, bool grey, const snl_watcher *watcher, buffer *out);

#endif
