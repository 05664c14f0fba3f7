#include "svg_tree.h"

#include "alloc.h"
#include "svg_text.h"
#include "utf8.h"

#include <expat.h>
#include <string.h>

enum { MOST_DEPTH = 32, MOST_ATTRIBUTES = 100, MOST_ELEMENTS = 5000 };

static const char SVG_NAMESPACE[] = "http://www.w3.org/2000/svg";

typedef struct reading {
    XML_Parser parser;
    svg_tree *tree;
    problem *why;
    int open; // the element that is being read
    int depth;
    int skipped_depth; // within an element that is left out
    bool refused, finished;
} reading;

static const char *find_value(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (attributes[0][0] == name[0] && strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return NULL;
}

const char *svg_attribute(const svg_element *of, const char *name) {
    return find_value(of->attributes, name);
}

const svg_element *svg_tree_find(const svg_tree *in, const char *id, size_t length) {
    for (const svg_element *each = in->elements; each < in->elements + in->count; each++) {
        if (each->id && strncmp(each->id, id, length) == 0 && !each->id[length]) {
            return each;
        }
    }
    return NULL;
}

// Not by expat, which refuses the undeclared prefixes that pasting between files leaves behind.
static bool is_foreign(const reading *job, const char *name, const char **attributes) {
    const char *colon = strchr(name, ':');
    const char *space = find_value(attributes, "xmlns");
    if (colon) {
        phrase key = phrase_of("xmlns:%.*s", (int)(colon - name), name);
        space = find_value(attributes, key.text);
        for (int i = job->open; !space && i >= 0; i = job->tree->elements[i].parent) {
            space = svg_attribute(&job->tree->elements[i], key.text);
        }
        return !space || strcmp(space, SVG_NAMESPACE) != 0;
    }
    return job->depth > 0 && space && *space && strcmp(space, SVG_NAMESPACE) != 0;
}

// One allocation holds the list, its texts and the name.
static void copy_tag(svg_element *into, const char *name, const char **attributes, size_t count) {
    size_t size = (count + 1) * sizeof *attributes + strlen(name) + 1;
    for (size_t i = 0; i < count; i++) {
        size += strlen(attributes[i]) + 1;
    }
    into->attributes = alloc_zeroed(size, 1);
    char *next = (char *)(into->attributes + count + 1);
    for (size_t i = 0; i <= count; i++) {
        const char *text = i < count ? attributes[i] : name;
        size_t bytes = strlen(text) + 1;
        *(i < count ? &into->attributes[i] : &into->name) = svg_trim(memcpy(next, text, bytes));
        next += bytes;
    }
    into->id = svg_attribute(into, "id");
    into->classes = svg_attribute(into, "class");
}

static bool refuse_other_file(problem *why) {
    return problem_set(why, NULL, 0, tr("this is not an SVG, PNG or JPEG picture; save it as one"));
}

static int line_of(XML_Parser parser) {
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
    return (int)XML_GetCurrentLineNumber64(parser);
#else
    return (int)XML_GetCurrentLineNumber(parser);
#endif
}

static bool add_element(reading *job, const char *name, const char **attributes) {
    svg_tree *tree = job->tree;
    int line = line_of(job->parser);
    size_t count = 0;
    while (attributes[count]) {
        count += 2;
    }
    if (!svg_within(++job->depth, MOST_DEPTH, tr("groups within groups"), line, job->why) ||
        !svg_within((double)count / 2, MOST_ATTRIBUTES, tr("attributes in a tag"), line,
                    job->why) ||
        !svg_within(tree->count + 1, MOST_ELEMENTS, tr("elements"), line, job->why)) {
        return false;
    }
    tree->elements = alloc_grow(tree->elements, &tree->capacity, (size_t)tree->count + 1,
                                sizeof *tree->elements);
    tree->elements[tree->count] = (svg_element){.line = line, .parent = job->open};
    copy_tag(&tree->elements[tree->count], name, attributes, count);
    job->open = tree->count++;
    if (!tree->sheet_line && strcmp(name, "style") == 0) {
        tree->sheet_line = line;
    }
    return true;
}

static void XMLCALL begin_element(void *state, const char *name, const char **attributes) {
    reading *job = state;
    const char *colon = strchr(name, ':');
    const char *plain = colon ? colon + 1 : name;
    bool skipped = job->skipped_depth > 0 || is_foreign(job, name, attributes) ||
                   svg_has_word("title desc metadata", plain, strlen(plain));
    if (job->depth == 0 && (skipped || strcmp(plain, "svg") != 0)) {
        job->refused = !refuse_other_file(job->why);
    } else if (skipped) {
        job->skipped_depth++;
    } else {
        job->refused = !add_element(job, plain, attributes);
    }
    if (job->refused) {
        XML_StopParser(job->parser, XML_FALSE);
    }
}

static void XMLCALL end_element(void *state, const char *name) {
    (void)name;
    reading *job = state;
    if (job->skipped_depth > 0) {
        job->skipped_depth--;
    } else if (!job->refused) {
        svg_element *closed = &job->tree->elements[job->open];
        closed->end = job->tree->count;
        job->open = closed->parent;
        job->finished = --job->depth == 0;
    }
}

static void XMLCALL take_text(void *state, const char *text, int length) {
    reading *job = state;
    const svg_element *open = job->open >= 0 ? &job->tree->elements[job->open] : NULL;
    if (open && !job->skipped_depth && strcmp(open->name, "style") == 0) {
        const char *type = svg_attribute(open, "type");
        if (!type || !*type || svg_is(type, "text/css")) {
            buffer_add_bytes(&job->tree->sheet, text, (size_t)length);
        }
    }
}

// Themes of format 1 may have slips of typing that XML forbids and that change no picture: a bare
// "&", a row of dashes in a comment, and a declaration that is not first. They become blanks.
static void blank_slips(char *text) {
    bool in_comment = false;
    for (char *at = text; *at; at++) {
        if (*at == '<' && !in_comment && strncmp(at, "<!--", 4) == 0) {
            in_comment = true;
            at += 3;
        } else if (*at == '-' && in_comment) {
            in_comment = strncmp(at, "-->", 3) != 0;
            *at = in_comment ? ' ' : '-';
        } else if (*at == '&' && at[1] && at[1 + strcspn(at + 1, SVG_BLANKS ";&<\"'")] != ';') {
            *at = ' ';
        } else if (*at == '<' && at > text && strncmp(at, "<?xml ", 6) == 0) {
            at[2] = '_'; // which makes it an instruction to nobody
        }
    }
}

bool svg_tree_read(const buffer *bytes, svg_tree *read, problem *why) {
    *read = (svg_tree){0};
    buffer text = {0};
    buffer_add_bytes(&text, bytes->bytes, bytes->length);
    blank_slips(text.bytes);
    // Only ASCII decides what is drawn, so Latin-1 serves for every one-byte encoding. Expat knows
    // UTF-16 by its first bytes, whatever it is told.
    const char *encoding = utf8_is_valid(text.bytes) ? "UTF-8" : "ISO-8859-1";
    reading job = {alloc_check(XML_ParserCreate(encoding)), read, why, .open = -1};
    XML_SetUserData(job.parser, &job);
    XML_SetElementHandler(job.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(job.parser, take_text);
    XML_UseForeignDTD(job.parser, XML_TRUE); // so &nbsp; is passed over; no other file is read
    XML_Parse(job.parser, text.bytes, (int)text.length, XML_TRUE);
    if (!job.refused && read->count == 0 && !strstr(text.bytes, "<svg")) {
        refuse_other_file(why);
    } else if (!job.refused && !job.finished) {
        problem_set(why, NULL, line_of(job.parser),
                    tr("the SVG is cut short or has a broken tag (%s); save the picture again"),
                    XML_ErrorString(XML_GetErrorCode(job.parser)));
    }
    XML_ParserFree(job.parser);
    buffer_free(&text);
    return job.finished;
}

void svg_tree_free(svg_tree *spent) {
    for (int i = 0; i < spent->count; i++) {
        free(spent->elements[i].attributes);
    }
    free(spent->elements);
    buffer_free(&spent->sheet);
}
