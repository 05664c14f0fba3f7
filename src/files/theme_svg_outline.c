#include "theme_svg_outline.h"

#include <math.h>
#include <string.h>

// The decoder cuts numbers to fit a buffer a little longer than this.
enum { LONGEST_NUMBER = 40 };

// What each number after a command is: an x, a y, a radius or something else.
static const char COMMANDS[] = "MmLlTtHhVvCcSsQqAaZz";
static const char *const ARGUMENTS[] = {"xy",     "xy",   "xy",   "x",       "y",
                                        "xyxyxy", "xyxy", "xyxy", "rr---xy", "-"};

// The course of the outline along x, or along y.
typedef struct axis {
    double start; // of the path, to which it may close
    double base;  // where the last command ended
    double at, least, most;
} axis;

static const char *add_digits(const char *at, double *number) {
    for (; *at >= '0' && *at <= '9'; at++) {
        *number = *number * 10 + (*at - '0');
    }
    return at;
}

const char *svg_skip_gap(const char *at) {
    while (*at == ' ' || *at == ',' || *at == '\n' || *at == '\t' || *at == '\r') {
        at++;
    }
    return at;
}

bool svg_read_number(const char **text, double *number) {
    const char *start = svg_skip_gap(*text);
    const char *whole = start + (*start == '-' || *start == '+');
    double digits = 0;
    const char *point = add_digits(whole, &digits);
    const char *end = *point == '.' ? add_digits(point + 1, &digits) : point;
    long places = *point == '.' ? (long)(end - point) - 1 : 0;
    bool has_digits = point > whole || places > 0;
    double exponent = 0;
    if (*end == 'e' || *end == 'E') {
        bool negative = end[1] == '-';
        const char *power = end + 1 + (negative || end[1] == '+');
        end = add_digits(power, &exponent);
        has_digits = has_digits && end > power && exponent < 100;
        exponent = negative ? -exponent : exponent;
    }
    if (!has_digits || end - start > LONGEST_NUMBER) {
        return false;
    }
    exponent -= (double)places;
    *number = (*start == '-' ? -digits : digits) * (exponent != 0 ? pow(10, exponent) : 1);
    *text = end;
    return true;
}

static void move_along(axis *along, double to, svg_outline *outline) {
    outline->length += fabs(to - along->at);
    along->at = to;
    along->least = fmin(along->least, to);
    along->most = fmax(along->most, to);
    outline->extent = fmax(outline->extent, along->most - along->least);
    outline->largest = fmax(outline->largest, fabs(to));
}

static void end_command(axis axes[2], char command, svg_outline *outline) {
    for (axis *along = axes; along < axes + 2; along++) {
        if (command == 'M' || command == 'm') {
            along->start = along->at;
        } else if (command == 'Z' || command == 'z') {
            move_along(along, along->start, outline);
        }
        along->base = along->at;
    }
}

static void take_argument(axis axes[2], char meaning, bool relative, double number,
                          svg_outline *outline) {
    outline->largest =
        fmax(outline->largest, meaning == '-' && fabs(number) <= 360 ? 0 : fabs(number));
    if (meaning == 'r') {
        outline->length += 4 * fabs(number);
        outline->extent = fmax(outline->extent, 2 * fabs(number));
    } else if (meaning != '-') {
        axis *along = &axes[meaning == 'y'];
        move_along(along, relative ? along->base + number : number, outline);
    }
}

bool svg_outline_measure(const char *text, svg_outline *outline) {
    axis axes[2] = {{.least = INFINITY, .most = -INFINITY}, {.least = INFINITY, .most = -INFINITY}};
    const char *command = COMMANDS;
    int given = 0;
    for (double number; *(text = svg_skip_gap(text)); outline->numbers++) {
        if (svg_read_number(&text, &number)) {
            const char *meanings = ARGUMENTS[(command - COMMANDS) / 2];
            take_argument(axes, meanings[given++], *command >= 'a', number, outline);
            if (!meanings[given]) {
                end_command(axes, *command, outline);
                command += command - COMMANDS < 2 ? 2 : 0; // more points after a move are lines
                given = 0;
            }
            continue;
        }
        command = strchr(COMMANDS, *text++);
        if (!command) {
            return false;
        }
        given = 0;
        if (*command == 'Z' || *command == 'z') {
            end_command(axes, *command, outline);
        }
    }
    return true;
}
