#include "picture_store.h"

#include "disk.h"
#include "hash.h"
#include "image_check.h"

#include <inttypes.h>
#include <string.h>

bool picture_store_is_outside(const char *picture) {
    return picture[0] == '/' || (picture[0] && picture[1] == ':');
}

file_path picture_store_path(const char *picture) {
    return picture_store_is_outside(picture) ? path_of("%s", picture)
                                             : path_join(folders_user("pictures").text, picture);
}

static bool holds(const char *path, const buffer *bytes) {
    buffer kept = {0};
    bool same = disk_read(path, IMAGE_MOST_BYTES, &kept, &(problem){0}) &&
                kept.length == bytes->length && memcmp(kept.bytes, bytes->bytes, kept.length) == 0;
    buffer_free(&kept);
    return same;
}

// A picture that has been in a store keeps its name, however often it is sent on.
static file_path stem_for(const char *origin, const buffer *bytes) {
    uint64_t hash = hash_bytes(HASH_START, bytes->bytes, bytes->length);
    phrase ending = phrase_of("-%08" PRIx32, (uint32_t)(hash ^ hash >> 32));
    file_path stem = path_stem(origin);
    char *earlier = strstr(stem.text, ending.text);
    if (earlier) {
        *earlier = '\0';
    }
    return path_of("%s%s", path_safe_name(stem.text, "picture").text, ending.text);
}

bool picture_store_keep(const char *origin, const buffer *bytes, file_path *name, problem *why) {
    checked_image checked;
    if (!image_check(origin, bytes, &checked, why)) {
        return false;
    }
    svg_free(&checked.svg);
    const char *extension = checked.is_svg ? ".svg" : checked.is_jpeg ? ".jpg" : ".png";
    file_path stem = stem_for(origin, bytes);
    file_path folder = folders_user("pictures");
    file_path path = path_join(folder.text, path_of("%s%s", stem.text, extension).text);
    bool kept = holds(path.text, bytes) || disk_write_new(folder.text, stem.text, extension,
                                                          bytes->bytes, bytes->length, &path, why);
    *name = path_of("%s", path_name(path.text));
    return kept;
}
