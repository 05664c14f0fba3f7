// The guests' page: its own files, and the pictures of the host's world, which a worker draws when
// they are first asked for.
#ifndef PAGE_FILES_H
#define PAGE_FILES_H

#include "art.h"
#include "room.h"
#include "workers.h"

typedef struct page_files page_files;

page_files *page_files_create(workers *pool);
// Sends away whoever is waiting.
void page_files_destroy(page_files *spent);

// Forgets the pictures of another scene, and answers those who wait for one that is now drawn.
void page_files_follow(page_files *of, const room_view *view, art *look);
// Answers, now or later.
void page_files_serve(page_files *of, const room_view *view, web_request *asked, const char *name);

#endif
