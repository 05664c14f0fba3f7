// Drawings that were read when the game was built. A browser would spend a tenth of its start on
// compiling and running the SVG reader, so it is given the first screen's drawings like this.
#ifndef SVG_READY_H
#define SVG_READY_H

#include "svg.h"

// The list is the drawings as they lie in memory, so only the build that made it may use it.
void svg_ready_add(buffer *list, const buffer *file, const svg_drawing *read);
// Takes the list over, in place of the last. Not while another thread reads a picture.
void svg_ready_use(buffer list);
// Goes by the file's bytes and not its name, so a changed picture is never taken for the old one.
bool svg_ready_find(const buffer *file, svg_drawing *copy);

#endif
