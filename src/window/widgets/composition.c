#include "composition.h"

#include "utf8.h"

// Some input methods pass on the key that ends a word just after the word. Nobody presses a key
// twice in this time.
static const double CLOSING_SECONDS = 0.08;

static void replace(composition *word, const char *text, int letters_to_caret, double now) {
    if (word->text.text[0] && !text[0]) {
        word->closed_at = now + CLOSING_SECONDS;
    }
    word->text = phrase_of("%s", text);
    const char *caret = word->text.text;
    for (int i = 0; *caret && i != letters_to_caret; i++) {
        utf8_next(&caret);
    }
    word->caret = (size_t)(caret - word->text.text);
}

void composition_follow(composition *word, ui *gui) {
    input event = gui->event;
    if (event.kind == INPUT_COMPOSE) {
        replace(word, event.text, event.caret, gui->now);
    } else if (event.kind == INPUT_TEXT) {
        replace(word, "", 0, gui->now);
    } else if (event.kind == INPUT_KEY && !event.controller) {
        bool ends = event.key == KEY_ENTER || event.key == KEY_ESCAPE || event.key == KEY_BACKSPACE;
        if (word->text.text[0] || (ends && gui->now < word->closed_at)) {
            gui->event.kind = INPUT_NONE;
        }
    }
}
