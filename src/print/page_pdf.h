#ifndef PAGE_PDF_H
#define PAGE_PDF_H

#include "page.h"

// Adds a whole file to `out`. When it is called off, what it adds is of no use.
// Otherwise it fails only when memory runs out.
bool page_to_pdf(const page *sheet, const board_design *design, const snl_watcher *watcher,
                 buffer *out);

#endif
