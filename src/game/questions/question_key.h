// Which question was asked, in few enough numbers to keep with every throw.
#ifndef QUESTION_KEY_H
#define QUESTION_KEY_H

typedef enum question_kind {
    QUESTION_ALOUD,    // a person asks it; and a computer's, which nobody sees
    QUESTION_LABEL,    // of square `first`
    QUESTION_LISTED,   // number `first` in the board's list, from 1
    QUESTION_COUNTING, // `first` pictures
    QUESTION_ADDING,   // `first` and `second`
    QUESTION_TAKING,
    QUESTION_TIMES,
    QUESTION_KIND_COUNT
} question_kind;

// The numbers that a kind does not use are 0.
typedef struct question_key {
    question_kind kind;
    int first, second;
} question_key;

#endif
