#include "font.h"

#include "alloc.h"
#include "disk.h"
#include "fractions.h"
#include "typeset.h"
#include "utf8.h"

#include <SDL.h>

#define SHIPPED_FONT "fonts/Andika-Bold.ttf"
#define ELLIPSIS "\xE2\x80\xA6"

enum { LARGEST_FILE = 32 << 20, LARGEST_SIZE = 2048, WIDEST_IMAGE = 16384 };

struct font {
    typeface *main_face;
    bool owns_main_face; // a stand-in belongs to `spares`
    fallback *spares;
};

// The file is copied: a theme's maker may overwrite it while the game runs.
static typeface *read_typeface(const char *path, problem *why) {
    buffer file = {0};
    if (!disk_read(path, LARGEST_FILE, &file, why)) {
        return NULL;
    }
    typeface *face = typeface_from_bytes(&file);
    if (!face) {
        problem_set(why, path, 0, tr("this is not a font; use a TrueType or OpenType file"));
    }
    return face;
}

font *font_open(const char *path, problem *why) {
    font *opened = alloc_zeroed(1, sizeof *opened);
    opened->spares = fallback_create();
    // Little of our own font is ever used, so it is left on the disk.
    opened->main_face = path ? NULL : typeface_from_path(folders_shipped(SHIPPED_FONT).text, 0);
    if (!opened->main_face) {
        opened->main_face = read_typeface(path ? path : folders_shipped(SHIPPED_FONT).text, why);
    }
    opened->owns_main_face = opened->main_face != NULL;
    if (!opened->main_face && !path) {
        opened->main_face = fallback_find(opened->spares, 'A');
    }
    if (!opened->main_face) {
        font_close(opened);
        return NULL;
    }
    return opened;
}

void font_close(font *spent) {
    if (spent) {
        if (spent->owns_main_face) {
            typeface_close(spent->main_face);
        }
        fallback_free(spent->spares);
        free(spent);
    }
}

static int em_of(int size) {
    return SDL_clamp(size, 1, LARGEST_SIZE);
}

static int part_of_em(float share, int size) {
    return (int)lroundf(share * (float)em_of(size));
}

// Returns its width, and draws it unless `mask` is NULL.
static int set_fraction(const text_run *run, int size, image *mask, int x, int baseline) {
    const char *slash = strstr(run->text.bytes, FRACTION_SLASH);
    text_run parts[2] = {*run, *run};
    parts[0].text = parts[1].text = (buffer){0};
    buffer_add_bytes(&parts[0].text, run->text.bytes, (size_t)(slash - run->text.bytes));
    buffer_add(&parts[1].text, slash + strlen(FRACTION_SLASH));
    int small = em_of(part_of_em(FRACTION_SIZE, size));
    int widths[2] = {text_run_width(&parts[0], small), text_run_width(&parts[1], small)};
    int margin = part_of_em(FRACTION_MARGIN, size);
    int width = SDL_max(widths[0], widths[1]) + 4 * margin;
    for (int i = 0; i < 2; i++) {
        int rise = part_of_em(i ? FRACTION_BOTTOM_BASELINE : FRACTION_TOP_BASELINE, size);
        if (mask) {
            // By itself, since a run wipes out all that is within its line's height.
            image *digits = image_create(IMAGE_MASK, width, mask->height);
            text_run_draw(&parts[i], small, digits, (width - widths[i]) / 2, baseline - rise);
            image_draw(mask, digits, transform_at((float)x, 0));
            image_release(digits);
        }
        buffer_free(&parts[i].text);
    }
    if (mask) {
        int thickness = SDL_max(part_of_em(FRACTION_BAR_THICKNESS, size), 1);
        int top = baseline - part_of_em(FRACTION_BAR_HEIGHT, size) - thickness / 2;
        image *bar = image_mask_of_shape(
            width, thickness,
            (shape){.area = {(float)margin, 0, (float)(width - 2 * margin), (float)thickness}});
        image_draw(mask, bar, transform_at((float)x, (float)top));
        image_release(bar);
    }
    return width;
}

static int run_width(const text_run *run, int size) {
    if (run->stacked) {
        return set_fraction(run, size, NULL, 0, 0);
    }
    return (run->emoji ? emoji_run_width : text_run_width)(run, em_of(size));
}

static int pixels_across(const typeset_line *line, int size) {
    int width = 0;
    for (size_t i = 0; i < line->count && width < WIDEST_IMAGE; i++) {
        width += run_width(&line->runs[i], size);
    }
    return SDL_min(width, WIDEST_IMAGE);
}

static int width_of_part(font *face, const char *text, size_t length, int size) {
    typeset_line line = typeset(face->main_face, face->spares, text, length);
    int width = pixels_across(&line, size);
    typeset_line_free(&line);
    return width;
}

int font_width(font *face, const char *text, int size) {
    return width_of_part(face, text, strlen(text), size);
}

