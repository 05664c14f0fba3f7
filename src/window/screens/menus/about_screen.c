// The version, and the licences of the game and of what it is built on.
#include "disk.h"
#include "homework/homework_screens.h"
#include "screens.h"

static void show_libraries(shell *app, scroll *rows, color ink) {
    ui *gui = app->gui;
    scroll_heading(gui, rows, tr("Built with"));
    scroll_paragraph(
        gui, rows,
        tr("Andika, by SIL International: SIL Open Font License\n"
           "SDL2, SDL2_image, SDL2_ttf, minizip and zlib: zlib licence\n"
           "FreeType, © The FreeType Project (freetype.org): FreeType License\n"
           "HarfBuzz, pixman, fontconfig, cJSON, Expat and utf8proc: MIT-style licences\n"
           "libjpeg-turbo, based in part on the work of the Independent JPEG Group: IJG and BSD "
           "licences\n"
           "libpng: PNG Reference Library License\n"
           "Cairo, © Carl Worth, Red Hat and others: Mozilla Public License 1.1\n"
           "FriBidi, © Dov Grobgeld, Behdad Esfahbod, Sharif FarsiWeb and others: "
           "GNU Lesser General Public License 2.1 or later\n"
           "libmicrohttpd, © Christian Grothoff and others, and libqrencode, © Kentaro Fukuchi: "
           "GNU Lesser General Public License 2.1 or later"),
        ink);
#ifdef _WIN32
    scroll_paragraph(gui, rows,
                     tr("win-iconv: public domain\n"
                        "The runtimes of MinGW-w64 and GCC: their own free licences"),
                     ink);
    scroll_paragraph(gui, rows,
                     tr("The licences folder beside the game has all these terms. It also has "
                        "the source of Cairo, FriBidi, libmicrohttpd and libqrencode, and says how "
                        "to use your own builds of the last three."),
                     ink);
#elif defined(__EMSCRIPTEN__)
    scroll_paragraph(
        gui, rows,
        pupil_is_beneath(app)
            ? tr("Emscripten: MIT licence")
            : tr("Emscripten: MIT licence\n"
                 "Noto, by Google: SIL Open Font License\n"
                 "WenQuanYi Micro Hei: Apache License 2.0\n"
                 "The licences folder beside this page has all these terms, and the source "
                 "of Cairo and FriBidi."),
        ink);
#else
    scroll_paragraph(gui, rows, tr("Speech Dispatcher, © Brailcom: LGPL 2.1 or later"), ink);
#endif
}

static void show(void *state, shell *app) {
    scroll *rows = state;
    ui *gui = app->gui;
    color dim = gui->palette->panel_dim;
    sheet page = screen_dialog(app, tr("About"), 760, 740);
    if (pupil_is_beneath(app) && // an exported page has no folder of them beside it
        ui_button(gui, ID("licences"),
                  rect_cut_bottom(&page.body, ui_px(gui, CONTROL_HEIGHT), ui_px(gui, GAP)),
                  (button){.text = tr("Save the licences"), .icon = ICON_SAVE})) {
        screen_download(app, folders_shipped("licences.txt").text);
    }
    scroll_begin(gui, rows, page.body, true);
    scroll_heading(gui, rows, phrase_of(tr("Snakes & Ladders %s"), PROGRAM_VERSION).text);
    scroll_paragraph(
        gui, rows,
        tr("The game began in India, as Moksha Patam. This version, with its pictures and sounds, "
           "is free software under the MIT licence. © 2026 The Snakes & Ladders authors."),
        dim);
    scroll_heading(gui, rows, tr("Your boards, themes and games are in"));
#ifdef __EMSCRIPTEN__
    scroll_paragraph(gui, rows, tr("This browser's storage, on this device alone"), dim);
#else
    scroll_paragraph(gui, rows, phrase_of("%s", folders_user("").text).text, dim);
#endif
    show_libraries(app, rows, dim);
    scroll_end(gui, rows);
}

void about_open(shell *app) {
    static const screen_kind ABOUT = {.name = "about", .dialog = true, .show = show};
    shell_push(app, &ABOUT, sizeof(scroll));
}
