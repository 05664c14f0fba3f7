// What a list reads as, in a form that is easy to compare.
#ifndef OUTCOME_H
#define OUTCOME_H

#include "question_file.h"
#include "testing.h"

typedef struct outcome {
    phrase questions; // "question=right~wrong|question", cut short if it is long
    phrase said;      // the notes, or the refusal
    size_t count;
} outcome;

phrase outcome_text(const question_list *questions);
// Frees the bytes.
outcome outcome_of_bytes(buffer bytes);
outcome outcome_of(const char *text);

#define assert_reads(list, expected)                                                               \
    (assert_string_equal(outcome_of(list).said.text, ""),                                          \
     assert_string_equal(outcome_of(list).questions.text, expected))
#define assert_notes(list, expected, note)                                                         \
    (assert_contains(outcome_of(list).said.text, note),                                            \
     assert_string_equal(outcome_of(list).questions.text, expected))
#define assert_refused(list, reason) assert_notes(list, "", reason)

#endif
