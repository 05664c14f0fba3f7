// Nothing in a board file is guessed or skipped: a near miss gets its line and a mend.
#include "alloc.h"
#include "board_file.h"
#include "samples.h"
#include "testing.h"

typedef struct fault {
    const char *text;
    int line;
    const char *mend;
} fault;

static void assert_refused(const fault *faults, size_t count) {
    for (const fault *each = faults; each < faults + count; each++) {
        problem why;
        if (samples_parse_board(each->text, &why)) {
            fail_msg("this was accepted:\n%s", each->text);
        }
        assert_contains(problem_describe(&why).text,
                        phrase_of("mine.v2.txt:%d: ", each->line).text);
        assert_contains(why.reason, each->mend);
    }
}

static void keys_and_sections(void **state) {
    (void)state;
    static const fault faults[] = {
        {"[board]\r\n\r\nsqaures = 20", 3, "did you mean squares?"},
        {"[board]\rcolour = red", 2, "use name, squares, columns, goal, first square or format"},
        {"[board]\nsquares 20", 2, "write \"squares = ...\""},
        {"[board]\nbump = yes", 2, "bump belongs in [rules]"},
        {"[snakes]\n17 = 4\nsquares = 20", 3, "squares belongs in [board]"},
        {"[board]\n3 = 11", 2, "[jumps]"},
        {"\n[laders]\n3 = 11", 2, "did you mean [ladders]?"},
        {"[ladders]\n3 = 11\nSnaks:\n17 = 4", 3, "did you mean [snakes]?"},
        {"[board]\nLadder\n3 = 11", 2, "did you mean [ladders]?"},
        {"Laders:\n3 = 11\nSnakes:\n17 = 4", 2, "put [ladders] above it"},
        {"[portals]", 1, "use board, ladders"},
        {"[snakes\n17 = 4", 1, "in brackets"},
        {"[snakes] go here", 1, "alone on its line"},
        {"My board\nbump = yes\n[board]", 2, "move it below"},
        {"size: 36\n[board]\nsquares = 20", 3, "keep one"},
        {"format: 4\n[portals]", 1, "newer version"},
        {"Size 36\n3,11", 1, "squares belongs in [board]"},
        {"size: 36", 1, "no section and no jump"},
        {"Squares 20\n[board]", 1, "squares belongs in [board]"},
        {"3 = x\n17 = 4", 1, "not a jump"},
        {"start,six\n3,11", 1, "start belongs in [rules]"},
        {"sqares: 20\n[board]", 1, "did you mean squares"},
        {"author = Ann\n[board]", 1, "above the first section"},
        {"3 = 11\n[board]", 1, "put [jumps] above it"},
    };
    assert_refused(faults, COUNT_OF(faults));
}

static void values(void **state) {
    (void)state;
    static const fault faults[] = {
        {"[board]\nsquares = 20.5", 2, "whole number"},
        {"[board]\nsquares = 1,000", 2, "plain digits"},
        {"[board]\nsquares = 1.000", 2, "plain digits"},
        {"[board]\nsquares =", 2, "whole number"},
        {"[board]\nsquares = 3", 2, "4 to 10,000"},
        {"[board]\nsquares = 4294967316", 2, "4 to 10,000"},
        {"[board]\nsquares = 18446744073709551636", 2, "4 to 10,000"},
        {"[board]\ncolumns = 101", 2, "2 to 100"},
        {"[board]\nsquares = 20\n[board]\nSquares: 30", 4, "\"20\" on line 2"},
        {"[board]\nname = A\nname = a", 3, "keep one"},
        {"[rules]\novershoot = bonce", 2, "did you mean bounce?"},
        {"[rules]\nbump = %s%n", 2, "no or yes, not \"%s%n\""},
        {"[rules]\nsides = 1", 2, "2 to 100"},
        {"[board]\nformat = 0", 2, "format"},
        {"[portals]\n3 = 9\n[board]\nglow = yes\nformat = 4", 5, "newer version"},
    };
    assert_refused(faults, COUNT_OF(faults));
}

static void jumps_and_labels(void **state) {
    (void)state;
    static const fault faults[] = {
        {"[ladders]\n11 = 3", 2, "write \"3 = 11\", or move it to [snakes]"},
        {"[chutes]\n4 = 17", 2, "write \"17 = 4\", or move it to [ladders]"},
        {"[jumps]\n3 = 11.5", 2, "whole number"},
        {"[jumps]\n3.5 = 11", 2, "whole number"},
        {"[jumps]\n3,5 = 11", 2, "more than two whole numbers"},
        {"[jumps]\n3;11;15", 2, "more than two whole numbers"},
        {"[jumps]\n3 = 11 17 = 4", 2, "more than two whole numbers"},
        {"[jumps]\n3 = 1l", 2, "whole numbers"},
        {"[jumps]\n3", 2, "as in \"4 = 14\""},
        {"[jumps]\n3 = 4294967307", 2, "not a square"},
        {"[jumps]\n3 = -11", 2, "use squares 1 to 100"},
        {"[jumps]\n3 = 11\n5 = 30\n[board]\nsquares = 20", 3, "use squares 1 to 20"},
        {"[jumps]\n3 = 11\n3 = 12", 3, "keep one"},
        {"[jumps]\n3 = 11\n11 = 3\n5 = 9", 3, "cycle"},
        {"[labels]\n101 = Far", 2, "use squares 1 to 100"},
        {"[labels]\n0 = Start", 2, "use squares 1 to 100"},
        {"[labels]\n3 = A\n3 = B", 3, "keep one"},
        {"[labels]\n3 = A long\n  sentence", 3, "on one line"},
        {"[labels]\n3a = A", 2, "not a label"},
    };
    assert_refused(faults, COUNT_OF(faults));
}

