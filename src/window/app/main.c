// snakes-and-ladders: the game in a window.
#include "app.h"
#include "command_line.h"
#include "disk.h"
#include "guests.h"
#include "guests/invite.h"
#include "image_check.h"
#include "square_picture.h"
#include "svg/svg_ready.h"
#include "system.h"
#include "web_page.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>

static int prepare(shell *screens, const command_line *given, problem *why) {
    int status = guests_begin(screens, given->resume, why) ? first_screens_open(screens, given, why)
                                                           : STATUS_UNUSABLE;
    if (status == STATUS_DONE && given->run.hosting.at_once) {
        puts(guests_link(screens).text);
        fflush(stdout);
        if (shell_top(screens)->kind->home) {
            invite_open(screens, INVITE_NO_SEAT);
        }
    }
    return status;
}

static int play(const command_line *given, FILE *log, problem *why) {
#ifdef __EMSCRIPTEN__
    buffer drawings = {0};
    disk_read(folders_shipped("ready-drawings").text, IMAGE_MOST_BYTES, &drawings, why);
    svg_ready_use(drawings);
#endif
    run_options run = given->run;
    run.log = log;
    run.hosting.may_use_network = true;
    shell *screens = shell_create(given->theme, run, why);
    if (!screens) {
        return STATUS_UNUSABLE;
    }
    int status = prepare(screens, given, why);
    if (status != STATUS_DONE) {
        shell_destroy(screens);
        return status;
    }
    app *running = app_open(screens, given->window, why);
    if (!running) {
        return STATUS_UNUSABLE;
    }
    app_run(running);
    app_close(running);
    return STATUS_DONE;
}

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

static bool export_web_page(const board_design *design, const art *look, const char *path,
                            problem *why) {
    buffer page = {0};
    bool written = web_page_write(design, art_theme(look), &page, why) &&
                   disk_write(path, page.bytes, page.length, why);
    if (written) {
        fprintf(stderr, "%s\n", web_page_warning(design));
    }
    buffer_free(&page);
    return written;
}

// --export goes by the command line alone, not by the settings, so a script gets the same page
// every time.
static bool export_board(const command_line *given, problem *why) {
    file_path path;
    board_design *design = options_design(&given->common, &path, why);
    bool is_web_page = path_has_extension(given->export_to, WEB_PAGE_EXTENSION);
    if (design && is_web_page) {
        square_pictures_gather(design, &design->notes, NULL);
    } else if (design) {
        square_pictures_check(design, &design->notes, NULL);
    }
    if (design) {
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
    bool written = look && (is_web_page ? export_web_page(design, look, given->export_to, why)
                                        : has_what_is_asked(&order, why) &&
                                              print_design(&order, given->export_to, NULL, why));
    art_release(look);
    design_destroy(design);
    return written;
}

static int run(const command_line *given, problem *why) {
    if (given->common.help) {
        buffer text = {0};
        command_line_help(&text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
        return STATUS_DONE;
    }
    if (given->common.version) {
        puts("snakes-and-ladders " PROGRAM_VERSION);
        return STATUS_DONE;
    }
    if (given->export_to) {
        return export_board(given, why) ? STATUS_DONE : STATUS_UNUSABLE;
    }
    FILE *log = given->log ? fopen(given->log, "wb") : NULL;
    if (given->log && !log) {
        problem_set(why, given->log, 0, tr("the log cannot be written: %s"), strerror(errno));
        return STATUS_UNUSABLE;
    }
    // Before any task starts, since one may post an event.
    SDL_Init(SDL_INIT_EVENTS);
    int status = play(given, log, why);
    if (log) {
        fclose(log);
    }
    return status;
}

// An export is for a script, which would wait on a message box for ever. The words are searched,
// since a command line with a mistake in it is not parsed to its end.
static bool asks_for_export(char *const *arguments) {
    for (; *arguments; arguments++) {
        if (strncmp(*arguments, "--export", strlen("--export")) == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    system_prepare_window_program();
    options_choose_language(argc - 1, argv + 1);
    command_line given;
    problem why;
    int status =
        command_line_parse(&given, argc - 1, argv + 1, &why) ? run(&given, &why) : STATUS_USAGE;
    if (status != STATUS_DONE) {
        fprintf(stderr, "%s\n", problem_describe(&why).text);
        if (!system_errors_are_read() && !asks_for_export(argv)) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, tr("Snakes & Ladders"),
                                     problem_describe(&why).text, NULL);
        }
    }
    options_free(&given.common);
    SDL_Quit();
    return status;
}
