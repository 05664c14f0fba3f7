// Workbooks as Excel lays them out, and those that would unpack to too much.
#include "outcome.h"

#include "disk.h"
#include "number_format.h"
#include "scratch.h"

#include <zip.h>

static void add_part(zipFile zip, const char *name, const char *start, const char *piece, int times,
                     const char *end) {
    buffer text = {0};
    buffer_add(&text, start);
    for (int i = 0; i < times; i++) {
        buffer_add(&text, piece);
    }
    buffer_add(&text, end);
    assert_int_equal(zipOpenNewFileInZip(zip, name, NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 1),
                     0);
    assert_int_equal(zipWriteInFileInZip(zip, text.bytes, (unsigned)text.length), 0);
    zipCloseFileInZip(zip);
    buffer_free(&text);
}

// Its first sheet holds `rows` so many times over.
static buffer workbook_of(const char *rows, int times) {
    zipFile zip = zipOpen("made.xlsx", APPEND_STATUS_CREATE);
    add_part(zip, "xl/workbook.xml",
             "<workbook><sheet state='hidden' r:id='a'/><sheet r:id='b'/><sheet r:id='a'/>", "", 0,
             "</workbook>");
    add_part(zip, "xl/_rels/workbook.xml.rels",
             "<r><Relationship Id='a' Type='x/worksheet' Target='sheet1.xml'/>"
             "<Relationship Id='b' Type='x/worksheet' Target='sheet2.xml'/>"
             "<Relationship Id='c' Type='x/styles' Target='styles.xml'/>"
             "<Relationship Id='d' Type='x/sharedStrings' Target='/xl/strings.xml'/>",
             "", 0, "</r>");
    add_part(zip, "xl/strings.xml",
             "<sst><si><r><t>H</t></r><r><t>alf_x000D_\nof</t></r><rPh><t>x</t></rPh></si><si><t>",
             "long ", 20000, "</t></si></sst>");
    add_part(zip, "xl/styles.xml",
             "<s><numFmt numFmtId='164' formatCode='0.0&quot; kg&quot;'/><cellStyleXfs><xf "
             "numFmtId='9'/></cellStyleXfs>"
             "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='16'/></cellXfs>",
             "", 0, "</s>");
    add_part(zip, "xl/sheet2.xml", "<worksheet>", rows, times, "</worksheet>");
    zipClose(zip, NULL);
    buffer bytes = {0};
    problem why;
    require(disk_read("made.xlsx", QUESTION_FILE_MOST_BYTES, &bytes, &why));
    return bytes;
}

static outcome with_answer(const char *cell) {
    return outcome_of_bytes(
        workbook_of(phrase_of("<row r='3'><c r='B3' t='s'><v>0</v></c>%s</row>", cell).text, 1));
}

static void cells_are_as_the_sheet_shows_them(void **state) {
    (void)state;
    assert_string_equal(with_answer("<c><f>A</f><v>0.30000000000000004</v></c>").questions.text,
                        "Half\nof=0.3");
    assert_string_equal(with_answer("<c s='1'><v>2</v></c>").questions.text, "Half\nof=2.0 kg");
    assert_string_equal(with_answer("<c t='b'><v>1</v></c>").questions.text, "Half\nof=TRUE");
    assert_contains(with_answer("<c s='2'><v>45293</v></c>").said.text, "holds a date");
    assert_contains(with_answer("<c t='e'><v>#REF!</v></c>").said.text,
                    "list:3: a cell in this row shows the error #REF!");
    assert_contains(with_answer("<c><f>1+1</f><v/></c>").said.text, "no result");
    assert_contains(with_answer("<c t='s'><v>9</v></c>").said.text, "damaged");
}

static void numbers_follow_their_format(void **state) {
    (void)state;
    static const struct {
        const char *code;
        double value;
        const char *shown;
    } cases[] = {
        {"General", 1234567890123, "1234567890123"},
        {"General", -0.00005, "-0.00005"},
        {"@", 7, "7"},
        {"0%", 0.25, "25%"},
        {"0", 2.5, "3"},
        {"0.00", 1.005, "1.01"},
        {"000", 7, "007"},
        {"0.0#", 0.5, "0.5"},
        {"#,##0", 1234567, "1,234,567"},
        {"#,##0;[Red]\\(#,##0\\)", -5, "(5)"},
        {"[$£-809]#,##0.00", 3.5, "£3.50"},
        {"0.00\\ \"€\"", -1, "-1.00 €"},
        {"# ?/?", 0.75, "3/4"},
        {"#\\ ?/8", 1.5, "1 4/8"},
        {"?/?", 1.5, "3/2"},
        {"0.00E+00", 12300, "1.23E+04"},
        {"dddd d mmmm yyyy", 45351, "Thursday 29 February 2024"},
        {"dd/mm/yy", 45293, "02/01/24"},
        {"h:mm AM/PM", 0.5625, "1:30 PM"},
        {"[h]:mm:ss", 1.5, "36:00:00"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(number_format_apply(cases[i].code, cases[i].value, false).text.text,
                            cases[i].shown);
    }
    assert_string_equal(number_format_apply("yyyy-mm-dd", 0, true).text.text, "1904-01-01");
}

static void what_unpacks_to_too_much_is_refused(void **state) {
    (void)state;
    assert_contains(outcome_of_bytes(workbook_of("                ", 1 << 20)).said.text,
                    "unpacked, the workbook passes the limit of 16 MiB");
    assert_contains(
        outcome_of_bytes(workbook_of("<row><c t='s'><v>1</v></c></row>", 400)).said.text, "16 MiB");
    assert_contains(outcome_of_bytes(workbook_of("<row><c><v>1</v></c></row>", 9000)).said.text,
                    "5,000 questions");
    assert_contains(outcome_of_bytes(workbook_of("<a>", 1 << 20)).said.text, "damaged");
    buffer cut = workbook_of("<row><c><v>1</v></c></row>", 1);
    cut.length -= 30;
    assert_contains(outcome_of_bytes(cut).said.text, "damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(cells_are_as_the_sheet_shows_them),
        cmocka_unit_test(numbers_follow_their_format),
        scratch_test(what_unpacks_to_too_much_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
