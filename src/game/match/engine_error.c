#include "engine_error.h"

bool problem_from_engine(problem *why, const char *file, int line, const snl_error *error) {
    phrase reason;
    snl_error_fill(error, tr(snl_reason_pattern(error->reason)), reason.text, sizeof reason.text);
    return problem_set(why, file, line, "%s", reason.text);
}
