// Every way that people and spreadsheets write a board reads as the clean file does.
#include "alloc.h"
#include "board_file.h"
#include "cases.h"
#include "disk.h"
#include "samples.h"
#include "testing.h"

static board_design *parse(const char *text) {
    problem why;
    board_design *design = samples_parse_board(text, &why);
    if (!design) {
        fail_msg("%s\n%s", text, problem_describe(&why).text);
    }
    require(design);
    return design;
}

static void assert_reads_as(const char *text, const char *clean) {
    board_design *typed = parse(text);
    board_design *expected = parse(clean);
    samples_assert_same_design(typed, expected);
    design_destroy(typed);
    design_destroy(expected);
}

static void everything_is_optional(void **state) {
    (void)state;
    board_design *design = parse("[board]");
    assert_string_equal(design->name, "mine.v2");
    assert_int_equal(design_squares(design), 100);
    assert_int_equal(design->columns, 10);
    design_destroy(design);
    assert_reads_as("[board]\nsquares = 26\nname =", "[board]\nsquares = 26\ncolumns = 6");
}

static void a_released_title_may_be_the_name_of_a_later_section(void **state) {
    (void)state;
    const char *const titles[] = {"Questions", "Specials:", "PRINT", "Pictures"};
    const char *const lists[] = {"5,19\n23,7", "\n5 to 19\n23 -> 7", "From,To\n5,19\n23,7"};
    for (int i = 0; i < 12; i++) {
        assert_reads_as(phrase_of("%s\n%s", titles[i / 3], lists[i % 3]).text, "5=19\n23=7");
    }
    assert_reads_as("Specials\n5, miss a turn", "[specials]\n5 = miss a turn");
}

static void saved_by_other_programs(void **state) {
    (void)state;
    board_design *clean =
        parse("[board]\nname = Café Tiny\nsquares = 20\ncolumns = 5\n[jumps]\n3 = 11\n"
              "17 = 4\n[labels]\n3 = Shared a toy; said #1\n[rules]\n"
              "overshoot = bounce\nagain = yes\n");
    assert_string_equal(design_label(clean, 3), "Shared a toy; said #1");
    assert_int_equal(snl_board_jump_from(clean->board, 17), 4);
    assert_true(clean->rules.again && clean->rules.overshoot == SNL_OVERSHOOT_BOUNCE);
    disk_listing files = disk_list(TEST_DATA "/typed");
    assert_true(files.count >= 3);
    for (size_t i = 0; i < files.count; i++) {
        problem why;
        board_design *typed =
            board_file_read(path_join(TEST_DATA "/typed", files.names[i]).text, &why);
        samples_assert_same_design(typed, clean);
        design_destroy(typed);
    }
    disk_listing_free(&files);
    design_destroy(clean);
}

static void big_endian_utf16_with_a_surrogate_pair(void **state) {
    (void)state;
    buffer bytes = {0};
    buffer_add_bytes(&bytes, "\xFE\xFF", 2);
    for (const char *letter = "[board]\rname="; *letter; letter++) {
        buffer_add_bytes(&bytes, (char[]){0, *letter}, 2);
    }
    buffer_add_bytes(&bytes, "\xD8\x3D\xDC\x0D", 4);
    problem why;
    board_design *design = board_file_parse("x", &bytes, &why);
    require(design);
    assert_string_equal(design->name, "🐍");
    design_destroy(design);
    bytes.length--;
    assert_null(board_file_parse("x", &bytes, &why));
    assert_int_equal(why.line, 2);
    buffer_free(&bytes);
}

static void marks_between_two_squares(void **state) {
    (void)state;
    static const char *const rows[] = {
        "3=11",       "3:11",         "3,11",        "3;11",        "3-11",
        "3->11",      "3→11",         "3 to 11",     "3 TO 11",     "3\t11",
        "3 11",       "3 - 11",       "3 – 11",      "3 ; 11",      "3, 11,,",
        "3;11;",      "\"3\",\"11\"", "3 = '11'",    "3 = “11”",    "3\u00A0=\u00A011",
        "3.0,11.0",   "03 = +11",     "3 = 11 # up", "3;11 ; 8 up", "3 = 11;up",
        "\"3 = 11\"", "\t 3 = 11 \t", "3 = 11\n3,11"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_reads_as(phrase_of("[ladders]\n%s", rows[i]).text, "[jumps]\n3 = 11");
        assert_reads_as(rows[i], "[jumps]\n3 = 11");
    }
}

