// Whether a typed answer is right.
#ifndef MARKING_H
#define MARKING_H

#include "question_list.h"

#define TYPED_ANSWER_BYTES (QUESTION_LETTERS * 4 + 1)

// Spaces, letter case and a last full stop do not count, and a number may be written in any way:
// 0.5, 0,5, 1/2 and ½ are alike. Accents count. So does a fraction that is not in its lowest terms,
// since that may be the very question. "3.14 ± 0.01" takes any number that near. Any of its
// right answers will do. In a spelling word, the spaces within it count.
bool marking_is_right(const question *asked, const char *typed);

#endif
