#include "export.h"

#include "print.h"

// It goes by the command line alone, not by the settings, so a script gets the same page every
// time.
bool export_board(const command_line *given, problem *why) {
    file_path path;
    design *board = options_design(&given->common, &path, why);
    if (board) {
        note_list_print(&board->notes, stderr);
    }
    art *look = board ? art_load(given->theme, why) : NULL;
    for (size_t i = 0; look && art_refusal(look, i); i++) {
        fprintf(stderr, "%s\n", problem_describe(art_refusal(look, i)).text);
    }
    print_order order = {board, look, given->has_paper ? given->paper : print_usual_paper(),
                         given->outlines};
    bool printed = look && print_design(&order, given->export_to, why);
    art_release(look);
    design_destroy(board);
    return printed;
}
