// A backup's zip. Its files are read, but not stored.
#include "backup_zip.h"
#include "fuzzing.h"

#include <unistd.h>

static file_path as_file(const uint8_t *data, size_t size) {
    static FILE *held;
    held = held ? held : tmpfile();
    fuzzing_expect(held && ftruncate(fileno(held), 0) == 0 &&
                       pwrite(fileno(held), data, size, 0) == (ssize_t)size,
                   "the input is written");
    return path_of("/dev/fd/%d", fileno(held));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    problem why = {0};
    backup_files all = {0};
    if (!backup_zip_read(as_file(data, size).text, &all, NULL, &why)) {
        fuzzing_expect(why.reason[0], "a refusal has a reason");
    }
    for (size_t i = 0; i < all.count; i++) {
        file_path framed = path_of("/%s/", all.items[i].name);
        fuzzing_expect(!strstr(framed.text, "/../") && !strstr(framed.text, "//") &&
                           !strpbrk(framed.text, "\\:"),
                       "no name leads out of the folder");
    }
    backup_files_free(&all);
    return 0;
}
