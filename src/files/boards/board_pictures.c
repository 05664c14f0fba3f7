#include "board_file.h"

#include "alloc.h"
#include "board_contents.h"
#include "disk.h"
#include "ini_line.h"
#include "picture_store.h"
#include "question_pictures.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

#define SECTION "pictures"
#define FRAME_KEY "frame"

static const char *after_mark(const char *text) {
    static const char *const marks[] = {"->", "→", "=", ":", ",", ";", "- ", "to ", NULL};
    text += strspn(text, INI_BLANKS);
    for (const char *const *mark = marks; *mark; mark++) {
        if (strncmp(text, *mark, strlen(*mark)) == 0) {
            return text + strlen(*mark);
        }
    }
    return text;
}

// Drops empty cells and a comment. Within a name, # and ; are text.
static void cut_after_name(char *text) {
    const char *quote = quoting_mark_length(text) ? strrchr(text, '"') : NULL;
    for (char *at = text + (quote ? quote - text : 0); *at; at++) {
        bool follows_name = quote || memchr(text, '.', (size_t)(at - text));
        if (follows_name && strchr(INI_BLANKS INI_CELL_MARKS, *at) && ini_line_is_empty(at)) {
            *at = '\0';
            return;
        }
    }
}

static bool take_name(board_contents *found, int line, const char *text, file_path *name,
                      problem *why) {
    text += strspn(text, INI_BLANKS);
    file_path typed = path_of("%s", text);
    cut_after_name(typed.text);
    board_comments_add(found, line, strpbrk(text + strlen(typed.text), "#;"));
    if (!ini_copy_text(tr("a picture's name"), typed.text, name->text, sizeof name->text, why)) {
        return false;
    }
    for (char *slash = name->text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    // Merely looking for such a file would call that computer.
    if (strncmp(name->text, "//", 2) == 0 || strncmp(name->text, "/?", 2) == 0 ||
        strstr(name->text, "://")) {
        return problem_set(
            why, NULL, 0,
            tr("the picture \"%s\" is on another computer; put it beside the board's file"),
            value_excerpt(name->text).text);
    }
    return *name->text ||
           problem_set(
               why, NULL, 0, "%s",
               tr("this square's picture has no name; write a line such as \"4 = cat.png\""));
}

// What follows the mark in a row such as "frame = crest.png", or NULL for any other.
static const char *after_frame(const char *row) {
    size_t quote = quoting_mark_length(row);
    row += quote;
    for (const char *key = FRAME_KEY; *key; key++) {
        if (utf8_lower(utf8_next(&row)) != (uint32_t)*key) {
            return NULL;
        }
    }
    row += quote ? quoting_mark_length(row) : 0;
    return after_mark(row) == row ? NULL : after_mark(row);
}

static bool take_crest(board_contents *found, const ini_entry *entry, board_design *design,
                       problem *why) {
    file_path name;
    if (!take_name(found, entry->line, after_frame(entry->text), &name, why)) {
        return false;
    }
    const char *earlier = design_picture(design, DESIGN_FRAME);
    if (earlier && strcmp(earlier, name.text) != 0) {
        return problem_set(why, NULL, 0,
                           tr("the frame has two pictures, \"%s\" and \"%s\"; keep one"),
                           value_excerpt(earlier).text, value_excerpt(name.text).text);
    }
    design_set_picture(design, DESIGN_FRAME, name.text);
    return true;
}

static bool take_row(board_contents *found, const ini_entry *entry, board_design *design,
                     problem *why) {
    const char *row = entry->text;
    size_t quote = quoting_mark_length(row);
    const char *digits = row + quote;
    const char *rest = value_after_digits(digits);
    phrase number = phrase_of("%.*s", (int)(rest - digits), digits);
    rest += quote ? quoting_mark_length(rest) : 0;
    if (entry->follows_heading && !value_first_digit(row) && !strchr(row, '.') &&
        strpbrk(row, INI_CELL_MARKS)) {
        return true;
    }
    if (!*number.text || after_mark(rest) == rest) {
        return problem_set(
            why, NULL, 0,
            tr("\"%s\" is below [pictures]; give a square and a file, as in \"4 = cat.png\""),
            value_excerpt(row).text);
    }
    int square;
    file_path name;
    if (!value_int(tr("a picture's square"), number.text, 1, design_squares(design), &square,
                   why) ||
        !take_name(found, entry->line, after_mark(rest), &name, why)) {
        return false;
    }
    const char *earlier = design_picture(design, square);
    if (earlier && strcmp(earlier, name.text) != 0) {
        return problem_set(why, NULL, 0,
                           tr("square %d has two pictures, \"%s\" and \"%s\"; keep one"), square,
                           value_excerpt(earlier).text, value_excerpt(name.text).text);
    }
    design_set_picture(design, square, name.text);
    return true;
}

bool board_pictures_read(board_contents *found, board_design *design, problem *why) {
    for (const ini_entry *row = NULL; ini_next_row(found->file, SECTION, &row);) {
        if (!(after_frame(row->text) ? take_crest : take_row)(found, row, design, why)) {
            return ini_blame(found->file, row->line, why);
        }
    }
    return true;
}

void board_pictures_note_missing(const board_design *design, int square, note_list *notes) {
    phrase reason = phrase_of(tr("the picture for square %d is missing; put it beside the board's "
                                 "file, or choose another in the workshop"),
                              square);
    if (square == DESIGN_FRAME) {
        reason =
            phrase_of("%s", tr("the picture for the frame is missing; put it beside the board's "
                               "file, or choose another in the workshop"));
    }
    bool is_wanted = notes->count < BOARD_PICTURES_MOST_NOTES;
    for (size_t i = 0; i < notes->count; i++) {
        is_wanted &= !strstr(notes->items[i].reason, reason.text);
    }
    if (is_wanted) {
        note_list_add(notes, path_name(design_picture(design, square)), 0, "%s", reason.text);
    }
}

void board_pictures_find(const char *board_path, board_design *design) {
    question_pictures_find_for_board(board_path, &design->questions, &design->notes);
    for (int square = DESIGN_FRAME; design->pictures && square <= design_squares(design);
         square++) {
        const char *picture = design_picture(design, square);
        if (!picture) {
            continue;
        }
        file_path beside =
            picture_store_is_outside(picture)
                ? (file_path){""}
                : disk_real_path(path_join(path_folder(board_path).text, picture).text);
        if (*beside.text) {
            design_set_picture(design, square, beside.text);
        } else if (disk_kind_of(picture_store_path(picture).text) == DISK_NOTHING) {
            board_pictures_note_missing(design, square, &design->notes);
        }
    }
}

bool board_pictures_is_linked(const char *picture) {
    return picture && picture_store_is_outside(picture) &&
           !*disk_below(folders_user("boards").text, picture).text;
}

static char *short_name(void *unused, const char *picture) {
    (void)unused;
    bool is_beside = picture_store_is_outside(picture) && !board_pictures_is_linked(picture);
    return alloc_text(is_beside ? disk_below(folders_user("boards").text, picture).text : picture);
}

void board_pictures_shorten(board_design *design) {
    for (int square = DESIGN_FRAME; design->pictures && square <= design_squares(design);
         square++) {
        if (design_picture(design, square)) {
            char *name = short_name(NULL, design_picture(design, square));
            design_set_picture(design, square, name);
            free(name);
        }
    }
    question_list_rename_pictures(&design->questions, short_name, NULL);
}

void board_pictures_write(const board_design *design, buffer *out) {
    if (design->picture_count) {
        ini_write_section(out, SECTION);
    }
    for (int square = DESIGN_FRAME; design->pictures && square <= design_squares(design);
         square++) {
        const char *picture = design_picture(design, square);
        if (picture) {
            buffer_printf(
                out, "%s = ", square == DESIGN_FRAME ? FRAME_KEY : phrase_of("%d", square).text);
            // Bare, a part of such a name could be taken for a comment or an empty cell.
            (strpbrk(picture, "#" INI_CELL_MARKS) ? quoting_add_quoted : quoting_add)(out, picture);
            buffer_add(out, "\n");
        }
    }
}
