#include "qr_code.h"

#include "alloc.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 };

void qr_code_make(const char *text, qr_code *code) {
    QRcode *made = alloc_check(QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M));
    size_t modules = (size_t)made->width * (size_t)made->width;
    *code = (qr_code){made->width, alloc_zeroed(modules, sizeof *code->dark)};
    for (size_t i = 0; i < modules; i++) {
        code->dark[i] = made->data[i] & 1;
    }
    QRcode_free(made);
}

void qr_code_free(qr_code *spent) {
    free(spent->dark);
    *spent = (qr_code){0};
}

image *qr_code_draw(const qr_code *code, int most_pixels) {
    int across = code->side + 2 * QUIET_MODULES;
    int scale = most_pixels < across ? 1 : most_pixels / across;
    image *drawn = image_create(IMAGE_OPAQUE, across * scale, across * scale);
    for (int y = 0; y < drawn->height; y++) {
        uint32_t *pixels = (uint32_t *)drawn->pixels + (ptrdiff_t)y * drawn->stride / 4;
        int row = y / scale - QUIET_MODULES;
        for (int x = 0; x < drawn->width; x++) {
            int column = x / scale - QUIET_MODULES;
            bool inside = row >= 0 && row < code->side && column >= 0 && column < code->side;
            pixels[x] = inside && code->dark[row * code->side + column] ? 0xFF000000 : 0xFFFFFFFF;
        }
    }
    return drawn;
}
