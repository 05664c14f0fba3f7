// The cascade, which gives the elements of a tree their style.
#include "svg_tree.h"

#include "alloc.h"
#include "svg_text.h"

#include <string.h>

static const struct {
    const char *name;
    const char *keywords[4]; // when it takes nothing else
} PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_FILL] = {.name = "fill"},
    [PROPERTY_STROKE] = {.name = "stroke"},
    [PROPERTY_STROKE_WIDTH] = {.name = "stroke-width"},
    [PROPERTY_CAP] = {"stroke-linecap", {"butt", "round", "square"}},
    [PROPERTY_JOIN] = {"stroke-linejoin", {"miter", "round", "bevel"}},
    [PROPERTY_MITER_LIMIT] = {.name = "stroke-miterlimit"},
    [PROPERTY_FILL_OPACITY] = {.name = "fill-opacity"},
    [PROPERTY_STROKE_OPACITY] = {.name = "stroke-opacity"},
    [PROPERTY_FILL_RULE] = {"fill-rule", {"nonzero", "evenodd"}},
    [PROPERTY_COLOR] = {.name = "color"},
    [PROPERTY_VISIBILITY] = {"visibility", {"visible", "hidden", "collapse"}},
    [PROPERTY_PAINT_ORDER] = {.name = "paint-order"},
    [PROPERTY_DASHES] = {.name = "stroke-dasharray"},
    [PROPERTY_MARKER] = {.name = "marker"},
    [PROPERTY_MARKER_START] = {.name = "marker-start"},
    [PROPERTY_MARKER_MID] = {.name = "marker-mid"},
    [PROPERTY_MARKER_END] = {.name = "marker-end"},
    [PROPERTY_OPACITY] = {.name = "opacity"},
    [PROPERTY_X] = {.name = "x"},
    [PROPERTY_Y] = {.name = "y"},
    [PROPERTY_WIDTH] = {.name = "width"},
    [PROPERTY_HEIGHT] = {.name = "height"},
    [PROPERTY_CX] = {.name = "cx"},
    [PROPERTY_CY] = {.name = "cy"},
    [PROPERTY_R] = {.name = "r"},
    [PROPERTY_RX] = {.name = "rx"},
    [PROPERTY_RY] = {.name = "ry"},
    [PROPERTY_TRANSFORM] = {.name = "transform"},
    [PROPERTY_TRANSFORM_ORIGIN] = {.name = "transform-origin"},
    [PROPERTY_TRANSFORM_BOX] = {.name = "transform-box"},
    [PROPERTY_DISPLAY] = {.name = "display"},
    [PROPERTY_STOP_COLOR] = {.name = "stop-color"},
    [PROPERTY_STOP_OPACITY] = {.name = "stop-opacity"},
    [PROPERTY_CLIP_PATH] = {.name = "clip-path"},
    [PROPERTY_MASK] = {.name = "mask"},
    [PROPERTY_FILTER] = {.name = "filter"},
    [PROPERTY_BLEND] = {.name = "mix-blend-mode"},
};

// PROPERTY_COUNT for any other name.
static svg_property svg_property_named(const char *name) {
    int which = 0;
    while (which < PROPERTY_COUNT &&
           (name[0] != PROPERTIES[which].name[0] || strcmp(name, PROPERTIES[which].name) != 0)) {
        which++;
    }
    return (svg_property)which;
}

const char *svg_property_name(svg_property which) {
    return PROPERTIES[which].name;
}

static bool svg_property_is_inherited(svg_property which) {
    return which < PROPERTY_OPACITY;
}

// False for a value that CSS passes over, which is an empty one or an unknown keyword.
static bool svg_property_takes(svg_property which, const char *value) {
    const char *const *keyword = PROPERTIES[which].keywords;
    bool known = !*keyword || svg_is(value, "inherit");
    for (; !known && *keyword; keyword++) {
        known = svg_is(value, *keyword);
    }
    return known && *value;
}

enum {
    MOST_SELECTORS = 2000,
    MOST_VALUE_BYTES = 4096,   // of a value that many shapes may share
    MOST_COMPARED = 200000000, // bytes, in matching selectors
    RANK_OF_TYPE = 1,          // CSS's specificity, as one number
    RANK_OF_CLASS = 1 << 8,
    RANK_OF_ID = 1 << 16,
    RANK_OF_STYLE = 1 << 25,
    RANK_OF_IMPORTANT = 1 << 26,
    MOST_SELECTOR_BYTES = 255, // so that no count in a rank runs into the next
};

