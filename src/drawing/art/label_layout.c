#include "label_layout.h"

#include "alloc.h"
#include "typeset.h"

enum { MEASURING_SIZE = 96 };
static const float MOST_CONTRAST = 1.2f; // between a label's size and that of the smaller ones

// Thai, Lao, Burmese and Khmer put no spaces between words, and we have no dictionary of them.
static bool is_unspaced(uint32_t letter) {
    return (letter >= 0x0E00 && letter <= 0x0EFF) || (letter >= 0x1000 && letter <= 0x109F) ||
           (letter >= 0x1780 && letter <= 0x17FF);
}

static float ems_of(font *face, const char *text, int length) {
    return (float)font_width(face, phrase_of("%.*s", length, text).text, MEASURING_SIZE) /
           MEASURING_SIZE;
}

static void measure(font *face, const char *label, flow_words *words) {
    float space = ems_of(face, " ", 1);
    uint32_t before = ' ';
    words->count = 0;
    for (int at = 0, end = 0; label[at];) {
        const char *start = label + at;
        uint32_t letter = utf8_next(&start);
        int next = at + (int)letters_cluster_length(label + at);
        if (letter != ' ') {
            bool begins = before == ' ' || letters_allow_break(before, letter) ||
                          (is_unspaced(before) && is_unspaced(letter));
            if (begins && words->count < DESIGN_TEXT_LETTERS) {
                words->list[words->count++] = (flow_word){at, next, 0, space * (float)(at - end)};
            }
            words->list[words->count - 1].end = end = next;
        }
        before = letter;
        at = next;
    }
    for (flow_word *word = words->list; word < words->list + words->count; word++) {
        word->width = ems_of(face, label + word->start, word->end - word->start);
    }
}

word_flow label_flow(font *face, const char *label, const square_room *room, label_sizes sizes) {
    if (sizes.least > sizes.cell.y / 2) {
        return (word_flow){0};
    }
    flow_words words;
    measure(face, label, &words);
    return word_flow_fit(&words, room, sizes.cell, sizes.least, sizes.most, sizes.grain);
}

static int compare_sizes(const void *first, const void *second) {
    float a = *(const float *)first;
    float b = *(const float *)second;
    return (a > b) - (a < b);
}

// A quarter of the labels are no larger than this.
static float small_size(const word_flow *flows, int squares) {
    float *sizes = alloc_zeroed((size_t)squares + 1, sizeof *sizes);
    size_t count = 0;
    for (int square = 1; square <= squares; square++) {
        if (flows[square].count) {
            sizes[count++] = flows[square].size;
        }
    }
    qsort(sizes, count, sizeof *sizes, compare_sizes);
    float size = sizes[count / 4];
    free(sizes);
    return size;
}

word_flow *label_flow_all(font *face, const board_design *design, const square_room *rooms,
                          label_sizes sizes, const snl_watcher *watcher) {
    int squares = design_squares(design);
    word_flow *flows = alloc_zeroed((size_t)squares + 1, sizeof *flows);
    for (int pass = 0; pass < 2; pass++) {
        for (int square = 1; square <= squares; square++) {
            const char *label = design_label(design, square);
            if (label && (pass == 0 || flows[square].size > sizes.most)) {
                if (!watch_carry_on(watcher, 0)) {
                    return flows;
                }
                flows[square] = label_flow(face, label, &rooms[square], sizes);
            }
        }
        sizes.most = MOST_CONTRAST * small_size(flows, squares);
    }
    return flows;
}

phrase label_line(const char *label, const flow_line *line) {
    return font_line(label, label + line->start, (size_t)(line->end - line->start));
}
