#include "refusal.h"

#include <stdarg.h>
#include <stdio.h>

bool snl_refuse(snl_error *error, snl_error_code code, int square, const char *format, ...) {
    if (error) {
        *error = (snl_error){.code = code, .square = square, .jump = -1};
        va_list values;
        va_start(values, format);
        vsnprintf(error->message, sizeof error->message, format, values);
        va_end(values);
    }
    return false;
}

bool snl_refuse_for_memory(snl_error *error) {
    return snl_refuse(error, SNL_ERROR_MEMORY, 0, "there is not enough memory");
}
