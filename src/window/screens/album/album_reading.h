// The album, read by a worker so that a lost index never holds up the window.
#ifndef ALBUM_READING_H
#define ALBUM_READING_H

#include "album.h"
#include "workers.h"

typedef struct album_reading {
    job *working;
    album *book; // NULL until it has been read
} album_reading;

album_reading album_reading_start(workers *pool);
// True the one time that it finds the album newly read.
bool album_reading_collect(album_reading *reading);
void album_reading_end(album_reading *reading);

#endif
