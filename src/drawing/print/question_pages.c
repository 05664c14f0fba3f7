#include "booklet.h"

#include "hash.h"
#include "listing.h"

#include <stdlib.h>

// In points.
static const float CARD_WIDTH = 250; // at least
static const float CARD_HEIGHT = 140;
static const float PADDING = 14;
static const float NUMBER_HEIGHT = 12;
static const float LARGEST_TEXT = 17;
static const float SMALLEST_TEXT = 9; // a card grows rather than go below it

typedef struct choice {
    uint64_t rank;
    const char *text;
} choice;

static int compare_choices(const void *first, const void *second) {
    uint64_t a = ((const choice *)first)->rank;
    uint64_t b = ((const choice *)second)->rank;
    return (a > b) - (a < b);
}

// Shuffled by their own words, so that the order is always the same and gives nothing away.
static void add_choices(const question *asked, buffer *out) {
    choice choices[QUESTION_CHOICES];
    int count = asked->wrong_count ? asked->answer_count + asked->wrong_count : 0;
    for (int i = 0; i < count; i++) {
        const char *text =
            i < asked->answer_count ? asked->answers[i] : asked->wrong[i - asked->answer_count];
        choices[i] = (choice){hash_text(hash_text(HASH_START, text), asked->text), text};
    }
    qsort(choices, (size_t)count, sizeof *choices, compare_choices);
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "\n• %s", choices[i].text);
    }
}

// The text of the next card after `number`, which becomes that card's. A label's is its square.
static bool next_card(const board_design *design, int *number, buffer *text) {
    buffer_free(text);
    if (design->questions && (size_t)*number < question_list_count(design->questions)) {
        const question *asked = question_list_at(design->questions, (size_t)(*number)++);
        buffer_add(text, asked->text);
        add_choices(asked, text);
        return true;
    }
    while (!design->questions && *number < design_squares(design)) {
        if (design_label(design, ++*number)) {
            buffer_add(text, design_label(design, *number));
            return true;
        }
    }
    return false;
}

static void draw_card(const pen *with, rect card, int number, const char *text) {
    pen_box(with, card, 0);
    pen_stroke_cut(with);
    rect inside = rect_inset(card, PADDING);
    pen_line(with, rect_cut_top(&inside, NUMBER_HEIGHT, 0), phrase_of("%d", number).text,
             (pen_style){.size = 10, .ink = PEN_GREY, .align = PEN_LEFT});
    pen_paragraph(with, inside, text, (pen_style){.size = LARGEST_TEXT, .ink = PEN_BLACK});
}

// How high the next row of cards must be. 0 when there are no more.
static float row_height(const pen *with, int number, int columns, point card) {
    buffer text = {0};
    float height = 0;
    for (int i = 0; i < columns && next_card(with->order->design, &number, &text); i++) {
        float words =
            pen_paragraph_height(with->face, card.x - 2 * PADDING, text.bytes, SMALLEST_TEXT);
        height = fmaxf(height, fmaxf(card.y, words + 2 * PADDING + NUMBER_HEIGHT));
    }
    buffer_free(&text);
    return height;
}

void question_pages_cards(pen *with) {
    point paper = pen_paper(with->order->choices.paper);
    rect area = rect_inset((rect){0, 0, paper.x, paper.y}, PEN_MARGIN);
    int columns = (int)(area.w / CARD_WIDTH);
    point card = {area.w / (float)columns, area.h / floorf(area.h / CARD_HEIGHT)};
    buffer text = {0};
    int number = 0;
    float height = fminf(row_height(with, number, columns, card), area.h);
    while (height > 0 && pen_carry_on(with)) {
        bool wanted = pen_begin_page(with, paper);
        for (rect rest = area; height > 0 && height <= rest.h + 0.1f;) {
            rect row = rect_cut_top(&rest, height, 0);
            for (int i = 0; i < columns && next_card(with->order->design, &number, &text); i++) {
                if (wanted) {
                    draw_card(with, rect_cell(row, columns, 1, i, 0), number, text.bytes);
                }
            }
            height = fminf(row_height(with, number, columns, card), area.h);
        }
        if (wanted) {
            pen_end_page(with);
        }
    }
    buffer_free(&text);
}

void question_pages_answers(pen *with) {
    const board_design *design = with->order->design;
    size_t count = print_has_answers(design) ? question_list_count(design->questions) : 0;
    listing sheet = {0};
    for (size_t i = 0; i < count; i++) {
        const question *asked = question_list_at(design->questions, i);
        buffer answers = {0};
        for (int k = 0; k < asked->answer_count; k++) {
            buffer_printf(&answers, "%s%s", k ? "\n" : "", asked->answers[k]);
        }
        listing_add(&sheet, (int)i + 1, asked->text, buffer_text(&answers));
        buffer_free(&answers);
    }
    listing_draw_pages(with, tr("Answers"), &sheet, 1);
    listing_free(&sheet);
}
