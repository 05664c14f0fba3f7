#include "alloc.h"
#include "disk.h"
#include "fuzzing.h"
#include "theme.h"

static void expect_inside(const file_list *files, const char *folder) {
    for (int i = 0; i < files->count; i++) {
        fuzzing_expect(strncmp(files->paths[i], folder, strlen(folder)) == 0,
                       "a theme names only files in its own folder");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    file_path folder = disk_real_path(folders_shipped("themes/" THEME_DEFAULT).text);
    fuzzing_expect(folder.text[0], "the default theme is there");
    theme *look = alloc_zeroed(1, sizeof *look);
    utf8_copy(look->folder, sizeof look->folder, folder.text);
    problem why = {0};
    if (theme_apply(look, &bytes, &why)) {
        for (int i = 0; i < SPRITE_COUNT; i++) {
            expect_inside(&look->sprites[i], folder.text);
        }
        for (int i = 0; i < THEME_SOUND_COUNT; i++) {
            expect_inside(&look->sounds[i], folder.text);
        }
    } else {
        fuzzing_expect_reason(&why);
    }
    char name[THEME_NAME_BYTES] = "";
    theme_peek_name(&bytes, name);
    fuzzing_expect(utf8_is_valid(name), "a theme's name is UTF-8");
    theme_destroy(look);
    buffer_free(&bytes);
    return 0;
}
