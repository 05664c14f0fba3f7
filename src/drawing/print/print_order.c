#include "print_order.h"

#include "design_edit.h"

#include <SDL_locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const print_paper_names[] = {"a4", "letter", "a3", NULL};

static paper_size paper_of(const char *country) {
    static const char letter_countries[] = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE";
    return country && strlen(country) == 2 && strstr(letter_countries, country) ? PAPER_LETTER
                                                                                : PAPER_A4;
}

// By the locale's name, such as "en_US.UTF-8", so that it need not be installed or switched to.
paper_size print_usual_paper(void) {
    const char *name = getenv("LC_ALL");
    name = name && *name ? name : getenv("LC_PAPER");
    if (name && *name) {
        char country[3] = "";
        return paper_of(sscanf(name, "%*[a-z]_%2[A-Z]", country) == 1 ? country : NULL);
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    paper_size usual = paper_of(locales && locales->language ? locales->country : NULL);
    SDL_free(locales);
    return usual;
}

const char *print_title(const board_design *design) {
    return design->print_title ? design->print_title : design_name(design);
}

bool print_has_cards(const board_design *design) {
    return design->questions || design_label_count(design) > 0;
}

bool print_has_answers(const board_design *design) {
    for (size_t i = 0; i < question_list_count(design->questions); i++) {
        const question *each = question_list_at(design->questions, i);
        if (each->answer_count || each->explanation || question_is_typed(each)) {
            return true;
        }
    }
    return false;
}
