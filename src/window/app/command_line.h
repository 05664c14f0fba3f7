// The window program's command line.
#ifndef COMMAND_LINE_H
#define COMMAND_LINE_H

#include "options.h"
#include "print.h"
#include "shell.h"

typedef struct command_line {
    options common;
    window_shape window; // with no size unless one was given
    run_options run;     // without the log, which is not yet open
    const char *theme;   // NULL when absent, as are the next two
    const char *log;
    const char *export_to;
    bool has_paper;
    print_choices printing; // without its seed
    bool resume;
    bool is_class;
} command_line;

// A failure is wrong usage. Free `given->common` either way.
bool command_line_parse(command_line *given, int count, char *const *arguments, problem *why);
void command_line_help(buffer *out);

// Pushes the title and, if one was asked for, a game. Returns an exit status.
int first_screens_open(shell *screens, const command_line *given, problem *why);

#endif
