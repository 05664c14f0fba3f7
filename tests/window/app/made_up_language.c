#include "made_up_language.h"

#include "testing.h"

#include <stdio.h>

const char made_up_code[] = "xx";

static int plural_form(unsigned long long count) {
    return count != 1;
}

const language *made_up_language(void) {
    static language made = {made_up_code, "Made up", "Made up", false, plural_form, {0}};
    static buffer file;
    if (!file.length) {
        // NOLINTNEXTLINE(cert-env33-c): the command is fixed
        FILE *pipe =
            popen("cd '" SOURCE_ROOT "' && tools/translations template | "
                  "awk -f tests/window/app/lengthen.awk | msgfmt --endianness=little -o - -",
                  "r");
        require(pipe);
        char bytes[4096];
        for (size_t length; (length = fread(bytes, 1, sizeof bytes, pipe));) {
            buffer_add_bytes(&file, bytes, length);
        }
        require(pclose(pipe) == 0 && catalogue_open(&made.sentences, &file));
    }
    return &made;
}
