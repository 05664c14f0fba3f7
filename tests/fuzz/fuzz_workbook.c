// What is inside a workbook, which a zip's checksums would keep the fuzzer from reaching. The input
// is the sheet, the strings and the styles, with a form feed between them.
#include "fuzzing.h"
#include "question_file.h"

#include <zlib.h>

typedef struct zip_maker {
    buffer files, index;
    unsigned count;
} zip_maker;

static void add_number(buffer *out, unsigned long number, int bytes) {
    for (; bytes > 0; bytes--, number >>= 8) {
        buffer_add_bytes(out, &(unsigned char){number & 0xFF}, 1);
    }
}

// What a file's own header and the index both say. The file is stored, not compressed.
static void add_facts(buffer *out, const char *name, const char *text, size_t length) {
    add_number(out, 20, 2);
    add_number(out, 0, 8);
    add_number(out, crc32(0, (const Bytef *)text, (uInt)length), 4);
    add_number(out, length, 4);
    add_number(out, length, 4);
    add_number(out, strlen(name), 4);
}

// Returns the rest of the text.
static const char *add_part(zip_maker *zip, const char *name, const char *text) {
    size_t length = strcspn(text, "\f");
    buffer_add_bytes(&zip->index, "PK\1\2\24\0", 6);
    add_facts(&zip->index, name, text, length);
    add_number(&zip->index, 0, 10);
    add_number(&zip->index, zip->files.length, 4);
    buffer_add(&zip->index, name);
    buffer_add(&zip->files, "PK\3\4");
    add_facts(&zip->files, name, text, length);
    buffer_add(&zip->files, name);
    buffer_add_bytes(&zip->files, text, length);
    zip->count++;
    return text + length + (text[length] != '\0');
}

static buffer workbook_of(const char *text) {
    zip_maker zip = {0};
    add_part(&zip, "xl/workbook.xml", "<sheet id='a'/>");
    add_part(&zip, "xl/_rels/workbook.xml.rels",
             "<r><Relationship Id='a' Type='/worksheet' Target='a'/>"
             "<Relationship Type='/sharedStrings' Target='b'/>"
             "<Relationship Type='/styles' Target='c'/></r>");
    add_part(&zip, "xl/c", add_part(&zip, "xl/b", add_part(&zip, "xl/a", text)));
    size_t index_at = zip.files.length;
    buffer_add_bytes(&zip.files, zip.index.bytes, zip.index.length);
    buffer_add_bytes(&zip.files, "PK\5\6\0\0\0\0", 8);
    add_number(&zip.files, zip.count, 2);
    add_number(&zip.files, zip.count, 2);
    add_number(&zip.files, zip.index.length, 4);
    add_number(&zip.files, index_at, 6);
    buffer_free(&zip.index);
    return zip.files;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer text = fuzzing_input(data, size);
    buffer bytes = workbook_of(buffer_text(&text));
    problem why = {0};
    list_result found = {0};
    if (!question_file_parse("fuzz.xlsx", &bytes, &found, &why)) {
        fuzzing_expect_reason(&why);
    }
    for (size_t i = 0; i < question_list_count(found.questions); i++) {
        fuzzing_expect(utf8_is_valid(question_list_at(found.questions, i)->text),
                       "a question is UTF-8");
    }
    list_result_free(&found);
    buffer_free(&bytes);
    buffer_free(&text);
    return 0;
}
