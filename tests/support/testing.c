#include "testing.h"

#include <math.h>
#include <stdio.h>

void testing_assert_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

void testing_assert_near(double actual, double expected, double within, const char *file,
                         int line) {
    if (!(fabs(actual - expected) <= within)) {
        print_error("%.17g is not within %g of %.17g\n", actual, within, expected);
        _fail(file, line);
    }
}

char *testing_read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    require(file);
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    require(text);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}
