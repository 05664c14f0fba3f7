#include "glyphs.h"

#include "alloc.h"
#include "fractions.h"
#include "hash.h"
#include "typeset.h"
#include "utf8.h"

#include <SDL.h>
#include <hb-ft.h>

enum { NON_JOINER = 0x200C, LEFTWARD_MARK = 0x200F, RIGHTWARD_MARK = 0x200E, EMOJI_SIZE = 100 };
// A font begins with a checksum of each of its tables, so this much tells two apart.
enum { TELLING_BYTES = 1024 };

// Cairo keeps a font in its caches for as long as it likes, so those that are printed stay open.
typedef struct open_font {
    uint64_t key;
    buffer file;
    FT_Face outlines; // NULL when it could not be opened
    hb_font_t *shaper;
    struct open_font *next;
} open_font;

static open_font *open_fonts;
static SDL_SpinLock open_fonts_lock;

static void open_origin(open_font *made, typeface_origin origin) {
    FT_Library library; // one each, because threads cannot share it
    alloc_check(FT_Init_FreeType(&library) ? NULL : library);
    buffer_add_bytes(&made->file, buffer_text(origin.file), origin.file->length);
    FT_Error failed = origin.path
                          ? FT_New_Face(library, origin.path, origin.index, &made->outlines)
                          : FT_New_Memory_Face(library, (const FT_Byte *)made->file.bytes,
                                               (FT_Long)made->file.length, 0, &made->outlines);
    if (failed) {
        made->outlines = NULL;
        FT_Done_FreeType(library);
        return;
    }
    hb_face_t *tables = hb_ft_face_create_referenced(made->outlines);
    made->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    if (origin.index >> 16) { // a weight of a variable font
        hb_font_set_var_named_instance(made->shaper, (unsigned)(origin.index >> 16) - 1);
    }
}

static const open_font *font_of(const typeface *face) {
    typeface_origin origin = typeface_origin_of(face);
    uint64_t key = origin.path ? hash_text(hash_number(HASH_START, origin.index), origin.path)
                               : hash_bytes(HASH_START, origin.file->bytes,
                                            SDL_min(origin.file->length, TELLING_BYTES));
    SDL_AtomicLock(&open_fonts_lock);
    open_font *found = open_fonts;
    while (found && found->key != key) {
        found = found->next;
    }
    if (!found) {
        found = alloc_zeroed(1, sizeof *found);
        *found = (open_font){.key = key, .next = open_fonts};
        open_origin(found, origin);
        open_fonts = found;
    }
    SDL_AtomicUnlock(&open_fonts_lock);
    return found;
}

// Without what was put in only to steer the layout. Returns the bytes added.
static int add_cluster_text(buffer *out, const text_run *run, size_t from, size_t to) {
    const char *text = buffer_text(&run->text);
    size_t start = out->length;
    for (const char *at = text + from; at < text + to;) {
        const char *first = at;
        uint32_t letter = utf8_next(&at);
        size_t length = (size_t)(at - first);
        if (letter == LEFTWARD_MARK || letter == RIGHTWARD_MARK ||
            (letter == NON_JOINER && first > text && first[-1] == 'f')) {
            continue;
        }
        buffer_add_bytes(out, first, length);
        if (run->right_to_left) {
            memmove(out->bytes + start + length, out->bytes + start, out->length - start - length);
            memcpy(out->bytes + start, first, length);
        }
    }
    return (int)(out->length - start);
}

static size_t cluster_end(const text_run *run, const hb_glyph_info_t *infos, unsigned count,
                          size_t start) {
    size_t end = run->text.length;
    for (unsigned i = 0; i < count; i++) {
        end = infos[i].cluster > start && infos[i].cluster < end ? infos[i].cluster : end;
    }
    return end;
}

static void swap_shapes(glyph *first, glyph *second) {
    glyph kept = *first;
    *first = (glyph){second->index, second->at, first->bytes};
    *second = (glyph){kept.index, kept.at, second->bytes};
}

// A reader of the page measures a cluster from its first glyph to its last. If either is an accent
// it sees a gap, and puts a space there. So a word with accents becomes one cluster, with letters
// at both ends.
static void join_word(glyph *word, const hb_glyph_position_t *places, size_t count) {
    int bytes = 0;
    bool has_accents = false;
    size_t first = count;
    size_t last = 0;
    for (size_t i = 0; i < count; i++) {
        has_accents = has_accents || word[i].bytes < 0;
        bytes += SDL_max(word[i].bytes, 0);
        if (places[i].x_advance) {
            first = SDL_min(first, i);
            last = i;
        }
    }
    if (!has_accents || first == count) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        word[i].bytes = i ? -1 : bytes;
    }
    swap_shapes(&word[0], &word[first]);
    if (last > first) {
        swap_shapes(&word[count - 1], &word[last]);
    }
}

