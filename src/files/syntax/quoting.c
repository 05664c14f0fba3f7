#include "quoting.h"

#include "alloc.h"
#include "encoding.h"
#include "utf8.h"

#include <string.h>

static const struct {
    const char *open, *close;
} pairs[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"”", "”"}, {"’", "’"}};

static bool begins_with(const char *text, const char *start) {
    return *text == *start && strncmp(text, start, strlen(start)) == 0;
}

size_t quoting_mark_length(const char *text) {
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (begins_with(text, pairs[i].open)) {
            return strlen(pairs[i].open);
        }
    }
    return 0;
}

// NULL when there is none.
static const char *closing_quote(const char *opening) {
    const char *quote = strchr(opening + 1, '"');
    while (quote && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote;
}

quoted_cell quoting_next_cell(const char *text, char mark) {
    const char ends[] = {'\n', mark, '\0'};
    const char *blanks = mark == ' ' ? "" : " ";
    const char *opening = text + strspn(text, blanks);
    const char *closing = *opening == '"' ? closing_quote(opening) : NULL;
    const char *end = closing ? closing + 1 + strspn(closing + 1, blanks) : NULL;
    if (end && strchr(ends, *end)) {
        return (quoted_cell){.end = end, .opening = opening, .closing = closing};
    }
    bool is_closed = closing && !memchr(opening, '\n', (size_t)(closing - opening));
    end = is_closed ? closing : text;
    return (quoted_cell){end + strcspn(end, ends), .is_open = *opening == '"' && !is_closed};
}

bool quoting_is_one_cell(const char *text) {
    const char *closing = *text == '"' ? closing_quote(text) : NULL;
    return closing && !closing[1];
}

// Steps over an escape and gives its letter, or gives 0 and stays.
static uint32_t take_escape(const char **text) {
    if (!begins_with(*text, "\\u{")) {
        return 0;
    }
    const char *digits = *text + strlen("\\u{");
    size_t count = strspn(digits, "0123456789ABCDEFabcdef");
    uint32_t letter = count <= 6 && digits[count] == '}' ? (uint32_t)strtoul(digits, NULL, 16) : 0;
    if (!count || !letter || letter > 0x10FFFF || (letter >= 0xD800 && letter <= 0xDFFF)) {
        return 0;
    }
    *text = digits + count + 1;
    return letter;
}

static void open_cell(char *text) {
    char *out = text;
    for (const char *in = text + 1; in[1];) {
        uint32_t letter = take_escape(&in);
        if (letter) {
            out += utf8_encode(letter, out);
        } else {
            in += *in == '"';
            *out++ = *in++;
        }
    }
    *out = '\0';
}

// In `"Stop" means "wait"` the first quotation closes early, so the marks are part of the text.
// A mark after a space opens an inner quotation, and one before a letter is an apostrophe.
static bool closes_early(const char *inside, const char *open, const char *close) {
    const char *mark = strstr(inside, close);
    const char *after = mark + strlen(close);
    const char *inner = strstr(inside, open);
    bool nested = inner && (inner < mark || (inner == mark && (mark == inside || mark[-1] == ' ')));
    return *after && strchr(" ,.;:", *after) && !nested && strstr(after, open) != NULL &&
           strcmp(strstr(after, open), close) != 0;
}

void quoting_remove(char *text) {
    if (quoting_is_one_cell(text)) {
        open_cell(text);
        return;
    }
    size_t length = strlen(text);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        size_t open = strlen(pairs[i].open);
        size_t close = strlen(pairs[i].close);
        if (length >= open + close && begins_with(text, pairs[i].open) &&
            begins_with(text + length - close, pairs[i].close) &&
            !closes_early(text + open, pairs[i].open, pairs[i].close)) {
            memmove(text, text + open, length - open - close);
            text[length - open - close] = '\0';
            return;
        }
    }
}

static bool needs_escape(uint32_t letter) {
    return letter == UTF8_INVALID || utf8_is_control(letter) || encoding_alters(letter);
}

static bool needs_quotes(const char *text) {
    size_t length = strlen(text);
    if (!length || *text == ' ' || text[length - 1] == ' ' || quoting_mark_length(text)) {
        return true;
    }
    while (*text) {
        if (needs_escape(utf8_next(&text))) {
            return true;
        }
    }
    return false;
}

void quoting_add_quoted(buffer *out, const char *text) {
    enum { REPLACEMENT_LETTER = 0xFFFD };
    buffer_add(out, "\"");
    while (*text) {
        const char *start = text;
        uint32_t letter = utf8_next(&text);
        if (needs_escape(letter) || begins_with(start, "\\u{")) {
            buffer_printf(out, "\\u{%X}",
                          (unsigned)(letter == UTF8_INVALID ? REPLACEMENT_LETTER : letter));
        } else if (letter == '"') {
            buffer_add(out, "\"\"");
        } else {
            buffer_add_bytes(out, start, (size_t)(text - start));
        }
    }
    buffer_add(out, "\"");
}

void quoting_add(buffer *out, const char *text) {
    (needs_quotes(text) ? quoting_add_quoted : buffer_add)(out, text);
}
