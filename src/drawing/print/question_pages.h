// The questions on cards to cut out, and their answers by the cards' numbers.
#ifndef QUESTION_PAGES_H
#define QUESTION_PAGES_H

#include "pen.h"

// Each makes no page when there is nothing to put on one.
void question_pages_cards(pen *with);
void question_pages_answers(pen *with);

#endif
