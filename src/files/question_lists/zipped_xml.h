// The XML files in a zip that is in memory, read as streams and within a bound on what is unpacked.
#ifndef ZIPPED_XML_H
#define ZIPPED_XML_H

#include "buffer.h"

#include <stdbool.h>

typedef enum zip_status { ZIP_GOOD, ZIP_MISSING, ZIP_DAMAGED, ZIP_TOO_LARGE } zip_status;

// Names have lost their prefixes. `close` and `text` may be NULL.
typedef struct xml_listener {
    void (*open)(void *context, const char *name, const char **attributes);
    void (*close)(void *context, const char *name);
    void (*text)(void *context, const char *text, size_t length);
    void *context;
    const bool *has_enough; // or NULL; once it is set the reading stops, as a success
} xml_listener;

typedef struct zipped_xml zipped_xml;

// Borrows the bytes. NULL when they are no zip. Only the files that are read count as unpacked, so
// pictures cost nothing.
zipped_xml *zipped_xml_open(const buffer *bytes, size_t most_unpacked);
zip_status zipped_xml_read(zipped_xml *zip, const char *name, xml_listener listener);
void zipped_xml_close(zipped_xml *spent);

// Empty when there is none. A prefix does not count.
const char *xml_attribute(const char **attributes, const char *name);

#endif
