#include "workbook_parts.h"

#include "alloc.h"
#include "number_format.h"
#include "utf8.h"

#include <string.h>

// Excel itself allows about 250.
enum { MOST_CODES = 1000 };

static void text_table_add(text_table *table, const char *text) {
    table->starts = alloc_grow(table->starts, &table->capacity, table->count + 1, sizeof(uint32_t));
    table->starts[table->count++] = (uint32_t)table->texts.length;
    buffer_add_bytes(&table->texts, text, strlen(text) + 1);
}

const char *text_table_at(const text_table *table, size_t index) {
    return index < table->count ? table->texts.bytes + table->starts[index] : NULL;
}

static void text_table_free(text_table *spent) {
    buffer_free(&spent->texts);
    free(spent->starts);
}

void rich_text_open(rich_text *runs, const char *element, const char **attributes) {
    runs->in_reading |= strcmp(element, "rPh") == 0;
    runs->in_text = strcmp(element, "t") == 0 || strcmp(element, "v") == 0;
    if (strcmp(element, "vertAlign") == 0) {
        const char *way = xml_attribute(attributes, "val");
        runs->height = strcmp(way, "superscript") == 0 ? TEXT_RAISED
                       : strcmp(way, "subscript") == 0 ? TEXT_LOWERED
                                                       : TEXT_ON_THE_LINE;
    } else if (runs->in_text && runs->height != runs->last_height) {
        raised_text_move(&runs->text, runs->unmoved, runs->last_height);
        runs->unmoved = runs->text.length;
        runs->last_height = runs->height;
    }
    runs->piece = runs->text.length;
}

void rich_text_add(rich_text *runs, const char *text, size_t length) {
    if (runs->in_text && !runs->in_reading) {
        buffer_add_bytes(&runs->text, text, length);
    }
}

