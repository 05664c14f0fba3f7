// What people put round the text of a list, in any script: bullets, numbers, letters and ticks.
#ifndef LIST_MARKS_H
#define LIST_MARKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// `marks` has a bar after each. These give the length of the first that is there, or 0.
size_t mark_at(const char *text, const char *marks);
size_t mark_at_end(const char *text, const char *marks);

const char *text_after_blanks(const char *text);
// These two see through closing quotes and blanks.
bool text_asks(const char *text);
bool text_ends_sentence(const char *text);
// At either end, with a star or a tick.
bool text_is_ticked(const char *text);
// By its extension.
bool text_names_picture(const char *text);
// 0 for what is no letter. Letters of one script give the same number.
int letter_script(uint32_t letter);
// That of the first letter, or 0 when there is none.
int text_script(const char *text);

// A number, a letter or a bullet at the start of a line. `rest` is NULL when there is none.
typedef struct line_mark {
    const char *rest;
    uint32_t value; // the number, the folded letter, or the bullet
    uint32_t style; // the same for "1)" and "2)", and different for "3."
} line_mark;

// "1.", "(2)", "Q3:", "Question 4", "٥-".
line_mark mark_number(const char *text);
// "a)", "Б.", "(ج)", "③"; and "1)", whose value is the digit.
line_mark mark_label(const char *text);
// One that can be nothing else: "•".
line_mark mark_bullet(const char *text);
// "-", "*" or "+" and a space, which may as well begin a sum.
line_mark mark_dash(const char *text);

// Letter case, width and the script of a digit are dropped.
uint32_t label_fold(uint32_t letter);
// Steps over one letter, or a Roman number, and gives it folded.
uint32_t label_next(const char **text);
// Whether some alphabet has the folded letter there, from 0.
bool label_has_place(uint32_t label, int place);
// Its likeliest place, or -1.
int label_place(uint32_t label);
bool label_is_digit(uint32_t label);

#endif
