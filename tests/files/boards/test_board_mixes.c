// A board written in any mix of the forms gives that board or a message, and never another board.
#include "alloc.h"
#include "board_file.h"
#include "cases.h"
#include "samples.h"
#include "testing.h"

enum { ROUNDS = 4000, MOST_IN_A_GROUP = 3 };

typedef struct writer {
    snl_generator random;
    buffer text;
    bool is_careless; // it also does what no form allows, which must not go unsaid
    bool has_section;
    uint32_t zero; // of its digits
} writer;

static bool one_in(writer *pen, int count) {
    return cases_random(&pen->random, 1, count) == 1;
}

static const char *pick_from(writer *pen, const char *const *choices, size_t count) {
    return choices[cases_random(&pen->random, 0, (int)count - 1)];
}

#define pick(pen, ...)                                                                             \
    pick_from(pen, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

static void put(writer *pen, const char *text) {
    buffer_add(&pen->text, text);
}

static void put_number(writer *pen, int number) {
    if (number >= 10) {
        put_number(pen, number / 10);
    }
    char bytes[UTF8_MAX_BYTES];
    buffer_add_bytes(&pen->text, bytes, utf8_encode(pen->zero + (uint32_t)(number % 10), bytes));
}

static void put_pair(writer *pen, snl_jump jump, const char *mark, bool swapped) {
    put_number(pen, swapped ? jump.to : jump.from);
    put(pen, mark);
    put_number(pen, swapped ? jump.from : jump.to);
}

static const char *any_mark(writer *pen) {
    return pick(pen, " = ", ":", ",", ";", "-", " -> ", "→", " to ", "\t", " ", "\u00A0-\u00A0");
}

static void end_line(writer *pen) {
    put(pen, pick(pen, "\n", "\n", "\r\n", "\r", "\n\n", "\n,,\n", "\n# 1-2\n", "\n; hello\n"));
}

static const char *kind_name(writer *pen, bool up) {
    return up ? pick(pen, "Ladder", "L", "LADDER") : pick(pen, "Snake", "s", "C", "chute");
}

static const char *kinds_name(writer *pen, bool up) {
    return up ? pick(pen, "Ladders", "ladders") : pick(pen, "Snakes", "CHUTES");
}

static void put_heading(writer *pen, const char *name) {
    int style = cases_random(&pen->random, 0, 2);
    buffer_printf(&pen->text, style == 0 ? "[%s]" : style == 1 ? "%s:" : "  %s", name);
    end_line(pen);
    pen->has_section = true;
}

// Each of these writes some jumps that all go the same way.

static void under_a_heading(writer *pen, const snl_jump *jumps, int count, bool up) {
    bool loses_heading = pen->is_careless && one_in(pen, 2);
    if (loses_heading) {
        buffer_printf(&pen->text, "My %s\n", kinds_name(pen, up));
    } else {
        put_heading(pen, one_in(pen, 3) ? "jumps" : kinds_name(pen, up));
    }
    bool shares_line = one_in(pen, 2);
    for (int i = 0; i < count; i++) {
        put_pair(pen, jumps[i], shares_line ? pick(pen, "-", " to ", "=", " ") : any_mark(pen),
                 loses_heading);
        if (shares_line && i + 1 < count) {
            put(pen, pen->is_careless ? pick(pen, " ", " and ", "; then ", " / ", ", or ")
                                      : pick(pen, ",", ", ", ";", " ; "));
        } else {
            put(pen, pick(pen, "", "", " # 3", " ; mine", ",,"));
            end_line(pen);
        }
    }
}

static void on_the_heading(writer *pen, const snl_jump *jumps, int count, bool up) {
    put(pen, pen->is_careless ? pick(pen, "The ", "1. ", "; ", "") : "");
    put(pen, kinds_name(pen, up));
    put(pen, pen->is_careless ? pick(pen, " at ", " ; ", " (", ": ") : pick(pen, ": ", ":", " = "));
    for (int i = 0; i < count; i++) {
        put(pen, i ? pick(pen, ", ", "; ", ",") : "");
        put_pair(pen, jumps[i], pick(pen, "-", " to ", "->"), one_in(pen, 2));
    }
    end_line(pen);
}

static void naming_the_kind(writer *pen, const snl_jump *jumps, int count, bool up) {
    for (int i = 0; i < count; i++) {
        put(pen, kind_name(pen, up));
        put(pen, pen->is_careless ? pick(pen, " at ", " no. ", "? ") : pick(pen, "", " ", ": "));
        put_pair(pen, jumps[i], any_mark(pen), one_in(pen, 2));
        if (i + 1 < count && one_in(pen, 2)) {
            put(pen, pick(pen, ",", "; "));
        } else {
            end_line(pen);
        }
    }
}

static void as_a_table(writer *pen, const snl_jump *jumps, int count, bool up) {
    const char *mark = pick(pen, ",", ";", "\t");
    bool typed = one_in(pen, 3);
    bool noted = one_in(pen, 2);
    bool swapped = one_in(pen, 2);
    bool by_ends = !typed && one_in(pen, 2);
    const char *from = !by_ends ? pick(pen, "From", "start") : up ? "bottom" : "Head";
    const char *to = !by_ends ? pick(pen, "To", "END") : up ? "top" : "Tail";
    if (pen->has_section || pen->text.length) {
        put_heading(pen, one_in(pen, 2) ? "jumps" : kinds_name(pen, up));
    }
    buffer_printf(&pen->text, "%s%s%s%s%s%s%s", typed ? "Type" : "", typed ? mark : "",
                  swapped ? to : from, mark, swapped ? from : to, noted ? mark : "",
                  noted ? "Notes" : "");
    end_line(pen);
    for (int i = 0; i < count; i++) {
        buffer_printf(&pen->text, "%s%s", typed ? kind_name(pen, up) : "", typed ? mark : "");
        put_pair(pen, jumps[i], mark, typed ? one_in(pen, 2) : swapped);
        put(pen, noted ? mark : "");
        put(pen, noted ? pick(pen, "", "by the pond", "12", "\"yes, 2; no\"") : "");
        end_line(pen);
    }
}

static void put_jumps(writer *pen, const snl_board *board) {
    static void (*const forms[])(writer *, const snl_jump *, int, bool) = {
        under_a_heading, on_the_heading, naming_the_kind, as_a_table};
    const snl_jump *jumps = snl_board_jumps(board);
    int total = (int)snl_board_jump_count(board);
    for (int first = 0, count; first < total; first += count) {
        bool up = jumps[first].to > jumps[first].from;
        for (count = 1; count < MOST_IN_A_GROUP && first + count < total; count++) {
            if ((jumps[first + count].to > jumps[first + count].from) != up) {
                break;
            }
        }
        forms[cases_random(&pen->random, 0, COUNT_OF(forms) - 1)](pen, jumps + first, count, up);
    }
}

static void put_size(writer *pen, const board_design *design) {
    if (pen->has_section || one_in(pen, 2)) {
        put_heading(pen, "Board");
    }
    put(pen, pen->is_careless ? pick(pen, "Board size", "size", "sqares")
                              : pick(pen, "squares", "Size", "SQUARES"));
    put(pen, pen->is_careless ? pick(pen, " ", " is ", ": ") : pick(pen, " = ", ": ", ",", "\t"));
    put_number(pen, design_squares(design));
    put(pen, pick(pen, "\ncolumns = ", "; columns: ", " # all\r\nColumns;"));
    put_number(pen, design->columns);
    end_line(pen);
}

static void put_labels(writer *pen, const board_design *design) {
    bool as_table = one_in(pen, 2);
    if (as_table) {
        put(pen, "Square,Label\n");
    } else {
        put_heading(pen, "labels");
    }
    put_number(pen, 2);
    buffer_printf(&pen->text, as_table ? ",\"%s\"" : " = %s", design_label(design, 2));
    end_line(pen);
}

static void put_text(writer *pen, const board_design *design) {
    put(pen, pick(pen, "", "", "\uFEFF", "Snakes and Ladders\n", "Our game: class 3\n"));
    bool size_comes_first = one_in(pen, 2);
    if (size_comes_first) {
        put_size(pen, design);
    }
    put_jumps(pen, design->board);
    put_labels(pen, design);
    if (!size_comes_first) {
        pen->has_section = true;
        put_size(pen, design);
    }
}

static void put_json(writer *pen, const board_design *design) {
    buffer_printf(&pen->text, "{\"%s\": %d,\n\"columns\": %d, \"labels\": {\"2\": \"%s\"}",
                  pick(pen, "size", "squares"), design_squares(design), design->columns,
                  design_label(design, 2));
    for (int up = 0; up < 2; up++) {
        int style = cases_random(&pen->random, 0, 3);
        const char *comma = "";
        buffer_printf(&pen->text, ",\n\"%s\": %s", kinds_name(pen, up), style ? "[" : "{");
        for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
            snl_jump jump = snl_board_jumps(design->board)[i];
            if ((jump.to > jump.from) == up) {
                buffer_printf(&pen->text,
                              style == 0   ? "%s\"%d\": %d"
                              : style == 1 ? "%s[%d, %d]"
                              : style == 2 ? "%s{\"from\": %d, \"to\": %d}"
                                           : "%s{\"start\": %d, \"end\": %d}",
                              comma, jump.from, jump.to);
                comma = ", ";
            }
        }
        put(pen, style ? "]" : "}");
    }
    put(pen, "}");
}

