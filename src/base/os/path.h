// Paths as text. Nothing here touches the disk.
#ifndef PATH_H
#define PATH_H

#include "problem.h"

// Passed by value, like a phrase. One that would not fit is empty, which names no file.
typedef struct file_path {
    char text[PATH_BYTES];
} file_path;

PRINTF_LIKE(1) file_path path_of(const char *format, ...);
// Empty when `folder` is.
file_path path_join(const char *folder, const char *name);
// "." for a path with no folder in it.
file_path path_folder(const char *path);
// The last part, and that without its extension.
const char *path_name(const char *path);
file_path path_stem(const char *path);
// `extension` includes its dot. Letter case does not count.
bool path_has_extension(const char *path, const char *extension);
// Whether Windows takes that name for a device, whatever extension follows.
bool path_is_device(const char *stem);
// A short name, without an extension, that is safe on every system whatever `text` contains.
// It is `fallback` when the text has no letters or digits.
phrase path_safe_name(const char *text, const char *fallback);

#endif
