#include "album_reading.h"

#include "alloc.h"

static void read_album(void *data, snl_watcher *watcher) {
    *(album **)data = album_read(watcher);
}

static void discard(void *data) {
    album_destroy(*(album **)data);
    free(data);
}

album_reading album_reading_start(workers *pool) {
    return (album_reading){
        .working = job_start(pool, JOB_OTHER, read_album, alloc_zeroed(1, sizeof(album *)))};
}

bool album_reading_collect(album_reading *reading) {
    void *data = reading->working ? job_collect(&reading->working) : NULL;
    if (!data) {
        return false;
    }
    reading->book = *(album **)data;
    free(data);
    return true;
}

void album_reading_end(album_reading *reading) {
    job_abandon(&reading->working, discard);
    album_destroy(reading->book);
    reading->book = NULL;
}