static phrase as_written(board_design *design) {
    buffer text = {0};
    free(design->remarks); // which are no part of the board
    design->remarks = NULL;
    board_file_write(design, &text);
    phrase whole = phrase_of("%s", text.bytes);
    assert_int_equal(strlen(whole.text), text.length);
    buffer_free(&text);
    return whole;
}

static void try_mixes(uint64_t seed, bool is_careless) {
    static const uint32_t zeros[] = {'0', '0', '0', U'٠', U'०', U'０'};
    writer pen = {.random = {seed}};
    for (int round = 0; round < ROUNDS; round++) {
        board_design *design = design_create("mine.v2", cases_random_board(&pen.random, 30));
        design->columns = cases_random(&pen.random, DESIGN_MIN_COLUMNS, 9);
        design_set_label(design, 2, pick(&pen, "Ladder 5 to 19", "4-16; 7-21", "size: 9", "a, #b"));
        pen = (writer){.random = pen.random, .is_careless = is_careless};
        pen.zero = zeros[round % (int)COUNT_OF(zeros)];
        (one_in(&pen, 8) ? put_json : put_text)(&pen, design);

        problem why = {0};
        board_design *read = samples_parse_board(pen.text.bytes, &why);
        bool is_same = read && strcmp(as_written(read).text, as_written(design).text) == 0;
        bool is_said = read ? read->notes.count > 0 : why.line > 0;
        if (!is_same && !(is_careless && is_said)) {
            fail_msg("round %d: %s\n%s", round,
                     read ? as_written(read).text : problem_describe(&why).text, pen.text.bytes);
        }
        design_destroy(read);
        design_destroy(design);
        buffer_free(&pen.text);
    }
}

static void every_mix_of_the_forms_gives_that_board(void **state) {
    (void)state;
    try_mixes(1, false);
}

static void a_careless_mix_gives_that_board_or_a_message(void **state) {
    (void)state;
    try_mixes(2, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mix_of_the_forms_gives_that_board),
        cmocka_unit_test(a_careless_mix_gives_that_board_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
