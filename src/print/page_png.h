#ifndef PAGE_PNG_H
#define PAGE_PNG_H

#include "page.h"

// Adds a whole file to `out`. When it is called off, what it adds is of no use.
// Otherwise it fails only when memory runs out.
bool page_to_png(const page *sheet, const snl_watcher *watcher, buffer *out);

#endif
