#include "booklet.h"

#include "alloc.h"
#include "fractions.h"
#include "hash.h"
#include "listing.h"
#include "quiz.h"
#include "square_picture.h"

// In points.
static const float CARD_WIDTH = 250; // at least
static const float CARD_HEIGHT = 140;
static const float PADDING = 14;
static const float NUMBER_HEIGHT = 12;
static const float LARGEST_TEXT = 17;
static const float SMALLEST_TEXT = 9; // a card grows rather than go below it
static const float PICTURE_HEIGHT = 96;
static const float CHOICE_PICTURE_HEIGHT = 76; // with its letter and its words

enum { PICTURE_COLUMNS = 3 };

// Shuffled by its own words, so that the order is always the same and gives nothing away.
static posed_question pose(const question *asked) {
    uint64_t seed = hash_text(HASH_START, asked->text);
    for (int i = 0; i < question_choice_count(asked); i++) {
        question_choice each = question_choice_at(asked, i);
        seed = hash_text(hash_text(seed, each.text), each.picture ? path_name(each.picture) : "");
    }
    return quiz_pose_listed(asked, &(snl_generator){seed});
}

static void add_stacked(buffer *out, const char *text) {
    buffer stacked = fractions_stacked(text);
    buffer_add(out, stacked.bytes);
    buffer_free(&stacked);
}

static void add_choice(buffer *out, const posed_question *posed, int index) {
    const char *text = posed->choices[index];
    bool leftwards = utf8_direction(text) == READS_LEFTWARDS;
    buffer_printf(out, "%s%s%c%s", out->length ? "\n" : "",
                  leftwards ? utf8_direction_mark("A", READS_LEFTWARDS) : "", 'A' + index,
                  *text ? ")  " : "");
    add_stacked(out, text);
}

// Zeroed but for its number, it is ready for next_card.
typedef struct card {
    int number; // a label's is its square
    posed_question posed;
    buffer text;      // with the choices, unless they have pictures
    int picture_rows; // of such choices
} card;

static void card_free(card *spent) {
    posed_question_free(&spent->posed);
    buffer_free(&spent->text);
    spent->picture_rows = 0;
}

static void fill_card(card *made, const question *asked) {
    made->posed = pose(asked);
    const posed_question *posed = &made->posed;
    add_stacked(&made->text, posed->text);
    if (posed->spoken_word) {
        buffer_printf(&made->text, "\n%s", tr("Somebody reads it to you from the answers."));
    }
    for (int i = 0; i < posed->choice_count; i++) {
        if (posed->choice_pictures[i]) {
            made->picture_rows = (posed->choice_count + PICTURE_COLUMNS - 1) / PICTURE_COLUMNS;
        }
    }
    for (int i = 0; i < posed->choice_count && !made->picture_rows; i++) {
        add_choice(&made->text, posed, i);
    }
}

static bool next_card(const board_design *design, card *next) {
    card_free(next);
    if (design->questions && (size_t)next->number < question_list_count(design->questions)) {
        fill_card(next, question_list_at(design->questions, (size_t)next->number++));
        return true;
    }
    while (!design->questions && next->number < design_squares(design)) {
        if (design_label(design, ++next->number)) {
            add_stacked(&next->text, design_label(design, next->number));
            return true;
        }
    }
    return false;
}

static void draw_picture(const pen *with, rect area, const char *which) {
    float dots = fminf(with->dots, SQUARE_PICTURE_SIDE / fmaxf(area.w, area.h));
    image *drawn = which ? square_picture_render(which, (point){area.w * dots, area.h * dots},
                                                 with->order->choices.outlines)
                         : NULL;
    if (drawn) {
        pen_image(with, drawn, area);
    }
}

static void draw_pictured_choices(const pen *with, rect area, const card *shown) {
    const posed_question *posed = &shown->posed;
    int columns = (posed->choice_count + shown->picture_rows - 1) / shown->picture_rows;
    for (int i = 0; i < posed->choice_count; i++) {
        rect cell = rect_cell(area, columns, shown->picture_rows, i, 4);
        buffer words = {0};
        add_choice(&words, posed, i);
        rect below = posed->choice_pictures[i] ? rect_cut_bottom(&cell, 0.3f * cell.h, 0) : cell;
        pen_paragraph(with, below, words.bytes, (pen_style){.size = 12, .ink = PEN_BLACK});
        draw_picture(with, cell, posed->choice_pictures[i]);
        buffer_free(&words);
    }
}

