#include "work.h"

#include "refusal.h"

#include <math.h>

static const double STEPS_PER_SECOND = 1e9;
static const double STEPS_BETWEEN_REPORTS = 2e6;

static void stop_unless_room_for(snl_work *work, double steps) {
    const snl_watcher *watcher = work->watcher;
    if (watcher->patience > 0 && watcher->spent + steps / STEPS_PER_SECOND > watcher->patience) {
        work->stopped = SNL_ERROR_TOO_LARGE;
    }
}

bool snl_work_expect(snl_work *work, double steps) {
    if (work->watcher && !work->stopped) {
        work->expected = work->done + steps;
        stop_unless_room_for(work, steps);
    }
    return !work->stopped;
}

static void report(snl_work *work) {
    // Work that outruns what was expected of it creeps on towards the end, and never goes back.
    double share = work->done / (fmax(work->expected, work->done) + STEPS_PER_SECOND / 2);
    work->reported_share = fmax(work->reported_share, share);
    work->reported_at = work->done;
    if (!work->watcher->carry_on(work->watcher->context, work->reported_share)) {
        work->stopped = SNL_ERROR_CALLED_OFF;
    }
}

bool snl_work_count(snl_work *work, double steps) {
    if (work->watcher && !work->stopped) {
        bool first = work->done == 0;
        work->done += steps;
        work->watcher->spent += steps / STEPS_PER_SECOND;
        stop_unless_room_for(work, 0);
        if (work->watcher->carry_on &&
            (first || work->done - work->reported_at >= STEPS_BETWEEN_REPORTS)) {
            report(work);
        }
    }
    return !work->stopped;
}

bool snl_work_refuse(const snl_work *work, snl_error *error) {
    switch (work->stopped) {
    case SNL_ERROR_CALLED_OFF: return snl_refuse_plainly(error, SNL_REASON_CALLED_OFF);
    case SNL_ERROR_TOO_LARGE: return snl_refuse_plainly(error, SNL_REASON_TOO_LARGE);
    default: return snl_refuse_for_memory(error);
    }
}
