#ifndef QR_CODE_H
#define QR_CODE_H

#include "image.h"

#include <stdbool.h>

typedef struct qr_code {
    int side; // in modules, without the quiet zone
    bool *dark;
} qr_code;

void qr_code_make(const char *text, qr_code *code);
void qr_code_free(qr_code *spent);
// Black on white with its quiet zone, as large as whole pixels allow within `most_pixels`.
image *qr_code_draw(const qr_code *code, int most_pixels);

#endif
