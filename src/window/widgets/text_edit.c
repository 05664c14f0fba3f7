#include "text_edit.h"

#include <string.h>

text_edit text_edit_of(const char *text, size_t most_letters) {
    text_edit line = {.most_letters = most_letters};
    text_edit_insert(&line, text);
    line.selected = line.caret > 0;
    return line;
}

static void remove_bytes(text_edit *line, size_t from, size_t to) {
    memmove(line->text + from, line->text + to, strlen(line->text + to) + 1);
    line->caret = from;
    line->selected = false;
}

bool text_edit_insert(text_edit *line, const char *typed) {
    for (size_t letters = line->selected ? 0 : utf8_length(line->text); *typed;) {
        uint32_t letter = utf8_next(&typed);
        if (letter == UTF8_INVALID || letter == '\r') {
            continue;
        }
        if (line->selected) {
            remove_bytes(line, 0, strlen(line->text));
        }
        if (letters++ == line->most_letters) {
            return false;
        }
        char bytes[UTF8_MAX_BYTES];
        size_t length = utf8_encode(utf8_is_control(letter) ? ' ' : letter, bytes);
        char *at = line->text + line->caret;
        memmove(at + length, at, strlen(at) + 1);
        memcpy(at, bytes, length);
        line->caret += length;
    }
    return true;
}

static size_t beside_caret(const text_edit *line, int way) {
    size_t before = 0;
    const char *next = line->text;
    while (next < line->text + line->caret) {
        before = (size_t)(next - line->text);
        utf8_next(&next);
    }
    utf8_next(&next);
    return way < 0 ? before : (size_t)(next - line->text);
}

void text_edit_erase(text_edit *line, int way) {
    if (line->selected) {
        remove_bytes(line, 0, strlen(line->text));
    } else if (way < 0) {
        remove_bytes(line, beside_caret(line, way), line->caret);
    } else {
        remove_bytes(line, line->caret, beside_caret(line, way));
    }
}

void text_edit_move_to_end(text_edit *line, int way) {
    line->caret = way < 0 ? 0 : strlen(line->text);
    line->selected = false;
}

void text_edit_move(text_edit *line, int way) {
    if (line->selected) {
        text_edit_move_to_end(line, way);
    } else {
        line->caret = beside_caret(line, way);
    }
}

void text_edit_trim(text_edit *line) {
    remove_bytes(line, 0, strspn(line->text, " "));
    size_t end = strlen(line->text);
    while (end > 0 && line->text[end - 1] == ' ') {
        end--;
    }
    line->text[end] = '\0';
}
