#include "folders.h"

#include "alloc.h"
#include "disk.h"
#include "system.h"

#define FOLDER_NAME "snakes-and-ladders"

static file_path within(const char *folder, const char *inside) {
    return *inside ? path_join(folder, inside) : path_of("%s", folder);
}

file_path folders_shipped(const char *inside) {
    static const char *const layouts[] = {
        ("../share/" FOLDER_NAME), // an install, or the build tree
        "assets",                  // the Windows zip
        "../Resources",            // a macOS bundle
    };
    file_path program = system_program_path();
    for (size_t i = 0; program.text[0] && i < COUNT_OF(layouts); i++) {
        file_path folder =
            disk_real_path(path_join(path_folder(program.text).text, layouts[i]).text);
        if (disk_kind_of(path_join(folder.text, "boards").text) == DISK_FOLDER) {
            return within(folder.text, inside);
        }
    }
    return (file_path){""};
}

file_path folders_user(const char *inside) {
    return within(path_join(system_data_folder().text, FOLDER_NAME).text, inside);
}
