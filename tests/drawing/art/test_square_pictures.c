// From a file to the pixels of a square. The samples are red, green, blue and white quarters.
#include "codecs.h"
#include "disk.h"
#include "picture.h"
#include "picture_store.h"
#include "pixels.h"
#include "scratch.h"
#include "square_picture.h"
#include "testing.h"

#include <sys/resource.h>

#define SAMPLES TEST_DATA "/format-2/pictures/"

static buffer bytes_of(const char *path) {
    buffer bytes = {0};
    require(disk_read(path, IMAGE_MOST_BYTES, &bytes, &(problem){0}));
    return bytes;
}

// A letter for each, along the rows. It releases the image.
static phrase quarters_of(image *shown) {
    require(shown);
    phrase letters = {""};
    for (int i = 0; i < 4; i++) {
        uint32_t pixel = pixels_row(shown, shown->height * (1 + i / 2 * 2) /
                                               4)[shown->width * (1 + i % 2 * 2) / 4];
        letters.text[i] =
            "kbgcrmyw"[(pixel >> 23 & 1) << 2 | (pixel >> 15 & 1) << 1 | (pixel >> 7 & 1)];
    }
    image_release(shown);
    return letters;
}

// A PNG's goes just before its end, where some programs put it, and is read whatever its checksum.
static void write_turned(const char *path, const buffer *file, int orientation,
                         bool little_endian) {
    char big[] = "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char little[] = "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0\0";
    big[19] = little[18] = (char)orientation;
    bool png = file->bytes[1] == 'P';
    size_t at = png ? file->length - 12 : 2;
    buffer turned = {0};
    buffer_add_bytes(&turned, file->bytes, at);
    buffer_add_bytes(&turned, png ? "\0\0\0\32eXIf" : "\xFF\xE1\0\42Exif\0\0", png ? 8 : 10);
    buffer_add_bytes(&turned, little_endian ? little : big, sizeof big - 1);
    buffer_add(&turned, png ? "sums" : "");
    buffer_add_bytes(&turned, file->bytes + at, file->length - at);
    scratch_write_bytes(path, turned.bytes, turned.length);
    buffer_free(&turned);
}

static image *imported(const char *path, file_path *name) {
    require(square_picture_import(path, name, &(problem){0}));
    return square_picture_render(name->text, (point){32, 32}, false);
}

static void a_photo_comes_in_upright_however_it_was_held(void **state) {
    (void)state;
    static const char *const upright[] = {"rgbw", "grwb", "wbgr", "bwrg",
                                          "rbgw", "brwg", "wgbr", "gwrb"};
    for (int i = 0; i < 32; i++) {
        buffer file = bytes_of(i < 16 ? SAMPLES "quarters.jpg" : SAMPLES "quarters.png");
        write_turned("photo", &file, 1 + i % 16 / 2, i % 2);
        buffer_free(&file);
        file_path name;
        image *shown = imported("photo", &name);
        assert_int_equal(shown->width > shown->height, i % 16 < 8);
        assert_string_equal(quarters_of(shown).text, upright[i % 16 / 2]);
    }
}

static void each_kind_of_file_is_shrunk_alike_or_refused_when_cut_short(void **state) {
    (void)state;
    static const char *const names[] = {"quarters.png", "interlaced.png", "quarters.jpg",
                                        "progressive.jpg", "inks.jpg"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        buffer bytes = bytes_of(path_of(SAMPLES "%s", names[i]).text);
        picture read;
        problem why;
        for (int side = 8; side <= 40; side++) {
            require(picture_read("a", &bytes, side, &read, &why));
            assert_in_range(read.decoded->width, side / 2, side);
            assert_string_equal(quarters_of(read.decoded).text, "rgbw");
        }
        bytes.length -= 24;
        assert_false(picture_read("a", &bytes, 32, &read, &why));
        assert_contains(why.reason, "damaged or cut short");
        buffer_free(&bytes);
    }
}

static void write_large(const char *path, int width, int height,
                        void (*write)(const image *source, buffer *out)) {
    image *large = image_create(IMAGE_TRANSLUCENT, width, height);
    for (int i = 0; i < width * height; i++) {
        pixels_row(large, 0)[i] = 0xFFFF0000;
    }
    buffer bytes = {0};
    write(large, &bytes);
    scratch_write_bytes(path, bytes.bytes, bytes.length);
    buffer_free(&bytes);
    image_release(large);
}

static void a_large_photo_is_kept_small_and_once(void **state) {
    (void)state;
    write_large("photo.jpg", 8000, 400, jpeg_pixels_write);
    file_path name;
    assert_string_equal(quarters_of(imported("photo.jpg", &name)).text, "rrrr");
    image_release(imported("photo.jpg", &name));
    assert_int_equal(scratch_count_files(folders_user("pictures").text), 1);
    picture kept;
    problem why;
    require(picture_load(picture_store_path(name.text).text, 8000, &kept, &why));
    assert_int_equal(kept.decoded->width, 1000);
    picture_free(&kept);

    write_large("wide.jpg", 8193, 200, jpeg_pixels_write);
    assert_false(square_picture_import("wide.jpg", &name, &why));
    assert_contains(why.reason, "8192");
    scratch_write("photo.heic", "....ftypheic");
    assert_false(square_picture_import("photo.heic", &name, &why));
    assert_contains(why.reason, "save it as a JPEG");
}