static void join_words(glyph_run *run, const hb_glyph_position_t *places) {
    const char *text = buffer_text(&run->text);
    size_t start = 0;
    for (size_t i = 0; i < run->count; i++) {
        if (run->glyphs[i].bytes == 1 && *text == ' ') {
            join_word(run->glyphs + start, places + start, i - start);
            start = i + 1;
        }
        text += SDL_max(run->glyphs[i].bytes, 0);
    }
    join_word(run->glyphs + start, places + start, run->count - start);
}

static glyph_run shape_run(const text_run *run) {
    if (run->emoji) {
        return (glyph_run){.picture = text_run_picture(run),
                           .width = (float)emoji_run_width(run, EMOJI_SIZE) / EMOJI_SIZE};
    }
    const open_font *source = font_of(run->face);
    if (!source->outlines) {
        return (glyph_run){0};
    }
    hb_buffer_t *shaped = hb_buffer_create();
    hb_buffer_add_utf8(shaped, buffer_text(&run->text), -1, 0, -1);
    hb_buffer_set_direction(shaped, run->right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(shaped, hb_script_from_string(run->script, -1));
    hb_buffer_set_flags(shaped, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_shape(source->shaper, shaped, NULL, 0);

    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(shaped, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(shaped, NULL);
    float em = (float)hb_face_get_upem(hb_font_get_face(source->shaper));
    glyph_run made = {.outlines = source->outlines,
                      .glyphs = alloc_zeroed(count + 1, sizeof *made.glyphs),
                      .count = count};
    for (unsigned i = 0; i < count; i++) {
        size_t start = infos[i].cluster;
        made.glyphs[i] = (glyph){
            infos[i].codepoint,
            {made.width + (float)places[i].x_offset / em, (float)-places[i].y_offset / em},
            i && infos[i - 1].cluster == start
                ? -1
                : add_cluster_text(&made.text, run, start, cluster_end(run, infos, count, start))};
        made.width += (float)places[i].x_advance / em;
    }
    join_words(&made, places);
    hb_buffer_destroy(shaped);
    return made;
}

// Its stroke becomes a blank, and is still there for whoever copies the text.
static glyph_run shape_fraction(const text_run *run) {
    const char *slash = strstr(run->text.bytes, FRACTION_SLASH);
    int above = (int)(slash - run->text.bytes);
    text_run level = *run;
    level.text = (buffer){0};
    buffer_printf(&level.text, "%.*s %s", above, run->text.bytes, slash + strlen(FRACTION_SLASH));
    glyph_run made = shape_run(&level);
    buffer_free(&level.text);
    size_t blank = 0;
    for (int bytes = 0; blank < made.count && bytes < above; blank++) {
        bytes += SDL_max(made.glyphs[blank].bytes, 0);
    }
    if (blank + 1 >= made.count) {
        return made;
    }
    made.text.bytes[above] = '/';
    float starts[2] = {0, made.glyphs[blank + 1].at.x};
    float widths[2] = {made.glyphs[blank].at.x, made.width - starts[1]};
    made.stacked = true;
    made.width = fmaxf(widths[0], widths[1]) * FRACTION_SIZE + 4 * FRACTION_MARGIN;
    for (size_t i = 0; i < made.count; i++) {
        bool below = i > blank;
        point *at = &made.glyphs[i].at;
        *at = (point){made.width / 2 + (at->x - starts[below] - widths[below] / 2) * FRACTION_SIZE,
                      -(below ? FRACTION_BOTTOM_BASELINE : FRACTION_TOP_BASELINE)};
    }
    return made;
}

glyph_line glyphs_shape(font *face, const char *text) {
    typeset_line set = font_typeset(face, text);
    glyph_line line = {alloc_zeroed(set.count + 1, sizeof *line.runs), set.count, 0};
    for (size_t i = 0; i < set.count; i++) {
        line.runs[i] = (set.runs[i].stacked ? shape_fraction : shape_run)(&set.runs[i]);
        line.width += line.runs[i].width;
    }
    typeset_line_free(&set);
    return line;
}

void glyph_line_free(glyph_line *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        image_release(spent->runs[i].picture);
        buffer_free(&spent->runs[i].text);
        free(spent->runs[i].glyphs);
    }
    free(spent->runs);
}