typedef struct declarations {
    const char *values[PROPERTY_COUNT];
    int ranks[PROPERTY_COUNT];
} declarations;

typedef struct rule {
    const char *selector;
    int rank;
    declarations given;
} rule;

typedef struct sheet {
    rule *rules;
    size_t count, capacity;
    double compared;
} sheet;

// Of two with the same rank, the later wins.
static void declare(declarations *into, svg_property which, const char *value, int rank) {
    if (rank >= into->ranks[which]) {
        into->values[which] = value;
        into->ranks[which] = rank;
    }
}

static bool declare_named(declarations *into, const char *name, const char *value, int rank) {
    svg_property which = svg_property_named(name);
    if (which == PROPERTY_COUNT || !svg_property_takes(which, value)) {
        return false;
    }
    declare(into, which, strlen(value) > MOST_VALUE_BYTES ? "..." : value, rank);
    return true;
}

static void blank_comments(char *text) {
    bool inside = false;
    for (char *at = text; *at; at++) {
        if (at[0] == (inside ? '*' : '/') && at[1] == (inside ? '/' : '*')) {
            inside = !inside;
            *at++ = ' ';
            *at = ' ';
        } else if (inside) {
            *at = ' ';
        }
    }
}

// Ends the text at the first of `marks` outside brackets and quotes, and returns what follows.
static char *cut(char *text, const char *marks, char *found) {
    int depth = 0;
    char quote = '\0';
    for (; *text && (quote || depth > 0 || !strchr(marks, *text)); text++) {
        if (quote) {
            quote = *text == quote ? '\0' : quote;
        } else if (*text == '"' || *text == '\'') {
            quote = *text;
        } else {
            depth += (*text == '(' || *text == '{') - (*text == ')' || *text == '}');
        }
    }
    *found = *text;
    *text = '\0';
    return text + (*found != '\0');
}

// Returns whether any of them changes a picture.
static bool read_declarations(char *text, int rank, declarations *into) {
    bool any = false;
    for (char found; *text;) {
        char *name = text;
        text = cut(name, ";", &found);
        char *value = cut(name, ":", &found);
        bool important = svg_is(svg_trim(cut(value, "!", &found)), "important");
        any |= declare_named(into, svg_trim(name), svg_trim(value),
                             rank + (important ? RANK_OF_IMPORTANT : 0));
    }
    return any;
}

static int rank_of(const char *selector) {
    int rank = 0;
    for (const char *at = selector; *at; at++) {
        bool begins =
            (at == selector || strchr(SVG_BLANKS, at[-1])) && !strchr(SVG_BLANKS "*", *at);
        rank += *at == '#' ? RANK_OF_ID : *at == '.' ? RANK_OF_CLASS : begins ? RANK_OF_TYPE : 0;
    }
    return rank;
}

static bool add_rules(sheet *to, char *selectors, const declarations *given, int line,
                      problem *why) {
    for (char found; *selectors;) {
        char *selector = selectors;
        selectors = cut(selector, ",", &found);
        selector = svg_trim(selector);
        if (!*selector || strpbrk(selector, ">+~[:|\\") || strlen(selector) > MOST_SELECTOR_BYTES) {
            return svg_refuse_value(tr("a style's selector"), selector, line, why);
        }
        if (!svg_within((double)to->count + 1, MOST_SELECTORS, tr("selectors"), line, why)) {
            return false;
        }
        to->rules = alloc_grow(to->rules, &to->capacity, to->count + 1, sizeof *to->rules);
        to->rules[to->count++] = (rule){selector, rank_of(selector), *given};
    }
    return true;
}

static bool is_harmless_at_rule(const char *head) {
    return svg_take_word(&head, "@font-face") || svg_take_word(&head, "@charset") ||
           svg_take_word(&head, "@keyframes");
}

