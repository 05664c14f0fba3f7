// The part of SVG that a theme may use. The decoder trusts its input: it hangs on some, overruns on
// some, and leaves out much in silence. So it is given a copy with nothing but what passed here.
#ifndef THEME_SVG_H
#define THEME_SVG_H

#include "theme_image.h"

// Fills in `clean`, whose bytes the caller frees even after a failure.
bool theme_svg_rewrite(const char *path, const char *text, theme_image *clean, problem *why);

#endif
