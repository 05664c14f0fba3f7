#include "shell_language.h"

#include "coverage.h"
#include "languages.h"

static void report_no_font(shell *app, const language *wanted) {
    problem why;
    problem_set(
        &why, NULL, 0,
        tr("no font on this computer has the letters of %s; install one, such as Noto Sans"),
        wanted->english_name);
    shell_report(app, &why);
}

void shell_language_begin(shell *app) {
    languages_prefer(app->settings.language);
    const language *wanted = language_current();
    if (!coverage_has_letters(wanted->own_name)) {
        language_use(&language_english);
        report_no_font(app, wanted);
    }
    app->gui->right_to_left = language_current()->right_to_left;
}

void shell_language_choose(shell *app, const language *chosen) {
    if (chosen && !coverage_has_letters(chosen->own_name)) {
        report_no_font(app, chosen);
        return;
    }
    utf8_copy(app->settings.language, sizeof app->settings.language, chosen ? chosen->code : "");
    languages_insist(NULL);
    shell_language_begin(app);
    shell_keep_settings(app);
    // That renews the theme's words, and every picture that has words in it.
    shell_load_theme(app, path_of("%s", art_theme(app->gui->look)->folder).text);
}