static bool read_sheet(char *text, int line, sheet *read, problem *why) {
    blank_comments(text);
    for (char found; *text;) {
        char *head = text;
        text = cut(head, "{;", &found);
        head = svg_trim(head);
        if (*head == '@' && !is_harmless_at_rule(head)) {
            return svg_refuse_feature(head, line, why);
        }
        if (found == '{') {
            char *body = text;
            text = cut(body, "}", &found);
            declarations given = {0};
            if (*head != '@' && read_declarations(body, 0, &given) &&
                !add_rules(read, head, &given, line, why)) {
                return false;
            }
        }
    }
    return true;
}

// One word of a selector, such as circle.big#sun.
static bool matches_word(sheet *of, const char *word, const char *end, const svg_element *element) {
    while (word < end) {
        bool marked = *word == '.' || *word == '#';
        const char *name = word + marked;
        size_t length = strcspn(name, SVG_BLANKS ".#");
        const char *own = !marked ? element->name : *word == '.' ? element->classes : element->id;
        of->compared += (double)(length + 1 + (own ? strlen(own) : 0));
        if (*word != '*' && !(own && svg_has_word(own, name, length))) {
            return false;
        }
        word = name + length;
    }
    return true;
}

// The last word is the element, and those before it are found among its ancestors.
static bool matches(sheet *of, const char *selector, const svg_tree *tree, int index) {
    const char *end = selector + strlen(selector);
    for (int at = index; at >= 0 && end > selector; at = tree->elements[at].parent) {
        const char *word = end;
        while (word > selector && !strchr(SVG_BLANKS, word[-1])) {
            word--;
        }
        if (matches_word(of, word, end, &tree->elements[at])) {
            for (end = word; end > selector && strchr(SVG_BLANKS, end[-1]);) {
                end--;
            }
        } else if (at == index) {
            return false;
        }
    }
    return end == selector;
}

static declarations gather(sheet *rules, const svg_tree *tree, int index) {
    declarations own = {0};
    for (const char **pair = tree->elements[index].attributes; *pair; pair += 2) {
        if (strcmp(pair[0], "style") == 0) {
            char *text = (char *)pair[1]; // the tree's own copy, which nothing else reads
            blank_comments(text);
            read_declarations(text, RANK_OF_STYLE, &own);
        } else {
            declare_named(&own, pair[0], pair[1], 0);
        }
    }
    for (size_t i = 0; i < rules->count && rules->compared <= MOST_COMPARED; i++) {
        const rule *each = &rules->rules[i];
        bool matched = matches(rules, each->selector, tree, index);
        for (svg_property which = 0; matched && which < PROPERTY_COUNT; which++) {
            if (each->given.values[which]) {
                declare(&own, which, each->given.values[which],
                        each->rank + each->given.ranks[which]);
            }
        }
    }
    return own;
}

static void inherit(svg_element *element, const svg_element *parent, const declarations *own) {
    for (svg_property which = 0; which < PROPERTY_COUNT; which++) {
        const char *value = own->values[which];
        bool inherited = !value ? svg_property_is_inherited(which)
                                : svg_is(value, "inherit") ||
                                      (which == PROPERTY_COLOR && svg_is(value, "currentcolor"));
        element->style[which] = !inherited ? value : parent ? parent->style[which] : NULL;
    }
}

bool svg_style_apply(svg_tree *tree, problem *why) {
    sheet rules = {0};
    bool good = !tree->sheet.bytes || read_sheet(tree->sheet.bytes, tree->sheet_line, &rules, why);
    for (int i = 0; good && i < tree->count; i++) {
        svg_element *element = &tree->elements[i];
        declarations own = gather(&rules, tree, i);
        inherit(element, i > 0 ? &tree->elements[element->parent] : NULL, &own);
        good = svg_within(rules.compared, MOST_COMPARED, tr("steps in matching styles"),
                          tree->sheet_line, why);
    }
    free(rules.rules);
    return good;
}

bool svg_style_is(const svg_element *of, svg_property which, const char *keyword) {
    return of->style[which] && svg_is(of->style[which], keyword);
}

bool svg_style_share(const svg_element *of, svg_property which, double *share, problem *why) {
    *share = 1;
    return !of->style[which] || svg_parse_share(of->style[which], share) ||
           svg_style_refuse(of, which, why);
}

bool svg_style_refuse(const svg_element *of, svg_property which, problem *why) {
    return svg_refuse_value(svg_property_name(which), of->style[which], of->line, why);
}
