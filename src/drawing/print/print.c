#include "print.h"

#include "design_edit.h"
#include "disk.h"
#include "page_layout.h"
#include "press.h"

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

bool print_check_path(const char *path, problem *why) {
    return path_has_extension(path, ".pdf") || path_has_extension(path, ".png") ||
           problem_set(why, path, 0, "%s",
                       tr("a board is printed as PDF or PNG; end the name with .pdf or .png"));
}

static file_path path_of_page(const char *path, size_t index) {
    phrase name = phrase_of("%s-page-%zu.png", path_stem(path).text, index + 1);
    return path_join(path_folder(path).text, name.text);
}

bool print_design_watched(const print_order *order, const char *path, const snl_watcher *watcher,
                          problem *why) {
    if (!print_check_path(path, why)) {
        return false;
    }
    press_files files = {0};
    bool written =
        (path_has_extension(path, ".pdf") ? press_pdf : press_png)(order, watcher, &files, why);
    if (!written) {
        utf8_copy(why->file, sizeof why->file, path);
    }
    for (size_t i = 0; written && i < files.count; i++) {
        written = disk_write(i ? path_of_page(path, i).text : path, files.list[i].bytes,
                             files.list[i].length, why);
    }
    press_files_free(&files);
    return written;
}

phrase print_note_on_labels(const print_order *order, const snl_watcher *watcher) {
    page_layout layout;
    if (!design_label_count(order->design) || !page_lay_out(order, watcher, &layout)) {
        return (phrase){""};
    }
    int count = (int)layout.listed.count;
    int first = count ? layout.listed.entries[0].number : 0;
    page_layout_free(&layout);
    if (count <= 1) {
        return count ? phrase_of(tr("The words on square %d are too long to print in it, so they "
                                    "go in a numbered list."),
                                 first)
                     : (phrase){""};
    }
    return phrase_of(tr_plural("The words on %d square are too long to print in it, so they go in "
                               "a numbered list.",
                               "The words on %d squares are too long to print in them, so they go "
                               "in a numbered list.",
                               count),
                     count);
}

bool print_design(const print_order *order, const char *path, problem *why) {
    return print_design_watched(order, path, NULL, why);
}
