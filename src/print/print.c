#include "print.h"

#include "disk.h"
#include "page_pdf.h"
#include "page_png.h"

#include <SDL_locale.h>
#include <stdlib.h>

paper_size print_usual_paper(void) {
    static const char letter_countries[] = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE";
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const char *country = locales && locales->language ? locales->country : NULL;
    bool letter = country && SDL_strlen(country) == 2 && SDL_strstr(letter_countries, country);
    SDL_free(locales);
    return letter ? PAPER_LETTER : PAPER_A4;
}

bool print_check_path(const char *path, problem *why) {
    return path_has_extension(path, ".pdf") || path_has_extension(path, ".png") ||
           problem_set(why, path, 0, "%s",
                       tr("a board is printed as PDF or PNG; end the name with .pdf or .png"));
}

bool print_design(const print_order *order, const char *path, problem *why) {
    if (!print_check_path(path, why)) {
        return false;
    }
    bool pdf = path_has_extension(path, ".pdf");
    page sheet = page_draw(order, !pdf);
    buffer bytes = {0};
    bool encoded = pdf ? page_to_pdf(&sheet, order->board, &bytes) : page_to_png(&sheet, &bytes);
    free(sheet.bytes);
    bool written = encoded ? disk_write(path, bytes.bytes, bytes.length, why)
                           : problem_set(why, path, 0, "%s",
                                         tr("there is not enough memory to print the board"));
    buffer_free(&bytes);
    return written;
}
