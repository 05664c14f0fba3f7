// The formulas that quizzes write in TeX, such as \(\frac{1}{2}\) and $$x^2$$, as plain text.
#ifndef FORMULA_TEXT_H
#define FORMULA_TEXT_H

#include "buffer.h"

#include <stdbool.h>

// Rewrites fractions, powers, roots and common signs. With any other formula, in TeX or in MathML,
// it returns false and leaves the text as it was.
bool formula_text_rewrite(buffer *text);

#endif
