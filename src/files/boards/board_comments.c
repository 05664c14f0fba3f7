// Carries what people wrote round a board into the file that is written for it.
//
// A design's remarks are a line each: its place, the name of the item that it stood by, in hex, and
// the comment. One whose item has since gone is written at the end.
#include "board_contents.h"

#include "alloc.h"
#include "hash.h"

#include <inttypes.h>
#include <string.h>

enum { AT_TOP = 'T', ABOVE_HEADING = 'H', ABOVE = 'A', BESIDE = 'B', NAME_DIGITS = 16 };

// A jump, a setting or the like. Its name is the same however it was typed.
typedef struct item {
    uint64_t name;
    int line, heading;
    bool takes_comment; // after a label or a question, it would be text
} item;

typedef struct item_list {
    item *items;
    size_t count;
} item_list;

void board_comments_add(board_contents *into, int line, const char *text) {
    if (!text || !text[strspn(text, INI_BLANKS INI_CELL_MARKS)]) {
        return;
    }
    text += strspn(text, ";" INI_BLANKS);
    board_remark *last = into->remark_count ? &into->remarks[into->remark_count - 1] : NULL;
    if (last && last->line == line) {
        size_t length = strlen(text);
        bool is_there = length <= last->text.length &&
                        strcmp(last->text.bytes + last->text.length - length, text) == 0;
        buffer_printf(&last->text, "%s%s", is_there ? "" : " ", is_there ? "" : text);
        return;
    }
    into->remarks =
        alloc_grow(into->remarks, &into->remarks_capacity, into->remark_count + 1, sizeof *last);
    last = &into->remarks[into->remark_count++];
    *last = (board_remark){.line = line};
    buffer_printf(&last->text, "%s%s", *text == '#' && ini_line_says_nothing(text) ? "" : "# ",
                  text);
}

static item item_of(const ini_entry *row, const char *kind, int square, bool takes_comment) {
    return (item){hash_number(hash_text(HASH_START, kind), square), row->line, row->heading,
                  takes_comment};
}

// An answer may be that of several questions, so it goes by its own as well.
static item question_item(const ini_entry *row, uint64_t *asked) {
    ini_setting setting = ini_line_setting(row->text);
    bool is_keyed = setting.mark == '=' || setting.mark == ':';
    bool is_choice = is_keyed && strchr("arwARW", *row->text);
    uint64_t name = hash_text(is_choice ? *asked : 0, is_keyed ? setting.value : row->text);
    *asked = is_choice ? *asked : name;
    return (item){name, row->line, row->heading, false};
}

// In the order of their lines.
static item_list items_of(const board_contents *found) {
    size_t count;
    const ini_entry *rows = ini_entries(found->file, &count);
    item_list list = {
        alloc_zeroed(count + found->jump_count + found->special_count + found->label_count + 1,
                     sizeof(item)),
        0};
    size_t jump = 0;
    size_t special = 0;
    size_t label = 0;
    uint64_t asked = 0;
    for (const ini_entry *row = rows; row < rows + count; row++) {
        const char *section = row->section && !row->is_comment ? row->section->name : "";
        if (row->key) {
            list.items[list.count++] = item_of(row, row->key, 0, strcmp(row->key, "name") != 0);
        } else if (strcmp(section, "questions") == 0) {
            list.items[list.count++] = question_item(row, &asked);
        } else if (strcmp(section, "pictures") == 0) {
            list.items[list.count++] =
                item_of(row, section, (int)strtol(row->text, NULL, 10), false);
        } else if (strcmp(section, "print") == 0) {
            list.items[list.count++] = item_of(row, section, *row->text | ' ', false);
        }
        for (; jump < found->jump_count && found->jump_lines[jump] == row->line; jump++) {
            list.items[list.count++] = item_of(row, "jumps", found->jumps[jump].from, true);
        }
        for (; special < found->special_count && found->specials[special].line == row->line;
             special++) {
            list.items[list.count++] =
                item_of(row, "specials", found->specials[special].is.square, true);
        }
        for (; label < found->label_count && found->labels[label].line == row->line; label++) {
            list.items[list.count++] = item_of(row, "labels", found->labels[label].square, false);
        }
    }
    return list;
}

static int compare_lines(const void *first, const void *second) {
    return ((const board_remark *)first)->line - ((const board_remark *)second)->line;
}

char *board_comments_tie(board_contents *found) {
    if (!found->remark_count) {
        return NULL;
    }
    qsort(found->remarks, found->remark_count, sizeof(board_remark), compare_lines);
    item_list list = items_of(found);
    const item *next = list.items;
    buffer tied = {0};
    for (size_t i = 0; i < found->remark_count; i++) {
        int line = found->remarks[i].line;
        while (next < list.items + list.count && next->line < line) {
            next++;
        }
        bool is_top = next == list.items && line < (next->heading ? next->heading : next->line);
        char place = is_top                 ? AT_TOP
                     : line < next->heading ? ABOVE_HEADING
                     : line < next->line    ? ABOVE
                                            : BESIDE;
        buffer_printf(&tied, "%c%016" PRIx64 "%s\n", place, next->name,
                      found->remarks[i].text.bytes);
    }
    free(list.items);
    return tied.bytes;
}

static int compare_names(const void *first, const void *second) {
    uint64_t a = ((const item *)first)->name;
    uint64_t b = ((const item *)second)->name;
    return (a > b) - (a < b);
}

void board_comments_write(const board_contents *found, const char *text, const char *remarks,
                          buffer *out) {
    item_list list = items_of(found);
    qsort(list.items, list.count, sizeof(item), compare_names);
    int end = 1;
    for (const char *at = text; *at; at++) {
        end += *at == '\n';
    }
    struct {
        buffer above, beside;
    } *lines = alloc_zeroed((size_t)end + 1, sizeof *lines);
    for (const char *at = remarks; *at; at = strchr(at, '\n') + 1) {
        item wanted = {.name = strtoull(at + 1, NULL, 16)};
        const item *by = bsearch(&wanted, list.items, list.count, sizeof(item), compare_names);
        int line = *at == AT_TOP ? 2 : !by ? end : *at == ABOVE_HEADING ? by->heading : by->line;
        bool is_beside = *at == BESIDE && by && by->takes_comment && !lines[line].beside.length;
        const char *comment = at + 1 + NAME_DIGITS;
        buffer_printf(is_beside ? &lines[line].beside : &lines[line].above,
                      is_beside ? "  %.*s" : "%.*s\n", (int)strcspn(comment, "\n"), comment);
    }
    for (int line = 1; line < end; line++) {
        int length = (int)strcspn(text, "\n");
        buffer_printf(out, "%s%.*s%s\n", buffer_text(&lines[line].above), length, text,
                      buffer_text(&lines[line].beside));
        text += length + 1;
        buffer_free(&lines[line].above);
        buffer_free(&lines[line].beside);
    }
    buffer_printf(out, "%s%s", lines[end].above.length ? "\n" : "", buffer_text(&lines[end].above));
    buffer_free(&lines[end].above);
    free(lines);
    free(list.items);
}
