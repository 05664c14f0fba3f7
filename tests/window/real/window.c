#include "window.h"

#include "alloc.h"
#include "disk.h"
#include "process.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

// Two minutes at least, which only a failing test ever waits.
enum { MOST_TRIES = 12000, TRY_MICROSECONDS = 10000 };

struct window {
    void *scratch;
    pid_t server, program;
    file_path probe;
    buffer seen; // the probe, after a line feed
    long marks;
};

static void run_tool(const char *program, const char *const *arguments) {
    terminal ran = terminal_run_with((terminal_setup){.program = program}, arguments);
    if (ran.status != 0) {
        fail_msg("%s %s failed: %s", program, arguments[0], ran.err);
    }
    terminal_free(&ran);
}

#define xdotool(...) run_tool(XDOTOOL, (const char *[]){__VA_ARGS__, NULL})
#define number(value) phrase_of("%d", (int)(value)).text

void window_start_server(window *game) {
    phrase screen = phrase_of("%dx%dx24", WINDOW_SCREEN_WIDTH, WINDOW_SCREEN_HEIGHT);
    int ends[2];
    require(pipe(ends) == 0);
    game->server =
        process_start((const char *[]){XVFB, "-displayfd", number(ends[1]), "-screen", "0",
                                       screen.text, "-nolisten", "tcp", "-noreset", NULL},
                      "server errors");
    close(ends[1]);
    char display[16] = "";
    FILE *answer = fdopen(ends[0], "r");
    require(answer);
    bool ready = fscanf(answer, "%15[0-9]%*c", display) == 1;
    fclose(answer);
    require(ready);
    setenv("DISPLAY", phrase_of(":%s", display).text, 1);
    // For a letter that has no key xdotool borrows one, and may give it back before a busy program
    // has looked it up.
    run_tool(SETXKBMAP, (const char *[]){"-layout", "us,de,ru", NULL});
}

int window_enter(void **state) {
    window *game = alloc_zeroed(1, sizeof *game);
    *state = game;
    int failed = scratch_enter(&game->scratch);
    game->probe = path_join(game->scratch, "probe");
    unsetenv("DISPLAY");
    unsetenv("XMODIFIERS");
    setenv("SDL_MOUSE_DOUBLE_CLICK_TIME", "0", 1); // a test clicks faster than a person can read
    return failed || setenv("SNL_PROBE", game->probe.text, 1) ||
           setenv("SDL_VIDEODRIVER", "x11", 1) || setenv("SDL_AUDIODRIVER", "dummy", 1) ||
           setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1) || setenv("LC_ALL", "C.UTF-8", 1);
}

int window_leave(void **state) {
    window *game = *state;
    process_end(&game->program, SIGKILL);
    process_end(&game->server, SIGTERM);
    int failed = scratch_leave(&game->scratch);
    buffer_free(&game->seen);
    free(game);
    return failed;
}

const char *window_describe(window *game) {
    buffer file = {0};
    problem absent;
    disk_read(game->probe.text, 1 << 20, &file, &absent);
    game->seen.length = 0;
    buffer_printf(&game->seen, "\n%s", buffer_text(&file));
    buffer_free(&file);
    return game->seen.bytes;
}

// What follows `start` in the line that begins with it, or NULL.
static const char *line_after(window *game, phrase start) {
    const char *line = strstr(window_describe(game), phrase_of("\n%s", start.text).text);
    return line ? line + 1 + strlen(start.text) : NULL;
}

long window_figure(window *game, const char *name) {
    const char *figure = line_after(game, phrase_of("%s ", name));
    return figure ? strtol(figure, NULL, 10) : -1;
}

bool window_is_on(window *game, const char *screen) {
    return line_after(game, phrase_of("screen %s\n", screen));
}

static file_path errors_path(const window *game) {
    return path_join(game->scratch, "errors");
}

static void give_up(window *game, const char *what) {
    char *errors = testing_read_file(errors_path(game).text);
    fprintf(stderr, "The probe:%sStandard error:\n%s", window_describe(game), errors);
    free(errors);
    fail_msg("%s", what);
}

void window_be_patient(window *game, int tries, const char *awaited) {
    int status;
    if (process_has_ended(&game->program, &status)) {
        give_up(game, phrase_of("it ended with status %d before: %s", status, awaited).text);
    }
    if (tries > MOST_TRIES) {
        give_up(game, phrase_of("waited in vain for: %s", awaited).text);
    }
    usleep(TRY_MICROSECONDS);
}

// Returns once the program has handled all that was sent to it.
static void catch_up(window *game) {
    xdotool("click", "--delay", "0", "2");
    game->marks++;
    window_wait_until(game, window_figure(game, "marks") == game->marks);
}

static void move_to(point at) {
    xdotool("mousemove", number(at.x), number(at.y));
}

