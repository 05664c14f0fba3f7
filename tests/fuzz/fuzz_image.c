// The check that a theme's SVG and PNG files pass before any decoder sees them.
#include "fuzzing.h"
#include "theme_image.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    theme_image checked;
    if (theme_image_check("fuzz.svg", &bytes, &checked, &why)) {
        fuzzing_expect(checked.width > 0 && checked.width <= THEME_IMAGE_MOST_SIDE &&
                           checked.height > 0 && checked.height <= THEME_IMAGE_MOST_SIDE &&
                           isfinite(checked.left) && isfinite(checked.top),
                       "an image that passes is within the limits");
        buffer_free(&checked.bytes);
    } else {
        fuzzing_expect_reason(&why);
    }
    buffer_free(&bytes);
    return 0;
}