// Turns escapes such as _x000D_ into letters.
static void unescape(buffer *text, size_t from) {
    char *out = text->bytes + from;
    for (const char *in = out; *in;) {
        bool is_escape = in[0] == '_' && in[1] == 'x' &&
                         strspn(in + 2, "0123456789ABCDEFabcdef") == 4 && in[6] == '_';
        uint32_t letter = is_escape ? (uint32_t)strtoul(in + 2, NULL, 16) : 0;
        if (letter && (letter < 0xD800 || letter > 0xDFFF)) {
            out += letter == '\r' ? 0 : utf8_encode(letter, out);
            in += strlen("_x000D_");
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
}

void rich_text_close(rich_text *runs, const char *element) {
    if (runs->in_text && runs->piece < runs->text.length) {
        unescape(&runs->text, runs->piece);
    }
    runs->in_text = false;
    runs->in_reading &= strcmp(element, "rPh") != 0;
    runs->height = strcmp(element, "r") == 0 ? TEXT_ON_THE_LINE : runs->height;
}

const char *rich_text_take(rich_text *runs) {
    raised_text_move(&runs->text, runs->unmoved, runs->last_height);
    const char *text = runs->text.length ? runs->text.bytes : "";
    *runs = (rich_text){.text = runs->text};
    runs->text.length = 0;
    return text;
}

typedef struct gathering {
    workbook_parts *parts;
    phrase folder; // of the file whose links are being read, with its slash
    phrase book, strings, styles;
    text_table sheet_ids;
    rich_text runs;
    bool in_cell_styles;
    size_t style_capacity;
} gathering;

static void open_link(void *context, const char *name, const char **attributes) {
    gathering *found = context;
    const char *type = strrchr(xml_attribute(attributes, "Type"), '/');
    const char *target = xml_attribute(attributes, "Target");
    if (strcmp(name, "Relationship") != 0 || !type) {
        return;
    }
    phrase file = *target == '/' ? phrase_of("%s", target + 1)
                                 : phrase_of("%s%s", found->folder.text, target);
    if (strcmp(type, "/officeDocument") == 0) {
        found->book = file;
    } else if (strcmp(type, "/sharedStrings") == 0) {
        found->strings = file;
    } else if (strcmp(type, "/styles") == 0) {
        found->styles = file;
    }
    for (size_t i = 0; i < found->sheet_ids.count && strcmp(type, "/worksheet") == 0; i++) {
        if (!found->parts->sheet_files[i] &&
            strcmp(xml_attribute(attributes, "Id"), text_table_at(&found->sheet_ids, i)) == 0) {
            found->parts->sheet_files[i] = alloc_text(file.text);
        }
    }
}

static void open_in_book(void *context, const char *name, const char **attributes) {
    gathering *found = context;
    const char *state = xml_attribute(attributes, "state");
    if (strcmp(name, "workbookPr") == 0) {
        char flag = *xml_attribute(attributes, "date1904");
        found->parts->counts_from_1904 = flag == '1' || flag == 't';
    } else if (strcmp(name, "sheet") == 0 && found->sheet_ids.count < WORKBOOK_MOST_SHEETS &&
               (!*state || strcmp(state, "visible") == 0)) {
        text_table_add(&found->sheet_ids, xml_attribute(attributes, "id"));
        text_table_add(&found->parts->sheet_names, xml_attribute(attributes, "name"));
    }
}

static void open_in_strings(void *context, const char *name, const char **attributes) {
    rich_text_open(&((gathering *)context)->runs, name, attributes);
}

static void close_in_strings(void *context, const char *name) {
    gathering *found = context;
    rich_text_close(&found->runs, name);
    if (strcmp(name, "si") == 0) {
        text_table_add(&found->parts->strings, rich_text_take(&found->runs));
    }
}

static void text_in_strings(void *context, const char *text, size_t length) {
    rich_text_add(&((gathering *)context)->runs, text, length);
}

static void open_in_styles(void *context, const char *name, const char **attributes) {
    gathering *found = context;
    workbook_parts *parts = found->parts;
    int id = (int)strtol(xml_attribute(attributes, "numFmtId"), NULL, 10);
    found->in_cell_styles |= strcmp(name, "cellXfs") == 0;
    // Those that come after the styles are for conditional formatting.
    if (strcmp(name, "numFmt") == 0 && !parts->style_count && parts->codes.count < MOST_CODES) {
        parts->code_ids[parts->codes.count] = id;
        text_table_add(&parts->codes, xml_attribute(attributes, "formatCode"));
    } else if (strcmp(name, "xf") == 0 && found->in_cell_styles) {
        parts->style_formats = alloc_grow(parts->style_formats, &found->style_capacity,
                                          parts->style_count + 1, sizeof(int));
        parts->style_formats[parts->style_count++] = id;
    }
}

static void close_in_styles(void *context, const char *name) {
    ((gathering *)context)->in_cell_styles &= strcmp(name, "cellXfs") != 0;
}

static zip_status find_parts(zipped_xml *zip, gathering *found) {
    xml_listener links = {.open = open_link, .context = found};
    zip_status status = zipped_xml_read(zip, "_rels/.rels", links);
    phrase book = phrase_of("%s", *found->book.text ? found->book.text : "xl/workbook.xml");
    if (status == ZIP_GOOD || status == ZIP_MISSING) {
        status =
            zipped_xml_read(zip, book.text, (xml_listener){.open = open_in_book, .context = found});
    }
    const char *slash = strrchr(book.text, '/');
    const char *name = slash ? slash + 1 : book.text;
    found->folder = phrase_of("%.*s", (int)(name - book.text), book.text);
    if (status != ZIP_GOOD || !found->sheet_ids.count) {
        return status == ZIP_GOOD ? ZIP_MISSING : status;
    }
    return zipped_xml_read(zip, phrase_of("%s_rels/%s.rels", found->folder.text, name).text, links);
}

zip_status workbook_parts_read(zipped_xml *zip, workbook_parts *parts) {
    gathering found = {.parts = parts};
    parts->code_ids = alloc_zeroed(MOST_CODES, sizeof(int));
    zip_status status = find_parts(zip, &found);
    if (status == ZIP_GOOD && *found.strings.text) {
        status = zipped_xml_read(
            zip, found.strings.text,
            (xml_listener){open_in_strings, close_in_strings, text_in_strings, &found, NULL});
    }
    if (status == ZIP_GOOD && *found.styles.text) {
        status =
            zipped_xml_read(zip, found.styles.text,
                            (xml_listener){open_in_styles, close_in_styles, NULL, &found, NULL});
    }
    buffer_free(&found.runs.text);
    text_table_free(&found.sheet_ids);
    return status;
}

const char *workbook_parts_format(const workbook_parts *parts, size_t style) {
    int id = style < parts->style_count ? parts->style_formats[style] : 0;
    for (size_t i = 0; i < parts->codes.count; i++) {
        if (parts->code_ids[i] == id) {
            return text_table_at(&parts->codes, i);
        }
    }
    return number_format_built_in(id);
}

void workbook_parts_free(workbook_parts *spent) {
    for (size_t i = 0; i < spent->sheet_names.count; i++) {
        free(spent->sheet_files[i]);
    }
    text_table_free(&spent->sheet_names);
    text_table_free(&spent->strings);
    text_table_free(&spent->codes);
    free(spent->code_ids);
    free(spent->style_formats);
}
