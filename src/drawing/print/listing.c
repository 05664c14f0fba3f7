#include "listing.h"

#include "alloc.h"

// In ems.
static const float NUMBER_WIDTH = 2.6f;
static const float GAP = 0.7f;
static const float ENTRY_GAP = 0.35f;

static const float ANSWER_SHARE = 0.4f;
static const float PAGE_TEXT = 11; // points

void listing_add(listing *to, int number, const char *text, const char *answer) {
    to->entries = alloc_grow(to->entries, &to->capacity, to->count + 1, sizeof *to->entries);
    to->entries[to->count++] =
        (listing_entry){number, alloc_text(text), answer ? alloc_text(answer) : NULL};
}

void listing_free(listing *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        free(spent->entries[i].text);
        free(spent->entries[i].answer);
    }
    free(spent->entries);
    *spent = (listing){0};
}

typedef struct entry_parts {
    rect number, text, answer;
    float height;
} entry_parts;

// From the top of `column`, and no higher than it.
static entry_parts lay_out(font *face, const listing_entry *entry, rect column, float size) {
    entry_parts parts = {.text = column};
    parts.number = rect_cut_left(&parts.text, NUMBER_WIDTH * size, GAP * size);
    parts.number.h = PEN_LINE_PITCH * size;
    if (entry->answer) {
        parts.answer = rect_cut_right(&parts.text, ANSWER_SHARE * column.w, 2 * GAP * size);
        parts.answer.h =
            fminf(pen_paragraph_height(face, parts.answer.w, entry->answer, size), column.h);
    }
    parts.text.h = fminf(pen_paragraph_height(face, parts.text.w, entry->text, size), column.h);
    parts.height = fmaxf(parts.text.h, parts.answer.h) + ENTRY_GAP * size;
    return parts;
}

float listing_height(font *face, const listing *all, float width, int columns, float size,
                     float most) {
    rect column = rect_cell((rect){0, 0, width, most}, columns, 1, 0, GAP * size);
    float total = 0;
    float tallest = 0;
    for (size_t i = 0; i < all->count && total <= most * (float)columns; i++) {
        float height = lay_out(face, &all->entries[i], column, size).height;
        total += height;
        tallest = fmaxf(tallest, height);
    }
    float height = fminf(total / (float)columns + tallest, total);
    return height <= most ? height : INFINITY;
}

static void draw_entry(const pen *with, const listing_entry *entry, entry_parts parts, rect column,
                       float size, bool mirrored) {
    if (mirrored) {
        parts.number = rect_mirrored(parts.number, column);
        parts.text = rect_mirrored(parts.text, column);
        parts.answer = rect_mirrored(parts.answer, column);
    }
    pen_style style = {.size = size, .ink = PEN_GREY, .align = mirrored ? PEN_LEFT : PEN_RIGHT};
    pen_line(with, parts.number, phrase_of("%d", entry->number).text, style);
    style.ink = PEN_BLACK;
    style.align = mirrored ? PEN_RIGHT : PEN_LEFT;
    pen_paragraph(with, parts.text, entry->text, style);
    if (entry->answer) {
        pen_paragraph(with, parts.answer, entry->answer, style);
        float y = parts.text.y + parts.height - ENTRY_GAP * size / 2;
        pen_move(with, (point){column.x, y});
        pen_draw_to(with, (point){column.x + column.w, y});
        pen_stroke(with, color_hex(0xBBBBBB), 0.4f);
    }
}

// Returns the first entry that there was no room for. Outside a page it only measures.
static size_t fill(const pen *with, const listing *all, size_t next, rect area, int columns,
                   float size) {
    bool mirrored = all->count && utf8_direction(all->entries[0].text) == READS_LEFTWARDS;
    for (int i = 0; i < columns; i++) {
        rect column = rect_cell(area, columns, 1, mirrored ? columns - 1 - i : i, GAP * size);
        for (float used = 0; next < all->count && pen_carry_on(with); next++) {
            const listing_entry *entry = &all->entries[next];
            entry_parts parts = lay_out(with->face, entry, rect_moved(column, 0, used), size);
            if (used > 0 && used + parts.height > column.h + 0.01f) {
                break;
            }
            if (with->cairo) {
                draw_entry(with, entry, parts, column, size, mirrored);
            }
            used += parts.height;
        }
    }
    return next;
}

void listing_draw(const pen *with, const listing *all, rect area, int columns, float size) {
    fill(with, all, 0, area, columns, size);
}

void listing_draw_pages(pen *with, const char *heading, const listing *all, int columns) {
    point paper = pen_paper(with->order->choices.paper);
    for (size_t next = 0; next < all->count && pen_carry_on(with);) {
        rect area = rect_inset((rect){0, 0, paper.x, paper.y}, PEN_MARGIN);
        rect title = rect_cut_top(&area, 28, 0);
        rect subtitle = rect_cut_top(&area, 20, 10);
        bool wanted = pen_begin_page(with, paper);
        if (wanted) {
            pen_paragraph(with, title, print_title(with->order->design),
                          (pen_style){.size = 20, .ink = PEN_BLACK});
            pen_paragraph(with, subtitle, heading, (pen_style){.size = 13, .ink = PEN_GREY});
        }
        next = fill(with, all, next, area, columns, PAGE_TEXT);
        if (wanted) {
            pen_end_page(with);
        }
    }
}