static void headings_titles_and_lists(void **state) {
    (void)state;
    static const char *const texts[] = {
        "[LADDERS]\r3 = 11\r[ Chutes ] # down\r17 = 4\r",
        "Ladders:\n3 = 11\n  snakes\n17 = 4",
        "\uFEFF3 little pigs: a game\n=== 2024 ===\n\n; note\n[jumps]\n3 = 11\n# 5 = 9\n17 = 4",
        "Snakes and Ladders\nName:\n[snakes]\n17 = 4\n[ladders]\n3 = 11\n[snakes]\n17 = 4",
        "Dice, snakes and ladders\nRoom 12\n[jumps]\n3 = 11\n17 = 4",
        "Title: Tiny\nGame: Snakes\n[jumps]\n3 = 11\n17 = 4",
        "Start\tGoes to\n3\t11\n17\t4",
        "Start,End\n3,11\n,\n\n17,4\n",
        "Von;Nach\n;\n3;11\n17;4",
        "[jumps]\nSquare,Square\n3,11\n17,4",
        "head,tail\n3,11\n17,4",
        "to,from\n11,3\n4,17",
        "5th birthday board\n\"From square\",\"To square\"\n3,11\n\"\",\"\"\n17,4",
        "Made in 2024-25\n3 11\n17 4",
        "[ladders]\nfoot,top\n3,11\n[snakes]\nhead,tail\n17,4",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_reads_as(texts[i], "[jumps]\n3 = 11\n17 = 4");
    }
}

static void kinds_tables_and_json(void **state) {
    (void)state;
    static const char *const texts[] = {
        "Ladders: 4-16, 7-21\nSnakes:\n23-9",
        "[board]\nLadders = 4-16,\n  7-21\n[snakes] 23 = 9",
        "Ladders;4-16;7-21\nSnakes;23;9",
        "Ladders: 16-4; 7-21; Snakes: 9-23",
        "[snakes]\nLadder from 16 to 4\nl 7 21\n23 to 9",
        "4-16; 7-21, 23-9",
        "4,16; 7,21, 23,9",
        "4,16,by the pond\n21,7,ladder\n9-23 snake",
        ",4,16\n,7,21\n,23,9",
        ";From;To\n;4;16\n;7;21\n;23;9",
        "From,To,Note\n4,16,\"by the\n\npond, \"\"left\"\"\"\n7,21,a 6\" one\n23,9",
        "From,To,Length\n4,16,12\n7,21,14\n23,9,-14",
        "No,Note,To,From\n1,\"a, b\",16,4\n2,,21,7\n3,c,9,23",
        "Name,From,To\nAnn,4,16\nBo,7,21\nCy,23,9",
        "From\tTo\tKind\n16\t4\tL\n7\t21\n9\t23\tChute",
        "Foot,Top\n4,16\n7,21\nSnake tail,Snake head\n9,23",
        "[ladders]\ntop,bottom\n16,4\n21,7\n[snakes]\ntop,bottom\n23,9",
        "Snake start\tSnake end\tLadder start\tLadder end\n23\t9\t4\t16\n\t\t7\t21",
        "٤ = ١٦\n७-२१\n２３，９",
        "[[4, 16], [7, 21], [23, 9]]",
        "{\"4\": 16, \"7\": \"21\", \"23\": 9.0}",
        "{\"Ladders\": [{\"end\": 16, \"start\": 4}, [7, 21]], \"chutes\": {\"23\": 9}}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_reads_as(texts[i], "[jumps]\n4 = 16\n7 = 21\n23 = 9");
    }
}

static void settings_and_labels_without_their_headings(void **state) {
    (void)state;
    static const char *const texts[] = {
        "Name: A; b\nsize = ३६; columns = 4\nSquare,Label\n3,Yes, ४",
        "Name = A; b\nSize,36\nColumns,4\nNumber,Square,Text\n1,3,\"Yes, ४\"",
        "name,A; b\nsquares,36\ncolumns,4\nLabel,Square,Note\n\"Yes, ४\",३,mine",
        "{\"name\": \"A; b\", \"size\": 36, \"columns\": 4, \"labels\": {\"3\": \"Yes, ४\"}}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_reads_as(texts[i],
                        "[board]\nname = A; b\nsquares = 36\ncolumns = 4\n[labels]\n3 = Yes, ४");
    }
}