static void a_photo_that_a_typed_board_names_is_shrunk_once(void **state) {
    (void)state;
    write_large("photo.png", 3000, 100, png_pixels_write);
    file_path photo = disk_real_path("photo.png");
    image_release(square_picture_render(photo.text, (point){64, 64}, false));
    file_path folder = folders_user("pictures/shrunk");
    disk_listing shrunk = disk_list(folder.text);
    require(shrunk.count == 1);
    buffer other = bytes_of(SAMPLES "quarters.png");
    scratch_write_bytes(path_join(folder.text, shrunk.names[0]).text, other.bytes, other.length);
    assert_string_equal(quarters_of(square_picture_render(photo.text, (point){64, 64}, false)).text,
                        "rgbw");
    buffer_free(&other);
    disk_listing_free(&shrunk);
}

static void a_drawing_keeps_its_colours_and_loses_its_margins(void **state) {
    (void)state;
    file_path name;
    assert_string_equal(quarters_of(imported(SAMPLES "pink.svg", &name)).text, "mmmm");
    assert_string_equal(quarters_of(square_picture_render(name.text, (point){32, 32}, true)).text,
                        "kkkk");
}

static void missing_and_damaged_ones_are_noted(void **state) {
    (void)state;
    buffer cut = bytes_of(SAMPLES "quarters.png");
    scratch_write_bytes("cut.png", cut.bytes, cut.length - 24);
    board_design *design = design_create("Mine", snl_board_classic());
    design_set_picture(design, 2, "gone.png");
    design_set_picture(design, 3, disk_real_path("cut.png").text);
    design_set_picture(design, 4, SAMPLES "quarters.png");
    square_pictures_check(design, &design->notes, NULL);
    require(design->notes.count == 2);
    assert_contains(design->notes.items[0].reason, "square 2 is missing");
    assert_contains(design->notes.items[1].reason, "square 3 cannot be used: the PNG is damaged");
    square_pictures_gather(design, &design->notes, NULL);
    assert_int_equal(design->picture_count, 1);
    assert_false(picture_store_is_outside(design_picture(design, 4)));
    design_destroy(design);
    buffer_free(&cut);
}

// The red quarter is full magenta and yellow, and the green one full cyan and yellow.
static void inks_have_the_colours_that_they_print_in(void **state) {
    (void)state;
    picture read;
    require(picture_load(SAMPLES "inks.jpg", 64, &read, &(problem){0}));
    const uint32_t *row = pixels_row(read.decoded, 2);
    assert_in_range(row[2] >> 16 & 255, 225, 245);
    assert_in_range(row[read.decoded->width - 3] >> 8 & 255, 150, 180);
    assert_in_range(row[read.decoded->width - 3] & 255, 65, 95);
    picture_free(&read);
}

// Both files hold the same noisy picture, so a scan that was misread would show.
static void a_progressive_photo_is_shrunk_as_a_plain_one_is(void **state) {
    (void)state;
    for (int side = 12; side <= 96; side += 12) {
        picture plain;
        picture progressive;
        require(picture_load(TEST_DATA "/photos/plain.jpg", side, &plain, &(problem){0}));
        require(
            picture_load(TEST_DATA "/photos/progressive.jpg", side, &progressive, &(problem){0}));
        int count = plain.decoded->stride * plain.decoded->height;
        require(count == progressive.decoded->stride * progressive.decoded->height);
        int apart = 0;
        for (int i = 0; i < count; i++) {
            apart += abs(((uint8_t *)plain.decoded->pixels)[i] -
                         ((uint8_t *)progressive.decoded->pixels)[i]);
        }
        assert_in_range(apart, 0, 3 * count);
        picture_free(&plain);
        picture_free(&progressive);
    }
}

static long peak_kibibytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

// A grey of 8,192 a side, with one bit for each block. In full they would take 128 MiB.
static void a_large_progressive_photo_is_not_held_whole(void **state) {
    (void)state;
    static const char TABLES[] = "\xFF\xC2\0\13\10\40\0\40\0\1\1\21\0"
                                 "\xFF\xC4\0\24\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                 "\xFF\xDA\0\10\1\1\0\0\0\0";
    buffer bytes = {0};
    buffer_add_bytes(&bytes, "\xFF\xD8\xFF\xDB\0\103\0", 7);
    buffer_printf(&bytes, "%64s", "");
    buffer_add_bytes(&bytes, TABLES, sizeof TABLES - 1);
    for (int i = 0; i < 1024 * 1024 / 8; i++) {
        buffer_add_bytes(&bytes, "", 1);
    }
    buffer_add(&bytes, "\xFF\xD9");
    long before = peak_kibibytes();
    picture read;
    require(picture_read("a", &bytes, SQUARE_PICTURE_SIDE, &read, &(problem){0}));
    assert_int_equal(read.decoded->width, 1024);
    picture_free(&read);
    buffer_free(&bytes);
    assert_in_range(peak_kibibytes() - before, 0, 48 << 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_photo_comes_in_upright_however_it_was_held),
        scratch_test(each_kind_of_file_is_shrunk_alike_or_refused_when_cut_short),
        scratch_test(a_large_photo_is_kept_small_and_once),
        scratch_test(a_photo_that_a_typed_board_names_is_shrunk_once),
        scratch_test(a_drawing_keeps_its_colours_and_loses_its_margins),
        scratch_test(missing_and_damaged_ones_are_noted),
        scratch_test(inks_have_the_colours_that_they_print_in),
        scratch_test(a_progressive_photo_is_shrunk_as_a_plain_one_is),
        scratch_test(a_large_progressive_photo_is_not_held_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
