// For long work of our own that has a watcher, which may always be NULL.
#ifndef WATCH_H
#define WATCH_H

#include <snl/watcher.h>

// Tells the watcher how far the work has got. Once that fails it always will.
static inline bool watch_carry_on(const snl_watcher *watcher, double share_done) {
    return !watcher || !watcher->carry_on || watcher->carry_on(watcher->context, share_done);
}

typedef struct watch_part {
    const snl_watcher *whole;
    double from, to;
} watch_part;

// A watcher for the part of some work that takes it from one share to another. It has no limit to
// its patience, and lasts to the end of the block.
#define WATCH_PART(whole, from, to)                                                                \
    (&(snl_watcher){watch_relay, &(watch_part){whole, from, to}, 0, 0})
static inline bool watch_relay(void *part, double share_done) {
    const watch_part *of = part;
    return watch_carry_on(of->whole, of->from + share_done * (of->to - of->from));
}

#endif
