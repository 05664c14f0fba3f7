#include "typeset.h"

#include "alloc.h"
#include "fractions.h"
#include "utf8.h"

#include <fribidi.h>
#include <hb.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD, NON_JOINER = 0x200C, FIRST_RIGHT_TO_LEFT = 0x0590 };

// What must be alike in letters that are shaped together.
typedef struct style {
    typeface *face;
    hb_script_t script;
    bool emoji;
    bool stacked;
} style;

// The line's letters, and what is known of each, in the order they are read.
typedef struct letters {
    int count;
    uint32_t *codes;
    style *styles;
    FriBidiLevel *levels;   // odd is right to left
    FriBidiStrIndex *order; // the letters from left to right
} letters;

static letters decode(const char *text, size_t length) {
    letters line = {0, alloc_zeroed(length + 1, sizeof *line.codes),
                    alloc_zeroed(length + 1, sizeof *line.styles),
                    alloc_zeroed(length + 1, sizeof *line.levels),
                    alloc_zeroed(length + 1, sizeof *line.order)};
    for (const char *at = text; at < text + length && *at; line.count++) {
        uint32_t code = utf8_next(&at);
        line.codes[line.count] = code == UTF8_INVALID    ? REPLACEMENT
                                 : utf8_is_control(code) ? ' '
                                                         : code;
        line.order[line.count] = line.count;
    }
    return line;
}

// A letter and its accents come from one typeface, or the accents would land in the wrong place.
static typeface *face_for_cluster(typeface *face, fallback *spares, const uint32_t *codes,
                                  int count) {
    for (int i = 0; i < count; i++) {
        if (!typeface_has(face, codes[i]) && !letters_is_invisible(codes[i])) {
            typeface *spare = fallback_find(spares, codes[i]);
            if (spare && typeface_has(spare, codes[0])) {
                face = spare;
            }
        }
    }
    return face;
}

static void choose_styles(letters *line, typeface *main_face, fallback *spares) {
    hb_script_t script = HB_SCRIPT_LATIN;
    for (int start = 0, end = 1; start < line->count; start = end++) {
        while (end < line->count && letters_are_joined(line->codes[end - 1], line->codes[end])) {
            end++;
        }
        // Spaces, digits and punctuation go with the script before them.
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), line->codes[start]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            script = own;
        }
        const uint32_t *cluster = line->codes + start;
        typeface *face = letters_are_emoji(cluster, end - start) ? fallback_emoji(spares) : NULL;
        bool emoji = face && typeface_has(face, *cluster);
        face = emoji ? face : face_for_cluster(main_face, spares, cluster, end - start);
        for (int i = start; i < end; i++) {
            line->styles[i] = (style){face, script, emoji, false};
        }
    }
}

static void choose_fractions(letters *line) {
    for (int slash = 1; slash < line->count; slash++) {
        if (line->codes[slash] != U'⁄') {
            continue;
        }
        int first = slash;
        int last = slash;
        while (first > 0 && utf8_digit(line->codes[first - 1]) >= 0) {
            first--;
        }
        while (utf8_digit(line->codes[last + 1]) >= 0) {
            last++;
        }
        if (first < slash && last > slash && !line->styles[first].stacked) {
            line->styles[first].stacked = true;
            for (int i = first; i <= last; i++) {
                line->styles[i] = line->styles[first];
            }
        }
    }
}

static void choose_order(letters *line) {
    bool may_turn = false;
    for (int i = 0; i < line->count; i++) {
        may_turn = may_turn || line->codes[i] >= FIRST_RIGHT_TO_LEFT;
    }
    if (!may_turn) {
        return;
    }
    FriBidiCharType *types = alloc_zeroed((size_t)line->count, sizeof *types);
    FriBidiBracketType *brackets = alloc_zeroed((size_t)line->count, sizeof *brackets);
    fribidi_get_bidi_types(line->codes, line->count, types);
    fribidi_get_bracket_types(line->codes, line->count, types, brackets);
    FriBidiParType direction = FRIBIDI_PAR_ON; // that of the first letter that has one
    // Both fail only for want of memory.
    bool ordered =
        fribidi_get_par_embedding_levels_ex(types, brackets, line->count, &direction,
                                            line->levels) &&
        fribidi_reorder_line(0, types, line->count, 0, direction, line->levels, NULL, line->order);
    alloc_check(ordered ? line : NULL);
    free(brackets);
    free(types);
}

static void add_letter(buffer *text, uint32_t letter) {
    char bytes[UTF8_MAX_BYTES];
    buffer_add_bytes(text, bytes, utf8_encode(letter, bytes));
}

static void add_run(typeset_line *out, const letters *line, int first, int count) {
    text_run run = {.face = line->styles[first].face,
                    .right_to_left = line->levels[first] % 2,
                    .emoji = line->styles[first].emoji,
                    .stacked = line->styles[first].stacked};
    hb_tag_to_string(hb_script_to_iso15924_tag(line->styles[first].script), run.script);
    for (int i = first; i < first + count; i++) {
        // Children learning to read should see an f and an i, not one sign for both.
        uint32_t letter = line->codes[i];
        if (i > first && line->codes[i - 1] == 'f' &&
            (letter == 'f' || letter == 'i' || letter == 'l')) {
            add_letter(&run.text, NON_JOINER);
        }
        add_letter(&run.text, letter);
    }
    // A change of direction may have parted a fraction.
    run.stacked = run.stacked && strstr(run.text.bytes, FRACTION_SLASH);
    out->runs = alloc_grow(out->runs, &out->capacity, out->count + 1, sizeof *out->runs);
    out->runs[out->count++] = run;
}

static bool continues_run(const letters *line, int before, int next) {
    return abs(next - before) == 1 && line->levels[before] == line->levels[next] &&
           line->styles[before].stacked == line->styles[next].stacked &&
           line->styles[before].face == line->styles[next].face &&
           line->styles[before].script == line->styles[next].script;
}

typeset_line typeset(typeface *main_face, fallback *spares, const char *text, size_t length) {
    letters line = decode(text, length);
    choose_styles(&line, main_face, spares);
    choose_fractions(&line);
    choose_order(&line);

    typeset_line out = {0};
    for (int start = 0, end = 1; start < line.count; start = end++) {
        while (end < line.count && continues_run(&line, line.order[end - 1], line.order[end])) {
            end++;
        }
        int left = line.order[start];
        int right = line.order[end - 1];
        add_run(&out, &line, left < right ? left : right, end - start);
    }

    free(line.codes);
    free(line.styles);
    free(line.levels);
    free(line.order);
    return out;
}

void typeset_line_free(typeset_line *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        buffer_free(&spent->runs[i].text);
    }
    free(spent->runs);
}
