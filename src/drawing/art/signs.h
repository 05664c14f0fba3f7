// The signs of the special squares. Each image is `size` pixels each way, and the caller's to
// release. With `outlines` it is black and white.
#ifndef SIGNS_H
#define SIGNS_H

#include "art.h"

// For a menu or a key: forward points right, and back left. Those two show their distance, unless
// it is 0. SNL_SPECIAL_NONE gives an empty image.
image *art_sign(const art *look, snl_special special, int size, bool outlines);
// As on a board, where those two point along `heading`, which sign_heading gives.
image *art_sign_heading(const art *look, snl_special special, point heading, int size,
                        bool outlines);

#endif
