#include "formula_text.h"

#include "alloc.h"
#include "raised_text.h"
#include "utf8.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t\n"

// Each is a space, a command, "=" and what it shows. Some only change the look of what follows.
static const char SIGNS[] =
    " times=× div=÷ cdot=· pm=± le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ lt=< gt=> approx=≈ equiv=≡ to=→"
    " rightarrow=→ ldots=… dots=… cdots=… %=% $=$ &=& #=# _=_ {={ }=} != displaystyle= right= ";
static const char VALUES[] =
    " pi=π alpha=α beta=β gamma=γ delta=δ theta=θ lambda=λ mu=μ rho=ρ sigma=σ phi=φ omega=ω"
    " Delta=Δ Omega=Ω infty=∞ circ=∘ degree=° angle=∠ triangle=△ square=□ Box=□ sin=sin cos=cos"
    " tan=tan log=log ln=ln left= text= textrm= textbf= textit= mathrm= mathbf= mathit= mbox= ";

enum { DEEPEST = 12, LONGEST_COMMAND = 16 };

typedef struct formula {
    const char *at;
    int depth;
} formula;

static bool add_item(buffer *out, formula *in);

static bool is_among(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Of the name that follows a backslash.
static size_t name_length(const char *name) {
    size_t length = strspn(name, LETTERS);
    return length ? length : *name != '\0';
}

// What the command shows, up to a space; or NULL.
static const char *look_up(const char *list, const char *name) {
    size_t length = name_length(name);
    char key[LONGEST_COMMAND + 3] = " ";
    if (!length || length > LONGEST_COMMAND) {
        return NULL;
    }
    memcpy(key + 1, name, length);
    key[length + 1] = '=';
    const char *found = strstr(list, key);
    return found ? found + length + 2 : NULL;
}

static bool is_number(const char *text) {
    return !text[strspn(text, DIGITS ".,")];
}

// Whether what comes next would seem to be part of a denominator or a root.
static bool is_crowded(const char *next) {
    next += strspn(next, BLANKS);
    return *next == '\\' ? !look_up(SIGNS, next + 1) && !begins_with(next + 1, "text") &&
                               is_among(next[1], LETTERS)
                         : is_among(*next, DIGITS LETTERS "^_({/!");
}

// NOLINTBEGIN(misc-no-recursion): formulas nest, to a depth that is bounded.
static bool add_argument(buffer *out, formula *in) {
    size_t before = out->length;
    in->at += strspn(in->at, BLANKS);
    return add_item(out, in) && out->length > before;
}

static void add_operand(buffer *out, const char *text, bool must_enclose) {
    bool is_simple = !must_enclose && (is_number(text) || utf8_length(text) == 1);
    buffer_printf(out, is_simple ? "%s" : "(%s)", text);
}

static bool add_fraction(buffer *out, formula *in) {
    buffer above = {0};
    buffer below = {0};
    bool good = add_argument(&above, in) && add_argument(&below, in);
    if (good) {
        char last = (char)(out->length ? out->bytes[out->length - 1] : ' ');
        bool is_plain = is_number(above.bytes) && is_number(below.bytes);
        bool is_mixed = is_plain && is_among(last, DIGITS);
        bool encloses = is_crowded(in->at) || (!is_mixed && is_among(last, DIGITS LETTERS ")/"));
        // One and a half of something must not become one times a half.
        buffer_add(out, is_mixed ? " " : encloses ? "(" : "");
        add_operand(out, above.bytes, false);
        buffer_add(out, "/");
        add_operand(out, below.bytes, false);
        buffer_add(out, !encloses ? "" : is_mixed ? " " : ")");
    }
    buffer_free(&above);
    buffer_free(&below);
    return good;
}

static bool add_root(buffer *out, formula *in) {
    bool is_cube = begins_with(in->at, "[3]");
    in->at += is_cube ? strlen("[3]") : 0;
    buffer inside = {0};
    bool good = in->at[strspn(in->at, BLANKS)] != '[' && add_argument(&inside, in);
    buffer_add(out, is_cube ? "∛" : "√");
    add_operand(out, buffer_text(&inside), is_crowded(in->at));
    buffer_free(&inside);
    return good;
}

static bool add_command(buffer *out, formula *in) {
    const char *name = in->at + 1;
    size_t length = name_length(name);
    const char *shown = look_up(SIGNS, name);
    shown = shown ? shown : look_up(VALUES, name);
    in->at = name + length;
    if (shown) {
        buffer_add_bytes(out, shown, strcspn(shown, " "));
        return true;
    }
    if (is_among(*name, " ,;:") || (length == 4 && begins_with(name, "quad"))) {
        buffer_add(out, " ");
        return true;
    }
    size_t size = is_among(*name, "dt"); // of a fraction
    return length == 4 + size && begins_with(name + size, "frac")
               ? add_fraction(out, in)
               : length == 4 && begins_with(name, "sqrt") && add_root(out, in);
}

// A character, a command with its arguments, or a group in braces.
static bool add_item(buffer *out, formula *in) {
    char first = *in->at;
    if (!first || strchr("}&", first) || in->depth == DEEPEST) {
        return false;
    }
    bool good = true;
    size_t before = out->length;
    in->depth++;
    if (first == '\\') {
        good = add_command(out, in);
    } else if (first == '{') {
        for (in->at++; good && *in->at != '}';) {
            good = add_item(out, in);
        }
        in->at += good;
    } else if (first == '^' || first == '_') {
        buffer moved = {0};
        in->at++;
        good = add_argument(&moved, in);
        buffer_add(out, buffer_text(&moved));
        raised_text_move(out, before, first == '^' ? TEXT_RAISED : TEXT_LOWERED);
        buffer_free(&moved);
    } else if (strchr(BLANKS "~", first)) {
        buffer_add(out, before && out->bytes[before - 1] != ' ' ? " " : "");
        in->at++;
    } else {
        const char *start = in->at;
        utf8_next(&in->at);
        buffer_add_bytes(out, start, (size_t)(in->at - start));
    }
    in->depth--;
    return good;
}
// NOLINTEND(misc-no-recursion)

static bool add_formula(buffer *out, const char *start, const char *end) {
    buffer source = {0};
    buffer shown = {0};
    buffer_add_bytes(&source, start, (size_t)(end - start));
    formula in = {.at = buffer_text(&source)};
    bool good = true;
    while (good && *in.at) {
        good = add_item(&shown, &in);
    }
    while (shown.length && shown.bytes[shown.length - 1] == ' ') {
        shown.length--;
    }
    // The whole number of "1\(\frac{1}{2}\)" is outside.
    bool would_join = out->length && is_among(out->bytes[out->length - 1], DIGITS) &&
                      is_among(*buffer_text(&shown), DIGITS);
    buffer_add(out, would_join ? " " : "");
    buffer_add_bytes(out, buffer_text(&shown), shown.length);
    buffer_free(&source);
    buffer_free(&shown);
    return good;
}

// Dollars are more often money: "$5 and $6".
static bool is_between_dollars(const char *start, const char *end) {
    size_t length = (size_t)(end - start);
    return length && !strchr(BLANKS, *start) && !strchr(BLANKS, end[-1]) &&
           !is_among(end[1], DIGITS) &&
           (strcspn(start, "\\^$") < length || (length == 1 && is_among(*start, LETTERS)));
}

// Takes a formula that begins here, and returns what follows it; `text` when there is none, and
// NULL when it cannot be shown.
static const char *take_formula(buffer *out, const char *text) {
    static const char *const fences[][2] = {
        {"\\(", "\\)"},    {"\\[", "\\]"},          {"$$", "$$"},        {"[$]", "[/$]"},
        {"[$$]", "[/$$]"}, {"[latex]", "[/latex]"}, {"[tex]", "[/tex]"}, {"$", "$"}};
    for (size_t i = 0; i < COUNT_OF(fences); i++) {
        if (!begins_with(text, fences[i][0])) {
            continue;
        }
        const char *start = text + strlen(fences[i][0]);
        const char *end = strstr(start, fences[i][1]);
        if (end && end > start && (fences[i][0][1] || is_between_dollars(start, end))) {
            return add_formula(out, start, end) ? end + strlen(fences[i][1]) : NULL;
        }
    }
    if (begins_with(text, "\\frac{") || begins_with(text, "\\sqrt{")) {
        formula in = {.at = text};
        return add_item(out, &in) ? in.at : NULL;
    }
    return begins_with(text, "<math>") || begins_with(text, "<math ") ? NULL : text;
}

bool formula_text_rewrite(buffer *text) {
    enum { LONGEST = 1 << 14 }; // far past any question's limit, which is another's to report
    const char *at = buffer_text(text);
    if (!strpbrk(at, "\\$[<") || text->length > LONGEST) {
        return true;
    }
    buffer out = {0};
    while (at && *at) {
        const char *after = take_formula(&out, at);
        if (after == at) {
            buffer_add_bytes(&out, after++, 1);
        }
        at = after;
    }
    buffer_free(at ? text : &out);
    if (at) {
        *text = out;
    }
    return at;
}
