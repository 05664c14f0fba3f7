// Small images that are wanted frame after frame, such as words and icons, by a hash of what they
// show.
#ifndef IMAGE_CACHE_H
#define IMAGE_CACHE_H

#include "image.h"

typedef struct image_cache image_cache;

image_cache *image_cache_create(void);
void image_cache_destroy(image_cache *spent);

// NULL when it is not there. What is found or kept is good until the next trim.
image *image_cache_find(image_cache *cache, uint64_t key);
// Takes over the image, and returns it.
image *image_cache_keep(image_cache *cache, uint64_t key, image *made);
// An empty translucent image for the caller to release, of a thing that is drawn anew for each
// frame. It takes the last one's memory, since getting that from the system costs more than
// drawing.
image *image_cache_passing(image_cache *cache, int width, int height);
// Between frames. When much has gone unused since the last trim, the longest unused is dropped.
void image_cache_trim(image_cache *cache, rect window);
void image_cache_clear(image_cache *cache);

#endif