static void files_as_they_were_sent_in(void **state) {
    (void)state;
    static const char two[] = "5 19\n23 7";
    static const char three[] = "5 19\n23 7\n31 12";
    static const char small[] = "[board]\nsquares = 36\n[jumps]\n5 19\n23 7";
    static const char *const files[][2] = {
        {"jump-as-title.txt", two}, {"objects.json", two},       {"list-on-heading.txt", three},
        {"lettered.txt", three},    {"notes-column.csv", three}, {"one-line.txt", three},
        {"semicolon.txt", three},   {"type-column.csv", three},  {"setting-under-title.txt", small},
        {"size.yaml", small},       {"plain.json", small},       {"tail-head.csv", "23 7\n31 12"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *text = testing_read_file(path_join(TEST_DATA "/forms", files[i][0]).text);
        assert_reads_as(text, files[i][1]);
        board_design *design = parse(text);
        assert_int_equal(design->notes.count, 0);
        design_destroy(design);
        free(text);
    }
}

static void what_is_passed_over_is_harmless_or_said(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *note; // NULL for none
    } files[] = {
        {"My snakes\n9,27", 1, "\"My snakes\" was passed over as a title; write [snakes]"},
        {"Fun\nBoard of 36\n[jumps]", 2, "\"Board of 36\" was passed over"},
        {"Ladders 2024-25\n[jumps]", 1, "as a title"},
        {"Size: 10 x 10\n[jumps]", 1, "as a title"},
        {"Size: large\n[jumps]", 1, "as a title"},
        {"Overshoot bounce\n[jumps]", 1, "as a title"},
        {"4-16; 7-2l", 1, "\"7-2l\" was passed over as a comment"},
        {"4-16\n; 7-21", 2, "as a comment"},
        {"7-23 ; a snake", 1, "as a comment"},
        {"[ladders] ; 4-16", 1, "as a comment"},
        {"[board]\nsquares = 36; 4-16", 2, "as a comment"},
        {"7,23,S", 1, "as a remark"},
        {"From,To,Note\n4,16,7-21", 2, "as a remark"},
        {"tail,head\n7,23\n31,12", 1, "both up and down"},
        {"top,bottom\n19,5", 1, "ends of ladders"},
        {"From,To,Label\n4,16,Kind", 1, "column of labels"},
        {"[board]\nname = Caf\xE9", 0, "Windows-1252"},
        {"Snakes and ladders\n# 7-21, snakes\n4-16 ; a long one\n;;\n5-9 # 2", 0, NULL},
        {"From,To,Note\n4,16,ladder for year 2", 0, NULL},
        {"[board]\nname = Room 12; 4-16\n[labels]\n3 = Snakes; 2", 0, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        board_design *design = parse(files[i].text);
        if (design->notes.count != (files[i].note != NULL)) {
            fail_msg("%zu notes for:\n%s", design->notes.count, files[i].text);
        }
        if (files[i].note) {
            assert_contains(design->notes.items[0].reason, files[i].note);
            assert_int_equal(design->notes.items[0].line, files[i].line);
        }
        design_destroy(design);
    }
}

static void settings_in_any_spelling(void **state) {
    (void)state;
    assert_reads_as("[Rules]\nCHAIN: Off # no\nchain = false\nbump\t=\t'TRUE'\nsides = 8;eight\n"
                    "Dice = \"Pick\" ; one\nsides = 08\nstart = off\nagain=on\n[board]\nformat = 1",
                    "[rules]\nchain = no\nbump = yes\nsides = 8\ndice = pick\nagain = yes");
}

static void labels_are_text(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {"3 = No. #1; a = b: c", "No. #1; a = b: c"},
        {"3: #1", "#1"},
        {"3 = ;)", ";)"},
        {"3 = 11", "11"},
        {"3 to be kind", "to be kind"},
        {"3 - Kind", "Kind"},
        {"3 -ing", "-ing"},
        {"3\t- a dash", "- a dash"},
        {"3 = Yes, and no,", "Yes, and no,"},
        {"3,\"Said \"\"hi\"\", twice\",,", "Said \"hi\", twice"},
        {"3 = \"Said \"hi\" twice\"", "Said \"hi\" twice"},
        {"3 = \"Stop\" means \"wait\"", "\"Stop\" means \"wait\""},
        {"3 = 'Ann's toy'", "Ann's toy"},
        {"3 = 'the boys' toy'", "the boys' toy"},
        {"3 = \"C:\\new\\u{zz}\"", "C:\\new\\u{zz}"},
        {"3 = a\u00A0b\n3 = \"a b\"", "a b"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        board_design *design = parse(phrase_of("[labels]\n%s", rows[i][0]).text);
        assert_string_equal(design_label(design, 3), rows[i][1]);
        design_destroy(design);
    }
}

static void written_boards_read_back_the_same(void **state) {
    (void)state;
    snl_generator random = {1};
    for (int round = 0; round < 500; round++) {
        board_design *design = design_create("", cases_random_board(&random, 40));
        design->rules = cases_random_rules(&random);
        design->columns = cases_random(&random, DESIGN_MIN_COLUMNS, DESIGN_MAX_COLUMNS);
        samples_awkward_text(&random, design->name, DESIGN_TEXT_LETTERS);
        for (int square = 1; square <= design_squares(design); square++) {
            char label[DESIGN_TEXT_BYTES];
            samples_awkward_text(&random, label, DESIGN_TEXT_LETTERS);
            design_set_label(design, square, label);
        }
        buffer text = {0};
        board_file_write(design, &text);
        board_design *again = parse(text.bytes);
        samples_assert_same_design(again, design);
        buffer_free(&text);
        design_destroy(again);
        design_destroy(design);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_optional),
        cmocka_unit_test(a_released_title_may_be_the_name_of_a_later_section),
        cmocka_unit_test(saved_by_other_programs),
        cmocka_unit_test(big_endian_utf16_with_a_surrogate_pair),
        cmocka_unit_test(marks_between_two_squares),
        cmocka_unit_test(headings_titles_and_lists),
        cmocka_unit_test(kinds_tables_and_json),
        cmocka_unit_test(settings_and_labels_without_their_headings),
        cmocka_unit_test(files_as_they_were_sent_in),
        cmocka_unit_test(what_is_passed_over_is_harmless_or_said),
        cmocka_unit_test(settings_in_any_spelling),
        cmocka_unit_test(labels_are_text),
        cmocka_unit_test(written_boards_read_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
