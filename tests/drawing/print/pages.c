#include "pages.h"

#include "disk.h"
#include "testing.h"

buffer pages_print(const board_design *design, print_choices choices, const char *name) {
    problem why;
    art *look = art_load(NULL, &why);
    require(look);
    require(print_design(&(print_order){design, look, choices}, name, NULL, &why));
    art_release(look);
    buffer bytes = {0};
    require(disk_read(name, 64 << 20, &bytes, &why));
    return bytes;
}

buffer pages_read(const char *command) {
    enum { FIRST_MARK = 0x202A, LAST_MARK = 0x202E };
    // NOLINTNEXTLINE(cert-env33-c): the commands are the tests' own
    assert_int_equal(system(phrase_of("%s >read.txt", command).text), 0);
    problem why;
    buffer raw = {0};
    buffer text = {0};
    require(disk_read("read.txt", 16 << 20, &raw, &why));
    bool after_blank = false;
    for (const char *at = buffer_text(&raw); *at;) {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        bool blank = letter <= ' ';
        if ((letter < FIRST_MARK || letter > LAST_MARK) && !(blank && after_blank)) {
            buffer_add_bytes(&text, blank ? " " : start, (size_t)(at - start));
            after_blank = blank;
        }
    }
    buffer_free(&raw);
    return text;
}

int pages_count_in(const buffer *bytes, const char *part) {
    int count = 0;
    for (size_t i = 0; i + strlen(part) <= bytes->length; i++) {
        count += bytes->bytes[i] == part[0] && memcmp(bytes->bytes + i, part, strlen(part)) == 0;
    }
    return count;
}

board_design *pages_wordy_board(const char *name, const char *const *labels, size_t count) {
    static const snl_jump JUMPS[] = {{4, 15}, {16, 31}, {25, 35}, {8, 6}, {13, 3}, {33, 23}};
    board_design *design = design_create(name, snl_board_create(36, JUMPS, 6, NULL));
    for (int square = 2; square < 36; square++) {
        design_set_label(design, square, labels[(size_t)(square - 2) % count]);
    }
    return design;
}
