// Choices that speak of the others, as "All of the above" and "Both A and B" do, mean nothing once
// they are shuffled.
#ifndef CHOICE_ORDER_H
#define CHOICE_ORDER_H

#include "question_list.h"

#include <snl/die.h>

// Because its list says so, or because a choice speaks of the others in any of our languages.
bool question_keeps_order(const question *asked);
// The choices as a player gets them: shuffled by `chance`, unless the question keeps its order.
// Returns how many, which is 0 for a question that is not answered by choosing.
int question_deal_choices(const question *asked, snl_generator *chance,
                          question_choice dealt[QUESTION_CHOICES]);

#endif
