#include "litter.h"

#include "alloc.h"
#include "board_file.h"
#include "cases.h"
#include "disk.h"
#include "scratch.h"
#include "testing.h"

#include <sys/stat.h>

static void write_random_board(snl_generator *random, buffer *text) {
    static const char *const LABELS[] = {"Shared a toy", "%s%n", "<svg> & \"#;=\"", "साँप سلم",
                                         "Averyveryveryveryveryveryverylongword and a few more"};
    board_design *design = design_create("Random", cases_random_board(random, 30));
    design->rules = cases_random_rules(random);
    design->columns = cases_random(random, 2, 9);
    for (int labels = cases_random(random, -2, 3); labels > 0; labels--) {
        int square = cases_random(random, 1, design_squares(design));
        design_set_label(design, square, LABELS[cases_random(random, 0, COUNT_OF(LABELS) - 1)]);
    }
    board_file_write(design, text);
    design_destroy(design);
}

static void write_awkward_board(snl_generator *random, buffer *text) {
    static const char *const BOARDS[] = {
        "[board]\nsquares = 4\ncolumns = 100\n[rules]\nsides = 2\nbump = yes\nfinish = all\n",
        "[board]\nsquares = 1024\ncolumns = 2\n[jumps]\n2 = 1020\n1023 = 1\n",
        "[board]\nsquares = 300\ncolumns = 100\n[jumps]\n3 = 290\n[rules]\nsides = 100\n",
        "[board]\nsquares = 1025\n",
        "[snakes]\n11 = 1\n12 = 1\n13 = 1\n14 = 1\n15 = 1\n16 = 1\n",
        "[jumps]\n5 = 9\n9 = 5\n",
        "",
    };
    buffer_add(text, BOARDS[cases_random(random, 0, COUNT_OF(BOARDS) - 1)]);
}

static void write_theme(snl_generator *random, buffer *text) {
    int squares = cases_random(random, 0, 0xFFFFFF);
    buffer_printf(text,
                  "[theme]\nname = Dropped\n[board]\nsquares = #%06x\n[words]\nup = %%s {square}\n",
                  (unsigned)squares);
}

static void spoil(snl_generator *random, buffer *text) {
    size_t at = (size_t)cases_random(random, 0, (int)text->length - 1);
    if (cases_random(random, 0, 1)) {
        text->length = at;
    } else {
        text->bytes[at] = (char)snl_generator_next(random);
    }
}

file_path litter_make(snl_generator *random) {
    buffer text = {0};
    problem absent;
    phrase copy;
    const char *name = "dropped.board";
    const char *dropped = name;
    int kind = cases_random(random, 0, 15);
    if (kind < 5) {
        write_random_board(random, &text);
    } else if (kind < 7) {
        write_awkward_board(random, &text);
    } else if (kind < 10) {
        dropped = name = "dropped.game";
        disk_read(folders_user("saves/current.game").text, 16 << 20, &text, &absent);
    } else if (kind == 10) {
        mkdir("dropped theme", 0700);
        name = "dropped theme/theme.ini";
        dropped = cases_random(random, 0, 1) ? name : "dropped theme";
        write_theme(random, &text);
    } else if (kind > 11) {
        static const char *const SAMPLES[] = {
            "format-3/sums.homework",     "format-3/lesson.game",
            "format-3/table.game",        "format-3/nudges.game",
            "format-2/pictures.snlboard", "questions/template.xlsx",
            "questions/gift.txt",         "photos/plain.jpg"};
        file_path sample =
            path_join(TEST_DATA, SAMPLES[cases_random(random, 0, COUNT_OF(SAMPLES) - 1)]);
        require(disk_read(sample.text, 16 << 20, &text, &absent));
        copy = phrase_of("%s", path_name(sample.text));
        dropped = name = copy.text;
    } else {
        return path_join(disk_real_path(".").text, cases_random(random, 0, 1) ? "absent" : "data");
    }
    if (text.length > 0 && cases_random(random, 0, 4) == 0) {
        spoil(random, &text);
    }
    scratch_write_bytes(name, buffer_text(&text), text.length);
    buffer_free(&text);
    return disk_real_path(dropped);
}
