#ifndef PAGE_PDF_H
#define PAGE_PDF_H

#include "page.h"

// Adds a whole file to `out`. Fails only when memory runs out.
bool page_to_pdf(const page *sheet, const design *board, buffer *out);

#endif
