#include "export.h"

#include "print.h"

// It goes by the command line alone, not by the settings, so a script gets the same page every
// time.
bool export_board(const command_line *given, problem *why) {
    file_path path;
    board_design *design = options_design(&given->common, &path, why);
    if (design) {
        note_list_print(&design->notes, stderr);
    }
    art *look = design ? art_load(given->theme, why) : NULL;
    for (size_t i = 0; look && art_refusal(look, i); i++) {
        fprintf(stderr, "%s\n", problem_describe(art_refusal(look, i)).text);
    }
    print_order order = {design, look, given->has_paper ? given->paper : print_usual_paper(),
                         given->outlines};
    bool printed = look && print_design(&order, given->export_to, why);
    art_release(look);
    design_destroy(design);
    return printed;
}
