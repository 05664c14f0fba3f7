#include "question_file.h"

#include "alloc.h"
#include "encoding.h"
#include "keyed_lines.h"
#include "list_forms.h"

#include <string.h>

// Documents that are text underneath, and would otherwise pass for a question to a line.
static bool is_other_document(const char *text) {
    static const char *const starts[] = {"{\\rtf", "<?xml", "<!doctype", "<html", "%pdf",
                                         "{\"",    "[{",    "{\n",       "[\n"};
    text += strspn(text, " \n");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (reading_begins_with(text, starts[i])) {
            return true;
        }
    }
    return false;
}

// Text that was copied from Markdown brings its fences, and the rule below a table's header.
static void blank_markdown(char *text) {
    for (char *line = text; *line; line += reading_after_line(line) - line) {
        size_t length = *line == '|' || *line == '`' ? strcspn(line, "\n") : 0;
        if (reading_begins_with(line, "```") || (length > 3 && strspn(line, "|-: ") == length)) {
            memset(line, ' ', length);
        }
    }
}

// Before any reader makes copies of it. There is room for markup round the longest question.
static bool check_lines(list_reading *reading, const char *text) {
    enum { MOST_LINE_BYTES = 1 << 20 };
    for (int line = 1; *text; line++) {
        size_t length = *text == '\n' ? 0 : strcspn(text, "\n");
        if (length > MOST_LINE_BYTES) {
            return reading_refuse(reading, line,
                                  tr("this line is far past the limit of %d characters in a "
                                     "question or an answer; shorten it"),
                                  QUESTION_LETTERS);
        }
        text += length + (text[length] == '\n');
    }
    return true;
}

static bool read_text(list_reading *reading, char *text, list_way way) {
    blank_markdown(text);
    if (is_other_document(text)) {
        return reading_refuse(reading, 0, "%s",
                              tr("this kind of document cannot be read; copy the questions and "
                                 "paste them, or save them as text, CSV or .xlsx"));
    }
    if (anki_is_meant(text)) {
        return anki_read(reading, text);
    }
    if (way != WAY_BY_CONTENT || plain_has_header(text)) {
        return plain_read(reading, text, way);
    }
    return gift_is_meant(text)           ? gift_read(reading, text)
           : aiken_is_meant(text)        ? aiken_read(reading, text)
           : keyed_lines_are_meant(text) ? keyed_lines_read(reading, text)
                                         : plain_read(reading, text, way);
}

static bool read_bytes(list_reading *reading, const buffer *bytes, list_way way) {
    if (bytes->length > QUESTION_FILE_MOST_BYTES) {
        return reading_refuse(reading, 0, "%s",
                              tr("the questions pass the limit of 16 MiB; split the list"));
    }
    if (workbook_is_meant(bytes)) {
        return workbook_read(reading, bytes);
    }
    if (encoding_of(bytes) == ENCODING_WINDOWS_1252) {
        reading_note(reading, 0, "%s",
                     tr("this file is not UTF-8, so it was read as Windows-1252; if letters look "
                        "wrong, save it as UTF-8"));
    }
    buffer text = {0};
    bool read = encoding_decode(reading->path, bytes, &text, reading->why) &&
                check_lines(reading, text.bytes) && read_text(reading, text.bytes, way);
    buffer_free(&text);
    return read;
}

bool question_file_parse(const char *path, const buffer *bytes, list_way way, list_result *result,
                         problem *why) {
    list_reading reading = reading_begin(path, result, why);
    return reading_end(&reading, read_bytes(&reading, bytes, way));
}

void list_result_free(list_result *spent) {
    question_list_release(spent->questions);
    note_list_free(&spent->notes);
    *spent = (list_result){0};
}
