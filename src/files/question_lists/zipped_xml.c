#include "zipped_xml.h"

#include "alloc.h"
#include "zip_memory.h"

#include <expat.h>
#include <string.h>
#include <unzip.h>

struct zipped_xml {
    zip_memory memory;
    size_t room; // for what is yet to be unpacked, whatever the zip claims
    unzFile file;
};

zipped_xml *zipped_xml_open(const buffer *bytes, size_t most_unpacked) {
    zipped_xml *zip = alloc_zeroed(1, sizeof *zip);
    *zip = (zipped_xml){.memory.bytes = bytes, .room = most_unpacked};
    zlib_filefunc_def in_memory;
    zip_memory_functions(&zip->memory, &in_memory);
    zip->file = unzOpen2("", &in_memory);
    if (!zip->file) {
        zipped_xml_close(zip);
        return NULL;
    }
    return zip;
}

void zipped_xml_close(zipped_xml *spent) {
    if (spent && spent->file) {
        unzClose(spent->file);
    }
    free(spent);
}

// Deep nesting and made-up names cost Expat many times their bytes. An honest file has it ask for
// well under a megabyte, and its allocator takes no context, so the allowance is the thread's.
enum { EXPAT_ALLOWANCE = 8 << 20 };
static _Thread_local size_t allowance;

static void *reallocate(void *memory, size_t size) {
    if (size > allowance) {
        return NULL;
    }
    allowance -= size;
    return realloc(memory, size);
}

static void *allocate(size_t size) {
    return reallocate(NULL, size);
}

static const char *without_prefix(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

static void on_open(void *parser, const char *name, const char **attributes) {
    const xml_listener *listener = XML_GetUserData(parser);
    listener->open(listener->context, without_prefix(name), attributes);
}

static void on_close(void *parser, const char *name) {
    const xml_listener *listener = XML_GetUserData(parser);
    if (listener->close) {
        listener->close(listener->context, without_prefix(name));
    }
}

static void on_text(void *parser, const char *text, int length) {
    const xml_listener *listener = XML_GetUserData(parser);
    if (listener->text) {
        listener->text(listener->context, text, (size_t)length);
    }
}

// No workbook has one, and its entities could unpack to any size.
static void on_doctype(void *parser, const char *name, const char *system, const char *public,
                       int has_subset) {
    (void)name;
    (void)system;
    (void)public;
    (void)has_subset;
    XML_StopParser(parser, XML_FALSE);
}

static zip_status feed(zipped_xml *zip, XML_Parser parser, const bool *has_enough) {
    char block[1 << 15];
    for (int length = 1; length > 0 && !(has_enough && *has_enough);) {
        length = unzReadCurrentFile(zip->file, block, sizeof block);
        if (length > 0 && (size_t)length > zip->room) {
            return ZIP_TOO_LARGE;
        }
        if (length < 0 || XML_Parse(parser, block, length, length == 0) != XML_STATUS_OK) {
            return ZIP_DAMAGED;
        }
        zip->room -= (size_t)length;
    }
    return ZIP_GOOD;
}

zip_status zipped_xml_read(zipped_xml *zip, const char *name, xml_listener listener) {
    enum { IN_ANY_CASE = 2 };
    static const XML_Memory_Handling_Suite memory = {allocate, reallocate, free};
    if (unzLocateFile(zip->file, name, IN_ANY_CASE) != UNZ_OK) {
        return ZIP_MISSING;
    }
    if (unzOpenCurrentFile(zip->file) != UNZ_OK) {
        return ZIP_DAMAGED;
    }
    allowance = EXPAT_ALLOWANCE;
    XML_Parser parser = alloc_check(XML_ParserCreate_MM(NULL, &memory, NULL));
    XML_SetUserData(parser, &listener);
    XML_UseParserAsHandlerArg(parser);
    XML_SetElementHandler(parser, on_open, on_close);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    zip_status status = feed(zip, parser, listener.has_enough);
    XML_ParserFree(parser);
    bool sum_agrees = unzCloseCurrentFile(zip->file) == UNZ_OK;
    return status == ZIP_GOOD && !sum_agrees ? ZIP_DAMAGED : status;
}

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(without_prefix(*attributes), name) == 0) {
            return attributes[1];
        }
    }
    return "";
}
