// Workbooks as Excel lays them out, and those that would unpack to too much.
#include "outcome.h"

#include "number_format.h"
#include "scratch.h"
#include "workbook.h"

#include <zip.h>

static void add_part(zipFile zip, const char *name, const char *start, const char *piece, int times,
                     const char *end) {
    buffer text = {0};
    buffer_add(&text, start);
    for (int i = 0; i < times; i++) {
        buffer_add(&text, piece);
    }
    buffer_add(&text, end);
    assert_int_equal(zipOpenNewFileInZip(zip, name, NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                         !strstr(name, "media")),
                     0);
    assert_int_equal(zipWriteInFileInZip(zip, text.bytes, (unsigned)text.length), 0);
    zipCloseFileInZip(zip);
    buffer_free(&text);
}

// Its first sheet holds `rows` so many times over, and its last holds `more`.
static buffer book_with(const char *rows, int times, const char *more, int picture_bytes) {
    zipFile zip = zipOpen("made.xlsx", APPEND_STATUS_CREATE);
    add_part(zip, "xl/workbook.xml",
             "<workbook><sheet state='hidden' r:id='a'/><sheet name='Quiz' r:id='b'/>"
             "<sheet name='Chart' r:id='e'/><sheet name='More' r:id='f'/>",
             "", 0, "</workbook>");
    add_part(zip, "xl/_rels/workbook.xml.rels",
             "<r><Relationship Id='a' Type='x/worksheet' Target='sheet1.xml'/>"
             "<Relationship Id='b' Type='x/worksheet' Target='sheet2.xml'/>"
             "<Relationship Id='e' Type='x/chartsheet' Target='chart.xml'/>"
             "<Relationship Id='f' Type='x/worksheet' Target='sheet3.xml'/>"
             "<Relationship Id='c' Type='x/styles' Target='styles.xml'/>"
             "<Relationship Id='d' Type='x/sharedStrings' Target='/xl/strings.xml'/>",
             "", 0, "</r>");
    add_part(zip, "xl/strings.xml",
             "<sst><si><r><t>H</t></r><r><t>alf_x000D_\nof</t></r><rPh><t>x</t></rPh></si><si><t>",
             "long ", 20000, "</t></si></sst>");
    add_part(zip, "xl/styles.xml",
             "<s><numFmt numFmtId='164' formatCode='0.0&quot; kg&quot;'/><cellStyleXfs><xf "
             "numFmtId='9'/></cellStyleXfs>"
             "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='16'/><xf "
             "numFmtId='70'/></cellXfs>",
             "", 0, "</s>");
    add_part(zip, "xl/sheet2.xml", "<worksheet>", rows, times, "</worksheet>");
    add_part(zip, "xl/sheet3.xml", "<worksheet>", more, 1, "</worksheet>");
    add_part(zip, "xl/media/image1.bmp", "BM", "0123456789abcdef", picture_bytes / 16, "");
    zipClose(zip, NULL);
    buffer bytes = {0};
    problem why;
    require(question_file_load("made.xlsx", &bytes, &why));
    return bytes;
}

static buffer workbook_of(const char *rows, int times) {
    return book_with(rows, times, "", 0);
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
                    "list:3: a cell in this row shows an error");
    assert_contains(with_answer("<c><f>1+1</f><v/></c>").said.text, "no result");
    assert_contains(with_answer("<c t='s'><v>9</v></c>").said.text, "damaged");
}

static void hidden_columns_are_left_out(void **state) {
    (void)state;
    buffer bytes = workbook_of(
        "<cols><col min='1' max='1' hidden='0'/><col min='2' max='3' hidden='true'/>"
        "<col min='5' max='16384' hidden='1'/></cols>"
        "<row><c t='s'><v>0</v></c><c><v>1</v></c><c t='e'><v>#REF!</v></c><c><v>7</v></c>"
        "<c><v>2</v></c></row>",
        1);
    outcome read = outcome_of_bytes(bytes);
    assert_string_equal(read.questions.text, "Half\nof=7");
    assert_string_equal(read.said.text, "");
}

