// A board's words as they are shown. Only those that came with the game are translated; they are
// known by the board's name and size, which is all that a saved game has to go by.
#include "design.h"

#include "language.h"

#include <string.h>

static const char *translated(const char *name, int squares, const char *text) {
    return language_current() == &language_english
               ? text
               : tr_in(phrase_of("%s, %d squares", name, squares).text, text);
}

const char *design_translate_name(const char *name, int squares) {
    const char *found = translated(name, squares, name);
    if (found != name) {
        return found;
    }
    return strcmp(name, DESIGN_NEW_NAME) == 0 || strcmp(name, DESIGN_SURPRISE_NAME) == 0 ? tr(name)
                                                                                         : name;
}

const char *design_name(const board_design *of) {
    return design_translate_name(of->name, design_squares(of));
}

const char *design_label(const board_design *of, int square) {
    const char *written = design_written_label(of, square);
    return written ? translated(of->name, design_squares(of), written) : NULL;
}

board_design *design_copy_as_shown(const board_design *original) {
    board_design *copy = design_copy(original);
    utf8_copy(copy->name, sizeof copy->name, design_name(original));
    for (int square = 1; square <= design_squares(copy); square++) {
        design_set_label(copy, square, design_label(original, square));
    }
    return copy;
}
