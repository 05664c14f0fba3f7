#include "csv_cell.h"

#include "utf8.h"

#include <string.h>

// East Asian spreadsheets also take the full-width signs.
static bool begins_formula(uint32_t letter) {
    enum { FULL_WIDTH_OFFSET = 0xFEE0 };
    uint32_t plain = letter > 0xFF00 ? letter - FULL_WIDTH_OFFSET : letter;
    return plain == '=' || plain == '+' || plain == '-' || plain == '@';
}

// Such as 3/4, 2-1, 10:30 and 007.
static bool would_be_converted(const char *text) {
    bool figures = text[0] != '-' && !text[strspn(text, "0123456789/-: ")];
    return figures && (strpbrk(text, "/-:") || (text[0] == '0' && text[1]));
}

void csv_cell_write(buffer *out, const char *text) {
    buffer_add(out, would_be_converted(text) ? "\"'" : "\"");
    // A spreadsheet that expects semicolons sees no quotes, and begins a cell after each of those.
    bool beginning = true;
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        if (beginning && begins_formula(letter)) {
            buffer_add(out, "'");
        }
        bool blank = letter == ' ' || utf8_is_control(letter);
        beginning = letter == ';' || (beginning && (blank || letter == '"' || letter == 0xA0));
        if (blank) {
            buffer_add(out, " ");
        } else if (letter == '"') {
            buffer_add(out, "\"\"");
        } else {
            buffer_add_bytes(out, start, (size_t)(at - start));
        }
    }
    buffer_add(out, "\"");
}