typeset_line font_typeset(font *face, const char *text) {
    return typeset(face->main_face, face->spares, text, strlen(text));
}

int font_height(int size) {
    return (int)ceilf((float)em_of(size) * 1.8F);
}

image *font_render(font *face, const char *text, int size) {
    typeset_line line = font_typeset(face, text);
    image *mask = image_create(IMAGE_MASK, pixels_across(&line, size), font_height(size));

    int baseline = (mask->height + typeface_capital_height(face->main_face, em_of(size)) + 1) / 2;
    int x = 0;
    for (size_t i = 0; i < line.count && x < mask->width; i++) {
        if (line.runs[i].emoji) {
            emoji_run_draw(&line.runs[i], em_of(size), image_pictures(mask), x);
        } else if (line.runs[i].stacked) {
            set_fraction(&line.runs[i], size, mask, x, baseline);
        } else {
            text_run_draw(&line.runs[i], em_of(size), mask, x, baseline);
        }
        x += i + 1 < line.count ? run_width(&line.runs[i], size) : 0;
    }
    typeset_line_free(&line);
    return mask;
}

// The last place, at or before `limit`, where the text can be cut between whole letters.
static size_t cut_before(const char *text, size_t limit) {
    size_t cut = 0;
    for (size_t step; (step = letters_cluster_length(text + cut)) > 0 && cut + step <= limit;) {
        cut += step;
    }
    return cut;
}

// How many of the first `length` bytes fit. Doubling and then halving keeps the cost to that of
// one line, however long the text.
static size_t fitting_length(font *face, const char *text, size_t length, int size, int width) {
    size_t fits = 0;
    size_t too_long = length + 1;
    while (too_long - fits > 1) {
        size_t tried =
            too_long > length ? SDL_min(fits * 2 + 64, length) : fits + (too_long - fits) / 2;
        if (width_of_part(face, text, cut_before(text, tried), size) <= width) {
            fits = tried;
        } else {
            too_long = tried;
        }
    }
    return cut_before(text, fits);
}

// The last place, at or before `limit`, where one word ends or the next begins. 0 when none is.
static size_t break_before(const char *text, size_t limit) {
    size_t found = 0;
    uint32_t before = 0;
    for (size_t at = strspn(text, " "); at <= limit && text[at];
         at += letters_cluster_length(text + at)) {
        const char *start = text + at;
        uint32_t letter = utf8_next(&start);
        if (before && letters_allow_break(before, letter)) {
            found = at;
        }
        before = letter;
    }
    return found;
}

static size_t without_end_spaces(const char *text, size_t length) {
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return length;
}

size_t font_wrap(font *face, const char *text, int size, int width, const char **rest) {
    size_t whole = strcspn(text, "\n");
    size_t length = fitting_length(face, text, whole, size, width);
    if (length < whole) {
        size_t between_words = break_before(text, length);
        length = between_words ? between_words : SDL_max(length, letters_cluster_length(text));
    }
    if (rest) {
        *rest = text + length + strspn(text + length, " ");
        *rest += **rest == '\n';
    }
    return without_end_spaces(text, length);
}

phrase font_line(const char *text, const char *line, size_t length) {
    const char *paragraph = line;
    while (paragraph > text && paragraph[-1] != '\n') {
        paragraph--;
    }
    phrase own = phrase_of("%.*s", (int)length, line);
    phrase whole = phrase_of("%.*s", (int)strcspn(paragraph, "\n"), paragraph);
    return phrase_of("%s%s", utf8_direction_mark(own.text, utf8_direction(whole.text)), own.text);
}

phrase font_shorten(font *face, const char *text, int size, int width) {
    size_t whole = strlen(text);
    if (whole < sizeof(phrase) && width_of_part(face, text, whole, size) <= width) {
        return phrase_of("%s", text);
    }
    size_t most = SDL_min(whole, sizeof(phrase) - sizeof ELLIPSIS);
    size_t length =
        fitting_length(face, text, most, size, width - font_width(face, ELLIPSIS, size));
    // Kerning against the ellipsis can cost a pixel more than the two measured apart.
    for (;; length = cut_before(text, length - 1)) {
        length = without_end_spaces(text, length);
        phrase shown = phrase_of("%.*s" ELLIPSIS, (int)length, text);
        if (font_width(face, shown.text, size) <= width) {
            return shown;
        }
        if (length == 0) {
            return (phrase){""};
        }
    }
}

// Latin and Cyrillic.
static bool is_in_shipped_font(uint32_t letter) {
    return letter < 0x250 || (letter >= 0x400 && letter < 0x500);
}

bool fonts_have_letters(const char *text) {
    fallback *spares = fallback_create();
    bool found = true;
    for (uint32_t letter; found && (letter = utf8_next(&text));) {
        found = is_in_shipped_font(letter) || fallback_find(spares, letter);
    }
    fallback_free(spares);
    return found;
}
