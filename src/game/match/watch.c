#include "watch.h"

bool watch_carry_on(const snl_watcher *watcher, double share_done) {
    return !watcher || !watcher->carry_on || watcher->carry_on(watcher->context, share_done);
}

bool watch_relay(void *part, double share_done) {
    const watch_part *of = part;
    return watch_carry_on(of->whole, of->from + share_done * (of->to - of->from));
}