// With no window manager the top left is the place where pixels of window and screen agree.
static void place(window *game, int width, int height) {
    xdotool("search", "--onlyvisible", "--class", "snakes-and-ladders", "windowmove", "0", "0",
            "windowsize", number(width), number(height), "windowfocus");
    move_to((point){1, 1});
    catch_up(game);
    window_wait_until(game, window_figure(game, "width") == width &&
                                window_figure(game, "height") == height);
}

void window_start_as_given(window *game, const char *const *command) {
    require(!game->program);
    if (!game->server) {
        window_start_server(game);
    }
    remove(game->probe.text);
    game->marks = 0;
    game->program = process_start(command, errors_path(game).text);
    window_wait_until(game, window_figure(game, "frames") > 0);
}

void window_start_program(window *game, const char *program, const char *const *arguments) {
    enum { MOST_ARGUMENTS = 30 };
    const char *all[MOST_ARGUMENTS + 6] = {program, "--size", "800x600", "--listen", "127.0.0.1"};
    for (int i = 0; arguments[i]; i++) {
        require(i < MOST_ARGUMENTS);
        all[i + 5] = arguments[i];
    }
    window_start_as_given(game, all);
    place(game, 800, 600);
}

void window_resize(window *game, int width, int height) {
    place(game, width, height);
}

void window_quit(window *game) {
    if (process_end(&game->program, SIGTERM) != 0) { // which SDL makes a request to quit
        give_up(game, "it did not end with status 0");
    }
}

void window_kill(window *game) {
    assert_int_equal(process_end(&game->program, SIGKILL), -1);
}

void window_wait_for_screen(window *game, const char *screen) {
    for (int tries = 0; !window_is_on(game, screen); tries++) {
        window_be_patient(game, tries, screen);
    }
}

static phrase full_id(const char *id) {
    return phrase_of(strchr(id, '/') ? "%s" : "%s/0", id);
}

static bool find_widget(window *game, const char *id, rect *visible) {
    const char *figures = line_after(game, phrase_of("widget %s: ", full_id(id).text));
    float *const parts[] = {&visible->x, &visible->y, &visible->w, &visible->h};
    for (size_t i = 0; figures && i < COUNT_OF(parts); i++) {
        char *rest;
        *parts[i] = strtof(figures, &rest);
        figures = rest;
    }
    return figures;
}

bool window_has_widget(window *game, const char *id) {
    rect visible;
    return find_widget(game, id, &visible);
}

// xdotool's name for the turn of the wheel that brings the widget nearer, or NULL.
static const char *wheel_towards(window *game, const char *id) {
    return line_after(game, phrase_of("above %s\n", full_id(id).text))   ? "4"
           : line_after(game, phrase_of("below %s\n", full_id(id).text)) ? "5"
                                                                         : NULL;
}

rect window_widget(window *game, const char *id) {
    enum { MOST_NOTCHES = 200 };
    rect visible = {0};
    for (int tries = 0, notches = 0;; tries++) {
        const char *wheel = wheel_towards(game, id);
        if (wheel) {
            require(notches++ < MOST_NOTCHES);
            xdotool("click", "--delay", "0", wheel);
            catch_up(game);
        } else if (find_widget(game, id, &visible) && visible.h > 0) {
            return visible;
        } else {
            window_be_patient(game, tries, id);
        }
    }
}

void window_click_at(window *game, point at) {
    xdotool("mousemove", number(at.x), number(at.y), "click", "--delay", "0", "1");
    catch_up(game);
}

void window_click(window *game, const char *id) {
    window_click_at(game, rect_center(window_widget(game, id)));
}

void window_click_burst(window *game, const char *id, int clicks) {
    move_to(rect_center(window_widget(game, id)));
    require(kill(game->program, SIGSTOP) == 0);
    require(waitpid(game->program, NULL, WUNTRACED) == game->program);
    xdotool("click", "--repeat", number(clicks), "--delay", "1", "1");
    require(kill(game->program, SIGCONT) == 0);
    catch_up(game);
}

void window_drag(window *game, point from, point to) {
    move_to(from);
    xdotool("mousedown", "1");
    move_to(point_mix(from, to, 0.5f));
    move_to(to);
    catch_up(game);
    xdotool("mouseup", "1");
    catch_up(game);
}

void window_key(window *game, const char *key) {
    xdotool("key", "--delay", "0", key);
    catch_up(game);
}

void window_hold_key(window *game, const char *key, bool down) {
    xdotool(down ? "keydown" : "keyup", key);
    catch_up(game);
}

void window_type(window *game, const char *text) {
    xdotool("type", "--delay", "0", "--", text);
    catch_up(game);
}

void window_play_to_results(window *game) {
    for (int tries = 0; !window_is_on(game, "results"); tries++) {
        rect roll;
        if (find_widget(game, "act", &roll)) {
            window_click_at(game, rect_center(roll));
            tries = 0;
        } else {
            window_be_patient(game, tries, "a turn, or the results");
        }
    }
}
