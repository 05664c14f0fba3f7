#include "svg_refusal.h"

#include "utf8.h"

#include <string.h>

static phrase excerpt(const char *text) {
    char start[64];
    utf8_copy(start, sizeof start, text);
    return phrase_of("%s%s", start, text[strlen(start)] ? "..." : "");
}

bool svg_refuse_element(const char *name, int line, problem *why) {
    return problem_set(why, NULL, line,
                       tr("<%s> cannot be drawn; use plain shapes, or save the picture as a PNG"),
                       excerpt(name).text);
}

bool svg_refuse_feature(const char *name, int line, problem *why) {
    return problem_set(why, NULL, line,
                       tr("%s cannot be drawn; use plain shapes, or save the picture as a PNG"),
                       excerpt(name).text);
}

bool svg_refuse_value(const char *name, const char *value, int line, problem *why) {
    return problem_set(why, NULL, line,
                       tr("%s cannot be \"%s\"; correct it, or save the picture as a PNG"), name,
                       excerpt(value).text);
}

bool svg_within(double count, int most, const char *what, int line, problem *why) {
    return count <= most ||
           problem_set(why, NULL, line,
                       tr("the picture would be too slow to draw, as the limit on %s is %d; "
                          "simplify it, or save it as a PNG"),
                       what, most);
}
