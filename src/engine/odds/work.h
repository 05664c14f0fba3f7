// The count of one call's work, kept for its watcher. A step is about a nanosecond.
#ifndef SNL_WORK_H
#define SNL_WORK_H

#include <snl/error.h>
#include <snl/watcher.h>

// What it takes to put one throw through the rules.
#define SNL_STEPS_PER_MOVE 15.0

// It begins as {watcher}, which may be NULL.
typedef struct snl_work {
    snl_watcher *watcher;
    double done, expected;
    double reported_at, reported_share;
    snl_error_code stopped; // SNL_OK while the work may go on
} snl_work;

// Both return whether the work may go on.
// Announces steps that are sure to follow, so that too many are refused before they are begun.
bool snl_work_expect(snl_work *work, double steps);
bool snl_work_count(snl_work *work, double steps);

// Says why the work failed, which was for want of memory unless it was stopped. Returns false.
bool snl_work_refuse(const snl_work *work, snl_error *error);

#endif