static void sheets_have_names_and_only_the_rows_that_show(void **state) {
    (void)state;
    buffer bytes = book_with(
        "<row hidden='1'><c><v>1</v></c><c t='e'><v>#REF!</v></c></row>"
        "<row hidden='0'><c t='inlineStr'><is><r><t>5</t></r>"
        "<r><rPr><vertAlign val='superscript'/></rPr><t>0.</t></r>"
        "<r><rPr><b/><vertAlign val='superscript'/></rPr><t>5 </t></r><r><t>H</t></r>"
        "<r><rPr><vertAlign val='subscript'/></rPr><t>2</t></r><r><t>O cm</t></r>"
        "<r><rPr><vertAlign val='superscript'/></rPr><t>3</t></r></is></c><c><v>7</v></c></row>",
        1, "<row r='4'><c r='B4' s='3'><v>2</v></c></row>", 0);
    workbook book;
    problem why;
    require(workbook_open("book", &bytes, &book, &why) && book.count == 2);
    const cell_grid *cells = &book.sheets[0].cells;
    assert_string_equal(book.sheets[0].name, "Quiz");
    assert_int_equal(cells->count, 1);
    assert_int_equal(book.sheets[0].fault_count, 0);
    assert_string_equal(cell_grid_at(cells, cells->rows, 0), "5^(0.5) H₂O cm³");
    assert_string_equal(cell_grid_at(cells, cells->rows, 1), "7");
    assert_string_equal(book.sheets[1].name, "More");
    require(book.sheets[1].fault_count == 1);
    assert_true(book.sheets[1].faults->line == 4 && book.sheets[1].faults->column == 1);
    assert_contains(book.sheets[1].faults->reason, "number format");
    workbook_free(&book);
    buffer_free(&bytes);
    bytes = book_with("<row><c t='s'><v>0</v></c><c><v>7</v></c></row>", 1, "",
                      QUESTION_FILE_MOST_BYTES);
    assert_true(bytes.length > QUESTION_FILE_MOST_BYTES);
    assert_string_equal(outcome_of_bytes(bytes).questions.text, "Half\nof=7");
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
        {"# ?\?/?\?", 3.14159, "3 1/7"},
        {"?/?", 1.5, "3/2"},
        {"0.00E+00", 12300, "1.23E+04"},
        {"dddd d mmmm yyyy", 45351, "Thursday 29 February 2024"},
        {"dd/mm/yy", 45293, "02/01/24"},
        {"h:mm AM/PM", 0.5625, "1:30 PM"},
        {"[h]:mm:ss", 1.5, "36:00:00"},
        {"[mm]:ss", 3725.0 / 86400, "62:05"},
        {"[s]", 3725.0 / 86400, "3725"},
        {"ss.00", 9.58 / 86400, "09.58"},
        {"m:ss.0", 59.96 / 86400, "1:00.0"},
        {"h:mm a/p", 0.75, "6:00 p"},
        {"mmmmm", 45351, "F"},
        {"[$-F800]dddd\\,\\ mmmm\\ dd", 45351, "Thursday, February 29"},
        {"[$-407]dd.mm.yyyy", 45351, "29.02.2024"},
        {"000-0000", 5551234, "555-1234"},
        {"[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", 2025551234, "(202) 555-1234"},
        {"[=1]0\" cat\";0\" cats\"", 2, "2 cats"},
        {"0.0,,\"M\"", 2450000, "2.5M"},
        {"#,##0,\"k\"", 1234567, "1,235k"},
        {".00", 12.5, "12.50"},
        {"#.00", 0.05, ".05"},
        {"0.0", -0.01, "0.0"},
        {"0.00E+00", 9999, "1.00E+04"},
        {"##0.0E+0", 12300, "12.3E+3"},
        {"0 ?/?", 0.75, "0 3/4"},
        {"# ?/?", -2, "-2"},
        {"0;-0;\"none\"", 0, "none"},
        {";;;", 5, ""},
        {"_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(@_)", 1234.5, "$1,234.50"},
        {"General\" cm\"", 2.5, "2.5 cm"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shown_number shown = number_format_apply(cases[i].code, cases[i].value, false);
        assert_string_equal(shown.text.text, cases[i].shown);
        assert_true(shown.is_known);
    }
    static const char *const unknown[] = {"[DBNum1]0",    "[$-411]ggge", "[$-407]mmmm", "B2yyyy",
                                          "[$-2000000]0", "[>9]0",       "0.0/0",       "ss.0000"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) {
        assert_false(number_format_apply(unknown[i], 5, false).is_known);
    }
    assert_false(number_format_apply("h:mm", -0.5, false).is_known);
    buffer text = {0};
    number_format_add_text(&text, "0;0;0;\"Dr \"@", "Who");
    number_format_add_text(&text, "0.00", "?");
    assert_string_equal(text.bytes, "Dr Who?");
    buffer_free(&text);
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
        scratch_test(hidden_columns_are_left_out),
        scratch_test(sheets_have_names_and_only_the_rows_that_show),
        cmocka_unit_test(numbers_follow_their_format),
        scratch_test(what_unpacks_to_too_much_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
