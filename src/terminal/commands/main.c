// snl: the game in a terminal.
#include "alloc.h"
#include "command.h"
#include "system.h"
#include "value.h"

#include <errno.h>
#include <string.h>

static const command *const commands[] = {
    &command_check,    &command_play,     &command_replay,    &command_analyze,
    &command_simulate, &command_generate, &command_questions, &command_answers,
};

static int show_help(const command *about) {
    buffer text = {0};
    if (about) {
        buffer_printf(&text, tr("Usage: snl %s %s [OPTIONS]\n\n%s.\n\n"), about->name,
                      tr(about->usage), tr(about->summary));
    } else {
        buffer_add(&text, tr("Usage: snl COMMAND [BOARD] [OPTIONS]\n\nSnakes & Ladders in a "
                             "terminal.\n\nCommands (each takes --help):\n"));
        for (size_t i = 0; i < COUNT_OF(commands); i++) {
            buffer_printf(&text, "  %-11s%s\n", commands[i]->name, tr(commands[i]->summary));
        }
        buffer_add(&text, tr("\nBOARD is a board file's path or a board's name. The default is "
                             "classic.\nEvery command but generate takes --json.\n\n"));
    }
    buffer_add(&text, tr("Options:\n"));
    options_describe_own(about ? about->own : NULL, &text);
    options_describe_common(&text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    return STATUS_DONE;
}

static int show_version(void) {
    puts("snl " PROGRAM_VERSION);
    return STATUS_DONE;
}

static int run(const command *chosen, int count, char **arguments) {
    options given;
    problem why;
    int status = !options_parse(&given, chosen->own, count, arguments, &why)
                     ? command_fail(STATUS_USAGE, &why)
                 : given.help    ? show_help(chosen)
                 : given.version ? show_version()
                                 : chosen->run(&given);
    options_free(&given);
    return status;
}

// Moves a --language that comes before the command to after it.
static void put_command_first(int count, char **arguments) {
    int place = count == 0 ? 0
                : strcmp(arguments[0], "--language") == 0
                    ? 2
                    : strncmp(arguments[0], "--language=", strlen("--language=")) == 0;
    if (place > 0 && place < count) {
        char *name = arguments[place];
        memmove(arguments + 1, arguments, (size_t)place * sizeof *arguments);
        arguments[0] = name;
    }
}

static int dispatch(int count, char **arguments) {
    put_command_first(count, arguments);
    const char *name = count > 0 ? arguments[0] : "";
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        return show_help(NULL);
    }
    if (strcmp(name, "--version") == 0) {
        return show_version();
    }
    const char *names[COUNT_OF(commands) + 1] = {NULL};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        names[i] = commands[i]->name;
    }
    int index;
    problem why;
    if (count <= 0) {
        problem_set(&why, NULL, 0, tr("give a command: %s"), value_list(names).text);
    } else if (value_choice(tr("the command"), name, names, &index, &why)) {
        return run(commands[index], count - 1, arguments + 1);
    }
    return command_fail(STATUS_USAGE, &why);
}

int main(int argc, char **argv) {
    system_prepare_terminal();
    options_choose_language(argc - 1, argv + 1);
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problem why;
        problem_set(&why, NULL, 0, tr("the output cannot be written: %s"), strerror(errno));
        return command_fail(STATUS_UNUSABLE, &why);
    }
    return status;
}