static void a_spoilt_row_is_no_title_or_comment(void **state) {
    (void)state;
    static const fault faults[] = {
        {"three,11\n17,4", 1, "not a jump"},
        {"3 eleven\n17 4", 1, "not a jump"},
        {"about 3,11\n17,4", 1, "not a jump"},
        {"Ladder from 3 up to 11\n17 to 4", 1, "not a jump"},
        {"Ladders (4,16) (7,21)\nSnakes:\n17 = 4", 1, "not a jump"},
        {"Ladders: 4-16 and 7-21\nSnakes:\n17 = 4", 1, "more than two"},
        {"2\n23 7\n31 12\n1\n5 19", 1, "looks like a count"},
        {"from,to\nthree,eleven\n17,4", 2, "not a jump"},
        {"3,11\nand so on\n17,4", 2, "not a jump"},
        {"3,11\n#N/A,4", 2, "not a jump"},
        {"3;11\n#REF!;4", 2, "not a jump"},
        {"From,To,Note\n#DIV/0!,19,by the pond\n23,7", 2, "not a jump"},
        {"Type,From,To\nSnakes,#REF!,7\nSnake,23,7", 2, "does not fit the header"},
        {"From,To,Note\n5,19,\"open\n23,7,shut\"", 3, "not closed"},
        {"3;11\n;4", 2, "not a jump"},
        {"", 1, "no section and no jump"},
        {"# note\nDear Gran,\nhello", 2, "no section and no jump"},
        {"\n\x81", 2, "not plain text"},
        {"\uFEFF[board]\nname = \xE9", 2, "UTF-8"},
    };
    assert_refused(faults, COUNT_OF(faults));
}

static void what_could_be_read_two_ways(void **state) {
    (void)state;
    static const fault faults[] = {
        {"1,5,19,14", 1, "more than two"},
        {"S7-23, 12-31", 1, "goes up"},
        {"Ladder 5 to 19.5", 1, "not a square"},
        {"5-19; squares = 36", 1, "a setting after a jump"},
        {"tail,head\n23,7", 2, "lower end"},
        {"[ladders]\ntail,head\n23,7", 3, "goes down"},
        {"Type,From,To\nPortal,5,19", 2, "not a kind of jump"},
        {"Type,From,To\nLadder,5,", 2, "does not fit the header"},
        {"Square,Label,Note\n3,Yes, and no,x", 2, "put quotes"},
        {"Square,Label\n101,Far", 2, "off the board"},
        {"import random\nsnakes = {23: 7}\nladders = {5: 19}", 2, "source code"},
        {"int main(void) {\n    moves[5] = 19;\n}", 1, "source code"},
        {"snakes.put(23, 7);\n[board]", 1, "source code"},
    };
    assert_refused(faults, COUNT_OF(faults));
}

static void json_is_refused_in_its_own_words(void **state) {
    (void)state;
    static const fault faults[] = {
        {"{\"squares\": 36,\n\"snakes\": [[23, 7],]\n}", 2, "not valid JSON"},
        {"{'snakes': []}", 1, "double quote"},
        {"{\"name\": \"a\\u0000b\"}", 1, "not valid JSON"},
        {"{\"name\": \"[,\\\"\",\n\"snakes\": [],\n\"laders\": []}", 3, "did you mean \"ladders\""},
        {"{\"ladders\": [\n[5, 19],\n[23, 7]]}", 3, "move it to \"snakes\""},
        {"{\"ladders\": [\n[5, 19],\n[5, 20]]}", 3, "keep one"},
        {"{\"ladders\": {\"5\":\n19.5}}", 1, "whole number"},
        {"{\"ladders\": [[5, 19, 21]]}", 1, "not a jump"},
        {"{\"ladders\": [5, 19]}", 1, "not a jump"},
        {"{\"ladders\": [{\"from\": 5, \"start\": 19}]}", 1, "not a jump"},
        {"{\"ladders\": 5}", 1, "list of jumps"},
        {"{\"labels\": [\"Home\"]}", 1, "must be an object"},
        {"{\"squares\": [6, 6]}", 1, "one number"},
        {"{\"squares\": 36,\n\"size\": 20}", 2, "keep one"},
        {"{\"portals\": 1,\n\"format\": 4}", 2, "newer version"},
        {"// mine\n{\"snakes\": [[23, 7]]}", 2, "alone in its file"},
        {"{}", 1, "no section and no jump"},
    };
    assert_refused(faults, COUNT_OF(faults));
}

static void text_is_limited_in_characters(void **state) {
    (void)state;
    static const char *const starts[] = {"[board]\nname = ", "[labels]\n3 = "};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        buffer text = samples_bytes(starts[i]);
        for (int letters = 0; letters < 200; letters++) {
            buffer_add(&text, "🐍");
        }
        problem why;
        board_design *design = samples_parse_board(text.bytes, &why);
        require(design);
        assert_int_equal(strlen(i ? design_label(design, 3) : design->name), 800);
        design_destroy(design);
        buffer_add(&text, "s");
        assert_refused(&(fault){text.bytes, 2, "the limit is 200"}, 1);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_sections),
        cmocka_unit_test(values),
        cmocka_unit_test(jumps_and_labels),
        cmocka_unit_test(a_spoilt_row_is_no_title_or_comment),
        cmocka_unit_test(what_could_be_read_two_ways),
        cmocka_unit_test(json_is_refused_in_its_own_words),
        cmocka_unit_test(text_is_limited_in_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
