// A board on one page, at 300 dpi, with its name, its labels and its rules.
#ifndef PRINT_H
#define PRINT_H

#include "art.h"
#include "settings.h"

typedef struct print_order {
    const board_design *design;
    const art *look;
    paper_size paper;
    bool outlines; // dark lines on white, to save ink
} print_order;

// The paper that is usual where the person lives.
paper_size print_usual_paper(void);
// Fails unless the path ends in .pdf or .png.
bool print_check_path(const char *path, problem *why);
// Writes a PDF or a PNG, as the path's extension says, whole or not at all. It needs no display,
// may run on any thread, and takes about a second.
bool print_design(const print_order *order, const char *path, problem *why);
// When it is called off it fails, and writes nothing.
bool print_design_watched(const print_order *order, const char *path, const snl_watcher *watcher,
                          problem *why);

#endif
