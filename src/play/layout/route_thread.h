// Threading jumps between a board's words: ladders straight, and snakes along the squares' edges.
#ifndef ROUTE_THREAD_H
#define ROUTE_THREAD_H

#include "route.h"

// Lays again, slim, each of the routes that leaves a label too little room. It may be called off.
void route_thread_all(route *list, int count, const board_design *design,
                      const snl_watcher *watcher);

#endif
