#include "print.h"

#include "disk.h"
#include "page_pdf.h"
#include "page_png.h"

#include <SDL_locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

bool print_check_path(const char *path, problem *why) {
    return path_has_extension(path, ".pdf") || path_has_extension(path, ".png") ||
           problem_set(why, path, 0, "%s",
                       tr("a board is printed as PDF or PNG; end the name with .pdf or .png"));
}

bool print_design_watched(const print_order *order, const char *path, const snl_watcher *watcher,
                          problem *why) {
    if (!print_check_path(path, why)) {
        return false;
    }
    bool pdf = path_has_extension(path, ".pdf");
    page sheet = page_draw(order, !pdf, WATCH_PART(watcher, 0, 0.6));
    const snl_watcher *encoding = WATCH_PART(watcher, 0.6, 1);
    buffer bytes = {0};
    bool encoded = sheet.bytes && (pdf ? page_to_pdf(&sheet, order->design, encoding, &bytes)
                                       : page_to_png(&sheet, encoding, &bytes));
    free(sheet.bytes);
    bool wanted = watch_carry_on(watcher, 1);
    bool written = encoded && wanted
                       ? disk_write(path, bytes.bytes, bytes.length, why)
                       : problem_set(why, path, 0, "%s",
                                     wanted ? tr("there is not enough memory to print the board")
                                            : tr("it was called off"));
    buffer_free(&bytes);
    return written;
}

bool print_design(const print_order *order, const char *path, problem *why) {
    return print_design_watched(order, path, NULL, why);
}
