#include "export.h"

#include "print.h"
#include "square_picture.h"

static bool has_what_is_asked(const print_order *order, problem *why) {
    if (order->choices.cards && !print_has_cards(order->design)) {
        return problem_set(why, NULL, 0, "%s",
                           tr("there is nothing to put on cards; give the board labels or "
                              "questions, or add --questions FILE"));
    }
    return !order->choices.answers || print_has_answers(order->design) ||
           problem_set(why, NULL, 0, "%s",
                       tr("there are no answers to print; give the board questions with answers, "
                          "or add --questions FILE"));
}

// It goes by the command line alone, not by the settings, so a script gets the same page every
// time.
bool export_board(const command_line *given, problem *why) {
    file_path path;
    board_design *design = options_design(&given->common, &path, why);
    if (design) {
        square_pictures_check(design, &design->notes, NULL);
        note_list_print(&design->notes, stderr);
    }
    art *look = design ? art_load(given->theme, why) : NULL;
    for (size_t i = 0; look && art_refusal(look, i); i++) {
        fprintf(stderr, "%s\n", problem_describe(art_refusal(look, i)).text);
    }
    print_order order = {design, look, given->printing};
    if (!given->has_paper) {
        order.choices.paper = (page_size)print_usual_paper();
    }
    order.choices.seed = given->common.has_seed ? given->common.seed : 0;
    bool printed =
        look && has_what_is_asked(&order, why) && print_design(&order, given->export_to, why);
    art_release(look);
    design_destroy(design);
    return printed;
}
