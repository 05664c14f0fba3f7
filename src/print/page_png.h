#ifndef PAGE_PNG_H
#define PAGE_PNG_H

#include "page.h"

// Adds a whole file to `out`. Fails only when memory runs out.
bool page_to_png(const page *sheet, buffer *out);

#endif
