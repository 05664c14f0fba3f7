// SVG, PNG and JPEG files, from their bytes to pixels.
#include "fuzzing.h"
#include "picture.h"

enum { SIDE = 24, MOST_PIXELS = 1 << 20 };

// It is only the size of a large photo that would take the time and memory.
static bool is_large(const buffer *bytes) {
    checked_image checked;
    problem ignored;
    return image_is_raster(bytes) && image_check("fuzz.png", bytes, &checked, &ignored) &&
           checked.width * checked.height > MOST_PIXELS;
}

static void draw(const picture *drawn) {
    paints colors = paints_of(color_hex(0x35B562), color_hex(0xF4F07A), color_hex(0x1C0D1C));
    image *made = picture_render(drawn, SIDE, SIDE / 2, &colors);
    fuzzing_expect(made->width == SIDE && made->height == SIDE / 2,
                   "it is drawn at the size asked");
    picture_draw_at(made, drawn, (point){SIDE, 0}, 3 * SIDE, 1, &colors);
    image_release(made);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    picture read;
    if (is_large(&bytes)) {
        buffer_free(&bytes);
        return -1;
    }
    if (picture_read("fuzz.svg", &bytes, SIDE, &read, &why)) {
        fuzzing_expect(read.source.width > 0 && read.source.width <= IMAGE_MOST_SIDE &&
                           read.source.height > 0 && read.source.height <= IMAGE_MOST_SIDE,
                       "an image that passes is within the limits");
        draw(&read);
        picture_free(&read);
    } else {
        fuzzing_expect_reason(&why);
    }
    buffer_free(&bytes);
    return 0;
}