static void draw_card(const pen *with, rect area, const card *shown) {
    pen_box(with, area, 0);
    pen_stroke_cut(with);
    rect inside = rect_inset(area, PADDING);
    pen_line(with, rect_cut_top(&inside, NUMBER_HEIGHT, 0), phrase_of("%d", shown->number).text,
             (pen_style){.size = 10, .ink = PEN_GREY, .align = PEN_LEFT});
    if (shown->posed.picture) {
        draw_picture(with, rect_cut_top(&inside, PICTURE_HEIGHT, 0), shown->posed.picture);
    }
    if (shown->picture_rows) {
        draw_pictured_choices(
            with, rect_cut_bottom(&inside, (float)shown->picture_rows * CHOICE_PICTURE_HEIGHT, 0),
            shown);
    }
    pen_paragraph(with, inside, shown->text.bytes,
                  (pen_style){.size = LARGEST_TEXT, .ink = PEN_BLACK});
}

// How high the row of cards after that number must be. 0 when there are no more.
static float row_height(const pen *with, int number, int columns, point least) {
    card next = {.number = number};
    float height = 0;
    for (int i = 0; i < columns && next_card(with->order->design, &next); i++) {
        float pictures = (next.posed.picture ? PICTURE_HEIGHT : 0) +
                         (float)next.picture_rows * CHOICE_PICTURE_HEIGHT;
        float words = pen_paragraph_height(with->face, least.x - 2 * PADDING, next.text.bytes,
                                           pictures > 0 ? LARGEST_TEXT : SMALLEST_TEXT);
        height = fmaxf(height, fmaxf(least.y, pictures + words + 2 * PADDING + NUMBER_HEIGHT));
    }
    card_free(&next);
    return height;
}

void question_pages_cards(pen *with) {
    point paper = pen_paper(with->order->choices.paper);
    rect area = rect_inset((rect){0, 0, paper.x, paper.y}, PEN_MARGIN);
    int columns = (int)(area.w / CARD_WIDTH);
    point least = {area.w / (float)columns, area.h / floorf(area.h / CARD_HEIGHT)};
    card next = {0};
    float height = fminf(row_height(with, next.number, columns, least), area.h);
    while (height > 0 && pen_carry_on(with)) {
        bool wanted = pen_begin_page(with, paper);
        for (rect rest = area; height > 0 && height <= rest.h + 0.1f;) {
            rect row = rect_cut_top(&rest, height, 0);
            for (int i = 0; i < columns && next_card(with->order->design, &next); i++) {
                if (wanted) {
                    draw_card(with, rect_cell(row, columns, 1, i, 0), &next);
                }
            }
            height = fminf(row_height(with, next.number, columns, least), area.h);
        }
        if (wanted) {
            pen_end_page(with);
        }
    }
    card_free(&next);
}

static void add_answer(listing *sheet, int number, const question *asked) {
    posed_question posed = pose(asked);
    buffer text = {0};
    buffer answers = {0};
    add_stacked(&text, posed.text);
    for (int i = 0; i < posed.choice_count; i++) {
        if (posed.right[i]) {
            add_choice(&answers, &posed, i);
        }
    }
    if (!posed.choice_count && posed.answer) {
        add_stacked(&answers, posed.answer);
    }
    if (posed.explanation) {
        buffer_add(&answers, answers.length ? "\n" : "");
        add_stacked(&answers, posed.explanation);
    }
    listing_add(sheet, number, text.bytes, buffer_text(&answers));
    buffer_free(&answers);
    buffer_free(&text);
    posed_question_free(&posed);
}

void question_pages_answers(pen *with) {
    const board_design *design = with->order->design;
    size_t count = print_has_answers(design) ? question_list_count(design->questions) : 0;
    listing sheet = {0};
    for (size_t i = 0; i < count; i++) {
        add_answer(&sheet, (int)i + 1, question_list_at(design->questions, i));
    }
    listing_draw_pages(with, tr("Answers"), &sheet, 1);
    listing_free(&sheet);
}
