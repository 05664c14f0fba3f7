#include "impatience.h"

#include "testing.h"

bool impatience_carry_on(void *waiting, double share_done) {
    impatience *of = waiting;
    if (of->reports_left == 0) {
        of->refusals++;
        return false;
    }
    assert_true(share_done >= of->share_done - 1e-9 && share_done <= 1);
    of->share_done = share_done;
    of->reports_left--;
    return true;
}
