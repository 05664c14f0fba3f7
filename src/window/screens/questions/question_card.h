// A question's words and choices, as large as their room allows.
#ifndef QUESTION_CARD_H
#define QUESTION_CARD_H

#include "buttons.h"
#include "open_question.h"

// The colours of a verdict in every world, under white.
#define RIGHT_ANSWER_GREEN color_hex(0x187A3A)
#define WRONG_ANSWER_RED color_hex(0xB3261E)

// How a settled question looks, that many seconds after the verdict: a tick that leaps up among
// stars, or a cross that shakes its head. It asks for frames while it moves.
void question_verdict_draw(ui *gui, rect area, bool right, float seconds);

// What is counted is the asker's own character.
void question_card_show(ui *gui, rect area, const posed_question *posed, const seat *asker);
// The right answer is green and ticked only for somebody who gave it. Others have it pointed out.
void question_card_draw_answer(ui *gui, rect area, const open_question *asked);

// The share of the room under the header that the choices would like.
float question_choices_share(const ui *gui, const posed_question *posed);
// Returns the one that was picked, or NO_CHOICE. A settled question shows which were right.
int question_choices_show(ui *gui, rect area, const open_question *asked);

#endif
